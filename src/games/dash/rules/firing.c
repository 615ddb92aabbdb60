/* Starting shots: what foes fire, and the bones that a hit scatters. shots.c moves them. */
#include "games/dash/rules/rules.h"

#include "base/exact.h"
#include "base/numbers.h"

/* Where shots start: above a foe's feet, but for the rain, which is above its home. */
enum { BALL_HEIGHT = 7 * PIXEL, WAVE_HEIGHT = 4 * PIXEL, FAN_HEIGHT = 8 * PIXEL, RAIN_HEIGHT = 2 * TILE };
enum { LOB_HEIGHT = 14 * PIXEL };
enum { ROOM_TO_DODGE = 8 * TILE }; /* no icicle starts closer than this above the hero's feet */

/* Scattered bones go in pairs, one each way: each pair farther out, and at three heights in turn. */
enum { BONE_SPEED = 90, BONE_SPEED_STEP = 70, BONE_LIFT = 1000, BONE_LIFT_STEP = 160, BONE_HEIGHTS = 3 };

/* With no free place in the list, it is not fired. */
static void add_shot(Race *race, Shot shot)
{
    for (int i = 0; i < MOST_SHOTS; i++) {
        if (race->shots[i].kind == NO_SHOT) {
            race->shots[i] = shot;
            return;
        }
    }
}

static void fire_ball(Dash *dash, int index)
{
    const Foe *foe = &dash->race.foes[index];
    Box box = foe_box(dash, index);
    int front = foe->facing > 0 ? box.right : box.left;
    int vx = foe->facing * dash->tuning->shots.ball_speed;
    add_shot(&dash->race, (Shot){.kind = SHOT_BALL, .x = front, .y = foe->y - BALL_HEIGHT, .vx = vx});
}

/* It leaves mostly upward, and turns toward the hero later. */
static void fire_missile(Dash *dash, int index)
{
    const Foe *foe = &dash->race.foes[index];
    int speed = dash->tuning->shots.missile_speed;
    add_shot(&dash->race, (Shot){.kind = SHOT_MISSILE,
                                 .x = foe->x,
                                 .y = foe_box(dash, index).top,
                                 .vx = foe->facing * speed / 3,
                                 .vy = -speed * 3 / 4});
}

static void fire_waves(Dash *dash, const Foe *foe)
{
    for (int side = -1; side <= 1; side += 2) {
        int vx = side * dash->tuning->shots.wave_speed;
        add_shot(&dash->race, (Shot){.kind = SHOT_WAVE, .x = foe->x, .y = foe->y - WAVE_HEIGHT, .vx = vx});
    }
}

/* One drop over the hero, and one to each side. */
static void fire_rain(Dash *dash, int index, ShotKind kind)
{
    int y = max_int(0, dash->course.foes[index].home.y - RAIN_HEIGHT);
    bool spares_hero = kind == SHOT_ICICLES && dash->race.hero.y - y < ROOM_TO_DODGE;
    for (int side = -1; side <= 1; side++) {
        if (side == 0 && spares_hero)
            continue;
        int x = dash->race.hero.x + side * dash->tuning->shots.rain_spacing;
        add_shot(&dash->race, (Shot){.kind = SHOT_DROP, .x = x, .y = y});
    }
}

/* One ball straight at the hero, and one to each side: (dy, -dx) is at a right angle to (dx, dy). */
static void fire_fan(Dash *dash, const Foe *foe)
{
    int speed = dash->tuning->shots.fan_speed;
    int dx = (dash->race.hero.x - foe->x) / PIXEL;
    int dy = (dash->race.hero.y - foe->y) / PIXEL;
    int distance = max_int(1, exact_length(dx, dy));
    for (int side = -1; side <= 1; side++)
        add_shot(&dash->race, (Shot){.kind = SHOT_BALL,
                                     .x = foe->x,
                                     .y = foe->y - FAN_HEIGHT,
                                     .vx = (dx + side * dy / 2) * speed / distance,
                                     .vy = (dy - side * dx / 2) * speed / distance});
}

/* It comes down where the hero is now, unless the hero has got behind the foe or out of its sight. */
static void fire_lob(Dash *dash, int index)
{
    const Foe *foe = &dash->race.foes[index];
    const ShotTuning *tuning = &dash->tuning->shots;
    int reach = foe_plan(dash, index)->sight * TILE;
    int distance = clamp_int((dash->race.hero.x - foe->x) * foe->facing, TILE, reach);
    add_shot(&dash->race, (Shot){.kind = SHOT_DROP,
                                 .x = foe->x,
                                 .y = foe->y - LOB_HEIGHT,
                                 .vx = foe->facing * distance / tuning->lob_ticks,
                                 .vy = -tuning->drop_pull * tuning->lob_ticks / 2});
}

void dash_fire(Dash *dash, int index, ShotKind kind, Events *events)
{
    const Foe *foe = &dash->race.foes[index];
    announce(events, DASH_FOE_FIRED, foe->x, foe->y);
    switch (kind) {
    case SHOT_BALL: fire_ball(dash, index); break;
    case SHOT_MISSILE: fire_missile(dash, index); break;
    case SHOT_DROP: add_shot(&dash->race, (Shot){.kind = SHOT_DROP, .x = foe->x, .y = foe->y}); break;
    case SHOT_WAVE: fire_waves(dash, foe); break;
    case SHOT_RAIN:
    case SHOT_ICICLES: fire_rain(dash, index, kind); break;
    case SHOT_FAN: fire_fan(dash, foe); break;
    case SHOT_LOB: fire_lob(dash, index); break;
    default: break; /* no foe fires bones */
    }
}

void dash_scatter_bones(Dash *dash)
{
    Race *race = &dash->race;
    int count = min_int(race->bones, dash->tuning->hurt.most_scattered);
    for (int i = 0; i < count; i++) {
        int pair = i / 2;
        int side = i % 2 == 0 ? -1 : 1;
        add_shot(race, (Shot){.kind = SHOT_BONE,
                              .x = race->hero.x,
                              .y = race->hero.y - CHEST_HEIGHT,
                              .vx = side * (BONE_SPEED + pair * BONE_SPEED_STEP),
                              .vy = -BONE_LIFT + (pair % BONE_HEIGHTS) * BONE_LIFT_STEP});
    }
    race->bones = 0;
}
