/* hangul.h: the parts of a Korean syllable, and the particles that depend on them. */
#pragma once

#include "base/buffer.h"

#include <stdarg.h>
#include <stdint.h>

enum { FIRST_SYLLABLE = 0xAC00, INITIALS = 19, VOWELS = 21, FINALS = 28 }; /* the first final is none */

static inline bool is_syllable(uint32_t character)
{
    return character >= FIRST_SYLLABLE && character < FIRST_SYLLABLE + INITIALS * VOWELS * FINALS;
}

static inline uint32_t initial_of(uint32_t syllable)
{
    return (syllable - FIRST_SYLLABLE) / FINALS / VOWELS;
}

static inline uint32_t vowel_of(uint32_t syllable)
{
    return (syllable - FIRST_SYLLABLE) / FINALS % VOWELS;
}

static inline uint32_t final_of(uint32_t syllable)
{
    return (syllable - FIRST_SYLLABLE) % FINALS;
}

/* As buffer_printf. In the format, {은} {이} {을} {과} {아} and {으로} become the form that suits the word
 * before them: "%s{이}" gives "칼이" and "도끼가". Digits are read in Korean, and Latin words by their usual
 * sound. */
void add_sentence(Buffer *out, const char *format, va_list values);
