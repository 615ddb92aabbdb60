#include "games/hole/rules/market/market.h"

#include "games/hole/rules/journey.h"

static void start(HoleGame *game, const Setup *setup, const Plan *plan)
{
    game->rules = &JOURNEY_RULES;
    game->rules->start(game, setup, plan);
}

const ModeRules MARKET_RULES = {.start = start};
