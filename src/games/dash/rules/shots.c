/* Moving whatever flies: what foes have fired, and the bones that a hit has scattered. */
#include "games/dash/rules/rules.h"

#include "base/exact.h"
#include "base/numbers.h"

#include <stdlib.h>

enum {
    SHOT_HALF_SIZE = 3 * PIXEL,
    BONE_HALF_SIZE = 6 * PIXEL, /* larger, to be easy to catch */
    BONE_UNDERSIDE = 4 * PIXEL, /* below its middle: where it meets a floor */
    TRAIL_TICKS = 8,            /* the hero is knocked away from where a shot was this long ago */
};

Box shot_box(const Shot *shot)
{
    int half = shot->kind == SHOT_BONE ? BONE_HALF_SIZE : SHOT_HALF_SIZE;
    return (Box){
        .left = shot->x - half, .top = shot->y - half, .right = shot->x + half, .bottom = shot->y + half};
}

/* What falls through the air only sinks through water. */
static void slow_in_water(const Dash *dash, Shot *shot)
{
    int speed = dash->tuning->water.sinking_speed;
    if (!course_tile_at(&dash->course, shot->x, shot->y).water)
        return;
    shot->vx = clamp_int(shot->vx, -speed, speed);
    shot->vy = min_int(shot->vy, speed);
}

/* ---- Bones ---- */

static bool bone_bounces(const Dash *dash, const Shot *bone)
{
    if (bone->vy <= 0)
        return dash_is_solid(dash, bone->x, bone->y + bone->vy);
    Floor floor =
        dash_floor_under(dash, max_int(0, bone->x), bone->y + BONE_UNDERSIDE, bone->vy, TAKE_STAIRS);
    return floor.kind != AIR;
}

/* It floats down with half the hero's gravity, and each bounce takes a quarter of its speed. */
static void move_bone(Dash *dash, Shot *bone, Events *events)
{
    Race *race = &dash->race;
    const Tuning *tuning = dash->tuning;
    if (dash_is_solid(dash, bone->x + bone->vx, bone->y))
        bone->vx = -bone->vx;
    bone->x += bone->vx;
    bone->vy = min_int(bone->vy + tuning->jump.gravity / 2, tuning->jump.speed);
    if (bone_bounces(dash, bone)) {
        bone->vy = -bone->vy * 3 / 4;
        bone->vx = bone->vx * 3 / 4;
    } else {
        bone->y += bone->vy;
    }
    if (bone->age > tuning->hurt.untouchable_ticks && boxes_touch(shot_box(bone), hero_reach(&race->hero))) {
        race->bones = min_int(MOST_ITEMS, race->bones + 1);
        bone->kind = NO_SHOT;
        announce(events, DASH_TOOK_BONE, bone->x, bone->y);
    }
}

/* ---- Missiles ---- */

/* It turns toward the hero, but for its last stretch, which is what lets a jump send it into a wall. */
static void home_in(const Dash *dash, Shot *missile)
{
    const Hero *hero = &dash->race.hero;
    const ShotTuning *tuning = &dash->tuning->shots;
    int speed = tuning->missile_speed;
    int turn = tuning->missile_turn;
    int dx = (hero->x - missile->x) / PIXEL;
    int dy = (hero->y - CHEST_HEIGHT - missile->y) / PIXEL;
    bool is_under_way = abs(missile->vx) > speed * 3 / 4 && missile->age > tuning->missile_arming_ticks / 2;
    if (is_under_way && abs(dx) < tuning->missile_straight_pixels)
        return;
    int distance = max_int(1, exact_length(dx, dy));
    missile->vx += clamp_int(dx * speed / distance - missile->vx, -turn, turn);
    missile->vy += clamp_int(dy * speed / distance - missile->vy, -turn, turn);
}

/* The blast breaks walls of both kinds, at the missile and at eight points around it. */
static void explode(Dash *dash, const Shot *missile, Events *events)
{
    int reach = dash->tuning->shots.blast_reach;
    for (int down = -1; down <= 1; down++) {
        for (int across = -1; across <= 1; across++) {
            int x = missile->x + across * reach;
            int y = missile->y + down * reach;
            dash_break_wall(dash, x, y, CRACKED, events);
            dash_break_wall(dash, x, y, IRON, events);
        }
    }
    announce(events, DASH_EXPLODED, missile->x, missile->y);
}

/* Hits the first foe that it touches and can beat. False if there is none. */
static bool try_strike_foe(Dash *dash, const Shot *missile, Events *events)
{
    if (missile->age <= dash->tuning->shots.missile_arming_ticks)
        return false;
    for (int i = 0; i < dash->course.foe_count; i++) {
        if ((foe_state(dash, i)->beaten_by & BY_MISSILE)
            && boxes_touch(shot_box(missile), foe_box(dash, i))) {
            dash_hit_foe(dash, i, events);
            return true;
        }
    }
    return false;
}

/* ---- All that foes fire ---- */

static void move_shot(Dash *dash, Shot *shot, Events *events)
{
    const Hero *hero = &dash->race.hero;
    const Tuning *tuning = dash->tuning;
    bool is_missile = shot->kind == SHOT_MISSILE;
    if (is_missile)
        home_in(dash, shot);
    if (shot->kind == SHOT_DROP)
        shot->vy = min_int(shot->vy + tuning->shots.drop_pull, tuning->run.top_speed);
    shot->x += shot->vx;
    shot->y += shot->vy;

    bool hits_hero = dash->race.phase == RACE_RUNNING && !hero->safe_ticks
                     && boxes_touch(shot_box(shot), hero_hit_box(hero));
    bool is_spent =
        hits_hero || dash_is_solid(dash, shot->x, shot->y) || shot->age >= tuning->shots.life_ticks;
    if (is_missile && !is_spent)
        is_spent = try_strike_foe(dash, shot, events);
    if (!is_spent)
        return;
    if (is_missile)
        explode(dash, shot, events);
    shot->kind = NO_SHOT;
    if (hits_hero)
        dash_hurt(dash, shot->x - shot->vx * TRAIL_TICKS, events);
}

void dash_move_shots(Dash *dash, Events *events)
{
    for (int i = 0; i < MOST_SHOTS; i++) {
        Shot *shot = &dash->race.shots[i];
        if (shot->kind == NO_SHOT)
            continue;
        shot->age++;
        if (shot->kind == SHOT_BONE || shot->kind == SHOT_DROP)
            slow_in_water(dash, shot);
        if (shot->kind == SHOT_BONE)
            move_bone(dash, shot, events);
        else
            move_shot(dash, shot, events);
        bool has_fallen_out = shot->y > (dash->course.rows + 1) * TILE;
        if (shot->kind == NO_SHOT || shot->age >= dash->tuning->shots.life_ticks || has_fallen_out)
            *shot = (Shot){.kind = NO_SHOT};
    }
}
