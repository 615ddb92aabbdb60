/* The doorway to the rooms, where a friend's is found by its code, or a new one is made. */
#include "cabinet/online/room_visit.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "cabinet/online/room_code.h"
#include "cabinet/parts/parts.h"

/* In the picture's units. */
enum {
    DOORWAY_WIDTH = 920,
    LEAST_WIDE_WIDTH = 560, /* from which a heading stands beside its field, and the cards stand upright */
    JOIN_HEADING_WIDTH = 250,
    LEAST_KEY_WIDTH = 56,
    FLAT_CARD_WIDTH = 270,
    FLAT_CARD_HEIGHT = 72,
    FLAT_PICTURE_WIDTH = 88,
    UPRIGHT_CARD_WIDTH = 130,
    LEAST_UPRIGHT_HEIGHT = 124,
    MOST_UPRIGHT_HEIGHT = 300,
    NAME_HEIGHT = 28,
    NOTE_HEIGHT = 18,
    BLURB_HEIGHT = 58,
    LEAST_HEIGHT_FOR_BLURB = 250,
    STEP_HEIGHT = 34,
    STEP_WIDTH = 240,
    BELOW_CARDS = STEP_HEIGHT + 24, /* the steps, and the ends of the section and of the page */
};

void room_follow_code(Cabinet *cabinet, Span typed)
{
    TypedCode code = read_typed_code(typed);
    if (cabinet->room->wants_in)
        return;
    if (code.kind == CODE_OF_A_ROOM) {
        room_join(cabinet, code.text);
    } else if (code.kind == CODE_OF_AN_EVENT) {
        close_screen(cabinet);
        cabinet_join_event(cabinet, code.text);
    } else {
        Problem problem;
        fail(&problem, "방 코드는 글자와 숫자 %d개예요. 받은 링크를 붙여 넣어도 돼요",
             "A room's code is %d letters and digits. You can paste its link, too", CODE_LENGTH);
        cabinet_complain(cabinet, &problem);
    }
}

static void draw_lost_room(Cabinet *cabinet, const Game *game, int mode, Rect *page)
{
    Ui *ui = &cabinet->ui;
    Section section = begin_section(ui, page, TOMATO);
    add_paragraph(ui, &section.rest,
                  SAY(ui->language, "있던 방이 없어졌어요. 서버가 다시 시작됐거나, 방이 오래 비어 있었어요.",
                      "The room is gone. The server has restarted, or the room was empty for too long."),
                  (TextStyle){.size = 18});
    Label label = text_format(SAY(ui->language, "새 방 만들기: %s", "Make a new room: %s"),
                              room_game_name(game, mode, ui->language).text);
    Rect row = rect_centred(cut_top(&section.rest, TOUCH_SIZE, GRID_GAP), FLAT_CARD_WIDTH, TOUCH_SIZE);
    if (ui_button(ui, "new-room", row, (Button){.label = label.text, .color = SUN}))
        room_make(cabinet, game, mode);
    ui_prefer(ui, "new-room");
    end_section(ui, section, page);
}

/* ---- Joining ---- */

/* It is outside the part that scrolls, since a browser lays its own field over it. */
static void draw_joining(Cabinet *cabinet, Rect *inside)
{
    Ui *ui = &cabinet->ui;
    Field *field = &cabinet->room->memory.code_field;
    const char *heading = SAY(ui->language, "친구 방에 들어가기", "Join a friend's room");
    if (cabinet->room->wants_in)
        heading = SAY(ui->language, "잇는 중…", "Connecting…");
    Section section = begin_section(ui, inside, SUN);
    Rect row;
    if (inside->width < LEAST_WIDE_WIDTH) {
        add_section_heading(ui, &section, ICON_NEXT, heading, ORANGE);
        row = cut_top(&section.rest, TOUCH_SIZE, GRID_GAP);
    } else {
        row = cut_top(&section.rest, TOUCH_SIZE, GRID_GAP);
        Section beside = {.rest = rect_inset(cut_left(&row, JOIN_HEADING_WIDTH, GRID_GAP), 0, 5)};
        add_section_heading(ui, &beside, ICON_NEXT, heading, ORANGE);
    }
    field->label = SAY(ui->language, "방 코드나 링크", "Its code or link");
    draw_field_and_button(cabinet, field, "enter", SAY(ui->language, "들어가기", "Go in"), row);
    if (cabinet->typing && ui->device == DEVICE_PAD) { /* which has no letters of its own */
        cabinet->typing = false;
        cabinet->room->memory.shows_keypad = true;
    }
    end_section(ui, section, inside);
}

/* ---- Making ---- */

/* It is left out if it is too long. */
static void draw_blurb(Ui *ui, const char *blurb, Rect *face)
{
    const TextStyle style = {.size = 14};
    Rect rect = cut_bottom(face, BLURB_HEIGHT, 4);
    if (paragraph_height(blurb, rect.width, style) <= rect.height)
        draw_paragraph(&ui->draw, blurb, rect, style);
}

static Label card_id(const Game *game, int mode)
{
    return text_format("room-%s", online_id(game, mode).text);
}

/* True if it was pressed. */
static bool draw_game_card(Cabinet *cabinet, const Game *game, int mode_index, Rect rect)
{
    Ui *ui = &cabinet->ui;
    const Mode *mode = &game->modes[mode_index];
    Label id = card_id(game, mode_index);
    Label name = room_game_name(game, mode_index, ui->language);
    Label note = text_format(SAY(ui->language, "%d명까지", "up to %d players"), mode->seats);
    Button button = {.label = name.text, .color = pale(game->color), .note = note.text};
    Rect face;
    bool is_pressed = ui_blank_button(ui, id.text, rect, button, &face);

    face = rect_inset(face, 9, 8);
    Rect picture, words;
    Align align = ALIGN_CENTRE;
    if (rect.height >= LEAST_HEIGHT_FOR_BLURB && mode->blurb[ui->language])
        draw_blurb(ui, mode->blurb[ui->language], &face);
    if (rect.height >= LEAST_UPRIGHT_HEIGHT) {
        words = cut_bottom(&face, NAME_HEIGHT + NOTE_HEIGHT, 4);
        picture = face;
    } else {
        picture = cut_left(&face, FLAT_PICTURE_WIDTH, 10);
        words = rect_centred(face, face.width, NAME_HEIGHT + NOTE_HEIGHT);
        align = ALIGN_LEFT;
    }
    draw_mode_picture(cabinet, game, mode_index, picture);
    name = text_elided(name.text, words.width, SMALLEST_TEXT_SIZE);
    draw_text(&ui->draw, name.text, cut_top(&words, NAME_HEIGHT, 0), (TextStyle){.size = 21, .align = align});
    draw_text(&ui->draw, note.text, words, (TextStyle){.size = 14, .color = FADED_INK, .align = align});
    return is_pressed;
}

static int count_online_modes(void)
{
    int count = 0;
    for (int i = 0; i < game_count(); i++)
        for (int mode = 0; mode < game_at(i)->mode_count; mode++)
            if (mode_plays_in_rooms(game_at(i), mode))
                count++;
    return count;
}

/* Upright cards share out `height` between their rows. */
static Grid cut_card_grid(Rect *rest, float height)
{
    int count = count_online_modes();
    if (rest->width < LEAST_WIDE_WIDTH - 2 * CARD_PADDING)
        return cut_grid(rest, count, FLAT_CARD_WIDTH, FLAT_CARD_HEIGHT);
    Rect trial = *rest;
    int rows = cut_grid(&trial, count, UPRIGHT_CARD_WIDTH, LEAST_UPRIGHT_HEIGHT).rows;
    float card_height = clamp_float(height / (float)rows, LEAST_UPRIGHT_HEIGHT, MOST_UPRIGHT_HEIGHT);
    return cut_grid(rest, count, UPRIGHT_CARD_WIDTH, card_height);
}

static void draw_steps(Ui *ui, Rect *rest)
{
    static const Phrase steps[] = {
        {"게임을 골라 방을 만들어요", "Pick a game to make a room"},
        {"친구에게 링크나 코드를 보내요", "Send friends its link or code"},
        {"모두 준비하면 시작해요", "It starts when all are ready"},
    };
    const int count = COUNT_OF(steps);
    Grid grid = cut_grid(rest, count, STEP_WIDTH, STEP_HEIGHT);
    for (int i = 0; i < count; i++) {
        Rect row = grid_cell(grid, i);
        Rect badge = rect_inset(cut_left(&row, STEP_HEIGHT, 4), 4, 4);
        draw_oval(&ui->draw, badge, (Paint){.fill = WHITE, .low = SAND, .line = INK, .line_width = 2});
        draw_text(&ui->draw, text_format("%d", i + 1).text, badge, (TextStyle){.size = 16});
        ui_text(ui, steps[i][ui->language], row, (TextStyle){.size = 17, .align = ALIGN_LEFT});
    }
}

/* It reaches down to `bottom`, if it can. */
static void draw_making(Cabinet *cabinet, Rect *page, float bottom)
{
    Ui *ui = &cabinet->ui;
    Section section = begin_section(ui, page, MINT);
    add_section_heading(ui, &section, ICON_FLAG, SAY(ui->language, "또는 새 방 만들기", "Or make a room"),
                        MINT);
    Grid grid = cut_card_grid(&section.rest, bottom - section.rest.y - BELOW_CARDS);
    int cell = 0;
    for (int i = 0; i < game_count(); i++) {
        const Game *game = game_at(i);
        for (int mode = 0; mode < game->mode_count; mode++) {
            if (!mode_plays_in_rooms(game, mode))
                continue;
            if (draw_game_card(cabinet, game, mode, grid_cell(grid, cell)))
                room_make(cabinet, game, mode);
            if (cell == 0)
                ui_prefer(ui, card_id(game, mode).text);
            cell++;
        }
    }
    draw_steps(ui, &section.rest);
    end_section(ui, section, page);
}

void draw_room_doorway(Cabinet *cabinet)
{
    Ui *ui = &cabinet->ui;
    const Game *game_of_lost_room = cabinet->room->memory.game_of_lost_room;
    Rect inside = draw_page(cabinet, SAY(ui->language, "함께 하기", "Rooms"), MINT, DOORWAY_WIDTH);
    cut_top(&inside, CARD_MARGIN, 0);
    draw_joining(cabinet, &inside);

    Rect page = begin_page_scroll(cabinet, inside);
    float bottom = page.y + inside.height - 2 * CARD_MARGIN;
    if (game_of_lost_room)
        draw_lost_room(cabinet, game_of_lost_room, cabinet->room->memory.mode_of_lost_room, &page);
    if (cabinet->room->memory.shows_keypad)
        draw_keypad(cabinet, &cabinet->room->memory.code_field, ROOM_CODE_LETTERS,
                    (int)((page.width + GRID_GAP) / LEAST_KEY_WIDTH), &page);
    draw_making(cabinet, &page, bottom);
    ui_end_scroll(ui, page);
}
