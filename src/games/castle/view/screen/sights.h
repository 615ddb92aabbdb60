/* sights.h: the things that can be examined in the room that the player is in. */
#pragma once

#include "games/castle/view/prose/things.h"

enum { MOST_SIGHTS = 36 /* four pages of buttons */ };

typedef struct {
    const Thing *list[MOST_SIGHTS];
    int count;
} Sights;

/* In the order of their buttons. What the dark hides is left out. */
Sights castle_sights_here(const Castle *castle);
