/* The one state machine that runs every foe's table, and what happens when a foe and the hero meet. */
#include "games/dash/rules/rules.h"

#include "base/exact.h"
#include "base/numbers.h"
#include "games/dash/rules/ice.h"

#include <stdlib.h>

enum {
    FEELER_HEIGHT = 12 * PIXEL,     /* where a foe feels for walls: high enough to miss a slope */
    EDGE_DISTANCE = 2 * HALF_WIDTH, /* a walker keeps this far from an edge */
    LOST_DEPTH = 2 * TILE,          /* this far below the stage, a foe has fallen out of it */
    ROAMING_DISTANCE = 4 * TILE,    /* a swimmer turns round this far from home */
};

static bool is_boss(const Dash *dash, int index)
{
    return index == dash->course.boss;
}

void dash_place_foes(Dash *dash)
{
    for (int i = 0; i < dash->course.foe_count; i++) {
        Spot home = dash->course.foes[i].home;
        int health = is_boss(dash, i) ? BOSS_HEALTH : 1;
        dash->race.foes[i] = (Foe){.x = home.x, .y = home.y, .facing = -1, .health = health};
    }
}

/* ---- Moving ---- */

static bool is_blocked(const Dash *dash, int index, int dx)
{
    const Foe *foe = &dash->race.foes[index];
    int front = foe->x + dx + sign_of(dx) * foe_plan(dash, index)->half_width * PIXEL;
    return dash_is_solid(dash, front, foe->y - FEELER_HEIGHT);
}

/* False at a wall or an edge. */
static bool try_step(Dash *dash, int index, int dx)
{
    Foe *foe = &dash->race.foes[index];
    int x = foe->x + dx;
    Floor floor = dash_floor_under(dash, x, foe->y, TILE / 2, PASS_STAIRS);
    if (floor.kind == AIR || is_blocked(dash, index, dx))
        return false;
    Floor ahead = dash_floor_under(dash, x + sign_of(dx) * EDGE_DISTANCE, floor.y, TILE, PASS_STAIRS);
    if (ahead.kind == AIR)
        return false;
    foe->x = x;
    foe->y = floor.y;
    return true;
}

/* False at anything solid, and at the bottom of the stage. */
static bool try_flight(Dash *dash, int index, int dx, int dy)
{
    Foe *foe = &dash->race.foes[index];
    if (is_blocked(dash, index, dx) || dash_is_solid(dash, foe->x + dx, foe->y + dy - 1)
        || foe->y + dy >= dash->course.rows * TILE)
        return false;
    foe->x += dx;
    foe->y += dy;
    return true;
}

static bool try_landing(Dash *dash, int index)
{
    Foe *foe = &dash->race.foes[index];
    if (foe->vy < 0)
        return false;
    Floor floor = dash_floor_under(dash, foe->x, foe->y, foe->vy, PASS_STAIRS);
    if (floor.kind == AIR)
        return false;
    bool is_ledge = floor.kind != BOUNCER && !dash_is_solid(dash, foe->x, floor.y);
    if (is_boss(dash, index) && is_ledge) /* no ledge holds a boss */
        return false;
    foe->y = floor.y;
    foe->vy = 0;
    return true;
}

/* One that falls out of the stage comes back at home. */
static void fall(Dash *dash, int index)
{
    Foe *foe = &dash->race.foes[index];
    if (!is_blocked(dash, index, foe->vx))
        foe->x += foe->vx;
    foe->y = max_int(0, foe->y + foe->vy);
    foe->vy = min_int(foe->vy + dash->tuning->jump.gravity, dash->tuning->run.top_speed);
    if (foe->y > dash->course.rows * TILE + LOST_DEPTH) {
        foe->x = dash->course.foes[index].home.x;
        foe->y = dash->course.foes[index].home.y;
    }
}

/* A boss is at home in the air too. */
static bool can_swim_at(const Dash *dash, int index, int x, int y)
{
    return is_boss(dash, index) || course_tile_at(&dash->course, x, y - FEELER_HEIGHT).water;
}

/* False at anything solid, and where the water ends. */
static bool try_swim(Dash *dash, int index, int dx, int dy)
{
    const Foe *foe = &dash->race.foes[index];
    return can_swim_at(dash, index, foe->x + dx, foe->y + dy) && try_flight(dash, index, dx, dy);
}

/* A fish out of water falls, and lies where it lands. */
static void swim_to_and_fro(Dash *dash, int index, int speed)
{
    Foe *foe = &dash->race.foes[index];
    int distance_out = (foe->x - dash->course.foes[index].home.x) * foe->facing;
    if (!can_swim_at(dash, index, foe->x, foe->y)) {
        if (!try_landing(dash, index))
            fall(dash, index);
    } else if (distance_out > ROAMING_DISTANCE || !try_swim(dash, index, foe->facing * speed, 0)) {
        foe->facing = -foe->facing;
    }
}

static bool try_lunge(Dash *dash, int index, int speed, Events *events)
{
    const Foe *foe = &dash->race.foes[index];
    int tip = foe->x + foe->facing * (speed + foe_plan(dash, index)->half_width * PIXEL);
    dash_break_wall(dash, tip, foe->y - FEELER_HEIGHT, CRACKED, events);
    dash_break_wall(dash, tip, foe->y - FEELER_HEIGHT, IRON, events);
    return try_swim(dash, index, foe->facing * speed, 0);
}

/* One tick of a state's motion. True when that has come to its own end. */
static bool move(Dash *dash, int index, const FoeState *state, Events *events)
{
    Foe *foe = &dash->race.foes[index];
    Spot home = dash->course.foes[index].home;
    int speed = state->speed;
    switch (state->motion) {
    case WALK:
        if (!try_step(dash, index, foe->facing * speed))
            foe->facing = -foe->facing;
        break;
    case CHARGE: return !try_step(dash, index, foe->facing * speed);
    case BACK_AWAY: try_step(dash, index, -foe->facing * speed); break;
    case HOVER: try_flight(dash, index, clamp_int(dash->race.hero.x - foe->x, -speed, speed), 0); break;
    case SWOOP: return !try_flight(dash, index, foe->vx, foe->vy);
    case FLY_HOME:
        foe->x += clamp_int(home.x - foe->x, -speed, speed);
        foe->y += clamp_int(home.y - foe->y, -speed, speed);
        break;
    case JUMP:
    case FALL:
        if (try_landing(dash, index))
            return state->name == LEAP || state->name == DIVE;
        fall(dash, index);
        break;
    case SWIM: swim_to_and_fro(dash, index, speed); break;
    case SWIM_UP: try_swim(dash, index, 0, -speed); break;
    case LUNGE: return !try_lunge(dash, index, speed, events);
    case WHIRL:
    case STAY: break;
    }
    return false;
}

/* ---- From state to state ---- */

/* A jump or a swoop is aimed once, at where the hero is as it begins. */
static void aim_motion(const Dash *dash, Foe *foe, const FoeState *state)
{
    int dx = dash->race.hero.x - foe->x;
    int dy = dash->race.hero.y - foe->y;
    if (state->motion == JUMP) {
        int leap_speed = dash->tuning->foes.leap_speed;
        int ticks_in_air = 2 * leap_speed / dash->tuning->jump.gravity;
        foe->vx = clamp_int(dx / ticks_in_air, -state->speed, state->speed);
        foe->vy = -leap_speed;
    } else if (state->motion == SWOOP) {
        int distance = max_int(1, exact_length(dx / PIXEL, dy / PIXEL));
        foe->vx = dx / PIXEL * state->speed / distance;
        foe->vy = dy / PIXEL * state->speed / distance;
    } else {
        foe->vx = 0;
        foe->vy = 0;
    }
}

static void enter_state(Dash *dash, int index, int next, Events *events)
{
    Foe *foe = &dash->race.foes[index];
    foe->state = next;
    foe->age = 0;
    const FoeState *state = foe_state(dash, index);
    if (state_is_warning(state)) {
        foe->facing = dash->race.hero.x > foe->x ? 1 : -1;
        announce(events, DASH_FOE_WARNED, foe->x, foe->y);
    }
    aim_motion(dash, foe, state);
    if (state->fires != NO_SHOT)
        dash_fire(dash, index, state->fires, events);
}

/* A walker or a swimmer looks only ahead, so it can be crept up on. */
static bool sees_hero(const Dash *dash, int index)
{
    const Foe *foe = &dash->race.foes[index];
    const FoePlan *plan = foe_plan(dash, index);
    int dx = dash->race.hero.x - foe->x;
    int dy = dash->race.hero.y - foe->y;
    Motion motion = foe_state(dash, index)->motion;
    if ((motion == WALK || motion == SWIM) && dx * foe->facing < 0)
        return false;
    return abs(dx) < plan->sight * TILE && dy > -dash->tuning->foes.sight_up && dy < plan->sight_down * TILE;
}

/* A boss that has finished reeling takes up the pattern that suits its health. */
static int state_that_follows(const Dash *dash, int index)
{
    const FoeState *state = foe_state(dash, index);
    if (state->name != REELING)
        return state->then;
    int blows_taken = BOSS_HEALTH - max_int(1, dash->race.foes[index].health);
    return foe_plan(dash, index)->patterns[blows_taken / BLOWS_PER_PATTERN];
}

static void think(Dash *dash, int index, Events *events)
{
    Foe *foe = &dash->race.foes[index];
    const FoeState *state = foe_state(dash, index);
    foe->age = min_int(foe->age + 1, LONGEST_CLOCK);
    bool motion_is_over = move(dash, index, state, events);
    bool time_is_up = state->ticks && foe->age >= state->ticks;
    if (motion_is_over || time_is_up)
        enter_state(dash, index, state_that_follows(dash, index), events);
    else if (state->on_seeing_hero && sees_hero(dash, index))
        enter_state(dash, index, state->on_seeing_hero, events);
}

/* ---- Meeting the hero ---- */

/* Points are given once: a foe that mends itself has no health left to take. */
void dash_hit_foe(Dash *dash, int index, Events *events)
{
    Foe *foe = &dash->race.foes[index];
    const FoePlan *plan = foe_plan(dash, index);
    int next = foe->state == plan->when_hit ? plan->when_destroyed : plan->when_hit;
    bool only_stuns = plan->states[next].name == STUNNED;
    if (!only_stuns && foe->health > 0) {
        foe->health--;
        dash->race.points = min_int(HIGHEST_POINTS, dash->race.points + dash->tuning->points.foe);
    }
    if (is_boss(dash, index) && foe->health == 0)
        next = plan->when_destroyed;
    enter_state(dash, index, next, events);
    announce(events, DASH_BEAT_FOE, foe->x, foe->y - plan->height * PIXEL / 2);
}

static bool hero_meets(const Dash *dash, int index)
{
    const FoeState *state = foe_state(dash, index);
    bool is_recovering = state->name == STUNNED && !is_boss(dash, index)
                         && dash->race.foes[index].age < dash->tuning->foes.recovery_ticks;
    if (state_is_untouchable(state) || is_recovering)
        return false;
    return boxes_touch(hero_reach(&dash->race.hero), foe_box(dash, index));
}

/* With Jump held it is as good as a jump. */
static void bounce_hero_up(Dash *dash)
{
    Hero *hero = &dash->race.hero;
    int speed = dash->tuning->foes.bounce_speed;
    bool holds_jump = dash->race.buttons & HOLD_JUMP;
    hero_throw(hero, hero->vx, holds_jump ? -speed : -speed * 2 / 3);
    hero->is_jumping = holds_jump;
}

static Box hurting_part(const Dash *dash, Box box)
{
    int mercy = dash->tuning->foes.mercy;
    return (Box){
        .left = box.left + mercy, .top = box.top + mercy, .right = box.right - mercy, .bottom = box.bottom};
}

static void settle_meeting(Dash *dash, int index, int hero_was_at_y, Events *events)
{
    Hero *hero = &dash->race.hero;
    const Foe *foe = &dash->race.foes[index];
    const FoeState *state = foe_state(dash, index); /* as it was before any blow */
    Box box = foe_box(dash, index);
    bool boss = is_boss(dash, index);

    /* Whoever was above a foe's middle a moment ago has landed on it. */
    bool stomps = !hero_is_grounded(hero) && hero->vy >= 0 && hero_was_at_y <= (box.top + box.bottom) / 2;
    bool rolls = hero->pose == POSE_ROLLING || hero->pose == POSE_SLIDING || hero->pose == POSE_CHARGING;
    bool strokes = hero->pose == POSE_SWIMMING && hero->stroke_ticks;
    bool butts = hero->vy < 0 && hero_was_at_y > (box.top + box.bottom) / 2;
    bool wins = (hero->star_ticks && !boss) || (stomps && (state->beaten_by & BY_STOMP))
                || ((rolls || strokes) && (state->beaten_by & BY_ROLL))
                || (butts && (state->beaten_by & BY_BUTT));
    if (stomps && (state->beaten_by & BY_PLUNGE) && (strokes || dash_stomp_is_heavy(dash)))
        wins = true;
    if (wins)
        dash_hit_foe(dash, index, events);

    int away = hero->x < foe->x ? -1 : 1;
    bool bounces_up = stomps && (wins || !state->is_spiky);
    bool bounces_back = rolls && (!wins || boss) && hero->vx * away < 0;
    if (bounces_up)
        bounce_hero_up(dash);
    else if (bounces_back)
        hero_throw(hero, away * dash->tuning->run.speed, -dash->tuning->jump.speed / 2);
    if (wins)
        return;

    bool is_safe = (rolls && !boss) || (state->is_harmless && !stomps);
    if (bounces_up || bounces_back)
        announce(events, DASH_CLANGED, hero->x, hero->y);
    else if (!is_safe && boxes_touch(hero_hit_box(hero), hurting_part(dash, box)))
        dash_hurt(dash, foe->x, events);
}

void dash_move_foes(Dash *dash, int hero_was_at_y, Events *events)
{
    const Race *race = &dash->race;
    int awake_distance = dash->tuning->foes.awake_distance;
    for (int i = 0; i < dash->course.foe_count; i++) {
        if (abs(race->foes[i].x - race->hero.x) > awake_distance && !is_boss(dash, i))
            continue;
        think(dash, i, events);
        if (race->phase == RACE_RUNNING && race->hero.pose != POSE_IN_DOOR && hero_meets(dash, i))
            settle_meeting(dash, i, hero_was_at_y, events);
    }
}
