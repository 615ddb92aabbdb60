#include "cabinet/text/line_cells.h"

#include "base/utf8.h"

enum { CARET_COLUMNS = 2 }; /* it may stand on a wide character */

int draw_line_cells(Canvas *canvas, int column, int row, int columns, const TextEdit *edit, Pen pen)
{
    Span text = buffer_span(&edit->text);
    int limit = column + columns;
    Span before = canvas_tail(canvas, span_between(text, 0, edit->caret), columns - CARET_COLUMNS);
    column = canvas_span(canvas, column, row, before, pen);
    if (edit->caret == text.size)
        return canvas_text(canvas, column, row, "_", pen);

    Pen caret = {.ink = INK, .paper = WHITE, .is_bold = true, .stands_out = !pen.stands_out};
    size_t at = edit->caret;
    while (at < text.size) {
        size_t start = at;
        utf8_next(text, &at);
        Span character = span_between(text, start, at);
        if (column + canvas_width(canvas, character) > limit)
            break;
        column = canvas_span(canvas, column, row, character, start == edit->caret ? caret : pen);
    }
    return column;
}
