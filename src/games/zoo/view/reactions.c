/* Answering one board's events: sounds, sparks, and the times that its animations start from. */
#include "games/zoo/view/view.h"

#include "base/memory.h"
#include "media/motion.h"

#include <float.h>
#include <string.h>

static const float LONG_AGO = -100; /* seconds: whatever began then is over */

/* Lengths are in the board's units, and lives in seconds. */
static const Burst CATCH_RING = {
    .shape = PARTICLE_RING, .count = 1, .color = WHITE, .size = 76, .life = 0.4f};
static const Burst SPARKLE_RING = {
    .shape = PARTICLE_RING, .count = 1, .color = SUN, .size = 520, .life = 0.7f};
static const Burst CATCH_DOTS = {
    .shape = PARTICLE_DOT, .count = 4, .size = 10, .speed = 300, .gravity = 420, .life = 0.6f};
static const Burst CATCH_STARS = {
    .shape = PARTICLE_STAR, .count = 1, .color = SUN, .size = 20, .speed = 320, .gravity = 300, .life = 0.7f};
static const Burst CONFETTI = {
    .shape = PARTICLE_CONFETTI, .count = 30, .size = 13, .speed = 480, .gravity = 220, .life = 1.6f};

/* The larger a catch, the more fuss is made of it. */
enum {
    BIG_CATCH = 4,     /* tiles: it has a sound of its own, and larger numbers */
    HUGE_CATCH = 5,    /* it shakes the board, and throws more stars */
    SHAKING_CHAIN = 4, /* from this link on, any catch shakes the board */
};

/* Sizes of the words that float up. */
enum { POINTS_SIZE = 25, BIG_POINTS_SIZE = 30, CHAIN_SIZE = 26, NEW_DEAL_SIZE = 36, NEW_LEVEL_SIZE = 40 };

/* The game may be under way, so what is shown starts from the true numbers. */
void zoo_start_view(ZooView *view, const Scene *scene)
{
    const Zoo *zoo = scene->state;
    view->cursor = cell_at(4, 3); /* near the middle */
    view->picked = NO_CELL;
    view->started_at = LONG_AGO;
    view->waiting_since = LONG_AGO;
    view->cleared_at = LONG_AGO;
    view->shaken_at = LONG_AGO;
    view->refilled_at = LONG_AGO;
    view->earned_at = LONG_AGO;
    for (int cell = 0; cell < GRID_CELLS; cell++)
        view->landed_at[cell] = LONG_AGO;
    for (int face = 0; face < FACES; face++) {
        view->quotas[face] = zoo->quotas[face];
        view->quota_changed_at[face] = LONG_AGO;
    }
    view->had_failed = zoo->has_failed; /* if so, it is too late to tell why */
    view->shown_score = (float)zoo->score;
    view->shown_bar = zoo_bar_share(zoo);
    view->particles.rng = rng_start((uint64_t)scene->setup->seed, STREAM_VIEW);
}

/* Where words about some cells go: their middle, but far enough from the edges to be read whole. */
static Point place_for_words(Cells cells)
{
    enum { SIDE_MARGIN = 60, TOP_MARGIN = 70 };
    float count = (float)count_cells(cells);
    Point middle = {0, 0};
    while (cells) {
        int cell = take_cell(&cells);
        middle.x += zoo_cell_centre(cell).x / count;
        middle.y += zoo_cell_centre(cell).y / count;
    }
    return (Point){clamp_float(middle.x, SIDE_MARGIN, BOARD_SIZE - SIDE_MARGIN),
                   max_float(middle.y, TOP_MARGIN)};
}

/* Sparks fly from each caught tile, and the points float up from their middle. */
static void celebrate_catch(ZooView *view, const Zoo *zoo, Cells caught, int points, float now)
{
    const float swelling_seconds = 0.1f; /* before a tile bursts */
    int count = count_cells(caught);
    Burst dots = CATCH_DOTS;
    Burst stars = CATCH_STARS;
    stars.count += count / HUGE_CATCH;
    for (Cells rest = caught; rest;) {
        int cell = take_cell(&rest);
        Point at = zoo_cell_centre(cell);
        dots.color = CHARACTERS[zoo->tiles[cell].kind].color;
        particles_burst(&view->particles, now, at, CATCH_RING);
        particles_burst(&view->particles, now + swelling_seconds, at, dots);
        particles_burst(&view->particles, now + swelling_seconds, at, stars);
        if (cell == view->picked)
            view->picked = NO_CELL;
    }
    float size = count >= BIG_CATCH ? BIG_POINTS_SIZE : POINTS_SIZE;
    particles_popup(&view->particles, now, place_for_words(caught), text_number(points).text, size, WHITE);
    view->refilled_at = now;
    view->idle_since = now;
}

static void shake(ZooView *view, const Zoo *zoo, float now)
{
    if (zoo->mode != ZOO_ZEN)
        view->shaken_at = now;
}

static void react_to_catch(ZooView *view, const Scene *scene, Event event, float now)
{
    int tiles = count_cells(event.set);
    int points = event.a;
    int chain = event.b;
    celebrate_catch(view, scene->state, event.set, points, now);
    view->news =
        text_format(SAY(scene->ui->language, "%d마리 잡아 %d점", "Caught %d for %d points"), tiles, points);
    if (tiles >= HUGE_CATCH || chain >= SHAKING_CHAIN)
        shake(view, scene->state, now);
}

/* Each link of a chain is a note higher, and its words are larger and hotter. */
static void announce_link(ZooView *view, const Scene *scene, Event event, float now)
{
    enum { ABOVE_POINTS = 30, GROWTH_PER_LINK = 2, LAST_GROWING_LINK = 6 };
    static const int MAJOR_SCALE[] = {0, 2, 4, 5, 7, 9, 11, 12};    /* semitones, from the first link */
    static const Color HEAT[] = {SUN, ORANGE, PINK, TOMATO, GRAPE}; /* from the second */
    const Zoo *zoo = scene->state;
    int chain = event.b;
    int note = min_int(chain - 1, COUNT_OF(MAJOR_SCALE) - 1);
    const char *sound = count_cells(event.set) >= BIG_CATCH ? "zoo-big-catch" : "zoo-catch";
    play_sound(scene->speaker, sound, MAJOR_SCALE[note]);
    if (chain == 1 || zoo->has_failed)
        return;
    Label words = text_format(SAY(scene->ui->language, "%d연쇄!", "Chain %d!"), chain);
    int size = CHAIN_SIZE + GROWTH_PER_LINK * min_int(chain, LAST_GROWING_LINK);
    int heat = min_int(chain - 2, COUNT_OF(HEAT) - 1);
    Point at = place_for_words(event.set);
    at.y -= ABOVE_POINTS;
    particles_popup(&view->particles, now, at, words.text, (float)size, HEAT[heat]);
}

static void react_to_sparkle(ZooView *view, const Scene *scene, Event event, float now)
{
    celebrate_catch(view, scene->state, event.set, event.a, now);
    particles_burst(&view->particles, now, zoo_cell_centre(event.b), SPARKLE_RING);
    shake(view, scene->state, now);
    play_sound(scene->speaker, "zoo-sparkle", 0);
}

static void react_to_landing(ZooView *view, const Scene *scene, Cells landed, float now)
{
    while (landed) {
        int cell = take_cell(&landed);
        view->landed_at[cell] = now;
    }
    int semitones = view->ticks % 4; /* so that a run of landings patters */
    play_sound(scene->speaker, "zoo-land", semitones);
}

/* A few handfuls, one after another, at scattered places across the upper part of the board. */
static void throw_confetti(ZooView *view, float now)
{
    enum { HANDFULS = 5 };
    const float seconds_apart = 0.12f;
    for (int i = 0; i < HANDFULS; i++) {
        Point at = {BOARD_SIZE * (0.1f + 0.8f * scatter(i + view->ticks)), BOARD_SIZE * 0.3f};
        particles_burst(&view->particles, now + seconds_apart * (float)i, at, CONFETTI);
    }
}

static void react_to_new_deal(ZooView *view, const Scene *scene, float now)
{
    Point middle = {BOARD_SIZE / 2.0f, BOARD_SIZE / 2.0f};
    view->picked = NO_CELL;
    view->news = text_format("%s", SAY(scene->ui->language, "다시 섞어요!", "No moves! New deal"));
    particles_popup(&view->particles, now, middle, view->news.text, NEW_DEAL_SIZE, SKY);
    play_sound(scene->speaker, "zoo-deal", 0);
}

static void react_to_speeding_up(ZooView *view, const Scene *scene, int level, float now)
{
    Point above_middle = {BOARD_SIZE / 2.0f, BOARD_SIZE / 3.0f};
    view->news = text_format(SAY(scene->ui->language, "%d단계!", "Level %d!"), level);
    particles_popup(&view->particles, now, above_middle, view->news.text, NEW_LEVEL_SIZE, SKY);
    play_sound(scene->speaker, "zoo-earn", 0);
}

/* So that no cheer is left floating over bad news. */
static void clear_floating_words(ZooView *view)
{
    memset(view->particles.popups, 0, sizeof view->particles.popups);
}

/* In quest, a task that was missed ends this way too. */
static void react_to_end_of_level(ZooView *view, const Scene *scene, int points, float now)
{
    const Zoo *zoo = scene->state;
    Language language = scene->ui->language;
    view->cleared_at = now;
    view->clear_points = points;
    view->picked = NO_CELL;
    view->news =
        text_format("%s: %s", zoo_heading_in(scene, zoo, FLT_MAX).text, zoo_verdict(zoo, language).text);
    if (zoo->has_failed) {
        if (view->miss != MISS_NONE)
            view->news = text_format("%s. %s", zoo_verdict(zoo, language).text,
                                     zoo_miss_in_words(view->miss, language));
        clear_floating_words(view);
        play_sound(scene->speaker, "refuse", 0);
    } else {
        throw_confetti(view, now);
        play_sound(scene->speaker, zoo->mode == ZOO_ZEN ? "zoo-chime" : "fanfare", 0);
    }
}

static void react_to_end_of_game(ZooView *view, const Scene *scene, float now)
{
    const Zoo *zoo = scene->state;
    view->picked = NO_CELL;
    shake(view, zoo, now);
    view->clear_points = 0;
    view->cleared_at = now;
    if (zoo->mode == ZOO_ZEN) {
        play_sound(scene->speaker, "zoo-chime", 0);
    } else if (zoo->phase == PHASE_WON) {
        throw_confetti(view, now);
        play_sound(scene->speaker, "victory", 0);
    } else {
        clear_floating_words(view);
        play_sound(scene->speaker, "game-over", 0);
    }
}

static void react_to(ZooView *view, const Scene *scene, Event event, float now)
{
    switch ((ZooEvent)event.kind) {
    case ZOO_STARTED:
        view->started_at = now;
        view->miss = MISS_NONE;
        view->news = (Label){0};
        play_sound(scene->speaker, "go", 0);
        break;
    case ZOO_SWAPPED: play_sound(scene->speaker, "zoo-swap", 0); break;
    case ZOO_SPRANG_BACK: play_sound(scene->speaker, "zoo-spring", 0); break;
    case ZOO_CAUGHT: react_to_catch(view, scene, event, now); break;
    case ZOO_SPARKLED: react_to_sparkle(view, scene, event, now); break;
    case ZOO_LANDED: react_to_landing(view, scene, event.set, now); break;
    case ZOO_QUOTA_MET: play_sound(scene->speaker, "zoo-quota", 0); break;
    case ZOO_LOOKED: play_sound(scene->speaker, "zoo-look", 0); break;
    case ZOO_EARNED_BINOCULARS:
        view->earned_at = now;
        play_sound(scene->speaker, "zoo-earn", 0);
        break;
    case ZOO_DEALT_AGAIN: react_to_new_deal(view, scene, now); break;
    case ZOO_CLEARED: react_to_end_of_level(view, scene, event.a, now); break;
    case ZOO_SPED_UP: react_to_speeding_up(view, scene, event.a, now); break;
    case ZOO_NEXT_LEVEL: view->waiting_since = now; break;
    case ZOO_ENDED: react_to_end_of_game(view, scene, now); break;
    }
}

/* The score rolls up and the bar fills over a few ticks. A bar that drains is shown at once. */
static void chase_true_numbers(ZooView *view, const Zoo *zoo, float now)
{
    const float score_catch_up = 0.15f; /* of the difference, each tick; and a point more, so it arrives */
    const float bar_rise = 0.02f;       /* of a full bar, each tick */
    float score = (float)zoo->score;
    view->shown_score = min_float(score, mix(view->shown_score, score, score_catch_up) + 1);
    view->shown_bar = min_float(zoo_bar_share(zoo), view->shown_bar + bar_rise);
    for (int face = 0; face < FACES; face++) {
        if (zoo->quotas[face] != view->quotas[face])
            view->quota_changed_at[face] = now;
        view->quotas[face] = zoo->quotas[face];
    }
}

/* A high tick on each second, and a low tock halfway between. */
static void sound_the_clock(const ZooView *view, const Scene *scene)
{
    enum { HIGH_SEMITONES = 5 };
    int into_second = view->ticks % TICKS_PER_SECOND;
    if (into_second == 0)
        play_sound(scene->speaker, "zoo-tick", HIGH_SEMITONES);
    else if (into_second == TICKS_PER_SECOND / 2)
        play_sound(scene->speaker, "zoo-tick", 0);
}

static void notice_failure(ZooView *view, const Scene *scene)
{
    const Zoo *zoo = scene->state;
    if (zoo->has_failed && !view->had_failed)
        view->miss = zoo_miss_of(zoo);
    view->had_failed = zoo->has_failed;
}

/* `events` are those of both boards. The view's clock runs here, so it stops while the game is paused. */
void zoo_react(ZooView *view, const Scene *scene, const Events *events)
{
    const Zoo *zoo = scene->state;
    view->ticks++;
    float now = zoo_seconds(view);
    notice_failure(view, scene);
    bool link_is_announced = false; /* once is enough for all the groups of one moment */
    for (int i = 0; i < events->count; i++) {
        Event event = events->list[i];
        if (event.seat != zoo->seat)
            continue;
        react_to(view, scene, event, now);
        if (event.kind == ZOO_CAUGHT && !link_is_announced) {
            announce_link(view, scene, event, now);
            link_is_announced = true;
        }
    }
    chase_true_numbers(view, zoo, now);
    if (zoo_is_short_of_time(zoo))
        sound_the_clock(view, scene);
    zoo_follow_lesson(view, scene);
    zoo_retry_queued_swap(view, scene);
}
