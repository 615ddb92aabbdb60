/* The hero in water: swimming, currents, leaping out, and holding one's breath. Like hero.c, this sets the
 * hero's speed and pose, and travel.c does the moving. */
#include "games/dash/rules/rules.h"

#include "base/exact.h"
#include "base/numbers.h"

/* Heights above the feet. */
enum {
    BELLY_HEIGHT = 5 * PIXEL,
    FLOAT_HEIGHT =
        8 * PIXEL, /* the surface comes to here: under STEP_HEIGHT, so a level bank is walked onto */
    BACK_HEIGHT = 10 * PIXEL,
    NOSE_HEIGHT = 17 * PIXEL, /* more than a tile, so water that is one tile deep is waded through */
};

enum {
    DIAGONAL_PERCENT = 71, /* of a speed, on each of two axes */
    CORNER_SIGHT = TILE,   /* ahead */
    STROKE_REACH = HALF_WIDTH + TILE / 2,
    DODGE_STEP = 4 * PIXEL, /* in a tick */
    RUNG_DEPTH = 5 * PIXEL, /* feet this far under a ladder's top are past it */
    REFRESHING_TICKS =
        2 * TICKS_PER_SECOND, /* a breath after a shorter dive than this is not worth a sound */
};

/* ---- Where the water is ---- */

static CourseTile tile_at_height(const Dash *dash, int height)
{
    return course_tile_at(&dash->course, dash->race.hero.x, dash->race.hero.y - height);
}

/* WATER, a current, or 0. */
static int water_round_hero(const Dash *dash)
{
    int water = tile_at_height(dash, BACK_HEIGHT).water;
    return water ? water : tile_at_height(dash, BELLY_HEIGHT).water;
}

static bool is_air_at(const Dash *dash, int height)
{
    const Hero *hero = &dash->race.hero;
    return !tile_at_height(dash, height).water && !dash_is_solid(dash, hero->x, hero->y - height);
}

/* The speed of the water itself: a current's, and the pull of a boss's whirlpool. */
static Spot flow_of(const Dash *dash, int water)
{
    int speed = dash->tuning->water.current_speed;
    Spot flow = {0, 0};
    switch (water) {
    case CURRENT_LEFT: flow.x = -speed; break;
    case CURRENT_RIGHT: flow.x = speed; break;
    case CURRENT_UP: flow.y = -speed; break;
    case CURRENT_DOWN: flow.y = speed; break;
    default: break;
    }
    int boss = dash->course.boss;
    if (boss != NO_BOSS && foe_state(dash, boss)->motion == WHIRL) {
        int dx = (dash->race.foes[boss].x - dash->race.hero.x) / PIXEL;
        int dy = (dash->race.foes[boss].y - dash->race.hero.y) / PIXEL;
        int distance = max_int(1, exact_length(dx, dy));
        flow.x += dx * foe_state(dash, boss)->speed / distance;
        flow.y += dy * foe_state(dash, boss)->speed / distance;
    }
    return flow;
}

/* ---- Breath ---- */

static bool is_near_bubbles(const Dash *dash)
{
    const Hero *hero = &dash->race.hero;
    for (int down = -1; down <= 1; down++)
        for (int across = -1; across <= 1; across++)
            if (course_tile_at(&dash->course, hero->x + across * TILE, hero->y - BACK_HEIGHT + down * TILE)
                    .kind
                == BUBBLES)
                return true;
    return false;
}

static void breathe(Dash *dash, bool is_under_water, Events *events)
{
    Hero *hero = &dash->race.hero;
    bool has_won = course_has_boss(&dash->course) && dash->race.foes[dash->course.boss].health == 0;
    if (!is_under_water || has_won || is_near_bubbles(dash)) {
        if (hero->ticks_without_air >= REFRESHING_TICKS)
            announce(events, DASH_BREATHED, hero->x, hero->y - NOSE_HEIGHT);
        hero->ticks_without_air = 0;
        return;
    }
    hero->ticks_without_air = min_int(hero->ticks_without_air + 1, BREATH_TICKS);
    int ticks_left = BREATH_TICKS - hero->ticks_without_air;
    if (ticks_left == 0)
        dash_go_down(&dash->race, events);
    else if (ticks_left <= GASPING_TICKS && ticks_left % TICKS_PER_SECOND == 0)
        announce(events, DASH_GASPED, hero->x, hero->y - NOSE_HEIGHT);
}

/* ---- Swimming ---- */

/* Each of x and y is -1, 0 or 1. */
static Spot wanted_heading(int buttons)
{
    return (Spot){.x = sign_of(buttons & HOLD_RIGHT) - sign_of(buttons & HOLD_LEFT),
                  .y = sign_of(buttons & HOLD_DOWN) - sign_of(buttons & HOLD_UP)};
}

/* What a speed comes to on each axis. */
static int share_of(int speed, Spot heading)
{
    return heading.x && heading.y ? speed * DIAGONAL_PERCENT / 100 : speed;
}

/* On one axis. Speed beyond a swimmer's own is lost only slowly, for as long as that way is held. */
static int steered(const WaterTuning *tuning, int water, int speed, int goal, int way)
{
    if ((speed - goal) * way > 0)
        return toward(speed, goal, tuning->gliding);
    if (is_current(water))
        return toward(speed, goal, tuning->grip);
    return toward(speed, goal, way ? tuning->push : tuning->drag);
}

static void steer(Dash *dash, int water, Spot heading)
{
    Hero *hero = &dash->race.hero;
    const WaterTuning *tuning = &dash->tuning->water;
    Spot flow = flow_of(dash, water);
    int speed = share_of(tuning->speed, heading);
    if (!heading.x && !heading.y && water == WATER) /* left alone, the hero drifts up toward the air */
        flow.y -= tuning->float_speed;
    hero->vx = steered(tuning, water, hero->vx, flow.x + heading.x * speed, heading.x);
    hero->vy = steered(tuning, water, hero->vy, flow.y + heading.y * speed, heading.y);
    if (heading.x)
        hero->facing = heading.x;
}

/* On one axis. A stroke never slows a hero who is already going faster that way. */
static int stroked(int speed, int goal, int way)
{
    return (speed - goal) * way > 0 ? speed : goal;
}

/* A cracked wall is none, since a stroke breaks it. */
static bool is_against_wall(const Dash *dash, int way)
{
    const Hero *hero = &dash->race.hero;
    CourseTile ahead = course_tile_at(&dash->course, hero->x + way * STROKE_REACH, hero->y - BACK_HEIGHT);
    if (ahead.kind == CRACKED && !dash_is_gone(&dash->race, ahead))
        return false;
    return !dash_body_fits(dash, hero->x + way * PIXEL, hero->y, hero_height(hero));
}

/* Jump goes up, as it does on land, when it is alone or pushes at a wall. So Right and Jump leave a pool. */
static void stroke(Dash *dash, Spot heading, Spot flow)
{
    Hero *hero = &dash->race.hero;
    const WaterTuning *tuning = &dash->tuning->water;
    if (!heading.y && (!heading.x || is_against_wall(dash, heading.x)))
        heading = (Spot){.y = -1};
    int speed = share_of(tuning->stroke_speed, heading);
    hero->vx = stroked(hero->vx, flow.x + heading.x * speed, heading.x);
    hero->vy = stroked(hero->vy, flow.y + heading.y * speed, heading.y);
    hero->stroke_ticks = tuning->stroke_ticks;
    hero->early_jump_ticks = 0;
}

/* It is a jump, and half of the speed that the hero came up with is added to it. */
static void leap(Dash *dash, Events *events)
{
    Hero *hero = &dash->race.hero;
    hero_throw(hero, hero->vx, -dash->tuning->jump.speed + min_int(0, hero->vy) / 2);
    hero_set_pose(hero, POSE_UPRIGHT);
    hero->is_leaping = true;
    hero->early_jump_ticks = 0;
    announce(events, DASH_SPLASHED, hero->x, hero->y - NOSE_HEIGHT);
}

static void swim(Dash *dash, int water, Events *events)
{
    Hero *hero = &dash->race.hero;
    const WaterTuning *tuning = &dash->tuning->water;
    Spot heading = wanted_heading(dash->race.buttons);
    steer(dash, water, heading);

    bool rushes_up = hero->vy < -tuning->speed || (hero->stroke_ticks && hero->vy < -tuning->speed / 2);
    bool wants_out = heading.y <= 0 && (hero->early_jump_ticks || rushes_up);
    if (wants_out && is_air_at(dash, NOSE_HEIGHT) && hero_can_stand(dash)) {
        leap(dash, events);
        return;
    }
    if (hero->early_jump_ticks && hero->stroke_ticks <= tuning->stroke_again_ticks) {
        stroke(dash, heading, flow_of(dash, water));
        announce(events, DASH_STROKED, hero->x, hero->y);
    }
    if (hero->vy < 0 && is_air_at(dash, FLOAT_HEIGHT) && is_air_at(dash, BACK_HEIGHT)) /* it floats */
        hero->vy = 0;
    if (hero->stroke_ticks)
        dash_break_wall(dash, hero->x + heading.x * STROKE_REACH,
                        hero->y - BACK_HEIGHT + heading.y * STROKE_REACH, CRACKED, events);
}

/* ---- Corners, ladders, doors and the bottom ---- */

/* A swimmer who is about to clip a corner by a tile or less slips round it, so a thumb need not aim. */
static void dodge_corner(Dash *dash)
{
    Hero *hero = &dash->race.hero;
    int ahead = hero->x + sign_of(hero->vx) * CORNER_SIGHT;
    if (wanted_heading(dash->race.buttons).y || dash_body_fits(dash, ahead, hero->y, ROLLING_HEIGHT))
        return;
    for (int distance = DODGE_STEP; distance <= TILE; distance += DODGE_STEP) {
        for (int side = 1; side >= -1; side -= 2) {
            int y = hero->y + side * distance;
            if (course_tile_at(&dash->course, ahead, y - BACK_HEIGHT).water
                && dash_body_fits(dash, ahead, y, ROLLING_HEIGHT)
                && dash_body_fits(dash, hero->x, hero->y + side * DODGE_STEP, hero_height(hero))) {
                hero->y += side * DODGE_STEP;
                return;
            }
        }
    }
}

/* A swimmer needs no floor to stand on to open a door. hero.c sees to the rest. */
static bool try_door(Dash *dash, int pressed, Events *events)
{
    Hero *hero = &dash->race.hero;
    if (!(pressed & HOLD_UP))
        return false;
    for (int height = BACK_HEIGHT; height > -TILE; height -= TILE) { /* a door is two tiles tall */
        if (!is_door(tile_at_height(dash, height).kind))
            continue;
        hero_enter_door(hero, (Spot){hero->x, hero->y - height}, events);
        return true;
    }
    return false;
}

/* A swimmer glides over slopes without standing on them, and down past the top of a ladder. */
static void skim_bottom(Dash *dash)
{
    Hero *hero = &dash->race.hero;
    Floor floor = dash_floor_under(dash, hero->x, hero->y, 0, TAKE_STAIRS);
    hero_throw(hero, hero->vx, hero->vy);
    if (floor.kind == AIR)
        return;
    int y = floor.y;
    if (floor.kind == LADDER && (dash->race.buttons & HOLD_DOWN))
        y += RUNG_DEPTH;
    if (dash_body_fits(dash, hero->x, y, hero_height(hero)))
        hero->y = y;
}

/* ---- In and out ---- */

/* With its nose in the air the hero may be wading, climbing out, or on the way up from a leap. */
static bool swims_at_surface(const Dash *dash, int water)
{
    const Hero *hero = &dash->race.hero;
    bool takes_ladder = (dash->race.buttons & HOLD_UP) && tile_at_height(dash, PIXEL).kind == LADDER;
    if (takes_ladder)
        return false;
    if (is_current(water) && hero->vy >= 0)
        return true;
    return hero->pose == POSE_SWIMMING && !hero_is_grounded(hero);
}

static void stay_dry(Dash *dash, Events *events)
{
    Hero *hero = &dash->race.hero;
    if (hero->pose == POSE_SWIMMING) {
        hero_set_pose(hero, hero_can_stand(dash) ? POSE_UPRIGHT : POSE_ROLLING);
        if (!hero_is_grounded(hero))
            announce(events, DASH_SPLASHED, hero->x, hero->y);
    }
    if (hero_is_grounded(hero) || hero->pose != POSE_UPRIGHT)
        hero->is_leaping = false;
    hero->stroke_ticks = 0;
}

bool dash_swim(Dash *dash, int pressed, Events *events)
{
    Hero *hero = &dash->race.hero;
    if (!dash->course.has_water || hero->pose == POSE_IN_DOOR)
        return false;
    int water = water_round_hero(dash);
    bool is_under_water = water && !is_air_at(dash, NOSE_HEIGHT);
    breathe(dash, is_under_water, events);
    if (!is_under_water && !(water && swims_at_surface(dash, water))) {
        stay_dry(dash, events);
        return false;
    }
    if (dash->race.phase == RACE_DOWN || try_door(dash, pressed, events))
        return true;

    hero->is_leaping = false;
    hero->stroke_ticks = max_int(0, hero->stroke_ticks - 1);
    if (hero->pose == POSE_HURT && hero->pose_ticks < dash->tuning->hurt.hurt_ticks) {
        steer(dash, water, (Spot){0, 0});
    } else {
        if (hero->pose != POSE_SWIMMING && hero->pose != POSE_HURT)
            announce(events, DASH_SPLASHED, hero->x, hero->y - NOSE_HEIGHT);
        hero_set_pose(hero, POSE_SWIMMING);
        swim(dash, water, events);
    }
    dodge_corner(dash);
    skim_bottom(dash);
    hero_travel(dash, events);
    return true;
}
