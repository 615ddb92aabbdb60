/* What a bot can do. */
#include "games/hole/bots/bots.h"

static const float BRAKING_SECONDS = 0.2f; /* this near its goal, it slows down to arrive */

void ask_to_play_on(const Mind *mind, const HoleGame *game, Actions *actions)
{
    if (game->mode == HOLE_SURVIVAL && mind->seat > 0 && !game->plays_on)
        add_action(actions, (Action){.seat = mind->seat, .kind = HOLE_PLAY_ON});
}

/* A steer lasts until the next, so only a change is sent; and any steer, to start the clock. */
void steer_to(const Mind *mind, const HoleGame *game, int x, int z, Actions *actions)
{
    const Hole *hole = &game->holes[mind->seat];
    if (mind->stands_in)
        ask_to_play_on(mind, game, actions);
    if (x != hole->steer_x || z != hole->steer_z || !game->has_begun)
        add_action(actions, (Action){.seat = mind->seat, .kind = HOLE_STEER, .a = x, .b = z});
}

void steer_along(const Mind *mind, const HoleGame *game, Vec3 way, float pace, Actions *actions)
{
    const Hole *hole = &game->holes[mind->seat];
    float braking_distance = BRAKING_SECONDS * (1 - hole->drag) * hole_top_speed(hole);
    way = scale3(way, FULL_STEER / max_float(length3(way), braking_distance));
    way = scale3(way, pace);
    steer_to(mind, game, (int)way.x, (int)way.z, actions);
}
