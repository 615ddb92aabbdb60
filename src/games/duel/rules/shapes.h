/* shapes.h: lines, squares and neighbours, as sets of cells. They know nothing of tiles.
 * Where a function takes `alike`, that is the cells of one kind of tile. */
#pragma once

#include "games/duel/rules/board.h"

/* The cells that lie in a line of three or more. */
Cells lines_across(Cells alike);
Cells lines_upright(Cells alike);
/* Those that share a side with one of `cells`, and are not among them. */
Cells cells_beside(Cells cells);
Cells rows_through(Cells cells);
Cells columns_through(Cells cells);
/* The cells that lie in a group of LONG_MATCH or more that touch. */
Cells long_groups(Cells cells);

/* What Stamp, Kite and Ring let a swap match. */
enum { SHAPE_RELICS = 1 << RELIC_STAMP | 1 << RELIC_KITE | 1 << RELIC_RING };
/* The shapes of this relic that have a swapped cell in them. One that merely lies on the board is no match:
 * the other fighter, who has no such relic, may have left it there. */
Cells shapes_through(Relic relic, Cells alike, Cells swapped);
