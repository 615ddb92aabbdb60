/* Playing a route. */
#include "games/dash/solver/route.h"

bool route_next_actions(RoutePlayer *player, const Dash *dash, Actions *actions)
{
    if (player->step.ticks <= 0)
        player->step = route_take_step(&player->rest);
    if (player->step.ticks <= 0)
        return false;
    player->step.ticks--;
    actions->count = 0;
    if (player->step.buttons != dash->race.buttons)
        add_action(actions, (Action){.kind = DASH_HOLD, .a = player->step.buttons});
    return true;
}

bool route_play_tick(RoutePlayer *player, Dash *dash, Events *events)
{
    Actions actions;
    if (!route_next_actions(player, dash, &actions))
        return false;
    events->count = 0;
    DASH_RULES.tick(dash, &actions, events);
    return true;
}
