/* poster.h: the picture on the card of market. See view/posters.c. */
#pragma once

#include "media/draw.h"

void hole_draw_market_poster(DrawList *list);
