#include "base/utf8.h"

#include <stdio.h>
#include <string.h>

static bool is_continuation(char byte)
{
    return ((unsigned char)byte & 0xC0) == 0x80;
}

static bool is_surrogate(uint32_t character)
{
    return character >= 0xD800 && character <= 0xDFFF;
}

uint32_t utf8_next(Span text, size_t *at)
{
    static const uint32_t smallest_with_extra_bytes[] = {0, 0x80, 0x800, 0x10000};
    uint32_t first = (unsigned char)text.data[(*at)++];
    if (first < 0x80)
        return first;
    size_t extra = first >= 0xF0 ? 3 : first >= 0xE0 ? 2 : 1;
    if (first < 0xC0 || first > 0xF4 || text.size - *at < extra)
        return REPLACEMENT_CHARACTER;
    uint32_t character = first & (0x3Fu >> extra);
    for (size_t i = 0; i < extra; i++) {
        if (!is_continuation(text.data[*at + i]))
            return REPLACEMENT_CHARACTER;
        character = character << 6 | ((unsigned char)text.data[*at + i] & 0x3F);
    }
    if (character < smallest_with_extra_bytes[extra] || character > LAST_CHARACTER || is_surrogate(character))
        return REPLACEMENT_CHARACTER;
    *at += extra;
    return character;
}

size_t utf8_previous(Span text, size_t at)
{
    while (at > 0 && is_continuation(text.data[--at]))
        ;
    return at;
}

size_t utf8_valid_size(Span text)
{
    for (size_t at = 0; at < text.size;) {
        size_t start = at;
        if (utf8_next(text, &at) == REPLACEMENT_CHARACTER && at == start + 1)
            return start;
    }
    return text.size;
}

int utf8_count(Span text)
{
    int count = 0;
    for (size_t at = 0; at < text.size; at++)
        count += !is_continuation(text.data[at]);
    return count;
}

void utf8_add(Buffer *out, uint32_t character)
{
    static const unsigned lead_with_extra_bytes[] = {0, 0xC0, 0xE0, 0xF0};
    if (is_surrogate(character) || character > LAST_CHARACTER)
        character = REPLACEMENT_CHARACTER;
    int extra = (character >= 0x80) + (character >= 0x800) + (character >= 0x10000);
    buffer_add_byte(out, lead_with_extra_bytes[extra] | character >> 6 * extra);
    while (extra--)
        buffer_add_byte(out, 0x80 | (character >> 6 * extra & 0x3F));
}

bool is_white_space(uint32_t c)
{
    return c == ' ' || (c >= '\t' && c <= '\r') || c == 0xA0 || c == 0x1680 || (c >= 0x2000 && c <= 0x200A)
           || c == 0x2028 || c == 0x2029 || c == 0x202F || c == 0x205F || c == 0x3000 || c == 0xFEFF;
}

Span utf8_trim_start(Span text)
{
    size_t start = 0;
    for (size_t at = 0; at < text.size && is_white_space(utf8_next(text, &at));)
        start = at;
    return span_after(text, start);
}

Span utf8_trim(Span text)
{
    text = utf8_trim_start(text);
    while (text.size) {
        size_t last = utf8_previous(text, text.size), at = last;
        if (!is_white_space(utf8_next(text, &at)))
            break;
        text.size = last;
    }
    return text;
}

bool steers_text(uint32_t c)
{
    return c < ' ' || (c >= 0x7F && c < 0xA0) || c == 0x200B || c == 0x200E || c == 0x200F
           || (c >= 0x2028 && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
}

void utf8_add_harmless(Buffer *out, Span text)
{
    for (size_t at = 0; at < text.size;) {
        uint32_t character = utf8_next(text, &at);
        utf8_add(out, character == '\t' ? ' ' : steers_text(character) ? '?' : character);
    }
}

static bool is_invisible(uint32_t c)
{
    return c < ' ' || (c >= 0x7F && c <= 0xA0) || (c >= 0x200B && c <= 0x200F) || (c >= 0x202A && c <= 0x202E)
           || (c >= 0x2060 && c <= 0x2069) || c == REPLACEMENT_CHARACTER || (c != ' ' && is_white_space(c));
}

Excerpt utf8_excerpt(Span text, int most_characters)
{
    Excerpt excerpt = {0};
    size_t at = 0, used = 0, room = sizeof excerpt.text - sizeof "U+0000…";
    for (int count = 0; at < text.size && count < most_characters && used < room; count++) {
        size_t start = at;
        uint32_t character = utf8_next(text, &at);
        if (is_invisible(character)) {
            used += (size_t)snprintf(excerpt.text + used, sizeof excerpt.text - used, "U+%04X", character);
        } else {
            memcpy(excerpt.text + used, text.data + start, at - start);
            used += at - start;
        }
    }
    if (at < text.size)
        memcpy(excerpt.text + used, "…", sizeof "…");
    return excerpt;
}

Span utf8_take_word(Span *rest)
{
    *rest = utf8_trim_start(*rest);
    size_t end = 0;
    for (size_t at = 0; at < rest->size && !is_white_space(utf8_next(*rest, &at));)
        end = at;
    Span word = span_between(*rest, 0, end);
    *rest = span_after(*rest, end);
    return word;
}
