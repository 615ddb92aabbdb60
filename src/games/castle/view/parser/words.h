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

/* Amounts that are not numbers. */
enum { BAD_AMOUNT = LARGEST_AMOUNT + 1 /* too large, or not whole */, ALL_OF_IT };

/* What a line means. Whatever it does not mention is 0. */
typedef struct {
    Verb verb;
    Item item;
    bool has_way, has_amount;
    Way way;
    int amount;
    RoomSet rooms; /* those that the words may name */
    Span text;     /* for the mirror */

    Excerpt unknown; /* the first word that was not understood, */
    Span nearest;    /* and the known one that is most like it */
} Sentence;

/* It leaves the rest of the sentence to say what is to be done. */
static inline bool verb_is_vague(Verb verb)
{
    return verb == VERB_NONE || verb == VERB_GO || verb == VERB_USE;
}

static inline bool has_unknown_word(const Sentence *sentence)
{
    return sentence->unknown.text[0] != '\0';
}

Sentence castle_read(Span line);

typedef enum { REPLY_NEITHER, REPLY_YES, REPLY_NO } Reply;

/* For a line that follows a question. Only then is "n" not north. */
Reply castle_read_reply(Span line);
