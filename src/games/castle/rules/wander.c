/* Wander's castle, built anew from each seed: a tree of rooms on three floors, a few shortcuts, and locks. */
#include "games/castle/rules/building.h"

#include "base/memory.h"

#include <string.h>

enum {
    BUILDING_TRIES = 60,
    SHORTCUTS = 4,
    TREASURES = 9,
    FREE_MONSTERS = 5 /* and one keeps the gold key */
};

/* The rooms that may go anywhere on their floor. */
static const int CELLAR_ROOMS[] = {DUNGEON, WINE_CELLAR, ARMOURY, CRYPT};
static const int GROUND_ROOMS[] = {AUDIENCE_CHAMBER, GREAT_HALL, MEETING_ROOM, INNER_HALLWAY,
                                   KITCHEN,          STOREROOM,  CHAPEL,       GLASSHOUSE};
static const int UPSTAIRS_ROOMS[] = {MASTER_BEDROOM, TREASURY, MAIDS_BEDROOM, DRESSING_CHAMBER,
                                     LIBRARY,        GALLERY,  MUSIC_ROOM,    OBSERVATORY};

/* ---- Rooms ---- */

static MapPlace place_beyond(MapPlace place, Way way)
{
    switch (way) {
    case NORTH: place.row--; break;
    case SOUTH: place.row++; break;
    case EAST: place.column++; break;
    case WEST: place.column--; break;
    case UP: place.floor++; break;
    default: place.floor--; /* DOWN */
    }
    return place;
}

static int room_at(const Castle *castle, MapPlace place)
{
    for (int i = 0; i < ROOMS; i++) {
        const Room *room = &castle->rooms[i];
        if (room->exists && room->place.column == place.column && room->place.row == place.row
            && room->place.floor == place.floor)
            return i;
    }
    return NO_ROOM;
}

static void join(Castle *castle, int from, Way way, int to)
{
    Way back = opposite_way(way);
    castle->rooms[from].exits[way] = to;
    castle->rooms[to].exits[back] = from;
}

/* False if that place is off the map, or taken. */
static bool build_on(Castle *castle, int from, Way way, int room)
{
    MapPlace place = place_beyond(castle->rooms[from].place, way);
    bool is_on_map =
        place.column >= 0 && place.column < MAP_COLUMNS && place.row >= 0 && place.row < MAP_ROWS;
    if (!is_on_map || room_at(castle, place) != NO_ROOM)
        return false;
    castle->rooms[room] = (Room){.exists = true, .place = place};
    join(castle, from, way, room);
    return true;
}

/* Tries random sides of random neighbours. False if it found no free place. */
static bool build_beside(Castle *castle, RoomSet neighbours, int room)
{
    for (int i = 0; i < BUILDING_TRIES; i++) {
        int from = castle_pick_room(castle, neighbours);
        Way way = (Way)rng_below(&castle->rng, COMPASS_WAYS);
        if (build_on(castle, from, way, room))
            return true;
    }
    return false;
}

/* Adds each of `rooms` to `floor`, in a random order. */
static bool build_floor(Castle *castle, RoomSet *floor, const int *rooms, int count)
{
    RoomSet waiting = 0;
    for (int i = 0; i < count; i++)
        waiting |= set_of(rooms[i]);
    while (waiting) {
        int room = castle_pick_room(castle, waiting);
        if (!build_beside(castle, *floor, room))
            return false;
        waiting &= ~set_of(room);
        *floor |= set_of(room);
    }
    return true;
}

/* The entrance is on the west edge. The way out is behind the rear vestibule, and not just off the hallway.
 */
static bool build_ground_floor(Castle *castle)
{
    RoomSet built = set_of(HALLWAY);
    MapPlace entrance = {.column = 0, .row = rng_below(&castle->rng, MAP_ROWS), .floor = GROUND_FLOOR};
    castle->rooms[ENTRANCE] = (Room){.exists = true, .place = entrance};
    build_on(castle, ENTRANCE, EAST, HALLWAY);
    if (!build_floor(castle, &built, GROUND_ROOMS, COUNT_OF(GROUND_ROOMS)))
        return false;
    if (!build_beside(castle, built & ~set_of(HALLWAY), REAR_VESTIBULE))
        return false;
    return build_beside(castle, set_of(REAR_VESTIBULE), WAY_OUT);
}

/* Both stairs start in the inner hallway. False if it built itself into a corner. */
static bool build_rooms(Castle *castle)
{
    RoomSet cellar = set_of(GUARDROOM);
    RoomSet upstairs = set_of(UPPER_HALLWAY);
    memset(castle->rooms, 0, sizeof castle->rooms);
    if (!build_ground_floor(castle))
        return false;
    build_on(castle, INNER_HALLWAY, DOWN, GUARDROOM);
    build_on(castle, INNER_HALLWAY, UP, UPPER_HALLWAY);
    if (!build_floor(castle, &cellar, CELLAR_ROOMS, COUNT_OF(CELLAR_ROOMS)))
        return false;
    return build_floor(castle, &upstairs, UPSTAIRS_ROOMS, COUNT_OF(UPSTAIRS_ROOMS));
}

static bool is_indoors(int room)
{
    return room != NO_ROOM && room != ENTRANCE && room != WAY_OUT;
}

/* A few doors between neighbours make loops. None passes a lock: those are on the stairs and the way out. */
static void add_shortcuts(Castle *castle)
{
    int added = 0;
    for (int tries = 0; tries < BUILDING_TRIES && added < SHORTCUTS; tries++) {
        int from = rng_below(&castle->rng, ROOMS);
        Way way = (Way)rng_below(&castle->rng, COMPASS_WAYS);
        const Room *room = &castle->rooms[from];
        int to = room_at(castle, place_beyond(room->place, way));
        if (room->exists && !room->exits[way] && is_indoors(from) && is_indoors(to)) {
            join(castle, from, way, to);
            added++;
        }
    }
}

/* ---- Locks ---- */

/* The rooms that can be walked to from the entrance, with only the keys that come before `key`. */
static RoomSet reachable_without(const Castle *castle, int key)
{
    RoomSet reached = set_of(ENTRANCE);
    RoomSet before = 0;
    while (reached != before) {
        before = reached;
        for (int i = 0; i < ROOMS; i++) {
            const Room *room = &castle->rooms[i];
            if (!set_has(reached, i))
                continue;
            for (Way way = 0; way < WAYS; way++)
                if (room->exits[way] && room->locks[way] < key)
                    reached |= set_of(room->exits[way]);
        }
    }
    return reached;
}

/* One stair takes the copper key, the other the silver, and the way out the gold. */
static void lock_doors(Castle *castle)
{
    Way first_stair = rng_below(&castle->rng, 2) == 0 ? DOWN : UP;
    Way second_stair = opposite_way(first_stair);
    castle->rooms[INNER_HALLWAY].locks[first_stair] = COPPER_KEY;
    castle->rooms[INNER_HALLWAY].locks[second_stair] = SILVER_KEY;
    for (Way way = 0; way < WAYS; way++)
        if (castle->rooms[REAR_VESTIBULE].exits[way] == WAY_OUT)
            castle->rooms[REAR_VESTIBULE].locks[way] = GOLD_KEY;
}

/* Each key lies where only the one before it lets you in, and never in a floor's first room. */
static void hide_keys(Castle *castle)
{
    RoomSet ruled_out =
        set_of(ENTRANCE) | set_of(HALLWAY) | set_of(GUARDROOM) | set_of(UPPER_HALLWAY) | set_of(TREASURY);
    for (int key = COPPER_KEY; key <= GOLD_KEY; key++) {
        RoomSet reached = reachable_without(castle, key);
        int room = castle_pick_room(castle, reached & ~ruled_out);
        castle->rooms[room].key = key;
        if (key == GOLD_KEY) /* so no one gets out without a fight */
            castle->rooms[room].monster = MALDEMER;
        ruled_out |= reached;
    }
}

/* Rooms that build themselves into a corner are thrown away, and built again with the next random numbers. */
void castle_build_wander(Castle *castle)
{
    while (!build_rooms(castle))
        continue;
    add_shortcuts(castle);
    lock_doors(castle);
    hide_keys(castle);
    castle_furnish(castle, TREASURES, FREE_MONSTERS);
}
