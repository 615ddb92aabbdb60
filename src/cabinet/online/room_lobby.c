/* A room's lobby, where people gather between games: how to invite them, who has come, and how to play. */
#include "cabinet/online/room_visit.h"

#include "base/numbers.h"
#include "cabinet/online/account.h"
#include "cabinet/online/online.h"
#include "cabinet/parts/parts.h"

/* In the picture's units. */
enum {
    LOBBY_WIDTH = 920,
    LEAST_COLUMN_WIDTH = 275,
    LOW_WINDOW_HEIGHT = 420, /* in less, the sections do without their headings */
    SECTION_END = 18,        /* what a section takes below its last row, with the gap after it */
    SCROLL_MARGIN = 8,
    CODE_HEIGHT = 52,
    COPY_LINK_WIDTH = 128,
    LINK_HEIGHT = 18,
    WATCHERS_HEIGHT = 20,
    LEAST_PICTURE_HEIGHT = 84,
    LEGEND_ROW_HEIGHT = 26,
    LEAST_WIDTH_BESIDE_LEGEND = 400,
    LEGEND_WIDTH = 230,
    FOOT_MARGIN = 6,
    BUTTONS_HEIGHT = 52,
    BUTTONS_WIDTH = 310, /* beside the status, on a wide page */
    WATCH_BUTTON_WIDTH = 124,
    LEAST_HEIGHT_FOR_FOOT = 200, /* there may be less while a phone's keyboard is up */
};
static const float TALLEST_PICTURE = 0.75f; /* of its width, or its sides are cut off */

/* Of the page's scrolling part. */
typedef struct {
    bool has_headings;
    float bottom; /* a section that ends its column reaches down to here; 0 if there is just one column */
} LobbyLayout;

/* What a section's last part may take, to fill its column. `after` is what follows it in the section. */
static float height_to_fill(const Section *section, LobbyLayout layout, float after, float least)
{
    return max_float(least, layout.bottom - section->rest.y - after - SECTION_END);
}

/* ---- Inviting ---- */

static void draw_link(Cabinet *cabinet, Rect *rest)
{
    Ui *ui = &cabinet->ui;
    const RoomVisit *room = cabinet->room;
    const TextStyle style = {.size = 14, .color = FADED_INK};
    if (room->memory.is_only_here) {
        add_paragraph(
            ui, rest,
            SAY(ui->language,
                "링크는 이 컴퓨터에서만 열려요. 다른 기기도 들어오려면 서버를 --host 0.0.0.0으로 켜 주세요.",
                "The link opens only on this computer. For others, start the server with --host 0.0.0.0."),
            style);
        return;
    }
    const char *address = room->memory.address.text;
    if (!address[0])
        address = cabinet->online->link.server;
    Label link = text_format("%s?room=%s", address, room->code);
    Rect row = cut_top(rest, LINK_HEIGHT, GRID_GAP);
    draw_text(&ui->draw, text_elided(link.text, row.width, SMALLEST_TEXT_SIZE).text, row, style);
    ui_describe(ui, "link", link.text, row);
}

/* The front end says whether the link was copied. */
static void draw_invitation(Cabinet *cabinet, Rect *column, LobbyLayout layout)
{
    Ui *ui = &cabinet->ui;
    const char *code = cabinet->room->code;
    Section section = begin_section(ui, column, SUN);
    if (layout.has_headings)
        add_section_heading(ui, &section, ICON_SHARE, SAY(ui->language, "친구 부르기", "Invite friends"),
                            ORANGE);
    Rect row = cut_top(&section.rest, CODE_HEIGHT, GRID_GAP);
    Rect button = cut_right(&row, COPY_LINK_WIDTH, 8);
    draw_well(&ui->draw, row, WHITE);
    draw_text(&ui->draw, code, rect_inset(row, 8, 0), (TextStyle){.size = 40, .face = FACE_CODE});
    ui_describe(ui, "code", code, row);
    if (ui_button(ui, "share", button, (Button){.label = SAY(ui->language, "링크 복사", "Copy link")}))
        cabinet->online->link.show_code(code, true);
    draw_link(cabinet, &section.rest);
    end_section(ui, section, column);
}

/* ---- The players ---- */

/* The name counts as soon as the player stops typing, however they do. */
static void draw_name_field(Cabinet *cabinet, Rect row)
{
    Ui *ui = &cabinet->ui;
    Field *field = &cabinet->room->memory.name_field;
    field->label = SAY(ui->language, "내 이름 (안 써도 돼요)", "Your name, if you like");
    draw_field(cabinet, field, row);
    if (cabinet->typing) {
        ui_focus(ui, "field"); /* which scrolls it into sight, when a phone's keyboard has come up */
        return;
    }
    room_rename(cabinet, buffer_span(&field->edit.text));
    bool is_in_sight = rect_overlap(draw_place(&ui->draw, row), ui->draw.lens.clip).height > row.height - 1;
    if (!is_in_sight) /* a browser would lay its own field over whatever is there */
        cabinet->field = NULL;
}

static Label watchers_in_words(const RoomVisit *room, Language language)
{
    if (room_has_seat(room))
        return text_format(SAY(language, "구경꾼 %d명", "Watching: %d"), room->watchers);
    return text_format(SAY(language, "나까지 구경꾼 %d명", "Watchers, counting you: %d"), room->watchers);
}

static void draw_players(Cabinet *cabinet, Rect *column, LobbyLayout layout)
{
    Ui *ui = &cabinet->ui;
    const RoomVisit *room = cabinet->room;
    Section section = begin_section(ui, column, room->game->color);
    if (layout.has_headings)
        add_section_heading(ui, &section, ICON_PEOPLE, SAY(ui->language, "함께 하는 사람", "Players"),
                            room->game->color);
    if (!signed_in(cabinet))
        draw_name_field(cabinet, cut_top(&section.rest, TOUCH_SIZE, GRID_GAP));

    float after = room->watchers > 0 ? WATCHERS_HEIGHT + GRID_GAP : 0;
    float height = height_to_fill(&section, layout, after, room_seats_least_height(room));
    draw_room_seats(ui, room, cut_top(&section.rest, height, GRID_GAP));
    if (room->watchers > 0) {
        Label words = watchers_in_words(room, ui->language);
        Rect row = cut_top(&section.rest, WATCHERS_HEIGHT, GRID_GAP);
        draw_icon_and_label(&ui->draw, ICON_EYE, words.text, row, (TextStyle){.size = 16, .color = INK});
        ui_describe(ui, "watchers", words.text, row);
    }
    end_section(ui, section, column);
}

/* ---- The game ---- */

static void draw_how_to_play(Cabinet *cabinet, Rect *column, LobbyLayout layout)
{
    Ui *ui = &cabinet->ui;
    const Game *game = cabinet->room->game;
    Legend legend = room_legend(cabinet);
    float legend_height = LEGEND_ROW_HEIGHT * (float)legend.count;
    Section section = begin_section(ui, column, SKY);
    if (layout.has_headings)
        add_section_heading(ui, &section, ICON_HELP, SAY(ui->language, "하는 법", "How to play"), SKY);

    Rect picture, keys;
    if (section.rest.width >= LEAST_WIDTH_BESIDE_LEGEND && legend_height > LEAST_PICTURE_HEIGHT) {
        picture = cut_top(&section.rest, height_to_fill(&section, layout, 0, legend_height), GRID_GAP);
        keys = cut_right(&picture, LEGEND_WIDTH, GRID_GAP);
        picture = rect_centred(picture, picture.width, picture.width * TALLEST_PICTURE);
    } else {
        float height = height_to_fill(&section, layout, legend_height + GRID_GAP, LEAST_PICTURE_HEIGHT);
        picture = cut_top(&section.rest, height, GRID_GAP);
        keys = cut_top(&section.rest, legend_height, GRID_GAP);
    }
    draw_mode_picture(cabinet, game, cabinet->room->mode, rect_inset(picture, 3, 3));
    ui_legend(ui, &legend, keys, INK);
    end_section(ui, section, column);
}

/* ---- The whole ---- */

static void draw_buttons(Cabinet *cabinet, Rect row)
{
    Ui *ui = &cabinet->ui;
    const RoomVisit *room = cabinet->room;
    if (!room_has_seat(room)) {
        draw_sit_button(cabinet, row);
        return;
    }
    if (room->has_ready_step) {
        Button watch = {.label = SAY(ui->language, "구경하기", "Just watch"), .disabled = !room->is_inside};
        if (ui_button(ui, "watch", cut_left(&row, WATCH_BUTTON_WIDTH, 8), watch))
            room_send(cabinet, (Message){.kind = WIRE_JUST_WATCH});
    }
    draw_ready_button(cabinet, row);
}

static bool has_buttons(const RoomVisit *room)
{
    return room_has_seat(room) || room_offered_seat(room) != NO_PLACE;
}

/* It stays in sight while the rest scrolls. */
typedef struct {
    Rect status, buttons;
} Foot;

static Foot cut_foot(const RoomVisit *room, Rect *inside)
{
    Foot foot = {0};
    cut_bottom(inside, FOOT_MARGIN, 0);
    if (!has_buttons(room)) {
        foot.status = cut_bottom(inside, ROOM_STATUS_HEIGHT, 2);
    } else if (inside->width > 2 * LEAST_COLUMN_WIDTH) {
        foot.status = cut_bottom(inside, BUTTONS_HEIGHT, 2);
        foot.buttons = cut_right(&foot.status, min_float(BUTTONS_WIDTH, foot.status.width * 0.45f), 8);
    } else {
        foot.buttons = cut_bottom(inside, BUTTONS_HEIGHT, 4);
        foot.status = cut_bottom(inside, ROOM_STATUS_HEIGHT, 2);
    }
    return foot;
}

void draw_room_lobby(Cabinet *cabinet)
{
    Ui *ui = &cabinet->ui;
    const RoomVisit *room = cabinet->room;
    Label title = text_format("%s", room->game->name[ui->language]);
    if (room->game->online->other_modes)
        title = room_game_name(room->game, room->mode, ui->language);
    Rect inside = draw_page(cabinet, title.text, room->game->color, LOBBY_WIDTH);
    bool has_foot = !cabinet->typing || inside.height >= LEAST_HEIGHT_FOR_FOOT;
    Foot foot = {0};
    if (has_foot)
        foot = cut_foot(room, &inside);

    Rect page = begin_page_scroll(cabinet, inside);
    PageColumns columns = begin_columns(page, LEAST_COLUMN_WIDTH);
    LobbyLayout layout = {.has_headings = columns.count == 2 && inside.height > LOW_WINDOW_HEIGHT};
    if (columns.count == 2)
        layout.bottom = page.y + inside.height - 2 * SCROLL_MARGIN;
    draw_invitation(cabinet, left_column(&columns), layout);
    draw_players(cabinet, right_column(&columns), layout);
    draw_how_to_play(cabinet, left_column(&columns), layout);
    end_columns(&columns, &page);
    ui_end_scroll(ui, page);

    if (has_foot)
        draw_room_status(cabinet, foot.status);
    if (has_foot && has_buttons(room))
        draw_buttons(cabinet, foot.buttons);
    ui_prefer(ui, "share");
}
