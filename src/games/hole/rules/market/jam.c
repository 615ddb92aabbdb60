/* A thing that tips in but is too large to go down would plug the hole for the rest of the errand, and be
 * carried about in it. So after a moment the hole spits it out. */
#include "games/hole/rules/growth.h"
#include "games/hole/rules/market/market.h"

static const float LEAST_DIP =
    0.15f; /* of the hole's radius: how far under the ground a wedged thing reaches */
/* Metres a second, for a hole of the first size. */
static const float STUCK_SPEED = 1, SPIT_UP = 9.5f, SPIT_OUT = 3;

static float lowest_point(const Kind *kind, const Motion3 *motion)
{
    Mat3 turn = mat3_of(motion->rotation);
    Vec3 upward = mat3_undo(&turn, UPWARD); /* in the thing's own directions */
    float lowest = 0;
    for (int i = 0; i < kind->solid->point_count; i++)
        lowest = min_float(lowest, dot3(upward, sub3(kind->solid->points[i], kind->solid->centre)));
    return motion->position.y + lowest * kind->scale;
}

static bool is_wedged(const HoleGame *game, int id, float radius)
{
    const BodyState *body = physics_body(game->town.world, id);
    const Kind *kind = game->town.things[id].kind;
    Vec3 way = sub3(body->motion.position, game->holes[0].place);
    if (body->status == BODY_SINKING || body->status == BODY_SWALLOWED || game->market->items[id].is_done)
        return false;
    return length2(way.x, way.z) < radius + kind->girth
           && fabsf(body->motion.velocity.y) < STUCK_SPEED * sqrtf(radius)
           && lowest_point(kind, &body->motion) < -LEAST_DIP * radius;
}

/* Toward the middle of the market, where there is room. */
static void spit_out(HoleGame *game, int id, float radius)
{
    const Motion3 *motion = &physics_body(game->town.world, id)->motion;
    Vec3 inward = unit3((Vec3){-motion->position.x, 0, -motion->position.z});
    Vec3 velocity = along3(scale3(UPWARD, SPIT_UP), inward, SPIT_OUT);
    float vigour = sqrtf(radius * sqrtf(radius)); /* to rise as many radii, under a gravity that has grown */
    physics_push(game->town.world, id, scale3(velocity, vigour), motion->spin);
}

void market_clear_jam(HoleGame *game, Events *events)
{
    Market *market = game->market;
    float radius = hole_radius(&game->holes[0]);
    bool is_jammed = false, is_time = market->jam_ticks == JAM_TICKS;
    for (int id = 0; id < game->town.count; id++) {
        if (!is_wedged(game, id, radius))
            continue;
        is_jammed = true;
        if (is_time)
            spit_out(game, id, radius);
    }
    if (is_jammed && is_time)
        add_event(events, (Event){.kind = MARKET_SPAT});
    if (is_jammed && !is_time)
        market->jam_ticks++;
    else if (is_jammed)
        market->jam_ticks = 0;
    else /* a thing that rattles about in the rim is not always seen as wedged */
        market->jam_ticks = max_int(0, market->jam_ticks - 1);
}
