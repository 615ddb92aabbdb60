/* The castles: the classic one, and a new one for each seed of wander. */
#include "games/castle/rules/rules.h"

#include "base/memory.h"

#include <string.h>

/* Column, row and floor; then the exits, north, south, east, west, up and down. */
static const int CLASSIC[LIFT_ROOM + 1][3 + WAYS] = {
    [HALLWAY] = {1, 0, 0, 0, 2, 0, 0, 0, 0},
    [AUDIENCE_CHAMBER] = {1, 1, 0, 1, 3, 3, 3, 0, 0},
    [GREAT_HALL] = {1, 2, 0, 2, 0, 5, 2, 0, 0},
    [MEETING_ROOM] = {2, 1, 0, 0, 5, 0, 0, 0, 0},
    [INNER_HALLWAY] = {2, 2, 0, 4, 0, 0, 3, 15, 13},
    [ENTRANCE] = {0, 0, 0, 0, 0, 1, 0, 0, 0},
    [KITCHEN] = {4, 0, 0, 0, 8, 0, 0, 0, 0},
    [STOREROOM] = {4, 1, 0, 7, 10, 0, 0, 0, 0},
    [LIFT] = {4, 1, 1, 0, 19, 0, 8, 0, 8},
    [REAR_VESTIBULE] = {4, 2, 0, 8, 0, 11, 0, 0, 0},
    [WAY_OUT] = {5, 2, 0, 0, 0, 10, 0, 0, 0},
    [DUNGEON] = {3, 2, -1, 0, 0, 0, 13, 0, 0},
    [GUARDROOM] = {2, 2, -1, 0, 0, 12, 0, 5, 0},
    [MASTER_BEDROOM] = {2, 1, 1, 0, 15, 17, 0, 0, 0},
    [UPPER_HALLWAY] = {2, 2, 1, 14, 0, 0, 0, 0, 5},
    [TREASURY] = {3, 2, 1, 17, 0, 19, 0, 0, 0},
    [MAIDS_BEDROOM] = {3, 1, 1, 18, 16, 0, 14, 0, 0},
    [DRESSING_CHAMBER] = {3, 0, 1, 0, 17, 0, 0, 0, 0},
    [LIFT_ROOM] = {4, 2, 1, 9, 0, 16, 0, 0, 0},
};

static const int CELLAR[] = {DUNGEON, WINE_CELLAR, ARMOURY, CRYPT};
static const int GROUND[] = {AUDIENCE_CHAMBER, GREAT_HALL, MEETING_ROOM, INNER_HALLWAY,
                             KITCHEN,          STOREROOM,  CHAPEL,       GLASSHOUSE};
static const int UPSTAIRS[] = {MASTER_BEDROOM, TREASURY, MAIDS_BEDROOM, DRESSING_CHAMBER,
                               LIBRARY,        GALLERY,  MUSIC_ROOM,    OBSERVATORY};

enum { BUILDING_TRIES = 60, SHORTCUTS = 4, WANDER_TREASURES = 9, WANDER_MONSTERS = 6 };

/* A set of rooms is a bit for each. */
typedef uint32_t RoomSet;

static RoomSet only(int room)
{
    return (RoomSet)1 << room;
}

static Way opposite(Way way)
{
    return way ^ 1;
}

Way castle_way_back(const Castle *castle, int from, Way way)
{
    return castle->rooms[castle->rooms[from].exits[way]].exits[opposite(way)] == from ? opposite(way) : WAYS;
}

/* Takes a random room out of a set that is not empty. */
static int draw_room(Castle *castle, RoomSet *rooms)
{
    int room;
    do
        room = rng_below(&castle->rng, ROOMS);
    while (!(*rooms & only(room)));
    *rooms &= ~only(room);
    return room;
}

/* Treasures and monsters get rooms of their own. */
static void furnish(Castle *castle, int treasures, int monsters)
{
    RoomSet free = 0;
    for (int room = 0; room < ROOMS; room++)
        free |= castle->rooms[room].exists && !castle->rooms[room].monster ? only(room) : 0;
    free &= ~(only(MEETING_ROOM) | only(ENTRANCE) | only(LIFT) | only(WAY_OUT) | only(TREASURY));
    for (int i = 0; i < treasures; i++) {
        Room *room = &castle->rooms[draw_room(castle, &free)];
        room->treasure = 10 + rng_below(&castle->rng, 100);
    }
    for (int i = 0; i < monsters; i++)
        castle->rooms[draw_room(castle, &free)].monster = WEREWOLF + i % (MONSTERS - 1);
    castle->rooms[MEETING_ROOM].treasure = 100 + rng_below(&castle->rng, 100);
    castle->rooms[TREASURY].treasure = 100 + rng_below(&castle->rng, 100);
}

static Room place_beyond(const Room *from, Way way)
{
    return (Room){true, from->column + (way == EAST) - (way == WEST),
                  from->row + (way == SOUTH) - (way == NORTH), from->floor + (way == UP) - (way == DOWN)};
}

static int room_in(const Castle *castle, Room place)
{
    for (const Room *room = castle->rooms; room < castle->rooms + ROOMS; room++)
        if (room->exists && room->column == place.column && room->row == place.row
            && room->floor == place.floor)
            return (int)(room - castle->rooms);
    return NO_ROOM;
}

static void join(Castle *castle, int from, Way way, int to)
{
    castle->rooms[from].exits[way] = to;
    castle->rooms[to].exits[opposite(way)] = from;
}

static bool build_on(Castle *castle, int from, Way way, int room)
{
    Room place = place_beyond(&castle->rooms[from], way);
    if (place.column < 0 || place.column >= MAP_COLUMNS || place.row < 0 || place.row >= MAP_ROWS
        || room_in(castle, place))
        return false;
    castle->rooms[room] = place;
    join(castle, from, way, room);
    return true;
}

static bool build_beside(Castle *castle, RoomSet neighbours, int room)
{
    for (int i = 0; i < BUILDING_TRIES; i++) {
        int from = draw_room(castle, &(RoomSet){neighbours});
        if (build_on(castle, from, (Way)rng_below(&castle->rng, UP), room))
            return true;
    }
    return false;
}

/* Adds each of `rooms` to `floor`, in a random order. */
static bool build_floor(Castle *castle, RoomSet *floor, const int *rooms, int count)
{
    RoomSet waiting = 0;
    for (int i = 0; i < count; i++)
        waiting |= only(rooms[i]);
    while (waiting) {
        int room = draw_room(castle, &waiting);
        if (!build_beside(castle, *floor, room))
            return false;
        *floor |= only(room);
    }
    return true;
}

/* A tree of rooms. False if it built itself into a corner. */
static bool build_rooms(Castle *castle)
{
    RoomSet ground = only(HALLWAY), cellar = only(GUARDROOM), upstairs = only(UPPER_HALLWAY);
    memset(castle->rooms, 0, sizeof castle->rooms);
    castle->rooms[ENTRANCE] = (Room){true, 0, rng_below(&castle->rng, MAP_ROWS)};
    return build_on(castle, ENTRANCE, EAST, HALLWAY) && build_floor(castle, &ground, GROUND, COUNT_OF(GROUND))
           && build_beside(castle, ground & ~only(HALLWAY), REAR_VESTIBULE)
           && build_beside(castle, only(REAR_VESTIBULE), WAY_OUT)
           && build_on(castle, INNER_HALLWAY, DOWN, GUARDROOM)
           && build_on(castle, INNER_HALLWAY, UP, UPPER_HALLWAY)
           && build_floor(castle, &cellar, CELLAR, COUNT_OF(CELLAR))
           && build_floor(castle, &upstairs, UPSTAIRS, COUNT_OF(UPSTAIRS));
}

/* The rooms that can be walked to from the entrance with the keys up to `last_key`. */
static RoomSet reach(const Castle *castle, int last_key)
{
    RoomSet reached = only(ENTRANCE);
    for (int i = 0; i < ROOMS * ROOMS; i++)
        for (int way = 0; way < WAYS && reached & only(i % ROOMS); way++)
            if (castle->rooms[i % ROOMS].locks[way] <= last_key)
                reached |= only(castle->rooms[i % ROOMS].exits[way]);
    return reached & ~only(NO_ROOM);
}

/* One stair takes the copper key and the other the silver. Each key lies where only the one before lets you
 * in, and a monster keeps the gold key to the way out. */
static void lock_doors(Castle *castle)
{
    Way first_stair = rng_below(&castle->rng, 2) ? UP : DOWN;
    RoomSet earlier = only(ENTRANCE) | only(HALLWAY) | only(TREASURY) | only(GUARDROOM) | only(UPPER_HALLWAY);
    castle->rooms[INNER_HALLWAY].locks[first_stair] = COPPER_KEY;
    castle->rooms[INNER_HALLWAY].locks[opposite(first_stair)] = SILVER_KEY;
    for (int way = 0; way < WAYS; way++)
        if (castle->rooms[REAR_VESTIBULE].exits[way] == WAY_OUT)
            castle->rooms[REAR_VESTIBULE].locks[way] = GOLD_KEY;
    for (int key = COPPER_KEY; key <= GOLD_KEY; key++) {
        RoomSet reached = reach(castle, key - 1);
        Room *room = &castle->rooms[draw_room(castle, &(RoomSet){reached & ~earlier})];
        room->key = key;
        room->monster = key == GOLD_KEY ? MALDEMER : NO_MONSTER;
        earlier |= reached;
    }
}

/* A few doors between neighbours make loops. None passes a lock, since those are on the stairs and the way
 * out. */
static void add_shortcuts(Castle *castle)
{
    for (int tries = 0, added = 0; tries < BUILDING_TRIES && added < SHORTCUTS; tries++) {
        int from = rng_below(&castle->rng, ROOMS);
        Way way = (Way)rng_below(&castle->rng, UP);
        int to = room_in(castle, place_beyond(&castle->rooms[from], way));
        if (!castle->rooms[from].exists || !to || castle->rooms[from].exits[way]
            || (only(from) | only(to)) & (only(ENTRANCE) | only(WAY_OUT)))
            continue;
        join(castle, from, way, to);
        added++;
    }
}

void castle_build(Castle *castle)
{
    if (castle->mode == CASTLE_WANDER) {
        while (!build_rooms(castle))
            ;
        add_shortcuts(castle);
        lock_doors(castle);
        furnish(castle, WANDER_TREASURES, WANDER_MONSTERS - 1);
        return;
    }
    for (int room = HALLWAY; room <= LIFT_ROOM; room++) {
        castle->rooms[room] = (Room){true, CLASSIC[room][0], CLASSIC[room][1], CLASSIC[room][2]};
        memcpy(castle->rooms[room].exits, CLASSIC[room] + 3, sizeof castle->rooms[room].exits);
    }
    furnish(castle, 4, 4);
}
