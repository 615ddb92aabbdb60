/* pieces.h: drawing all that the city is built of. */
#pragma once

#include "games/hole/rules/bricks/city.h"
#include "games/hole/view/view.h"

/* Into the latest diorama, as far as view->camera sees them. */
void draw_city_pieces(const HoleView *view, const Scene *scene, const City *city);
