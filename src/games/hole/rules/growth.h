/* growth.h: how experience makes levels, and what a level does for a hole. */
#pragma once

#include "games/hole/rules/state.h"

/* In metres. */
float hole_radius(const Hole *hole);
/* How far a player sees to the nearer edge of the screen, in metres. Speed goes with it. */
float hole_sight(const Hole *hole);
/* In metres a second. */
float hole_top_speed(const Hole *hole);

/* One of `count` shares that add up to 1, each `growth` times the one before: a geometric series. */
float share_of_series(float growth, int index, int count);
/* Prices every level from the first, which has cost nothing. The town must have been built. */
void set_level_costs(HoleGame *game, int first_level);
/* The experience that it takes to go from this level to the next. */
int64_t hole_level_cost(const HoleGame *game, int level);
/* How full its ring is, from 0 to 1. */
float hole_ring(const HoleGame *game, const Hole *hole);
/* 1 for the leader. Equals share a rank. */
int hole_rank(const HoleGame *game, int seat);
/* The usual reward for swallowing a thing: its experience. */
void hole_gain_thing(HoleGame *game, int seat, int thing, Events *events);
/* Adds experience, with the levels and zones that it earns. */
void hole_gain(HoleGame *game, int seat, int64_t experience, Events *events);
