/* english.h: where an English word ends in a line, with or without -s, -ed or -ing. */
#pragma once

#include "games/castle/view/parser/letters.h"

enum { NO_MATCH = -1 };

/* A Latin letter, or a jamo by itself, which stands for the letter on its key. */
bool is_key_letter(uint32_t letter);
/* Where `text` ends, if the line has it at `at` and the word ends with it. */
int end_of_suffix(const uint32_t *line, int at, const char *text);
/* The line has all of a word but its `last` letter, which would be at `at`. A suffix may change that one. */
int end_of_inflected(const uint32_t *line, int at, uint32_t last, bool is_verb);
