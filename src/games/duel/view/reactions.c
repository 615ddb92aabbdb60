/* Answering events with sounds, sparks and flying tiles. What a tile does shows when its flight ends. */
#include "games/duel/view/looks.h"

#include "base/numbers.h"

static const float LONG_AGO = -100; /* seconds: whatever began then is over */

static const Swap NO_SWAP = {NO_CELL, NO_CELL};

enum { TICKS_TO_ANSWER = 30 /* a swap that has not begun by then was refused */ };

static const char *const PHASE_SOUNDS[DUEL_LOST + 1] = {
    [DUEL_SPRINGING] = "duel-spring", [DUEL_SWAPPING] = "duel-swap", [DUEL_REFILLING] = "duel-land",
    [DUEL_CASTING] = "duel-cast",     [DUEL_DEALING] = "duel-deal",  [DUEL_WON] = "victory",
    [DUEL_LOST] = "game-over",
};

static const char *const GAIN_SOUNDS[TILE_KINDS] = {
    [TILE_ATTACK] = "duel-swish", [TILE_SHIELD] = "duel-shield", [TILE_HEART] = "duel-heal",
    [TILE_MANA] = "duel-mana",    [TILE_COIN] = "coins",
};

static const Burst CONFETTI = {
    .shape = PARTICLE_CONFETTI, .count = 90, .size = 13, .speed = 700, .gravity = 220, .life = 1.6f};
static const Burst HIT_STARS = {
    .shape = PARTICLE_STAR, .count = 4, .color = SUN, .size = 20, .speed = 360, .gravity = 300, .life = 0.6f};

/* Sizes of the words that float up. */
enum { BLOCKED_SIZE = 22, CASCADE_SIZE = 32, HURT_SIZE = 36, GO_AGAIN_SIZE = 40 };

static void note_room(DuelView *view, const Duel *duel)
{
    for (int seat = 0; seat < DUEL_SEATS; seat++)
        for (DuelTile kind = 0; kind < TILE_KINDS; kind++)
            view->room[seat][kind] = duel_room_for(&duel->fighters[seat], kind);
}

void duel_start_view(void *self, const Scene *scene)
{
    DuelView *view = self;
    const Duel *duel = scene->state;
    duel_let_go(view);
    view->cursor = cell_at(3, 2); /* near the middle */
    view->sent = NO_SWAP;
    view->pointed = NO_CELL;
    view->hovered_skill = NO_SKILL;
    view->refused_slot = NO_SLOT;
    view->slot_to_forget = NO_SLOT;
    note_room(view, duel);
    tips_close(&view->tips);
    view->particles.rng = rng_start((uint64_t)scene->setup->seed, STREAM_VIEW);
    for (int i = 0; i < MOST_FLIGHTS; i++)
        view->flights[i].born = LONG_AGO;
    for (int seat = 0; seat < DUEL_SEATS; seat++) {
        view->hurt_at[seat] = LONG_AGO;
        view->struck_at[seat] = LONG_AGO;
        for (Relic relic = 0; relic < RELICS_AND_TRAITS; relic++)
            view->acted_at[seat][relic] = LONG_AGO;
        for (DuelTile kind = 0; kind < TILE_KINDS; kind++)
            view->gains[seat][kind].born = LONG_AGO;
        view->shown_health[seat] = (float)duel->fighters[seat].health;
    }
    if (duel->mode == DUEL_PUZZLES)
        puzzle_start_view(view, scene);
}

/* Dots of one colour from each of the cells, sized to suit the board. */
static void burst_from(DuelView *view, Rect board, Cells cells, float when, Color color)
{
    float tile = board.width / DUEL_SIDE;
    Burst dots = {.shape = PARTICLE_DOT,
                  .count = 5,
                  .color = color,
                  .size = tile / 5,
                  .speed = 5 * tile,
                  .gravity = 6 * tile,
                  .life = 0.5f};
    while (cells) {
        int cell = take_cell(&cells);
        particles_burst(&view->particles, when, rect_centre(duel_cell_rect(board, cell)), dots);
    }
}

static void throw_confetti(DuelView *view, Rect board, float now)
{
    particles_burst(&view->particles, now + FLIGHT_SECONDS, rect_centre(board), CONFETTI);
}

/* Each cascade is a whole tone higher than the last, up to an octave. */
static void react_to_match(DuelView *view, const Scene *scene, Rect board, float now)
{
    enum { WHOLE_TONE = 2, OCTAVE = 12 /* semitones */ };
    const Duel *duel = scene->state;
    play_sound(scene->speaker, "duel-match", min_int(WHOLE_TONE * (duel->chain - 1), OCTAVE));
    if (duel->chain <= 1)
        return;
    Point above_middle = {rect_centre(board).x, board.y + board.height * 0.3f};
    Label words = text_format(SAY(scene->ui->language, "%d연쇄!", "Cascade %d!"), duel->chain);
    particles_popup(&view->particles, now, above_middle, words.text, CASCADE_SIZE, PINK);
}

/* The sparks wait until the skill is about to work. */
static void react_to_casting(DuelView *view, const Duel *duel, Rect board, float now)
{
    const float delay_seconds = 0.9f;
    Cells target = duel_skill_target(&duel->board, (Skill)duel->cast);
    burst_from(view, board, target, now + delay_seconds, SKILL_LOOKS[duel->cast].color);
}

/* There is a fanfare if whoever won is at this screen. */
static void react_to_knockout(DuelView *view, const Scene *scene, Rect board, float now)
{
    const Duel *duel = scene->state;
    if (duel->fighters[0].health == 0 && !duel_is_person(duel, 1))
        return;
    play_sound(scene->speaker, "fanfare", 0);
    throw_confetti(view, board, now);
}

/* A tile's explanation goes when the tiles move. All go when the camp comes or goes, with its own. */
static void put_tips_away(DuelView *view, int phase)
{
    const TipOffer *shown = tips_shown(&view->tips);
    bool is_on_a_tile = shown && shown->tip.needs_hold;
    if (is_on_a_tile || phase == DUEL_CAMP || phase == DUEL_DEALING || phase >= DUEL_DECIDED)
        tips_close(&view->tips);
}

/* Whatever was in hand is dropped, since the board is about to change. */
static void react_to_phase(DuelView *view, const Scene *scene, int phase, float now)
{
    const Duel *duel = scene->state;
    Rect board = duel_layout(scene).board;
    if (phase == DUEL_WON || phase == DUEL_LOST) /* in a room, whose win it is depends on the seat */
        phase = duel->phase;
    duel_let_go(view);
    put_tips_away(view, phase);
    if (phase != DUEL_SWAPPING && phase != DUEL_SPRINGING)
        view->sent = NO_SWAP;
    if (phase != DUEL_CHOOSING)
        view->holds_refill = phase == DUEL_REFILLING && duel->mode == DUEL_PRACTICE && !duel_awaits_step(duel)
                             && scene->showing == SHOW_PLAYING;
    if (PHASE_SOUNDS[phase])
        play_sound(scene->speaker, PHASE_SOUNDS[phase], 0);
    switch (phase) {
    case DUEL_MARKED: react_to_match(view, scene, board, now); break;
    case DUEL_REMOVED: burst_from(view, board, duel->marked, now, WHITE); break;
    case DUEL_CASTING: react_to_casting(view, duel, board, now); break;
    case DUEL_DECIDED: react_to_knockout(view, scene, board, now); break;
    case DUEL_WON: throw_confetti(view, board, now); break;
    }
    bool is_passing = phase == DUEL_SWAPPING || (phase >= DUEL_REMOVED && phase <= DUEL_REFILLING);
    if (!is_passing)
        view->news = duel_outlook(view, scene);
}

/* They leave one after another. */
static void launch_flights(DuelView *view, Cells cells, int kind, int seat, float now)
{
    const float seconds_apart = 0.02f;
    for (int i = 0; cells; i++) {
        int cell = take_cell(&cells);
        float born = now + seconds_apart * (float)i;
        view->flights[view->next_flight] = (Flight){.cell = cell, .kind = kind, .seat = seat, .born = born};
        view->next_flight = (view->next_flight + 1) % MOST_FLIGHTS;
    }
}

/* Attack tiles fly at the other fighter, and the rest to whoever matched them. */
static void react_to_gain(DuelView *view, const Scene *scene, Event event, float now)
{
    int kind = event.a;
    play_sound(scene->speaker, GAIN_SOUNDS[kind], 0);
    if (kind == TILE_ATTACK) {
        launch_flights(view, event.set, kind, duel_other_seat(event.seat), now);
        return;
    }
    launch_flights(view, event.set, kind, event.seat, now);

    /* The event says what was offered, and a gauge takes only what it has room for. */
    int taken = min_int(event.b, view->room[event.seat][kind]);
    view->room[event.seat][kind] -= taken;
    Gain *gain = &view->gains[event.seat][kind];
    if (gain->born < now) /* else it adds to one that is still on its way: coins and gems may both be mana */
        *gain = (Gain){.born = now + FLIGHT_SECONDS};
    gain->amount += taken;
}

/* The harder the blow, the more stars. One that the shield takes whole is blue. */
static void react_to_hurt(DuelView *view, const Scene *scene, Event event, float now)
{
    enum { HEALTH_PER_STAR = 3, HARDEST_SHOWN = 40, BELOW_FACE = 16 };
    int health_lost = event.a;
    float arrival = now + FLIGHT_SECONDS;
    Point face = rect_centre(duel_layout(scene).portraits[event.seat]);
    Point chin = {face.x, face.y + BELOW_FACE};
    view->struck_at[duel_other_seat(event.seat)] = now;
    view->hurt_at[event.seat] = arrival;

    Burst stars = HIT_STARS;
    if (health_lost > 0) {
        stars.count += min_int(health_lost, HARDEST_SHOWN) / HEALTH_PER_STAR;
        particles_popup(&view->particles, arrival, chin, text_format("-%d", health_lost).text, HURT_SIZE,
                        TOMATO);
        play_sound(scene->speaker, "duel-hit", 0);
    } else {
        stars.color = SKY;
        particles_popup(&view->particles, arrival, chin, SAY(scene->ui->language, "막음!", "Blocked!"),
                        BLOCKED_SIZE, SKY);
        play_sound(scene->speaker, "duel-block", 0);
    }
    particles_burst(&view->particles, arrival, face, stars);
}

/* Its badge jumps, and effects.c shows it over its tiles. Each has a pitch of its own. */
static void react_to_relic(DuelView *view, const Scene *scene, Event event, float now)
{
    enum { OCTAVE = 12 };
    Relic relic = (Relic)event.a;
    view->acted_at[event.seat][relic] = now;
    view->acted_on[relic] = event.set;
    burst_from(view, duel_layout(scene).board, event.set, now, RELIC_LOOKS[relic].color);
    play_sound(scene->speaker, "duel-relic", event.a % OCTAVE);
}

/* For screen readers, after the news of the match. */
static void tell_of_relics(DuelView *view, const Events *events, Language language)
{
    for (int i = 0; i < events->count; i++)
        if (events->list[i].kind == DUEL_RELIC_ACTED)
            view->news =
                text_format("%s. %s!", view->news.text, RELIC_LOOKS[events->list[i].a].name[language]);
}

static void react_to(DuelView *view, const Scene *scene, Event event, float now)
{
    Rect board = duel_layout(scene).board;
    switch ((DuelEvent)event.kind) {
    case DUEL_ENTERED: react_to_phase(view, scene, event.a, now); break;
    case DUEL_GAINED: react_to_gain(view, scene, event, now); break;
    case DUEL_HURT: react_to_hurt(view, scene, event, now); break;
    case DUEL_POISONED: burst_from(view, board, event.set, now, LEAF); break;
    case DUEL_GOES_AGAIN:
        particles_popup(&view->particles, now, rect_centre(board),
                        SAY(scene->ui->language, "한 번 더!", "Go again!"), GO_AGAIN_SIZE, SUN);
        play_sound(scene->speaker, "duel-again", 0);
        break;
    case DUEL_RELIC_ACTED: react_to_relic(view, scene, event, now); break;
    case DUEL_PICKED: play_sound(scene->speaker, "duel-pick", 0); break;
    case DUEL_BOUGHT: play_sound(scene->speaker, "coins", 0); break;
    }
}

/* The view's clock runs here, so it stops while the game is paused. */
void duel_react(void *self, const Scene *scene, const Events *events)
{
    const float catch_up = 0.15f; /* of the way to the true health, each tick */
    DuelView *view = self;
    const Duel *duel = scene->state;
    view->ticks++;
    float now = (float)view->ticks / TICKS_PER_SECOND;
    for (int i = 0; i < events->count; i++)
        react_to(view, scene, events->list[i], now);
    if (duel->mode == DUEL_PUZZLES)
        puzzle_react(view, scene, events);
    if (duel->phase == DUEL_CHOOSING && view->ticks - view->sent_tick > TICKS_TO_ANSWER)
        view->sent = NO_SWAP;
    note_room(view, duel);
    tell_of_relics(view, events, scene->ui->language);
    teaching_follow(&view->teaching, scene, events);
    for (int seat = 0; seat < DUEL_SEATS; seat++) {
        float health = (float)duel->fighters[seat].health;
        bool blow_is_in_flight = now < view->hurt_at[seat];
        if (!blow_is_in_flight)
            view->shown_health[seat] = mix(view->shown_health[seat], health, catch_up);
    }
}
