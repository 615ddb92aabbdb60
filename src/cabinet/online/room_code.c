/* Reading a code out of typed text. */
#include "cabinet/online/room_code.h"

#include "base/memory.h"
#include "base/utf8.h"

#include <ctype.h>
#include <string.h>

enum {
    FIRST_CONSONANT = 0x3131, /* ㄱ */
    FIRST_VOWEL = 0x314F,     /* ㅏ */
    FIRST_SYLLABLE = 0xAC00,  /* 가 */
    FIRST_WIDE_CHARACTER = 0xFF01,
    LAST_WIDE_CHARACTER = 0xFF5E,
};

/* The keys that make each part of a syllable on the usual Korean keyboard, in Unicode's order. */
static const char *const INITIAL_KEYS[] = {"R", "R", "S", "E", "E", "F", "A", "Q", "Q", "T",
                                           "T", "D", "W", "W", "C", "Z", "X", "V", "G"};
static const char *const VOWEL_KEYS[] = {"K",  "O", "I", "O",  "J",  "P",  "U", "P", "H",  "HK", "HO",
                                         "HL", "Y", "N", "NJ", "NP", "NL", "B", "M", "ML", "L"};
static const char *const FINAL_KEYS[] = {"",   "R",  "R", "RT", "S",  "SW", "SG", "E", "F", "FR",
                                         "FA", "FQ", "FT", "FX", "FV", "FG", "A",  "Q", "QT", "T",
                                         "T",  "D",  "W", "C",  "Z",  "X",  "V",  "G"};
/* And a consonant that stands alone. */
static const char *const CONSONANT_KEYS[] = {"R",  "R",  "RT", "S",  "SW", "SG", "E", "E", "F", "FR",
                                             "FA", "FQ", "FT", "FX", "FV", "FG", "A", "Q", "Q", "QT",
                                             "T",  "T",  "D",  "W",  "W",  "C",  "Z", "X", "V", "G"};

static bool is_among(int character, int first, int count)
{
    return character >= first && character < first + count;
}

/* Adds the keys that were pressed to make it. False if it cannot be part of a code. */
static bool add_keys_of(int character, Buffer *keys)
{
    const int vowels = COUNT_OF(VOWEL_KEYS);
    const int finals = COUNT_OF(FINAL_KEYS);
    if (character >= FIRST_WIDE_CHARACTER && character <= LAST_WIDE_CHARACTER)
        character = '!' + character - FIRST_WIDE_CHARACTER;

    if (is_among(character, FIRST_SYLLABLE, COUNT_OF(INITIAL_KEYS) * vowels * finals)) {
        int syllable = character - FIRST_SYLLABLE;
        buffer_add(keys, span_of(INITIAL_KEYS[syllable / finals / vowels]));
        buffer_add(keys, span_of(VOWEL_KEYS[syllable / finals % vowels]));
        buffer_add(keys, span_of(FINAL_KEYS[syllable % finals]));
    } else if (is_among(character, FIRST_CONSONANT, COUNT_OF(CONSONANT_KEYS))) {
        buffer_add(keys, span_of(CONSONANT_KEYS[character - FIRST_CONSONANT]));
    } else if (is_among(character, FIRST_VOWEL, vowels)) {
        buffer_add(keys, span_of(VOWEL_KEYS[character - FIRST_VOWEL]));
    } else if (character <= 'z' && isalnum(character)) {
        buffer_add_byte(keys, (unsigned)toupper(character));
    } else {
        return character == '-' || is_white_space((uint32_t)character);
    }
    return true;
}

/* The letters and digits after "room=" or "event=". If it is not such a link, all of it. */
static Span code_in_link(Span typed)
{
    static const char *const marks[] = {"?room=", "&room=", "?event=", "&event="};
    for (size_t at = 0; at < typed.size; at++) {
        for (int i = 0; i < COUNT_OF(marks); i++) {
            if (!span_starts_with(span_after(typed, at), marks[i]))
                continue;
            size_t from = at + strlen(marks[i]);
            size_t to = from;
            while (to < typed.size && isalnum((unsigned char)typed.data[to]))
                to++;
            return span_between(typed, from, to);
        }
    }
    return typed;
}

TypedCode read_typed_code(Span typed)
{
    Span text = code_in_link(typed);
    Buffer keys = {0};
    bool is_code = true;
    for (size_t at = 0; at < text.size && is_code;)
        is_code = add_keys_of((int)utf8_next(text, &at), &keys);

    TypedCode code = {.kind = CODE_OF_NOTHING};
    if (is_code && keys.size == CODE_LENGTH) {
        memcpy(code.text, keys.data, CODE_LENGTH);
        bool is_all_digits = strspn(code.text, "0123456789") == CODE_LENGTH;
        code.kind = is_all_digits ? CODE_OF_AN_EVENT : CODE_OF_A_ROOM;
    }
    buffer_free(&keys);
    return code;
}
