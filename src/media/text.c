#include "media/text.h"

#include "base/utf8.h"
#include "media/motion.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>

static const float LINE_SPACING = 1.3f, OUTLINE_WIDTH = 0.11f; /* shares of the font size */

Label text_format(const char *format, ...)
{
    Label label;
    va_list values;
    va_start(values, format);
    vsnprintf(label.text, sizeof label.text, format, values);
    va_end(values);
    label.text[utf8_valid_size(span_of(label.text))] = '\0';
    return label;
}

Label text_number(int64_t number)
{
    Label digits = text_format("%" PRId64, number), label = {0};
    size_t count = span_of(digits.text).size, used = 0;
    for (size_t i = 0; i < count; i++) {
        if (i > (number < 0) && (count - i) % 3 == 0)
            label.text[used++] = ',';
        label.text[used++] = digits.text[i];
    }
    return label;
}

Label text_clock(int seconds)
{
    return text_format("%d:%02d", seconds / 60, seconds % 60);
}

float text_width(Span text, Face face, float size)
{
    float width = 0;
    for (size_t at = 0; at < text.size;)
        width += font_glyph(face, utf8_next(text, &at)).advance;
    return width * size;
}

Label text_elided(const char *text, float width, float size)
{
    Span kept = span_of(text);
    if (text_width(kept, FACE_ROUND, size) <= width)
        return text_format("%s", text);
    width -= text_width(span_of("…"), FACE_ROUND, size);
    while (kept.size && text_width(kept, FACE_ROUND, size) > width)
        kept.size = utf8_previous(kept, kept.size);
    return text_format("%.*s…", (int)kept.size, kept.data);
}

static float smallest_size(const DrawList *list)
{
    return list->lens.is_scenery ? 1 : SMALLEST_TEXT_SIZE * max_float(1, list->pixel);
}

/* On a tiny screen, where all else is shrunk, small print keeps its size. */
static float starting_size(const DrawList *list, TextStyle style)
{
    return style.size < SMALLEST_TEXT_SIZE ? style.size : max_float(style.size, smallest_size(list));
}

static void draw_span(DrawList *list, Span text, Rect box, TextStyle style)
{
    float size = style.size, width = text_width(text, style.face, size);
    float spare = box.width - width;
    float x = box.x + (style.align == ALIGN_LEFT ? 0 : style.align == ALIGN_RIGHT ? spare : spare / 2);
    Paint paint = {.fill = style.color ? style.color : INK,
                   .low = style.low,
                   .line = style.outline,
                   .line_width = style.outline ? size * OUTLINE_WIDTH : 0};
    draw_glyphs(list, text, (Rect){x, box.y + (box.height - size) / 2, width, size}, style.face, paint);
}

/* As many words as fit, or as much of the first as fits. */
static Span take_line(Span *rest, float width, TextStyle style)
{
    size_t end = 0, last_space = 0;
    float used = 0;
    for (size_t at = 0; at < rest->size; end = at) {
        uint32_t character = utf8_next(*rest, &at);
        if (character == '\n')
            break;
        if (character == ' ')
            last_space = end;
        used += font_glyph(style.face, character).advance * style.size;
        if (used > width && end > 0) {
            end = last_space ? last_space : end;
            break;
        }
    }
    Span line = span_between(*rest, 0, end);
    *rest =
        span_after(*rest, end + (end < rest->size && (rest->data[end] == ' ' || rest->data[end] == '\n')));
    return line;
}

float paragraph_height(const char *text, float width, TextStyle style)
{
    float height = 0;
    for (Span rest = span_of(text); rest.size; take_line(&rest, width, style))
        height += style.size * LINE_SPACING;
    return height;
}

static float widest_word(const char *text, TextStyle style)
{
    float widest = 0;
    for (Span rest = span_of(text), word; (word = utf8_take_word(&rest)).size;)
        widest = max_float(widest, text_width(word, style.face, style.size));
    return widest;
}

static void mark_overflow(DrawList *list, size_t first_item)
{
    for (size_t i = first_item; i < list->count; i++)
        list->items[i].text.overflows = true;
}

void draw_paragraph(DrawList *list, const char *text, Rect box, TextStyle style)
{
    style.size = starting_size(list, style);
    float smallest = min_float(style.size, smallest_size(list));
    float height = paragraph_height(text, box.width, style);
    while (style.size > smallest && (height > box.height + 0.5f || widest_word(text, style) > box.width)) {
        style.size = max_float(smallest, style.size - 0.5f);
        height = paragraph_height(text, box.width, style);
    }
    size_t first_item = list->count;
    Rect lines = rect_around(rect_centre(box), box.width, height);
    for (Span rest = span_of(text); rest.size;)
        draw_span(list, take_line(&rest, box.width, style), cut_top(&lines, style.size * LINE_SPACING, 0),
                  style);
    float blank_margins = style.size * (LINE_SPACING - 1); /* over the first line and under the last */
    if (height - blank_margins > box.height + 0.5f)
        mark_overflow(list, first_item);
}

void draw_text(DrawList *list, const char *text, Rect box, TextStyle style)
{
    style.size = starting_size(list, style);
    float smallest = min_float(style.size, smallest_size(list));
    float width = text_width(span_of(text), style.face, style.size);
    if (width > box.width && width > 0)
        style.size *= box.width / width;
    if (style.size >= smallest - 0.01f) {
        draw_span(list, span_of(text), box, style);
        return;
    }
    size_t first_item = list->count;
    style.size = smallest;
    draw_paragraph(list, text, box, style);
    if (widest_word(text, style) > box.width) /* a word or a number was broken in two */
        mark_overflow(list, first_item);
}

void draw_title(DrawList *list, const char *text, Rect box, const Color *colors, float seconds)
{
    Span title = span_of(text);
    float size = min_float(box.height, 0.92f * box.width / text_width(title, FACE_ROUND, 1));
    Rect line = rect_centred(box, text_width(title, FACE_ROUND, size), size);
    /* All the outlines come first, so that none cuts into the letter before it. */
    for (int layer = 0; layer < 3; layer++) {
        Rect rest = line;
        const Color *color = colors;
        for (size_t from = 0, to = 0; from < title.size; from = to) {
            float advance = font_glyph(FACE_ROUND, utf8_next(title, &to)).advance * size;
            Rect letter = cut_left(&rest, advance, 0);
            letter.y += size * (0.035f * wave(seconds - (letter.x - line.x) / size * 0.3f, 0.55f));
            Paint paint = {.fill = INK, .line = INK, .line_width = size * 0.1f};
            if (layer == 0)
                letter.y += size * 0.07f;
            if (layer == 2)
                paint = (Paint){.fill = color_lighter(*color, 0.55f), .low = *color};
            draw_glyphs(list, span_between(title, from, to), letter, FACE_ROUND, paint);
            color = color[1] ? color + 1 : colors;
        }
    }
}
