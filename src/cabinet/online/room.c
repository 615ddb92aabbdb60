/* Keeping step with a room. The server's ticks make the true game. The player plays a little ahead of it, so
 * that each input reaches the server before its tick; and their own part of the picture is the true game
 * played on to that point. */
#include "cabinet/online/room.h"
#include "cabinet/online/online.h"
#include "cabinet/parts/parts.h"
#include "cabinet/parts/question.h"
#include "cabinet/screen.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "base/utf8.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LEAST_LEAD = 4, CUSHION_TICKS = 3, STALL_TICKS = 10, FAR_BEHIND_TICKS = 30 };
static const float RETRY_SECONDS = 1, GIVE_UP_SECONDS = 35;

static const Phrase REFUSALS[WIRE_REFUSALS] = {
    {"서버와 버전이 달라요. 페이지를 새로 고쳐 주세요", "The server is of another version. Reload the page"},
    {"그런 방은 없어요", "There is no room with that code"},
    {"그 방은 다른 서버에 있어요", "That code belongs to another server"},
    {"자리가 없어요", "There is no space left"},
    {"다른 곳에서 이 자리에 들어왔어요", "Your seat was taken up somewhere else"},
    {"서버가 바빠요. 조금 뒤에 다시 시작해 보세요", "The server is busy. Try again in a moment"},
};

void room_send(Cabinet *cabinet, Message message)
{
    Buffer bytes = {0};
    message_add(&message, &bytes);
    if (cabinet->room->is_connected)
        cabinet->online->link.send(buffer_span(&bytes));
    buffer_free(&bytes);
}

static void connect_now(Cabinet *cabinet)
{
    cabinet->room->retry_at = 0;
    cabinet->online->link.connect(cabinet->room->code[0] ? cabinet->room->code : "new");
}

void room_enter(Cabinet *cabinet, const Game *game, Span code)
{
    RoomVisit *room = cabinet->room;
    if (top_screen(cabinet) != &ROOM_SCREEN) {
        open_screen(cabinet, &ROOM_SCREEN);
        edit_replace_all(&cabinet->online->field.edit, (Span){0});
    }
    if (room->wants_in || (!game && !code.size))
        return;
    *room = (RoomVisit){game, .wants_in = true, .lost_at = cabinet->ui.seconds};
    snprintf(room->code, sizeof room->code, "%.*s", (int)code.size, code.size ? code.data : "");
    if (game
        || (code.size == CODE_LENGTH
            && strspn(room->code, "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789")
                   == CODE_LENGTH)) {
        connect_now(cabinet);
        return;
    }
    Problem problem;
    fail(&problem, "방 코드는 글자와 숫자 %d개예요", "A room's code is %d letters and digits", CODE_LENGTH);
    cabinet_complain(cabinet, &problem);
    *room = (RoomVisit){0};
}

void cabinet_join_room(Cabinet *cabinet, const char *code)
{
    room_enter(cabinet, NULL, span_of(code));
    refresh(cabinet);
}

void room_put_game_away(RoomVisit *room)
{
    free(room->ahead);
    free(room->viewer.run.state); /* a shallow copy, which owns nothing */
    free(room->viewer.view);
    run_free(&room->run);
    buffer_free(&room->ticks);
    room->viewer = (Viewer){0};
    room->ahead = NULL;
    room->tick_count = room->unheard_count = room->ended_ticks = 0;
}

void room_leave(Cabinet *cabinet)
{
    room_send(cabinet, (Message){WIRE_LEAVE});
    cabinet->online->link.connect(NULL);
    room_put_game_away(cabinet->room);
    *cabinet->room = (RoomVisit){0};
}

void cabinet_room_opened(Cabinet *cabinet)
{
    const Online *online = cabinet->online;
    cabinet->room->is_connected = true;
    room_send(cabinet,
              (Message){WIRE_JOIN, WIRE_VERSION, .ticket = online->link.ticket,
                        .game = span_of(cabinet->room->game ? cabinet->room->game->id : ""),
                        .name = span_of(online->account.token.size ? online->account.name.data : "")});
}

void cabinet_room_closed(Cabinet *cabinet)
{
    RoomVisit *room = cabinet->room;
    room->lost_at = room->is_connected ? cabinet->ui.seconds : room->lost_at;
    room->is_connected = false;
    room->retry_at = room->wants_in ? cabinet->ui.seconds + RETRY_SECONDS : 0;
    refresh(cabinet);
}

static int own_seat(const RoomVisit *room)
{
    return room->seat < MOST_SEATS ? room->seat : 0;
}

static void picture_game(RoomVisit *room)
{
    memcpy(room->viewer.run.state, room->run.state, room->game->rules->state_size);
    room->game->online->show_from(room->viewer.run.state, room->ahead, own_seat(room), room->people);
    room->viewer.run.tick = room->run.tick;
}

static void begin_game(Cabinet *cabinet, const Message *message)
{
    RoomVisit *room = cabinet->room;
    size_t size = room->game->rules->state_size;
    room_put_game_away(room);
    run_start(&room->run, room->game, online_setup(room->game, message->seed));
    run_restore(&room->run, message->bytes, message->tick);
    room->people = (unsigned)message->people;
    for (int seat = 0; seat < MOST_SEATS; seat++)
        room->players[seat] = text_format("%s", room->names[seat]);
    cabinet->stack[cabinet->depth].scroll = (Scroll){0};
    room->own_tick = message->tick + room->lead;
    room->ahead = memcpy(allocate(1, size), room->run.state, size);
    room->viewer.run = (Run){room->game, room->run.setup, .state = allocate(1, size)};
    picture_game(room);
    viewer_show(&room->viewer, &cabinet->ui, room->seat < MOST_SEATS ? SHOW_PLAYING : SHOW_WATCHING);
    cabinet->typing = false;
}

static void note_who_is_here(Cabinet *cabinet, const Message *message)
{
    RoomVisit *room = cabinet->room;
    const Game *game = game_named(utf8_excerpt(message->game, 24).text);
    Buffer name = {0};
    if (!game || !game->online || (room->run.game && game != room->game))
        return;
    room->game = game;
    room->seat = message->seat < game->modes[game->online->mode].seats ? message->seat : MOST_SEATS;
    room->watchers = message->watchers;
    room->is_playing = message->is_playing;
    snprintf(room->code, sizeof room->code, "%.6s", utf8_excerpt(message->code, CODE_LENGTH).text);
    for (int seat = 0; seat < MOST_SEATS; seat++) {
        snprintf(room->names[seat], NAME_BYTES, "%s",
                 tidy_name(message->seats[seat].name, &name, &(Problem){0}) ? name.data : "");
        room->is_taken[seat] = message->seats[seat].is_taken;
        room->is_here[seat] = message->seats[seat].is_here;
    }
    cabinet->online->link.show_code(room->code, false);
    buffer_free(&name);
}

static void take_refusal(Cabinet *cabinet, int refusal)
{
    Problem problem;
    for (Language language = 0; language < LANGUAGE_COUNT; language++)
        snprintf(problem.text[language], sizeof problem.text[0], "%s", REFUSALS[refusal][language]);
    cabinet_complain(cabinet, &problem);
    if (refusal == REFUSED_BUSY)
        return;
    cabinet->room->is_connected = false;
    room_leave(cabinet);
}

void cabinet_room_heard(Cabinet *cabinet, Span bytes, float round_trip)
{
    RoomVisit *room = cabinet->room;
    bool is_news = false;
    room->lead =
        clamp_int((int)(round_trip * 1.2f * TICKS_PER_SECOND) + LEAST_LEAD, room->lead, LONGEST_LEAD_TICKS);
    for (Message message; room->wants_in && bytes.size && message_take(&bytes, &message);) {
        is_news |= message.kind != WIRE_TICK;
        if (message.kind == WIRE_ROOM) {
            note_who_is_here(cabinet, &message);
        } else if (message.kind == WIRE_BEGIN && room->game) {
            begin_game(cabinet, &message);
        } else if (message.kind == WIRE_TICK && room->run.game) {
            message_add(&message, &room->ticks);
            room->tick_count++;
        } else if (message.kind == WIRE_REFUSED) {
            take_refusal(cabinet, message.refusal);
        }
    }
    if (is_news)
        refresh(cabinet);
}

/* To the view, the player's own seat is always the first. */
static int as_seen(const RoomVisit *room, int seat)
{
    return seat == own_seat(room) ? 0 : seat == 0 ? own_seat(room) : seat;
}

static void pass_on_events(RoomVisit *room, const Events *events, bool is_foreseen)
{
    const OnlinePlay *online = room->game->online;
    for (int i = 0; i < events->count; i++) {
        Event event = events->list[i];
        bool is_shared = online->shared_events >> event.kind & 1;
        bool can_be_foreseen = online->has_own_boards && !is_shared && event.seat == room->seat;
        event.a = online->events_of_a_seat >> event.kind & 1 ? as_seen(room, event.a) : event.a;
        event.seat = is_shared ? event.seat : as_seen(room, event.seat);
        if (can_be_foreseen == is_foreseen)
            add_event(&room->viewer.run.events, event);
    }
}

static bool are_same(Action a, Action b)
{
    return a.seat == b.seat && a.kind == b.kind && a.a == b.a && a.b == b.b;
}

/* An input that was played later than it asked for shows that the lead is too short. */
static void play_true_tick(RoomVisit *room, Span *ticks)
{
    Message message;
    message_take(ticks, &message);
    for (int i = 0; i < message.actions.count; i++) {
        if (!room->unheard_count || !are_same(message.actions.list[i], room->unheard[0].action))
            continue;
        room->lead =
            min_int(LONGEST_LEAD_TICKS, room->lead + clamp_int(room->run.tick - room->unheard[0].tick, 0, 2));
        memmove(room->unheard, room->unheard + 1, (size_t)--room->unheard_count * sizeof(Input));
    }
    if (room->unheard_count
        && room->unheard[0].tick < room->run.tick - 2 * TICKS_PER_SECOND) /* the server dropped it */
        room->unheard_count = 0;
    run_tick(&room->run, &message.actions);
    pass_on_events(room, &room->run.events, false);
    room->tick_count--;
}

static void send_inputs(Cabinet *cabinet)
{
    RoomVisit *room = cabinet->room;
    bool may_play = room->seat < MOST_SEATS && room->is_connected && room->run.tick > READY_TICKS_ONLINE;
    for (int i = 0; i < room->viewer.actions.count && may_play && room->unheard_count < MOST_UNHEARD; i++) {
        Input input = {room->own_tick, room->viewer.actions.list[i]};
        input.action.seat = room->seat;
        room->unheard[room->unheard_count++] = input;
        room_send(cabinet, (Message){WIRE_INPUT, .tick = input.tick, .actions = {{input.action}, 1}});
    }
}

/* Events come only from the ticks that are new, from `first_new` on. */
static void look_ahead(RoomVisit *room, int first_new)
{
    static Events events;
    const Game *game = room->game;
    memcpy(room->ahead, room->run.state, game->rules->state_size);
    for (int tick = room->run.tick, next = 0;
         game->online->foresee && room->seat < MOST_SEATS && tick < room->own_tick
         && !game->rules->standing(room->ahead).over;
         tick++) {
        Actions actions = {.count = 0};
        while (next < room->unheard_count && room->unheard[next].tick <= tick)
            add_action(&actions, room->unheard[next++].action);
        events.count = 0;
        game->online->foresee(room->ahead, &actions, &events);
        if (tick >= first_new)
            pass_on_events(room, &events, true);
    }
}

bool room_is_over(const RoomVisit *room)
{
    return run_standing(&room->run).over || (!room->is_playing && !room->tick_count);
}

/* A few ticks are held back, so that the others move smoothly when theirs come unevenly. */
static void play_on(Cabinet *cabinet)
{
    RoomVisit *room = cabinet->room;
    Span ticks = buffer_span(&room->ticks);
    int newest = room->run.tick + room->tick_count, first_new = room->own_tick, wanted = newest + room->lead;
    int steps = room->tick_count > FAR_BEHIND_TICKS
                    ? room->tick_count
                    : min_int(room->tick_count, room->tick_count > CUSHION_TICKS ? 2 : 1);
    send_inputs(cabinet);
    while (steps-- > 0)
        play_true_tick(room, &ticks);
    buffer_replace(&room->ticks, 0, room->ticks.size - ticks.size, (Span){0});
    room->own_tick =
        max_int(room->own_tick + (room->own_tick < wanted) + (room->own_tick < wanted + STALL_TICKS),
                wanted - FAR_BEHIND_TICKS / 2);
    look_ahead(room, first_new);
    picture_game(room);
}

void room_tick(Cabinet *cabinet)
{
    RoomVisit *room = cabinet->room;
    if (room->retry_at > 0 && cabinet->ui.seconds > room->lost_at + (room->code[0] ? GIVE_UP_SECONDS : 0)) {
        cabinet_tell(cabinet, "서버에 닿지 않아요", "The server cannot be reached");
        room_leave(cabinet);
    } else if (room->retry_at > 0 && cabinet->ui.seconds > room->retry_at) {
        connect_now(cabinet);
    }
    if (!room->run.game || room->ended_ticks > AFTERGLOW_TICKS)
        return;
    if (room->ended_ticks == END_CARD_TICKS - 1)
        withdraw_question(cabinet); /* there is no game left to walk out on */
    if (room_is_over(room))
        room->ended_ticks++;
    else
        play_on(cabinet);
    viewer_react(&room->viewer, &cabinet->ui, false);
}

bool cabinet_expects_ticks(const Cabinet *cabinet)
{
    return cabinet->room->is_playing;
}
