/* segmenting.h: cutting a line into known words and endings, whether or not it has spaces. */
#pragma once

#include "games/castle/view/parser/vocabulary.h"

/* A word, or a piece of one. */
typedef struct {
    int start, end; /* among the line's letters; the end is after any space that follows */
    Meaning meaning;
    int value;
    Span word;        /* as its list has it */
    const char *list; /* of its synonyms */
    unsigned kinds;   /* a bit for each ThingKind that has the word; clauses.c looks them up */
    bool is_korean;
    bool is_conjugated;
    bool is_ending; /* it belongs to the word before it */
} Token;

/* Release the list with free(). */
typedef struct {
    Token *list;
    int count;
} Tokens;

/* For a word that is scenery and something else too: "바람" is the wind, or a form of 바라다. */
typedef enum { SCENERY_LAST, SCENERY_FIRST } Preference;

/* Every letter is in one of the tokens. A word that cannot be cut into known pieces is MEANS_UNKNOWN. */
Tokens segment(const Letters *line, Preference preference);
