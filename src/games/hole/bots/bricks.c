/* The bot for bricks. */
#include "games/hole/bots/bots.h"

void hole_bricks_bot(Mind *mind, const void *state, Actions *actions)
{
    hole_town_bot(mind, state, actions);
}
