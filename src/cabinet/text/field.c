/* Drawing a field's text, and finding the place in it that a pointer is at. */
#include "cabinet/text/field.h"

#include "base/numbers.h"
#include "base/utf8.h"

const Color INK_COLORS[] = {
    [INK_PLAIN] = 0xf4ecffffu,   [INK_FRAME] = 0xff8fb8ffu,    [INK_KEYWORD] = 0xffd45effu,
    [INK_NUMBER] = 0x8ee6a8ffu,  [INK_VARIABLE] = 0x7fd0ffffu, [INK_OPERATOR] = 0xffa568ffu,
    [INK_COMMENT] = 0xa99cc4ffu,
};

enum {
    PADDING = 8,
    GUTTER = 38, /* for the lines' numbers */
    GUTTER_GAP = 4,
    NUMBER_PADDING = 6,
    CARET_MARGIN = 24,  /* the view scrolls before the caret is nearer than this to its edge */
    LINE_END_WIDTH = 6, /* a line's end shows as this much, when it is selected */
    LEAST_FAULT_WIDTH = 8,
    UNDERLINE_HEIGHT = 2,
    DOUBLE_CLICK = 2,
};

static const Color NUMBER_COLOR = 0x8d7fabffu;
static const Color FAULTY_NUMBER_COLOR = 0xff7a70ffu;

static float width_of(Span text)
{
    return text_width(text, FACE_CODE, FIELD_FONT_HEIGHT);
}

static float advance_of(uint32_t character)
{
    return font_glyph(FACE_CODE, character).advance * FIELD_FONT_HEIGHT;
}

static Rect text_area(const Field *field)
{
    if (!field->is_code) /* its one line is in the middle */
        return rect_inset(field->rect, PADDING, (field->rect.height - FIELD_LINE_HEIGHT) / 2);
    Rect area = rect_inset(field->rect, PADDING, PADDING);
    cut_left(&area, GUTTER, 0);
    return area;
}

static int lines_before(Span text, size_t at)
{
    int count = 0;
    for (size_t i = 0; i < at; i++)
        if (text.data[i] == '\n')
            count++;
    return count;
}

static void keep_scroll_inside(Field *field)
{
    Span text = buffer_span(&field->edit.text);
    float height = (float)(lines_before(text, text.size) + 1) * FIELD_LINE_HEIGHT;
    field->scroll.x = max_float(0, field->scroll.x);
    field->scroll.y = clamp_float(field->scroll.y, 0, max_float(0, height - text_area(field).height));
}

/* Only when the caret has moved, so that the wheel can take the view away from it. */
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
    if (x < area.width - CARET_MARGIN)
        field->scroll.x = 0;
    else
        field->scroll.x = clamp_float(field->scroll.x, x + CARET_MARGIN - area.width, x - CARET_MARGIN);
    field->scroll.y = clamp_float(field->scroll.y, y + FIELD_LINE_HEIGHT - area.height, y);
    keep_scroll_inside(field);
}

/* The part of `line`, which is drawn in `row`, that lies between two places in the text. */
static Rect stretch_of(Span text, Span line, Rect row, size_t from, size_t to)
{
    size_t start = (size_t)(line.data - text.data);
    size_t end = start + line.size;
    if (from > end || to < start || (to == start && from < to))
        return (Rect){0};
    bool goes_past_end = to > end;
    if (from < start)
        from = start;
    if (goes_past_end)
        to = end;
    row.x += width_of(span_between(text, start, from));
    row.width = width_of(span_between(text, from, to));
    if (goes_past_end)
        row.width += LINE_END_WIDTH;
    return row;
}

/* Only what can be seen is drawn, since a line may be megabytes long. */
static void draw_inked(const Field *field, DrawList *list, Span line, Rect row)
{
    Rect pen = rect_centred(row, row.width, FIELD_FONT_HEIGHT);
    while (line.size && pen.x < rect_right(field->rect)) {
        Span piece;
        int ink = (int)take_inked_text(&line, &piece);
        Paint paint = {.fill = field->is_code ? INK_COLORS[ink] : INK_COLORS[INK_PLAIN]};
        for (size_t from = 0, to = 0; from < piece.size && pen.x < rect_right(field->rect); from = to) {
            uint32_t character = utf8_next(piece, &to);
            pen.width = advance_of(character);
            if (rect_right(pen) > field->rect.x)
                draw_glyphs(list, span_between(piece, from, to), pen, FACE_CODE, paint);
            pen.x += pen.width;
        }
    }
}

/* A syllable that is still being composed stands before it, on purple. */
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
    Span text = buffer_span(&edit->text);
    Span selection = edit_selection(edit);
    size_t selected = (size_t)(selection.data - text.data);
    if (selection.size)
        draw_box(list, stretch_of(text, line, row, selected, selected + selection.size), 3,
                 (Paint){.fill = color_faded(SKY, focused ? 0.45f : 0.2f)});
    Rect fault = stretch_of(text, line, row, field->fault_from, field->fault_to);
    if (field->fault_line && fault.height > 0) {
        fault.width = max_float(fault.width, LEAST_FAULT_WIDTH);
        draw_box(list, fault, 3, (Paint){.fill = color_faded(TOMATO, 0.4f)});
        draw_box(list, cut_bottom(&fault, UNDERLINE_HEIGHT, 0), 1, (Paint){.fill = TOMATO});
    }
    draw_inked(field, list, line, row);
    Rect caret = stretch_of(text, line, row, edit->caret, edit->caret);
    if (focused && caret.height > 0)
        draw_caret(field, list, caret);
}

static void draw_line_number(const Field *field, DrawList *list, int number, Rect gutter, Rect row)
{
    Color color = number == field->fault_line ? FAULTY_NUMBER_COLOR : NUMBER_COLOR;
    Rect place = {gutter.x, row.y, gutter.width - NUMBER_PADDING, row.height};
    Lens lens = draw_clip(list, gutter);
    draw_text(list, text_format("%d", number).text, place,
              (TextStyle){.size = 13, .color = color, .align = ALIGN_RIGHT, .face = FACE_CODE});
    draw_restore(list, lens);
}

void field_draw(Field *field, Ui *ui, bool focused)
{
    DrawList *list = &ui->draw;
    Lens outer = draw_as_scenery(list); /* it scrolls both ways, so letters may lie across its edges */
    follow_caret(field);
    Rect area = text_area(field);
    Rect window = rect_inset(field->rect, FIELD_BORDER, FIELD_BORDER);
    Rect gutter = cut_left(&window, area.x - window.x - GUTTER_GAP, 0);
    Rect row = {area.x - field->scroll.x, area.y - field->scroll.y, area.width, FIELD_LINE_HEIGHT};
    Span rest = buffer_span(&field->edit.text);
    bool has_more = true;
    for (int number = 1; has_more && row.y < rect_bottom(window); number++) {
        size_t size_before = rest.size;
        Span line = span_cut(&rest, '\n');
        has_more = line.size < size_before; /* a line follows each line feed, if only an empty one */
        if (rect_bottom(row) >= window.y) {
            Lens lens = draw_clip(list, window);
            draw_row(field, list, line, row, focused);
            draw_restore(list, lens);
            if (field->is_code)
                draw_line_number(field, list, number, gutter, row);
        }
        row.y += FIELD_LINE_HEIGHT;
    }
    draw_restore(list, outer);
}

/* The gap between two characters that is nearest to the point. */
static size_t place_under(const Field *field, Point at)
{
    Span text = buffer_span(&field->edit.text);
    Rect area = text_area(field);
    size_t place = 0;
    int row = (int)((at.y - area.y + field->scroll.y) / FIELD_LINE_HEIGHT);
    for (int i = 0; i < row && line_end_at(text, place) < text.size; i++)
        place = line_end_at(text, place) + 1;

    float still_to_go = at.x - area.x + field->scroll.x;
    size_t end = line_end_at(text, place);
    while (place < end) {
        size_t next = place;
        uint32_t character = utf8_next(text, &next);
        float advance = advance_of(character);
        if (still_to_go < advance / 2)
            break;
        still_to_go -= advance;
        place = next;
    }
    return place;
}

/* One click places the caret, two select a word, and three a line. */
static void press_at(Field *field, size_t place, int presses, bool extending)
{
    TextEdit *edit = &field->edit;
    edit_select(edit, extending ? edit->anchor : place, place);
    field->selecting = presses < DOUBLE_CLICK;
    if (presses == DOUBLE_CLICK) {
        edit_move(edit, MOVE_WORD_RIGHT, false);
        edit_move(edit, MOVE_WORD_LEFT, true);
    } else if (presses > DOUBLE_CLICK) {
        edit_move(edit, MOVE_LINE_END, false);
        edit_move(edit, MOVE_LINE_START, true);
    }
}

void field_point(Field *field, Pointer pointer, int presses, bool extending)
{
    size_t place = place_under(field, pointer.at);
    if (pointer.phase == POINTER_DOWN) {
        press_at(field, place, presses, extending);
    } else if (field->selecting) {
        edit_select(&field->edit, field->edit.anchor, place);
        field->selecting = pointer.phase == POINTER_MOVE;
    }
}

void field_wheel(Field *field, Point distance)
{
    field->scroll.x += distance.x;
    field->scroll.y += distance.y;
    keep_scroll_inside(field);
}
