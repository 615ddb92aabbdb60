/* market.h: the rules of market: errands in a night market. */
#pragma once

#include "games/hole/rules/state.h"

extern const ModeRules MARKET_RULES;
