/* view.h: what the parts of the view of bricks share.
 *   view.c    events, the camera and the frame    pieces.c  the city, in three dimensions
 *   dust.c    dust, rumble and clatter            panels.c  the score, the map, the chain and the signs
 *   pages.c   the rules, the poster and the end card */
#pragma once

#include "games/hole/rules/bricks/bricks.h"
#include "games/hole/view/view.h"

enum { LANDMARK_PIECES = 1500 }; /* a building of so many gets a star on the map, and a fanfare */

/* dust.c */
/* After each tick: raises dust where pieces land, and sounds what is falling. */
void bricks_feel_collapse(HoleView *view, const Scene *scene);
/* How far the rumble has moved the camera, in sights. */
Vec3 bricks_shake(const HoleView *view, const Scene *scene);
void bricks_draw_dust(const HoleView *view, const Scene *scene);

/* panels.c */
void bricks_draw_panels(const HoleView *view, const Scene *scene);
/* Round, and as wide as `rect`. */
void bricks_draw_map(DrawList *list, const HoleGame *game, Rect rect);

/* pages.c */
void bricks_draw_rules(Ui *ui, Rect *page, int mode);
void bricks_draw_poster(DrawList *list);
void bricks_draw_ending(void *view, const Scene *scene, Rect rect);
void bricks_tell_outcome(const HoleGame *game, const Setup *setup, Language language, Outcome *outcome);
