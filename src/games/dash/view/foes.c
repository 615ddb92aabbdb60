/* Drawing the foes and their shots. What a foe is about to do shows in the foe itself, and in a sign. */
#include "games/dash/view/cast.h"

#include "media/figures.h"
#include "media/motion.h"

static const float FOE_SCALE = 0.24f;
static const float BOSS_SCALE = 0.42f;
static const float SHOT_SCALE = 0.36f;
static const float SIGN_SCALE = 0.3f;
static const float SIGN_HEIGHT = 13;        /* pixels above its head */
static const Point FOE_MARGIN = {48, 64};   /* a foe this far outside the picture may still stick into it */
static const Color LIMP_WASH = 0xc0d0ff60u; /* a pale blue */

enum { SIGN_POP_TICKS = 8, RECOIL_TICKS = 10, TUMBLE_TICKS = 90 };

const Phrase FOE_NAMES[FOE_KINDS] = {
    [BEETLE] = {"풍뎅이", "Beetle"},
    [HEDGEHOG] = {"고슴도치", "Hedgehog"},
    [BAT] = {"박쥐", "Bat"},
    [CRAB] = {"꽃게", "Crab"},
    [CANNON] = {"대포", "Cannon"},
    [LAUNCHER] = {"미사일 로봇", "Launcher"},
    [URCHIN] = {"성게", "Urchin"},
    [CLOUD] = {"먹구름", "Cloud"},
    [PUFFER] = {"복어", "Puffer"},
    [JELLYFISH] = {"해파리", "Jellyfish"},
    [SWORDFISH] = {"황새치", "Swordfish"},
    [PENGUIN] = {"펭귄", "Penguin"},
    [SNOWMAN] = {"눈사람", "Snowman"},
    [ICICLE] = {"고드름", "Icicle"},
    [BEETLE_KING] = {"풍뎅이 왕", "Beetle King"},
    [BAT_QUEEN] = {"박쥐 여왕", "Bat Queen"},
    [TIN_GENERAL] = {"양철 장군", "Tin General"},
    [STORM_KING] = {"폭풍 대왕", "Storm King"},
    [CAPTAIN_OCTOPUS] = {"문어 선장", "Captain Octopus"},
    [YETI] = {"설인 대장", "Big Yeti"},
};

static const char *const FOE_FIGURES[FOE_KINDS] = {
    [BEETLE] = "beetle",
    [HEDGEHOG] = "hedgehog",
    [BAT] = "cave-bat",
    [CRAB] = "crab",
    [CANNON] = "cannon",
    [LAUNCHER] = "launcher",
    [URCHIN] = "urchin",
    [CLOUD] = "storm-cloud",
    [BEETLE_KING] = "beetle-king",
    [BAT_QUEEN] = "bat-queen",
    [TIN_GENERAL] = "tin-general",
    [STORM_KING] = "storm-king",
    [PUFFER] = "puffer",
    [JELLYFISH] = "jellyfish",
    [SWORDFISH] = "swordfish",
    [CAPTAIN_OCTOPUS] = "captain-octopus",
    [PENGUIN] = "penguin",
    [SNOWMAN] = "snowman",
    [ICICLE] = "icicle",
    [YETI] = "big-yeti",
};

/* Some have another figure for certain states. */
static const char *const ACTING_FIGURES[FOE_KINDS][STATE_NAMES] = {
    [PENGUIN] = {[CHASE] = "penguin-sliding"},
    [ICICLE] = {[DESTROYED] = "icicle-in-pieces"},
    [SNOWMAN] = {[AIM] = "snowman-aiming", [DESTROYED] = "snow-heap"},
    [PUFFER] = {[GUARD] = "puffer-swollen"},
    [CAPTAIN_OCTOPUS] = {[AIM] = "captain-octopus-firing",
                         [FIRE] = "captain-octopus-firing",
                         [STUNNED] = "captain-octopus-dizzy",
                         [REELING] = "captain-octopus-dizzy",
                         [DESTROYED] = "captain-octopus-dizzy"},
    [YETI] = {[AIM] = "big-yeti-roaring",
              [LEAP] = "big-yeti-roaring",
              [CHASE] = "big-yeti-sliding",
              [STUNNED] = "big-yeti-dizzy",
              [REELING] = "big-yeti-dizzy",
              [DESTROYED] = "big-yeti-dizzy"},
};

static const char *const SIGN_FIGURES[STATE_NAMES] = {
    [NOTICE] = "sign-notice",
    [AIM] = "sign-aim",
    [STUNNED] = "sign-dizzy",
    [REELING] = "sign-dizzy",
};

static const char *const SHOT_FIGURES[] = {
    [SHOT_BALL] = "cannonball", [SHOT_DROP] = "bolt-of-lightning",
    [SHOT_MISSILE] = "missile", [SHOT_WAVE] = "shock-wave",
    [SHOT_BONE] = "bone",
};

static bool is_limp(const FoeState *state)
{
    return state->name == STUNNED || state->name == DESTROYED;
}

bool dash_is_destroyed_for_good(const FoeState *state)
{
    return state->name == DESTROYED && !state->ticks;
}

/* Its wings, fins or arms move even while it stays where it is. */
static bool is_restless(FoeKind kind)
{
    return kind == BAT || (kind >= PUFFER && kind < FIRST_BOSS) || kind >= CAPTAIN_OCTOPUS;
}

static const char *figure_of(FoeKind kind, const FoeState *state)
{
    if (ACTING_FIGURES[kind][state->name])
        return ACTING_FIGURES[kind][state->name];
    return FOE_FIGURES[kind];
}

/* Body language: it crouches, reddens and trembles before an attack, and recoils from firing. */
static void act_state(Stance *stance, const Foe *foe, const FoeState *state, float age, float flutter)
{
    if (state_is_warning(state)) {
        float tension = progress(age, (float)state->ticks);
        stance->squash = 0.16f * tension;
        stance->wash = color_faded(TOMATO, 0.45f * tension);
        stance->at.x += 0.6f * wave(flutter, 14);
    } else if (state->name == FIRE) {
        stance->squash = -0.2f * (1 - progress(age, RECOIL_TICKS));
    } else if (state->name == GUARD && !state->swell) {
        stance->squash = -0.15f;
    } else if (state->name == CHASE) {
        stance->angle = 0.12f * (float)foe->facing;
    } else if (is_limp(state)) {
        stance->wash = LIMP_WASH;
    }
}

static Stance stance_of(const DashView *view, const Scene *scene, int index, float age)
{
    const Dash *dash = scene->state;
    const Foe *foe = &dash->race.foes[index];
    const Foe *last = &view->last.foes[index];
    const FoeState *state = foe_state(dash, index);
    FoeKind kind = dash->course.foes[index].kind;
    float flutter = dash_flutter(view, scene);
    Stance stance = {.at = drawn_between((Spot){last->x, last->y}, (Spot){foe->x, foe->y}, scene->blend),
                     .scale = kind >= FIRST_BOSS ? BOSS_SCALE : FOE_SCALE,
                     .mirrored = foe->facing < 0};
    if (!is_limp(state) && (state->motion != STAY || is_restless(kind))) /* limbs keep up with its speed */
        stance.seconds = flutter * (1.5f + (float)state->speed / 150);
    if ((kind == PUFFER || kind == SWORDFISH) && !course_tile_at(&dash->course, foe->x, foe->y - 1).water)
        stance.angle = 0.3f * wave(flutter, 3); /* on land it flops */
    act_state(&stance, foe, state, age, flutter);
    return stance;
}

static void draw_foe(const DashView *view, const Scene *scene, int index)
{
    const Dash *dash = scene->state;
    const FoeState *state = foe_state(dash, index);
    FoeKind kind = dash->course.foes[index].kind;
    DrawList *list = &scene->ui->draw;
    float age = (float)dash->race.foes[index].age + scene->blend; /* ticks */
    float height = (float)foe_plan(dash, index)->height;
    Stance stance = stance_of(view, scene, index, age);
    Stance sign = {.at = {stance.at.x, stance.at.y - height - SIGN_HEIGHT},
                   .scale = SIGN_SCALE * ease_pop(progress(age, SIGN_POP_TICKS)),
                   .seconds = 2 * dash_flutter(view, scene)};

    if (dash_is_destroyed_for_good(state)) { /* it is tossed up, and tumbles out of the picture */
        stance.at.y += age * (age * 0.11f - 2.6f);
        stance.angle = age / 9;
    } else if ((kind == CRAB && is_limp(state)) || (kind == BAT && state->name == WAIT)) { /* upside down */
        stance.at.y -= height + 3;
        stance.angle = PI;
    } else if (kind == ICICLE && state->name == DESTROYED) { /* its pieces fly apart */
        stance.scale *= 1 + progress(age, (float)state->ticks);
    } else if ((kind == ICICLE || kind == SNOWMAN) && state->name == RETURN) { /* it grows again */
        float grown = progress(age, (float)state->ticks);
        stance.scale *= grown;
        if (kind == ICICLE) /* from the roof */
            stance.at.y -= height * (1 - grown);
    }

    bool is_faint = state_is_untouchable(state) && !is_limp(state);
    if (state->motion == WHIRL)
        draw_figure(list, "whirlpool", stance);
    Lens lens = draw_fade(list, is_faint ? 0.6f : 1);
    draw_figure(list, figure_of(kind, state), stance);
    if (state->is_spiky && kind != HEDGEHOG && kind != PUFFER
        && kind != ICICLE) /* its own figure has points enough */
        draw_figure(list, "prickles",
                    (Stance){.at = {stance.at.x, stance.at.y - height - 1}, .scale = stance.scale});
    draw_restore(list, lens);
    if (SIGN_FIGURES[state->name])
        draw_figure(list, SIGN_FIGURES[state->name], sign);
}

void dash_draw_foes(const DashView *view, const Scene *scene, Rect seen)
{
    const Dash *dash = scene->state;
    Rect near = rect_inset(seen, -FOE_MARGIN.x, -FOE_MARGIN.y);
    for (int i = 0; i < dash->course.foe_count; i++) {
        const Foe *foe = &dash->race.foes[i];
        bool has_left = dash_is_destroyed_for_good(foe_state(dash, i)) && foe->age > TUMBLE_TICKS;
        if (!has_left && rect_contains(near, in_pixels(foe->x, foe->y)))
            draw_foe(view, scene, i);
    }
}

/* A shot does not know who fired it, so its look goes by the way that it flies, and by the zone. */
static const char *shot_figure(const Shot *shot, Zone zone)
{
    bool is_lobbed = shot->kind == SHOT_DROP && shot->vx != 0;
    if (is_lobbed || (zone == ZONE_SNOW && (shot->kind == SHOT_BALL || shot->kind == SHOT_WAVE)))
        return "snowball";
    if (zone == ZONE_SEA && (shot->kind == SHOT_BALL || shot->kind == SHOT_DROP))
        return shot->kind == SHOT_BALL ? "ink-blot" : "sinking-anchor";
    if (shot->kind == SHOT_DROP && (zone == ZONE_CAVE || zone == ZONE_SNOW))
        return "shard";
    return SHOT_FIGURES[shot->kind];
}

void dash_draw_shots(const DashView *view, const Scene *scene)
{
    const Dash *dash = scene->state;
    for (int i = 0; i < MOST_SHOTS; i++) {
        const Shot *shot = &dash->race.shots[i];
        const Shot *last = &view->last.shots[i];
        if (shot->kind == NO_SHOT)
            continue;
        Stance stance = {.at =
                             drawn_between((Spot){last->x, last->y}, (Spot){shot->x, shot->y}, scene->blend),
                         .scale = SHOT_SCALE,
                         .seconds = 4 * dash_flutter(view, scene)};
        if (shot->kind == SHOT_MISSILE) /* nose first */
            stance.angle = atan2f((float)shot->vy, (float)shot->vx);
        draw_figure(&scene->ui->draw, shot_figure(shot, dash->course.zone), stance);
    }
}

void dash_draw_foe_icon(DrawList *list, FoeKind kind, Rect square)
{
    bool is_large = kind >= FIRST_BOSS || kind == SNOWMAN || kind == SWORDFISH || kind == LAUNCHER;
    float figure_size = is_large ? 128 : 96; /* in its own units, with a margin */
    Point feet = {rect_centre(square).x, square.y + 0.9f * square.height};
    draw_figure(list, FOE_FIGURES[kind], (Stance){.at = feet, .scale = square.width / figure_size});
}
