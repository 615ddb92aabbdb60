/* The Rooms screen: which of its parts is drawn, and where the player's presses go. */
#include "cabinet/online/room.h"

#include "base/memory.h"
#include "base/utf8.h"
#include "cabinet/ending/ending.h"
#include "cabinet/online/online.h"
#include "cabinet/parts/parts.h"
#include "cabinet/parts/question.h"
#include "cabinet/screen.h"

#include <stdlib.h>

RoomVisit *room_visit_create(void)
{
    return allocate(1, sizeof(RoomVisit));
}

void room_visit_destroy(RoomVisit *room)
{
    free(room);
}

bool has_rooms(const Cabinet *cabinet)
{
    return cabinet->online->link.connect != NULL;
}

bool is_in_a_room(const Cabinet *cabinet)
{
    return cabinet->room->wants_in;
}

int room_ticks_since_the_end(const Cabinet *cabinet)
{
    return cabinet->room->ended_ticks;
}

void room_describe(const Cabinet *cabinet, Buffer *json)
{
    const RoomGame *play = &cabinet->room->play;
    if (!room_has_game(cabinet->room))
        return;
    buffer_printf(json, "\"lead\":%d,\"run\":", play->lead);
    run_report(&play->viewer.run, true, json);
    buffer_printf(json, ",\"truth\":");
    run_report(&play->run, true, json);
    buffer_printf(json, ",");
}

void open_rooms(Cabinet *cabinet)
{
    if (top_screen(cabinet) == &ROOM_SCREEN)
        return;
    open_screen(cabinet, &ROOM_SCREEN);
    edit_replace_all(&cabinet->online->field.edit, (Span){0});
}

void cabinet_join_room(Cabinet *cabinet, const char *code)
{
    open_rooms(cabinet);
    room_join(cabinet, span_of(code));
    refresh(cabinet);
}

static void join_by_typed_code(Cabinet *cabinet)
{
    Span typed = buffer_span(&cabinet->online->field.edit.text);
    room_join(cabinet, utf8_trim(typed));
}

static bool is_in_a_game(const RoomVisit *room)
{
    return room_has_game(room) && !room_shows_card(room);
}

const Game *room_running_game(const Cabinet *cabinet)
{
    const RoomVisit *room = cabinet->room;
    bool is_in_front = top_screen(cabinet) == &ROOM_SCREEN && !is_asking(cabinet);
    if (is_in_front && is_in_a_game(room) && room_game_has_seat(&room->play))
        return room->game;
    return NULL;
}

static void draw(Cabinet *cabinet)
{
    const RoomVisit *room = cabinet->room;
    if (room_has_game(room))
        draw_room_game(cabinet);
    else if (room->game && room->code[0])
        draw_room_lobby(cabinet);
    else
        draw_room_doorway(cabinet);
}

static bool take_button(Cabinet *cabinet, int button, bool down)
{
    RoomVisit *room = cabinet->room;
    if (!room_has_game(room))
        return false;
    if (button == BUTTON_PAUSE) {
        if (down && is_in_a_game(room))
            room_ask_to_leave(cabinet);
    } else if (room_running_game(cabinet) || !down) { /* a release always gets there, so that no key sticks */
        Scene scene = viewer_scene(&room->play.viewer, &cabinet->ui);
        room->game->view->button(room->play.viewer.view, &scene, button, down);
    }
    bool is_for_the_card = room_shows_card(room) && button <= BUTTON_CONFIRM; /* the arrows, or Confirm */
    return !is_for_the_card;
}

static void take_pointer(Cabinet *cabinet, Pointer pointer)
{
    const Game *game = room_running_game(cabinet);
    if (!game)
        return;
    Viewer *viewer = &cabinet->room->play.viewer;
    Scene scene = viewer_scene(viewer, &cabinet->ui);
    game_take_pointer(game, viewer->view, &scene, &viewer->swipe, pointer);
}

static bool is_moving(const Cabinet *cabinet)
{
    const RoomVisit *room = cabinet->room;
    bool waits_to_reconnect = room->retry_at > 0; /* the clock must run for that */
    return waits_to_reconnect || (room_has_game(room) && room->ended_ticks <= AFTERGLOW_TICKS);
}

static bool go_back(Cabinet *cabinet)
{
    if (!is_in_a_game(cabinet->room))
        return false;
    room_ask_to_leave(cabinet);
    return true;
}

const Screen ROOM_SCREEN = {
    .name = "room",
    .draw = draw,
    .tick = room_tick,
    .is_moving = is_moving,
    .button = take_button,
    .pointer = take_pointer,
    .submit = join_by_typed_code,
    .leave = room_leave,
    .go_back = go_back,
};
