/* canvas.h: a picture for a terminal, as a plain grid of characters.
 *
 * ASCII takes one column and all else two. Terminals disagree on the width of signs such as ■ and →, so
 * those are given two columns, whichever they fill. */
#pragma once

#include "media/widgets.h"

enum { CANVAS_COLUMNS = 80, CANVAS_ROWS = 24 };
#define DIM_TEXT 0xa9a2c8ffu

/* A colour that is left out is the canvas's usual one. */
typedef struct {
    Color ink, paper;
    bool is_bold;
    bool stands_out; /* where there is no colour, it is shown in reverse */
} Pen;

typedef struct {
    uint32_t character; /* 0 for the right half of a wide one */
    Pen pen;
} CanvasCell;

typedef struct {
    CanvasCell cells[CANVAS_ROWS][CANVAS_COLUMNS];
    bool has_color;
    bool is_ascii;   /* signs are to be spelled in ASCII */
    bool has_hangul; /* even so, words may be in Korean */
} Canvas;

void canvas_clear(Canvas *canvas);
int canvas_width(const Canvas *canvas, Span text);
/* What falls outside is left out, and a control character becomes a question mark. Returns the column after
 * it. */
int canvas_span(Canvas *canvas, int column, int row, Span text, Pen pen);
int canvas_text(Canvas *canvas, int column, int row, const char *text, Pen pen);
void canvas_centred(Canvas *canvas, int middle, int row, const char *text, Pen pen);
void canvas_fill(Canvas *canvas, int column, int row, int columns, int rows, char character, Pen pen);
/* Takes as much as fits in `columns` off the front of `rest`, breaking at a space if it can. */
Span canvas_take_line(const Canvas *canvas, Span *rest, int columns);
/* As much of its end as fits in `columns`. */
Span canvas_tail(const Canvas *canvas, Span text, int columns);
void draw_legend_cells(Canvas *canvas, const Legend *legend, int column, int row);
