/* survival.h: the rules of survival: the last hole in a shrinking arena wins (docs/hole-survival.md). */
#pragma once

#include "games/hole/rules/state.h"

enum {
    SURVIVAL_FIRST_LEVEL = 30,
    OUTSIDE_TICKS = 6 * TICKS_PER_SECOND, /* a hole lasts this long outside the arena */

    /* All the holes and levels that there are come to less than one place. */
    POINTS_PER_PLACE = 1000,
    POINTS_PER_RIVAL = 100,
};

extern const ModeRules SURVIVAL_RULES;

static inline bool hole_is_out(const Hole *hole)
{
    return hole->fate.out_at > 0;
}

int survival_ticks_played(const HoleGame *game);
ArenaPhase survival_phase(const HoleGame *game);
int survival_holes_left(const HoleGame *game);
int survival_score(const HoleGame *game, int seat);

static inline bool hole_is_outside(const Hole *hole, ArenaPhase phase)
{
    return !hole_is_out(hole) && distance_outside(phase.safe, hole->place) >= 0;
}

/* Until the arena first moves, no hole can be swallowed. */
static inline bool is_truce(ArenaPhase phase)
{
    return phase.stage == 0 && !phase.is_closing;
}

/* While the last circle closes, any lead in experience is enough to swallow a hole. */
static inline bool is_showdown(ArenaPhase phase)
{
    return phase.stage == LAST_STAGE && phase.is_closing;
}

/* A room's game ends once only bots are left. The first is OnlinePlay.call_off, and the second hears it. */
void survival_call_off(const void *state, unsigned people, Actions *actions);
bool survival_is_called_off(const HoleGame *game, const Actions *actions);
