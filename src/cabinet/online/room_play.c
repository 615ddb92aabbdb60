/* A room's game on screen, with its bar and its end card. */
#include "cabinet/online/room_visit.h"

#include "cabinet/ending/ending.h"
#include "cabinet/parts/parts.h"

#include <string.h>

/* In the picture's units. */
enum {
    BAR_MARGIN = 5, /* above and below its buttons */
    BAR_BUTTON_WIDTH = 48,
    SIGN_WIDTH = 240,
    SIGN_HEIGHT = 34,
    SIGN_ROW_HEIGHT = 48, /* when the game fills the bar, and the sign has to hang below it */
    CARD_BUTTON_HEIGHT = 52,
};
static const float FIRST_BUTTON_SHARE = 0.56f;

bool room_shows_card(const RoomVisit *room)
{
    return room->ended_ticks >= END_CARD_TICKS;
}

Scene room_scene(Cabinet *cabinet, Label names[MOST_SEATS])
{
    RoomVisit *room = cabinet->room;
    Label by_true_seat[MOST_SEATS];
    room_name_players(room->players, cabinet->ui.language, by_true_seat);
    for (int seat = 0; seat < MOST_SEATS; seat++)
        names[room_game_seat_as_seen(&room->play, seat)] = by_true_seat[seat];
    Scene scene = viewer_scene(&room->play.viewer, &cabinet->ui);
    scene.names = names;
    return scene;
}

/* A room's game can be neither paused nor restarted. */
static bool is_done_only_alone(const View *view, const char *meaning, Language language)
{
    for (int i = 0; i < view->hint_count && view->restart_button; i++)
        if (view->hints[i].button == view->restart_button && meaning == view->hints[i].meaning[language])
            return true;
    return strcmp(meaning, SAY(language, "잠깐 멈춤", "Pause")) == 0;
}

Legend room_legend(Cabinet *cabinet)
{
    const Game *game = cabinet->room->game;
    Legend legend =
        legend_for(&cabinet->settings, &cabinet->hardware, game, cabinet->room->mode, &cabinet->ui);
    int kept = 0;
    for (int row = 0; row < legend.count; row++)
        if (!is_done_only_alone(game->view, legend.rows[row].what, cabinet->ui.language))
            legend.rows[kept++] = legend.rows[row];
    legend.count = kept;
    return legend;
}

/* ---- The end card -------------------------------------------------------------------------------------- */

static void tell_who_left(const RoomVisit *room, const Label *names, Language language, Ending *ending)
{
    const char *leaver = names[room->leaver].text;
    ending->title = text_format(SAY(language, "%s 퇴장", "%s has left"), leaver);
    if (online_seat_count(room->game) != 2)
        return;
    int winner = 1 - room->leaver;
    Label verdict = text_format(SAY(language, "%s 승리!", "%s wins."), names[winner].text);
    if (winner == ending->own_seat)
        verdict = text_format("%s", SAY(language, "내가 이겼어요!", "you win."));
    ending->outcome.reason = text_format(
        SAY(language, "상대가 게임이 끝나기 전에 떠났어요. %s", "They left before the end, so %s"),
        verdict.text);
}

/* A player who did not win has a title about themselves, so the winner is named under it. */
static void name_the_winner(const Label *names, Language language, Ending *ending)
{
    Outcome *outcome = &ending->outcome;
    if (ending->own_seat == NO_SEAT)
        return;
    for (int seat = 0; seat < outcome->seat_count; seat++)
        if (outcome->seats[seat].result == RESULT_WIN && seat != ending->own_seat)
            outcome->reason = text_format(SAY(language, "%s 승리! %s", "%s wins! %s"), names[seat].text,
                                          outcome->reason.text);
}

/* From the true game, so that every seat and every watcher is told the same. */
static Ending room_ending(const RoomVisit *room, Language language)
{
    const RoomGame *play = &room->play;
    Label labels[MOST_SEATS];
    const char *names[MOST_SEATS];
    room_name_players(room->players, language, labels);
    for (int seat = 0; seat < MOST_SEATS; seat++)
        names[seat] = labels[seat].text;
    int own_seat = room_game_has_seat(play) ? play->seat : NO_SEAT;
    Ending ending = ending_of(&play->run, own_seat, names, language);
    if (run_standing(&play->run).over)
        name_the_winner(labels, language, &ending);
    else if (room->leaver != NO_PLACE)
        tell_who_left(room, labels, language, &ending);
    return ending;
}

/* True if the player has done with the result. */
static bool draw_card_buttons(Cabinet *cabinet, Rect row)
{
    Ui *ui = &cabinet->ui;
    const RoomVisit *room = cabinet->room;
    Button leave = {.label = SAY(ui->language, "나가기", "Leave"), .icon = ICON_HOME, .icon_only = true};
    Button stay = {.label = SAY(ui->language, "방으로", "To the room")};
    if (room->is_playing)
        stay = (Button){.label = SAY(ui->language, "구경하기", "Watch it"), .icon = ICON_EYE, .color = SUN};

    Rect leave_rect = cut_right(&row, BAR_BUTTON_WIDTH, GRID_GAP);
    if (room_has_seat(room) && room_has_enough_players(room))
        draw_ready_button(cabinet, cut_left(&row, row.width * FIRST_BUTTON_SHARE, GRID_GAP));
    else if (room_offered_seat(room) != NO_PLACE)
        draw_sit_button(cabinet, cut_left(&row, row.width * FIRST_BUTTON_SHARE, GRID_GAP));
    bool stays = ui_button(ui, "stay", row, stay);
    ui_prefer(ui, "stay");
    if (ui_button(ui, "quit", leave_rect, leave))
        room_ask_to_leave(cabinet);
    return stays;
}

static void draw_card(Cabinet *cabinet)
{
    Ui *ui = &cabinet->ui;
    RoomVisit *room = cabinet->room;
    Ending ending = room_ending(room, ui->language);
    float age = (float)(room->ended_ticks - END_CARD_TICKS) / TICKS_PER_SECOND;
    float foot_height = ROOM_STATUS_HEIGHT + GRID_GAP + CARD_BUTTON_HEIGHT;
    Lens lens;
    cover_screen(cabinet);
    Rect foot = begin_ending_card(cabinet, &ending, &room->play.viewer, age, foot_height, &lens);
    draw_room_status(cabinet, cut_top(&foot, ROOM_STATUS_HEIGHT, GRID_GAP));
    bool is_done = draw_card_buttons(cabinet, foot);
    draw_restore(&ui->draw, lens);
    if (is_done)
        room_leave_result(cabinet);
}

/* ---- The game ------------------------------------------------------------------------------------------ */

/* The most pressing thing to say over the game. Empty if there is none. */
static Label status_of(const RoomVisit *room, Language language)
{
    if (!room->is_inside)
        return text_format("%s", SAY(language, "다시 잇는 중…", "Reconnecting…"));
    for (int seat = 0; seat < MOST_SEATS; seat++)
        if (room->seats[seat].is_taken && !room->seats[seat].is_here)
            return text_format(SAY(language, "%s (끊김)", "%s (away)"),
                               room_name_of(room->seats, seat, language).text);
    if (room->play.run.tick <= READY_TICKS_ONLINE)
        return text_format("%s", SAY(language, "준비…", "Get ready…"));
    if (!room_game_has_seat(&room->play))
        return text_format("%s", SAY(language, "구경하는 중", "Watching"));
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
    RoomVisit *room = cabinet->room;
    Viewer *viewer = &room->play.viewer;
    Legend legend = room_legend(cabinet);
    viewer->area = area;
    Label names[MOST_SEATS];
    Scene scene = room_scene(cabinet, names);
    scene.legend = &legend;
    scene.bar = bar;
    scene.blend = room->ended_ticks > 0 ? 0 : tick_blend(cabinet);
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
    bool offers_seat = room->ended_ticks == 0 && room_offered_seat(room) != NO_PLACE;
    if (!room_shows_card(room) && !offers_seat)
        ui->shows_focus = false; /* the arrows belong to the game */

    Label status = status_of(room, ui->language);
    bool has_sign = status.text[0] && room->ended_ticks == 0;
    Rect view_area = area;
    if (has_sign && room->game->view->is_3d) /* only its panels make way, where a board would jump */
        cut_top(&view_area, SIGN_ROW_HEIGHT, 0);
    draw_view(cabinet, view_area, bar);
    if (has_sign) {
        Rect row = bar;
        if (room->game->view->fills_bar)
            row = cut_top(&area, SIGN_ROW_HEIGHT, 0);
        if (offers_seat)
            draw_sit_button(cabinet, rect_centred(row, SIGN_WIDTH, TOUCH_SIZE));
        else
            draw_sign_in(ui, status.text, row);
    }
    cabinet->notice.area = area;

    Button leave = {.label = SAY(ui->language, "나가기", "Leave"), .icon = ICON_HOME, .icon_only = true};
    if (ui_button(ui, "pause", leave_rect, leave))
        room_ask_to_leave(cabinet);
    draw_mute_button(cabinet, mute_rect);
    ui_prefer(ui, "mute");
    if (room_shows_card(room))
        draw_card(cabinet);
}
