/* Whatever flies: what foes fire, and the bones that a hit scatters. */
#include "games/dash/rules/rules.h"

#include "base/exact.h"
#include "base/numbers.h"

#include <stdlib.h>

enum {
    BALL_SPEED = 520,
    WAVE_SPEED = 560,
    DROP_PULL = 22,
    MISSILE_SPEED = 460, /* slower than a run */
    MISSILE_TURN = 16,
    LAST_PIXELS = 60,  /* it flies these straight, and past the hero, so a jump fools it */
    ARMING_TICKS = 50, /* before these a missile cannot hit a foe, such as the one that fired it */
    BLAST = TILE,
    LIFE_TICKS = 330,
    MOST_SCATTERED = 12,
    UNTOUCHABLE_TICKS = 40, /* a scattered bone has to get clear first */
};

Box shot_box(const Shot *shot)
{
    int half = shot->kind == SHOT_BONE ? 6 * PIXEL : 3 * PIXEL;
    return (Box){shot->x - half, shot->y - half, shot->x + half, shot->y + half};
}

static void add_shot(Race *race, Shot shot)
{
    for (int i = 0; i < MOST_SHOTS; i++) {
        if (!race->shots[i].kind) {
            race->shots[i] = shot;
            return;
        }
    }
}

void dash_fire(Dash *dash, int index, ShotKind kind, Events *events)
{
    Race *race = &dash->race;
    const Foe *foe = &race->foes[index];
    Box box = foe_box(dash, index);
    int dx = (race->hero.x - foe->x) / PIXEL, dy = (race->hero.y - foe->y) / PIXEL,
        distance = max_int(1, exact_length(dx, dy));
    report(events, DASH_FOE_FIRED, foe->x, foe->y);
    if (kind == SHOT_BALL)
        add_shot(race, (Shot){SHOT_BALL, foe->facing > 0 ? box.right : box.left, foe->y - 7 * PIXEL,
                              foe->facing * BALL_SPEED});
    else if (kind == SHOT_MISSILE)
        add_shot(race, (Shot){SHOT_MISSILE, foe->x, box.top, foe->facing * MISSILE_SPEED / 3,
                              -MISSILE_SPEED * 3 / 4});
    else if (kind == SHOT_DROP)
        add_shot(race, (Shot){SHOT_DROP, foe->x, foe->y});
    for (int side = -1; side <= 1; side++) {
        if (kind == SHOT_WAVE && side)
            add_shot(race, (Shot){SHOT_WAVE, foe->x, foe->y - 4 * PIXEL, side * WAVE_SPEED});
        else if (kind == SHOT_RAIN)
            add_shot(race, (Shot){SHOT_DROP, race->hero.x + side * 4 * TILE,
                                  max_int(0, dash->course.foes[index].home.y - 2 * TILE)});
        else if (kind == SHOT_FAN)
            add_shot(race, (Shot){SHOT_BALL, foe->x, foe->y - 8 * PIXEL,
                                  (dx + side * dy / 2) * MISSILE_SPEED / distance,
                                  (dy - side * dx / 2) * MISSILE_SPEED / distance});
    }
}

void dash_scatter_bones(Race *race)
{
    for (int i = 0; i < min_int(race->bones, MOST_SCATTERED); i++)
        add_shot(race, (Shot){SHOT_BONE, race->hero.x, race->hero.y - 12 * PIXEL,
                              (i % 2 ? 1 : -1) * (90 + i / 2 * 70), -1000 + i / 2 % 3 * 160});
    race->bones = 0;
}

static void move_bone(Dash *dash, Shot *bone, Events *events)
{
    Race *race = &dash->race;
    bone->vx *= dash_is_solid(dash, bone->x + bone->vx, bone->y) ? -1 : 1;
    bone->x += bone->vx;
    bone->vy = min_int(bone->vy + GRAVITY / 2, JUMP_SPEED);
    if (bone->vy > 0
            ? dash_floor_under(dash, max_int(0, bone->x), bone->y + 4 * PIXEL, bone->vy, true).kind != AIR
            : dash_is_solid(dash, bone->x, bone->y + bone->vy)) {
        bone->vy = -bone->vy * 3 / 4;
        bone->vx = bone->vx * 3 / 4;
    } else {
        bone->y += bone->vy;
    }
    if (bone->age > UNTOUCHABLE_TICKS && boxes_touch(shot_box(bone), hero_reach(&race->hero))) {
        race->bones = min_int(MOST_ITEMS, race->bones + 1);
        bone->kind = NO_SHOT;
        report(events, DASH_TOOK_BONE, bone->x, bone->y);
    }
}

static void home_in(const Hero *hero, Shot *missile)
{
    int dx = (hero->x - missile->x) / PIXEL, dy = (hero->y - 12 * PIXEL - missile->y) / PIXEL,
        distance = max_int(1, exact_length(dx, dy));
    if (abs(dx) < LAST_PIXELS && abs(missile->vx) > MISSILE_SPEED * 3 / 4 && missile->age > ARMING_TICKS / 2)
        return;
    missile->vx += clamp_int(dx * MISSILE_SPEED / distance - missile->vx, -MISSILE_TURN, MISSILE_TURN);
    missile->vy += clamp_int(dy * MISSILE_SPEED / distance - missile->vy, -MISSILE_TURN, MISSILE_TURN);
}

/* The blast reaches a little way, so a near miss breaks the wall too. */
static void explode(Dash *dash, Shot *missile, Events *events)
{
    for (int i = 0; i < 9; i++)
        dash_break_wall(dash, missile->x + (i % 3 - 1) * BLAST, missile->y + (i / 3 - 1) * BLAST, "B&",
                        events);
    report(events, DASH_EXPLODED, missile->x, missile->y);
}

static bool strikes_foe(Dash *dash, const Shot *missile, Events *events)
{
    for (int i = 0; i < dash->course.foe_count && missile->age > ARMING_TICKS; i++) {
        if (foe_state(dash, i)->open_to & BY_MISSILE && boxes_touch(shot_box(missile), foe_box(dash, i))) {
            dash_hit_foe(dash, i, events);
            return true;
        }
    }
    return false;
}

static void move_shot(Dash *dash, Shot *shot, Events *events)
{
    Hero *hero = &dash->race.hero;
    bool is_missile = shot->kind == SHOT_MISSILE;
    if (is_missile)
        home_in(hero, shot);
    if (shot->kind == SHOT_DROP)
        shot->vy = min_int(shot->vy + DROP_PULL, TOP_SPEED);
    shot->x += shot->vx;
    shot->y += shot->vy;
    bool hits_hero =
        dash->race.phase == RACE_RUNNING && !hero->blink && boxes_touch(shot_box(shot), hero_hit_box(hero));
    if (!hits_hero && !dash_is_solid(dash, shot->x, shot->y) && shot->age < LIFE_TICKS
        && !(is_missile && strikes_foe(dash, shot, events)))
        return;
    if (is_missile)
        explode(dash, shot, events);
    shot->kind = NO_SHOT;
    if (hits_hero)
        dash_hurt(dash, shot->x - shot->vx * 8, events);
}

void dash_move_shots(Dash *dash, Events *events)
{
    for (Shot *shot = dash->race.shots; shot < dash->race.shots + MOST_SHOTS; shot++) {
        if (!shot->kind)
            continue;
        shot->age++;
        (shot->kind == SHOT_BONE ? move_bone : move_shot)(dash, shot, events);
        if (!shot->kind || shot->age >= LIFE_TICKS || shot->y > (dash->course.rows + 1) * TILE)
            *shot = (Shot){0};
    }
}
