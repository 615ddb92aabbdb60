#include "games/hole/rules/bricks/bricks.h"

#include "base/memory.h"
#include "games/hole/rules/growth.h"

#include <stdlib.h>

enum { LEVEL_COUNT = BRICKS_LAST_LEVEL - BRICKS_FIRST_LEVEL };
enum { BONUS_PER_CENT = 50 }; /* of what a building's pieces are worth */

/* Levels are paid for with pieces alone, so that a long chain does not make the rest of a game easy. */
static const float CITY_SHARE = 0.4f;   /* of the experience in the city: what all the levels cost */
static const float COST_GROWTH = 1.14f; /* from level to level */

/* From the first level to the last. */
static const float FIRST_SIGHT = 16, LAST_SIGHT = 40; /* metres */
static const float FIRST_SPEED = 9, LAST_SPEED = 15;  /* metres a second */

/* A hole slows down while much is falling, which keeps it under the pour. It also keeps a tick short: at full
 * speed it could wake a whole street before the first house had landed. */
static const float CLOGGING_BEGINS = 700, CLOGGED = 2400; /* awake pieces */
static const float CLOGGED_SPEED = 0.2f;                  /* of its usual speed */

static float share_grown(float size)
{
    return clamp_float((size - BRICKS_FIRST_LEVEL) / LEVEL_COUNT, 0, 1);
}

float bricks_sight(float size)
{
    return mix(FIRST_SIGHT, LAST_SIGHT, share_grown(size));
}

float bricks_clogging(const HoleGame *game)
{
    float moving = (float)physics_awake_count(game->town.world);
    return clamp_float((moving - CLOGGING_BEGINS) / (CLOGGED - CLOGGING_BEGINS), 0, 1);
}

static void set_drag(HoleGame *game)
{
    Hole *hole = &game->holes[0];
    float speed = mix(FIRST_SPEED, LAST_SPEED, share_grown(hole->size));
    speed *= mix(1, CLOGGED_SPEED, bricks_clogging(game));
    hole->drag = 1 - speed / hole_top_speed(hole);
}

static int64_t experience_of(const Town *town, int first, int count)
{
    int64_t total = 0;
    for (int id = first; id < first + count; id++)
        total += town->things[id].kind->experience;
    return total;
}

/* A level past the last costs more than the whole city. */
static void price_levels(HoleGame *game)
{
    int64_t whole_city = experience_of(&game->town, 0, game->town.count);
    for (int level = BRICKS_FIRST_LEVEL; level < TOP_LEVEL; level++) {
        int64_t cost = whole_city;
        if (level < BRICKS_LAST_LEVEL) {
            float share = share_of_series(COST_GROWTH, level - BRICKS_FIRST_LEVEL, LEVEL_COUNT);
            cost = (int64_t)(CITY_SHARE * share * (float)whole_city);
        }
        game->thresholds[level + 1] = game->thresholds[level] + cost;
    }
}

static void start(HoleGame *game, const Setup *setup, const Plan *plan)
{
    (void)plan;
    Rng rng = rng_start((uint64_t)setup->seed, STREAM_RULES);
    Bricks *bricks = allocate(1, sizeof *bricks);
    game->bricks = bricks;
    build_city(&bricks->city, &game->town, &rng, setup->rules_version);
    physics_set_wall(game->town.world, bricks->city.radius);
    demolition_start(&bricks->demolition, &bricks->city, &game->town);
    for (int i = 0; i < bricks->city.building_count; i++) {
        const Building *building = &bricks->city.buildings[i];
        int64_t worth = experience_of(&game->town, building->first_piece, building->piece_count);
        bricks->bonuses[i] = worth * BONUS_PER_CENT / 100;
    }
    price_levels(game);
    game->seats = 1;
    game->clock = BRICKS_CLOCK;
    game->holes[0] = new_hole(bricks->city.start, BRICKS_FIRST_LEVEL);
    set_drag(game);
}

static float wall(const HoleGame *game)
{
    return game->bricks->city.radius;
}

static void before_step(HoleGame *game, Events *events)
{
    (void)events;
    Bricks *bricks = game->bricks;
    if (bricks->chain_ticks > 0)
        bricks->chain_ticks--;
    else
        bricks->chain = 0;
}

int bricks_chain_factor(const Bricks *bricks)
{
    return min_int(bricks->chain, MOST_CHAIN_FACTOR);
}

static void reward_toppling(Bricks *bricks, int building, Events *events)
{
    bricks->is_down[building] = true;
    bricks->chain++;
    bricks->chain_ticks = CHAIN_TICKS;
    bricks->longest_chain = max_int(bricks->longest_chain, bricks->chain);
    int64_t bonus = bricks->bonuses[building] * bricks_chain_factor(bricks);
    bricks->bonus += bonus;
    add_event(events, (Event){.kind = BRICKS_TOPPLED, .a = building, .b = (int)(bonus / EXPERIENCE_PARTS)});
}

static bool after_step(HoleGame *game, Events *events)
{
    Bricks *bricks = game->bricks;
    demolition_watch(&bricks->demolition, game->town.world);
    for (int i = 0; i < bricks->city.building_count; i++)
        if (!bricks->is_down[i] && demolition_progress(&bricks->demolition, i) == 1)
            reward_toppling(bricks, i, events);
    set_drag(game);
    game->clock--;
    return game->clock <= 0;
}

int bricks_count_down(const Bricks *bricks)
{
    int count = 0;
    for (int i = 0; i < bricks->city.building_count; i++)
        if (bricks->is_down[i])
            count++;
    return count;
}

int64_t bricks_score(const HoleGame *game)
{
    return game->holes[0].experience / EXPERIENCE_PARTS + game->bricks->bonus / EXPERIENCE_PARTS;
}

static void finish_standing(const HoleGame *game, Standing *standing)
{
    standing->score = bricks_score(game);
    standing->won = game->is_over && bricks_count_down(game->bricks) == game->bricks->city.building_count;
}

static void archive(HoleGame *game, Archive *archive)
{
    Bricks *bricks = game->bricks;
    int building_count = bricks->city.building_count;
    demolition_archive(&bricks->demolition, archive);
    archive_int64(archive, &bricks->bonus, 0, LARGEST_EXACT_INTEGER);
    archive_int(archive, &bricks->chain, 0, building_count);
    archive_int(archive, &bricks->chain_ticks, 0, CHAIN_TICKS);
    archive_int(archive, &bricks->longest_chain, 0, building_count);
    if (!archive_is_loading(archive))
        return;
    for (int i = 0; i < building_count; i++)
        bricks->is_down[i] = demolition_progress(&bricks->demolition, i) == 1;
    archive_require(archive, bricks->chain <= bricks_count_down(bricks));
    set_drag(game);
}

static void report(const HoleGame *game, Buffer *json)
{
    const Bricks *bricks = game->bricks;
    buffer_printf(json, ",\"buildings\":%d,\"toppled\":%d,\"longest_chain\":%d", bricks->city.building_count,
                  bricks_count_down(bricks), bricks->longest_chain);
}

static void release(HoleGame *game)
{
    demolition_free(&game->bricks->demolition);
    city_free(&game->bricks->city);
    free(game->bricks);
}

const ModeRules BRICKS_RULES = {
    .start = start,
    .wall = wall,
    .before_step = before_step,
    .after_swallowing = hole_gain_thing,
    .after_step = after_step,
    .finish_standing = finish_standing,
    .archive = archive,
    .report = report,
    .release = release,
};
