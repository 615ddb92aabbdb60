#include "front/terminal/painter.h"

#include "base/hangul.h"
#include "base/numbers.h"
#include "base/utf8.h"

static const Color USUAL_INK = 0xe8e2f5ffu, USUAL_PAPER = 0x1c1633ffu;

static int channel(Color color, int index)
{
    return (int)(color >> (24 - 8 * index) & 0xff);
}

/* The 256 colours hold a cube whose six levels are 0, and then 95 to 255 in steps of 40. */
static int cube_level(int value)
{
    return value < 48 ? 0 : value < 115 ? 1 : (value - 35) / 40;
}

static void add_color(const Painter *painter, int layer, Color color, Buffer *out)
{
    if (painter->depth == TRUE_COLOR)
        buffer_printf(out, "\x1b[%d;2;%d;%d;%dm", layer, channel(color, 0), channel(color, 1),
                      channel(color, 2));
    else if (color == USUAL_PAPER)
        buffer_printf(out, "\x1b[%d;5;234m", layer); /* the cube has nothing so dark that is not plain blue */
    else
        buffer_printf(out, "\x1b[%d;5;%dm", layer,
                      16 + 36 * cube_level(channel(color, 0)) + 6 * cube_level(channel(color, 1))
                          + cube_level(channel(color, 2)));
}

/* As this terminal can show it. */
static Pen shown_pen(const Painter *painter, Pen pen)
{
    if (painter->depth == NO_COLORS)
        return (Pen){.is_bold = pen.is_bold, .stands_out = pen.stands_out};
    return (Pen){pen.ink ? pen.ink : USUAL_INK, pen.paper ? pen.paper : USUAL_PAPER, pen.is_bold};
}

static bool same_cell(CanvasCell a, CanvasCell b)
{
    return a.character == b.character && a.pen.ink == b.pen.ink && a.pen.paper == b.pen.paper
           && a.pen.is_bold == b.pen.is_bold && a.pen.stands_out == b.pen.stands_out;
}

static void take_pen(Painter *painter, Pen pen, bool is_blank, Buffer *out)
{
    Pen old = painter->pen;
    if (is_blank && !pen.stands_out) /* any ink will do */
        pen = (Pen){old.ink, pen.paper, old.is_bold};
    if (pen.is_bold != old.is_bold)
        buffer_printf(out, "\x1b[%dm", pen.is_bold ? 1 : 22);
    if (pen.stands_out != old.stands_out)
        buffer_printf(out, "\x1b[%dm", pen.stands_out ? 7 : 27);
    if (pen.ink != old.ink)
        add_color(painter, 38, pen.ink, out);
    if (pen.paper != old.paper)
        add_color(painter, 48, pen.paper, out);
    painter->pen = pen;
}

static void move_to(Painter *painter, int column, int row, Buffer *out)
{
    if (column != painter->column || row != painter->row)
        tty_add_move(out, painter->left + column, painter->top + row);
    painter->column = column;
    painter->row = row;
}

static bool is_surely_wide(uint32_t character)
{
    return is_syllable(character) || (character >= 0x3131 && character <= 0x318E);
}

/* A sign of doubtful width is written over two blanks, and the cursor is then placed afresh. */
static void paint_cell(Painter *painter, CanvasCell cell, int column, int row, Buffer *out)
{
    bool is_doubtful = cell.character >= 0x80 && !is_surely_wide(cell.character);
    move_to(painter, column, row, out);
    take_pen(painter, shown_pen(painter, cell.pen), cell.character == ' ', out);
    if (is_doubtful) {
        buffer_add(out, span_of("  "));
        tty_add_move(out, painter->left + column, painter->top + row);
    }
    utf8_add(out, cell.character);
    painter->column = is_doubtful ? -1 : column + (cell.character < 0x80 ? 1 : 2);
}

void painter_reset(Painter *painter, int width, int height, Buffer *out)
{
    *painter = (Painter){painter->depth, max_int(0, width - CANVAS_COLUMNS) / 2,
                         max_int(0, height - CANVAS_ROWS) / 2, .column = -1};
    canvas_clear(&painter->shown);
    buffer_add(out, span_of("\x1b[0m"));
    take_pen(painter, shown_pen(painter, (Pen){0}), false, out);
    tty_add_clear(out);
    for (int row = 0; row < height && painter->depth != NO_COLORS;
         row++) { /* not every terminal clears in colour */
        tty_add_move(out, 0, row);
        buffer_printf(out, "%*s", width, "");
    }
}

static bool shares_pen(CanvasCell cell, Pen pen)
{
    return same_cell(cell, (CanvasCell){cell.character, pen})
           || (cell.character == ' ' && same_cell(cell, (CanvasCell){' ', {.paper = pen.paper}}));
}

/* A change of colour takes more bytes than a move, so all that has one pen is painted in one go. */
void painter_paint(Painter *painter, const Canvas *canvas, Buffer *out)
{
    for (int first = 0; first < CANVAS_ROWS * CANVAS_COLUMNS; first++) {
        Pen pen = canvas->cells[first / CANVAS_COLUMNS][first % CANVAS_COLUMNS].pen;
        for (int i = first; i < CANVAS_ROWS * CANVAS_COLUMNS; i++) {
            int row = i / CANVAS_COLUMNS, column = i % CANVAS_COLUMNS;
            CanvasCell cell = canvas->cells[row][column], *shown = &painter->shown.cells[row][column];
            bool has_changed = cell.character && !same_cell(cell, *shown);
            if (has_changed && shares_pen(cell, pen)) {
                paint_cell(painter, cell, column, row, out);
                *shown = cell;
            } else if (i == first) {
                break;
            }
        }
    }
    painter->shown = *canvas;
}
