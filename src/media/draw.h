/* draw.h: a picture as a plain list of shapes, sprites, text and clips, back to front.
 * Views fill it in and a renderer draws it; neither knows the other. */
#pragma once

#include "base/buffer.h"
#include "media/color.h"
#include "media/diorama.h"
#include "media/font.h"
#include "media/rect.h"

/* Whatever is left out is 0, and not drawn. */
typedef struct {
    Color fill;
    Color low; /* if given, the fill shades into this toward the bottom */
    Color line;
    float line_width; /* inside the edge of a shape; outside that of a letter */
    float angle;      /* radians, clockwise about the centre */
    float blur;       /* softens the edge: shadows and glows */
} Paint;

typedef enum {
    DRAW_BOX,
    DRAW_OVAL,
    DRAW_STAR,
    DRAW_WEDGE,
    DRAW_SPRITE,
    DRAW_TEXT,
    DRAW_CLIP,
    DRAW_DIORAMA
} DrawKind;

typedef struct {
    DrawKind kind;
    Rect rect; /* for text: the line, whose height is the font size */
    Paint paint;
    union {
        float corner_radius;
        float apex;
        int diorama; /* among the list's */
        struct {
            int points;
            float waist; /* the inner radius, as a share of the outer */
        } star;
        struct {
            int index;
            Color wash; /* laid over the sprite, as far as its alpha says */
        } sprite;
        struct {
            size_t from, to; /* in the list's `texts` */
            Face face;
            bool is_scenery; /* see draw_as_scenery */
            bool overflows;  /* it could not be fitted into its box, which is a fault of the layout */
        } text;
    };
} DrawItem;

/* How what is added gets placed. Save it in a variable, change it, draw, and restore it. */
typedef struct {
    Point origin;
    float scale, opacity;
    Rect clip; /* in the picture's own units */
    bool is_scenery;
} Lens;

typedef struct {
    float width, height;
    DrawItem *items;
    size_t count, capacity;
    Buffer texts;
    Lens lens;
    Diorama dioramas[MOST_DIORAMAS];
    int diorama_count;
    Prop *props;
    size_t prop_count, prop_capacity;
    int quality; /* of dioramas: from 0, the best, to LOWEST_QUALITY */
    float pixel; /* the units in one CSS pixel, if the picture is shrunk to fit a tiny screen; else 0 */
    struct DioramaBlock *blocks; /* see block.h */
    size_t block_count, block_capacity;
} DrawList;

void draw_begin(DrawList *list, float width, float height);
void draw_free(DrawList *list);

/* Each of these returns the lens as it was, for draw_restore. */
Lens draw_clip(DrawList *list, Rect rect);
Lens draw_shift(DrawList *list, float x, float y);
Lens draw_zoom(DrawList *list, Point about, float scale);
Lens draw_fade(DrawList *list, float opacity);
/* Letters that follow are part of a picture, such as a sign that scrolls past or a machine's small screen.
 * They may be of any size, and run off the edge; all other text must be whole and readable. */
Lens draw_as_scenery(DrawList *list);
void draw_restore(DrawList *list, Lens lens);
/* Where a rectangle would land in the picture. */
Rect draw_place(const DrawList *list, Rect rect);

void draw_box(DrawList *list, Rect rect, float corner_radius, Paint paint);
void draw_oval(DrawList *list, Rect rect, Paint paint);
void draw_circle(DrawList *list, Point centre, float radius, Paint paint);
/* With round ends. */
void draw_line(DrawList *list, Point from, Point to, float width, Paint paint);
/* One point is straight up. Three points and a waist of 0.5 make a triangle. */
void draw_star(DrawList *list, Point centre, float radius, int points, float waist, Paint paint);
/* A triangle that stands on the bottom of `rect`. Its tip is at the top: at the left if `apex` is 0, the
 * right if 1. */
void draw_wedge(DrawList *list, Rect rect, float apex, Paint paint);
/* A negative width mirrors it. */
void draw_sprite(DrawList *list, const char *name, Rect rect, float angle, Color wash);
/* One line exactly as given; text.h measures, aligns and wraps. */
void draw_glyphs(DrawList *list, Span text, Rect line, Face face, Paint paint);
/* It is square-cornered and never fades. The props that follow stand in it. */
void draw_diorama(DrawList *list, Rect rect, const Diorama *diorama);
void draw_prop(DrawList *list, Prop prop);
