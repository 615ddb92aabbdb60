/* ice.h: what ice and trampolines do to the hero. hero.c and travel.c call these where they apply. */
#pragma once

#include "games/dash/rules/rules.h"

enum { LONGEST_FALL = MOST_MAP_ROWS * TILE }; /* Hero.fallen stops here */

/* An icy slope counts too. */
static inline bool hero_is_on_ice(const Hero *hero)
{
    return hero->floor.kind == ICE;
}

/* A tick of running on ice. `way` is the one that is held: -1, 1, or 0 for neither. */
void dash_skate(Dash *dash, int way, Events *events);
/* The hero is going up an icy ramp so fast that a jump would only spoil the flight. */
bool dash_ramp_beats_jump(const Dash *dash);

/* The hero's feet have come down on a trampoline. False if they stay there. */
bool dash_try_bounce(Dash *dash, Events *events);
/* The hero has fallen farther than a jump can rise, which makes a stomp a heavy one. */
bool dash_hero_plunges(const Dash *dash);
/* Whether a stomp now counts as BY_PLUNGE. */
bool dash_stomp_is_heavy(const Dash *dash);
