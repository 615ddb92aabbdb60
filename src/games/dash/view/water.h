/* water.h: drawing water. It is two layers, and whatever swims goes between them. */
#pragma once

#include "games/dash/view/view.h"

/* Behind: the blue of the deep. */
void dash_draw_depths(DrawList *list, const Course *course, Rect seen);
/* In front: a light tint, waves, sunbeams, currents, and the hero's breath. */
void dash_draw_water(const DashView *view, const Scene *scene, Rect seen);
/* An arrowhead that points the way that a current runs. */
void dash_draw_current(DrawList *list, int current, Point at);
