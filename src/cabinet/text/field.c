#include "cabinet/text/field.h"

#include "base/numbers.h"
#include "base/utf8.h"

const Color INK_COLORS[] = {
    [INK_PLAIN] = 0xf4ecffffu,   [INK_FRAME] = 0xff8fb8ffu,    [INK_KEYWORD] = 0xffd45effu,
    [INK_NUMBER] = 0x8ee6a8ffu,  [INK_VARIABLE] = 0x7fd0ffffu, [INK_OPERATOR] = 0xffa568ffu,
    [INK_COMMENT] = 0xa99cc4ffu,
};

static const float PADDING = 8, GUTTER = 38;

static float width_of(Span text)
{
    return text_width(text, FACE_CODE, FIELD_FONT_HEIGHT);
}

static Rect text_area(const Field *field)
{
    Rect area = rect_inset(field->rect, PADDING,
                           field->is_code ? PADDING : (field->rect.height - FIELD_LINE_HEIGHT) / 2);
    cut_left(&area, field->is_code ? GUTTER : 0, 0);
    return area;
}

static int lines_before(Span text, size_t at)
{
    int count = 0;
    for (size_t i = 0; i < at; i++)
        count += text.data[i] == '\n';
    return count;
}

static void keep_scroll_inside(Field *field)
{
    Span text = buffer_span(&field->edit.text);
    float height = (float)(lines_before(text, text.size) + 1) * FIELD_LINE_HEIGHT;
    field->scroll.x = max_float(0, field->scroll.x);
    field->scroll.y = clamp_float(field->scroll.y, 0, max_float(0, height - text_area(field).height));
}

static void follow_caret(Field *field)
{
    const TextEdit *edit = &field->edit;
    if (edit->caret == field->followed_caret && edit->revision == field->followed_revision)
        return;
    field->followed_caret = edit->caret;
    field->followed_revision = edit->revision;
    Span text = buffer_span(&edit->text);
    Rect area = text_area(field);
    float x = width_of(span_between(text, line_start_at(text, edit->caret), edit->caret));
    float y = (float)lines_before(text, edit->caret) * FIELD_LINE_HEIGHT;
    field->scroll.x = x < area.width - 24 ? 0 : clamp_float(field->scroll.x, x + 24 - area.width, x - 24);
    field->scroll.y = clamp_float(field->scroll.y, y + FIELD_LINE_HEIGHT - area.height, y);
    keep_scroll_inside(field);
}

/* The part of `line`, which is drawn in `row`, that lies between two places in the text. */
static Rect stretch_of(Span text, Span line, Rect row, size_t from, size_t to)
{
    size_t start = (size_t)(line.data - text.data), end = start + line.size;
    if (from > end || to < start || (to == start && from < to))
        return (Rect){0};
    from = from > start ? from : start;
    row.x += width_of(span_between(text, start, from));
    row.width = width_of(span_between(text, from, to < end ? to : end)) + (to > end ? 6.0f : 0);
    return row;
}

/* Only what can be seen is drawn, since a line may be megabytes long. */
static void draw_inked(const Field *field, DrawList *list, Span line, Rect row)
{
    Rect pen = rect_centred(row, row.width, FIELD_FONT_HEIGHT);
    while (line.size && pen.x < rect_right(field->rect)) {
        Span piece;
        Color color = INK_COLORS[take_inked_text(&line, &piece)];
        for (size_t from = 0, to = 0; from < piece.size && pen.x < rect_right(field->rect); from = to) {
            pen.width = font_glyph(FACE_CODE, utf8_next(piece, &to)).advance * FIELD_FONT_HEIGHT;
            if (rect_right(pen) > field->rect.x)
                draw_glyphs(list, span_between(piece, from, to), pen, FACE_CODE,
                            (Paint){.fill = field->is_code ? color : INK_COLORS[INK_PLAIN]});
            pen.x += pen.width;
        }
    }
}

static void draw_caret(Field *field, DrawList *list, Rect caret)
{
    Span composing = buffer_span(&field->edit.composing);
    if (composing.size) {
        caret.width = width_of(composing);
        draw_box(list, caret, 3, (Paint){.fill = GRAPE});
        draw_glyphs(list, composing, rect_centred(caret, caret.width, FIELD_FONT_HEIGHT), FACE_CODE,
                    (Paint){.fill = WHITE});
        caret.x += caret.width;
    }
    field->caret = (Rect){caret.x - 1, caret.y + 1, 2, caret.height - 2};
    draw_box(list, field->caret, 1, (Paint){.fill = SUN});
}

static void draw_row(Field *field, DrawList *list, Span line, Rect row, bool focused)
{
    const TextEdit *edit = &field->edit;
    Span text = buffer_span(&edit->text), selection = edit_selection(edit);
    size_t selected = (size_t)(selection.data - text.data);
    if (selection.size)
        draw_box(list, stretch_of(text, line, row, selected, selected + selection.size), 3,
                 (Paint){.fill = color_faded(SKY, focused ? 0.45f : 0.2f)});
    Rect fault =
        field->fault_line ? stretch_of(text, line, row, field->fault_from, field->fault_to) : (Rect){0};
    if (fault.height > 0) {
        fault.width = max_float(fault.width, 8);
        draw_box(list, fault, 3, (Paint){.fill = color_faded(TOMATO, 0.4f)});
        draw_box(list, cut_bottom(&fault, 2, 0), 1, (Paint){.fill = TOMATO});
    }
    draw_inked(field, list, line, row);
    Rect caret = stretch_of(text, line, row, edit->caret, edit->caret);
    if (focused && caret.height > 0)
        draw_caret(field, list, caret);
}

void field_draw(Field *field, Ui *ui, bool focused)
{
    DrawList *list = &ui->draw;
    Lens outer = draw_as_scenery(list); /* it scrolls both ways, so letters may lie across its edges */
    follow_caret(field);
    Rect area = text_area(field), window = rect_inset(field->rect, 3, 3),
         gutter = cut_left(&window, area.x - window.x - 4, 0);
    Rect row = {area.x - field->scroll.x, area.y - field->scroll.y, area.width, FIELD_LINE_HEIGHT};
    Span rest = buffer_span(&field->edit.text);
    for (int number = 1, more = 1; more && row.y < rect_bottom(window);
         number++, row.y += FIELD_LINE_HEIGHT) {
        size_t size = rest.size;
        Span line = span_cut(&rest, '\n');
        more = line.size < size;
        if (rect_bottom(row) < window.y)
            continue;
        Lens lens = draw_clip(list, window);
        draw_row(field, list, line, row, focused);
        draw_restore(list, lens);
        if (!field->is_code)
            continue;
        draw_clip(list, gutter);
        draw_text(list, text_format("%d", number).text, (Rect){gutter.x, row.y, gutter.width - 6, row.height},
                  (TextStyle){13, number == field->fault_line ? 0xff7a70ffu : 0x8d7fabffu,
                              .align = ALIGN_RIGHT, .face = FACE_CODE});
        draw_restore(list, lens);
    }
    draw_restore(list, outer);
}

static size_t place_under(const Field *field, Point at)
{
    Span text = buffer_span(&field->edit.text);
    Rect area = text_area(field);
    size_t place = 0;
    for (int row = (int)((at.y - area.y + field->scroll.y) / FIELD_LINE_HEIGHT); row > 0; row--)
        if (line_end_at(text, place) < text.size)
            place = line_end_at(text, place) + 1;
    float left = at.x - area.x + field->scroll.x;
    for (size_t end = line_end_at(text, place), next = place; place < end; place = next) {
        float advance = font_glyph(FACE_CODE, utf8_next(text, &next)).advance * FIELD_FONT_HEIGHT;
        if (left < advance / 2)
            break;
        left -= advance;
    }
    return place;
}

void field_point(Field *field, Pointer pointer, int presses, bool extending)
{
    TextEdit *edit = &field->edit;
    size_t place = place_under(field, pointer.at);
    bool starts = pointer.phase == POINTER_DOWN;
    if (starts || field->selecting)
        edit_select(edit, starts && !extending ? place : edit->anchor, place);
    field->selecting = starts ? presses < 2 : field->selecting && pointer.phase == POINTER_MOVE;
    if (starts && presses >= 2) {
        edit_move(edit, presses == 2 ? MOVE_WORD_RIGHT : MOVE_LINE_END, false);
        edit_move(edit, presses == 2 ? MOVE_WORD_LEFT : MOVE_LINE_START, true);
    }
}

void field_wheel(Field *field, Point distance)
{
    field->scroll.x += distance.x;
    field->scroll.y += distance.y;
    keep_scroll_inside(field);
}
