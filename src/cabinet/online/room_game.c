/* Keeping step with a room's server: the true game, the checks on it, and the prediction. */
#include "cabinet/online/room_game.h"

#include "base/memory.h"
#include "base/numbers.h"

#include <stdlib.h>
#include <string.h>

/* All in ticks. */
enum {
    LEAST_LEAD = 4,        /* on top of the round trip, for the frames that each end takes */
    MOST_LEAD_GROWTH = 2,  /* for each input that came late, so that one hiccup does not cost much */
    CUSHION_TICKS = 3,     /* are held back, so that the others move smoothly when ticks come unevenly */
    FAR_BEHIND_TICKS = 30, /* with more queued than this, the true game jumps instead of hurrying */
    MOST_OWN_LAG = 15,     /* the same, for the player's own tick */
    STALL_TICKS = 10,      /* the player plays on this long when no ticks come, and then waits */
    LOST_INPUT_TICKS = 2 * TICKS_PER_SECOND, /* an input that is this late was dropped by the server */
};
static const float ROUND_TRIP_MARGIN = 1.2f; /* since one measure of it may have been lucky */

bool room_game_has_seat(const RoomGame *play)
{
    return play->seat < MOST_SEATS;
}

/* ---- The picture --------------------------------------------------------------------------------------- */

/* A watcher looks over the first player's shoulder. */
static int viewpoint(const RoomGame *play)
{
    return room_game_has_seat(play) ? play->seat : 0;
}

int room_game_seat_as_seen(const RoomGame *play, int seat)
{
    if (seat == viewpoint(play))
        return 0;
    if (seat == 0)
        return viewpoint(play);
    return seat;
}

static void make_picture(RoomGame *play)
{
    const Game *game = play->run.game;
    Run *picture = &play->viewer.run;
    memcpy(picture->state, play->run.state, game->rules->state_size);
    game->online->show_from(picture->state, play->prediction, viewpoint(play), play->people);
    picture->tick = play->run.tick;
}

/* `kinds` has a bit for each of the first 32. */
static bool is_among(Event event, unsigned kinds)
{
    return event.kind >= 0 && event.kind < 32 && (kinds & (1u << event.kind));
}

/* Each event must be shown once. Those of the player's own board are shown as they are predicted, and the
 * rest when they truly happen. */
static bool is_shown_from_prediction(const RoomGame *play, Event event)
{
    const OnlinePlay *online = play->run.game->online;
    return online->has_own_boards && event.seat == play->seat && !is_among(event, online->shared_events);
}

static void show_event(RoomGame *play, Event event)
{
    const OnlinePlay *online = play->run.game->online;
    if (is_among(event, online->events_of_a_seat))
        event.a = room_game_seat_as_seen(play, event.a);
    if (!is_among(event, online->shared_events))
        event.seat = room_game_seat_as_seen(play, event.seat);
    add_event(&play->viewer.run.events, event);
}

/* ---- Beginning and ending ------------------------------------------------------------------------------ */

void room_game_put_away(RoomGame *play)
{
    /* The prediction and the picture are shallow copies: what they point to belongs to the true game. */
    free(play->prediction);
    free(play->viewer.run.state);
    free(play->viewer.view);
    run_free(&play->run);
    buffer_free(&play->queue);
    *play = (RoomGame){.lead = play->lead};
}

void room_game_begin(RoomGame *play, const Game *game, Setup setup, int seat, const Message *begin, Ui *ui)
{
    run_start(&play->run, game, setup);
    play->is_wrong = !run_restore(&play->run, begin->bytes, begin->tick);
    play->seat = seat;
    play->people = (unsigned)begin->people;
    play->own_tick = begin->tick + play->lead;

    size_t size = game->rules->state_size;
    play->prediction = allocate(1, size);
    memcpy(play->prediction, play->run.state, size);
    play->viewer.run = (Run){.game = game, .setup = play->run.setup, .state = allocate(1, size)};
    make_picture(play);
    viewer_show(&play->viewer, ui, room_game_has_seat(play) ? SHOW_PLAYING : SHOW_WATCHING);
}

/* ---- The player's inputs ------------------------------------------------------------------------------- */

/* The lead only ever grows. */
void room_game_note_round_trip(RoomGame *play, float seconds)
{
    int needed = (int)(seconds * ROUND_TRIP_MARGIN * TICKS_PER_SECOND) + LEAST_LEAD;
    play->lead = clamp_int(needed, play->lead, LONGEST_LEAD_TICKS);
}

bool room_game_make_input(RoomGame *play, Action action, Input *input)
{
    bool has_started = play->run.tick > READY_TICKS_ONLINE;
    if (!room_game_has_seat(play) || !has_started || play->unconfirmed_count == MOST_UNCONFIRMED)
        return false;
    action.seat = play->seat;
    *input = (Input){.tick = play->own_tick, .action = action};
    play->unconfirmed[play->unconfirmed_count++] = *input;
    return true;
}

static bool are_same(Action a, Action b)
{
    return a.seat == b.seat && a.kind == b.kind && a.a == b.a && a.b == b.b;
}

/* If it was played later than it asked for, the lead is too short. */
static void confirm_oldest_input(RoomGame *play)
{
    int lateness = play->run.tick - play->unconfirmed[0].tick;
    play->lead = min_int(play->lead + clamp_int(lateness, 0, MOST_LEAD_GROWTH), LONGEST_LEAD_TICKS);
    play->unconfirmed_count--;
    memmove(play->unconfirmed, play->unconfirmed + 1, (size_t)play->unconfirmed_count * sizeof(Input));
}

/* The server keeps a seat's inputs in order, so only the oldest can be the next to come back. */
static void confirm_inputs(RoomGame *play, const Actions *played)
{
    for (int i = 0; i < played->count; i++)
        if (play->unconfirmed_count > 0 && are_same(played->list[i], play->unconfirmed[0].action))
            confirm_oldest_input(play);
    if (play->unconfirmed_count > 0 && play->unconfirmed[0].tick < play->run.tick - LOST_INPUT_TICKS)
        play->unconfirmed_count = 0;
}

/* ---- The true game ------------------------------------------------------------------------------------- */

void room_game_queue(RoomGame *play, Message *message)
{
    message_add(message, &play->queue);
    if (message->kind == WIRE_TICK)
        play->queued_ticks++;
}

/* False, with the queue as it was, if it is empty or begins with another kind. */
static bool take_from_queue(Span *queue, MessageKind kind, Message *message)
{
    Span rest = *queue;
    if (!message_take(&rest, message) || message->kind != (int)kind)
        return false;
    *queue = rest;
    return true;
}

/* `rest` is what is left of the queue's span. */
static void shorten_queue(RoomGame *play, Span rest)
{
    size_t taken = play->queue.size - rest.size;
    if (taken > 0)
        buffer_replace(&play->queue, 0, taken, (Span){0});
}

/* A hash is queued behind the tick that it is of, so one at the front is of the state as it is. */
static void check_hashes(RoomGame *play, Span *queue)
{
    Message message;
    while (take_from_queue(queue, WIRE_HASH, &message))
        if (!play->is_wrong && message.hash != run_hash(&play->run))
            play->is_wrong = true;
}

void room_game_check(RoomGame *play)
{
    Span queue = buffer_span(&play->queue);
    check_hashes(play, &queue);
    shorten_queue(play, queue);
    /* A game that has ended here would never reach the next hash. But the server's has gone on. */
    if (run_standing(&play->run).over && play->queued_ticks > 0)
        play->is_wrong = true;
}

static void play_true_tick(RoomGame *play, const Actions *actions)
{
    confirm_inputs(play, actions);
    run_tick(&play->run, actions);
    for (int i = 0; i < play->run.events.count; i++)
        if (!is_shown_from_prediction(play, play->run.events.list[i]))
            show_event(play, play->run.events.list[i]);
}

static int true_ticks_to_play(const RoomGame *play)
{
    if (play->queued_ticks > FAR_BEHIND_TICKS)
        return play->queued_ticks;
    if (play->queued_ticks > CUSHION_TICKS)
        return 2;
    return min_int(play->queued_ticks, 1);
}

static void play_true_ticks(RoomGame *play, int count)
{
    Span queue = buffer_span(&play->queue);
    Message message;
    for (int i = 0; i < count && take_from_queue(&queue, WIRE_TICK, &message); i++) {
        play_true_tick(play, &message.actions);
        play->queued_ticks--;
        check_hashes(play, &queue);
    }
    shorten_queue(play, queue);
}

/* ---- The prediction ------------------------------------------------------------------------------------ */

/* The player's clock goes at its own steady pace, and hurries or waits only when it has drifted. */
static int next_own_tick(int own_tick, int wanted_tick)
{
    if (own_tick < wanted_tick)
        return max_int(own_tick + 2, wanted_tick - MOST_OWN_LAG);
    if (own_tick < wanted_tick + STALL_TICKS)
        return own_tick + 1;
    return own_tick;
}

static void show_predicted_events(RoomGame *play, const Events *events)
{
    for (int i = 0; i < events->count; i++)
        if (is_shown_from_prediction(play, events->list[i]))
            show_event(play, events->list[i]);
}

/* It starts afresh from the true game each time, so a wrong guess never lasts. The ticks before
 * `first_new_tick` have been predicted before, and their events have been shown. */
static void predict(RoomGame *play, int first_new_tick)
{
    const Game *game = play->run.game;
    memcpy(play->prediction, play->run.state, game->rules->state_size);
    if (!game->online->foresee || !room_game_has_seat(play))
        return;

    int next_input = 0;
    Events events;
    for (int tick = play->run.tick; tick < play->own_tick; tick++) {
        if (game->rules->standing(play->prediction).over)
            return;
        Actions actions = {.count = 0};
        while (next_input < play->unconfirmed_count && play->unconfirmed[next_input].tick <= tick) {
            add_action(&actions, play->unconfirmed[next_input].action);
            next_input++;
        }
        events.count = 0;
        game->online->foresee(play->prediction, &actions, &events);
        if (tick >= first_new_tick)
            show_predicted_events(play, &events);
    }
}

void room_game_advance(RoomGame *play)
{
    int newest_tick = play->run.tick + play->queued_ticks;
    int wanted_tick = newest_tick + play->lead;
    int first_new_tick = play->own_tick;
    play_true_ticks(play, true_ticks_to_play(play));
    play->own_tick = next_own_tick(play->own_tick, wanted_tick);
    predict(play, first_new_tick);
    make_picture(play);
}
