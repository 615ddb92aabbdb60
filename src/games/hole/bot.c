/* Hole's bot. It sees as far as a player does, makes up its mind a few times a second, and only steers. */
#include "games/hole/bot.h"

#include "games/hole/rules/rules.h"

enum {
    STEER_TICKS = 4,     /* between touches of the stick */
    THINK_TICKS = 16,    /* between looks round; a rival in a later seat takes longer */
    PATIENCE_TICKS = 90, /* with one thing, before it gives that up */
    SHUNNED = 8,         /* how many such things it remembers */
    MOST_MORSELS = 160,
};
enum {
    NOTE_TARGET /* 1 + a thing */,
    NOTE_SPENT,
    NOTE_NEXT_LOOK,
    NOTE_NEXT_SHUNNED,
    NOTE_RIVAL /* 1 + a seat */,
    NOTE_SHUNNED
};

static const float SEEN = 1.5f; /* times the sight, which is only to the nearer edge of the screen */
static const float RIVAL_EASE =
    0.05f;                         /* each later seat is this much slower, so that anyone can beat a few */
static const float SNUG = 0.97f;   /* of its radius: the widest thing that it tries for */
static const float DWELL = 2;      /* a stop takes as long as going this many radii */
static const float LOYALTY = 1.3f; /* to the thing that it is after, so that it does not dither */

static Vec3 way_to(const Hole *hole, Vec3 place)
{
    return (Vec3){place.x - hole->place.x, 0, place.z - hole->place.z};
}

static bool is_shunned(const Mind *mind, int id)
{
    for (int i = 0; i < SHUNNED; i++)
        if (mind->notes[NOTE_SHUNNED + i] == id + 1)
            return true;
    return false;
}

/* Once its centre is under the rim, it will go down by itself. */
static bool is_still_up(const BodyState *body)
{
    return body->status <= BODY_AWAKE && body->motion.position.y > 0;
}

typedef struct {
    int id;
    Vec3 way;
    float experience;
} Morsel;

static int find_morsels(const Mind *mind, const HoleGame *game, const Hole *hole,
                        Morsel morsels[MOST_MORSELS])
{
    float radius = hole_radius(hole), seen = SEEN * hole_sight(hole);
    int64_t trifle = (game->thresholds[hole->level + 1] - game->thresholds[hole->level]) / 100;
    int count = 0;
    for (int id = game->town.zone_ends[game->open_zone] - 1; id >= 0 && count < MOST_MORSELS; id--) {
        const Kind *kind = game->town.things[id].kind;
        if (kind->girth > SNUG * radius || kind->experience < trifle)
            continue;
        const BodyState *body = physics_body(game->town.world, id);
        Vec3 way = way_to(hole, body->motion.position);
        if (square3(way) < seen * seen && is_still_up(body) && !is_shunned(mind, id))
            morsels[count++] = (Morsel){id, way, (float)kind->experience};
    }
    return count;
}

/* The most experience for the least time, or -1. What stands on a thing or close by it comes with it. */
static int choose_thing(const Mind *mind, const HoleGame *game, const Hole *hole)
{
    Morsel morsels[MOST_MORSELS];
    float radius = hole_radius(hole), most = 0;
    int count = find_morsels(mind, game, hole, morsels), best = -1;
    for (int i = 0; i < count; i++) {
        float heap = 0;
        for (int j = 0; j < count; j++)
            heap += morsels[j].experience
                    * max_float(0, 1 - square3(sub3(morsels[i].way, morsels[j].way)) / (radius * radius));
        float worth = heap / (length3(morsels[i].way) + DWELL * radius);
        worth *= morsels[i].id + 1 == mind->notes[NOTE_TARGET] ? LOYALTY : 1;
        best = worth > most ? morsels[i].id : best;
        most = max_float(worth, most);
    }
    return best;
}

/* The nearest that is close, and that it can swallow or be swallowed by; or -1. */
static int choose_rival(const HoleGame *game, const Hole *hole)
{
    int nearest = -1;
    float least = 0.7f * hole_sight(hole);
    for (int seat = 0; seat < game->seats; seat++) {
        const Hole *other = &game->holes[seat];
        float gap = length3(way_to(hole, other->place)) - hole_radius(other);
        if (gap < least && (hole_can_swallow(hole, other) || hole_can_swallow(other, hole))) {
            least = gap;
            nearest = seat;
        }
    }
    return nearest;
}

static void look_round(Mind *mind, const HoleGame *game, const Hole *hole)
{
    int *notes = mind->notes;
    if (notes[NOTE_SPENT] > PATIENCE_TICKS + (int)hole->size) { /* large things fall more slowly */
        notes[NOTE_SHUNNED + notes[NOTE_NEXT_SHUNNED]] = notes[NOTE_TARGET];
        notes[NOTE_NEXT_SHUNNED] = (notes[NOTE_NEXT_SHUNNED] + 1) % SHUNNED;
    }
    int target = choose_thing(mind, game, hole) + 1;
    notes[NOTE_SPENT] = target == notes[NOTE_TARGET] ? notes[NOTE_SPENT] : 0;
    notes[NOTE_TARGET] = target;
    notes[NOTE_RIVAL] = choose_rival(game, hole) + 1;
    notes[NOTE_NEXT_LOOK] = THINK_TICKS + 8 * mind->seat;
}

/* With nothing in sight it follows the street of the zone that suits its size. */
static Vec3 way_along_street(const Mind *mind, const Zone *zone, const Hole *hole)
{
    Vec3 outward = square3(hole->place) > 0 ? unit3(hole->place) : (Vec3){0, 0, 1};
    float off = (zone->inner + zone->outer) / 2 - length3(hole->place);
    return along3(scale3(outward, off), cross3(outward, UPWARD),
                  (mind->seat % 2 ? 3.0f : -3.0f) * zone->unit);
}

static Vec3 choose_way(Mind *mind, const HoleGame *game, const Hole *hole)
{
    const int *notes = mind->notes;
    if (notes[NOTE_RIVAL]) {
        const Hole *rival = &game->holes[notes[NOTE_RIVAL] - 1];
        return scale3(way_to(hole, rival->place), hole_can_swallow(rival, hole) ? -100 : 1);
    }
    const Zone *zone = zone_at(min_int(zone_of_level(hole->level), game->open_zone));
    const BodyState *target =
        notes[NOTE_TARGET] ? physics_body(game->town.world, notes[NOTE_TARGET] - 1) : NULL;
    bool is_far_behind = length3(hole->place) < zone->inner - 5 * zone->unit;
    if (!target || is_far_behind)
        return way_along_street(mind, zone, hole);
    return is_still_up(target) ? way_to(hole, target->motion.position) : (Vec3){0};
}

static void steer(const Mind *mind, const HoleGame *game, int x, int z, Actions *actions)
{
    const Hole *hole = &game->holes[mind->seat];
    if (x != hole->steer_x || z != hole->steer_z || !game->has_begun)
        add_action(actions, (Action){mind->seat, HOLE_STEER, x, z});
}

void hole_bot(Mind *mind, const void *state, Actions *actions)
{
    const HoleGame *game = state;
    const Hole *hole = &game->holes[mind->seat];
    if ((mind->seat > 0 && !game->has_begun) || game->is_over || --mind->wait_ticks > 0)
        return;
    mind->wait_ticks = STEER_TICKS;
    mind->notes[NOTE_SPENT] += STEER_TICKS;
    mind->notes[NOTE_NEXT_LOOK] -= STEER_TICKS;
    if (mind->notes[NOTE_NEXT_LOOK] <= 0)
        look_round(mind, game, hole);
    Vec3 way = choose_way(mind, game, hole);
    way = scale3(way,
                 FULL_STEER / max_float(length3(way), 0.2f * hole_top_speed(hole))); /* it slows to arrive */
    way = scale3(way, 1 - RIVAL_EASE * (float)mind->seat);
    steer(mind, game, (int)way.x, (int)way.z, actions);
}

void hole_random_player(Mind *mind, const void *state, Actions *actions)
{
    if (--mind->wait_ticks > 0)
        return;
    mind->wait_ticks = 5 + rng_below(&mind->rng, 60);
    int x = rng_below(&mind->rng, 2 * FULL_STEER + 1) - FULL_STEER;
    int z = rng_below(&mind->rng, 2 * FULL_STEER + 1) - FULL_STEER;
    steer(mind, state, x, z, actions);
}

void hole_idle_player(Mind *mind, const void *state, Actions *actions)
{
    steer(mind, state, 0, 0, actions);
}
