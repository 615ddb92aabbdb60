#include "media/outlines.h"

#include "base/numbers.h"

#include <math.h>
#include <stb/stb_truetype.h>
#include <stdint.h>

enum { LONG_NUMBER = -128, ON_THE_OUTLINE = 1, CONTROL_POINT = 0 };

/* TrueType keeps each of a glyph's lists apart, and gives a point as the steps from the one before. */
typedef struct {
    Buffer outline_ends, kinds, x_steps, y_steps;
    int x, y; /* the last point */
    int left, bottom, right, top;
} GlyphLists;

static int take_number(const int8_t **next)
{
    const int8_t *bytes = *next;
    if (bytes[0] != LONG_NUMBER) {
        *next += 1;
        return bytes[0];
    }
    *next += 3;
    return bytes[1] * 256 + (uint8_t)bytes[2];
}

static void add_two_bytes(Buffer *buffer, int number)
{
    buffer_add_byte(buffer, (uint8_t)((unsigned)number >> 8));
    buffer_add_byte(buffer, (uint8_t)number);
}

static void add_point(GlyphLists *glyph, unsigned kind, int x, int y)
{
    buffer_add_byte(&glyph->kinds, kind);
    add_two_bytes(&glyph->x_steps, x - glyph->x);
    add_two_bytes(&glyph->y_steps, y - glyph->y);
    glyph->x = x;
    glyph->y = y;
    glyph->left = min_int(glyph->left, x);
    glyph->bottom = min_int(glyph->bottom, y);
    glyph->right = max_int(glyph->right, x);
    glyph->top = max_int(glyph->top, y);
}

static void take_arc(const int8_t **next, GlyphLists *glyph)
{
    int x = glyph->x, y = glyph->y;
    int x_step = take_number(next);
    int y_step = take_number(next);
    int bend = take_number(next);
    if (bend) {
        /* A curve gets only half of the way to its control point. */
        float aside = 2 * (float)bend / hypotf((float)x_step, (float)y_step);
        float x_control = (float)x_step / 2 - (float)y_step * aside;
        float y_control = (float)y_step / 2 + (float)x_step * aside;
        add_point(glyph, CONTROL_POINT, x + (int)roundf(x_control), y + (int)roundf(y_control));
    }
    add_point(glyph, ON_THE_OUTLINE, x + x_step, y + y_step);
}

static void take_outline(const int8_t **next, GlyphLists *glyph)
{
    int x = take_number(next);
    int y = take_number(next);
    add_point(glyph, ON_THE_OUTLINE, x, y);
    for (int arcs = take_number(next); arcs > 0; arcs--)
        take_arc(next, glyph);
    add_two_bytes(&glyph->outline_ends, (int)glyph->kinds.size - 1);
}

static void move_to_end(Buffer *font, Buffer *list)
{
    buffer_add(font, buffer_span(list));
    buffer_free(list);
}

static void take_glyph(const int8_t **next, Buffer *font)
{
    int outline_count = take_number(next);
    if (outline_count == 0)
        return;
    GlyphLists glyph = {.left = INT16_MAX, .bottom = INT16_MAX, .right = INT16_MIN, .top = INT16_MIN};
    for (int i = 0; i < outline_count; i++)
        take_outline(next, &glyph);
    add_two_bytes(font, outline_count);
    add_two_bytes(font, glyph.left);
    add_two_bytes(font, glyph.bottom);
    add_two_bytes(font, glyph.right);
    add_two_bytes(font, glyph.top);
    move_to_end(font, &glyph.outline_ends);
    add_two_bytes(font, 0); /* how many bytes of hints follow */
    move_to_end(font, &glyph.kinds);
    move_to_end(font, &glyph.x_steps);
    move_to_end(font, &glyph.y_steps);
}

/* The glyphs go after all of the tables, so that none of those has to move. */
static void note_where_glyph_starts(Buffer *font, const stbtt_fontinfo *tables, int index)
{
    size_t start = font->size - (size_t)tables->glyf;
    uint8_t *entry = (uint8_t *)&font->data[tables->loca + 4 * index];
    for (int i = 0; i < 4; i++)
        entry[i] = (uint8_t)(start >> (24 - 8 * i));
}

Span unpack_outlines(Span packed, Buffer *font)
{
    stbtt_fontinfo tables;
    if (!packed.size || !stbtt_InitFont(&tables, (const unsigned char *)packed.data, 0))
        return (Span){0};
    buffer_set(font, packed);
    const int8_t *next = (const int8_t *)packed.data + tables.glyf;
    for (int index = 0; index < tables.numGlyphs; index++) {
        note_where_glyph_starts(font, &tables, index);
        take_glyph(&next, font);
    }
    note_where_glyph_starts(font, &tables, tables.numGlyphs);
    return buffer_span(font);
}
