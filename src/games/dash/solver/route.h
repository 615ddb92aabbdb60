/* route.h: playing a route, such as "20RJ 15R", through the same actions as a player sends. */
#pragma once

#include "games/dash/rules/rules.h"

/* Start one as {.rest = route}. */
typedef struct {
    Span rest;      /* the steps that are still to come */
    RouteStep step; /* the one in hand, with the ticks that are left of it */
} RoutePlayer;

/* Makes `actions` those of the next tick. False once the route is over. */
bool route_next_actions(RoutePlayer *player, const Dash *dash, Actions *actions);
/* The same, and it plays that tick. */
bool route_play_tick(RoutePlayer *player, Dash *dash, Events *events);
