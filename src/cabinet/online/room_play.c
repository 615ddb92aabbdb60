/* A room's game on screen, with its bar and its end card. */
#include "cabinet/online/room.h"

#include "cabinet/ending/ending.h"
#include "cabinet/parts/parts.h"
#include "cabinet/parts/question.h"
#include "cabinet/screen.h"

/* In the picture's units. */
enum {
    BAR_MARGIN = 5, /* above and below its buttons */
    BAR_BUTTON_WIDTH = 48,
    SIGN_WIDTH = 240,
    SIGN_HEIGHT = 34,
    SIGN_ROW_HEIGHT = 40, /* when the game fills the bar, and the sign has to hang below it */
    CARD_BUTTON_HEIGHT = 52,
};

bool room_shows_card(const RoomVisit *room)
{
    return room->ended_ticks >= END_CARD_TICKS;
}

/* From the true game, so that every seat and every watcher is told the same. */
static Ending room_ending(const RoomVisit *room, Language language)
{
    const RoomGame *play = &room->play;
    Label labels[MOST_SEATS];
    const char *names[MOST_SEATS] = {NULL}; /* a bot has none */
    for (int seat = 0; seat < MOST_SEATS; seat++) {
        if (play->people & (1u << seat)) {
            labels[seat] = room_player_name(room->players[seat].text, seat, language);
            names[seat] = labels[seat].text;
        }
    }
    int own_seat = room_game_has_seat(play) ? play->seat : NO_SEAT;
    Ending ending = ending_of(&play->run, own_seat, names, language);
    if (!run_standing(&play->run).over)
        ending.title = text_format("%s", SAY(language, "상대가 떠났어요", "A player has left"));
    return ending;
}

static void draw_card(Cabinet *cabinet)
{
    Ui *ui = &cabinet->ui;
    RoomVisit *room = cabinet->room;
    Ending ending = room_ending(room, ui->language);
    float age = (float)(room->ended_ticks - END_CARD_TICKS) / TICKS_PER_SECOND;
    Lens lens;
    cover_screen(cabinet);
    Rect buttons = begin_ending_card(cabinet, &ending, &room->play.viewer, age, CARD_BUTTON_HEIGHT, &lens);

    Button stay = {.label = SAY(ui->language, "방으로", "To the room"), .color = SUN};
    Button leave = {.label = SAY(ui->language, "나가기", "Leave"), .icon = ICON_HOME};
    bool stays = ui_button(ui, "stay", rect_part(buttons, 2, 1, 0, 8), stay);
    ui_prefer(ui, "stay");
    if (ui_button(ui, "quit", rect_part(buttons, 2, 1, 1, 8), leave))
        cabinet->wants_back = true;
    draw_restore(&ui->draw, lens);
    if (stays)
        room_put_game_away(room);
}

/* Nothing pauses: the game goes on behind the question. */
void room_ask_to_leave(Cabinet *cabinet)
{
    Language language = cabinet->ui.language;
    Question question = {
        .name = "leave room",
        .title = SAY(language, "나갈까요?", "Leave?"),
        .yes = SAY(language, "나가기", "Leave"),
        .no = SAY(language, "계속하기", "Go on"),
        .on_yes = close_screen,
    };
    ask(cabinet, question,
        SAY(language, "게임은 멈추지 않고 계속되고 있어요.", "The game is still going on."));
}

/* The most pressing thing to say over the game. Empty if there is none. */
static Label status_of(const RoomVisit *room, Language language)
{
    if (!room->is_inside)
        return text_format("%s", SAY(language, "다시 잇는 중…", "Reconnecting…"));
    for (int seat = 0; seat < MOST_SEATS; seat++)
        if (room->seats[seat].is_taken && !room->seats[seat].is_here)
            return room_seat_name(room, seat, language);
    if (room->play.run.tick <= READY_TICKS_ONLINE)
        return text_format("%s", SAY(language, "준비…", "Get ready…"));
    if (!room_game_has_seat(&room->play))
        return text_format(SAY(language, "구경하는 중: %s", "Watching %s"),
                           room_seat_name(room, 0, language).text);
    return (Label){0};
}

static void draw_sign_in(Ui *ui, const char *text, Rect row)
{
    Rect sign = rect_centred(row, SIGN_WIDTH, SIGN_HEIGHT);
    draw_box(&ui->draw, sign, SIGN_HEIGHT / 2.0f, (Paint){.fill = color_faded(NIGHT, 0.85f)});
    ui_text(ui, text, rect_inset(sign, 10, 0), (TextStyle){.size = 19, .color = WHITE});
}

static void draw_view(Cabinet *cabinet, Rect area, Rect bar)
{
    Ui *ui = &cabinet->ui;
    RoomVisit *room = cabinet->room;
    Viewer *viewer = &room->play.viewer;
    Legend legend = legend_for(&cabinet->settings, &cabinet->hardware, room->game, ui);
    viewer->area = area;
    Scene scene = viewer_scene(viewer, ui);
    scene.legend = &legend;
    scene.bar = bar;
    scene.blend = room_is_over(room) ? 0 : tick_blend(cabinet);
    room->game->view->draw(viewer->view, &scene, cabinet->screen);
}

void draw_room_game(Cabinet *cabinet)
{
    Ui *ui = &cabinet->ui;
    const RoomVisit *room = cabinet->room;
    Rect area = cabinet->safe;
    Rect bar = rect_inset(cut_top(&area, TOUCH_SIZE + 2 * BAR_MARGIN, 0), 6, BAR_MARGIN);
    Rect leave_rect = cut_left(&bar, BAR_BUTTON_WIDTH, 8);
    Rect mute_rect = cut_right(&bar, BAR_BUTTON_WIDTH, 8);
    if (!room_shows_card(room))
        ui->shows_focus = false; /* the arrows belong to the game */
    draw_view(cabinet, area, bar);

    Label status = status_of(room, ui->language);
    if (status.text[0]) {
        Rect row = bar;
        if (room->game->view->fills_bar)
            row = cut_top(&area, SIGN_ROW_HEIGHT, 0);
        draw_sign_in(ui, status.text, row);
    }
    cabinet->notice.area = area;

    Button leave = {.label = SAY(ui->language, "나가기", "Leave"), .icon = ICON_HOME, .icon_only = true};
    if (ui_button(ui, "pause", leave_rect, leave))
        room_ask_to_leave(cabinet);
    draw_mute_button(cabinet, mute_rect);
    if (room_shows_card(room))
        draw_card(cabinet);
}
