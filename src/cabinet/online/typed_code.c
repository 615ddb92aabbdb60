/* A code is often typed with Hangul input on, so what arrives is turned back into the keys that were pressed.
 * The tables are those of the usual Korean keyboard (두벌식), in Unicode's order. */
#include "cabinet/online/typed_code.h"

#include "base/hangul.h"
#include "base/utf8.h"

#include <ctype.h>

enum {
    FIRST_CONSONANT = 0x3131, /* of the letters that stand alone */
    FIRST_VOWEL = 0x314F,
    FIRST_FULL_WIDTH = 0xFF01,
    LAST_FULL_WIDTH = 0xFF5E,
    FIRST_DASH = 0x2010,
    LAST_DASH = 0x2015,
};

static const char *const CONSONANT_KEYS[FIRST_VOWEL - FIRST_CONSONANT] = {
    "R",  "R", "RT", "S", "SW", "SG", "E", "E", "F", "FR", "FA", "FQ", "FT", "FX", "FV",
    "FG", "A", "Q",  "Q", "QT", "T",  "T", "D", "W", "W",  "C",  "Z",  "X",  "V",  "G"};
static const char *const INITIAL_KEYS[INITIALS] = {"R", "R", "S", "E", "E", "F", "A", "Q", "Q", "T",
                                                   "T", "D", "W", "W", "C", "Z", "X", "V", "G"};
static const char *const VOWEL_KEYS[VOWELS] = {"K",  "O", "I", "O",  "J",  "P",  "U", "P", "H",  "HK", "HO",
                                               "HL", "Y", "N", "NJ", "NP", "NL", "B", "M", "ML", "L"};
static const char *const FINAL_KEYS[FINALS] = {"",   "R",  "R",  "RT", "S",  "SW", "SG", "E", "F",  "FR",
                                               "FA", "FQ", "FT", "FX", "FV", "FG", "A",  "Q", "QT", "T",
                                               "T",  "D",  "W",  "C",  "Z",  "X",  "V",  "G"};

static bool is_only_for_reading(uint32_t character)
{
    return is_white_space(character) || character == '-'
           || (character >= FIRST_DASH && character <= LAST_DASH);
}

static void add_keys(Buffer *keys, uint32_t character)
{
    if (character >= FIRST_FULL_WIDTH && character <= LAST_FULL_WIDTH)
        character = character - FIRST_FULL_WIDTH + '!';
    if (is_only_for_reading(character))
        return;
    if (is_syllable(character))
        buffer_printf(keys, "%s%s%s", INITIAL_KEYS[initial_of(character)], VOWEL_KEYS[vowel_of(character)],
                      FINAL_KEYS[final_of(character)]);
    else if (character >= FIRST_CONSONANT && character < FIRST_VOWEL)
        buffer_printf(keys, "%s", CONSONANT_KEYS[character - FIRST_CONSONANT]);
    else if (character >= FIRST_VOWEL && character < FIRST_VOWEL + VOWELS)
        buffer_printf(keys, "%s", VOWEL_KEYS[character - FIRST_VOWEL]);
    else if (character <= 'z' && isalnum((int)character))
        buffer_add_byte(keys, (unsigned)toupper((int)character));
    else
        buffer_add_byte(keys, '?');
}

Label code_as_typed(Span typed)
{
    Buffer keys = {0};
    for (size_t at = 0; at < typed.size;)
        add_keys(&keys, utf8_next(typed, &at));
    Label code = text_format("%s", buffer_text(&keys));
    buffer_free(&keys);
    return code;
}

Span value_in_link(Span link, const char *name)
{
    span_cut(&link, '?');
    Span query = span_cut(&link, '#');
    while (query.size > 0) {
        Span pair = span_cut(&query, '&');
        if (span_equals(span_cut(&pair, '='), span_of(name)))
            return utf8_take_word(&pair); /* a message may go on after the link */
    }
    return span_of("");
}
