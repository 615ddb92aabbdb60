/* words.h: from a typed line to what the player means, in either language. It knows nothing of the game's
 * state. */
#pragma once

#include "base/utf8.h"
#include "games/castle/rules/rules.h"

typedef enum {
    VERB_NONE,
    VERB_GO,
    VERB_USE,
    VERB_PICK_UP,
    VERB_SHOP,
    VERB_BUY,
    VERB_LEAVE,
    VERB_EAT,
    VERB_FIGHT,
    VERB_RUN,
    VERB_QUIT,
    VERB_LOOK,
    VERB_MAP,
    VERB_HELP,
    VERB_MIRROR,
} Verb;

enum { ALL_OF_IT = LARGEST_AMOUNT + 2 };

typedef struct {
    Verb verb;
    bool has_way, has_amount;
    Way way;
    Item item;
    int amount;     /* whatever is too large, or no whole number, is LARGEST_AMOUNT + 1 */
    uint32_t rooms; /* a bit for each that the words may name */
    Span text;      /* for the mirror */
    Excerpt unknown;
    const char *nearest; /* to the unknown word, with its size */
    int nearest_size;
} Sentence;

Sentence castle_read(Span line);

typedef enum { REPLY_NEITHER, REPLY_YES, REPLY_NO } Reply;

/* For a line that follows a question. Only then is "n" not north. */
Reply castle_read_reply(Span line);
