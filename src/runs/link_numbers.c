#include "runs/link_numbers.h"

/* A digit is worth 0 to 30. It comes from the upper half of the 62 if another follows it. */
enum { NUMBER_BASE = FRAGMENT_BASE / 2, LONGEST_NUMBER = 7 /* digits */ };

/* A text is a list of stretches. Each is a word and a length: so many of one byte, or of the line above. */
enum { AS_ABOVE = 256 };

/* ---- Numbers ---- */

void link_add_number(Buffer *fragment, int number)
{
    for (; number >= NUMBER_BASE; number /= NUMBER_BASE)
        fragment_add_digits(fragment, (uint64_t)NUMBER_BASE + (uint64_t)(number % NUMBER_BASE), 1);
    fragment_add_digits(fragment, (uint64_t)number, 1);
}

int link_take_number(LinkReader *reader, int highest)
{
    int64_t number = 0;
    int64_t worth = 1;
    for (int i = 0; i < LONGEST_NUMBER && reader->rest.size && !reader->has_failed; i++) {
        int digit = fragment_digit_value(reader->rest.data[0]);
        reader->rest = span_after(reader->rest, 1);
        number += digit % NUMBER_BASE * worth;
        worth *= NUMBER_BASE;
        if (number > highest)
            break;
        if (digit < NUMBER_BASE)
            return (int)number;
    }
    reader->has_failed = true;
    return 0;
}

/* ---- Words: a known one is its place in the vocabulary, and a new one is the next place and then itself */

static void learn(Vocabulary *known, int word)
{
    if (known->count < MOST_KNOWN_WORDS)
        known->words[known->count++] = word;
}

void link_add_word(Buffer *fragment, Vocabulary *known, int word)
{
    int place = 0;
    while (place < known->count && known->words[place] != word)
        place++;
    link_add_number(fragment, place);
    if (place == known->count) {
        link_add_number(fragment, word);
        learn(known, word);
    }
}

int link_take_word(LinkReader *reader, Vocabulary *known, int highest)
{
    int place = link_take_number(reader, known->count);
    if (place < known->count)
        return known->words[place];
    int word = link_take_number(reader, highest);
    learn(known, word);
    return word;
}

/* ---- Text ---- */

/* Follows a text byte by byte, to know how far back the same column of the line above is. */
typedef struct {
    size_t line_start;
    size_t distance; /* 0 on the first line */
} LineAbove;

static void pass_byte(LineAbove *above, const char *text, size_t at)
{
    if (text[at] != '\n')
        return;
    above->distance = at + 1 - above->line_start;
    above->line_start = at + 1;
}

/* How many bytes from `start` on are each the same as the one `distance` before it. */
static size_t count_repeats(Span text, size_t start, size_t distance)
{
    size_t end = start;
    while (distance > 0 && end < text.size && text.data[end] == text.data[end - distance])
        end++;
    return end - start;
}

void link_add_text(Buffer *fragment, Span text)
{
    Vocabulary known = {0};
    LineAbove above = {0};
    link_add_number(fragment, (int)text.size);
    size_t at = 0;
    while (at < text.size) {
        int word = (unsigned char)text.data[at];
        size_t length = 1 + count_repeats(text, at + 1, 1);
        size_t length_as_above = count_repeats(text, at, above.distance);
        if (length_as_above > length) {
            word = AS_ABOVE;
            length = length_as_above;
        }
        link_add_word(fragment, &known, word);
        link_add_number(fragment, (int)length - 1);
        for (size_t end = at + length; at < end; at++)
            pass_byte(&above, text.data, at);
    }
}

void link_take_text(LinkReader *reader, Buffer *text, int longest)
{
    Vocabulary known = {0};
    LineAbove above = {0};
    int size = link_take_number(reader, longest);
    buffer_clear(text);
    while ((int)text->size < size && !reader->has_failed) {
        int word = link_take_word(reader, &known, AS_ABOVE);
        int length = 1 + link_take_number(reader, size - (int)text->size - 1);
        size_t distance = above.distance;
        if (word == AS_ABOVE && distance == 0)
            reader->has_failed = true;
        for (int i = 0; i < length && !reader->has_failed; i++) {
            int byte = word == AS_ABOVE ? (unsigned char)text->data[text->size - distance] : word;
            buffer_add_byte(text, (unsigned)byte);
            pass_byte(&above, text->data, text->size - 1);
        }
    }
}
