/* The games to go on with, on a game's own page. */
#include "cabinet/hall/state.h"

#include "cabinet/parts/parts.h"
#include "cabinet/play/play.h"

#include <string.h>

enum { SAVES_SHOWN_FOLDED = 3, CAPTION_HEIGHT = 26, CAPTION_GAP = 4 };

/* A save: the mode's picture, its name over how far it has got, and an arrow. */
enum {
    SAVE_HEIGHT = 68,
    LEAST_SAVE_WIDTH = 330,
    LEAST_PICTURED_WIDTH = 260, /* of its button */
    SAVE_PADDING_SIDE = 8,
    SAVE_PADDING_END = 7,
    SAVE_PICTURE_GAP = 10,
    SMALLEST_CAPTION_SIZE = 14,
    SAVE_NAME_HEIGHT = 21,
    ARROW_SIZE = 20,
    ARROW_GAP = 2,
};

static void add_caption(Ui *ui, Rect *page, const char *text)
{
    TextStyle style = {.size = 19, .color = CREAM, .outline = INK, .align = ALIGN_LEFT};
    ui_text(ui, text, cut_top(page, CAPTION_HEIGHT, CAPTION_GAP), style);
}

static Label continue_id(int index)
{
    return text_format("continue-%d", index);
}

static void draw_save(Cabinet *cabinet, const Save *save, int index, Rect row, SavePress *pressed)
{
    Ui *ui = &cabinet->ui;
    Label name = save_name(save, ui->language);
    Label standing = save_in_words(save, ui->language);
    Label label =
        text_format(SAY(ui->language, "이어하기: %s, %s", "Continue: %s, %s"), name.text, standing.text);
    Rect bin = cut_right(&row, TOUCH_SIZE, GRID_GAP);
    Rect face;
    if (ui_blank_button(ui, continue_id(index).text, row, (Button){.label = label.text, .color = SUN}, &face))
        pressed->to_continue = save;

    face = rect_inset(face, SAVE_PADDING_SIDE, SAVE_PADDING_END);
    if (row.width >= LEAST_PICTURED_WIDTH)
        draw_mode_picture(cabinet, save->game, save->setup.mode,
                          cut_left(&face, face.height, SAVE_PICTURE_GAP));
    draw_icon(&ui->draw, ICON_PLAY, rect_centre(cut_right(&face, ARROW_SIZE, ARROW_GAP)), ARROW_SIZE, INK);
    /* A map has no caption over its saves, so each says what it is for, where there is room. */
    Label captioned = text_format(SAY(ui->language, "이어하기: %s", "Continue: %s"), name.text);
    bool has_room = text_width(span_of(captioned.text), FACE_ROUND, SMALLEST_CAPTION_SIZE) <= face.width;
    if (shows_world(cabinet, save->game) && has_room)
        name = captioned;
    draw_text(&ui->draw, name.text, cut_top(&face, SAVE_NAME_HEIGHT, 0),
              (TextStyle){.size = 19, .align = ALIGN_LEFT});
    Rect two_lines = rect_inset(face, 0, -2);
    draw_paragraph(&ui->draw, standing.text, two_lines, (TextStyle){.size = 14, .align = ALIGN_LEFT});

    Button discard = {.label = SAY(ui->language, "버리기", "Discard"),
                      .icon = ICON_BIN,
                      .icon_only = true,
                      .text_size = 18};
    if (ui_button(ui, text_format("discard-%d", index).text, bin, discard))
        pressed->to_discard = save;
}

static void offer_all_saves(Cabinet *cabinet, int count, Rect row)
{
    Ui *ui = &cabinet->ui;
    Label label =
        text_format(SAY(ui->language, "저장한 게임 %d개 모두 보기", "Show all %d saved games"), count);
    if (ui_button(ui, "all-saves", row, (Button){.label = label.text, .icon = ICON_DOWN})) {
        cabinet->hall->shows_all_saves = true;
        ui_focus(ui, continue_id(SAVES_SHOWN_FOLDED).text);
    }
}

void draw_saves(Cabinet *cabinet, const Game *game, Rect *page, SavePress *pressed)
{
    Ui *ui = &cabinet->ui;
    bool shows_all = cabinet->hall->shows_all_saves;
    int count = 0;
    for (size_t i = 0; i < cabinet->saves.count; i++) {
        const Save *save = &cabinet->saves.list[i];
        if (save->game != game)
            continue;
        if (count == 0)
            add_caption(ui, page, SAY(ui->language, "이어하기", "Continue"));
        if (count < SAVES_SHOWN_FOLDED || shows_all)
            draw_save(cabinet, save, count, cut_top(page, SAVE_HEIGHT, GRID_GAP), pressed);
        count++;
    }
    if (count > SAVES_SHOWN_FOLDED && !shows_all)
        offer_all_saves(cabinet, count, cut_top(page, TOUCH_SIZE, GRID_GAP));
    if (count > 0)
        add_caption(ui, page, SAY(ui->language, "새로 하기", "New game"));
    ui_prefer(ui, continue_id(0).text);
}

/* Among the game's own. NULL past the last. */
static const Save *save_at(const Cabinet *cabinet, const Game *game, int index)
{
    for (size_t i = 0; i < cabinet->saves.count; i++) {
        if (cabinet->saves.list[i].game != game)
            continue;
        if (index == 0)
            return &cabinet->saves.list[i];
        index--;
    }
    return NULL;
}

/* Back from a game that was saved, the keys leave the button that began it, which would now discard it. */
static void come_back_to_map(Cabinet *cabinet, const Game *game, int pinned)
{
    Hall *hall = cabinet->hall;
    hall->map.arrived_at = cabinet->opened_at;
    hall->map.has_scrolled = false;
    hall->shows_all_saves = false;
    for (int i = 0; save_at(cabinet, game, i); i++) {
        const Setup *setup = &save_at(cabinet, game, i)->setup;
        if (strcmp(cabinet->ui.focused, level_button_id(&game->modes[setup->mode], setup->level).text) != 0)
            continue;
        hall->shows_all_saves = i >= pinned;
        scroll_to_top(cabinet);
        ui_focus(&cabinet->ui, continue_id(i).text);
    }
}

/* One row of saves stays above a map. Any others unfold into the page, which this begins and returns. */
Rect begin_page_under_saves(Cabinet *cabinet, const Game *game, Rect rest, SavePress *pressed)
{
    Hall *hall = cabinet->hall;
    int pinned = save_at(cabinet, game, 1) && rest.width >= 2 * LEAST_SAVE_WIDTH ? 2 : 1;
    if (hall->map.arrived_at != cabinet->opened_at)
        come_back_to_map(cabinet, game, pinned);
    if (save_at(cabinet, game, 0)) {
        cut_top(&rest, GRID_GAP, 0);
        Rect row = cut_top(&rest, SAVE_HEIGHT, 0);
        Rect more = save_at(cabinet, game, pinned) ? cut_right(&row, TOUCH_SIZE, GRID_GAP) : (Rect){0};
        for (int i = 0; i < pinned; i++)
            draw_save(cabinet, save_at(cabinet, game, i), i, rect_part(row, pinned, 1, i, GRID_GAP), pressed);
        Button unfold = {.label = SAY(cabinet->ui.language, "저장한 다른 게임", "Other saved games"),
                         .icon = hall->shows_all_saves ? ICON_UP : ICON_DOWN,
                         .icon_only = true,
                         .text_size = 18};
        if (more.width > 0 && ui_button(&cabinet->ui, "all-saves", more, unfold)) {
            hall->shows_all_saves = !hall->shows_all_saves;
            hall->map.has_scrolled = false;
            scroll_to_top(cabinet);
        }
        ui_prefer(&cabinet->ui, continue_id(0).text);
    }
    Rect page = begin_page_scroll(cabinet, rest);
    for (int i = pinned; hall->shows_all_saves && save_at(cabinet, game, i); i++)
        draw_save(cabinet, save_at(cabinet, game, i), i, cut_top(&page, SAVE_HEIGHT, GRID_GAP), pressed);
    return page;
}
