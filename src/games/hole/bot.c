#include "games/hole/bot.h"

#include "games/hole/bots/bots.h"

void hole_bot(Mind *mind, const void *state, Actions *actions)
{
    const HoleGame *game = state;
    if (game->mode == HOLE_BRICKS)
        hole_bricks_bot(mind, state, actions);
    else if (game->mode == HOLE_MARKET)
        hole_market_bot(mind, state, actions);
    else if (game->mode == HOLE_SURVIVAL)
        hole_survival_bot(mind, state, actions);
    else
        hole_town_bot(mind, state, actions);
}

void hole_random_player(Mind *mind, const void *state, Actions *actions)
{
    enum { SHORTEST_WAIT_TICKS = 5 };
    mind->wait_ticks--;
    if (mind->wait_ticks > 0)
        return;
    mind->wait_ticks = SHORTEST_WAIT_TICKS + rng_below(&mind->rng, TICKS_PER_SECOND);
    int x = rng_below(&mind->rng, 2 * FULL_STEER + 1) - FULL_STEER;
    int z = rng_below(&mind->rng, 2 * FULL_STEER + 1) - FULL_STEER;
    steer_to(mind, state, x, z, actions);
}

void hole_idle_player(Mind *mind, const void *state, Actions *actions)
{
    steer_to(mind, state, 0, 0, actions);
}
