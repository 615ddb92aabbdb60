/* bots.h: a bot for each kind of place, and what they share. bot.c picks the one that suits the mode. */
#pragma once

#include "games/hole/rules/rules.h"

Player hole_town_bot, hole_survival_bot, hole_bricks_bot, hole_market_bot;

/* steer.c */
void steer_to(const Mind *mind, const HoleGame *game, int x, int z, Actions *actions);
/* Toward the end of `way`, slowing down to arrive there. `pace` is the most that it asks for, of top speed.
 */
void steer_along(const Mind *mind, const HoleGame *game, Vec3 way, float pace, Actions *actions);

/* For an entrant in a later seat, whose game of survival must not end with the first seat's. */
void ask_to_play_on(const Mind *mind, const HoleGame *game, Actions *actions);

/* Over the ground. */
static inline Vec3 way_to(const Hole *hole, Vec3 place)
{
    return (Vec3){place.x - hole->place.x, 0, place.z - hole->place.z};
}

/* Once its centre is under the rim, it will go down by itself. */
static inline bool is_still_up(const BodyState *body)
{
    return (body->status == BODY_ASLEEP || body->status == BODY_AWAKE) && body->motion.position.y > 0;
}
