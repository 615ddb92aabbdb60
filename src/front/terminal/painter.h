/* painter.h: turns a canvas into the fewest bytes that show it, by writing only what has changed. */
#pragma once

#include "front/terminal/tty.h"
#include "media/canvas.h"

typedef struct {
    ColorDepth depth;
    int left, top; /* where the canvas is in the terminal */
    Canvas shown;
    Pen pen;         /* the terminal's present one */
    int column, row; /* its cursor, or -1 if that is not known */
} Painter;

/* Empties a terminal of that size, and centres the canvas in it. */
void painter_reset(Painter *painter, int width, int height, Buffer *out);
void painter_paint(Painter *painter, const Canvas *canvas, Buffer *out);
