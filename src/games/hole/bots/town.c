/* The bot for the town. It sees as far as a player does, makes up its mind a few times a second, and only
 * steers. */
#include "games/hole/bots/bots.h"

enum {
    STEER_TICKS = 4,          /* between touches of the stick */
    THINK_TICKS = 16,         /* between looks round */
    THINK_TICKS_PER_SEAT = 8, /* more for each later seat, so that anyone can beat a few */
    PATIENCE_TICKS = 90,      /* with one thing, before it gives that up */
    MOST_GIVEN_UP = 8,        /* how many such things it remembers */
    MOST_CANDIDATES = 160,
    TRIFLES_PER_LEVEL = 100, /* it passes by a thing if a level would take more than this many */
    NO_SEAT = -1,
};

static const float SEEN = 1.5f;          /* times the sight, which is only to the nearer edge of the screen */
static const float RIVAL_NOTICED = 0.7f; /* of the sight */
static const float SLOWER_PER_SEAT = 0.05f; /* of top speed */
static const float SNUG = 0.97f;            /* of its radius: the widest thing that it tries for */
static const float DWELL = 2;               /* a stop takes as long as going this many radii */
static const float LOYALTY = 1.3f;          /* to the thing that it is after, so that it does not dither */
static const float FLEEING = -100;          /* times the way to a hunter: so far that it never slows down */
static const float STREET_LOOKAHEAD = 3;    /* in a zone's units */
static const float FAR_BEHIND = 5; /* in a zone's units, short of it: time to leave the small things */

typedef struct {
    bool is_set_up; /* see memory_of */
    int ticks_to_next_look;
    int target; /* a thing, or NO_THING */
    int ticks_on_target;
    int rival;                   /* the seat that it hunts or flees, or NO_SEAT */
    int given_up[MOST_GIVEN_UP]; /* things; the newest takes the place of the oldest */
    int oldest_given_up;
} Memory;

/* A thing that it might go for. */
typedef struct {
    int id;
    Vec3 way;
    float experience;
} Candidate;

static bool has_given_up(const Memory *memory, int id)
{
    for (int i = 0; i < MOST_GIVEN_UP; i++)
        if (memory->given_up[i] == id)
            return true;
    return false;
}

/* The outermost things first, since those are worth most. Returns how many it found. */
static int find_candidates(const Memory *memory, const HoleGame *game, const Hole *hole,
                           Candidate candidates[MOST_CANDIDATES])
{
    float radius = hole_radius(hole);
    float seen = SEEN * hole_sight(hole);
    int64_t trifle = hole_level_cost(game, hole->level) / TRIFLES_PER_LEVEL;
    int count = 0;
    for (int id = game->town.zone_ends[game->open_zone] - 1; id >= 0 && count < MOST_CANDIDATES; id--) {
        const Kind *kind = game->town.things[id].kind;
        if (kind->girth > SNUG * radius || kind->experience < trifle)
            continue;
        const BodyState *body = physics_body(game->town.world, id);
        Vec3 way = way_to(hole, body->motion.position);
        if (square3(way) < seen * seen && is_still_up(body) && !has_given_up(memory, id))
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
static int choose_thing(const Memory *memory, const HoleGame *game, const Hole *hole)
{
    Candidate candidates[MOST_CANDIDATES];
    int count = find_candidates(memory, game, hole, candidates);
    float radius = hole_radius(hole);
    int best = NO_THING;
    float best_worth = 0;
    for (int i = 0; i < count; i++) {
        Vec3 way = candidates[i].way;
        float worth = experience_around(way, radius, candidates, count) / (length3(way) + DWELL * radius);
        if (candidates[i].id == memory->target)
            worth *= LOYALTY;
        if (worth > best_worth) {
            best_worth = worth;
            best = candidates[i].id;
        }
    }
    return best;
}

/* The nearest that is close, and that it can swallow or be swallowed by; or NO_SEAT. */
static int choose_rival(const HoleGame *game, const Hole *hole)
{
    int nearest = NO_SEAT;
    float least_gap = RIVAL_NOTICED * hole_sight(hole);
    for (int seat = 0; seat < game->seats; seat++) {
        const Hole *other = &game->holes[seat];
        float gap = length3(way_to(hole, other->place)) - hole_radius(other);
        if (gap < least_gap && (hole_can_swallow(hole, other) || hole_can_swallow(other, hole))) {
            least_gap = gap;
            nearest = seat;
        }
    }
    return nearest;
}

static void look_round(Memory *memory, const HoleGame *game, int seat)
{
    const Hole *hole = &game->holes[seat];
    if (memory->ticks_on_target > PATIENCE_TICKS + (int)hole->size) { /* large things fall more slowly */
        memory->given_up[memory->oldest_given_up] = memory->target;
        memory->oldest_given_up = (memory->oldest_given_up + 1) % MOST_GIVEN_UP;
    }
    int target = choose_thing(memory, game, hole);
    if (target != memory->target)
        memory->ticks_on_target = 0;
    memory->target = target;
    memory->rival = choose_rival(game, hole);
    memory->ticks_to_next_look = THINK_TICKS + THINK_TICKS_PER_SEAT * seat;
}

/* Out or in to the zone's street, and along it. Odd seats go round one way and even seats the other. */
static Vec3 way_along_street(const Zone *zone, const Hole *hole, int seat)
{
    Vec3 outward = {0, 0, 1};
    if (square3(hole->place) > 0)
        outward = unit3(hole->place);
    float to_street = (zone->inner + zone->outer) / 2 - length3(hole->place);
    float ahead = seat % 2 == 1 ? STREET_LOOKAHEAD : -STREET_LOOKAHEAD;
    return along3(scale3(outward, to_street), cross3(outward, UPWARD), ahead * zone->unit);
}

/* A rival comes first, then a thing; with neither it follows the street of the zone that suits its size. */
static Vec3 choose_way(const Memory *memory, const HoleGame *game, int seat)
{
    const Hole *hole = &game->holes[seat];
    if (memory->rival != NO_SEAT) {
        const Hole *rival = &game->holes[memory->rival];
        Vec3 way = way_to(hole, rival->place);
        if (hole_can_swallow(rival, hole))
            return scale3(way, FLEEING);
        return way;
    }
    const Zone *zone = hole_zone(game, min_int(zone_of_level(hole->level), game->open_zone));
    bool is_far_behind = length3(hole->place) < zone->inner - FAR_BEHIND * zone->unit;
    if (memory->target == NO_THING || is_far_behind)
        return way_along_street(zone, hole, seat);
    const BodyState *target = physics_body(game->town.world, memory->target);
    if (!is_still_up(target))
        return (Vec3){0};
    return way_to(hole, target->motion.position);
}

/* A mind's memory starts as zeros, but 0 is a thing and a seat. */
static Memory *memory_of(Mind *mind)
{
    Memory *memory = mind_memory(mind, sizeof(Memory));
    if (!memory->is_set_up) {
        *memory = (Memory){.is_set_up = true, .target = NO_THING, .rival = NO_SEAT};
        for (int i = 0; i < MOST_GIVEN_UP; i++)
            memory->given_up[i] = NO_THING;
    }
    return memory;
}

void hole_town_bot(Mind *mind, const void *state, Actions *actions)
{
    const HoleGame *game = state;
    bool waits_for_first_seat = mind->seat > 0 && !game->has_begun;
    if (waits_for_first_seat || game->is_over)
        return;
    mind->wait_ticks--;
    if (mind->wait_ticks > 0)
        return;
    mind->wait_ticks = STEER_TICKS;

    Memory *memory = memory_of(mind);
    memory->ticks_on_target += STEER_TICKS;
    memory->ticks_to_next_look -= STEER_TICKS;
    if (memory->ticks_to_next_look <= 0)
        look_round(memory, game, mind->seat);

    Vec3 way = choose_way(memory, game, mind->seat);
    steer_along(mind, game, way, 1 - SLOWER_PER_SEAT * (float)mind->seat, actions);
}
