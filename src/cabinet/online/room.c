/* The line to a room's server: getting in, getting back after a drop, and what is said on it. */
#include "cabinet/online/room_visit.h"

#include "cabinet/ending/ending.h"
#include "cabinet/online/account.h"
#include "cabinet/online/online.h"
#include "cabinet/parts/parts.h"
#include "cabinet/parts/question.h"

#include <stdio.h>
#include <string.h>

enum {
    TIMES_WRONG_TO_COMPLAIN = 3, /* in one game. Once or twice is mended without a word */
    TRIES_TO_GET_IN = 2,         /* the first time. Someone who has been in goes on trying until they leave */
};
static const float GIVE_UP_GAME_SECONDS = 35; /* a little longer than the server keeps a seat in one */

static const Phrase UNREACHABLE = {"서버에 닿지 않아요", "The server cannot be reached"};
static const Phrase KEEPS_GOING_WRONG = {
    "이 화면의 게임이 자꾸 서버와 달라져요. 페이지를 새로 고쳐 주세요",
    "The game on this screen keeps differing from the server's. Reload the page",
};

void room_complain(Cabinet *cabinet, const Phrase words)
{
    Problem problem;
    for (Language language = 0; language < LANGUAGE_COUNT; language++)
        snprintf(problem.text[language], sizeof problem.text[language], "%s", words[language]);
    cabinet_complain(cabinet, &problem);
}

void room_send(Cabinet *cabinet, Message message)
{
    if (!cabinet->room->is_connected)
        return;
    Buffer bytes = {0};
    message_add(&message, &bytes);
    cabinet->online->link.send(buffer_span(&bytes));
    buffer_free(&bytes);
}

/* ---- Coming and going ---------------------------------------------------------------------------------- */

void room_connect(Cabinet *cabinet)
{
    RoomVisit *room = cabinet->room;
    room->is_connected = false;
    room->is_inside = false;
    cabinet->online->link.connect(room->code[0] ? room->code : "new");
}

static void begin_visit(Cabinet *cabinet, const Game *game, int mode, const char *code)
{
    RoomVisit *room = cabinet->room;
    if (room->wants_in)
        return;
    *room = (RoomVisit){
        .memory = room->memory,
        .wants_in = true,
        .wire_version = NEWEST_WIRE_VERSION,
        .game = game,
        .mode = mode,
        .rules_version = FIRST_RULES_IN_ROOMS, /* unless the server names another */
    };
    room->memory.game_of_lost_room = NULL;
    cabinet->notice.until = 0; /* it was about the last try */
    snprintf(room->code, sizeof room->code, "%s", code);
    room_connect(cabinet);
}

void room_make(Cabinet *cabinet, const Game *game, int mode)
{
    begin_visit(cabinet, game, mode, "");
}

void room_join(Cabinet *cabinet, const char *code)
{
    begin_visit(cabinet, NULL, 0, code);
}

void room_leave(Cabinet *cabinet)
{
    RoomVisit *room = cabinet->room;
    room_send(cabinet, (Message){.kind = WIRE_LEAVE});
    cabinet->online->link.connect(NULL);
    room_put_game_away(room);
    *room = (RoomVisit){.memory = room->memory};
}

/* A join that names its game can open the room again, should the server have lost it. */
void cabinet_room_opened(Cabinet *cabinet)
{
    RoomVisit *room = cabinet->room;
    const Account *account = signed_in(cabinet);
    Message join = {
        .kind = WIRE_JOIN,
        .wire_version = room->wire_version,
        .ticket = cabinet->online->link.ticket ^ room->memory.times_replaced,
        .name = span_of(room->memory.typed_name),
    };
    if (account)
        join.name = buffer_span(&account->name);
    Label id = {0};
    if (room->game)
        id = online_id(room->game, room->mode);
    join.game = span_of(id.text);
    room->is_connected = true;
    room_send(cabinet, join);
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

/* Ticks will be missed, and an answer may have been. The game may even end before the line is back. */
static void note_what_will_be_missed(RoomVisit *room)
{
    bool will_miss_something = !room->has_last_tick || room->snapshot_need == SNAPSHOT_ASKED_FOR;
    if (room_has_game(room) && will_miss_something && can_ask_for_snapshots(room))
        room->snapshot_need = SNAPSHOT_NEEDED;
}

/* It asks for a new line at once. The front end pauses before it tries, since our clock stands still in a tab
 * that is hidden. */
void cabinet_room_closed(Cabinet *cabinet)
{
    RoomVisit *room = cabinet->room;
    if (!room->wants_in)
        return;
    if (room->is_inside)
        room->lost_at = cabinet->ui.seconds;
    if (!room->has_been_inside)
        room->failed_tries++;
    bool lacks_game = was_refused_in_silence(room);
    room->is_connected = false;

    if (lacks_game) {
        room_complain_of_old_server(cabinet);
        room_leave(cabinet);
    } else if (room->failed_tries == TRIES_TO_GET_IN) {
        room_complain(cabinet, UNREACHABLE);
        room_leave(cabinet);
    } else {
        note_what_will_be_missed(room);
        room_connect(cabinet);
    }
    refresh(cabinet);
}

/* ---- Between games ------------------------------------------------------------------------------------- */

/* An older server hears a name only in a join. */
void room_rename(Cabinet *cabinet, Span name)
{
    RoomVisit *room = cabinet->room;
    char tidy[NAME_BYTES] = "";
    copy_tidy_name(name, tidy);
    if (strcmp(tidy, room->memory.typed_name) == 0)
        return;
    memcpy(room->memory.typed_name, tidy, NAME_BYTES);
    if (room->has_ready_step && room->is_inside)
        room_send(cabinet, (Message){.kind = WIRE_NAME, .name = span_of(tidy)});
    else
        room_connect(cabinet);
}

/* An older server gives seats only to those who come in, so there the player goes out and in again. */
void room_take_seat(Cabinet *cabinet, int seat)
{
    if (cabinet->room->has_ready_step) {
        room_send(cabinet, (Message){.kind = WIRE_SIT, .seat = seat});
        return;
    }
    room_send(cabinet, (Message){.kind = WIRE_LEAVE});
    room_connect(cabinet);
}

void room_put_game_away(RoomVisit *room)
{
    room_game_put_away(&room->play);
    room->snapshot_need = SNAPSHOT_NOT_NEEDED;
    room->has_last_tick = false;
    room->leaver = NO_PLACE;
    room->ended_ticks = 0;
}

void room_leave_result(Cabinet *cabinet)
{
    RoomVisit *room = cabinet->room;
    room_put_game_away(room);
    if (room->is_playing && room->is_inside && can_ask_for_snapshots(room))
        room_send(cabinet, (Message){.kind = WIRE_WANT_SNAPSHOT});
    scroll_to_top(cabinet);
    room_reset_focus(cabinet);
}

/* ---- Each tick ----------------------------------------------------------------------------------------- */

/* A game that waits for a snapshot is not, whatever it looks like: its result could be the wrong one. */
static bool is_over(const RoomVisit *room)
{
    if (room->snapshot_need != SNAPSHOT_NOT_NEEDED)
        return false;
    bool has_no_more_ticks = room->has_last_tick && room->play.queued_ticks == 0;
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
            room_complain(cabinet, KEEPS_GOING_WRONG);
    }
    if (room->snapshot_need == SNAPSHOT_NEEDED && room->is_inside) {
        room_send(cabinet, (Message){.kind = WIRE_WANT_SNAPSHOT});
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
        room_send(cabinet, message);
    }
}

/* As viewer_react does, but the view may name someone. */
static void let_view_react(Cabinet *cabinet)
{
    Label names[MOST_SEATS];
    viewer_react_to(&cabinet->room->play.viewer, room_scene(cabinet, names));
}

static bool has_been_away_too_long(const Cabinet *cabinet)
{
    const RoomVisit *room = cabinet->room;
    return !room->is_inside && !is_over(room) && cabinet->ui.seconds > room->lost_at + GIVE_UP_GAME_SECONDS;
}

/* Whoever played stays with their own result. Someone who only watched it came to watch. */
bool room_watcher_should_move_on(const RoomVisit *room)
{
    bool has_read_result = room->ended_ticks > AFTERGLOW_TICKS;
    return has_read_result && !room_game_has_seat(&room->play) && room->is_inside && room->is_playing;
}

void room_tick(Cabinet *cabinet)
{
    RoomVisit *room = cabinet->room;
    if (room_watcher_should_move_on(room))
        room_leave_result(cabinet);
    if (!room_has_game(room) || room->ended_ticks > AFTERGLOW_TICKS)
        return;
    if (has_been_away_too_long(cabinet)) {
        room_leave_result(cabinet);
        return;
    }
    if (room->ended_ticks == END_CARD_TICKS - 1) {
        withdraw_question(cabinet); /* there is no game left to walk out on */
        room_reset_focus(cabinet);
    }

    room_game_check(&room->play);
    mend_if_wrong(cabinet);
    if (is_over(room)) {
        room->ended_ticks++;
    } else {
        if (room->is_inside)
            send_inputs(cabinet);
        room_game_advance(&room->play);
    }
    let_view_react(cabinet);
}
