/* Judging an errand: what fell in, what is left, and the clock. */
#include "games/hole/rules/market/market.h"

#include "base/memory.h"
#include "games/hole/rules/growth.h"

#include <stdlib.h>

/* Of the usual top speed. Keys ask for nothing less, and must be able to pass between two jars. */
static const float PACE = 0.6f;
static const float ROOM_TO_TIP = 1.12f; /* the radius that a thing goes into easily, in girths */
static const float SAFE_GIRTH = 1.06f;  /* in the hole's radii */
static const float FAR = 1000;          /* metres: further than anything strolls */
static const int64_t OUT_OF_REACH = INT64_C(1) << 40; /* the cost of a level that cannot be had */

/* ---- How it stands ---- */

int market_step(const HoleGame *game)
{
    int step = MOST_LISTED;
    for (int id = 0; id < game->town.count; id++)
        if (is_still_wanted(&game->market->items[id]))
            step = min_int(step, game->market->items[id].step);
    return step;
}

ErrandRole market_role(const HoleGame *game, int thing)
{
    const Market *market = game->market;
    const ErrandItem *item = &market->items[thing];
    if (item->is_done)
        return THING_SCENERY;
    if (item->role == THING_WANTED && market->errand.goal == GOAL_IN_ORDER && item->step > market_step(game))
        return THING_FORBIDDEN;
    return item->role;
}

Headway market_headway(const HoleGame *game, int step)
{
    const Market *market = game->market;
    Headway headway = {0};
    for (int id = 0; id < game->town.count; id++) {
        const ErrandItem *item = &market->items[id];
        if (item->role != THING_WANTED || (item->step != step && step != EVERY_STEP))
            continue;
        headway.needed += item->worth;
        if (item->is_done)
            headway.done += item->worth;
    }
    if (market->errand.goal == GOAL_SUM)
        headway.needed = market->errand.sum;
    return headway;
}

/* Bit n of `sums` says that some of the things so far are worth n. With one more, so is n plus its worth. */
bool market_can_pay(const HoleGame *game, int sum, int spared)
{
    uint64_t sums = 1;
    for (int id = 0; id < game->town.count; id++)
        if (id != spared && is_still_wanted(&game->market->items[id]))
            sums |= sums << game->market->items[id].worth;
    return sum >= 0 && (sums >> sum & 1) != 0;
}

bool market_fits(const HoleGame *game, int thing)
{
    return ROOM_TO_TIP * game->town.things[thing].kind->girth < hole_radius(&game->holes[0]);
}

bool market_is_out_of_danger(const HoleGame *game, int thing)
{
    return game->town.things[thing].kind->girth > SAFE_GIRTH * hole_radius(&game->holes[0]);
}

bool market_has_pouch(const HoleGame *game)
{
    for (int id = 0; id < game->town.count; id++)
        if (game->market->items[id].role == THING_POUCH && game->market->items[id].is_done)
            return true;
    return false;
}

bool market_is_quick(const HoleGame *game)
{
    return market_ticks_played(game) <= game->market->errand.quick_time;
}

int market_stars(Standing standing)
{
    if (!standing.won || standing.score < 0)
        return 0;
    return standing.score / STAR_POINTS >= MOST_STARS ? MOST_STARS : (int)standing.score / STAR_POINTS;
}

/* So the score ranks by stars, and then by time. */
static void finish_standing(const HoleGame *game, Standing *standing)
{
    standing->level = game->market->errand.number;
    standing->won = game->market->verdict == ERRAND_DONE;
    standing->score = market_headway(game, EVERY_STEP).done;
    if (!standing->won)
        return;
    int stars = 1;
    if (market_is_quick(game))
        stars++;
    if (market_has_pouch(game))
        stars++;
    standing->score = (int64_t)stars * STAR_POINTS + game->clock * 100 / TICKS_PER_SECOND;
}

static float wall(const HoleGame *game)
{
    const Errand *errand = &game->market->errand;
    return mix(errand->wall, errand->last_wall, market_dusk(game));
}

/* ---- Starting ---- */

/* A level costs more as the hole's mouth gets larger, and the things that fit in it. */
static void price_levels(HoleGame *game)
{
    const Errand *errand = &game->market->errand;
    for (int level = 1; level < TOP_LEVEL; level++) {
        float radius = radius_at_level((float)level);
        int64_t cost = OUT_OF_REACH;
        if (level < errand->top_level)
            cost = 1 + (int64_t)((float)errand->level_cost * radius * radius);
        game->thresholds[level + 1] = game->thresholds[level] + cost;
    }
}

/* A hole that has grown sees much further, but here it goes only a little faster. */
static void set_drag(Hole *hole)
{
    hole->drag = 1 - PACE / sqrtf(hole_radius(hole));
}

static void start(HoleGame *game, const Setup *setup, const Plan *plan)
{
    (void)plan;
    Market *market = allocate(1, sizeof *market);
    game->market = market;
    market->rng = rng_start((uint64_t)setup->seed, STREAM_RULES);
    market->culprit = NO_THING;
    set_out_errand(game, ASSETS, setup);
    physics_set_wall(game->town.world, market->errand.wall);
    price_levels(game);
    game->seats = 1;
    game->clock = market->errand.time_limit;
    game->holes[0] = new_hole(market->errand.start, 1);
    set_drag(&game->holes[0]);
}

static void release(HoleGame *game)
{
    for (int i = 0; i < game->market->kind_count; i++)
        shape_free(game->market->kinds[i].shape);
    free(game->market);
}

/* ---- A tick ---- */

/* Gravity keeps up with the hole, or a house would seem to fall in slow motion. */
static void before_step(HoleGame *game, Events *events)
{
    physics_set_gravity(game->town.world, MARKET_GRAVITY * sqrtf(hole_radius(&game->holes[0])));
    set_drag(&game->holes[0]);
    market_live(game, events);
    market_clear_jam(game, events);
}

/* The first verdict stands. */
static void give_verdict(Market *market, ErrandVerdict verdict, int culprit)
{
    if (market->verdict != ERRAND_UNDER_WAY)
        return;
    market->verdict = verdict;
    market->culprit = culprit;
}

static void count_as_done(ErrandItem *item, int thing, Events *events)
{
    item->is_done = true;
    if (item->role == THING_WANTED)
        add_event(events, (Event){.kind = MARKET_GOT, .a = thing});
    else if (item->role == THING_POUCH)
        add_event(events, (Event){.kind = MARKET_GOT_POUCH});
}

static void judge_fallen_thing(HoleGame *game, int seat, int thing, Events *events)
{
    Market *market = game->market;
    ErrandItem *item = &market->items[thing];
    Goal goal = market->errand.goal;
    if (item->role == THING_FORBIDDEN || (item->role == THING_WANTED && goal == GOAL_HERD)) {
        give_verdict(market, ERRAND_FORBIDDEN, thing);
        return;
    }
    if (item->is_done)
        return;
    if (market_role(game, thing) == THING_FORBIDDEN) {
        give_verdict(market, ERRAND_TOO_EARLY, thing);
        return;
    }

    count_as_done(item, thing, events);
    if (item->role == THING_SPARE || goal == GOAL_EVERYTHING)
        hole_gain_thing(game, seat, thing, events);
}

/* A thing counts once it is all under the rim: the physics swallows it only half a second later. */
static bool has_fallen_in(const BodyState *body, const Kind *kind)
{
    float depth = -body->motion.position.y;
    return body->status == BODY_SINKING
           || (body->hole >= 0 && depth > max_float(kind->girth, kind->size.y / 2));
}

static void judge_places(HoleGame *game, Events *events)
{
    Market *market = game->market;
    const Errand *errand = &market->errand;
    float light = wall(game);
    for (int id = 0; id < game->town.count; id++) {
        const BodyState *body = physics_body(game->town.world, id);
        Vec3 place = body->motion.position;
        if (has_fallen_in(body, game->town.things[id].kind))
            judge_fallen_thing(game, 0, id, events);
        if (!is_still_wanted(&market->items[id]) || body->hole >= 0)
            continue;
        if (errand->goal == GOAL_HERD
            && length2(place.x - errand->pen.x, place.z - errand->pen.z) < errand->pen_radius)
            count_as_done(&market->items[id], id, events);
        else if (light < errand->wall && length2(place.x, place.z) > light)
            give_verdict(market, ERRAND_DARK, id);
    }
}

static bool after_step(HoleGame *game, Events *events)
{
    Market *market = game->market;
    game->clock = max_int(0, game->clock - 1);
    judge_places(game, events);
    Headway headway = market_headway(game, EVERY_STEP);
    int owed = headway.needed - headway.done;
    if (owed == 0)
        give_verdict(market, ERRAND_DONE, NO_THING);
    else if (owed < 0)
        give_verdict(market, ERRAND_TOO_MUCH, NO_THING);
    else if (market->errand.goal == GOAL_SUM && !market_can_pay(game, owed, NO_THING))
        give_verdict(market, ERRAND_NO_CHANGE, NO_THING);
    else if (game->clock == 0)
        give_verdict(market, ERRAND_LATE, NO_THING);
    return market->verdict != ERRAND_UNDER_WAY;
}

/* ---- Saving ---- */

static void archive_item(ErrandItem *item, Archive *archive)
{
    archive_bool(archive, &item->is_done);
    if (item->habit == HABIT_NONE)
        return;
    archive_bool(archive, &item->is_excited);
    archive_float(archive, &item->stroll.x, -FAR, FAR);
    archive_float(archive, &item->stroll.z, -FAR, FAR);
    archive_int(archive, &item->stroll_ticks, 0, MINUTE);
}

static void archive(HoleGame *game, Archive *archive)
{
    Market *market = game->market;
    int verdict = (int)market->verdict;
    archive_bits(archive, &market->rng.state);
    archive_int(archive, &market->jam_ticks, 0, JAM_TICKS);
    archive_int(archive, &verdict, 0, ERRAND_VERDICTS - 1);
    market->verdict = (ErrandVerdict)verdict;
    archive_int(archive, &market->culprit, NO_THING, game->town.count - 1);
    for (int id = 0; id < game->town.count; id++)
        archive_item(&market->items[id], archive);
    archive_require(archive, game->holes[0].size <= (float)game->holes[0].level
                                 && game->holes[0].level <= max_int(1, market->errand.top_level));
    if (archive_is_loading(archive))
        set_drag(&game->holes[0]);

    bool blames_a_thing =
        verdict == ERRAND_FORBIDDEN || verdict == ERRAND_TOO_EARLY || verdict == ERRAND_DARK;
    archive_require(archive, blames_a_thing == (market->culprit != NO_THING));
    archive_require(archive, game->is_over == (verdict != ERRAND_UNDER_WAY));
    archive_require(archive, game->clock <= market->errand.time_limit && game->open_zone == 0);
}

static void report(const HoleGame *game, Buffer *json)
{
    static const char *const verdicts[ERRAND_VERDICTS] = {
        [ERRAND_UNDER_WAY] = "under way", [ERRAND_DONE] = "done",         [ERRAND_FORBIDDEN] = "forbidden",
        [ERRAND_TOO_EARLY] = "too early", [ERRAND_TOO_MUCH] = "too much", [ERRAND_NO_CHANGE] = "no change",
        [ERRAND_DARK] = "dark",           [ERRAND_LATE] = "late",
    };
    Standing standing = {0};
    finish_standing(game, &standing);
    buffer_printf(json, ",\"stars\":%d,\"verdict\":\"%s\"", market_stars(standing),
                  verdicts[game->market->verdict]);
}

const ModeRules MARKET_RULES = {
    .start = start,
    .wall = wall,
    .before_step = before_step,
    .after_swallowing = judge_fallen_thing,
    .after_step = after_step,
    .finish_standing = finish_standing,
    .archive = archive,
    .report = report,
    .release = release,
};
