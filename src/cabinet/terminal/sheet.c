/* Turning widgets into lines of text. How each looks follows from its role and its purpose. */
#include "cabinet/terminal/sheet.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "cabinet/text/line_cells.h"

#include <math.h>
#include <string.h>

/* In columns. A control looks like "[ Label ]". */
enum {
    LABEL_OFFSET = 2,
    BRACKETS = 2 * LABEL_OFFSET,
    SLIDER_STEPS = 20,
    FIELD_COLUMNS = 36,
    NAME_COLUMNS = 15, /* for a name that has controls after it */
    NAME_INDENT = 6,
};

static const float GROUP_GAP = 11; /* rows that are farther apart in a window get an empty line between */

/* A notice has a line of its own, and the news repeats the screen for those who cannot see it. */
static bool is_shown(const Ui *ui, const Widget *widget)
{
    return ui_label(ui, widget)[0] && widget->purpose != PURPOSE_NOTICE && widget->purpose != PURPOSE_NEWS;
}

/* A scrolling column comes between the buttons that were drawn before and after it, wherever it has got to.
 */
static bool shares_line(const Widget *a, const Widget *b)
{
    float overlap = min_float(rect_bottom(a->rect), rect_bottom(b->rect)) - max_float(a->rect.y, b->rect.y);
    return a->scrolls == b->scrolls && overlap > 0.5f * min_float(a->rect.height, b->rect.height);
}

static bool begins_group(const Widget *widget, const Widget *last)
{
    return last->scrolls != widget->scrolls || widget->rect.y > rect_bottom(last->rect) + GROUP_GAP;
}

static SheetItem item_for(const Canvas *canvas, const Ui *ui, const Widget *widget, int columns)
{
    SheetItem item = {.widget = widget, .text = span_of(ui_label(ui, widget))};
    if (widget->purpose == PURPOSE_FIELD) {
        item.width = FIELD_COLUMNS;
    } else if (widget->role == ROLE_SLIDER) {
        item.width = SLIDER_STEPS + 1 + BRACKETS;
    } else if (widget->in_terminal.columns > 0) {
        Span whole = item.text;
        item.width = widget->in_terminal.columns;
        if (canvas_width(canvas, whole) > item.width)
            item.text = canvas_take_line(canvas, &whole, item.width);
    } else if (widget->role == ROLE_TEXT) {
        item.width = canvas_width(canvas, item.text);
    } else {
        Span whole = item.text;
        if (canvas_width(canvas, whole) > columns - BRACKETS)
            item.text = canvas_take_line(canvas, &whole, columns - BRACKETS);
        item.width = canvas_width(canvas, item.text) + BRACKETS;
    }
    return item;
}

/* An insertion sort, which leaves equals in their order. */
static void sort_from_left(SheetItem *items, int count)
{
    for (int i = 1; i < count; i++) {
        for (int j = i; j > 0 && items[j].widget->rect.x < items[j - 1].widget->rect.x; j--) {
            SheetItem swapped = items[j];
            items[j] = items[j - 1];
            items[j - 1] = swapped;
        }
    }
}

/* A name with controls after it stands in a column, so that a page of them lines up. The rest is centred. */
static void finish_line(Sheet *sheet, int first, int columns)
{
    SheetItem *items = &sheet->items[first];
    int count = sheet->count - first;
    if (count == 0)
        return;
    sort_from_left(items, count);
    bool is_named = count > 1 && items[0].widget->scrolls && items[0].widget->role == ROLE_TEXT
                    && items[1].widget->role != ROLE_TEXT && items[0].widget->in_terminal.columns == 0;
    if (is_named)
        items[0].width = max_int(items[0].width, NAME_COLUMNS);

    int spare = columns - (count - 1); /* there is a space between each two */
    for (int i = 0; i < count; i++)
        spare -= items[i].width;
    spare = max_int(0, spare);
    int column = is_named ? min_int(NAME_INDENT, spare) : spare / 2;
    for (int i = 0; i < count; i++) {
        items[i].line = sheet->line_count;
        items[i].column = column;
        column += items[i].width + 1;
    }
    sheet->line_count++;
}

static void add_item(Sheet *sheet, SheetItem item)
{
    sheet->items = grow(sheet->items, &sheet->capacity, (size_t)sheet->count + 1, sizeof item);
    sheet->items[sheet->count++] = item;
}

/* An item for each line of a paragraph, and then an empty line. */
static void add_wrapped(Sheet *sheet, const Canvas *canvas, SheetItem item, int columns)
{
    for (Span rest = item.text; rest.size; sheet->line_count++) {
        item.text = canvas_take_line(canvas, &rest, columns);
        item.width = canvas_width(canvas, item.text);
        item.line = sheet->line_count;
        add_item(sheet, item);
    }
    sheet->line_count++;
}

void sheet_lay_out(Sheet *sheet, const Canvas *canvas, const Ui *ui, int first, int columns)
{
    int line_start = 0; /* the first item of the line that is being filled */
    int used = 0;       /* columns of that line */
    *sheet = (Sheet){0};
    sheet->items = grow(NULL, &sheet->capacity, 1, sizeof(SheetItem));
    for (int i = first; i < ui->widget_count; i++) {
        const Widget *widget = &ui->widgets[i];
        if (!is_shown(ui, widget))
            continue;
        SheetItem item = item_for(canvas, ui, widget, columns);
        const Widget *last = sheet->count > line_start ? sheet->items[sheet->count - 1].widget : NULL;
        if (last && (!shares_line(last, widget) || used + item.width > columns)) {
            finish_line(sheet, line_start, columns);
            if (begins_group(widget, last))
                sheet->line_count++;
            line_start = sheet->count;
            used = 0;
        }
        if (item.width > columns || span_find(item.text, "\n") < item.text.size) {
            add_wrapped(sheet, canvas, item, columns);
            line_start = sheet->count;
        } else {
            add_item(sheet, item);
            used += item.width + 1;
        }
    }
    finish_line(sheet, line_start, columns);
}

static bool is_switched_on(const Widget *widget)
{
    return widget->role == ROLE_SWITCH && widget->value > 0;
}

static Pen pen_for(const Widget *widget, bool has_focus)
{
    if (has_focus)
        return (Pen){.ink = INK, .paper = SUN, .is_bold = true, .stands_out = true};
    Pen pen = {.ink = WHITE, .is_bold = is_switched_on(widget)};
    if (widget->disabled)
        pen.ink = DIM_TEXT;
    else if (is_switched_on(widget))
        pen.ink = MINT;
    return pen;
}

static void draw_track(Canvas *canvas, int column, int row, float value, Pen pen)
{
    int knob = (int)lroundf(value * SLIDER_STEPS);
    canvas_fill(canvas, column, row, SLIDER_STEPS + 1, 1, '-', pen);
    canvas_fill(canvas, column, row, knob, 1, '=', pen);
    canvas_text(canvas, column + knob, row, "O", pen);
}

/* Focus and being switched on show in the brackets too, for where there is no colour. */
static void draw_control(const SheetItem *item, Canvas *canvas, const Ui *ui, const TextEdit *typed,
                         int column, int row)
{
    const Widget *widget = item->widget;
    bool has_focus = strcmp(ui->focused, widget->id) == 0;
    Pen pen = pen_for(widget, has_focus);
    canvas_fill(canvas, column, row, item->width, 1, ' ', pen);
    canvas_text(canvas, column, row, has_focus ? ">" : "[", pen);
    canvas_text(canvas, column + item->width - 1, row, has_focus ? "<" : "]", pen);
    if (is_switched_on(widget))
        canvas_text(canvas, column + 1, row, "*", pen);
    if (widget->role == ROLE_SLIDER) {
        draw_track(canvas, column + LABEL_OFFSET, row, widget->value, pen);
        return;
    }
    if (widget->purpose != PURPOSE_FIELD || !typed) {
        canvas_span(canvas, column + LABEL_OFFSET, row, item->text, pen);
        return;
    }
    int end = draw_line_cells(canvas, column + LABEL_OFFSET, row, item->width - BRACKETS, typed, pen);
    if (!has_focus)
        pen = (Pen){.ink = DIM_TEXT};
    if (!typed->text.size) /* an empty one says what it is for */
        canvas_text(canvas, end + 1, row, ui_label(ui, widget), pen);
}

static void draw_words(const SheetItem *item, Canvas *canvas, int column, int row)
{
    const Widget *widget = item->widget;
    Pen pen = {0};
    if (widget->purpose == PURPOSE_TITLE)
        pen = (Pen){.ink = SUN, .is_bold = true};
    else if (widget->in_terminal.stands_out)
        pen = (Pen){.ink = MINT, .is_bold = true};
    if (widget->in_terminal.is_at_right)
        column += item->width - canvas_width(canvas, item->text);
    canvas_span(canvas, column, row, item->text, pen);
}

/* False if the item is scrolled out of sight. */
static bool find_row(const Sheet *sheet, const SheetItem *item, int *row)
{
    if (item->line < sheet->head_lines) {
        *row = sheet->top + item->line;
        return true;
    }
    int line = item->line - sheet->first_line;
    *row = sheet->top + line;
    return line >= sheet->head_lines && line < sheet->rows;
}

void sheet_draw(const Sheet *sheet, Canvas *canvas, const Ui *ui, const TextEdit *typed)
{
    for (int i = 0; i < sheet->count; i++) {
        const SheetItem *item = &sheet->items[i];
        int row;
        if (!find_row(sheet, item, &row))
            continue;
        int column = sheet->left + item->column;
        if (item->widget->role != ROLE_TEXT)
            draw_control(item, canvas, ui, typed, column, row);
        else
            draw_words(item, canvas, column, row);
    }
}

const SheetItem *sheet_item_at(const Sheet *sheet, int column, int row)
{
    for (int i = 0; i < sheet->count; i++) {
        const SheetItem *item = &sheet->items[i];
        int left = sheet->left + item->column;
        int item_row;
        bool is_on_row = find_row(sheet, item, &item_row) && item_row == row;
        bool is_there = is_on_row && column >= left && column < left + item->width;
        if (is_there && item->widget->role != ROLE_TEXT)
            return item;
    }
    return NULL;
}

float sheet_value_at(const Sheet *sheet, const SheetItem *item, int column)
{
    return (float)(column - sheet->left - item->column - LABEL_OFFSET) / SLIDER_STEPS;
}
