#include "games/hole/rules/bricks/bricks.h"

#include "games/hole/rules/journey.h"

static void start(HoleGame *game, const Setup *setup, const Plan *plan)
{
    game->rules = &JOURNEY_RULES;
    game->rules->start(game, setup, plan);
}

const ModeRules BRICKS_RULES = {.start = start};
