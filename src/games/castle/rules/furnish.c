/* Putting treasures and monsters in a castle's rooms. */
#include "games/castle/rules/building.h"

enum { MONSTER_KINDS = MONSTERS - WEREWOLF };

/* It draws until it hits one of the set, so each is as likely as any other. */
int castle_pick_room(Castle *castle, RoomSet rooms)
{
    int room;
    do
        room = rng_below(&castle->rng, ROOMS);
    while (!set_has(rooms, room));
    return room;
}

static Room *take_free_room(Castle *castle, RoomSet *free_rooms)
{
    int room = castle_pick_room(castle, *free_rooms);
    *free_rooms &= ~set_of(room);
    return &castle->rooms[room];
}

/* Treasures and monsters get rooms of their own. The two hoards are always in the same two rooms. */
void castle_furnish(Castle *castle, int treasures, int monsters)
{
    RoomSet free_rooms = 0;
    for (int room = 0; room < ROOMS; room++)
        if (castle->rooms[room].exists && !castle->rooms[room].monster)
            free_rooms |= set_of(room);
    free_rooms &=
        ~(set_of(MEETING_ROOM) | set_of(TREASURY) | set_of(ENTRANCE) | set_of(LIFT) | set_of(WAY_OUT));

    for (int i = 0; i < treasures; i++) {
        Room *room = take_free_room(castle, &free_rooms);
        room->treasure = LEAST_TREASURE + rng_below(&castle->rng, TREASURE_SPREAD);
    }
    for (int i = 0; i < monsters; i++) {
        Room *room = take_free_room(castle, &free_rooms);
        room->monster = WEREWOLF + i % MONSTER_KINDS; /* one of each, and then round again */
    }
    castle->rooms[MEETING_ROOM].treasure = LEAST_HOARD + rng_below(&castle->rng, TREASURE_SPREAD);
    castle->rooms[TREASURY].treasure = LEAST_HOARD + rng_below(&castle->rng, TREASURE_SPREAD);
}
