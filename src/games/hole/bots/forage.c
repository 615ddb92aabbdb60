/* Looking for the most experience in the least time. */
#include "games/hole/bots/forage.h"

#include "games/hole/rules/survival.h"

enum {
    PATIENCE_TICKS = 90, /* with one thing, before it gives that up */
    MOST_CANDIDATES = 160,
    TRIFLES_PER_LEVEL = 100, /* it passes by a thing if a level would take more than this many */
};

static const float SEEN = 1.5f;    /* times the sight, which is only to the nearer edge of the screen */
static const float SNUG = 0.97f;   /* of its radius: the widest thing that it tries for */
static const float DWELL = 2;      /* a stop takes as long as going this many radii */
static const float LOYALTY = 1.3f; /* to the thing that it is after, so that it does not dither */

/* A thing that it might go for. */
typedef struct {
    int id;
    Vec3 way;
    float experience;
} Candidate;

static bool has_given_up(const Forager *forager, int id)
{
    for (int i = 0; i < MOST_GIVEN_UP; i++)
        if (forager->given_up[i] == id)
            return true;
    return false;
}

static bool is_in_bounds(const Forager *forager, Circle bounds, Vec3 place)
{
    return place.y <= forager->ceiling && distance_outside(bounds, place) <= 0
           && length2(place.x, place.z) >= forager->inner_limit;
}

static bool is_nearer_to_a_rival(const HoleGame *game, const Hole *hole, Vec3 place)
{
    for (int seat = 0; seat < game->seats; seat++) {
        const Hole *rival = &game->holes[seat];
        if (!hole_is_out(rival) && square3(way_to(rival, place)) < square3(way_to(hole, place)))
            return true;
    }
    return false;
}

/* The outermost things first, since those are worth most. Returns how many it found. */
static int find_candidates(const Forager *forager, const HoleGame *game, const Hole *hole, Circle bounds,
                           Candidate candidates[MOST_CANDIDATES])
{
    float radius = hole_radius(hole);
    float seen = SEEN * hole_sight(hole);
    int64_t trifle = hole_level_cost(game, hole->level) / TRIFLES_PER_LEVEL;
    int count = 0;
    int end = hole_has_gates(game) ? game->town.zone_ends[game->open_zone] : game->town.count;
    for (int id = end - 1; id >= 0 && count < MOST_CANDIDATES; id--) {
        const Kind *kind = game->town.things[id].kind;
        if (kind->girth > SNUG * radius || kind->experience < trifle)
            continue;
        const BodyState *body = physics_body(game->town.world, id);
        Vec3 way = way_to(hole, body->motion.position);
        if (square3(way) >= seen * seen || !is_in_bounds(forager, bounds, body->motion.position))
            continue;
        if (forager->gives_way && is_nearer_to_a_rival(game, hole, body->motion.position))
            continue;
        if (is_still_up(body) && !has_given_up(forager, id))
            candidates[count++] = (Candidate){.id = id, .way = way, .experience = (float)kind->experience};
    }
    return count;
}

/* What a stop at the end of `way` would bring: the nearer a thing is to there, the likelier it is to fall. */
static float experience_around(Vec3 way, float radius, const Candidate *candidates, int count)
{
    float total = 0;
    for (int i = 0; i < count; i++) {
        float chance = max_float(0, 1 - square3(sub3(way, candidates[i].way)) / (radius * radius));
        total += candidates[i].experience * chance;
    }
    return total;
}

/* The most experience for the least time, or NO_THING. */
static int choose_thing(const Forager *forager, const HoleGame *game, const Hole *hole, Circle bounds)
{
    Candidate candidates[MOST_CANDIDATES];
    int count = find_candidates(forager, game, hole, bounds, candidates);
    float radius = hole_radius(hole);
    int best = NO_THING;
    float best_worth = 0;
    for (int i = 0; i < count; i++) {
        Vec3 way = candidates[i].way;
        float worth = experience_around(way, radius, candidates, count) / (length3(way) + DWELL * radius);
        if (candidates[i].id == forager->target)
            worth *= LOYALTY;
        if (worth > best_worth) {
            best_worth = worth;
            best = candidates[i].id;
        }
    }
    return best;
}

Forager new_forager(void)
{
    Forager forager = {.target = NO_THING, .ceiling = INFINITY};
    for (int i = 0; i < MOST_GIVEN_UP; i++)
        forager.given_up[i] = NO_THING;
    return forager;
}

void forager_look_round(Forager *forager, const HoleGame *game, const Hole *hole, Circle bounds)
{
    if (forager->ticks_on_target > PATIENCE_TICKS + (int)hole->size) { /* large things fall more slowly */
        forager->given_up[forager->oldest_given_up] = forager->target;
        forager->oldest_given_up = (forager->oldest_given_up + 1) % MOST_GIVEN_UP;
    }
    int target = choose_thing(forager, game, hole, bounds);
    if (target != forager->target)
        forager->ticks_on_target = 0;
    forager->target = target;
}

Vec3 way_to_target(const Forager *forager, const HoleGame *game, const Hole *hole)
{
    const BodyState *target = physics_body(game->town.world, forager->target);
    if (!is_still_up(target))
        return (Vec3){0};
    return way_to(hole, target->motion.position);
}
