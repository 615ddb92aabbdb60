/* Placing a sheet of the screen's widgets on the canvas, with the screen's own cells behind it. */
#include "cabinet/terminal/terminal.h"

#include "base/numbers.h"
#include "cabinet/parts/parts.h"
#include "cabinet/terminal/sheet.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_SHEET_ROWS = CANVAS_ROWS - 2, /* with a row above and below, for a card's edge */
    TAKEN_FOOT_ROWS = 2,
    NOTICE_COLUMNS = CANVAS_COLUMNS - 2,
};

typedef enum { STANDS_AT_TOP, STANDS_IN_MIDDLE, STANDS_AT_FOOT } Stance;

typedef struct {
    int columns;
    Stance stance;
    bool keeps_left; /* the right half is the screen's own */
    bool has_edge;
} SheetShape;

static const SheetShape SHAPES[] = {
    [SHEET_PAGE] = {.columns = 74, .stance = STANDS_AT_TOP},
    [SHEET_LIST] = {.columns = 36, .stance = STANDS_IN_MIDDLE, .keeps_left = true},
    [SHEET_CARD] = {.columns = 46, .stance = STANDS_IN_MIDDLE, .has_edge = true},
    [SHEET_WIDE_CARD] = {.columns = 66, .stance = STANDS_IN_MIDDLE, .has_edge = true},
    [SHEET_FOOT] = {.columns = CANVAS_COLUMNS, .stance = STANDS_AT_FOOT},
};

/* A page follows the keys' place, and a page of plain text the scrolling that they do instead. */
static int first_shown_line(const Sheet *sheet, const Ui *ui)
{
    int hidden = max_int(0, sheet->line_count - sheet->rows);
    for (int i = 0; i < sheet->count; i++) {
        const SheetItem *item = &sheet->items[i];
        bool is_followed = item->widget->scrolls || !ui->scroll;
        if (is_followed && strcmp(item->widget->id, ui->focused) == 0)
            return clamp_int(item->line - sheet->rows / 2, 0, hidden);
    }
    if (!ui->scroll)
        return 0;
    float range = ui->scroll->content_height - ui->scroll->window.height;
    if (range <= 0)
        return 0;
    return (int)((float)hidden * ui->scroll->offset / range + 0.5f);
}

/* All that is drawn before a scrolling column stays in sight, as it does in a window. */
static int count_head_lines(const Sheet *sheet)
{
    for (int i = 0; i < sheet->count; i++)
        if (sheet->items[i].widget->scrolls)
            return min_int(sheet->items[i].line, sheet->rows / 3);
    return 0;
}

static int top_row(Stance stance, int rows)
{
    switch (stance) {
    case STANDS_IN_MIDDLE: return (CANVAS_ROWS - rows) / 2;
    case STANDS_AT_FOOT: return CANVAS_ROWS - rows;
    default: return 1;
    }
}

static Sheet lay_out(const Cabinet *cabinet, const Canvas *canvas)
{
    SheetShape shape = SHAPES[cabinet->sheet.kind];
    Sheet sheet;
    sheet_lay_out(&sheet, canvas, &cabinet->ui, cabinet->sheet.first_widget, shape.columns);
    sheet.rows = min_int(sheet.line_count, MOST_SHEET_ROWS);
    sheet.left = shape.keeps_left ? 1 : (CANVAS_COLUMNS - shape.columns) / 2;
    sheet.top = top_row(shape.stance, sheet.rows);
    sheet.head_lines = count_head_lines(&sheet);
    sheet.first_line = first_shown_line(&sheet, &cabinet->ui);
    return sheet;
}

/* Three boxes, each inside the last, leave a line of - above and below and of | at the sides. */
static void draw_edge(Canvas *canvas, const Sheet *sheet, int columns)
{
    Pen edge = {.ink = DIM_TEXT};
    canvas_fill(canvas, sheet->left - 2, sheet->top - 1, columns + 4, sheet->rows + 2, '-', edge);
    canvas_fill(canvas, sheet->left - 2, sheet->top, columns + 4, sheet->rows, '|', edge);
    canvas_fill(canvas, sheet->left - 1, sheet->top, columns + 2, sheet->rows, ' ', (Pen){0});
}

/* At the foot, clear of titles and scores. */
static void draw_notice(const Cabinet *cabinet, Canvas *canvas)
{
    const Notice *notice = &cabinet->notice;
    if (cabinet->ui.seconds >= notice->until)
        return;
    Span text = span_of(notice->text.text[cabinet->ui.language]);
    Color paper = notice->is_bad ? BAD_NEWS_RED : GOOD_NEWS_GREEN;
    Pen pen = {.ink = WHITE, .paper = paper, .is_bold = true, .stands_out = true};
    int row = CANVAS_ROWS;
    if (cabinet->sheet.foot_is_taken)
        row -= TAKEN_FOOT_ROWS;
    /* Up a row for each line that it needs, and then down again, writing them. */
    for (Span rest = text; rest.size; row--)
        canvas_take_line(canvas, &rest, NOTICE_COLUMNS);
    for (Span rest = text; rest.size; row++) {
        Span line = canvas_take_line(canvas, &rest, NOTICE_COLUMNS);
        canvas_fill(canvas, 0, row, CANVAS_COLUMNS, 1, ' ', pen);
        canvas_span(canvas, 1, row, line, pen);
    }
}

void cabinet_draw_cells(Cabinet *cabinet, Canvas *canvas)
{
    SheetShape shape = SHAPES[cabinet->sheet.kind];
    canvas_clear(canvas);
    Sheet sheet = lay_out(cabinet, canvas);
    if (top_screen(cabinet)->draw_cells)
        top_screen(cabinet)->draw_cells(cabinet, canvas);
    if (shape.has_edge && sheet.count)
        draw_edge(canvas, &sheet, shape.columns);
    sheet_draw(&sheet, canvas, &cabinet->ui, cabinet->field ? &cabinet->field->edit : NULL);
    bool has_more_below = sheet.first_line + sheet.rows < sheet.line_count;
    if (has_more_below) {
        int middle = sheet.left + shape.columns / 2;
        canvas_centred(canvas, middle, CANVAS_ROWS - 1, "v v v", (Pen){.ink = DIM_TEXT});
    }
    draw_notice(cabinet, canvas);
    free(sheet.items);
}

bool terminal_finds_press(const Cabinet *cabinet, const Canvas *canvas, PointerPhase phase, int column,
                          int row, CellPress *press)
{
    Sheet sheet = lay_out(cabinet, canvas);
    const SheetItem *item = sheet_item_at(&sheet, column, row);
    bool drags_slider = item && phase == POINTER_MOVE && item->widget->role == ROLE_SLIDER;
    bool is_pressed = item && (phase == POINTER_DOWN || drags_slider);
    if (is_pressed) {
        memcpy(press->id, item->widget->id, ID_SIZE); /* a copy, since acting on it rewrites the widgets */
        press->value = sheet_value_at(&sheet, item, column);
    }
    free(sheet.items);
    return is_pressed;
}
