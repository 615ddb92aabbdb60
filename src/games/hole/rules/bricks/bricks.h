/* bricks.h: the rules of bricks: three minutes in a city that is built of separate pieces. */
#pragma once

#include "games/hole/rules/state.h"

extern const ModeRules BRICKS_RULES;
