/* The classic castle. Its rooms are always the same, and only what is in them changes. */
#include "games/castle/rules/building.h"

#include "base/memory.h"

enum { TREASURES = 4, FREE_MONSTERS = 4 };

/* Not every door has a way back, and some do not lead where the map would suggest. */
/* clang-format off */
static const Room PLAN[] = {
    [HALLWAY]          = {.place = {.column = 1, .row = 0, .floor = GROUND_FLOOR},
                          .exits = {[SOUTH] = AUDIENCE_CHAMBER}},
    [AUDIENCE_CHAMBER] = {.place = {.column = 1, .row = 1, .floor = GROUND_FLOOR},
                          .exits = {[NORTH] = HALLWAY, [SOUTH] = GREAT_HALL,
                                    [EAST] = GREAT_HALL, [WEST] = GREAT_HALL}},
    [GREAT_HALL]       = {.place = {.column = 1, .row = 2, .floor = GROUND_FLOOR},
                          .exits = {[NORTH] = AUDIENCE_CHAMBER, [EAST] = INNER_HALLWAY,
                                    [WEST] = AUDIENCE_CHAMBER}},
    [MEETING_ROOM]     = {.place = {.column = 2, .row = 1, .floor = GROUND_FLOOR},
                          .exits = {[SOUTH] = INNER_HALLWAY}},
    [INNER_HALLWAY]    = {.place = {.column = 2, .row = 2, .floor = GROUND_FLOOR},
                          .exits = {[NORTH] = MEETING_ROOM, [WEST] = GREAT_HALL,
                                    [UP] = UPPER_HALLWAY, [DOWN] = GUARDROOM}},
    [ENTRANCE]         = {.place = {.column = 0, .row = 0, .floor = GROUND_FLOOR},
                          .exits = {[EAST] = HALLWAY}},
    [KITCHEN]          = {.place = {.column = 4, .row = 0, .floor = GROUND_FLOOR},
                          .exits = {[SOUTH] = STOREROOM}},
    [STOREROOM]        = {.place = {.column = 4, .row = 1, .floor = GROUND_FLOOR},
                          .exits = {[NORTH] = KITCHEN, [SOUTH] = REAR_VESTIBULE}},
    [LIFT]             = {.place = {.column = 4, .row = 1, .floor = UPSTAIRS},
                          .exits = {[SOUTH] = LIFT_ROOM, [WEST] = STOREROOM, [DOWN] = STOREROOM}},
    [REAR_VESTIBULE]   = {.place = {.column = 4, .row = 2, .floor = GROUND_FLOOR},
                          .exits = {[NORTH] = STOREROOM, [EAST] = WAY_OUT}},
    [WAY_OUT]          = {.place = {.column = 5, .row = 2, .floor = GROUND_FLOOR},
                          .exits = {[EAST] = REAR_VESTIBULE}},
    [DUNGEON]          = {.place = {.column = 3, .row = 2, .floor = CELLAR},
                          .exits = {[WEST] = GUARDROOM}},
    [GUARDROOM]        = {.place = {.column = 2, .row = 2, .floor = CELLAR},
                          .exits = {[EAST] = DUNGEON, [UP] = INNER_HALLWAY}},
    [MASTER_BEDROOM]   = {.place = {.column = 2, .row = 1, .floor = UPSTAIRS},
                          .exits = {[SOUTH] = UPPER_HALLWAY, [EAST] = MAIDS_BEDROOM}},
    [UPPER_HALLWAY]    = {.place = {.column = 2, .row = 2, .floor = UPSTAIRS},
                          .exits = {[NORTH] = MASTER_BEDROOM, [DOWN] = INNER_HALLWAY}},
    [TREASURY]         = {.place = {.column = 3, .row = 2, .floor = UPSTAIRS},
                          .exits = {[NORTH] = MAIDS_BEDROOM, [EAST] = LIFT_ROOM}},
    [MAIDS_BEDROOM]    = {.place = {.column = 3, .row = 1, .floor = UPSTAIRS},
                          .exits = {[NORTH] = DRESSING_CHAMBER, [SOUTH] = TREASURY, [WEST] = MASTER_BEDROOM}},
    [DRESSING_CHAMBER] = {.place = {.column = 3, .row = 0, .floor = UPSTAIRS},
                          .exits = {[SOUTH] = MAIDS_BEDROOM}},
    [LIFT_ROOM]        = {.place = {.column = 4, .row = 2, .floor = UPSTAIRS},
                          .exits = {[NORTH] = LIFT, [EAST] = TREASURY}},
};
/* clang-format on */

void castle_build_classic(Castle *castle)
{
    for (int room = FIRST_ROOM; room < COUNT_OF(PLAN); room++) {
        castle->rooms[room] = PLAN[room];
        castle->rooms[room].exists = true;
    }
    castle_furnish(castle, TREASURES, FREE_MONSTERS);
}
