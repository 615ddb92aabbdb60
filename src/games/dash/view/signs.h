/* signs.h: the signposts that teach each move where it is first needed. */
#pragma once

#include "games/dash/view/view.h"

void dash_draw_signs(const DashView *view, const Scene *scene, Rect seen);
