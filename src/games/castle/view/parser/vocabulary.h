/* vocabulary.h: the words that the parser knows, and the nearest of them to one that it does not. */
#pragma once

#include "games/castle/view/parser/words.h"

typedef enum { MEANS_NOTHING, MEANS_VERB, MEANS_WAY, MEANS_ITEM, MEANS_AMOUNT } Meaning;

typedef struct {
    Meaning meaning;
    int value;         /* the Verb, Way or Item, or the amount */
    const char *words; /* with a space between each two */
} Synonyms;

/* vocabulary.c */
extern const Synonyms VOCABULARY[];
extern const int VOCABULARY_SIZE;
bool word_is_listed(Span word, const char *list);

/* A word as it is, and then without each Korean ending that it may have: "부엌으로", "부엌으", "부엌". */
enum { MOST_STEMS = 4 }; /* an ending has up to three syllables */
typedef struct {
    Span list[MOST_STEMS];
    int count;
} Stems;
Stems stems_of(Span word);

/* spelling.c */
Span nearest_known_word(Span word);
