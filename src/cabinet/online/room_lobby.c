/* Before a room's game: the doorway, where a room is found or made, and the lobby, where people gather. */
#include "cabinet/online/room.h"

#include "cabinet/online/online.h"
#include "cabinet/parts/parts.h"
#include "cabinet/screen.h"

/* In the picture's units. */
enum {
    DOORWAY_WIDTH = 640,
    GO_IN_WIDTH = 96,
    PROMPT_HEIGHT = 28,
    GAME_CARD_LEAST_WIDTH = 270,
    GAME_CARD_HEIGHT = 80,
    GAME_CARD_PICTURE_WIDTH = 88,

    LOBBY_WIDTH = 520,
    LOBBY_PICTURE_HEIGHT = 100,
    NARROW_LOBBY_WIDTH = 400, /* a page that is wider than this, */
    LOW_SCREEN_HEIGHT = 480,  /* on a screen no higher than this, is a phone's on its side */
    CODE_HEIGHT = 56,
    COPY_LINK_WIDTH = 120,
    SEAT_COLUMNS = 2,
    SEAT_ROW_HEIGHT = 42,
    WATCHERS_HEIGHT = 26,
    START_HEIGHT = 60,
    LEGEND_ROW_HEIGHT = 30,
};
static const float GAME_CARD_NAME_SHARE = 0.6f; /* of its height */
static const float MOST_NAME_WIDTH = 7;         /* in letters' heights */

/* ---- The doorway --------------------------------------------------------------------------------------- */

static void draw_code_field(Cabinet *cabinet, Rect row)
{
    Ui *ui = &cabinet->ui;
    Field *field = &cabinet->online->field;
    Rect button = cut_right(&row, GO_IN_WIDTH, 6);
    field->label = SAY(ui->language, "방 코드", "A room's code");
    draw_field(cabinet, field, row);
    if (ui_button(ui, "enter", button,
                  (Button){.label = SAY(ui->language, "들어가기", "Go in"), .color = SUN}))
        cabinet->wants_submit = true;
}

/* True if it was pressed. */
static bool draw_game_card(Cabinet *cabinet, const Game *game, Rect rect)
{
    Ui *ui = &cabinet->ui;
    const Mode *mode = &game->modes[game->online->mode];
    Label id = text_format("room-%s", game->id);
    Label name = text_format("%s: %s", game->name[ui->language], mode->name[ui->language]);
    Label note = text_format(SAY(ui->language, "%d명까지", "up to %d players"), mode->seats);
    Button button = {.label = name.text, .color = pale(game->color), .note = note.text};
    Rect face;
    bool is_pressed = ui_blank_button(ui, id.text, rect, button, &face);

    face = rect_inset(face, 9, 8);
    Rect picture = cut_left(&face, GAME_CARD_PICTURE_WIDTH, 10);
    Rect name_row = cut_top(&face, face.height * GAME_CARD_NAME_SHARE, 0);
    draw_mode_picture(cabinet, game, game->online->mode, picture);
    draw_text(&ui->draw, name.text, name_row, (TextStyle){.size = 21, .align = ALIGN_LEFT});
    draw_text(&ui->draw, note.text, face, (TextStyle){.size = 14, .align = ALIGN_LEFT});
    return is_pressed;
}

static int count_online_games(void)
{
    int count = 0;
    for (int i = 0; i < game_count(); i++)
        if (game_at(i)->online)
            count++;
    return count;
}

static void draw_game_cards(Cabinet *cabinet, Rect *page)
{
    Grid grid = cut_grid(page, count_online_games(), GAME_CARD_LEAST_WIDTH, GAME_CARD_HEIGHT);
    int cell = 0;
    for (int i = 0; i < game_count(); i++) {
        const Game *game = game_at(i);
        if (!game->online)
            continue;
        if (draw_game_card(cabinet, game, grid_cell(grid, cell)))
            room_make(cabinet, game);
        cell++;
    }
}

void draw_room_doorway(Cabinet *cabinet)
{
    Ui *ui = &cabinet->ui;
    Rect inside = draw_page(cabinet, SAY(ui->language, "함께 하기", "Rooms"), MINT, DOORWAY_WIDTH);
    cut_top(&inside, 8, 0);
    draw_code_field(cabinet, cut_top(&inside, TOUCH_SIZE, 0));

    Rect page = begin_page_scroll(cabinet, inside);
    const char *prompt = SAY(ui->language, "또는 새 방 만들기", "Or make a room");
    if (cabinet->room->wants_in)
        prompt = SAY(ui->language, "잇는 중…", "Connecting…");
    ui_text(ui, prompt, cut_top(&page, PROMPT_HEIGHT, 4), (TextStyle){.size = 20, .color = FADED_INK});
    draw_game_cards(cabinet, &page);
    ui_end_scroll(ui, page);
}

/* ---- The lobby ----------------------------------------------------------------------------------------- */

Label room_player_name(const char *name, int seat, Language language)
{
    if (name[0])
        return text_elided(name, MOST_NAME_WIDTH, 1);
    return text_format(SAY(language, "손님 %d", "Guest %d"), seat + 1);
}

Label room_seat_name(const RoomVisit *room, int seat, Language language)
{
    if (!room->seats[seat].is_taken && room->game->online->has_bots)
        return text_format("%s", SAY(language, "봇", "Bot"));
    if (!room->seats[seat].is_taken)
        return text_format("%s", SAY(language, "기다리는 중…", "Waiting for someone…"));

    Label name = room_player_name(room->seats[seat].name, seat, language);
    if (seat == room->seat)
        return text_format(SAY(language, "%s (나)", "%s (you)"), name.text);
    if (!room->seats[seat].is_here)
        return text_format(SAY(language, "%s (끊김)", "%s (away)"), name.text);
    return name;
}

static void draw_code(Cabinet *cabinet, Rect row)
{
    Ui *ui = &cabinet->ui;
    const char *code = cabinet->room->code;
    Rect button = cut_right(&row, COPY_LINK_WIDTH, 8);
    if (ui_button(ui, "share", button, (Button){.label = SAY(ui->language, "링크 복사", "Copy link")})) {
        cabinet->online->link.show_code(code, true);
        cabinet_tell(cabinet, "친구에게 링크나 코드를 보내세요", "Send your friend the link, or the code");
    }
    draw_well(&ui->draw, row, SAND);
    draw_text(&ui->draw, code, row, (TextStyle){.size = 38, .face = FACE_CODE});
    ui_describe(ui, "code", code, row);
}

static void draw_seats(Ui *ui, const RoomVisit *room, Rect *page)
{
    int seats = online_seat_count(room->game);
    int rows = (seats + SEAT_COLUMNS - 1) / SEAT_COLUMNS;
    Rect list = cut_top(page, SEAT_ROW_HEIGHT * (float)rows, 8);
    for (int seat = 0; seat < seats; seat++) {
        Rect place = rect_part(list, SEAT_COLUMNS, rows, seat, 5);
        Color fill = SAND;
        TextStyle style = {.size = 18, .color = FADED_INK};
        if (room->seats[seat].is_taken) {
            fill = color_lighter(room->game->color, 0.6f);
            style.color = INK;
        }
        draw_well(&ui->draw, place, fill);
        ui_text(ui, room_seat_name(room, seat, ui->language).text, rect_inset(place, 8, 0), style);
    }
}

static void draw_watchers(Ui *ui, const RoomVisit *room, Rect row)
{
    Label words = text_format(SAY(ui->language, "구경꾼 %d명", "Watching: %d"), room->watchers);
    if (room->seat >= MOST_SEATS)
        words =
            text_format(SAY(ui->language, "나까지 구경꾼 %d명", "Watching, with you: %d"), room->watchers);
    ui_text(ui, words.text, row, (TextStyle){.size = 17, .color = FADED_INK});
}

static bool has_enough_players(const RoomVisit *room)
{
    if (room->game->online->has_bots)
        return true;
    for (int seat = 0; seat < online_seat_count(room->game); seat++)
        if (!room->seats[seat].is_taken)
            return false;
    return true;
}

static void draw_start_button(Cabinet *cabinet, Rect rect)
{
    Ui *ui = &cabinet->ui;
    const RoomVisit *room = cabinet->room;
    bool can_start = room->is_inside && room->seat < MOST_SEATS && has_enough_players(room);
    Button start = {
        .label = SAY(ui->language, "시작", "Start"), .icon = ICON_PLAY, .color = SUN, .disabled = !can_start};
    if (ui_button(ui, "begin", rect, start))
        room_ask_to_start(cabinet);
}

void draw_room_lobby(Cabinet *cabinet)
{
    Ui *ui = &cabinet->ui;
    const RoomVisit *room = cabinet->room;
    const Game *game = room->game;
    Rect inside = draw_page(cabinet, game->name[ui->language], game->color, LOBBY_WIDTH);
    Rect page = begin_page_scroll(cabinet, inside);

    bool has_height_to_spare = page.width < NARROW_LOBBY_WIDTH || cabinet->safe.height > LOW_SCREEN_HEIGHT;
    if (has_height_to_spare) {
        Rect picture = cut_top(&page, LOBBY_PICTURE_HEIGHT, 8);
        draw_mode_picture(cabinet, game, game->online->mode, rect_inset(picture, 3, 3));
    }
    draw_code(cabinet, cut_top(&page, CODE_HEIGHT, 10));
    draw_seats(ui, room, &page);
    if (room->watchers > 0)
        draw_watchers(ui, room, cut_top(&page, WATCHERS_HEIGHT, 6));
    draw_start_button(cabinet, cut_top(&page, START_HEIGHT, 12));

    Legend legend = legend_for(&cabinet->settings, &cabinet->hardware, game, ui);
    ui_legend(ui, &legend, cut_top(&page, LEGEND_ROW_HEIGHT * (float)legend.count, 0), INK);
    ui_end_scroll(ui, page);
}
