/* rules.h: the rules of Hole. What falls in is left to the physics: nothing here asks whether a thing fits.
 *
 * Each file uses only those before it:
 *   solids    each thing's body       kinds   a solid at one size    plan    what stands where
 *   town      one game's things       state   the whole game         growth  experience and levels
 *   journey, battle, survival, bricks/, market/    what sets each mode apart
 *   arena, rain    where survival's holes may be, and what falls there
 *   rules     a tick                  snapshot  saving and reporting */
#pragma once

#include "games/hole/rules/battle.h"
#include "games/hole/rules/growth.h"

/* rules.c. Where a function takes a `state`, that is a HoleGame. */

/* The plan must be that of the setup's rules version, and outlive the game. */
void hole_start(HoleGame *game, const Setup *setup, const Plan *plan);
void hole_tick(void *state, const Actions *actions, Events *events);
/* The first part of a tick: steers and moves the holes. It leaves the town alone, so a room may use it for
 * prediction on a shallow copy of the state. */
void hole_move_holes(void *state, const Actions *actions, Events *events);
Standing hole_standing(const void *state);
void hole_release(void *state);

/* snapshot.c */
/* The first ends a start. The second is Rules.prepare_to_reload. */
void hole_keep_start(HoleGame *game);
bool hole_prepare_to_reload(void *state);
void hole_archive(void *state, Archive *archive);
void hole_report(const void *state, Buffer *json);
void hole_inspect(const void *state, Buffer *json);
