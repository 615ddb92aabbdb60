/* link_numbers.h: numbers and text in as few of a fragment's digits as can simply be had
 * (docs/dash-links.md). Old links depend on all of it. */
#pragma once

#include "base/fragment.h"

enum { MOST_KNOWN_WORDS = 256 };

/* The numbers that have come up so far, so that one which comes again takes a single digit. Start as {0}. */
typedef struct {
    int words[MOST_KNOWN_WORDS];
    int count;
} Vocabulary;

/* After the first fault every number comes out as 0. */
typedef struct {
    Span rest;
    bool has_failed;
} LinkReader;

/* No number is negative. */
void link_add_number(Buffer *fragment, int number);
void link_add_word(Buffer *fragment, Vocabulary *known, int word);
/* It suits a map: long runs of one letter, and lines that are much like the one above. */
void link_add_text(Buffer *fragment, Span text);

int link_take_number(LinkReader *reader, int highest);
int link_take_word(LinkReader *reader, Vocabulary *known, int highest);
void link_take_text(LinkReader *reader, Buffer *text, int longest);
