/* battle.h: what battle adds to the rules: holes that swallow each other. */
#pragma once

#include "games/hole/rules/state.h"

extern const ModeRules BATTLE_RULES;

/* Whether it could, if it were over it. */
bool hole_can_swallow(const HoleGame *game, const Hole *hunter, const Hole *prey);
bool is_clearly_bigger(const Hole *hunter, const Hole *prey);
bool covers_most_of(const Hole *hunter, const Hole *prey);
/* The experience for swallowing it. */
int64_t bounty_for(const HoleGame *game, const Hole *prey);
/* There is one for each seat, evenly round a street. */
Vec3 battle_starting_place(const HoleGame *game, int seat);
