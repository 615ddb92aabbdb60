/* text.h: measuring, aligning and wrapping. Text that is too large for its box shrinks, but never below
 * SMALLEST_TEXT_SIZE; then it wraps. If even that is not enough, it is marked so that the tests can tell. */
#pragma once

#include "media/draw.h"

enum { SMALLEST_TEXT_SIZE = 12 };

typedef enum { ALIGN_CENTRE, ALIGN_LEFT, ALIGN_RIGHT } Align;

typedef struct {
    float size;
    Color color;   /* INK if left out */
    Color low;     /* shades into this toward the bottom */
    Color outline; /* none if left out */
    Align align;
    Face face;
} TextStyle;

/* A short formatted string that needs no freeing: text_format("%d", score).text */
typedef struct {
    char text[256];
} Label;

Label text_format(const char *format, ...) __attribute__((format(printf, 1, 2)));
/* 12,345 */
Label text_number(int64_t number);
/* 3:07 */
Label text_clock(int seconds);

float text_width(Span text, Face face, float size);
/* As much as fits in `width`, with "…" for the rest. It is for names, which others choose and which may be
 * long. */
Label text_elided(const char *text, float width, float size);
/* One line if it can be, in the middle of the box's height. */
void draw_text(DrawList *list, const char *text, Rect box, TextStyle style);
/* Broken into lines at spaces and line feeds. */
float paragraph_height(const char *text, float width, TextStyle style);
void draw_paragraph(DrawList *list, const char *text, Rect box, TextStyle style);
/* Big letters that bob one after another, each in the next of `colors`, which ends with 0. */
void draw_title(DrawList *list, const char *text, Rect box, const Color *colors, float seconds);
