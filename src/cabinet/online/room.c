/* The line to a room's server: getting in, hearing its news, and getting back after a drop. */
#include "cabinet/online/room.h"

#include "base/utf8.h"
#include "cabinet/ending/ending.h"
#include "cabinet/held.h"
#include "cabinet/online/online.h"
#include "cabinet/parts/parts.h"
#include "cabinet/parts/question.h"
#include "cabinet/screen.h"

#include <stdio.h>
#include <string.h>

enum { TIMES_WRONG_TO_COMPLAIN = 3 }; /* in one game. Once or twice is mended without a word */
static const float RETRY_SECONDS = 1;
static const float GIVE_UP_SECONDS = 35; /* a little longer than the server keeps a seat */

static const char CODE_CHARACTERS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";

static const Phrase REFUSALS[WIRE_REFUSALS] = {
    [REFUSED_VERSION] = {"서버와 버전이 달라요. 페이지를 새로 고쳐 주세요",
                         "The server is of another version. Reload the page"},
    [REFUSED_NO_ROOM] = {"그런 방은 없어요", "There is no room with that code"},
    [REFUSED_ELSEWHERE] = {"그 방은 다른 서버에 있어요", "That code belongs to another server"},
    [REFUSED_FULL] = {"자리가 없어요", "There is no space left"},
    [REFUSED_REPLACED] = {"다른 곳에서 이 자리에 들어왔어요", "Your seat was taken up somewhere else"},
    [REFUSED_BUSY] = {"서버가 바빠요. 조금 뒤에 다시 시작해 보세요",
                      "The server is busy. Try again in a moment"},
    [REFUSED_OLD_CLIENT] = {"이 페이지가 그 방보다 옛 버전이에요. 새로 고쳐서 업데이트해 주세요",
                            "This page is older than that room. Reload it to update"},
    [REFUSED_OLD_SERVER] = {"서버가 옛 버전이라 이 게임이 없어요. 운영하는 분이 업데이트해야 해요",
                            "The server is too old to have this game. Its host needs to update it"},
};

static const Phrase KEEPS_GOING_WRONG = {
    "이 화면의 게임이 자꾸 서버와 달라져요. 페이지를 새로 고쳐 주세요",
    "The game on this screen keeps differing from the server's. Reload the page",
};

static void complain(Cabinet *cabinet, const Phrase words)
{
    Problem problem;
    for (Language language = 0; language < LANGUAGE_COUNT; language++)
        snprintf(problem.text[language], sizeof problem.text[language], "%s", words[language]);
    cabinet_complain(cabinet, &problem);
}

static void send_message(Cabinet *cabinet, Message message)
{
    if (!cabinet->room->is_connected)
        return;
    Buffer bytes = {0};
    message_add(&message, &bytes);
    cabinet->online->link.send(buffer_span(&bytes));
    buffer_free(&bytes);
}

bool room_has_game(const RoomVisit *room)
{
    return room->play.run.game != NULL;
}

void room_put_game_away(RoomVisit *room)
{
    room_game_put_away(&room->play);
    room->snapshot_need = SNAPSHOT_NOT_NEEDED;
    room->ended_ticks = 0;
}

/* ---- Coming and going ---------------------------------------------------------------------------------- */

static void connect_now(Cabinet *cabinet)
{
    RoomVisit *room = cabinet->room;
    room->is_connected = false;
    room->is_inside = false;
    room->retry_at = 0;
    cabinet->online->link.connect(room->code[0] ? room->code : "new");
}

static void begin_visit(Cabinet *cabinet, const Game *game, const char *code)
{
    RoomVisit *room = cabinet->room;
    *room = (RoomVisit){
        .wants_in = true,
        .wire_version = NEWEST_WIRE_VERSION,
        .lost_at = cabinet->ui.seconds,
        .game = game,
        .rules_version = FIRST_RULES_IN_ROOMS, /* unless the server names another */
    };
    snprintf(room->code, sizeof room->code, "%s", code);
    connect_now(cabinet);
}

void room_make(Cabinet *cabinet, const Game *game)
{
    if (!cabinet->room->wants_in)
        begin_visit(cabinet, game, "");
}

void room_join(Cabinet *cabinet, Span code)
{
    if (cabinet->room->wants_in || code.size == 0)
        return;
    char text[CODE_LENGTH + 1] = "";
    if (code.size == CODE_LENGTH)
        memcpy(text, code.data, CODE_LENGTH);
    if (strspn(text, CODE_CHARACTERS) == CODE_LENGTH) {
        begin_visit(cabinet, NULL, text);
        return;
    }
    Problem problem;
    fail(&problem, "방 코드는 글자와 숫자 %d개예요", "A room's code is %d letters and digits", CODE_LENGTH);
    cabinet_complain(cabinet, &problem);
}

void room_ask_to_start(Cabinet *cabinet)
{
    send_message(cabinet, (Message){.kind = WIRE_START});
}

void room_leave(Cabinet *cabinet)
{
    send_message(cabinet, (Message){.kind = WIRE_LEAVE});
    cabinet->online->link.connect(NULL);
    room_put_game_away(cabinet->room);
    *cabinet->room = (RoomVisit){0};
}

void cabinet_room_opened(Cabinet *cabinet)
{
    const Online *online = cabinet->online;
    RoomVisit *room = cabinet->room;
    Message join = {.kind = WIRE_JOIN, .wire_version = room->wire_version, .ticket = online->link.ticket};
    if (room->game)
        join.game = span_of(room->game->id);
    if (online->account.token.size > 0)
        join.name = buffer_span(&online->account.name);
    room->is_connected = true;
    send_message(cabinet, join);
}

static bool can_ask_for_snapshots(const RoomVisit *room)
{
    return room->wire_version >= CHECKED_WIRE_VERSION;
}

/* A server of the first protocol hangs up without a word on a game that it does not have. */
static bool was_refused_in_silence(const RoomVisit *room)
{
    return room->is_connected && room->wire_version == FIRST_WIRE_VERSION && !room->code[0];
}

void cabinet_room_closed(Cabinet *cabinet)
{
    RoomVisit *room = cabinet->room;
    if (was_refused_in_silence(room)) {
        complain(cabinet, REFUSALS[REFUSED_OLD_SERVER]);
        room_leave(cabinet);
    }
    if (room->is_connected)
        room->lost_at = cabinet->ui.seconds;
    if (room->wants_in)
        room->retry_at = cabinet->ui.seconds + RETRY_SECONDS;
    room->is_connected = false;
    room->is_inside = false;

    /* Ticks will be missed, and an answer may have been. The game may even end before the line is back. */
    bool will_miss_something = room->is_playing || room->snapshot_need == SNAPSHOT_ASKED_FOR;
    if (room_has_game(room) && will_miss_something && can_ask_for_snapshots(room))
        room->snapshot_need = SNAPSHOT_NEEDED;
    refresh(cabinet);
}

static void try_to_get_back(Cabinet *cabinet)
{
    const RoomVisit *room = cabinet->room;
    float now = cabinet->ui.seconds;
    float patience = room->code[0] ? GIVE_UP_SECONDS : 0; /* a room that was never made keeps no seat */
    if (now > room->lost_at + patience) {
        cabinet_tell(cabinet, "서버에 닿지 않아요", "The server cannot be reached");
        room_leave(cabinet);
    } else if (now > room->retry_at) {
        connect_now(cabinet);
    }
}

/* ---- What the server says ------------------------------------------------------------------------------ */

static void hear_refusal(Cabinet *cabinet, int refusal)
{
    RoomVisit *room = cabinet->room;
    if (refusal == REFUSED_VERSION && room->wire_version > FIRST_WIRE_VERSION) {
        room->wire_version--; /* the server is older than this page, which knows its protocol too */
        connect_now(cabinet);
        return;
    }
    complain(cabinet, REFUSALS[refusal]);
    if (refusal == REFUSED_BUSY)
        return;
    room->is_connected = false; /* the server has hung up, so there is nobody to say goodbye to */
    room_leave(cabinet);
}

static void tell_known_rules(Cabinet *cabinet, Span game_id)
{
    const Game *game = online_game_named(game_id);
    int newest = game ? newest_online_rules(game) : 0;
    send_message(cabinet, (Message){.kind = WIRE_KNOWN_RULES, .rules_version = newest});
}

static void hear_who_is_here(Cabinet *cabinet, const Message *message)
{
    RoomVisit *room = cabinet->room;
    const Game *game = online_game_named(message->game);
    if (!game || room->rules_version > newest_online_rules(game)) {
        complain(cabinet, REFUSALS[REFUSED_OLD_CLIENT]);
        room_leave(cabinet);
        return;
    }
    if (room_has_game(room) && game != room->game)
        return;

    room->is_inside = true;
    room->game = game;
    room->seat = message->seat < online_seat_count(game) ? message->seat : MOST_SEATS;
    room->watchers = message->watchers;
    room->is_playing = message->is_playing;
    for (int seat = 0; seat < MOST_SEATS; seat++) {
        copy_tidy_name(message->seats[seat].name, room->seats[seat].name);
        room->seats[seat].is_taken = message->seats[seat].is_taken;
        room->seats[seat].is_here = message->seats[seat].is_here;
    }
    Excerpt code = utf8_excerpt(message->code, CODE_LENGTH);
    snprintf(room->code, sizeof room->code, "%.*s", CODE_LENGTH, code.text);
    cabinet->online->link.show_code(room->code, false);
}

static void note_new_game(Cabinet *cabinet)
{
    RoomVisit *room = cabinet->room;
    for (int seat = 0; seat < MOST_SEATS; seat++)
        room->players[seat] = text_format("%s", room->seats[seat].name);
    room->times_wrong = 0;
    cabinet->stack[cabinet->depth].scroll = (Scroll){0};
    cabinet->typing = false;
}

/* It begins a game, or puts right the one that is on screen. */
static void hear_snapshot(Cabinet *cabinet, const Message *begin)
{
    RoomVisit *room = cabinet->room;
    RoomGame *play = &room->play;
    bool is_same_game =
        room_has_game(room) && begin->seed == play->run.setup.seed && begin->tick >= play->run.tick;
    Actions unsent = play->viewer.actions;

    room_put_game_away(room);
    room_game_begin(play, room->game, room->rules_version, room->seat, begin, &cabinet->ui);
    if (!is_same_game) {
        note_new_game(cabinet);
        return;
    }
    /* The view is a fresh one, but the player has not stopped playing. */
    play->viewer.actions = unsent;
    release_all_buttons(cabinet);
    press_what_is_held(cabinet, room_running_game(cabinet));
}

static void hear(Cabinet *cabinet, Message *message)
{
    RoomVisit *room = cabinet->room;
    switch (message->kind) {
    case WIRE_REFUSED: hear_refusal(cabinet, message->refusal); break;
    case WIRE_WHICH_RULES: tell_known_rules(cabinet, message->game); break;
    case WIRE_ROOM_RULES:
        if (!room->is_inside)
            room->rules_version = message->rules_version;
        break;
    case WIRE_ROOM: hear_who_is_here(cabinet, message); break;
    case WIRE_BEGIN:
        if (room->is_inside)
            hear_snapshot(cabinet, message);
        break;
    case WIRE_TICK:
    case WIRE_HASH:
        if (room_has_game(room))
            room_game_queue(&room->play, message);
        break;
    default: break;
    }
}

void cabinet_room_heard(Cabinet *cabinet, Span bytes, float round_trip)
{
    RoomVisit *room = cabinet->room;
    room_game_note_round_trip(&room->play, round_trip);
    bool is_news = false; /* ticks and hashes are not: they show at the next frame anyway */
    Message message;
    while (room->is_connected && message_take(&bytes, &message)) {
        hear(cabinet, &message);
        if (message.kind != WIRE_TICK && message.kind != WIRE_HASH)
            is_news = true;
    }
    if (is_news)
        refresh(cabinet);
}

bool cabinet_expects_ticks(const Cabinet *cabinet)
{
    return cabinet->room->is_playing;
}

/* ---- Each tick ----------------------------------------------------------------------------------------- */

/* A game that waits for a snapshot is not, whatever it looks like: its result could be the wrong one. */
bool room_is_over(const RoomVisit *room)
{
    if (room->snapshot_need != SNAPSHOT_NOT_NEEDED)
        return false;
    bool has_no_more_ticks = !room->is_playing && room->play.queued_ticks == 0;
    return run_standing(&room->play.run).over || has_no_more_ticks;
}

/* The game goes on as well as it can until the snapshot comes. */
static void mend_if_wrong(Cabinet *cabinet)
{
    RoomVisit *room = cabinet->room;
    if (room->play.is_wrong && room->snapshot_need == SNAPSHOT_NOT_NEEDED && can_ask_for_snapshots(room)) {
        room->snapshot_need = SNAPSHOT_NEEDED;
        room->times_wrong++;
        if (room->times_wrong % TIMES_WRONG_TO_COMPLAIN == 0)
            complain(cabinet, KEEPS_GOING_WRONG);
    }
    if (room->snapshot_need == SNAPSHOT_NEEDED && room->is_inside) {
        send_message(cabinet, (Message){.kind = WIRE_WANT_SNAPSHOT});
        room->snapshot_need = SNAPSHOT_ASKED_FOR;
    }
}

static void send_inputs(Cabinet *cabinet)
{
    RoomGame *play = &cabinet->room->play;
    for (int i = 0; i < play->viewer.actions.count; i++) {
        Input input;
        if (!room_game_make_input(play, play->viewer.actions.list[i], &input))
            return;
        Message message = {.kind = WIRE_INPUT, .tick = input.tick};
        add_action(&message.actions, input.action);
        send_message(cabinet, message);
    }
}

void room_tick(Cabinet *cabinet)
{
    RoomVisit *room = cabinet->room;
    if (room->retry_at > 0)
        try_to_get_back(cabinet);
    if (!room_has_game(room) || room->ended_ticks > AFTERGLOW_TICKS)
        return;
    if (room->ended_ticks == END_CARD_TICKS - 1)
        withdraw_question(cabinet); /* there is no game left to walk out on */

    room_game_check(&room->play);
    mend_if_wrong(cabinet);
    if (room_is_over(room)) {
        room->ended_ticks++;
    } else {
        if (room->is_inside)
            send_inputs(cabinet);
        room_game_advance(&room->play);
    }
    viewer_react(&room->play.viewer, &cabinet->ui, false);
}
