/* What the view makes of each tick: the camera, the sounds and the confetti. */
#include "games/hole/view/view.h"

#include "base/memory.h"
#include "media/motion.h"

enum {
    MOST_POPS_OWED = 12, /* or they would go on long after a tower has gone */
    ROW_TICKS = 50,      /* a longer silence starts the scale again */
    LAST_SECONDS = 10,
};
static const float LONG_AGO = -100;

static void start(void *self, const Scene *scene)
{
    HoleView *view = self;
    const HoleGame *game = scene->state;
    view->focus = view->last_focus = game->holes[0].place;
    view->size = view->last_size = game->holes[0].size;
    view->ring = hole_ring(game, game->holes);
    view->grew_at = view->opened_at = view->bumped_at = view->ended_at = LONG_AGO;
    view->shows_way_out = game->mode != HOLE_BATTLE;
    if (scene->showing == SHOW_PLAYING)
        hole_let_go(view, scene);
}

static void celebrate(HoleView *view, const Scene *scene, int confetti)
{
    float now = hole_now(view, scene);
    particles_burst(&view->particles, now, (Point){0}, (Burst){PARTICLE_RING, 1, SUN, 300, .life = 0.5f});
    if (scene->ui->calm)
        return;
    particles_burst(&view->particles, now, (Point){0}, (Burst){PARTICLE_STAR, 8, SUN, 15, 330, 300, 0.7f});
    particles_burst(&view->particles, now, (Point){0},
                    (Burst){PARTICLE_CONFETTI, confetti, 0, 11, 620, 420, 1.8f});
}

static void react_to_own(HoleView *view, const Scene *scene, Event event)
{
    const HoleGame *game = scene->state;
    Language language = scene->ui->language;
    float now = hole_now(view, scene);
    switch ((HoleEvent)event.kind) {
    case HOLE_BEGAN: play_sound(scene->speaker, "go", 0); break;
    case HOLE_SWALLOWED:
        view->pops_owed = min_int(view->pops_owed + 1, MOST_POPS_OWED);
        view->gained += game->town.things[event.a].kind->experience;
        break;
    case HOLE_GREW:
        if (now - view->grew_at > 0.2f) {
            play_sound(scene->speaker, "hole-level", event.a % LEVELS_PER_ZONE / 2);
            celebrate(view, scene, 0);
        }
        view->grew_at = now;
        view->ring = 0;
        view->news = text_format(SAY(language, "%d단계", "Level %d"), event.a);
        break;
    case HOLE_OPENED:
        play_sound(scene->speaker, "hole-gate", 0);
        celebrate(view, scene, 70);
        view->opened_at = now;
        view->shows_way_out = true;
        view->news =
            text_format(SAY(language, "새 구역: %s. 바깥쪽으로 가세요", "New zone: %s. Head outward"),
                        zone_at(event.a)->name[language]);
        break;
    case HOLE_HIT_WALL:
        if (now - view->bumped_at > 0.5f) {
            play_sound(scene->speaker, "hole-bump", 0);
            view->bumped_at = now;
        }
        break;
    case HOLE_ATE_RIVAL:
        play_sound(scene->speaker, "hole-gulp", 0);
        celebrate(view, scene, 30);
        view->news = text_format(SAY(language, "%s 꿀꺽!", "Swallowed %s!"),
                                 hole_seat_name(game, event.a, language).text);
        particles_popup(&view->particles, now, (Point){0, 60}, view->news.text, 30, SEAT_COLORS[event.a]);
        break;
    case HOLE_CAME_BACK: play_sound(scene->speaker, "go", 0); break;
    case HOLE_ENDED:
        view->ended_at = now;
        play_sound(scene->speaker, HOLE_RULES.standing(game).won ? "victory" : "game-over", 0);
        if (HOLE_RULES.standing(game).won && !hole_is_drawn(game))
            celebrate(view, scene, 140);
        break;
    }
}

/* Pops in a row climb a five-note scale for two octaves. */
static void pop(HoleView *view, const Scene *scene)
{
    static const int scale[] = {0, 2, 4, 7, 9};
    if (--view->pop_wait < -ROW_TICKS)
        view->pops_in_a_row = 0;
    if (view->pop_wait > 0 || !view->pops_owed)
        return;
    int step = min_int(view->pops_in_a_row++, 2 * COUNT_OF(scale));
    play_sound(scene->speaker, "hole-pop", step / COUNT_OF(scale) * 12 + scale[step % COUNT_OF(scale)]);
    int64_t share = view->gained / view->pops_owed--;
    view->gained -= share;
    view->tally = (step ? view->tally : 0) + share;
    view->pop_wait = POP_TICKS;
}

static void react(void *self, const Scene *scene, const Events *events)
{
    HoleView *view = self;
    const HoleGame *game = scene->state;
    const Hole *hole = game->holes;
    view->ticks++;
    for (const Event *event = events->list; event < events->list + events->count; event++) {
        if (event->seat == 0)
            react_to_own(view, scene, *event);
        else if (event->kind == HOLE_ATE_RIVAL && event->a == 0)
            play_sound(scene->speaker, "hole-gulp", -7);
    }
    pop(view, scene);
    bool counts_down = game->mode != HOLE_ZEN && game->has_begun && !game->is_over;
    if (counts_down && game->clock <= LAST_SECONDS * TICKS_PER_SECOND && game->clock % TICKS_PER_SECOND == 0)
        play_sound(scene->speaker, "hole-tick", game->clock <= 3 * TICKS_PER_SECOND ? 5 : 0);

    view->last_focus = view->focus;
    view->last_size = view->size;
    view->focus = along3(view->focus, sub3(hole->place, view->focus), 0.2f);
    view->size = mix(view->size, hole->size, 0.04f);
    view->ring = mix(view->ring, hole_ring(game, hole), 0.2f);
    view->shows_way_out &= length3(hole->place) < zone_at(game->open_zone)->inner && game->open_zone > 0;
    view->tapped = 0;
    if (scene->showing == SHOW_PLAYING && !game->is_over)
        hole_steer(view, scene);
}

static void draw(void *self, const Scene *scene, Rect screen)
{
    HoleView *view = self;
    const HoleGame *game = scene->state;
    bool is_first_frame = view->frame.width <= 0;
    if (scene->paused) /* a pointer that lets go during a pause is not heard */
        hole_let_go(view, scene);
    hole_draw_town(view, scene, screen);
    if (is_first_frame && view->is_pulling) /* where it points could not be told without a camera */
        hole_steer(view, scene);
    hole_draw_signs(view, scene);
    hole_draw_panels(view, scene);
    ui_describe(scene->ui, "news", view->news.text, scene->area);
    if (scene->speaker && !game->is_over) {
        bool is_short = game->mode != HOLE_ZEN && game->clock <= LAST_SECONDS * TICKS_PER_SECOND;
        scene->speaker->tune = "hole-tune";
        scene->speaker->tempo = is_short ? 1.3f : game->mode == HOLE_ZEN ? 0.8f : 1;
    }
}

static const Control CONTROLS[] = {
    {"hole.up", {"위", "Up"}, {"KeyW"}, PAD_NONE},
    {"hole.down", {"아래", "Down"}, {"KeyS"}, PAD_NONE},
    {"hole.left", {"왼쪽", "Left"}, {"KeyA"}, PAD_NONE},
    {"hole.right", {"오른쪽", "Right"}, {"KeyD"}, PAD_NONE},
};

static const Hint HINTS[] = {
    {BUTTON_UP, .meaning = {"움직이기", "Steer"}},
    {BUTTON_OTHER_UP, .meaning = {"이것도 돼요", "These steer too"}, .is_four_ways = true},
    {.gesture = {"누르고 끌기", "Hold and pull"}, .meaning = {"그쪽으로 가요", "The hole follows"}},
    {.gesture = {"멀리", "Further"}, .meaning = {"더 빨리", "Faster"}},
};

const View HOLE_VIEW = {
    .size = sizeof(HoleView),
    .is_3d = true,
    .start = start,
    .button = hole_press,
    .pointer = hole_point,
    .react = react,
    .draw = draw,
    .draw_marquee = hole_draw_marquee,
    .draw_ending = hole_draw_ending,
    .draw_mode_rules = hole_draw_rules,
    .draw_mode_picture = hole_draw_mode_picture,
    .controls = CONTROLS,
    .control_count = COUNT_OF(CONTROLS),
    .hints = HINTS,
    .hint_count = COUNT_OF(HINTS),
    .fills_bar = true,
};
