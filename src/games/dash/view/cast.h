/* cast.h: any one thing or foe on its own, with no race: for the maker's palette, signs and the map. */
#pragma once

#include "games/dash/view/view.h"

/* things.c. What stands on a tile, before anything has happened to it. Ground and water are not drawn. */
void dash_draw_untouched(DrawList *list, CourseTile tile, Zone zone, Rect place, float seconds);

/* swatches.c. Any kind of tile, made small enough to lie inside `square`. */
void dash_draw_thing_icon(DrawList *list, TileKind kind, Zone zone, Rect square);

/* foes.c */
extern const Phrase FOE_NAMES[FOE_KINDS];
void dash_draw_foe_icon(DrawList *list, FoeKind kind, Rect square);

/* Whether false rock there would show the hero arrows, as the way out of a hidden room. */
bool dash_false_rock_leads_out(const Course *course, const Hero *hero, int column, int row);
