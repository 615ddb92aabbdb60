/* A room on screen: making or finding one, its lobby, and its game. */
#include "cabinet/ending/ending.h"
#include "cabinet/online/online.h"
#include "cabinet/online/room.h"
#include "cabinet/parts/parts.h"
#include "cabinet/parts/question.h"
#include "cabinet/screen.h"

#include "base/utf8.h"

static const float MOST_NAME_WIDTH = 7; /* in letters' heights */

static bool shows_card(const RoomVisit *room)
{
    return room->ended_ticks >= END_CARD_TICKS;
}

const Game *room_running_game(const Cabinet *cabinet)
{
    const RoomVisit *room = cabinet->room;
    return top_screen(cabinet) == &ROOM_SCREEN && !shows_card(room) && !is_asking(cabinet)
                   && room->seat < MOST_SEATS
               ? room->run.game
               : NULL;
}

static void join_by_code(Cabinet *cabinet)
{
    room_enter(cabinet, NULL, utf8_trim(buffer_span(&cabinet->online->field.edit.text)));
}

static bool draw_room_card(Cabinet *cabinet, const Game *game, Rect rect)
{
    Ui *ui = &cabinet->ui;
    const Mode *mode = &game->modes[game->online->mode];
    Label name = text_format("%s: %s", game->name[ui->language], mode->name[ui->language]);
    Label note = text_format(SAY(ui->language, "%d명까지", "up to %d players"), mode->seats);
    Rect face;
    bool pressed = ui_blank_button(ui, text_format("room-%s", game->id).text, rect,
                                   (Button){name.text, .color = pale(game->color), .note = note.text}, &face);
    face = rect_inset(face, 9, 8);
    draw_mode_picture(cabinet, game, game->online->mode, cut_left(&face, 88, 10));
    draw_text(&ui->draw, name.text, cut_top(&face, face.height * 0.6f, 0),
              (TextStyle){21, .align = ALIGN_LEFT});
    draw_text(&ui->draw, note.text, face, (TextStyle){14, .align = ALIGN_LEFT});
    return pressed;
}

static void draw_doorway(Cabinet *cabinet)
{
    Ui *ui = &cabinet->ui;
    Rect inside = draw_page(cabinet, SAY(ui->language, "함께 하기", "Rooms"), MINT, 640);
    cut_top(&inside, 8, 0);
    Rect row = cut_top(&inside, TOUCH_SIZE, 0), enter = cut_right(&row, 96, 6);
    cabinet->online->field.label = SAY(ui->language, "방 코드", "A room's code");
    draw_field(cabinet, &cabinet->online->field, row);
    if (ui_button(ui, "enter", enter, (Button){SAY(ui->language, "들어가기", "Go in"), .color = SUN}))
        cabinet->wants_submit = true;
    Rect page = begin_page_scroll(cabinet, inside);
    ui_text(ui,
            cabinet->room->wants_in ? SAY(ui->language, "잇는 중…", "Connecting…")
                                    : SAY(ui->language, "또는 새 방 만들기", "Or make a room"),
            cut_top(&page, 28, 4), (TextStyle){20, .color = FADED_INK});
    int count = 0;
    for (int i = 0; i < game_count(); i++)
        count += game_at(i)->online ? 1 : 0;
    Grid grid = cut_grid(&page, count, 270, 80);
    for (int i = 0, cell = 0; i < game_count(); i++)
        if (game_at(i)->online && draw_room_card(cabinet, game_at(i), grid_cell(grid, cell++)))
            room_enter(cabinet, game_at(i), (Span){0});
    ui_end_scroll(ui, page);
}

static Label person_name(const RoomVisit *room, int seat, Language language)
{
    if (room->names[seat][0])
        return text_format("%s", room->names[seat]);
    return text_format(SAY(language, "손님 %d", "Guest %d"), seat + 1);
}

static Label seat_name(const RoomVisit *room, int seat, Language language)
{
    if (!room->is_taken[seat])
        return text_format("%s", room->game->online->has_bots
                                     ? SAY(language, "봇", "Bot")
                                     : SAY(language, "기다리는 중…", "Waiting for someone…"));
    Label name = text_elided(person_name(room, seat, language).text, MOST_NAME_WIDTH, 1);
    return text_format("%s%s", name.text,
                       seat == room->seat    ? SAY(language, " (나)", " (you)")
                       : room->is_here[seat] ? ""
                                             : SAY(language, " (끊김)", " (away)"));
}

static void draw_lobby(Cabinet *cabinet)
{
    Ui *ui = &cabinet->ui;
    RoomVisit *room = cabinet->room;
    int seats = room->game->modes[room->game->online->mode].seats, taken = 0;
    Rect page = begin_page_scroll(cabinet,
                                  draw_page(cabinet, room->game->name[ui->language], room->game->color, 520));
    if (page.width < 400 || cabinet->safe.height > 480)
        draw_mode_picture(cabinet, room->game, room->game->online->mode,
                          rect_inset(cut_top(&page, 100, 8), 3, 3));
    Rect row = cut_top(&page, 56, 10);
    if (ui_button(ui, "share", cut_right(&row, 120, 8),
                  (Button){.label = SAY(ui->language, "링크 복사", "Copy link")})) {
        cabinet->online->link.show_code(room->code, true);
        cabinet_tell(cabinet, "친구에게 링크나 코드를 보내세요", "Send your friend the link, or the code");
    }
    draw_well(&ui->draw, row, SAND);
    draw_text(&ui->draw, room->code, row, (TextStyle){38, .face = FACE_CODE});
    ui_describe(ui, "code", room->code, row);
    Rect list = cut_top(&page, 21 * (float)seats, 8);
    for (int seat = 0; seat < seats; seat++) {
        Rect place = rect_part(list, 2, seats / 2, seat, 5);
        draw_well(&ui->draw, place, room->is_taken[seat] ? color_lighter(room->game->color, 0.6f) : SAND);
        ui_text(ui, seat_name(room, seat, ui->language).text, rect_inset(place, 8, 0),
                (TextStyle){18, .color = room->is_taken[seat] ? INK : FADED_INK});
        taken += room->is_taken[seat];
    }
    if (room->watchers)
        ui_text(ui,
                text_format(room->seat < MOST_SEATS
                                ? SAY(ui->language, "구경꾼 %d명", "Watching: %d")
                                : SAY(ui->language, "나까지 구경꾼 %d명", "Watching, with you: %d"),
                            room->watchers)
                    .text,
                cut_top(&page, 26, 6), (TextStyle){17, .color = FADED_INK});
    bool can_start =
        room->is_connected && room->seat < MOST_SEATS && (taken == seats || room->game->online->has_bots);
    if (ui_button(ui, "begin", cut_top(&page, 60, 0),
                  (Button){SAY(ui->language, "시작", "Start"), ICON_PLAY, SUN, .disabled = !can_start}))
        room_send(cabinet, (Message){WIRE_START});
    Legend legend = legend_for(&cabinet->settings, &cabinet->hardware, room->game, ui);
    cut_top(&page, 12, 0);
    ui_legend(ui, &legend, cut_top(&page, 30 * (float)legend.count, 0), INK);
    ui_end_scroll(ui, page);
}

/* From the true game, so that every seat and every watcher is told the same. */
static Ending room_ending(const RoomVisit *room, Language language)
{
    const char *names[MOST_SEATS];
    Label people[MOST_SEATS];
    for (int seat = 0; seat < MOST_SEATS; seat++) {
        people[seat] = text_elided(room->players[seat].text, MOST_NAME_WIDTH, 1);
        if (!people[seat].text[0])
            people[seat] = text_format(SAY(language, "손님 %d", "Guest %d"), seat + 1);
        names[seat] = room->people >> seat & 1 ? people[seat].text : NULL;
    }
    Ending ending = ending_of(&room->run, room->seat < MOST_SEATS ? room->seat : NO_SEAT, names, language);
    if (!run_standing(&room->run).over)
        ending.title = text_format("%s", SAY(language, "상대가 떠났어요", "A player has left"));
    return ending;
}

static void draw_card(Cabinet *cabinet)
{
    Ui *ui = &cabinet->ui;
    RoomVisit *room = cabinet->room;
    Ending ending = room_ending(room, ui->language);
    Lens lens;
    cover_screen(cabinet);
    Rect buttons =
        begin_ending_card(cabinet, &ending, &room->viewer,
                          (float)(room->ended_ticks - END_CARD_TICKS) / TICKS_PER_SECOND, 52, &lens);
    bool stays = ui_button(ui, "stay", rect_part(buttons, 2, 1, 0, 8),
                           (Button){SAY(ui->language, "방으로", "To the room"), .color = SUN});
    ui_prefer(ui, "stay");
    if (ui_button(ui, "quit", rect_part(buttons, 2, 1, 1, 8),
                  (Button){SAY(ui->language, "나가기", "Leave"), .icon = ICON_HOME}))
        cabinet->wants_back = true;
    draw_restore(&ui->draw, lens);
    if (stays)
        room_put_game_away(room);
}

/* Nothing pauses: the game goes on behind the question. */
static void ask_to_leave(Cabinet *cabinet)
{
    Language language = cabinet->ui.language;
    ask(cabinet,
        (Question){"leave room", SAY(language, "나갈까요?", "Leave?"),
                   .yes = SAY(language, "나가기", "Leave"), .no = SAY(language, "계속하기", "Go on"),
                   .on_yes = close_screen},
        SAY(language, "게임은 멈추지 않고 계속되고 있어요.", "The game is still going on."));
}

static Label status_of(const RoomVisit *room, Language language)
{
    if (!room->is_connected)
        return text_format("%s", SAY(language, "다시 잇는 중…", "Reconnecting…"));
    for (int seat = 0; seat < MOST_SEATS; seat++)
        if (room->is_taken[seat] && !room->is_here[seat])
            return seat_name(room, seat, language);
    if (room->run.tick <= READY_TICKS_ONLINE)
        return text_format("%s", SAY(language, "준비…", "Get ready…"));
    return room->seat < MOST_SEATS ? (Label){0}
                                   : text_format(SAY(language, "구경하는 중: %s", "Watching %s"),
                                                 seat_name(room, 0, language).text);
}

static void draw_game(Cabinet *cabinet)
{
    Ui *ui = &cabinet->ui;
    RoomVisit *room = cabinet->room;
    Legend legend = legend_for(&cabinet->settings, &cabinet->hardware, room->game, ui);
    Rect area = cabinet->safe, bar = rect_inset(cut_top(&area, TOUCH_SIZE + 10, 0), 6, 5),
         leave = cut_left(&bar, 48, 8), mute = cut_right(&bar, 48, 8);
    room->viewer.area = area;
    Scene scene = viewer_scene(&room->viewer, ui);
    scene.legend = &legend;
    scene.bar = bar;
    scene.blend = room_is_over(room) ? 0 : tick_blend(cabinet);
    ui->shows_focus &= shows_card(room);
    room->game->view->draw(room->viewer.view, &scene, cabinet->screen);
    Label status = status_of(room, ui->language);
    if (status.text[0]) {
        Rect sign = rect_centred(room->game->view->fills_bar ? cut_top(&area, 40, 0) : bar, 240, 34);
        draw_box(&ui->draw, sign, 17, (Paint){.fill = color_faded(NIGHT, 0.85f)});
        ui_text(ui, status.text, rect_inset(sign, 10, 0), (TextStyle){19, .color = WHITE});
    }
    cabinet->notice.area = area;
    if (ui_button(ui, "pause", leave,
                  (Button){SAY(ui->language, "나가기", "Leave"), ICON_HOME, .icon_only = true}))
        ask_to_leave(cabinet);
    draw_mute_button(cabinet, mute);
    if (shows_card(room))
        draw_card(cabinet);
}

static void draw(Cabinet *cabinet)
{
    const RoomVisit *room = cabinet->room;
    (room->run.game ? draw_game : room->game && room->code[0] ? draw_lobby : draw_doorway)(cabinet);
}

/* A release always reaches the game, so that no key sticks. */
static bool button(Cabinet *cabinet, int pressed, bool down)
{
    RoomVisit *room = cabinet->room;
    if (!room->run.game)
        return false;
    Scene scene = viewer_scene(&room->viewer, &cabinet->ui);
    if (pressed == BUTTON_PAUSE && down && !shows_card(room))
        ask_to_leave(cabinet);
    else if (pressed != BUTTON_PAUSE && (room_running_game(cabinet) || !down))
        room->game->view->button(room->viewer.view, &scene, pressed, down);
    return !shows_card(room) || pressed > BUTTON_CONFIRM;
}

static void point(Cabinet *cabinet, Pointer pointer)
{
    Scene scene = viewer_scene(&cabinet->room->viewer, &cabinet->ui);
    if (room_running_game(cabinet))
        game_take_pointer(cabinet->room->game, cabinet->room->viewer.view, &scene,
                          &cabinet->room->viewer.swipe, pointer);
}

static bool is_moving(const Cabinet *cabinet)
{
    return (cabinet->room->run.game && cabinet->room->ended_ticks <= AFTERGLOW_TICKS)
           || cabinet->room->retry_at > 0;
}

static bool go_back(Cabinet *cabinet)
{
    bool is_in_a_game = cabinet->room->run.game && !shows_card(cabinet->room);
    if (is_in_a_game)
        ask_to_leave(cabinet);
    return is_in_a_game;
}

const Screen ROOM_SCREEN = {"room", draw,         room_tick,  is_moving, button,
                            point,  join_by_code, room_leave, go_back};
