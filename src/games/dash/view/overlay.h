/* overlay.h: what view.c asks of the signs, the tally and the end card's picture. */
#pragma once

#include "games/dash/view/view.h"

/* As the view starts, and after each tick. */
void dash_tend_overlay(DashView *view, const Scene *scene);
void dash_draw_finale(void *view, const Scene *scene, Rect rect);
