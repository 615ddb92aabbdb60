#include "games/hole/rules/survival.h"

#include "games/hole/rules/battle.h"

static void start(HoleGame *game, const Setup *setup, const Plan *plan)
{
    game->rules = &BATTLE_RULES;
    game->rules->start(game, setup, plan);
}

const ModeRules SURVIVAL_RULES = {.start = start};
