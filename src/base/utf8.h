/* utf8.h: reading and writing UTF-8, the only encoding inside the program. */
#pragma once

#include "base/buffer.h"

#include <stdint.h>

enum { REPLACEMENT_CHARACTER = 0xFFFD, LAST_CHARACTER = 0x10FFFF };

/* The character at `*at`, which moves past it. A byte that makes no sense is REPLACEMENT_CHARACTER. */
uint32_t utf8_next(Span text, size_t *at);
/* Where the character before `at` starts. */
size_t utf8_previous(Span text, size_t at);
/* How many bytes from the start are well formed. */
size_t utf8_valid_size(Span text);
int utf8_count(Span text);
/* A surrogate is written as REPLACEMENT_CHARACTER. */
void utf8_add(Buffer *out, uint32_t character);

/* White space as JavaScript trims it, the byte order mark included. */
bool is_white_space(uint32_t character);
Span utf8_trim(Span text);
Span utf8_trim_start(Span text);
/* Takes the next run of characters that are not white space. */
Span utf8_take_word(Span *rest);

/* Control characters, and those that turn or break the text around them. */
bool steers_text(uint32_t character);

/* Adds someone else's text whole, with a question mark for each such character. */
void utf8_add_harmless(Buffer *out, Span text);

/* Someone else's text, made safe to quote in a message: cut short, and with control and
 * invisible characters spelled as U+XXXX so that they cannot steer a terminal. */
typedef struct {
    char text[160];
} Excerpt;
Excerpt utf8_excerpt(Span text, int most_characters);
