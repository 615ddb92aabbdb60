/* Running, jumping, rolling and climbing. */
#include "games/dash/rules/rules.h"

#include "base/numbers.h"

#include <stdlib.h>

/* Speeds are subpixels a tick, and pulls are that each tick. */
enum {
    PUSH = 24, /* full speed after half a second */
    AIR_PUSH = 28,
    SKID_PUSH = 72, /* stops from a run within a tile */
    FRICTION = 36,
    AIR_FRICTION = 12,
    COASTING = 4, /* speed beyond a run is lost only this slowly */
    ROLL_FRICTION = 6,
    SLOPE_PULL = 16, /* on a slope of one in one */
    ROLL_SLOPE_PULL = 48,
    SLIDE_PULL = 44,
    SLIDE_SPEED = 1400,
    ROLL_SPEED = 256, /* any slower and Down crouches, and a roll ends */
    DASH_SPEED = RUN_SPEED * 4 / 3,
    DASH_STEP = (2 * RUN_SPEED - DASH_SPEED) / (FULL_CHARGE - 1),
    HANG_SPEED = 280, /* slower than this, up or down, a held jump has half the gravity */
    FALL_SPEED = 1700,
    CLIMB_SPEED = 440,
    WIND_PULL = 150,
    WIND_SPEED = 760,
    HURT_TICKS = 22,
    DOOR_TICKS = 24,
};

int hero_height(const Hero *hero)
{
    return hero->pose >= POSE_CROUCHING && hero->pose <= POSE_ROLLING ? ROLLING_HEIGHT : STANDING_HEIGHT;
}

Box hero_reach(const Hero *hero)
{
    return (Box){hero->x - HALF_WIDTH - 2 * PIXEL, hero->y - hero_height(hero),
                 hero->x + HALF_WIDTH + 2 * PIXEL, hero->y};
}

Box hero_hit_box(const Hero *hero)
{
    return (Box){hero->x - HALF_WIDTH + PIXEL, hero->y - hero_height(hero) + 4 * PIXEL,
                 hero->x + HALF_WIDTH - PIXEL, hero->y - 2 * PIXEL};
}

void hero_set_pose(Hero *hero, HeroPose pose)
{
    hero->pose_ticks = hero->pose == (int)pose ? hero->pose_ticks : 0;
    hero->pose = (int)pose;
}

void hero_throw(Hero *hero, int vx, int vy)
{
    hero->vx = vx;
    hero->vy = vy;
    hero->floor = (Floor){AIR};
    hero->grace = 0;
    hero->is_jumping = false;
    if (hero->pose == POSE_CROUCHING || hero->pose == POSE_CHARGING)
        hero_set_pose(hero, POSE_ROLLING);
    else if (hero->pose == POSE_CLIMBING || hero->pose == POSE_SLIDING)
        hero_set_pose(hero, POSE_UPRIGHT);
}

bool hero_is_grounded(const Hero *hero)
{
    return hero->floor.kind != AIR;
}

bool hero_can_stand(const Dash *dash)
{
    return dash_body_fits(dash, dash->race.hero.x, dash->race.hero.y, STANDING_HEIGHT);
}

static int toward(int value, int goal, int step)
{
    return value + clamp_int(goal - value, -step, step);
}

static int wanted_way(int keys)
{
    return !!(keys & HOLD_RIGHT) - !!(keys & HOLD_LEFT);
}

/* Which way and how hard the ground pulls, for a pull of `strength` on a slope of one in one. */
static int downhill(const Hero *hero, int strength)
{
    return hero->floor.run && hero->floor.kind != STAIRS_UP && hero->floor.kind != STAIRS_DOWN
               ? -strength / hero->floor.run
               : 0;
}

static void steer(Hero *hero, int way, Events *events)
{
    bool on_ground = hero_is_grounded(hero);
    int forward = hero->vx * way;
    if (way && on_ground && forward < -RUN_SPEED / 2 && hero->facing != way)
        report(events, DASH_SKIDDED, hero->x, hero->y);
    hero->facing = way ? way : hero->facing;
    if (!way)
        hero->vx = toward(hero->vx, 0, on_ground ? FRICTION : AIR_FRICTION);
    else if (forward >= RUN_SPEED)
        hero->vx = toward(hero->vx, way * RUN_SPEED, on_ground ? COASTING : 0);
    else if (on_ground && downhill(hero, SLOPE_PULL) * way < 0 && forward > RUN_SPEED * 2 / 3)
        hero->vx += way * COASTING / 2; /* a hill slows a run, but cannot stop it */
    else
        hero->vx = toward(hero->vx, way * RUN_SPEED,
                          forward < 0 && on_ground ? SKID_PUSH
                          : on_ground              ? PUSH
                                                   : AIR_PUSH);
    if (hero->vx)
        hero->vx += downhill(hero, SLOPE_PULL);
}

/* Under a low roof a roll never stops, so no one is stuck there. */
static void roll(Dash *dash, int way)
{
    Hero *hero = &dash->race.hero;
    hero->vx =
        toward(hero->vx, 0, way * hero->vx < 0 ? FRICTION : ROLL_FRICTION) + downhill(hero, ROLL_SLOPE_PULL);
    hero->facing = hero->vx ? sign_of(hero->vx) : hero->facing;
    if (abs(hero->vx) >= ROLL_SPEED)
        return;
    hero->facing = way ? way : hero->facing;
    if (hero_can_stand(dash))
        hero_set_pose(hero, POSE_UPRIGHT);
    else
        hero->vx = hero->facing * ROLL_SPEED;
}

/* A spin dash: crouch, tap jump to charge, and let go. */
static void crouch(Dash *dash, int pressed, Events *events)
{
    Hero *hero = &dash->race.hero;
    int way = wanted_way(dash->race.keys);
    hero->vx = toward(hero->vx, 0, SKID_PUSH);
    hero->facing = way ? way : hero->facing;
    if (pressed & HOLD_JUMP) {
        hero->charge = hero->pose == POSE_CHARGING ? min_int(FULL_CHARGE, hero->charge + 1) : 1;
        hero->early_jump = 0;
        hero_set_pose(hero, POSE_CHARGING);
        report(events, DASH_CHARGED, hero->x, hero->y);
    }
    if (dash->race.keys & HOLD_DOWN && hero_is_grounded(hero))
        return;
    if (hero->pose == POSE_CHARGING) {
        hero->vx = hero->facing * (DASH_SPEED + DASH_STEP * (hero->charge - 1));
        report(events, DASH_LAUNCHED, hero->x, hero->y);
    }
    hero_set_pose(hero, hero->pose == POSE_CHARGING || !hero_can_stand(dash) ? POSE_ROLLING : POSE_UPRIGHT);
}

static bool is_ladder(const Dash *dash, int y)
{
    return course_tile_at(&dash->course, dash->race.hero.x, y).kind == LADDER;
}

static bool grab_ladder(Dash *dash)
{
    Hero *hero = &dash->race.hero;
    int keys = dash->race.keys, middle = hero->x / TILE * TILE + TILE / 2;
    bool goes_up = keys & HOLD_UP && is_ladder(dash, hero->y - PIXEL) && hero->vy > -SHORT_JUMP_SPEED;
    bool goes_down = keys & HOLD_DOWN && hero->floor.kind == LADDER && is_ladder(dash, hero->y)
                     && abs(hero->vx) < ROLL_SPEED;
    if ((!goes_up && !goes_down) || !dash_body_fits(dash, middle, hero->y, STANDING_HEIGHT))
        return false;
    hero_throw(hero, 0, 0);
    hero->x = middle;
    hero_set_pose(hero, POSE_CLIMBING);
    return true;
}

static void climb(Dash *dash)
{
    Hero *hero = &dash->race.hero;
    int keys = dash->race.keys, step = CLIMB_SPEED * (!!(keys & HOLD_DOWN) - !!(keys & HOLD_UP));
    Floor floor = dash_floor_under(dash, hero->x, hero->y, step, false);
    hero->grace = LEDGE_GRACE_TICKS;
    hero->vy = step;
    if (dash_body_fits(dash, hero->x, hero->y + step, STANDING_HEIGHT))
        hero->y += step;
    bool is_at_foot = step > 0 && floor.kind != AIR && !is_ladder(dash, floor.y);
    if (is_at_foot || !is_ladder(dash, step > 0 ? hero->y : hero->y - 1) || (!step && wanted_way(keys))) {
        hero_set_pose(hero, POSE_UPRIGHT);
        hero->vy = 0;
    }
}

/* The other side is reached half-way through. */
static void pass_door(Dash *dash, Events *events)
{
    Hero *hero = &dash->race.hero;
    int link = link_of(course_tile_at(&dash->course, hero->x, hero->y - PIXEL).kind);
    if (hero->pose_ticks == DOOR_TICKS / 2 && link >= 0) {
        const Spot *ends = dash->course.links[link];
        Spot other = ends[ends[0].x == hero->x && ends[0].y == hero->y];
        hero->x = other.x;
        hero->y = other.y;
        report(events, DASH_APPEARED, other.x, other.y);
    }
    if (hero->pose_ticks >= DOOR_TICKS)
        hero_set_pose(hero, POSE_UPRIGHT);
}

static bool open_door(Dash *dash, int pressed, Events *events)
{
    Hero *hero = &dash->race.hero;
    if (!(pressed & HOLD_UP) || !hero_is_grounded(hero))
        return false;
    for (int side = -1; side <= 1; side += 2) {
        int x = hero->x + side * HALF_WIDTH;
        if (!is_door(course_tile_at(&dash->course, x, hero->y - PIXEL).kind))
            continue;
        hero_throw(hero, 0, 0);
        hero->x = x / TILE * TILE + TILE / 2;
        hero->y = ((hero->y - PIXEL) / TILE + 1) * TILE;
        hero_set_pose(hero, POSE_IN_DOOR);
        report(events, DASH_OPENED_DOOR, hero->x, hero->y);
        return true;
    }
    return false;
}

static void go_on_foot(Dash *dash, int pressed, Events *events)
{
    Hero *hero = &dash->race.hero;
    if (grab_ladder(dash) || open_door(dash, pressed, events))
        return;
    if (!(dash->race.keys & HOLD_DOWN) || !hero_is_grounded(hero)) {
        steer(hero, wanted_way(dash->race.keys), events);
    } else if (abs(hero->vx) >= ROLL_SPEED) {
        hero_set_pose(hero, POSE_ROLLING);
        report(events, DASH_ROLLED, hero->x, hero->y);
    } else {
        hero_set_pose(hero, POSE_CROUCHING);
        crouch(dash, pressed, events);
    }
}

static void follow_pose(Dash *dash, int pressed, Events *events)
{
    Hero *hero = &dash->race.hero;
    bool is_on_slide = hero->floor.kind == SLIDE_UP || hero->floor.kind == SLIDE_DOWN;
    if (is_on_slide && hero_can_stand(dash))
        hero_set_pose(hero, POSE_SLIDING);
    switch (hero->pose) {
    case POSE_UPRIGHT: go_on_foot(dash, pressed, events); break;
    case POSE_CROUCHING:
    case POSE_CHARGING: crouch(dash, pressed, events); break;
    case POSE_ROLLING:
        if (hero_is_grounded(hero))
            roll(dash, wanted_way(dash->race.keys));
        else if (wanted_way(dash->race.keys))
            steer(hero, wanted_way(dash->race.keys), events);
        break;
    case POSE_SLIDING:
        hero->vx =
            toward(hero->vx, sign_of(downhill(hero, SLIDE_PULL)) * SLIDE_SPEED, is_on_slide * SLIDE_PULL);
        hero->facing = hero->vx ? sign_of(hero->vx) : hero->facing;
        if (!is_on_slide) /* a slide ends in a roll, which keeps its speed and breaks what is in the way */
            hero_set_pose(hero, POSE_ROLLING);
        break;
    case POSE_CLIMBING: climb(dash); break;
    case POSE_IN_DOOR: pass_door(dash, events); break;
    default: hero_set_pose(hero, hero->pose_ticks < HURT_TICKS ? POSE_HURT : POSE_UPRIGHT);
    }
}

static void jump_and_fall(Dash *dash, Events *events)
{
    Hero *hero = &dash->race.hero;
    bool holds = dash->race.keys & HOLD_JUMP;
    if (hero->early_jump && hero->grace && hero->pose != POSE_CROUCHING && hero->pose != POSE_CHARGING
        && hero->pose < POSE_HURT) {
        hero_throw(hero, hero->vx, -JUMP_SPEED);
        hero->is_jumping = true;
        hero->early_jump = 0;
        report(events, DASH_JUMPED, hero->x, hero->y);
        return;
    }
    if (hero->pose == POSE_CLIMBING || hero->pose == POSE_IN_DOOR)
        return;
    if (course_tile_at(&dash->course, hero->x, hero->y - TILE / 2).kind == WIND)
        hero_throw(hero, hero->vx, toward(hero->vy, -WIND_SPEED, WIND_PULL));
    else if (hero->is_jumping && !holds && hero->vy < -SHORT_JUMP_SPEED)
        hero->vy = -SHORT_JUMP_SPEED;
    else if (!hero_is_grounded(hero))
        hero->vy = min_int(
            FALL_SPEED,
            hero->vy + (hero->is_jumping && holds && abs(hero->vy) < HANG_SPEED ? GRAVITY / 2 : GRAVITY));
}

void dash_move_hero(Dash *dash, int pressed, Events *events)
{
    Hero *hero = &dash->race.hero;
    hero->pose_ticks = min_int(hero->pose_ticks + 1, LONGEST_CLOCK);
    hero->early_jump = pressed & HOLD_JUMP ? EARLY_JUMP_TICKS + 1 : max_int(0, hero->early_jump - 1);
    hero->grace = hero_is_grounded(hero) ? LEDGE_GRACE_TICKS + 1 : max_int(0, hero->grace - 1);
    follow_pose(dash, pressed, events);
    jump_and_fall(dash, events);
    if (hero->pose != POSE_CLIMBING && hero->pose != POSE_IN_DOOR)
        hero_travel(dash, events);
}
