/* All that the program has printed: in a pane of the desk, and on a page of its own. */
#include "cabinet/playground/desk.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "base/utf8.h"
#include "cabinet/parts/parts.h"
#include "cabinet/picker/picker.h"

#include <stdlib.h>

enum {
    OUTPUT_SIZE = 16,
    ROW_HEIGHT = 20,
    PAGE_WIDTH = 900,
    BUTTON_COUNT = 4,
    DESCRIBED_BYTES = 2000, /* the last so many, for a screen reader */
    EMPTY_BOX = 0x25A1,
};

static Span output_of(const Desk *desk)
{
    if (!desk->trial.debugger)
        return span_of("");
    return buffer_span(&debugger_report(desk->trial.debugger)->output);
}

void forget_output(Desk *desk)
{
    free(desk->rows.row_starts);
    desk->rows = (OutputRows){0};
}

/* A program may print any character, but none of them may steer the text. */
static uint32_t shown_as(uint32_t character)
{
    if (character == '\t')
        return ' ';
    return steers_text(character) ? EMPTY_BOX : character;
}

static void add_row(OutputRows *rows, size_t start)
{
    rows->row_starts = grow(rows->row_starts, &rows->row_capacity, rows->row_count + 1, sizeof start);
    rows->row_starts[rows->row_count++] = start;
}

/* Output only grows, or with a step back loses its end. So only the last rows are ever made again. */
static void break_into_rows(OutputRows *rows, Span output, float width)
{
    if (width != rows->width)
        rows->row_count = 0;
    while (rows->row_count > 0 && rows->row_starts[rows->row_count - 1] >= output.size)
        rows->row_count--;
    if (rows->row_count == 0)
        add_row(rows, 0);
    rows->width = width;

    float used = 0;
    for (size_t at = rows->row_starts[rows->row_count - 1]; at < output.size;) {
        size_t start = at;
        uint32_t character = utf8_next(output, &at);
        if (character == '\n') {
            add_row(rows, at);
            used = 0;
            continue;
        }
        float advance = font_glyph(FACE_CODE, shown_as(character)).advance * OUTPUT_SIZE;
        if (used > 0 && used + advance > width) {
            add_row(rows, start);
            used = 0;
        }
        used += advance;
    }
}

static void draw_row(DrawList *list, const OutputRows *rows, Span output, size_t index, Rect place)
{
    size_t end = index + 1 < rows->row_count ? rows->row_starts[index + 1] : output.size;
    Buffer text = {0};
    for (size_t at = rows->row_starts[index]; at < end;) {
        uint32_t character = utf8_next(output, &at);
        if (character != '\n')
            utf8_add(&text, shown_as(character));
    }
    place.width = text_width(buffer_span(&text), FACE_CODE, OUTPUT_SIZE);
    draw_glyphs(list, buffer_span(&text), rect_centred(place, place.width, OUTPUT_SIZE), FACE_CODE,
                (Paint){.fill = INK});
    buffer_free(&text);
}

/* While it is scrolled to its end, it stays there as more is printed. */
static void draw_rows(Ui *ui, Desk *desk, Scroll *scroll, Rect window)
{
    Span output = output_of(desk);
    OutputRows *rows = &desk->rows;
    bool is_at_end = scroll->offset + window.height + ROW_HEIGHT > scroll->content_height;
    size_t rows_before = rows->row_count;
    break_into_rows(rows, output, window.width);
    if (rows->row_count != rows_before) {
        scroll->content_height += ((float)rows->row_count - (float)rows_before) * ROW_HEIGHT;
        if (is_at_end || rows_before == 0)
            scroll->offset = scroll->content_height;
    }

    if (!desk->trial.debugger)
        draw_paragraph(&ui->draw,
                       SAY(ui->language, "실행하면 여기에 나와요", "Run it, and what it prints comes here"),
                       window, (TextStyle){.size = 14, .color = color_faded(FADED_INK, 0.8f)});
    Lens lens = draw_as_scenery(&ui->draw);
    Rect page = ui_begin_scroll(ui, scroll, window);
    size_t first = (size_t)max_float(0, (window.y - page.y) / ROW_HEIGHT);
    Rect row = {page.x, page.y + (float)first * ROW_HEIGHT, page.width, ROW_HEIGHT};
    for (size_t i = first; i < rows->row_count && row.y < rect_bottom(window); i++) {
        draw_row(&ui->draw, rows, output, i, row);
        row.y += ROW_HEIGHT;
    }
    cut_top(&page, (float)rows->row_count * ROW_HEIGHT, 0);
    ui_end_scroll(ui, page);
    draw_restore(&ui->draw, lens);
}

static void describe_output(Ui *ui, const Desk *desk, Rect rect)
{
    Span output = output_of(desk);
    Buffer text = {0};
    size_t at = output.size > DESCRIBED_BYTES ? utf8_previous(output, output.size - DESCRIBED_BYTES) : 0;
    while (at < output.size) {
        uint32_t character = utf8_next(output, &at);
        utf8_add(&text, character == '\n' ? character : shown_as(character));
    }
    ui_describe(ui, trial_is_moving(desk) ? "output-so-far" : "output", buffer_text(&text), rect);
    buffer_free(&text);
}

static void draw_whole_output(Cabinet *cabinet)
{
    Ui *ui = &cabinet->ui;
    Language language = ui->language;
    Desk *desk = desk_of(cabinet);
    Scroll *scroll = &cabinet->stack[cabinet->depth].scroll;
    Rect room = draw_page(cabinet, SAY(language, "출력", "Output"), PLAYGROUND_COLOR, PAGE_WIDTH);
    Rect buttons = cut_bottom(&room, TOUCH_SIZE + GRID_GAP, GRID_GAP);
    cut_bottom(&buttons, GRID_GAP, 0);
    cabinet->notice.area = room;

    Button top = {.label = SAY(language, "맨 위", "Top"), .icon = ICON_UP, .is_stacked = true};
    Button end = {.label = SAY(language, "맨 아래", "End"), .icon = ICON_DOWN, .is_stacked = true};
    Button copy = {.label = SAY(language, "복사", "Copy"),
                   .icon = ICON_SHARE,
                   .is_stacked = true,
                   .disabled = !cabinet->host.copy};
    Button save = {.label = SAY(language, "파일로", "Save"), .icon = ICON_SAVE, .is_stacked = true};
    if (ui_button(ui, "output-top", rect_part(buttons, BUTTON_COUNT, 1, 0, GRID_GAP), top))
        scroll->offset = 0;
    if (ui_button(ui, "output-end", rect_part(buttons, BUTTON_COUNT, 1, 1, GRID_GAP), end))
        scroll->offset = scroll->content_height;
    if (ui_button(ui, "copy-output", rect_part(buttons, BUTTON_COUNT, 1, 2, GRID_GAP), copy))
        cabinet->host.copy(output_of(desk).data);
    if (ui_button(ui, "save-output", rect_part(buttons, BUTTON_COUNT, 1, 3, GRID_GAP), save))
        offer_file(cabinet, "output.txt", output_of(desk));
    draw_rows(ui, desk, scroll, room);
    describe_output(ui, desk, room);
}

static const Screen OUTPUT_SCREEN = {.name = "output", .draw = draw_whole_output};

void draw_output(Cabinet *cabinet, Rect rect)
{
    Ui *ui = &cabinet->ui;
    Desk *desk = desk_of(cabinet);
    Rect window = draw_pane(ui, SAY(ui->language, "출력", "Output"), rect);
    bool is_outdated = desk->trial.debugger && !trial_is_current(cabinet->playground);
    Lens lens = draw_fade(&ui->draw, is_outdated ? 0.5f : 1);
    draw_rows(ui, desk, &desk->output_scroll, window);
    ui->scroll = NULL;
    draw_restore(&ui->draw, lens);
    describe_output(ui, desk, rect);

    /* Only its picture is drawn, small, so that it hides little. */
    Rect corner = {rect_right(rect) - TOUCH_SIZE, rect.y, TOUCH_SIZE, TOUCH_SIZE};
    ui_focus_ring(ui, "whole-output", rect_inset(corner, GRID_GAP, GRID_GAP), GRID_GAP);
    draw_icon(&ui->draw, ICON_SCREEN, (Point){rect_right(rect) - 18, rect.y + 16}, 17, INK);
    if (ui_widget(ui, "whole-output", SAY(ui->language, "출력 크게 보기", "Show the output large"),
                  (Widget){.rect = corner}))
        open_screen(cabinet, &OUTPUT_SCREEN);
}
