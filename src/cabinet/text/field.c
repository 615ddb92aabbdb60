/* Drawing a field's text, and finding the place in it that a pointer is at. */
#include "cabinet/text/field.h"

#include "base/numbers.h"
#include "base/utf8.h"

#include <math.h>

const Color INK_COLORS[] = {
    [INK_PLAIN] = 0xf4ecffffu,   [INK_FRAME] = 0xff8fb8ffu,    [INK_KEYWORD] = 0xffd45effu,
    [INK_NUMBER] = 0x8ee6a8ffu,  [INK_VARIABLE] = 0x7fd0ffffu, [INK_OPERATOR] = 0xffa568ffu,
    [INK_COMMENT] = 0xa99cc4ffu,
};

enum {
    CARET_MARGIN = 24,  /* the view scrolls before the caret is nearer than this to its edge */
    LINE_END_WIDTH = 6, /* a line's end shows as this much, when it is selected */
    LEAST_KEYBOARD_HEIGHT = 40,
    LEAST_MARK_WIDTH = 8,
    UNDERLINE_HEIGHT = 2,
    DOUBLE_CLICK = 2,
};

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
    if (!field->has_lines) /* its one line is in the middle */
        return rect_inset(field->rect, FIELD_PADDING, (field->rect.height - field->line_height) / 2);
    return rect_inset(field->rect, FIELD_PADDING, FIELD_PADDING);
}

static Rect window_of(const Field *field)
{
    return rect_inset(field->rect, FIELD_BORDER, FIELD_BORDER);
}

Rect field_row(const Field *field, int line)
{
    Rect area = text_area(field);
    float y = area.y + (float)(line - 1) * field->line_height - field->scroll.y;
    return (Rect){area.x - field->scroll.x, y, area.width, field->line_height};
}

int field_line_at(const Field *field, float y)
{
    return 1 + max_int(0, (int)((y - field_row(field, 1).y) / field->line_height));
}

/* However tall a row is, its letters take only the middle of it. */
static Rect letters_of(Rect row)
{
    return rect_centred(row, row.width, FIELD_LINE_HEIGHT);
}

static int lines_before(Span text, size_t at)
{
    int count = 0;
    for (size_t i = 0; i < at; i++)
        if (text.data[i] == '\n')
            count++;
    return count;
}

static void scroll_to(Field *field, Point wanted)
{
    Span text = buffer_span(&field->edit.text);
    float height = (float)(lines_before(text, text.size) + 1) * field->line_height;
    field->scroll.x = max_float(0, wanted.x);
    field->scroll.y = clamp_float(wanted.y, 0, max_float(0, height - text_area(field).height));
    field->scroll_orders++;
}

void field_show_line(Field *field, int line)
{
    float top = (float)(line - 1) * field->line_height;
    float least = top + field->line_height - text_area(field).height;
    scroll_to(field, (Point){field->scroll.x, clamp_float(field->scroll.y, least, top)});
}

void field_take_scroll(Field *field, Point scroll)
{
    field->scroll = scroll;
    field->followed_caret = field->edit.caret;
    field->followed_revision = field->edit.revision;
}

void field_start_at_top(Field *field)
{
    field_take_scroll(field, (Point){0});
    field->scroll_orders++;
}

void field_show_place(Field *field, size_t at)
{
    Span text = buffer_span(&field->edit.text);
    float width = text_area(field).width;
    float x = width_of(span_between(text, line_start_at(text, at), at));
    if (x < width - CARET_MARGIN)
        field->scroll.x = 0;
    else
        field->scroll.x = clamp_float(field->scroll.x, x + CARET_MARGIN - width, x - CARET_MARGIN);
    field_show_line(field, lines_before(text, at) + 1);
}

/* Only when the caret has moved, so that the wheel can take the view away from it. */
static void follow_caret(Field *field)
{
    const TextEdit *edit = &field->edit;
    if (edit->caret == field->followed_caret && edit->revision == field->followed_revision)
        return;
    field->followed_caret = edit->caret;
    field->followed_revision = edit->revision;
    field_show_place(field, edit->caret);
}

void field_place(Field *field, Rect rect, float line_height, float scale)
{
    line_height = roundf(line_height * scale) / scale; /* some browsers have only whole pixels to a line */
    bool has_new_shape = rect.height != field->rect.height || line_height != field->line_height;
    bool keyboard_came_up = rect.height < field->rect.height - LEAST_KEYBOARD_HEIGHT;
    if (keyboard_came_up)
        field->followed_revision--; /* so that the caret is brought back into view */
    field->rect = rect;
    field->line_height = line_height;
    if (has_new_shape)
        scroll_to(field, field->scroll);
    follow_caret(field);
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
    draw_inked(field, list, line, row);
    Rect caret = stretch_of(text, line, row, edit->caret, edit->caret);
    if (focused && caret.height > 0)
        draw_caret(field, list, caret);
}

/* Goes through the lines that can be seen. */
typedef struct {
    Span rest, line;
    int number;
    bool has_more;
} LineWalk;

static LineWalk walk_lines(const Field *field)
{
    return (LineWalk){.rest = buffer_span(&field->edit.text), .has_more = true};
}

static bool take_shown_line(const Field *field, LineWalk *walk)
{
    Rect window = window_of(field);
    int first = field_line_at(field, window.y);
    while (walk->has_more && walk->number < field_line_at(field, rect_bottom(window))) {
        size_t size_before = walk->rest.size;
        walk->line = span_cut(&walk->rest, '\n');
        walk->has_more =
            walk->line.size < size_before; /* a line follows each line feed, if only an empty one */
        walk->number++;
        if (walk->number >= first)
            return true;
    }
    return false;
}

void field_mark(const Field *field, DrawList *list, size_t from, size_t to, Color tint, Color underline)
{
    Lens lens = draw_clip(list, window_of(field));
    LineWalk walk = walk_lines(field);
    while (take_shown_line(field, &walk)) {
        Rect row = letters_of(field_row(field, walk.number));
        Rect mark = stretch_of(buffer_span(&field->edit.text), walk.line, row, from, to);
        if (mark.height == 0)
            continue;
        mark.width = max_float(mark.width, LEAST_MARK_WIDTH);
        draw_box(list, mark, 3, (Paint){.fill = tint});
        if (underline)
            draw_box(list, cut_bottom(&mark, UNDERLINE_HEIGHT, 0), 1, (Paint){.fill = underline});
    }
    draw_restore(list, lens);
}

void field_draw_resting_caret(const Field *field, DrawList *list)
{
    Span text = buffer_span(&field->edit.text);
    size_t at = field->edit.caret;
    Rect caret = letters_of(field_row(field, lines_before(text, at) + 1));
    caret.x += width_of(span_between(text, line_start_at(text, at), at)) - 1;
    caret.width = 2;
    Lens lens = draw_clip(list, window_of(field));
    draw_box(list, rect_inset(caret, 0, 1), 1, (Paint){.fill = color_faded(SUN, 0.7f)});
    draw_restore(list, lens);
}

void field_draw(Field *field, Ui *ui, bool focused)
{
    DrawList *list = &ui->draw;
    Lens lens = draw_as_scenery(list); /* it scrolls both ways, so letters may lie across its edges */
    draw_clip(list, window_of(field));
    LineWalk walk = walk_lines(field);
    while (take_shown_line(field, &walk))
        draw_row(field, list, walk.line, letters_of(field_row(field, walk.number)), focused);
    draw_restore(list, lens);
}

/* The gap between two characters that is nearest to the point. */
static size_t place_under(const Field *field, Point at)
{
    Span text = buffer_span(&field->edit.text);
    size_t place = 0;
    for (int line = 1; line < field_line_at(field, at.y) && line_end_at(text, place) < text.size; line++)
        place = line_end_at(text, place) + 1;

    float still_to_go = at.x - field_row(field, 1).x;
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
    scroll_to(field, (Point){field->scroll.x + distance.x, field->scroll.y + distance.y});
}
