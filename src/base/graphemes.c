#include "base/graphemes.h"

#include "base/hangul.h"
#include "base/utf8.h"

#include <string.h>

static GraphemeClass class_of(uint32_t character)
{
    if (is_syllable(character))
        return final_of(character) ? GRAPHEME_LVT : GRAPHEME_LV;
    int low = 0, high = GRAPHEME_RUN_COUNT;
    while (high - low > 1) {
        int middle = (low + high) / 2;
        *(GRAPHEME_RUNS[middle] >> 8 <= character ? &low : &high) = middle;
    }
    return (GraphemeClass)(GRAPHEME_RUNS[low] & 0xff);
}

static bool is_control(GraphemeClass class)
{
    return class == GRAPHEME_CR || class == GRAPHEME_LF || class == GRAPHEME_CONTROL;
}

/* The rules that need no more than the two neighbours. */
static bool stay_together(GraphemeClass before, GraphemeClass after)
{
    if (is_control(before) || is_control(after))
        return before == GRAPHEME_CR && after == GRAPHEME_LF;
    if (after == GRAPHEME_EXTEND || after == GRAPHEME_ZWJ || after == GRAPHEME_SPACINGMARK)
        return true;
    if (before == GRAPHEME_L)
        return after >= GRAPHEME_L && after != GRAPHEME_T;
    if (before == GRAPHEME_LV || before == GRAPHEME_V)
        return after == GRAPHEME_V || after == GRAPHEME_T;
    if (before == GRAPHEME_LVT || before == GRAPHEME_T)
        return after == GRAPHEME_T;
    return before == GRAPHEME_PREPEND;
}

size_t grapheme_end(Span text, size_t at)
{
    GraphemeClass before = class_of(utf8_next(text, &at));
    bool in_picture = before == GRAPHEME_EXTENDED_PICTOGRAPHIC,
         in_half_a_flag = before == GRAPHEME_REGIONAL_INDICATOR;
    for (size_t next = at; at < text.size; at = next) {
        GraphemeClass after = class_of(utf8_next(text, &next));
        bool is_picture = after == GRAPHEME_EXTENDED_PICTOGRAPHIC,
             is_flag = after == GRAPHEME_REGIONAL_INDICATOR;
        if (!stay_together(before, after) && !(in_half_a_flag && is_flag)
            && !(in_picture && before == GRAPHEME_ZWJ && is_picture))
            break;
        in_picture =
            is_picture
            || (in_picture && before != GRAPHEME_ZWJ && (after == GRAPHEME_EXTEND || after == GRAPHEME_ZWJ));
        in_half_a_flag = is_flag && !in_half_a_flag;
        before = after;
    }
    return at;
}

void add_reversed(Buffer *out, Span text)
{
    buffer_add(out, text);
    for (size_t at = 0, end; at < text.size; at = end) {
        end = grapheme_end(text, at);
        memcpy(out->data + out->size - end, text.data + at, end - at);
    }
}
