/* The bot for market. Ten times a second it marks on a chart what it wants and what it must avoid, and heads
 * for the nearest goal by a safe way. Like a player, it knows of a danger only once that has been on the
 * screen, and is led to what is wanted further off by the pointers. Lengths are metres. */
#include "games/hole/rules/market/market.h"
#include "base/memory.h"
#include "games/hole/bots/bots.h"
#include "games/hole/bots/chart.h"

#include <float.h>
#include <stdlib.h>

enum {
    THINKING_TICKS = 6,
    DASH_TICKS = 102,
    NO_TIME_FOR_POUCH = 15 * TICKS_PER_SECOND, /* left on the clock */
};
static const float SIGHTS_SEEN = 1.4f;
static const float CLEARANCE = 0.15f; /* between the rim and a danger */
static const float BOLD_REACH = 0.7f; /* of its radius: it takes a thing with its edge */
static const float FORESIGHT = 0.45f; /* seconds for which it expects a thing to keep its way */
static const float HERDING_GAP = 1.1f, CIRCLING_GAP = 2.3f; /* from the rim to a duck */
static const float WALKING_DEGREES = 0.4f;                  /* round the wall, in a tick */
static const float PEN_GAP = 0.5f;
static const float OUTERMOST_BAND = 1; /* as the dark closes in, it takes only what is this far out */

/* It tries each in turn, until it finds a goal that it can reach. */
typedef enum {
    CAREFUL,
    BOLD,     /* it makes do with narrower margins */
    RESTLESS, /* it goes for a walk, which scares off or leads away what is in its way */
    MOODS
} Mood;

typedef struct {
    Vec3 dash; /* the way that it goes, whatever happens, until its ticks are up */
    int dash_ticks;
    uint8_t seen[MOST_MARKET_THINGS / 8]; /* a bit for each danger that has been on the screen */
} Memory;

/* What it makes of the errand as a whole, before it looks at each thing. */
typedef struct {
    const HoleGame *game;
    const Hole *hole;
    Chart *chart;
    Memory *memory;
    Mood mood;
    float radius;
    int owed;
    bool must_grow;       /* nothing that is wanted fits yet, or the pouch does not */
    bool waits_for_pouch; /* since the last wanted thing would end the errand */
    float outermost;      /* of what is wanted */
    int nearest;          /* likewise */
} Survey;

static const BodyState *body_of(const Survey *survey, int id)
{
    return physics_body(survey->game->town.world, id);
}

static Vec3 place_of(const Survey *survey, int id)
{
    Vec3 place = body_of(survey, id)->motion.position;
    place.y = 0;
    return place;
}

static float distance_to(const Survey *survey, int id)
{
    return length3(way_to(survey->hole, place_of(survey, id)));
}

static bool is_on_ground(const Survey *survey, int id)
{
    const Kind *kind = survey->game->town.things[id].kind;
    return body_of(survey, id)->motion.position.y < max_float(kind->size.y, kind->girth);
}

static bool fits(const Survey *survey, int id)
{
    return market_fits(survey->game, id);
}

static Survey survey_errand(const HoleGame *game, Chart *chart)
{
    Headway headway = market_headway(game, EVERY_STEP);
    Survey survey = {.game = game,
                     .hole = &game->holes[0],
                     .chart = chart,
                     .radius = hole_radius(&game->holes[0]),
                     .owed = headway.needed - headway.done,
                     .must_grow = true,
                     .nearest = NO_THING};
    bool is_pouch_too_large = false;
    for (int id = 0; id < game->town.count; id++) {
        ErrandRole role = market_role(game, id);
        if (role == THING_POUCH && game->clock > NO_TIME_FOR_POUCH
            && length3(place_of(&survey, id)) < hole_wall(game)) {
            survey.waits_for_pouch = true;
            is_pouch_too_large = !fits(&survey, id);
        }
        if (role != THING_WANTED || !is_still_up(body_of(&survey, id)))
            continue;
        if (fits(&survey, id))
            survey.must_grow = false;
        survey.outermost = max_float(survey.outermost, length3(place_of(&survey, id)));
        if (survey.nearest == NO_THING || distance_to(&survey, id) < distance_to(&survey, survey.nearest))
            survey.nearest = id;
    }
    survey.must_grow = survey.must_grow || is_pouch_too_large;
    return survey;
}

static Vec3 place_ahead(const Survey *survey, int id)
{
    return along3(place_of(survey, id), body_of(survey, id)->motion.velocity, FORESIGHT);
}

static void avoid(const Survey *survey, int id)
{
    float girth = survey->game->town.things[id].kind->girth;
    bool is_alive = survey->game->market->items[id].habit != HABIT_NONE;
    bool is_seen = distance_to(survey, id) < SIGHTS_SEEN * hole_sight(survey->hole) + girth;
    uint8_t *seen = &survey->memory->seen[id / 8], bit = (uint8_t)(1 << id % 8);
    if (is_seen)
        *seen |= bit;
    bool is_known = is_seen || (!is_alive && (*seen & bit) != 0); /* the living do not stay where they were */
    if (!is_known || (market_is_out_of_danger(survey->game, id) && !is_alive))
        return;
    float reach = survey->radius + CLEARANCE + (is_alive ? girth : girth / 2);
    if (survey->mood != CAREFUL && !is_alive)
        reach = survey->radius + CLEARANCE;
    chart_add_danger(survey->chart, place_of(survey, id), reach);
    if (is_alive)
        chart_add_danger(survey->chart, place_ahead(survey, id), reach);
}

/* It goes round a duck, wide enough not to scare it, and then drives it from behind. */
static void herd(const Survey *survey, int id)
{
    const float goal_radius = 0.4f, well_behind = 0.6f;
    Vec3 place = place_of(survey, id);
    Vec3 to_pen = unit3(sub3(survey->game->market->errand.pen, place));
    bool is_behind = dot3(unit3(way_to(survey->hole, place)), to_pen) > well_behind;
    float reach = survey->radius + (is_behind || survey->mood != CAREFUL ? HERDING_GAP : CIRCLING_GAP);
    Vec3 behind = along3(place, to_pen, -reach);
    behind = scale3(behind, min_float(1, survey->chart->radius / length3(behind)));
    chart_add_danger(survey->chart, place, length3(sub3(behind, place)) - goal_radius);
    chart_add_goal(survey->chart, behind, goal_radius);
}

static bool is_on_cart(const Survey *survey, int id)
{
    const ErrandItem *item = &survey->game->market->items[id];
    return item->habit == HABIT_RIDES && !is_on_ground(survey, id)
           && market_role(survey->game, item->leader) == THING_FORBIDDEN;
}

static void fetch(const Survey *survey, int id)
{
    const float least_radius = 0.3f, escort_radius = 4;
    const HoleGame *game = survey->game;
    float spare_room = survey->radius - game->town.things[id].kind->girth;
    if (survey->mood != CAREFUL)
        spare_room = max_float(spare_room, BOLD_REACH * survey->radius);
    Vec3 place = place_ahead(survey, id);
    float out_of_reach = length3(place) - survey->chart->radius;
    if (out_of_reach > 0) { /* it lies by the wall */
        place = along3(place, unit3(place), -out_of_reach);
        spare_room -= out_of_reach;
    }
    if (is_on_cart(survey, id)) { /* it keeps near, for when something drops */
        if (id == survey->nearest && distance_to(survey, id) > escort_radius)
            chart_add_goal(survey->chart, place, escort_radius);
    } else if (game->market->items[id].habit != HABIT_NONE) {
        chart_add_goal(survey->chart, place, least_radius);
    } else {
        chart_add_goal(survey->chart, place, max_float(least_radius, spare_room));
    }
}

/* A tower with a danger on top is run through: to stop under it would be to swallow it all. */
static void meet_forbidden(const Survey *survey, int id)
{
    const float least_height = 1.5f, running_start = 1.6f;
    const BodyState *body = body_of(survey, id);
    bool is_on_tower = body->motion.position.y > least_height && !is_on_ground(survey, id)
                       && square3(body->motion.velocity) < 1;
    Vec3 way = way_to(survey->hole, place_of(survey, id));
    if (!is_on_tower)
        avoid(survey, id);
    if (is_on_tower && length3(way) < running_start) {
        survey->memory->dash = unit3(way);
        survey->memory->dash_ticks = DASH_TICKS;
    }
}

static void consider_wanted(const Survey *survey, int id)
{
    const HoleGame *game = survey->game;
    Goal goal = game->market->errand.goal;
    int left = survey->owed - game->market->items[id].worth;
    bool can_wait =
        market_dusk(game) > 0 && length3(place_of(survey, id)) < survey->outermost - OUTERMOST_BAND;
    bool spoils_sum = goal == GOAL_SUM && !market_can_pay(game, left, id);
    bool ends_too_soon = left == 0 && survey->waits_for_pouch;
    if (goal == GOAL_HERD || spoils_sum || ends_too_soon)
        avoid(survey, id);
    else if (fits(survey, id) && !can_wait)
        fetch(survey, id);
    if (goal == GOAL_HERD && !survey->waits_for_pouch && (survey->mood == CAREFUL || id == survey->nearest))
        herd(survey, id);
}

static void consider(const Survey *survey, int id)
{
    const Market *market = survey->game->market;
    const ErrandItem *item = &market->items[id];
    bool can_grow = market->errand.top_level > 0;
    switch (market_role(survey->game, id)) {
    case THING_WANTED: consider_wanted(survey, id); break;
    case THING_FORBIDDEN: meet_forbidden(survey, id); break;
    case THING_POUCH:
        if (survey->waits_for_pouch && fits(survey, id))
            fetch(survey, id);
        break;
    case THING_SPARE:
        if (can_grow && survey->must_grow && fits(survey, id))
            fetch(survey, id);
        else if (can_grow && !survey->must_grow && survey->mood == CAREFUL)
            avoid(survey, id);
        break;
    case THING_SCENERY:
        if (item->role == THING_WANTED
            && market->errand.goal == GOAL_HERD) /* in the pen, it can still fall */
            avoid(survey, id);
        break;
    }
}

static Leg plan_leg(const HoleGame *game, Memory *memory, Mood mood)
{
    const Hole *hole = &game->holes[0];
    Chart *chart = allocate(1, sizeof *chart);
    chart->radius = hole_wall(game) - hole_radius(hole);
    Survey survey = survey_errand(game, chart);
    survey.memory = memory;
    survey.mood = mood;
    for (int id = 0; id < game->town.count; id++)
        if (is_still_up(body_of(&survey, id)))
            consider(&survey, id);
    const Errand *errand = &game->market->errand;
    if (errand->goal == GOAL_HERD && !survey.waits_for_pouch)
        chart_add_danger(chart, errand->pen, errand->pen_radius + PEN_GAP);
    if (mood == RESTLESS && survey.nearest != NO_THING && !is_on_cart(&survey, survey.nearest)) {
        Vec3 way = market_direction(WALKING_DEGREES * (float)market_ticks_played(game));
        chart_add_goal(chart, scale3(way, chart->radius), survey.radius);
    }
    Leg leg = chart_first_leg(chart, hole->place);
    free(chart);
    return leg;
}

/* How near anything that runs after the hole would get to its rim, if it went along `way` for a moment. */
static float narrowest_escape(const HoleGame *game, Vec3 way)
{
    enum { LOOKS = 6 };
    const float seconds_apart = 0.13f;
    const Hole *hole = &game->holes[0];
    float radius = hole_radius(hole), furthest = hole_wall(game) - radius, gap = furthest;
    for (int id = 0; id < game->town.count; id++) {
        if (game->market->items[id].habit != HABIT_FOLLOWS)
            continue;
        const Motion3 *motion = &physics_body(game->town.world, id)->motion;
        Vec3 own = hole->place, other = {motion->position.x, 0, motion->position.z};
        for (int look = 0; look < LOOKS; look++) {
            own = along3(own, way, seconds_apart * (1 - hole->drag) * hole_top_speed(hole));
            own = scale3(own, furthest / max_float(furthest, length3(own)));
            other = along3(other, unit3(sub3(own, other)), seconds_apart * length3(motion->velocity));
            gap = min_float(gap, length3(sub3(own, other)) - radius);
        }
    }
    return gap;
}

/* The chart takes things to keep their way, but a follower turns. So it swerves, as little as will do. */
static Vec3 dodge(const HoleGame *game, Vec3 way)
{
    enum { WAYS = 24 };
    const float safe_gap = 0.3f, worth_of_gap = 20;
    if (narrowest_escape(game, unit3(way)) >= safe_gap)
        return way;
    Vec3 best = way;
    float best_merit = -FLT_MAX;
    for (int i = 0; i < WAYS; i++) {
        Vec3 other = market_direction(360 * (float)i / WAYS);
        float merit =
            worth_of_gap * min_float(safe_gap, narrowest_escape(game, other)) + dot3(other, unit3(way));
        if (merit > best_merit) {
            best = other;
            best_merit = merit;
        }
    }
    return best;
}

void hole_market_bot(Mind *mind, const void *state, Actions *actions)
{
    const HoleGame *game = state;
    const Hole *hole = &game->holes[0];
    if (game->is_over || market_ticks_played(game) % THINKING_TICKS != 0)
        return;
    Memory *memory = mind_memory(mind, sizeof(Memory));
    if (memory->dash_ticks > 0) {
        memory->dash_ticks -= THINKING_TICKS;
        steer_along(mind, game, memory->dash, 1, actions);
        return;
    }

    Leg leg = {0};
    for (Mood mood = CAREFUL; mood < MOODS && !leg.leads_to_goal; mood++)
        leg = plan_leg(game, memory, mood);
    Vec3 way = way_to(hole, leg.end);
    if (!leg.is_last) /* it need not slow down for a corner */
        way = scale3(unit3(way), max_float(length3(way), hole_radius(hole)));
    steer_along(mind, game, dodge(game, way), 1, actions);
}
