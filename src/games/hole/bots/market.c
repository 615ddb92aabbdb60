/* The bot for market. */
#include "games/hole/bots/bots.h"

void hole_market_bot(Mind *mind, const void *state, Actions *actions)
{
    hole_town_bot(mind, state, actions);
}
