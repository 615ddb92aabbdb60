/* Starting a game, and a tick of it: the holes move, the physics steps, and what fell in is counted. */
#include "games/hole/rules/rules.h"

#include "games/hole/rules/bricks/bricks.h"
#include "games/hole/rules/journey.h"
#include "games/hole/rules/market/market.h"
#include "games/hole/rules/survival.h"

static const ModeRules *const MODE_RULES[HOLE_MODES] = {
    [HOLE_CLASSIC] = &JOURNEY_RULES, [HOLE_ZEN] = &JOURNEY_RULES,   [HOLE_BATTLE] = &BATTLE_RULES,
    [HOLE_BRICKS] = &BRICKS_RULES,   [HOLE_MARKET] = &MARKET_RULES, [HOLE_SURVIVAL] = &SURVIVAL_RULES,
};

static const float GRIP = 0.25f;        /* the share of a change of speed that is made in a tick */
static const float GROWTH_RATE = 0.1f;  /* likewise for size */
static const float NEAR_ENOUGH = 0.01f; /* of top speed, or of a level: the rest is then made at once */
static const float BUMP_SPEED = 0.4f;   /* of top speed: meeting the wall any slower makes no noise */

void hole_start(HoleGame *game, const Setup *setup, const Plan *plan)
{
    game->rules_version = setup->rules_version;
    game->mode = (HoleMode)setup->mode;
    game->rules = MODE_RULES[game->mode];
    game->rules->start(game, setup, plan);
    hole_keep_start(game);
}

void hole_release(void *state)
{
    HoleGame *game = state;
    town_free(&game->town);
    if (game->rules && game->rules->release)
        game->rules->release(game);
}

static void act(HoleGame *game, Action action, Events *events)
{
    if (action.kind == HOLE_PLAY_ON)
        game->plays_on = true;
    if (action.kind != HOLE_STEER || action.seat < 0 || action.seat >= game->seats)
        return;
    game->holes[action.seat].steer_x = clamp_int(action.a, -FULL_STEER, FULL_STEER);
    game->holes[action.seat].steer_z = clamp_int(action.b, -FULL_STEER, FULL_STEER);
    if (action.seat == 0 && !game->has_begun) {
        game->has_begun = true;
        add_event(events, (Event){.kind = HOLE_BEGAN});
    }
}

static Vec3 wanted_velocity(const Hole *hole)
{
    if (hole->away_ticks > 0)
        return (Vec3){0};
    Vec3 steer = {(float)hole->steer_x, 0, (float)hole->steer_z};
    return scale3(steer, (1 - hole->drag) * hole_top_speed(hole) / max_float(FULL_STEER, length3(steer)));
}

/* This and `grow_toward_level` both end exactly, or a resting hole would keep what stands on its rim awake
 * for ever. */
static void accelerate(Hole *hole)
{
    Vec3 change = sub3(wanted_velocity(hole), hole->velocity);
    bool is_nearly_there = length3(change) < NEAR_ENOUGH * hole_top_speed(hole);
    hole->velocity = along3(hole->velocity, change, is_nearly_there ? 1 : GRIP);
}

static void grow_toward_level(Hole *hole)
{
    float growth = (float)hole->level - hole->size;
    if (growth < NEAR_ENOUGH)
        hole->size = (float)hole->level;
    else
        hole->size += GROWTH_RATE * growth;
}

/* It loses only its outward speed, and so slides along the wall. */
static void keep_inside_wall(HoleGame *game, int seat, Events *events)
{
    Hole *hole = &game->holes[seat];
    float distance = length3(hole->place);
    float limit = hole_wall(game) - hole_radius(hole);
    if (distance <= limit)
        return;
    Vec3 outward = scale3(hole->place, 1 / distance);
    float outward_speed = max_float(0, dot3(hole->velocity, outward));
    hole->place = scale3(outward, limit);
    hole->velocity = along3(hole->velocity, outward, -outward_speed);
    if (outward_speed > BUMP_SPEED * hole_top_speed(hole))
        add_event(events, (Event){.seat = seat, .kind = HOLE_HIT_WALL});
}

void hole_move_holes(void *state, const Actions *actions, Events *events)
{
    HoleGame *game = state;
    if (game->is_over)
        return;
    for (int i = 0; i < actions->count; i++)
        act(game, actions->list[i], events);
    if (!game->has_begun)
        return;
    for (int seat = 0; seat < game->seats; seat++) {
        Hole *hole = &game->holes[seat];
        accelerate(hole);
        grow_toward_level(hole);
        hole->place = along3(hole->place, hole->velocity, PHYSICS_STEP);
        keep_inside_wall(game, seat, events);
    }
}

static void step_physics(HoleGame *game)
{
    World *world = game->town.world;
    Opening openings[BATTLE_SEATS];
    for (int seat = 0; seat < game->seats; seat++) {
        const Hole *hole = &game->holes[seat];
        openings[seat] = (Opening){.x = hole->place.x, .z = hole->place.z};
        if (hole->away_ticks == 0) /* one that is away stays shut */
            openings[seat].radius = hole_radius(hole);
    }
    physics_set_holes(world, openings, game->seats);
    physics_step(world);
}

static void collect_swallowed_things(HoleGame *game, Events *events)
{
    const BodyList *swallowed = physics_swallowed(game->town.world);
    const Thing *things = game->town.things;
    for (size_t i = 0; i < swallowed->count; i++) {
        int id = swallowed->ids[i];
        int64_t experience = things[id].kind->experience;
        /* The remainder matters only for a damaged save, which may name a hole that no one has. */
        int seat = physics_body(game->town.world, id)->hole % game->seats;
        Hole *hole = &game->holes[seat];
        hole->swallowed++;
        if (hole->best_thing == NO_THING || experience > things[hole->best_thing].kind->experience)
            hole->best_thing = id;
        add_event(events, (Event){.seat = seat, .kind = HOLE_SWALLOWED, .a = id});
        game->rules->after_swallowing(game, seat, id, events);
    }
}

void hole_tick(void *state, const Actions *actions, Events *events)
{
    HoleGame *game = state;
    hole_move_holes(game, actions, events);
    if (!game->has_begun || game->is_over)
        return;
    game->rules->before_step(game, events);
    step_physics(game);
    collect_swallowed_things(game, events);
    game->is_over = game->rules->after_step(game, events) || survival_is_called_off(game, actions);
    if (game->is_over)
        add_event(events, (Event){.kind = HOLE_ENDED});
}

Standing hole_standing(const void *state)
{
    const HoleGame *game = state;
    Standing standing = {
        .over = game->is_over,
        .waiting = !game->has_begun,
        .score = game->holes[0].experience / EXPERIENCE_PARTS,
        .level = game->holes[0].level,
        .clock = game->clock,
    };
    game->rules->finish_standing(game, &standing);
    return standing;
}
