/* The Rooms screen: which of its parts is drawn, and where the player's presses go. */
#include "cabinet/online/room_visit.h"

#include "base/memory.h"
#include "cabinet/ending/ending.h"
#include "cabinet/held.h"
#include "cabinet/online/online.h"
#include "cabinet/parts/parts.h"
#include "cabinet/parts/question.h"

#include <stdlib.h>

enum { LONGEST_PASTED_LINK = 2000 /* bytes, with any message round it */ };
static const float LULL_SECONDS = 0.6f;

RoomVisit *room_visit_create(void)
{
    RoomVisit *room = allocate(1, sizeof *room);
    room->memory.code_field.edit.limit = LONGEST_PASTED_LINK;
    room->memory.name_field.edit.limit = LONGEST_PLAYER_NAME; /* in bytes: 13 syllables, more than is shown */
    return room;
}

void room_visit_destroy(RoomVisit *room)
{
    edit_free(&room->memory.code_field.edit);
    edit_free(&room->memory.name_field.edit);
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

void room_set_address(Cabinet *cabinet, const char *address, bool is_only_here)
{
    cabinet->room->memory.address = text_format("%s", address);
    cabinet->room->memory.is_only_here = is_only_here;
    refresh(cabinet);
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
    edit_replace_all(&cabinet->room->memory.code_field.edit, (Span){0});
    cabinet->room->memory.game_of_lost_room = NULL;
    cabinet->room->memory.shows_keypad = false;
}

void cabinet_join_room(Cabinet *cabinet, const char *code)
{
    open_rooms(cabinet);
    room_follow_code(cabinet, span_of(code));
    refresh(cabinet);
}

/* In the lobby it is the name, which counts once the typing stops. */
static void submit(Cabinet *cabinet)
{
    if (!cabinet->room->has_been_inside) {
        room_follow_code(cabinet, buffer_span(&cabinet->room->memory.code_field.edit.text));
        return;
    }
    cabinet->typing = false;
    room_reset_focus(cabinet);
}

void room_reset_focus(Cabinet *cabinet)
{
    if (!cabinet->typing && !is_asking(cabinet))
        cabinet->ui.focused[0] = '\0';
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

/* Nothing pauses: a game goes on behind the question. */
void room_ask_to_leave(Cabinet *cabinet)
{
    Language language = cabinet->ui.language;
    Question question = {
        .name = "leave room",
        .title = SAY(language, "나갈까요?", "Leave?"),
        .yes = SAY(language, "나가기", "Leave"),
        .no = SAY(language, "남기", "Stay"),
        .on_yes = close_screen,
    };
    const char *stake = SAY(language, "다시 들어오려면 방의 코드나 링크가 필요해요.",
                            "To come back, you will need the room's code or link.");
    if (is_in_a_game(cabinet->room)) {
        question.no = SAY(language, "계속하기", "Go on");
        stake = SAY(language, "게임은 멈추지 않고 계속되고 있어요.", "The game is still going on.");
    }
    ask(cabinet, question, stake);
}

static void draw(Cabinet *cabinet)
{
    const RoomVisit *room = cabinet->room;
    if (room_has_game(room))
        draw_room_game(cabinet);
    else if (room->has_been_inside)
        draw_room_lobby(cabinet);
    else
        draw_room_doorway(cabinet);

    /* After a game, a press that was meant for it may land on Back. */
    if (cabinet->wants_back && room->has_seen_a_game) {
        cabinet->wants_back = false;
        room_ask_to_leave(cabinet);
    }
}

static void pass_button_to_game(Cabinet *cabinet, int button, bool down)
{
    Label names[MOST_SEATS];
    Scene scene = room_scene(cabinet, names);
    cabinet->room->game->view->button(cabinet->room->play.viewer.view, &scene, button, down);
}

/* flurry.c holds back hammered keys for only a few seconds. If they go on, Confirm gets through, to the
 * button that stays. The rest wait for a lull, or arrows and Space together would find the way out. */
static bool is_stray_press(Cabinet *cabinet, int button)
{
    Flurry *flurry = &cabinet->held->flurry;
    float now = cabinet->ui.seconds;
    if (!cabinet->room->has_seen_a_game || is_in_a_game(cabinet->room) || now >= flurry->lull_at)
        return false;
    flurry->lull_at = now + LULL_SECONDS;
    return button != BUTTON_CONFIRM;
}

static bool take_button(Cabinet *cabinet, int button, bool down)
{
    const RoomVisit *room = cabinet->room;
    if (down && is_stray_press(cabinet, button))
        return true;
    bool is_playing = room_running_game(cabinet) != NULL;
    bool backs_out = button == BUTTON_PAUSE || (button == BUTTON_BACK && !room_has_game(room));
    if (backs_out && room->has_seen_a_game) {
        if (down)
            room_ask_to_leave(cabinet);
        return true;
    }
    if (!room_has_game(room))
        return false;
    if (is_playing || !down) /* a release always gets there, so that no key sticks */
        pass_button_to_game(cabinet, button, down);
    bool has_choices =
        room_shows_card(room) || (room->ended_ticks == 0 && room_offered_seat(room) != NO_PLACE);
    bool works_widgets = has_choices && button <= BUTTON_CONFIRM; /* the arrows, or Confirm */
    return !works_widgets;
}

static void take_pointer(Cabinet *cabinet, Pointer pointer)
{
    const Game *game = room_running_game(cabinet);
    if (!game)
        return;
    Viewer *viewer = &cabinet->room->play.viewer;
    Label names[MOST_SEATS];
    Scene scene = room_scene(cabinet, names);
    game_take_pointer(game, viewer->view, &scene, &viewer->swipe, pointer);
}

static bool is_moving(const Cabinet *cabinet)
{
    const RoomVisit *room = cabinet->room;
    return (room_has_game(room) && room->ended_ticks <= AFTERGLOW_TICKS) || room_watcher_should_move_on(room);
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
    .submit = submit,
    .leave = room_leave,
    .go_back = go_back,
};
