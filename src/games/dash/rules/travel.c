/* Moving the hero by its speed, a short stride at a time, as far as what is solid allows. */
#include "games/dash/rules/rules.h"

#include "base/numbers.h"
#include "games/dash/rules/ice.h"

#include <stdlib.h>

enum {
    STRIDE = 3 * PIXEL, /* the most that is moved between two looks at the walls, so none is passed through */
    CLING = 5 * PIXEL,  /* feet follow the ground down this far in a stride */
};

/* Rolling along the ground goes under stairs, unless the hero is on them already. */
static Floor floor_for(const Dash *dash, int x, int reach)
{
    const Hero *hero = &dash->race.hero;
    bool rolls_under = hero->pose == POSE_ROLLING && hero_is_grounded(hero) && !is_stairs(hero->floor.kind);
    return dash_floor_under(dash, x, hero->y, reach, rolls_under ? PASS_STAIRS : TAKE_STAIRS);
}

/* Moves sideways if the body fits there. Feet that are on the ground follow it. */
static bool try_stride(Dash *dash, int dx)
{
    Hero *hero = &dash->race.hero;
    Floor floor = hero->floor;
    if (hero_is_grounded(hero))
        floor = floor_for(dash, hero->x + dx, CLING);
    int y = floor.kind == AIR ? hero->y : floor.y;
    if (!dash_body_fits(dash, hero->x + dx, y, hero_height(hero)))
        return false;
    if (hero_is_grounded(hero) && floor.kind == AIR) {
        /* Off the end of a ramp, it goes on the way that the ramp pointed. */
        hero->vy = hero->floor.run ? -hero->vx / hero->floor.run : 0;
    }
    hero->x += dx;
    hero->y = y;
    hero->floor = floor;
    return true;
}

/* False if a wall stopped it. */
static bool move_across(Dash *dash, int dx, Events *events)
{
    Hero *hero = &dash->race.hero;
    if (hero->pose == POSE_ROLLING && abs(hero->vx) >= dash->tuning->roll.breaking_speed) {
        int front = hero->x + dx + sign_of(dx) * HALF_WIDTH;
        dash_break_wall(dash, front, hero->y - ROLLING_HEIGHT + PIXEL, CRACKED, events);
    }
    if (try_stride(dash, dx))
        return true;
    for (int shorter = dx / 2; shorter != 0; shorter /= 2) /* right up to the wall */
        try_stride(dash, shorter);
    return false;
}

/* A nudge never goes against the way that the hero is moving. */
static bool try_rise(Dash *dash, int nudge, int dy)
{
    Hero *hero = &dash->race.hero;
    if (nudge * hero->vx < 0 || !dash_body_fits(dash, hero->x + nudge, hero->y + dy, hero_height(hero)))
        return false;
    hero->x += nudge;
    hero->y += dy;
    return true;
}

/* A head that only clips a corner is nudged round it. */
static void move_up(Dash *dash, int dy)
{
    for (int nudge = 0; nudge <= dash->tuning->jump.corner_nudge; nudge += PIXEL) {
        if (try_rise(dash, nudge, dy))
            return;
        if (try_rise(dash, -nudge, dy))
            return;
    }
    dash->race.hero.vy = 0;
}

/* Caught on the lip of a gap that is too low, it takes the shortest way off. */
static void slip_aside(Dash *dash, int step)
{
    for (int steps = 1; steps <= HALF_WIDTH / PIXEL; steps++) {
        if (try_stride(dash, steps * step))
            return;
        if (try_stride(dash, -steps * step))
            return;
    }
}

static void land(Dash *dash, Floor floor, Events *events)
{
    Hero *hero = &dash->race.hero;
    if (floor.kind == BOUNCER && dash_try_bounce(dash, events))
        return;
    if (hero->vy > dash->tuning->jump.short_speed)
        announce(events, DASH_LANDED, hero->x, hero->y);
    hero->floor = floor;
    hero->vy = 0;
    hero->fallen = 0;
    hero->is_jumping = false;
    bool rolls_on = (dash->race.buttons & HOLD_DOWN) || abs(hero->vx) > dash->tuning->run.speed;
    if (hero->pose == POSE_ROLLING && !rolls_on && hero_can_stand(dash))
        hero_set_pose(hero, POSE_UPRIGHT);
}

static void move_down(Dash *dash, int dy, Events *events)
{
    Hero *hero = &dash->race.hero;
    Floor floor = floor_for(dash, hero->x, dy);
    bool lands = floor.kind != AIR;
    int y = lands ? floor.y : hero->y + dy;
    if (!dash_body_fits(dash, hero->x, y, hero_height(hero))) {
        slip_aside(dash, lands ? 2 * PIXEL : PIXEL);
        return;
    }
    hero->fallen = clamp_int(hero->fallen + y - hero->y, 0, LONGEST_FALL);
    hero->y = y;
    if (lands)
        land(dash, floor, events);
}

/* How far the floor itself takes the hero in this tick. */
static int carried_by_floor(const Dash *dash)
{
    const Floor *floor = &dash->race.hero.floor;
    if (floor->kind == BELT_RIGHT)
        return dash->tuning->tiles.belt_speed;
    if (floor->kind == BELT_LEFT)
        return -dash->tuning->tiles.belt_speed;
    if (floor->kind != LIFT)
        return 0;
    Spot now = dash_lift_at(dash, floor->index, dash->race.clock);
    Spot before = dash_lift_at(dash, floor->index, dash->race.clock - 1);
    return now.x - before.x;
}

static void stop_at_wall(Dash *dash, int dx)
{
    Hero *hero = &dash->race.hero;
    if (hero->pose == POSE_ROLLING && !hero_can_stand(dash)) /* at the end of a tunnel, it rolls back out */
        hero->facing = -sign_of(dx);
    if (dx == 0) /* stopped without moving: a platform has pressed it against a roof */
        hero->floor = NO_FLOOR;
    hero->vx = 0;
}

/* Part `index` of a distance that is cut into `count` parts. They add up to it exactly. */
static int part_of(int distance, int index, int count)
{
    return distance * (index + 1) / count - distance * index / count;
}

void hero_travel(Dash *dash, Events *events)
{
    Hero *hero = &dash->race.hero;
    int top_speed = dash->tuning->run.top_speed;
    hero->vx = clamp_int(hero->vx, -top_speed, top_speed);
    int dx = hero->vx + carried_by_floor(dash);
    int strides = 1 + max_int(abs(dx), abs(hero->vy)) / STRIDE;
    for (int i = 0; i < strides; i++) {
        bool was_grounded = hero_is_grounded(hero);
        if (!move_across(dash, part_of(dx, i, strides), events)) {
            stop_at_wall(dash, dx);
            dx = 0;
        }
        if (was_grounded)
            continue;
        int dy = clamp_int(part_of(hero->vy, i, strides), -STRIDE, STRIDE);
        if (dy < 0)
            move_up(dash, dy);
        else
            move_down(dash, dy, events);
    }
}
