/* graphemes.h: what a reader sees as one character, by Unicode's Annex 29: a letter with its accents, a
 * syllable, a flag, a family of emoji. */
#pragma once

#include "base/buffer.h"

#include <stdint.h>

/* Where the cluster that starts at `at` ends. */
size_t grapheme_end(Span text, size_t at);
/* Adds the clusters of `text`, last first. */
void add_reversed(Buffer *out, Span text);

typedef enum {
    GRAPHEME_OTHER,
    GRAPHEME_CR,
    GRAPHEME_LF,
    GRAPHEME_CONTROL,
    GRAPHEME_EXTEND,
    GRAPHEME_ZWJ,
    GRAPHEME_SPACINGMARK,
    GRAPHEME_PREPEND,
    GRAPHEME_REGIONAL_INDICATOR,
    GRAPHEME_EXTENDED_PICTOGRAPHIC,
    GRAPHEME_L,
    GRAPHEME_V,
    GRAPHEME_T,
    GRAPHEME_LV,
    GRAPHEME_LVT,
} GraphemeClass;

/* Made from Unicode's data by tools/graphemes.py: where each run starts, times 256, plus its class. */
extern const uint32_t GRAPHEME_RUNS[];
extern const int GRAPHEME_RUN_COUNT;
