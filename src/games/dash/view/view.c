/* Dash's view: the camera, answering events with sound and sparks, and putting the picture together. */
#include "games/dash/view/view.h"

#include "base/memory.h"
#include "media/motion.h"

static const float LONG_AGO = -100;
static const float LEAST_COLUMNS = 17, LEAST_ROWS = 14.5f; /* that the picture shows */
static const float LOOK_AHEAD = 0.26f;                     /* of its width, at a run */

float dash_now(const DashView *view, const Scene *scene)
{
    return ((float)view->ticks + scene->blend) / TICKS_PER_SECOND;
}

float dash_flutter(const DashView *view, const Scene *scene)
{
    return scene->ui->calm ? 0 : dash_now(view, scene);
}

/* Up and down it follows the ground and not each jump, until the hero is about to leave the picture. */
static void aim_camera(DashView *view, const Dash *dash, float share)
{
    const Hero *hero = &dash->race.hero;
    Point at = in_pixels(hero->x, hero->y);
    float pace = clamp_float((float)hero->vx / RUN_SPEED, -1.3f, 1.3f), slack = view->span.y / 4;
    view->lead =
        mix(view->lead, view->span.x * (LOOK_AHEAD * 0.7f * pace + LOOK_AHEAD * 0.3f * (float)hero->facing),
            max_float(0.035f, share * share * share));
    if (dash->course.boss >= 0)
        view->lead = clamp_float(((float)dash->race.foes[dash->course.boss].x / PIXEL - at.x) / 2,
                                 -view->span.x * 0.35f, view->span.x * 0.35f);
    view->ground_y = hero->floor.kind != AIR || hero->pose == POSE_CLIMBING
                         ? at.y
                         : clamp_float(view->ground_y, at.y, at.y + slack);
    view->last_camera = view->camera;
    view->camera.x = mix(view->camera.x, at.x + view->lead, share);
    view->camera.y =
        mix(view->camera.y, view->ground_y - view->span.y * 0.18f + max_float(0, (float)hero->vy / 40),
            share * 0.6f + 0.4f * share * share);
}

static void cut_to_hero(DashView *view, const Dash *dash)
{
    view->ground_y = (float)dash->race.hero.y / PIXEL;
    aim_camera(view, dash, 1);
    view->last_camera = view->camera;
    view->last = view->now = dash->race;
}

static void start(void *self, const Scene *scene)
{
    DashView *view = self;
    const Dash *dash = scene->state;
    view->span = (Point){LEAST_COLUMNS * CELL, LEAST_ROWS * CELL};
    view->landed_at = view->sprang_at = view->shaken_at = view->appeared_at = view->began_at =
        view->ended_at = LONG_AGO;
    view->particles.rng = rng_start((uint64_t)scene->setup->seed, STREAM_VIEW);
    cut_to_hero(view, dash);
    if (scene->showing == SHOW_PLAYING)
        dash_let_go(view, scene);
}

static const struct {
    const char *sound;
    Burst burst;
    bool shakes;
} EFFECTS[DASH_EVENTS] = {
    [DASH_JUMPED] = {"dash-jump", {PARTICLE_DOT, 3, CREAM, 4, 40, 0, 0.3f}},
    [DASH_LANDED] = {"dash-land", {PARTICLE_DOT, 4, CREAM, 4, 70, 0, 0.3f}},
    [DASH_SKIDDED] = {"dash-skid", {PARTICLE_DOT, 7, CREAM, 5, 90, -30, 0.4f}},
    [DASH_ROLLED] = {"dash-roll"},
    [DASH_CHARGED] = {"dash-charge", {PARTICLE_DOT, 5, CREAM, 5, 110, -30, 0.35f}},
    [DASH_LAUNCHED] = {"dash-launch", {PARTICLE_RING, 1, WHITE, .size = 50, .life = 0.3f}},
    [DASH_SPRANG] = {"dash-spring", {PARTICLE_RING, 1, WHITE, .size = 40, .life = 0.3f}},
    [DASH_TOOK_BONE] = {"dash-bone", {PARTICLE_STAR, 2, SUN, 6, 90, 60, 0.4f}},
    [DASH_TOOK_SECRET] = {"fanfare", {PARTICLE_STAR, 24, SUN, 9, 260, 60, 1}},
    [DASH_TOOK_STAR] = {"go", {PARTICLE_STAR, 14, 0, 8, 220, 60, 0.7f}},
    [DASH_PASSED_FLAG] = {"dash-flag", {PARTICLE_CONFETTI, 16, 0, 4, 160, 90, 0.9f}},
    [DASH_OPENED_DOOR] = {"dash-door"},
    [DASH_WARPED] = {"dash-warp", {PARTICLE_RING, 1, 0x7ff0ffffu, .size = 70, .life = 0.5f}},
    [DASH_BROKE] = {"thump", {PARTICLE_CONFETTI, 7, 0xb89070ffu, 7, 260, 380, 0.8f}, true},
    [DASH_CLANGED] = {"dash-clang", {PARTICLE_STAR, 3, WHITE, 6, 120, 0, 0.3f}},
    [DASH_BEAT_FOE] = {"dash-bop", {PARTICLE_STAR, 8, SUN, 8, 190, 160, 0.55f}},
    [DASH_FOE_WARNED] = {"dash-warn"},
    [DASH_FOE_FIRED] = {"dash-fire"},
    [DASH_EXPLODED] = {"thump", {PARTICLE_DOT, 12, ORANGE, 12, 170, -40, 0.5f}, true},
    [DASH_HURT] = {"dash-hurt", .shakes = true},
    [DASH_WENT_DOWN] = {"dash-down", .shakes = true},
    [DASH_CLEARED] = {"victory", {PARTICLE_CONFETTI, 70, 0, 5, 420, 110, 1.8f}},
};

static void show_event(DashView *view, const Scene *scene, Event event, float now)
{
    static const Phrase news[DASH_EVENTS] = {[DASH_TOOK_SECRET] = {"황금 뼈다귀!", "The golden bone!"},
                                             [DASH_TOOK_STAR] = {"무적!", "Invincible!"},
                                             [DASH_PASSED_FLAG] = {"여기부터!", "Checkpoint!"}};
    const Dash *dash = scene->state;
    Point at = in_pixels(event.a, event.b);
    int pitch = event.kind == DASH_CHARGED     ? 2 * dash->race.hero.charge
                : event.kind == DASH_TOOK_BONE ? dash->race.bones % 5 * 2
                                               : 0;
    if (EFFECTS[event.kind].sound)
        play_sound(scene->speaker, EFFECTS[event.kind].sound, pitch);
    particles_burst(&view->particles, now, at, EFFECTS[event.kind].burst);
    if (news[event.kind][0]) {
        view->news = text_format("%s", news[event.kind][scene->ui->language]);
        particles_popup(&view->particles, now, (Point){at.x, at.y - 10}, view->news.text, 11, SUN);
    }
    view->shaken_at = EFFECTS[event.kind].shakes ? now : view->shaken_at;
    view->landed_at = event.kind == DASH_LANDED ? now : view->landed_at;
    view->ended_at = event.kind == DASH_CLEARED || event.kind == DASH_WENT_DOWN ? now : view->ended_at;
    if (event.kind == DASH_SPRANG) {
        view->sprang_at = now;
        view->spring = at;
    } else if (event.kind == DASH_APPEARED) {
        view->appeared_at = now;
        cut_to_hero(view, dash);
    } else if (event.kind == DASH_WARPED) {
        view->last.hero = dash->race.hero;
    }
}

static void react(void *self, const Scene *scene, const Events *events)
{
    DashView *view = self;
    const Dash *dash = scene->state;
    const Hero *hero = &dash->race.hero;
    float now = (float)++view->ticks / TICKS_PER_SECOND;
    view->last = view->now;
    view->now = dash->race;
    view->began_at = dash->race.phase == RACE_WAITING ? now : view->began_at;
    view->stride += (float)(hero->pose == POSE_CLIMBING ? hero->vy : hero->vx) / PIXEL;
    for (int i = 0; i < events->count; i++)
        if (i == 0 || events->list[i].kind != DASH_FOE_WARNED)
            show_event(view, scene, events->list[i], now);
    if (hero->star && view->ticks % 4 == 0)
        particles_burst(&view->particles, now, in_pixels(hero->x, hero->y - TILE / 2),
                        (Burst){PARTICLE_STAR, 1, 0, 7, 60, 0, 0.5f});
    aim_camera(view, dash, 0.22f);
    if (scene->showing == SHOW_PLAYING)
        dash_send_keys(view, scene);
}

static float keep_inside(float middle, float span, int tiles)
{
    float length = (float)(tiles * CELL);
    return span > length ? length / 2 : clamp_float(middle, span / 2, length - span / 2);
}

static void draw(void *self, const Scene *scene, Rect screen)
{
    DashView *view = self;
    const Dash *dash = scene->state;
    DrawList *list = &scene->ui->draw;
    if (scene->paused) /* a thumb that lifts during a pause is not heard */
        dash_let_go(view, scene);
    Rect window = dash_place_controls(view, scene, screen);
    float now = dash_now(view, scene), closer = scene->showing == SHOW_PREVIEW ? 1.5f : 1;
    float zoom = closer
                 * min_float(window.width / ((dash->course.boss >= 0 ? 22 : LEAST_COLUMNS) * CELL),
                             window.height / (LEAST_ROWS * CELL));
    float shake = scene->ui->calm ? 0 : 2.5f * (1 - progress(now - view->shaken_at, 0.3f));
    view->span = (Point){window.width / zoom, window.height / zoom};
    Point middle = {keep_inside(mix(view->last_camera.x, view->camera.x, scene->blend), view->span.x,
                                dash->course.columns)
                        + shake * wave(now, 17),
                    min_float(mix(view->last_camera.y, view->camera.y, scene->blend),
                              (float)(dash->course.rows * CELL) - view->span.y / 2)
                        + shake * wave(now, 23)};
    Rect seen = rect_around(middle, view->span.x, view->span.y);

    if (view->pad.width > 0)
        draw_box(list, rect_inset(screen, -2, -2), 0,
                 (Paint){color_darker(MINT, 0.35f), color_darker(MINT, 0.6f)});
    Lens lens = draw_clip(list, window);
    draw_as_scenery(list);
    draw_shift(list, window.x - seen.x * zoom, window.y - seen.y * zoom);
    draw_zoom(list, (Point){0, 0}, zoom);
    dash_draw_backdrop(view, scene, seen);
    dash_draw_terrain(view, scene, seen);
    dash_draw_actors(view, scene, seen);
    particles_draw(&view->particles, list, now);
    if (scene->ui->shows_workings)
        dash_draw_workings(scene, seen);
    float dark = max_float(1 - progress(now - view->appeared_at, 0.2f),
                           dash->race.phase == RACE_DOWN ? progress(now - view->ended_at - 0.5f, 0.2f) : 0);
    if (dark > 0)
        draw_box(list, rect_inset(seen, -4, -4), 0, (Paint){.fill = color_faded(NIGHT, dark)});
    draw_restore(list, lens);
    ui_describe(scene->ui, "news", view->news.text, window);
    dash_draw_controls(view, scene, screen, window);
    dash_draw_figures(view, scene, rect_overlap(window, scene->area));
    if (scene->speaker && dash->race.phase != RACE_CLEARED) {
        scene->speaker->tune = dash->course.boss >= 0 ? "dash-boss" : ZONE_LOOKS[dash->course.zone].tune;
        scene->speaker->tempo = dash->race.hero.star ? 1.35f : 1;
    }
}

static const Control CONTROLS[] = {
    {"dash.jump", {"점프", "Jump"}, {"KeyX", "KeyZ", "Space"}, PAD_A},
    {"dash.restart", {"다시 시작", "Restart"}, {"KeyR"}, PAD_L},
};

static const Hint HINTS[] = {
    {BUTTON_UP, .meaning = {"달리기, 오르기, 구르기", "Run, climb, roll"}},
    {BUTTON_JUMP, .meaning = {"점프 (길게 누르면 높이)", "Jump (hold for higher)"}},
    {BUTTON_RESTART, .meaning = {"다시 시작", "Restart"}},
    {.gesture = {"왼손", "Left thumb"}, .meaning = {"달리기, 오르기, 구르기", "Run, climb, roll"}},
    {.gesture = {"오른손", "Right thumb"}, .meaning = {"점프 (길게 누르면 높이)", "Jump (hold for higher)"}},
};

const View DASH_VIEW = {
    .size = sizeof(DashView),
    .start = start,
    .button = dash_press,
    .pointer = dash_point,
    .react = react,
    .draw = draw,
    .draw_marquee = dash_draw_marquee,
    .draw_ending = dash_draw_ending,
    .draw_mode_rules = dash_draw_rules,
    .draw_mode_picture = dash_draw_mode_picture,
    .controls = CONTROLS,
    .control_count = COUNT_OF(CONTROLS),
    .hints = HINTS,
    .hint_count = COUNT_OF(HINTS),
    .restart_button = BUTTON_RESTART,
    .fills_bar = true,
    .takes_no_mouse = true,
};
