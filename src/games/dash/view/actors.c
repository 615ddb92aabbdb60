/* Drawing the hero, the foes and the shots; and, for whoever asks, their boxes and states. */
#include "games/dash/view/view.h"

#include "media/figures.h"
#include "media/motion.h"

#include <stdlib.h>

static const float HERO_SCALE = 0.29f, STRIDE_PIXELS = 11;

static const Phrase STATE_WORDS[STATE_NAMES] = {
    {"순찰", "patrol"},  {"대기", "wait"},    {"발견", "notice"},    {"추격", "chase"},  {"조준", "aim"},
    {"발사", "fire"},    {"방어", "guard"},   {"도약", "leap"},      {"급강하", "dive"}, {"복귀", "return"},
    {"기절", "stunned"}, {"휘청", "reeling"}, {"파괴", "destroyed"},
};

static Point between(int from_x, int from_y, int to_x, int to_y, float share)
{
    Point from = in_pixels(from_x, from_y), to = in_pixels(to_x, to_y);
    return abs(to_x - from_x) + abs(to_y - from_y) > TILE
               ? to
               : (Point){mix(from.x, to.x, share), mix(from.y, to.y, share)};
}

static const char *frame_of(const Race *race, float stride)
{
    static const char *const runs[] = {"podong-run-1", "podong-run-2", "podong-run-3", "podong-run-4"};
    static const char *const poses[POSES] = {
        [POSE_CROUCHING] = "podong-crouch", [POSE_CHARGING] = "podong-ball",  [POSE_ROLLING] = "podong-ball",
        [POSE_SLIDING] = "podong-slide",    [POSE_CLIMBING] = "podong-climb", [POSE_HURT] = "podong-hurt",
        [POSE_IN_DOOR] = "podong-climb"};
    const Hero *hero = &race->hero;
    if (race->phase == RACE_DOWN || race->phase == RACE_CLEARED)
        return race->phase == RACE_DOWN ? "podong-hurt" : "podong-cheer";
    if (poses[hero->pose])
        return poses[hero->pose];
    if (hero->floor.kind == AIR)
        return hero->vy < 0 ? "podong-jump" : "podong-fall";
    if (hero->vx * hero->facing < -RUN_SPEED / 8)
        return "podong-skid";
    return hero->vx ? runs[abs((int)floorf(stride / STRIDE_PIXELS)) % 4] : "podong-stand";
}

static void draw_hero(DrawList *list, const Race *race, Stance stance, float stride)
{
    const Hero *hero = &race->hero;
    stance.scale = HERO_SCALE;
    stance.mirrored = hero->pose == POSE_CLIMBING ? (int)floorf(stride / 9) % 2 != 0 : hero->facing < 0;
    if (race->phase == RACE_RUNNING && (hero->pose == POSE_ROLLING || hero->pose == POSE_CHARGING)) {
        stance.at.y -= 8.5f;
        stance.angle = hero->pose == POSE_ROLLING
                           ? stride / 9
                           : (float)(hero->facing * hero->pose_ticks * (2 + hero->charge)) / 8;
        stance.squash = 0;
    } else if (hero->floor.run) {
        stance.angle = (hero->pose == POSE_SLIDING ? -0.75f : -0.25f) / (float)hero->floor.run;
    }
    draw_figure(list, frame_of(race, stride), stance);
}

static void draw_player(const DashView *view, const Scene *scene)
{
    const Race *race = &((const Dash *)scene->state)->race;
    const Hero *hero = &race->hero;
    DrawList *list = &scene->ui->draw;
    float now = dash_now(view, scene), over = now - view->ended_at;
    Stance stance = {between(view->last.hero.x, view->last.hero.y, hero->x, hero->y, scene->blend),
                     .seconds = 2 * dash_flutter(view, scene)};
    stance.squash = 0.22f * (1 - progress(now - view->landed_at, 0.16f))
                    - (hero->floor.kind == AIR ? min_float(0.12f, fabsf((float)hero->vy) / 14000) : 0);
    stance.wash =
        hero->star
            ? color_faded(SUN, 0.35f + (hero->star > 120 ? 0.2f : 0.35f) * wave(dash_flutter(view, scene), 3))
            : 0;
    if (race->phase == RACE_DOWN)
        stance.at.y += over * (520 * over - 220);
    if (race->phase == RACE_CLEARED)
        stance.at.y -= 6 * fabsf(wave(over, 1.2f));
    bool is_dim = hero->blink > 2 && (scene->ui->calm || hero->blink / 5 % 2);
    Lens lens = draw_fade(list, hero->pose == POSE_IN_DOOR ? fabsf((float)hero->pose_ticks - 12) / 12
                                : is_dim                   ? 0.4f
                                                           : 1);
    draw_hero(list, race, stance, view->stride);
    draw_restore(list, lens);
}

/* What is about to happen shows in the foe itself, and in a sign over it. */
static void draw_sign(DrawList *list, StateName name, Point over, float age, float seconds)
{
    const char *sign = name == NOTICE                       ? "sign-notice"
                       : name == AIM                        ? "sign-aim"
                       : name == STUNNED || name == REELING ? "sign-dizzy"
                                                            : NULL;
    if (sign)
        draw_figure(list, sign, (Stance){over, 0.3f * ease_pop(progress(age, 8)), .seconds = 2 * seconds});
}

static void draw_foe(const DashView *view, const Scene *scene, int index)
{
    static const char *const figures[FOE_KINDS] = {"beetle",      "hedgehog",  "cave-bat",    "crab",
                                                   "cannon",      "launcher",  "urchin",      "storm-cloud",
                                                   "beetle-king", "bat-queen", "tin-general", "storm-king"};
    const Dash *dash = scene->state;
    const Foe *foe = &dash->race.foes[index], *was = &view->last.foes[index];
    const FoeState *state = foe_state(dash, index);
    FoeKind kind = dash->course.foes[index].kind;
    DrawList *list = &scene->ui->draw;
    float age = (float)foe->age + scene->blend, flutter = dash_flutter(view, scene),
          height = (float)FOE_PLANS[kind].height;
    bool is_tense = state->name == NOTICE || state->name == AIM,
         is_limp = state->name == STUNNED || state->name == DESTROYED;
    Stance stance = {between(was->x, was->y, foe->x, foe->y, scene->blend),
                     kind >= FIRST_BOSS ? 0.42f : 0.24f, .mirrored = foe->facing < 0,
                     .seconds = is_limp || (state->motion == STAY && kind != BAT)
                                    ? 0
                                    : flutter * (1.5f + (float)state->speed / 150)};
    stance.squash = is_tense               ? 0.16f * progress(age, (float)state->ticks)
                    : state->name == FIRE  ? -0.2f * (1 - progress(age, 10))
                    : state->name == GUARD ? -0.15f
                                           : 0;
    stance.wash = is_tense  ? color_faded(TOMATO, 0.45f * progress(age, (float)state->ticks))
                  : is_limp ? 0xc0d0ff60u
                            : 0;
    stance.at.x += is_tense ? 0.6f * wave(flutter, 14) : 0;
    stance.angle = state->name == CHASE ? 0.12f * (float)foe->facing : 0;
    Point over = {stance.at.x, stance.at.y - height - 13};
    if (state->name == DESTROYED && !state->ticks) { /* it tumbles out of the picture */
        stance.at.y += age * (age * 0.11f - 2.6f);
        stance.angle = age / 9;
    } else if ((kind == CRAB && is_limp) || (kind == BAT && state->name == WAIT)) {
        stance.at.y -= height + 3;
        stance.angle = PI;
    }
    Lens lens = draw_fade(list, state->open_to == HARMLESS && !is_limp ? 0.6f : 1);
    draw_figure(list, figures[kind], stance);
    if (state->open_to & SPIKY && kind != HEDGEHOG)
        draw_figure(list, "prickles", (Stance){{over.x, stance.at.y - height - 1}, stance.scale});
    draw_restore(list, lens);
    draw_sign(list, state->name, over, age, flutter);
}

void dash_draw_actors(const DashView *view, const Scene *scene, Rect seen)
{
    static const char *const figures[] = {[SHOT_BALL] = "cannonball",
                                          [SHOT_DROP] = "bolt-of-lightning",
                                          [SHOT_MISSILE] = "missile",
                                          [SHOT_WAVE] = "shock-wave",
                                          [SHOT_BONE] = "bone"};
    const Dash *dash = scene->state, *ghost = scene->ghost;
    DrawList *list = &scene->ui->draw;
    for (int i = 0; i < dash->course.foe_count; i++) {
        const Foe *foe = &dash->race.foes[i];
        bool has_left = foe_state(dash, i)->name == DESTROYED && !foe_state(dash, i)->ticks && foe->age > 90;
        if (!has_left && rect_contains(rect_inset(seen, -48, -64), in_pixels(foe->x, foe->y)))
            draw_foe(view, scene, i);
    }
    if (ghost) {
        const Hero *hero = &ghost->race.hero;
        Point at = between(hero->x - hero->vx, hero->y - hero->vy, hero->x, hero->y,
                           ghost->has_won ? 1 : scene->blend);
        Lens lens = draw_fade(list, 0.45f);
        draw_hero(list, &ghost->race, (Stance){at, .wash = 0xd8f4ffb0u}, at.x);
        draw_restore(list, lens);
        ui_describe(scene->ui, "ghost",
                    SAY(scene->ui->language, "내 최고 기록의 유령", "The ghost of your best run"),
                    rect_around(at, CELL, CELL));
    }
    draw_player(view, scene);
    for (int i = 0; i < MOST_SHOTS; i++) {
        const Shot *shot = &dash->race.shots[i], *was = &view->last.shots[i];
        if (shot->kind)
            draw_figure(list,
                        shot->kind == SHOT_DROP && dash->course.zone == ZONE_CAVE ? "shard"
                                                                                  : figures[shot->kind],
                        (Stance){between(was->x, was->y, shot->x, shot->y, scene->blend), 0.36f,
                                 shot->kind == SHOT_MISSILE ? atan2f((float)shot->vy, (float)shot->vx) : 0,
                                 .seconds = 4 * dash_flutter(view, scene)});
    }
}

static void outline(DrawList *list, Box box, Color color)
{
    Point corner = in_pixels(box.left, box.top), size = in_pixels(box.right - box.left, box.bottom - box.top);
    draw_box(list, (Rect){corner.x, corner.y, size.x, size.y}, 0,
             (Paint){color_faded(color, 0.2f), .line = color, .line_width = 0.7f});
}

void dash_draw_workings(const Scene *scene, Rect seen)
{
    const Dash *dash = scene->state;
    DrawList *list = &scene->ui->draw;
    outline(list, hero_reach(&dash->race.hero), 0x20e040ffu);
    outline(list, hero_hit_box(&dash->race.hero), WHITE);
    for (int i = 0; i < dash->course.foe_count; i++) {
        Box box = foe_box(dash, i);
        Point top = in_pixels((box.left + box.right) / 2, box.top - 5 * PIXEL);
        if (!rect_contains(seen, top))
            continue;
        outline(list, box, foe_state(dash, i)->open_to & HARMLESS ? SKY : TOMATO);
        ui_text(scene->ui, STATE_WORDS[foe_state(dash, i)->name][scene->ui->language],
                rect_around(top, 60, 8), (TextStyle){8, WHITE, .outline = INK});
    }
    for (const Shot *shot = dash->race.shots; shot < dash->race.shots + MOST_SHOTS; shot++)
        if (shot->kind)
            outline(list, shot_box(shot), shot->kind == SHOT_BONE ? SUN : TOMATO);
    for (int row = (int)(seen.y / CELL); (float)(row * CELL) < rect_bottom(seen); row++)
        for (int column = (int)(seen.x / CELL); (float)(column * CELL) < rect_right(seen); column++)
            if (course_tile(&dash->course, column, row).kind == SPIKES)
                outline(list, dash_spikes_box(column, row), TOMATO);
}
