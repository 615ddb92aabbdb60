/* What the view of market makes of each tick: chimes, cries and news. */
#include "base/memory.h"
#include "games/hole/view/market/parts.h"
#include "games/hole/view/market/poster.h"
#include "games/hole/view/market/world.h"

enum { POUCH_CONFETTI = 30 };
enum { HIGHEST_CHIME = 12, STAR_INTERVAL = 4, SPITTING_PITCH = 7 }; /* semitones */
static const float LONG_AGO = -100, BETWEEN_CRIES = 0.4f;           /* seconds */
static const float RING_FOLLOW = 0.15f; /* the share of the way that it catches up in a tick */

static const Burst SPARKS = {
    .shape = PARTICLE_STAR, .count = 5, .color = MINT, .size = 9, .speed = 210, .gravity = 320, .life = 0.5f};

static const struct {
    const char *animal, *sound;
    int pitch;
} CRIES[] = {
    {.animal = "chick", .sound = "market-cluck", .pitch = 9},
    {.animal = "hen", .sound = "market-cluck"},
    {.animal = "white-duck", .sound = "market-quack"},
    {.animal = "piglet", .sound = "market-oink"},
    {.animal = "jindo", .sound = "market-bark"},
    {.animal = "cat", .sound = "market-meow"},
};

/* The ring shows growth where the hole can grow, and elsewhere how much of the errand is done. */
static float ring_for(const HoleGame *game)
{
    Headway headway = market_headway(game, EVERY_STEP);
    if (game->holes[0].level < game->market->errand.top_level)
        return hole_ring(game, &game->holes[0]);
    return min_float(1, (float)headway.done / (float)headway.needed);
}

static void start(HoleView *view, const Scene *scene)
{
    const HoleGame *game = scene->state;
    view->market = (MarketView){.got_at = LONG_AGO,
                                .pouch_at = LONG_AGO,
                                .cried_at = LONG_AGO,
                                .ring = ring_for(game),
                                .stars_rung = game->is_over ? MOST_STARS : 0};
}

static void cry(HoleView *view, const Scene *scene, int thing)
{
    const HoleGame *game = scene->state;
    float now = hole_now(view, scene);
    for (int i = 0; i < COUNT_OF(CRIES); i++) {
        if (word_is(game->town.things[thing].kind->solid->name, CRIES[i].animal)
            && now - view->market.cried_at > BETWEEN_CRIES) {
            play_sound(scene->speaker, CRIES[i].sound, CRIES[i].pitch);
            view->market.cried_at = now;
        }
    }
}

/* The chime climbs an octave over the errand. */
static void react_to_getting(HoleView *view, const Scene *scene, int thing)
{
    const HoleGame *game = scene->state;
    Headway headway = market_headway(game, EVERY_STEP);
    float now = hole_now(view, scene);
    view->market.got_step = game->market->items[thing].step;
    view->news = market_tell_headway(game, view->market.got_step, scene->ui->language);
    cry(view, scene, thing);
    if (now == view->market.got_at || game->market->errand.goal == GOAL_EVERYTHING)
        return; /* a heap would be a din, and has the pops */
    view->market.got_at = now;
    play_sound(scene->speaker, "market-right",
               min_int(HIGHEST_CHIME, HIGHEST_CHIME * headway.done / headway.needed));
    if (!scene->ui->calm && game->market->errand.goal != GOAL_HERD)
        particles_burst(&view->particles, now, (Point){0}, SPARKS);
}

static void react_to_pouch(HoleView *view, const Scene *scene)
{
    view->market.pouch_at = hole_now(view, scene);
    view->news = text_format("%s", SAY(scene->ui->language, "복주머니!", "The lucky pouch!"));
    play_sound(scene->speaker, "market-star", 0);
    hole_celebrate(view, scene, POUCH_CONFETTI);
}

static void ring_stars(HoleView *view, const Scene *scene)
{
    int rung = view->market.stars_rung;
    float due_at = view->ended_at + FIRST_STAR_SECONDS + NEXT_STAR_SECONDS * (float)rung;
    if (rung < market_stars(hole_standing(scene->state)) && hole_now(view, scene) >= due_at) {
        play_sound(scene->speaker, "market-star", STAR_INTERVAL * rung);
        view->market.stars_rung++;
    }
}

static void react(HoleView *view, const Scene *scene, const Events *events)
{
    const HoleGame *game = scene->state;
    for (int i = 0; i < events->count; i++) {
        Event event = events->list[i];
        if (event.kind == MARKET_GOT)
            react_to_getting(view, scene, event.a);
        else if (event.kind == MARKET_GOT_POUCH)
            react_to_pouch(view, scene);
        else if (event.kind == MARKET_STARTLED)
            cry(view, scene, event.a);
        else if (event.kind == MARKET_DROPPED)
            play_sound(scene->speaker, "market-bell", 0);
        else if (event.kind == MARKET_SPAT)
            play_sound(scene->speaker, "hole-gulp", SPITTING_PITCH);
        else if (event.kind == HOLE_ENDED)
            view->news = market_tell_verdict(game, scene->ui->language);
    }
    view->gained = 0; /* experience is no score here, so none flies up */
    view->market.ring = mix(view->market.ring, ring_for(game), RING_FOLLOW);
    if (game->is_over)
        ring_stars(view, scene);
}

static void draw_world(HoleView *view, const Scene *scene, Rect screen)
{
    view->ring = view->market.ring;
    market_draw_world(view, scene, screen);
}

const ModeView MARKET_VIEW = {
    .tune = "market-tune",
    .closing_sound = "market-wrong",
    .start = start,
    .traces_rim = true,
    .waits_for_a_move = true,
    .react = react,
    .draw_world = draw_world,
    .draw_panels = market_draw_panels,
    .draw_rules = market_draw_rules,
    .draw_poster = hole_draw_market_poster,
    .draw_ending = market_draw_ending,
    .tell_outcome = market_tell_outcome,
    .tell_task = market_tell_errand,
    .tell_standing = market_tell_standing,
};
