/* A route's keys as presses and releases. The search and the real game both get theirs from here. */
#include "games/blocks/moves/moves.h"

Route blocks_empty_route(const Blocks *game)
{
    if (game->mode == CLASSIC)
        return (Route){.key_ticks = TICKS_PER_FRAME};
    return (Route){.key_ticks = MODERN_KEY_TICKS, .holds_soft_drop = !game->sides[0].terms.keeps_order};
}

int blocks_route_ticks(const Route *route)
{
    return route->count * route->key_ticks;
}

void blocks_follow_route(const Route *route, int seat, int age, Actions *actions)
{
    if (age >= blocks_route_ticks(route))
        return;
    int key = route->keys[age / route->key_ticks];
    if (key == NO_PRESS)
        return;
    int ticks_down = age % route->key_ticks;
    int release_tick = 0;
    if (key == PLAY_SOFT && route->holds_soft_drop)
        release_tick = route->key_ticks - 1;
    if (ticks_down == 0)
        add_action(actions, (Action){.seat = seat, .kind = BLOCKS_PRESS, .a = key});
    if (ticks_down == release_tick)
        add_action(actions, (Action){.seat = seat, .kind = BLOCKS_RELEASE, .a = key});
}
