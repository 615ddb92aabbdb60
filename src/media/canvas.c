#include "media/canvas.h"

#include "base/numbers.h"
#include "base/utf8.h"

void canvas_clear(Canvas *canvas)
{
    for (int row = 0; row < CANVAS_ROWS; row++)
        for (int column = 0; column < CANVAS_COLUMNS; column++)
            canvas->cells[row][column] = (CanvasCell){' '};
}

static uint32_t shown_as(const Canvas *canvas, uint32_t character)
{
    static const uint32_t plainer[][2] = {{0x2190, '<'}, {0x2191, '^'}, {0x2192, '>'},
                                          {0x2193, 'v'}, {0x2605, '*'}, {0x2026, '.'}};
    bool steers =
        steers_text(character) || character == 0x200C || character == 0x200D; /* joiners fill no cell */
    for (size_t i = 0; i < sizeof plainer / sizeof plainer[0] && canvas->is_ascii; i++)
        character = character == plainer[i][0] ? plainer[i][1] : character;
    return steers || (character > 0x7F && canvas->is_ascii && !canvas->has_hangul) ? '?' : character;
}

static int width_of(uint32_t character)
{
    return character < 0x80 ? 1 : 2;
}

int canvas_width(const Canvas *canvas, Span text)
{
    int width = 0;
    for (size_t at = 0; at < text.size;)
        width += width_of(shown_as(canvas, utf8_next(text, &at)));
    return width;
}

/* Half of a wide character cannot stay when its other half is written over. */
static void put(Canvas *canvas, int column, int row, uint32_t character, Pen pen)
{
    int end = column + width_of(character);
    if (row < 0 || row >= CANVAS_ROWS || column < 0 || end > CANVAS_COLUMNS)
        return;
    CanvasCell *cells = canvas->cells[row];
    if (!cells[column].character)
        cells[column - 1].character = ' ';
    if (end < CANVAS_COLUMNS && !cells[end].character)
        cells[end].character = ' ';
    if (character == ' ' && !pen.stands_out) /* a blank has no ink, and so never needs redrawing for it */
        pen = (Pen){.paper = pen.paper};
    cells[end - 1] = (CanvasCell){0, pen};
    cells[column] = (CanvasCell){character, pen};
}

int canvas_span(Canvas *canvas, int column, int row, Span text, Pen pen)
{
    for (size_t at = 0; at < text.size;) {
        uint32_t character = shown_as(canvas, utf8_next(text, &at));
        put(canvas, column, row, character, pen);
        column += width_of(character);
    }
    return column;
}

int canvas_text(Canvas *canvas, int column, int row, const char *text, Pen pen)
{
    return canvas_span(canvas, column, row, span_of(text), pen);
}

void canvas_centred(Canvas *canvas, int middle, int row, const char *text, Pen pen)
{
    canvas_text(canvas, middle - canvas_width(canvas, span_of(text)) / 2, row, text, pen);
}

void canvas_fill(Canvas *canvas, int column, int row, int columns, int rows, char character, Pen pen)
{
    for (int y = row; y < row + rows; y++)
        for (int x = column; x < column + columns; x++)
            put(canvas, x, y, (uint32_t)character, pen);
}

Span canvas_take_line(const Canvas *canvas, Span *rest, int columns)
{
    size_t end = 0, last_space = 0;
    for (size_t next = 0; next < rest->size; end = next) {
        uint32_t character = utf8_next(*rest, &next);
        last_space = character == ' ' || character == '\n' ? end : last_space;
        columns -= width_of(shown_as(canvas, character));
        if (character == '\n' || (columns < 0 && end > 0)) {
            end = last_space ? last_space : end;
            break;
        }
    }
    Span line = span_between(*rest, 0, end);
    *rest = utf8_trim_start(span_after(*rest, end));
    return line;
}

Span canvas_tail(const Canvas *canvas, Span text, int columns)
{
    size_t from = 0;
    for (int width = canvas_width(canvas, text); width > columns;)
        width -= width_of(shown_as(canvas, utf8_next(text, &from)));
    return span_after(text, from);
}

void draw_legend_cells(Canvas *canvas, const Legend *legend, int column, int row)
{
    int widest = 0;
    for (int i = 0; i < legend->count; i++)
        widest = max_int(widest, canvas_width(canvas, span_of(legend->rows[i].how)));
    for (int i = 0; i < legend->count; i++) {
        int end = canvas_text(canvas, column, row + i, legend->rows[i].how, (Pen){SUN, .is_bold = true});
        canvas_fill(canvas, end, row + i, column + widest + 1 - end, 1, ' ', (Pen){0});
        canvas_text(canvas, column + widest + 1, row + i, legend->rows[i].what, (Pen){0});
    }
}
