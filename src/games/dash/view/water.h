/* water.h: drawing water. */
#pragma once

#include "games/dash/view/view.h"

/* It lies over all that is in it, and has the hero's breath on top. */
void dash_draw_water(const DashView *view, const Scene *scene, Rect seen);
