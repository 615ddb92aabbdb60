/* letters.h: text as a row of letters, in which 간 is three: ㄱ, ㅏ and ㄴ. Korean joins a stem and its
 * ending inside a syllable (가 + ㄴ다 is 간다), so syllables are too coarse to find words by. */
#pragma once

#include "base/utf8.h"
#include "games/view.h"

/* Where Unicode's three lists of Hangul letters begin. A syllable with no final has final 0. */
enum { FIRST_INITIAL = 0x1100, FIRST_VOWEL = 0x1161, NO_FINAL = 0x11A7 };

enum { LONGEST_WORD = 40 /* letters; no more of a word is looked at */ };

typedef struct {
    uint32_t list[LONGEST_WORD];
    int count;
} Spelling;

/* A syllable is three bytes and at most three letters, so a line never has more letters than bytes. A 0
 * follows the last. */
typedef struct {
    uint32_t list[LONGEST_COMMAND + 1];
    int count;
} Letters;

Spelling spelling_of(Span text);
/* In lower case, with one space between words, and with wide and curly marks made plain. */
void letters_from(Span line, Letters *letters);
/* Some of them as syllables again, to be shown. */
Excerpt letters_quoted(const Letters *letters, int from, int to);

static inline bool is_initial(uint32_t letter)
{
    return letter >= FIRST_INITIAL && letter < FIRST_VOWEL;
}

static inline bool is_final(uint32_t letter)
{
    return letter > NO_FINAL && letter <= 0x11FF;
}

static inline bool is_hangul(uint32_t letter)
{
    return letter >= FIRST_INITIAL && letter <= 0x11FF;
}

static inline bool is_latin(uint32_t letter)
{
    return letter >= 'a' && letter <= 'z';
}

static inline bool is_digit(uint32_t letter)
{
    return letter >= '0' && letter <= '9';
}
