/* rect.h: points and rectangles, with y growing downward. A layout is made by cutting strips off one. */
#pragma once

#include <stdbool.h>

typedef struct {
    float x, y;
} Point;

typedef struct {
    float x, y, width, height;
} Rect;

Rect rect_around(Point centre, float width, float height);
Point rect_centre(Rect rect);
float rect_right(Rect rect);
float rect_bottom(Rect rect);
bool rect_contains(Rect rect, Point point);
Rect rect_inset(Rect rect, float x, float y);
Rect rect_moved(Rect rect, float x, float y);
Rect rect_scaled(Rect rect, float scale);
Rect rect_overlap(Rect a, Rect b);
/* In the middle of `rect`, and no larger than it. */
Rect rect_centred(Rect rect, float width, float height);

/* Each returns a strip, and leaves in `rest` what lies beyond the strip and a gap. */
Rect cut_top(Rect *rest, float height, float gap);
Rect cut_bottom(Rect *rest, float height, float gap);
Rect cut_left(Rect *rest, float width, float gap);
Rect cut_right(Rect *rest, float width, float gap);
/* One of `columns` by `rows` equal parts, counted as one reads. */
Rect rect_part(Rect rect, int columns, int rows, int index, float gap);
