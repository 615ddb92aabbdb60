/* survival.h: the rules of survival: the last hole in a shrinking arena wins. */
#pragma once

#include "games/hole/rules/state.h"

extern const ModeRules SURVIVAL_RULES;
