/* cast.h: any one thing or foe on its own, with no race: for the maker's canvas and its palette. */
#pragma once

#include "games/dash/view/view.h"

/* What stands on a tile, as a race would begin with it. `square` is the tile, at any size: a flag or a door
 * sticks out of it. The ground is only a plain swatch here, for terrain.c draws that. */
void dash_draw_thing_at_rest(DrawList *list, CourseTile tile, Zone zone, Rect square);
/* The same for any kind of tile, made small enough to lie wholly inside `square`. */
void dash_draw_thing_icon(DrawList *list, TileKind kind, Zone zone, Rect square);

extern const Phrase FOE_NAMES[FOE_KINDS];
/* It stands on the floor of the tile that `square` is. */
void dash_draw_foe_at_rest(DrawList *list, FoeKind kind, Rect square);
void dash_draw_foe_icon(DrawList *list, FoeKind kind, Rect square);
