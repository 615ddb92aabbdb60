/* building.h: making a castle as a game starts. classic.c and wander.c each build their mode's rooms, and
 * furnish.c fills them. */
#pragma once

#include "games/castle/rules/rules.h"

void castle_build_classic(Castle *castle);
void castle_build_wander(Castle *castle);

/* From a set that is not empty. */
int castle_pick_room(Castle *castle, RoomSet rooms);
void castle_furnish(Castle *castle, int treasures, int monsters);
