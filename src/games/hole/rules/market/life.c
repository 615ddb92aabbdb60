/* Animals and carts. Each is a body like any other: it is only pushed along while it has ground under it, so
 * over the hole it tips in. Speeds are metres a second, and lengths metres. */
#include "games/hole/rules/growth.h"
#include "games/hole/rules/market/market.h"

enum { SHORTEST_STROLL = 100, LONGEST_STROLL = 260 }; /* ticks, with the rest that follows it */
enum { CURIOUS_TICKS = 400, BORED_TICKS = 130 };

static const float STROLLING_PACE = 0.35f; /* of its speed */
static const float ARRIVED = 0.3f;         /* from the end of a stroll */
static const float HOMELESS_RANGE = 1.2f;  /* of one stroll */

/* From the hole's rim. An animal stays excited a little further out, or it would dither at the edge. */
static const float FRIGHT = 2, CURIOSITY = 5, LINGERING = 0.5f;
static const float STANDING_STILL = 0.1f; /* a follower comes from anywhere to a hole that is no faster */

static const float ELBOW_ROOM = 0.5f; /* that it keeps from things, and from the rim */
/* From the wall. The hole can rest there from a follower, and can get behind what it herds. */
static const float WALL_ROOM = 1.9f, FOLLOWERS_WALL_ROOM = 2.6f, HERDED_WALL_ROOM = 3.6f;

static const float MOST_CHANGE = 0.7f; /* of speed, in a tick: too weak to shove a jar about */
static const float TURNING = 9;        /* radians a second, for each radian that it is out */
static const float BRIDGING = 1.5f;    /* with a girth of this many of the hole's radii, it rides over */
static const float SEAT_PULL = 12;     /* for each metre that a load has slipped */
static const float TOSS_UP = 6, TOSS_OUT = 3.6f, TOSS_SPIN = 5;

static Vec3 over_ground(Vec3 way)
{
    return (Vec3){way.x, 0, way.z};
}

static Vec3 place_of(const HoleGame *game, int id)
{
    return over_ground(physics_body(game->town.world, id)->motion.position);
}

static Vec3 no_longer_than(Vec3 way, float limit)
{
    float length = length3(way);
    return length > limit ? scale3(way, limit / length) : way;
}

static bool is_down_hole(const BodyState *body)
{
    return body->hole >= 0 || body->status == BODY_SINKING || body->status == BODY_SWALLOWED;
}

/* ---- Where it wants to go ---- */

static Vec3 go_round(const ErrandItem *item, Vec3 place)
{
    Vec3 from_home = sub3(place, item->home);
    Vec3 outward = unit3(from_home);
    Vec3 onward = {outward.z, 0, -outward.x};
    return along3(scale3(onward, item->speed), over_ground(outward), item->range - length3(from_home));
}

static void choose_stroll(Market *market, ErrandItem *item, Vec3 place)
{
    Vec3 middle = item->home;
    float range = item->range;
    if (item->is_done) { /* it has been herded */
        middle = market->errand.pen;
        range = market->errand.pen_radius / 2;
    } else if (item->leader != NO_THING) {
        middle = (Vec3){0};
    } else if (range == 0) {
        middle = place;
        range = HOMELESS_RANGE;
    }
    Vec3 way = market_direction(rng_between(&market->rng, 0, 360));
    item->stroll = along3(middle, way, range * rng_between(&market->rng, 0.5f, 1));
    item->stroll_ticks = SHORTEST_STROLL + rng_below(&market->rng, LONGEST_STROLL - SHORTEST_STROLL);
}

static Vec3 stroll(HoleGame *game, ErrandItem *item, Vec3 place)
{
    if (item->stroll_ticks == 0)
        choose_stroll(game->market, item, place);
    item->stroll_ticks--;
    Vec3 way = sub3(item->stroll, place);
    /* A snapshot does not keep the place of what has been swallowed, so nothing may depend on it. */
    if (item->leader != NO_THING && !item->is_done
        && !is_down_hole(physics_body(game->town.world, item->leader)))
        way = add3(way, place_of(game, item->leader));
    if (length3(way) < ARRIVED)
        return (Vec3){0};
    return scale3(unit3(way), STROLLING_PACE * item->speed);
}

/* A follower loses interest now and then, each in its turn, or two of them could pin the hole to the wall. */
static bool heeds_hole(const HoleGame *game, int id)
{
    const ErrandItem *item = &game->market->items[id];
    if (item->habit == HABIT_FOLLOWS)
        return (market_ticks_played(game) + id * BORED_TICKS) % (CURIOUS_TICKS + BORED_TICKS) < CURIOUS_TICKS;
    return item->habit == HABIT_FLEES && !item->is_done;
}

static void notice_hole(HoleGame *game, int id, float from_rim, Events *events)
{
    ErrandItem *item = &game->market->items[id];
    float reach = item->habit == HABIT_FLEES ? FRIGHT : CURIOSITY;
    if (item->is_excited)
        reach += LINGERING;
    bool was_excited = item->is_excited;
    bool is_lured = item->habit == HABIT_FOLLOWS && length3(game->holes[0].velocity) <= STANDING_STILL;
    item->is_excited = heeds_hole(game, id) && (from_rim < reach || is_lured);
    if (item->is_excited && !was_excited)
        add_event(events, (Event){.kind = MARKET_STARTLED, .a = id});
    if (item->is_excited)
        item->stroll_ticks = 0;
}

/* The nearer it is to something, the more of its way toward that is turned aside, and the more it backs off.
 * `gap` is what is left of its elbow room, and `away` has a length of 1. */
static Vec3 sidestep(Vec3 velocity, Vec3 away, float gap, float speed)
{
    float closeness = clamp_float(1 - gap / ELBOW_ROOM, 0, 1);
    if (closeness == 0)
        return velocity;
    float closing = max_float(0, -dot3(velocity, away));
    Vec3 aside = {away.z, 0, -away.x};
    if (dot3(aside, velocity) < 0)
        aside = negate3(aside);
    velocity = along3(velocity, add3(away, aside), closing * min_float(1, 2 * closeness));
    return along3(velocity, away, closeness * closeness * speed);
}

static Vec3 keep_clear_of_things(const HoleGame *game, int id, Vec3 velocity)
{
    const ErrandItem *items = game->market->items;
    Vec3 place = place_of(game, id);
    float girth = game->town.things[id].kind->girth;
    for (int other = 0; other < game->town.count; other++) {
        if (other == id || (items[other].habit == HABIT_RIDES && items[other].leader == id))
            continue;
        if ((items[other].role == THING_SCENERY) != (items[id].role == THING_SCENERY))
            continue;
        const BodyState *body = physics_body(game->town.world, other);
        Vec3 away = sub3(place, over_ground(body->motion.position));
        float reach = girth + game->town.things[other].kind->girth;
        if (square3(away) < (reach + ELBOW_ROOM) * (reach + ELBOW_ROOM) && !is_down_hole(body))
            velocity = sidestep(velocity, over_ground(unit3(away)), length3(away) - reach, items[id].speed);
    }
    return velocity;
}

/* Clear of the wall; and out of the pen, unless it is driven in. */
static Vec3 keep_in_bounds(const Errand *errand, const ErrandItem *item, Vec3 place, Vec3 velocity)
{
    bool is_herded = errand->goal == GOAL_HERD && is_still_wanted(item);
    float furthest = errand->wall - WALL_ROOM;
    if (is_herded)
        furthest = errand->wall - HERDED_WALL_ROOM;
    else if (item->habit == HABIT_FOLLOWS)
        furthest = errand->wall - FOLLOWERS_WALL_ROOM;
    velocity = sidestep(velocity, over_ground(negate3(unit3(place))), furthest - length3(place), item->speed);
    if (!is_herded || item->is_excited)
        return velocity;
    Vec3 from_pen = sub3(place, errand->pen);
    return sidestep(velocity, unit3(from_pen), length3(from_pen) - errand->pen_radius, item->speed);
}

static Vec3 choose_velocity(HoleGame *game, int id, Events *events)
{
    ErrandItem *item = &game->market->items[id];
    Vec3 place = place_of(game, id);
    if (item->habit == HABIT_ROUNDS)
        return go_round(item, place);

    const Hole *hole = &game->holes[0];
    Vec3 from_hole = over_ground(unit3(sub3(place, hole->place)));
    float from_rim = length3(sub3(place, hole->place)) - hole_radius(hole);
    notice_hole(game, id, from_rim, events);
    Vec3 velocity;
    if (!item->is_excited)
        velocity = stroll(game, item, place);
    else if (item->habit == HABIT_FLEES)
        velocity = scale3(from_hole, item->speed);
    else
        velocity = scale3(from_hole, -item->speed);

    if (item->role != THING_SCENERY)
        velocity = keep_in_bounds(&game->market->errand, item, place, velocity);
    if (item->habit != HABIT_FOLLOWS || !item->is_excited)
        velocity = sidestep(velocity, from_hole, from_rim - game->town.things[id].kind->girth, item->speed);
    return no_longer_than(keep_clear_of_things(game, id, velocity), item->speed);
}

/* ---- Getting there ---- */

/* The spin that sets it upright, and turns its nose, which is its +z, along `way`. */
static Vec3 spin_to_face(const Motion3 *motion, Vec3 way)
{
    Mat3 turn = mat3_of(motion->rotation);
    Vec3 spin = cross3(turn.y, UPWARD);
    if (square3(way) > 0) {
        spin.y = cross3(turn.z, unit3(way)).y;
        if (dot3(turn.z, way) < 0)
            spin.y = spin.y < 0 ? -1 : 1;
    }
    return scale3(spin, TURNING);
}

static bool has_footing(const HoleGame *game, int id)
{
    const BodyState *body = physics_body(game->town.world, id);
    const Hole *hole = &game->holes[0];
    float radius = hole_radius(hole);
    bool is_over_hole = length3(sub3(place_of(game, id), hole->place)) < radius;
    return !is_down_hole(body) && (!is_over_hole || game->town.things[id].kind->girth > BRIDGING * radius);
}

static void walk(HoleGame *game, int id, Vec3 wanted)
{
    const float least_spin = 0.5f;
    const Motion3 *motion = &physics_body(game->town.world, id)->motion;
    Vec3 spin = spin_to_face(motion, wanted);
    if (square3(wanted) == 0 && length3(spin) < least_spin)
        return; /* so that it can sleep */
    Vec3 change = sub3(wanted, over_ground(motion->velocity));
    Vec3 velocity = add3(motion->velocity, no_longer_than(change, MOST_CHANGE));
    physics_push(game->town.world, id, velocity, spin);
}

/* It is held in its seat until its time comes, and is then thrown off on the side where it sits. */
static void ride(HoleGame *game, int id, Events *events)
{
    World *world = game->town.world;
    const ErrandItem *item = &game->market->items[id];
    const Motion3 *cart = &physics_body(world, item->leader)->motion;
    const Motion3 *own = &physics_body(world, id)->motion;
    int ticks_to_go = item->drop_tick - market_ticks_played(game);
    if ((item->drop_tick > 0 && ticks_to_go < 0) || !has_footing(game, item->leader))
        return;
    Mat3 turn = mat3_of(cart->rotation);
    if (item->drop_tick > 0 && ticks_to_go == 0) {
        Vec3 outward = item->home.x < 0 ? negate3(turn.x) : turn.x;
        physics_push(world, id, along3(scale3(UPWARD, TOSS_UP), outward, TOSS_OUT),
                     scale3(UPWARD, TOSS_SPIN));
        add_event(events, (Event){.kind = MARKET_DROPPED, .a = id});
        return;
    }
    Vec3 seat = add3(cart->position, mat3_apply(&turn, item->home));
    Vec3 spin = spin_to_face(own, (Vec3){0});
    spin.y = cart->spin.y;
    physics_push(world, id, along3(cart->velocity, sub3(seat, own->position), SEAT_PULL), spin);
}

void market_live(HoleGame *game, Events *events)
{
    for (int id = 0; id < game->town.count; id++) {
        Habit habit = game->market->items[id].habit;
        if (habit == HABIT_RIDES)
            ride(game, id, events);
        else if (habit != HABIT_NONE && has_footing(game, id))
            walk(game, id, choose_velocity(game, id, events));
    }
}
