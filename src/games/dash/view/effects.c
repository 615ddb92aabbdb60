/* Answering what happens with sounds, sparks and words. */
#include "games/dash/view/view.h"

#define WARP_COLOR 0x7ff0ffffu
#define SPRAY_COLOR 0xe0f8ffe0u
#define RUBBLE_COLOR 0xb89070ffu

enum { NEWS_RAISE = 10, NEWS_SIZE = 11 };    /* the stage's pixels */
enum { PITCH_STEP = 2, BONE_PITCHES = 5 };   /* semitones; and how many bones it takes to start again low */
enum { BOUNCE_PER_SEMITONE = 240 };          /* subpixels a tick */
enum { TRAIL_TICKS = 4, BUBBLE_TICKS = 20 }; /* between one spark or bubble and the next */

typedef struct {
    const char *sound;
    bool shakes;
    Phrase news; /* floats up from the place, and is told to a screen reader */
    Burst burst; /* one with no colour has them all */
} Effect;

/* clang-format off */
static const Effect EFFECTS[DASH_EVENTS] = {
    [DASH_JUMPED] = {.sound = "dash-jump",
        .burst = {.shape = PARTICLE_DOT, .count = 3, .color = CREAM, .size = 4, .speed = 40, .life = 0.3f}},
    [DASH_LANDED] = {.sound = "dash-land",
        .burst = {.shape = PARTICLE_DOT, .count = 4, .color = CREAM, .size = 4, .speed = 70, .life = 0.3f}},
    [DASH_SKIDDED] = {.sound = "dash-skid",
        .burst = {.shape = PARTICLE_DOT, .count = 7, .color = CREAM, .size = 5, .speed = 90, .gravity = -30,
                  .life = 0.4f}},
    [DASH_ROLLED] = {.sound = "dash-roll"},
    [DASH_CHARGED] = {.sound = "dash-charge",
        .burst = {.shape = PARTICLE_DOT, .count = 5, .color = CREAM, .size = 5, .speed = 110, .gravity = -30,
                  .life = 0.35f}},
    [DASH_LAUNCHED] = {.sound = "dash-launch",
        .burst = {.shape = PARTICLE_RING, .count = 1, .color = WHITE, .size = 50, .life = 0.3f}},
    [DASH_SPRANG] = {.sound = "dash-spring",
        .burst = {.shape = PARTICLE_RING, .count = 1, .color = WHITE, .size = 40, .life = 0.3f}},
    [DASH_TOOK_BONE] = {.sound = "dash-bone",
        .burst = {.shape = PARTICLE_STAR, .count = 2, .color = SUN, .size = 6, .speed = 90, .gravity = 60,
                  .life = 0.4f}},
    [DASH_TOOK_SECRET] = {.sound = "fanfare", .news = {"황금 뼈다귀!", "The golden bone!"},
        .burst = {.shape = PARTICLE_STAR, .count = 24, .color = SUN, .size = 9, .speed = 260, .gravity = 60,
                  .life = 1}},
    [DASH_TOOK_STAR] = {.sound = "go", .news = {"무적!", "Invincible!"},
        .burst = {.shape = PARTICLE_STAR, .count = 14, .size = 8, .speed = 220, .gravity = 60, .life = 0.7f}},
    [DASH_PASSED_FLAG] = {.sound = "dash-flag", .news = {"여기부터!", "Checkpoint!"},
        .burst = {.shape = PARTICLE_CONFETTI, .count = 16, .size = 4, .speed = 160, .gravity = 90,
                  .life = 0.9f}},
    [DASH_OPENED_DOOR] = {.sound = "dash-door"},
    [DASH_WARPED] = {.sound = "dash-warp",
        .burst = {.shape = PARTICLE_RING, .count = 1, .color = WARP_COLOR, .size = 70, .life = 0.5f}},
    [DASH_BROKE] = {.sound = "thump", .shakes = true,
        .burst = {.shape = PARTICLE_CONFETTI, .count = 7, .color = RUBBLE_COLOR, .size = 7, .speed = 260,
                  .gravity = 380, .life = 0.8f}},
    [DASH_CLANGED] = {.sound = "dash-clang",
        .burst = {.shape = PARTICLE_STAR, .count = 3, .color = WHITE, .size = 6, .speed = 120, .life = 0.3f}},
    [DASH_BEAT_FOE] = {.sound = "dash-bop",
        .burst = {.shape = PARTICLE_STAR, .count = 8, .color = SUN, .size = 8, .speed = 190, .gravity = 160,
                  .life = 0.55f}},
    [DASH_FOE_WARNED] = {.sound = "dash-warn"},
    [DASH_FOE_FIRED] = {.sound = "dash-fire"},
    [DASH_EXPLODED] = {.sound = "thump", .shakes = true,
        .burst = {.shape = PARTICLE_DOT, .count = 12, .color = ORANGE, .size = 12, .speed = 170,
                  .gravity = -40,
                  .life = 0.5f}},
    [DASH_HURT] = {.sound = "dash-hurt", .shakes = true},
    [DASH_WENT_DOWN] = {.sound = "dash-down", .shakes = true},
    [DASH_CLEARED] = {.sound = "victory",
        .burst = {.shape = PARTICLE_CONFETTI, .count = 70, .size = 5, .speed = 420, .gravity = 110,
                  .life = 1.8f}},
    [DASH_SPLASHED] = {.sound = "dash-splash",
        .burst = {.shape = PARTICLE_DOT, .count = 16, .color = SPRAY_COLOR, .size = 5, .speed = 190,
                  .gravity = 160, .life = 0.55f}},
    [DASH_STROKED] = {.sound = "dash-stroke",
        .burst = {.shape = PARTICLE_RING, .count = 1, .color = SPRAY_COLOR, .size = 30, .life = 0.4f}},
    [DASH_GASPED] = {.sound = "dash-gasp",
        .burst = {.shape = PARTICLE_DOT, .count = 6, .color = SPRAY_COLOR, .size = 5, .speed = 60,
                  .gravity = -90, .life = 0.9f}},
    [DASH_BREATHED] = {.sound = "dash-breath", .news = {"후아!", "Fresh air!"},
        .burst = {.shape = PARTICLE_RING, .count = 1, .color = WHITE, .size = 50, .life = 0.4f}},
    [DASH_BOUNCED] = {.sound = "dash-bounce",
        .burst = {.shape = PARTICLE_STAR, .count = 3, .color = SUN, .size = 6, .speed = 120, .life = 0.3f}},
};
/* clang-format on */

static const Burst STAR_TRAIL = {.shape = PARTICLE_STAR, .count = 1, .size = 7, .speed = 60, .life = 0.5f};
static const Burst ICE_SPRAY = {
    .shape = PARTICLE_CONFETTI, .count = 2, .color = SKY, .size = 2.5f, .speed = 90, .life = 0.35f};
static const Burst BREATH_BUBBLE = {.shape = PARTICLE_DOT,
                                    .count = 1,
                                    .color = SPRAY_COLOR,
                                    .size = 3,
                                    .speed = 15,
                                    .gravity = -50,
                                    .life = 1.2f};

/* Taps of a spin dash and bones in a row each sound higher than the last, and so does a harder bounce. */
static int pitch_of(const Race *race, int event_kind)
{
    if (event_kind == DASH_CHARGED)
        return PITCH_STEP * race->hero.charge;
    if (event_kind == DASH_TOOK_BONE)
        return PITCH_STEP * (race->bones % BONE_PITCHES);
    if (event_kind == DASH_BOUNCED)
        return -race->hero.vy / BOUNCE_PER_SEMITONE;
    return 0;
}

static void play_effect(DashView *view, const Scene *scene, Event event, float now)
{
    const Dash *dash = scene->state;
    const Effect *effect = &EFFECTS[event.kind];
    const char *news = effect->news[scene->ui->language];
    Point at = in_pixels(event.a, event.b);
    if (event.kind == DASH_PASSED_FLAG) /* the flag itself may be far below the picture */
        at.y = min_float(at.y, (float)(dash->race.hero.y - STANDING_HEIGHT) / PIXEL);
    if (effect->sound)
        play_sound(scene->speaker, effect->sound, pitch_of(&dash->race, event.kind));
    particles_burst(&view->particles, now, at, effect->burst);
    if (news) {
        view->news = text_format("%s", news);
        particles_popup(&view->particles, now, (Point){at.x, at.y - NEWS_RAISE}, news, NEWS_SIZE, SUN);
    }
    if (effect->shakes)
        view->shaken_at = now;
}

/* Animations are worked out from when their cause was. */
static void note_event(DashView *view, const Scene *scene, Event event, float now)
{
    const Dash *dash = scene->state;
    switch (event.kind) {
    case DASH_LANDED: view->landed_at = now; break;
    case DASH_CLEARED:
    case DASH_WENT_DOWN: view->ended_at = now; break;
    case DASH_PASSED_FLAG: view->flag_at = now; break;
    case DASH_GASPED: /* the meter shows it, so these words are only for a screen reader */
        view->news = text_format("%s", SAY(scene->ui->language, "숨이 차요!", "Running out of air!"));
        break;
    case DASH_BOUNCED:
    case DASH_SPRANG:
        view->sprang_at = now;
        view->spring = in_pixels(event.a, event.b);
        break;
    case DASH_APPEARED: /* somewhere new: neither the camera nor anything else should slide there */
        view->appeared_at = now;
        view->last = dash->race;
        dash_cut_to_hero(&view->camera, dash);
        break;
    case DASH_WARPED: view->last.hero = dash->race.hero; break;
    default: break;
    }
}

void dash_show_events(DashView *view, const Scene *scene, const Events *events, float now)
{
    const Dash *dash = scene->state;
    const Hero *hero = &dash->race.hero;
    for (int i = 0; i < events->count; i++) {
        Event event = events->list[i];
        if (event.kind == DASH_FOE_WARNED && i > 0) /* several foes may warn at once, which would be loud */
            continue;
        play_effect(view, scene, event, now);
        note_event(view, scene, event, now);
    }
    Point middle = in_pixels(hero->x, hero->y - TILE / 2);
    if (hero->star_ticks && view->ticks % TRAIL_TICKS == 0)
        particles_burst(&view->particles, now, middle, STAR_TRAIL);
    if (hero->floor.kind == ICE && hero->vx != 0 && view->ticks % TRAIL_TICKS == 0)
        particles_burst(&view->particles, now, in_pixels(hero->x, hero->y), ICE_SPRAY);
    if (hero->ticks_without_air > 0 && view->ticks % BUBBLE_TICKS == 0)
        particles_burst(&view->particles, now, middle, BREATH_BUBBLE);
}
