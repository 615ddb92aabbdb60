/* The one machine that runs every foe's table, and what happens when a foe and the hero meet. */
#include "games/dash/rules/rules.h"

#include "base/exact.h"
#include "base/numbers.h"

#include <stdlib.h>

enum {
    AWAKE_DISTANCE = 20 * TILE,
    LEAP_SPEED = 1560,
    LEAP_TICKS = 2 * LEAP_SPEED / GRAVITY,
    BOUNCE_SPEED = 1380,
    MERCY = 2 * PIXEL,   /* a foe hurts only this far inside its box */
    RECOVERY_TICKS = 12, /* so that one blow does not count twice */
    FOE_POINTS = 100,
    BOSS_DESTROYED_ROW = 2,
};

static const FoePlan *plan_of(const Dash *dash, int index)
{
    return &FOE_PLANS[dash->course.foes[index].kind];
}

const FoeState *foe_state(const Dash *dash, int index)
{
    return &plan_of(dash, index)->states[dash->race.foes[index].row];
}

Box foe_box(const Dash *dash, int index)
{
    const FoePlan *plan = plan_of(dash, index);
    const Foe *foe = &dash->race.foes[index];
    return (Box){foe->x - plan->half_width * PIXEL, foe->y - plan->height * PIXEL,
                 foe->x + plan->half_width * PIXEL, foe->y};
}

void dash_place_foes(Dash *dash)
{
    for (int i = 0; i < dash->course.foe_count; i++)
        dash->race.foes[i] = (Foe){dash->course.foes[i].home.x, dash->course.foes[i].home.y, .facing = -1,
                                   .health = i == dash->course.boss ? BOSS_HEALTH : 1};
}

static void enter_row(Dash *dash, int index, int row, Events *events)
{
    Foe *foe = &dash->race.foes[index];
    const Hero *hero = &dash->race.hero;
    foe->row = row;
    foe->age = foe->vx = foe->vy = 0;
    const FoeState *state = foe_state(dash, index);
    int dx = hero->x - foe->x, dy = hero->y - foe->y;
    if (state->name == NOTICE || state->name == AIM) {
        foe->facing = dx > 0 ? 1 : -1;
        report(events, DASH_FOE_WARNED, foe->x, foe->y);
    }
    if (state->motion == JUMP) {
        foe->vx = clamp_int(dx / LEAP_TICKS, -state->speed, state->speed);
        foe->vy = -LEAP_SPEED;
    } else if (state->motion == SWOOP) {
        int distance = max_int(1, exact_length(dx / PIXEL, dy / PIXEL));
        foe->vx = dx / PIXEL * state->speed / distance;
        foe->vy = dy / PIXEL * state->speed / distance;
    }
    if (state->fires)
        dash_fire(dash, index, state->fires, events);
}

static bool is_blocked(const Dash *dash, int index, int dx)
{
    const Foe *foe = &dash->race.foes[index];
    return dash_is_solid(dash, foe->x + dx + sign_of(dx) * plan_of(dash, index)->half_width * PIXEL,
                         foe->y - 12 * PIXEL);
}

/* False at a wall or an edge. */
static bool step_along(Dash *dash, int index, int dx)
{
    Foe *foe = &dash->race.foes[index];
    Floor floor = dash_floor_under(dash, foe->x + dx, foe->y, TILE / 2, false);
    if (is_blocked(dash, index, dx) || floor.kind == AIR
        || dash_floor_under(dash, foe->x + dx + sign_of(dx) * 2 * HALF_WIDTH, floor.y, TILE, false).kind
               == AIR)
        return false;
    foe->x += dx;
    foe->y = floor.y;
    return true;
}

/* True once it has landed. One that falls out of the stage comes back at home. */
static bool fall(Dash *dash, int index)
{
    Foe *foe = &dash->race.foes[index];
    Floor floor = foe->vy >= 0 ? dash_floor_under(dash, foe->x, foe->y, foe->vy, false) : (Floor){AIR};
    if (floor.kind != AIR
        && (index != dash->course.boss || dash_is_solid(dash, foe->x, floor.y))) { /* no ledge holds a boss */
        foe->y = floor.y;
        foe->vy = 0;
        return true;
    }
    foe->x += is_blocked(dash, index, foe->vx) ? 0 : foe->vx;
    foe->y = max_int(0, foe->y + foe->vy);
    foe->vy = min_int(foe->vy + GRAVITY, TOP_SPEED);
    if (foe->y > (dash->course.rows + 2) * TILE) {
        foe->x = dash->course.foes[index].home.x;
        foe->y = dash->course.foes[index].home.y;
    }
    return false;
}

static bool fly(Dash *dash, int index, int dx, int dy)
{
    Foe *foe = &dash->race.foes[index];
    bool is_free = !is_blocked(dash, index, dx) && !dash_is_solid(dash, foe->x + dx, foe->y + dy - 1)
                   && foe->y + dy < dash->course.rows * TILE;
    foe->x += is_free * dx;
    foe->y += is_free * dy;
    return is_free;
}

/* True when the motion has come to its own end. */
static bool move(Dash *dash, int index, const FoeState *state)
{
    Foe *foe = &dash->race.foes[index];
    Spot home = dash->course.foes[index].home;
    int speed = state->speed;
    switch (state->motion) {
    case WALK: foe->facing *= step_along(dash, index, foe->facing * speed) ? 1 : -1; break;
    case CHARGE: return !step_along(dash, index, foe->facing * speed);
    case BACK_AWAY: step_along(dash, index, -foe->facing * speed); break;
    case HOVER: fly(dash, index, clamp_int(dash->race.hero.x - foe->x, -speed, speed), 0); break;
    case SWOOP: return !fly(dash, index, foe->vx, foe->vy);
    case FLY_HOME:
        foe->x += clamp_int(home.x - foe->x, -speed, speed);
        foe->y += clamp_int(home.y - foe->y, -speed, speed);
        break;
    case JUMP:
    case FALL: return fall(dash, index) && (state->name == LEAP || state->name == DIVE);
    case STAY: break;
    }
    return false;
}

static bool sees_hero(const Dash *dash, int index)
{
    const Foe *foe = &dash->race.foes[index];
    int dx = dash->race.hero.x - foe->x, dy = dash->race.hero.y - foe->y;
    FoeKind kind = dash->course.foes[index].kind;
    bool looks_down = kind == BAT || kind == CLOUD || kind == LAUNCHER || kind >= FIRST_BOSS;
    bool is_behind = foe_state(dash, index)->motion == WALK && dx * foe->facing < 0;
    return abs(dx) < plan_of(dash, index)->sight * TILE && dy > -2 * TILE && dy < (looks_down ? 9 : 2) * TILE
           && !is_behind;
}

static void think(Dash *dash, int index, Events *events)
{
    Foe *foe = &dash->race.foes[index];
    const FoeState *state = foe_state(dash, index);
    foe->age = min_int(foe->age + 1, LONGEST_CLOCK);
    bool is_done = move(dash, index, state) || (state->ticks && foe->age >= state->ticks);
    if (is_done && state->name == REELING)
        enter_row(dash, index, plan_of(dash, index)->patterns[(BOSS_HEALTH - max_int(1, foe->health)) / 2],
                  events);
    else if (is_done)
        enter_row(dash, index, state->next, events);
    else if (state->if_seen && sees_hero(dash, index))
        enter_row(dash, index, state->if_seen, events);
}

/* Points are given once: a foe that mends itself has no health left to take. */
void dash_hit_foe(Dash *dash, int index, Events *events)
{
    Foe *foe = &dash->race.foes[index];
    const FoePlan *plan = plan_of(dash, index);
    int row = foe->row == plan->when_hit ? plan->state_count - 1 : plan->when_hit;
    if (plan->states[row].name != STUNNED && foe->health > 0) {
        foe->health--;
        dash->race.points = min_int(HIGHEST_POINTS, dash->race.points + FOE_POINTS);
    }
    enter_row(dash, index, index == dash->course.boss && !foe->health ? BOSS_DESTROYED_ROW : row, events);
    report(events, DASH_BEAT_FOE, foe->x, foe->y - plan->height * PIXEL / 2);
}

/* Whoever was above a foe's middle a moment ago has landed on it. */
static void meet_hero(Dash *dash, int index, int hero_was_at_y, Events *events)
{
    Hero *hero = &dash->race.hero;
    const Foe *foe = &dash->race.foes[index];
    const FoeState *state = foe_state(dash, index);
    Box box = foe_box(dash, index);
    if (state->open_to == HARMLESS
        || (state->name == STUNNED && foe->age < RECOVERY_TICKS && index != dash->course.boss)
        || !boxes_touch(hero_reach(hero), box))
        return;
    bool lands = hero->floor.kind == AIR && hero->vy >= 0 && hero_was_at_y <= (box.top + box.bottom) / 2,
         rolls = hero->pose == POSE_ROLLING || hero->pose == POSE_SLIDING || hero->pose == POSE_CHARGING;
    bool wins = (hero->star && index != dash->course.boss) || (lands && state->open_to & BY_STOMP)
                || (rolls && state->open_to & BY_ROLL);
    int away = hero->x < foe->x ? -1 : 1;
    if (wins)
        dash_hit_foe(dash, index, events);
    if (lands && (wins || !(state->open_to & SPIKY))) {
        hero_throw(hero, hero->vx, -BOUNCE_SPEED);
        hero->is_jumping = dash->race.keys & HOLD_JUMP;
        hero->vy = hero->is_jumping ? hero->vy : hero->vy * 2 / 3;
    } else if (rolls && (!wins || index == dash->course.boss) && hero->vx * away < 0) {
        hero_throw(hero, away * RUN_SPEED, -JUMP_SPEED / 2);
    } else {
        box = (Box){box.left + MERCY, box.top + MERCY, box.right - MERCY, box.bottom};
        if (!wins && !(rolls && index != dash->course.boss) && (!(state->open_to & HARMLESS) || lands)
            && boxes_touch(hero_hit_box(hero), box))
            dash_hurt(dash, foe->x, events);
        return;
    }
    if (!wins)
        report(events, DASH_CLANGED, hero->x, hero->y);
}

void dash_move_foes(Dash *dash, int hero_was_at_y, Events *events)
{
    for (int i = 0; i < dash->course.foe_count; i++) {
        if (i != dash->course.boss && abs(dash->race.foes[i].x - dash->race.hero.x) > AWAKE_DISTANCE)
            continue;
        think(dash, i, events);
        if (dash->race.phase == RACE_RUNNING && dash->race.hero.pose != POSE_IN_DOOR)
            meet_hero(dash, i, hero_was_at_y, events);
    }
}
