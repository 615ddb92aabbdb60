/* world.h: the market, as a diorama by night.
 *   world.c     its ground and things
 *   lights.c    lamps, halos, steam and fireflies
 *   festoons.c  the strings of little lanterns overhead */
#pragma once

#include "games/hole/view/view.h"

/* world.c: aims the camera, and draws all that is under the marks and panels. */
void market_draw_world(HoleView *view, const Scene *scene, Rect screen);
/* A thing as this frame shows it, with its waddle. */
Prop market_prop(const HoleView *view, const Scene *scene, int thing);

/* lights.c */
void market_add_lamps(const HoleView *view, const Scene *scene, Diorama *diorama);
/* Flat, over the diorama. */
void market_draw_air(const HoleView *view, const Scene *scene);

/* festoons.c */
void market_add_festoon_lamps(const HoleGame *game, DioramaLand *land);
void market_draw_festoons(const HoleView *view, const Scene *scene);
