#include "cabinet/terminal/sheet.h"

#include "base/memory.h"
#include "base/numbers.h"

#include <math.h>
#include <string.h>

enum { SLIDER_STEPS = 20, BRACKETS = 4, FIELD_COLUMNS = 36, NAME_COLUMNS = 15 };

static bool is_field(const Widget *widget)
{
    return strcmp(widget->id, "field") == 0;
}

/* A notice has a line of its own, and the news repeats the screen for those who cannot see it. */
static bool is_shown(const Ui *ui, const Widget *widget)
{
    return ui_label(ui, widget)[0] && strcmp(widget->id, "notice") != 0 && strcmp(widget->id, "news") != 0;
}

/* A scrolling column comes between the buttons that were drawn before and after it, wherever it has got to.
 */
static bool shares_line(const Widget *a, const Widget *b)
{
    float overlap = min_float(rect_bottom(a->rect), rect_bottom(b->rect)) - max_float(a->rect.y, b->rect.y);
    return a->scrolls == b->scrolls && overlap > 0.5f * min_float(a->rect.height, b->rect.height);
}

static SheetItem item_for(const Canvas *canvas, const Ui *ui, const Widget *widget, int columns,
                          Span field_text)
{
    Span text = span_of(ui_label(ui, widget));
    if (is_field(widget)) /* its end, where the typing is */
        return (SheetItem){widget, canvas_tail(canvas, field_text, FIELD_COLUMNS - BRACKETS - 1),
                           .width = FIELD_COLUMNS};
    if (widget->role == ROLE_SLIDER)
        return (SheetItem){widget, text, .width = SLIDER_STEPS + 1 + BRACKETS};
    if (widget->role == ROLE_TEXT)
        return (SheetItem){widget, text, .width = canvas_width(canvas, text)};
    if (canvas_width(canvas, text) > columns - BRACKETS)
        text = canvas_take_line(canvas, &(Span){text.data, text.size}, columns - BRACKETS);
    return (SheetItem){widget, text, .width = canvas_width(canvas, text) + BRACKETS};
}

static void sort_by_place(SheetItem *items, int count)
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
    int count = sheet->count - first, width = -1;
    if (count == 0)
        return;
    sort_by_place(items, count);
    bool is_named = count > 1 && items[0].widget->scrolls && items[0].widget->role == ROLE_TEXT
                    && items[1].widget->role != ROLE_TEXT;
    items[0].width = is_named ? max_int(items[0].width, NAME_COLUMNS) : items[0].width;
    for (int i = 0; i < count; i++) {
        items[i].line = sheet->line_count;
        items[i].column = width + 1;
        width += items[i].width + 1;
    }
    for (int i = 0; i < count; i++)
        items[i].column += max_int(0, is_named ? min_int(6, columns - width) : (columns - width) / 2);
    sheet->line_count++;
}

static void add_item(Sheet *sheet, SheetItem item)
{
    sheet->items = grow(sheet->items, &sheet->capacity, (size_t)sheet->count + 1, sizeof item);
    sheet->items[sheet->count++] = item;
}

static void add_wrapped(Sheet *sheet, const Canvas *canvas, SheetItem item, int columns)
{
    for (Span rest = item.text; rest.size;) {
        item.text = canvas_take_line(canvas, &rest, columns);
        item.width = canvas_width(canvas, item.text);
        item.line = sheet->line_count++;
        add_item(sheet, item);
    }
    sheet->line_count++;
}

void sheet_lay_out(Sheet *sheet, const Canvas *canvas, const Ui *ui, int first, int columns, Span field_text)
{
    int line_start = 0, used = 0;
    *sheet = (Sheet){0};
    sheet->items = grow(NULL, &sheet->capacity, 1, sizeof(SheetItem));
    for (int i = first; i < ui->widget_count; i++) {
        const Widget *widget = &ui->widgets[i];
        if (!is_shown(ui, widget))
            continue;
        SheetItem item = item_for(canvas, ui, widget, columns, field_text);
        const Widget *last = sheet->count > line_start ? sheet->items[sheet->count - 1].widget : NULL;
        if (last && (!shares_line(last, widget) || used + item.width > columns)) {
            finish_line(sheet, line_start, columns);
            sheet->line_count +=
                last->scrolls != widget->scrolls || widget->rect.y > rect_bottom(last->rect) + 11;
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

/* Focus and being switched on show in the brackets too, for where there is no colour. */
static void draw_control(const SheetItem *item, Canvas *canvas, const Ui *ui, int column, int row)
{
    const Widget *widget = item->widget;
    bool has_focus = strcmp(ui->focused, widget->id) == 0;
    bool is_on = widget->role == ROLE_SWITCH && widget->value > 0;
    Pen pen = has_focus ? (Pen){INK, SUN, true, true}
                        : (Pen){widget->disabled ? DIM_TEXT
                                : is_on          ? MINT
                                                 : WHITE,
                                .is_bold = is_on};
    canvas_fill(canvas, column, row, item->width, 1, ' ', pen);
    canvas_text(canvas, column, row, has_focus ? ">" : "[", pen);
    canvas_text(canvas, column + item->width - 1, row, has_focus ? "<" : "]", pen);
    if (is_on)
        canvas_text(canvas, column + 1, row, "*", pen);
    if (widget->role == ROLE_SLIDER) {
        int knob = (int)lroundf(widget->value * SLIDER_STEPS);
        canvas_fill(canvas, column + 2, row, SLIDER_STEPS + 1, 1, '-', pen);
        canvas_fill(canvas, column + 2, row, knob, 1, '=', pen);
        canvas_text(canvas, column + 2 + knob, row, "O", pen);
        return;
    }
    int end = canvas_span(canvas, column + 2, row, item->text, pen);
    if (is_field(widget))
        canvas_text(canvas, end, row, "_", pen);
    if (is_field(widget) && !item->text.size) /* an empty one says what it is for */
        canvas_text(canvas, end + 2, row, ui_label(ui, widget), has_focus ? pen : (Pen){.ink = DIM_TEXT});
}

void sheet_draw(const Sheet *sheet, Canvas *canvas, const Ui *ui)
{
    for (const SheetItem *item = sheet->items; item < sheet->items + sheet->count; item++) {
        int line = item->line - sheet->first_line, column = sheet->left + item->column;
        bool is_title = strcmp(item->widget->id, "title") == 0;
        if (line < 0 || line >= sheet->rows)
            continue;
        if (item->widget->role == ROLE_TEXT)
            canvas_span(canvas, column, sheet->top + line, item->text,
                        (Pen){is_title ? SUN : 0, .is_bold = is_title});
        else
            draw_control(item, canvas, ui, column, sheet->top + line);
    }
}

const SheetItem *sheet_item_at(const Sheet *sheet, int column, int row)
{
    for (const SheetItem *item = sheet->items; item < sheet->items + sheet->count; item++)
        if (item->widget->role != ROLE_TEXT && row >= sheet->top && row < sheet->top + sheet->rows
            && item->line - sheet->first_line == row - sheet->top && column >= sheet->left + item->column
            && column < sheet->left + item->column + item->width)
            return item;
    return NULL;
}

float sheet_value_at(const Sheet *sheet, const SheetItem *item, int column)
{
    return (float)(column - sheet->left - item->column - 2) / SLIDER_STEPS;
}
