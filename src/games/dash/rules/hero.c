/* What the buttons do to the hero: running, rolling, climbing, doors and jumping. This file sets the hero's
 * speed and pose, and travel.c then does the moving. */
#include "games/dash/rules/rules.h"

#include "base/numbers.h"
#include "games/dash/rules/ice.h"

#include <stdlib.h>

static bool holds(const Dash *dash, int button)
{
    return dash->race.buttons & button;
}

/* -1 or 1, for one of two opposite buttons; 0 for both or neither. */
static int way_between(const Dash *dash, int back, int forward)
{
    if (holds(dash, back) == holds(dash, forward))
        return 0;
    return holds(dash, forward) ? 1 : -1;
}

static int wanted_way(const Dash *dash)
{
    return way_between(dash, HOLD_LEFT, HOLD_RIGHT);
}

/* With a way of 0 it keeps facing as it was. */
static void face(Hero *hero, int way)
{
    if (way)
        hero->facing = sign_of(way);
}

/* ---- Running and rolling ---- */

static void steer_on_ground(Hero *hero, const RunTuning *run, int way, Events *events)
{
    int forward = hero->vx * way; /* negative while it is still going the other way */
    bool goes_uphill = hero_downhill(hero, run->slope_pull) * way < 0;
    if (forward < -run->speed / 2 && hero->facing != way)
        announce(events, DASH_SKIDDED, hero->x, hero->y);
    if (!way)
        hero->vx = toward(hero->vx, 0, run->friction);
    else if (forward >= run->speed)
        hero->vx = toward(hero->vx, way * run->speed, run->coasting);
    else if (goes_uphill && forward > run->speed * 2 / 3)
        hero->vx += way * run->coasting / 2; /* a hill slows a run, but cannot stop it */
    else if (forward < 0)
        hero->vx = toward(hero->vx, way * run->speed, run->skid_push);
    else
        hero->vx = toward(hero->vx, way * run->speed, run->push);
    if (hero->vx) /* someone who stands still does not slip */
        hero->vx += hero_downhill(hero, run->slope_pull);
}

/* Speed beyond a run is kept, for as long as that way is held. */
static void steer_in_air(Hero *hero, const RunTuning *run, int way)
{
    if (!way)
        hero->vx = toward(hero->vx, 0, run->air_friction);
    else if (hero->vx * way < run->speed)
        hero->vx = toward(hero->vx, way * run->speed, run->air_push);
}

static void steer(Dash *dash, Events *events)
{
    Hero *hero = &dash->race.hero;
    const RunTuning *run = &dash->tuning->run;
    int way = wanted_way(dash);
    if (hero_is_on_ice(hero))
        dash_skate(dash, way, events);
    else if (hero_is_grounded(hero))
        steer_on_ground(hero, run, way, events);
    else
        steer_in_air(hero, run, way);
    face(hero, way);
}

/* Under a low roof a roll never stops, so no one is stuck there. */
static void roll(Dash *dash)
{
    Hero *hero = &dash->race.hero;
    const Tuning *tuning = dash->tuning;
    int way = wanted_way(dash);
    bool brakes = way * hero->vx < 0;
    int friction = tuning->roll.friction;
    if (brakes)
        friction = tuning->run.friction;
    else if (hero_is_on_ice(hero))
        friction = tuning->ice.roll_friction;
    hero->vx = toward(hero->vx, 0, friction) + hero_downhill(hero, tuning->roll.slope_pull);
    face(hero, hero->vx);
    if (abs(hero->vx) >= tuning->roll.least_speed)
        return;
    face(hero, way);
    if (hero_can_stand(dash))
        hero_set_pose(hero, POSE_UPRIGHT);
    else
        hero->vx = hero->facing * tuning->roll.least_speed;
}

/* A slide ends in a roll, which keeps its speed and breaks what is in the way. */
static void slide(Dash *dash)
{
    Hero *hero = &dash->race.hero;
    const RollTuning *tuning = &dash->tuning->roll;
    if (is_slide(hero->floor.kind)) {
        int way = sign_of(hero_downhill(hero, tuning->slide_pull));
        hero->vx = toward(hero->vx, way * tuning->slide_speed, tuning->slide_pull);
    } else {
        hero_set_pose(hero, POSE_ROLLING);
    }
    face(hero, hero->vx);
}

static void charge_spin_dash(Dash *dash, Events *events)
{
    Hero *hero = &dash->race.hero;
    if (hero->pose == POSE_CHARGING)
        hero->charge = min_int(dash->tuning->roll.full_charge, hero->charge + 1);
    else
        hero->charge = 1;
    hero->early_jump_ticks = 0; /* this press is used up, and must not become a jump */
    hero_set_pose(hero, POSE_CHARGING);
    announce(events, DASH_CHARGED, hero->x, hero->y);
}

static void launch_spin_dash(Dash *dash, Events *events)
{
    Hero *hero = &dash->race.hero;
    const RollTuning *tuning = &dash->tuning->roll;
    hero->vx = hero->facing * (tuning->dash_speed + tuning->dash_speed_per_tap * (hero->charge - 1));
    hero_set_pose(hero, POSE_ROLLING);
    announce(events, DASH_LAUNCHED, hero->x, hero->y);
}

/* A spin dash: crouch, tap Jump to charge, and let go of Down. */
static void crouch(Dash *dash, int pressed, Events *events)
{
    Hero *hero = &dash->race.hero;
    hero->vx = toward(hero->vx, 0, dash->tuning->run.skid_push);
    face(hero, wanted_way(dash));
    if (pressed & HOLD_JUMP)
        charge_spin_dash(dash, events);
    if (holds(dash, HOLD_DOWN) && hero_is_grounded(hero))
        return;
    if (hero->pose == POSE_CHARGING)
        launch_spin_dash(dash, events);
    else if (hero_can_stand(dash))
        hero_set_pose(hero, POSE_UPRIGHT);
    else
        hero_set_pose(hero, POSE_ROLLING);
}

/* ---- Ladders and doors ---- */

static bool is_ladder_at(const Dash *dash, int y)
{
    return course_tile_at(&dash->course, dash->race.hero.x, y).kind == LADDER;
}

static int middle_of_column(int x)
{
    return x / TILE * TILE + TILE / 2;
}

/* Not early in a jump, or no one could jump off one; and not at a run, where Down means a roll. */
static bool try_ladder(Dash *dash)
{
    Hero *hero = &dash->race.hero;
    bool goes_up = holds(dash, HOLD_UP) && is_ladder_at(dash, hero->y - PIXEL)
                   && hero->vy > -dash->tuning->jump.short_speed;
    bool goes_down = holds(dash, HOLD_DOWN) && hero->floor.kind == LADDER && is_ladder_at(dash, hero->y)
                     && abs(hero->vx) < dash->tuning->roll.least_speed;
    if (!goes_up && !goes_down)
        return false;
    int middle = middle_of_column(hero->x);
    if (!dash_body_fits(dash, middle, hero->y, STANDING_HEIGHT))
        return false;
    hero_throw(hero, 0, 0);
    hero->x = middle;
    hero_set_pose(hero, POSE_CLIMBING);
    return true;
}

static void climb(Dash *dash)
{
    Hero *hero = &dash->race.hero;
    int step = dash->tuning->run.climb_speed * way_between(dash, HOLD_UP, HOLD_DOWN);
    bool goes_down = step > 0;
    Floor floor = dash_floor_under(dash, hero->x, hero->y, step, PASS_STAIRS);
    hero->grace_ticks = dash->tuning->jump.ledge_grace_ticks; /* a ladder can be jumped from */
    hero->vy = step;
    if (dash_body_fits(dash, hero->x, hero->y + step, STANDING_HEIGHT))
        hero->y += step;

    bool is_at_foot = goes_down && floor.kind != AIR && !is_ladder_at(dash, floor.y);
    bool is_past_end = !is_ladder_at(dash, goes_down ? hero->y : hero->y - 1);
    bool steps_off = !step && wanted_way(dash);
    if (is_at_foot || is_past_end || steps_off) {
        hero_set_pose(hero, POSE_UPRIGHT);
        hero->vy = 0;
    }
}

/* Either foot in the doorway is enough. */
static bool try_door(Dash *dash, int pressed, Events *events)
{
    Hero *hero = &dash->race.hero;
    if (!(pressed & HOLD_UP) || !hero_is_grounded(hero))
        return false;
    for (int side = -1; side <= 1; side += 2) {
        int x = hero->x + side * HALF_WIDTH;
        if (!is_door(course_tile_at(&dash->course, x, hero->y - PIXEL).kind))
            continue;
        hero_enter_door(hero, (Spot){x, hero->y - PIXEL}, events);
        return true;
    }
    return false;
}

/* The other side is reached half-way through. */
static void pass_door(Dash *dash, Events *events)
{
    Hero *hero = &dash->race.hero;
    int door_ticks = dash->tuning->tiles.door_ticks;
    int link = link_of(course_tile_at(&dash->course, hero->x, hero->y - PIXEL).kind);
    if (hero->pose_ticks == door_ticks / 2 && link != NO_LINK) {
        const Spot *ends = dash->course.links[link];
        bool is_at_entry = ends[LINK_ENTRY].x == hero->x && ends[LINK_ENTRY].y == hero->y;
        Spot other = is_at_entry ? ends[LINK_EXIT] : ends[LINK_ENTRY];
        hero->x = other.x;
        hero->y = other.y;
        announce(events, DASH_APPEARED, other.x, other.y);
    }
    if (hero->pose_ticks >= door_ticks)
        hero_set_pose(hero, POSE_UPRIGHT);
}

/* ---- Each pose's turn ---- */

static void go_on_foot(Dash *dash, int pressed, Events *events)
{
    Hero *hero = &dash->race.hero;
    if (try_ladder(dash))
        return;
    if (try_door(dash, pressed, events))
        return;
    if (!holds(dash, HOLD_DOWN) || !hero_is_grounded(hero)) {
        steer(dash, events);
    } else if (abs(hero->vx) >= dash->tuning->roll.least_speed) {
        hero_set_pose(hero, POSE_ROLLING);
        announce(events, DASH_ROLLED, hero->x, hero->y);
    } else {
        hero_set_pose(hero, POSE_CROUCHING);
        crouch(dash, pressed, events);
    }
}

static void follow_pose(Dash *dash, int pressed, Events *events)
{
    Hero *hero = &dash->race.hero;
    if (is_slide(hero->floor.kind) && hero_can_stand(dash))
        hero_set_pose(hero, POSE_SLIDING);
    switch (hero->pose) {
    case POSE_UPRIGHT: go_on_foot(dash, pressed, events); break;
    case POSE_CROUCHING:
    case POSE_CHARGING: crouch(dash, pressed, events); break;
    case POSE_ROLLING:
        if (hero_is_grounded(hero))
            roll(dash);
        else if (wanted_way(dash)) /* left alone, a ball in the air loses no speed */
            steer(dash, events);
        break;
    case POSE_SLIDING: slide(dash); break;
    case POSE_CLIMBING: climb(dash); break;
    case POSE_IN_DOOR: pass_door(dash, events); break;
    default: /* POSE_HURT */
        if (hero->pose_ticks >= dash->tuning->hurt.hurt_ticks)
            hero_set_pose(hero, POSE_UPRIGHT);
    }
}

/* ---- Jumping and falling ---- */

/* A jump needs a recent press and a recent floor. They need not be in the same tick, which forgives a player
 * who is a little early or late. */
static void count_jump_timers(Dash *dash, int pressed)
{
    Hero *hero = &dash->race.hero;
    const JumpTuning *jump = &dash->tuning->jump;
    if (pressed & HOLD_JUMP)
        hero->early_jump_ticks = jump->early_ticks + 1;
    else if (hero->early_jump_ticks > 0)
        hero->early_jump_ticks--;
    if (dash_ramp_beats_jump(dash))
        hero->grace_ticks = 0;
    else if (hero_is_grounded(hero))
        hero->grace_ticks = jump->ledge_grace_ticks + 1;
    else if (hero->grace_ticks > 0)
        hero->grace_ticks--;
}

static bool pose_can_jump(int pose)
{
    return pose == POSE_UPRIGHT || pose == POSE_ROLLING || pose == POSE_SLIDING || pose == POSE_CLIMBING;
}

static void start_jump(Dash *dash, Events *events)
{
    Hero *hero = &dash->race.hero;
    hero_throw(hero, hero->vx, -dash->tuning->jump.speed);
    hero->is_jumping = true;
    hero->early_jump_ticks = 0;
    announce(events, DASH_JUMPED, hero->x, hero->y);
}

static void feel_wind_and_gravity(Dash *dash)
{
    Hero *hero = &dash->race.hero;
    const JumpTuning *jump = &dash->tuning->jump;
    const TileTuning *tiles = &dash->tuning->tiles;
    if (course_tile_at(&dash->course, hero->x, hero->y - TILE / 2).kind == WIND) {
        hero_throw(hero, hero->vx, toward(hero->vy, -tiles->wind_speed, tiles->wind_pull));
    } else if (hero->is_jumping && !holds(dash, HOLD_JUMP) && hero->vy < -jump->short_speed) {
        hero->vy = -jump->short_speed;
    } else if (!hero_is_grounded(hero)) {
        bool hangs = hero->is_jumping && holds(dash, HOLD_JUMP) && abs(hero->vy) < jump->hang_speed;
        int gravity = hangs ? jump->gravity / 2 : jump->gravity;
        hero->vy = min_int(jump->fall_speed, hero->vy + gravity);
    }
}

void dash_move_hero(Dash *dash, int pressed, Events *events)
{
    Hero *hero = &dash->race.hero;
    hero->pose_ticks = min_int(hero->pose_ticks + 1, LONGEST_CLOCK);
    count_jump_timers(dash, pressed);
    if (dash_swim(dash, pressed, events)) {
        hero->fallen = 0; /* water breaks a fall, so a trampoline in it is only a ledge */
        return;
    }
    follow_pose(dash, pressed, events);
    if (hero->early_jump_ticks && hero->grace_ticks && pose_can_jump(hero->pose))
        start_jump(dash, events);
    else if (hero->pose == POSE_CLIMBING || hero->pose == POSE_IN_DOOR)
        return; /* these have moved the hero themselves */
    else
        feel_wind_and_gravity(dash);
    hero_travel(dash, events);
}
