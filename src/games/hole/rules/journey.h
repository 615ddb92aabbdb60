/* journey.h: classic and zen, in which one hole grows through the town's ten zones. */
#pragma once

#include "games/hole/rules/state.h"

extern const ModeRules JOURNEY_RULES;

/* The outer edge of the outermost zone that is open. */
float edge_of_open_zones(const HoleGame *game);
