#include "base/encoding.h"

#include "base/hangul.h"
#include "base/utf8.h"

/* Without a byte order mark UTF-16 still shows itself: its spaces and line feeds have a zero half. */
static bool looks_like_utf16(Span file, Encoding *encoding)
{
    size_t little = 0, big = 0;
    for (size_t at = 0; at + 1 < file.size; at += 2) {
        char first = file.data[at], second = file.data[at + 1];
        little += second == 0 && (first == ' ' || first == '\n');
        big += first == 0 && (second == ' ' || second == '\n');
    }
    bool little_mark = span_starts_with(file, "\xFF\xFE"), big_mark = span_starts_with(file, "\xFE\xFF");
    *encoding = little_mark || (!big_mark && little > big) ? UTF_16_LITTLE : UTF_16_BIG;
    return little_mark || big_mark || little + big > 0;
}

bool decode_text(Span file, Buffer *text)
{
    Encoding encoding;
    if (utf8_valid_size(file) == file.size)
        buffer_set(text, file);
    else if (!convert_to_utf8(looks_like_utf16(file, &encoding) ? encoding : CP949, file, text))
        return false;
    if (span_starts_with(buffer_span(text), "\xEF\xBB\xBF"))
        buffer_replace(text, 0, 3, span_of(""));
    return true;
}

/* Unicode numbers the syllables in dictionary order, so joining letters is arithmetic. */
enum { FIRST_LEAD = 0x1100, FIRST_VOWEL = 0x1161, NO_TAIL = 0x11A7 };

/* Takes the next character if it is one of `count` from `first` on, and gives its place among them. */
static bool take_letter(Span text, size_t *at, uint32_t first, uint32_t count, uint32_t *place)
{
    size_t after = *at;
    if (after == text.size)
        return false;
    *place = utf8_next(text, &after) - first;
    if (*place < count)
        *at = after;
    return *place < count;
}

void compose_hangul(Span text, Buffer *composed)
{
    buffer_clear(composed);
    for (size_t at = 0; at < text.size;) {
        uint32_t character = utf8_next(text, &at), lead = character - FIRST_LEAD, vowel, tail;
        if (lead < INITIALS && take_letter(text, &at, FIRST_VOWEL, VOWELS, &vowel)) {
            character = FIRST_SYLLABLE + (lead * VOWELS + vowel) * FINALS;
            if (take_letter(text, &at, NO_TAIL + 1, FINALS - 1, &tail))
                character += tail + 1;
        }
        utf8_add(composed, character);
    }
}
