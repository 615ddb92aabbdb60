#include "games/hole/rules/journey.h"

#include "base/exact.h"
#include "games/hole/rules/growth.h"

/* Gravity rises with the level, or a large thing would seem to fall in slow motion. */
static const float FIRST_GRAVITY = 14;          /* metres a second, each second */
static const float GRAVITY_GROWTH = 1.0212266f; /* a level: eight times in 99 */

static void start(HoleGame *game, const Setup *setup, const Plan *plan)
{
    Rng rng = rng_start((uint64_t)setup->seed, STREAM_RULES);
    game->seats = 1;
    game->open_zone = zone_of_level(setup->level);
    game->clock = game->mode == HOLE_ZEN ? 0 : FIRST_CLOCK;
    build_town(&game->town, plan, &rng, ZONES);
    set_level_costs(game, setup->level);
    Vec3 place = {0};
    if (game->open_zone > 0)
        place = point_in_zone(hole_zone(game, game->open_zone), STREET, 0);
    game->holes[0] = new_hole(place, setup->level);
}

float edge_of_open_zones(const HoleGame *game)
{
    return hole_zone(game, game->open_zone)->outer;
}

static void before_step(HoleGame *game, Events *events)
{
    (void)events;
    physics_set_gravity(game->town.world,
                        FIRST_GRAVITY * exact_power(GRAVITY_GROWTH, game->holes[0].size - 1));
    physics_set_wall(game->town.world, hole_wall(game));
}

static bool after_step(HoleGame *game, Events *events)
{
    (void)events;
    if (game->mode == HOLE_ZEN)
        game->clock++;
    else
        game->clock--;
    return game->holes[0].level == TOP_LEVEL || game->clock <= 0;
}

static void finish_standing(const HoleGame *game, Standing *standing)
{
    standing->won = game->is_over && game->holes[0].level == TOP_LEVEL;
}

static void archive(HoleGame *game, Archive *archive)
{
    archive_require(archive, game->open_zone == zone_of_level(game->holes[0].level));
}

const ModeRules JOURNEY_RULES = {
    .start = start,
    .wall = edge_of_open_zones,
    .before_step = before_step,
    .after_swallowing = hole_gain_thing,
    .after_step = after_step,
    .finish_standing = finish_standing,
    .archive = archive,
};
