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
    VERB_BACK,  /* to the room before this one */
    VERB_AGAIN, /* the last command once more */
    VERB_ENTER, /* "in": whatever there is to go into */

    /* From here on they are only answered, and cost nothing. */
    VERB_EXAMINE,
    VERB_TALK, /* to the crow, unless a noun says otherwise; "ask the crow about the dragon" has both */
    VERB_HINT,
    VERB_SCORE,
    VERB_EXITS,
    VERB_INVENTORY,

    /* These do nothing in this castle. Each may come with nouns, or with none. */
    VERB_WAIT,
    VERB_UNDO,
    VERB_SAVE, /* and load */
    VERB_RESTART,
    VERB_YES, /* when nothing was asked */
    VERB_NO,
    VERB_GREET,
    VERB_THANK,
    VERB_SORRY,
    VERB_SWEAR,
    VERB_XYZZY, /* and other spells */
    VERB_OPEN,
    VERB_CLOSE,
    VERB_UNLOCK,
    VERB_KNOCK,
    VERB_PUSH, /* and pull, turn, move */
    VERB_TOUCH,
    VERB_BREAK, /* and cut, kick; and any attack on what is no monster */
    VERB_BURN,
    VERB_PUT_OUT,
    VERB_CLIMB,
    VERB_JUMP,
    VERB_SWIM,
    VERB_DIG,
    VERB_HIDE,
    VERB_SIT,
    VERB_STAND,
    VERB_SLEEP,
    VERB_DRINK,
    VERB_TASTE, /* and eating what is no food */
    VERB_SMELL,
    VERB_LISTEN,
    VERB_SING, /* and play, whistle */
    VERB_DANCE,
    VERB_SHOUT,
    VERB_LAUGH,
    VERB_CRY,
    VERB_PRAY,
    VERB_THINK,
    VERB_WAVE,
    VERB_KISS, /* and hug, stroke */
    VERB_THROW,
    VERB_DROP,
    VERB_GIVE,
    VERB_SELL, /* and haggle */
    VERB_STEAL,
    VERB_WEAR, /* and wield, take off */
    VERB_CLEAN,
    VERB_CARRY, /* taking what is no treasure: "take the throne" */
    VERBS,
    FIRST_IDLE_VERB = VERB_WAIT,
} Verb;

enum { MOST_NOUNS = 6 };

/* The words for things that a command named, in the order typed and as a word list has them: "창문을" is
 * "창문", and "the herb gardens" is "herb" and "garden". They point into those lists. */
typedef struct {
    Span list[MOST_NOUNS];
    int count;
} Nouns;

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
    Nouns nouns;
    Span text; /* for the mirror */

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
