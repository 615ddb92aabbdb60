/* vocabulary.h: the words that the parser knows, and the nearest of them to one that it does not.
 *
 * A list has a space between each two words. English is listed without -s, -ed and -ing, and "_" stands for
 * the space in a phrase. Korean is listed without spaces or particles, and a verb as a dictionary has it:
 * every word in a list of verbs that ends in 다 is conjugated. */
#pragma once

#include "games/castle/view/parser/letters.h"
#include "games/castle/view/parser/words.h"

/* Each says what its value is. */
typedef enum {
    MEANS_NOTHING,
    MEANS_VERB,    /* a Verb */
    MEANS_MOVE,    /* a Heading, in a verb that also says "go": "enter" */
    MEANS_HEADING, /* a Heading: "in" */
    MEANS_TOPIC,   /* a Verb that is named by a noun: "map" */
    MEANS_WAY,     /* a Way */
    MEANS_ITEM,    /* an Item */
    MEANS_MONSTER, /* a Monster */
    MEANS_NOUN,    /* a NAMES_ flag */
    MEANS_ROOM,    /* a word in the name of a room */
    MEANS_NUMBER,  /* the number */
    MEANS_DIGIT,   /* the same, for 일, 이, 삼 and others that are seldom numbers by themselves */
    MEANS_UNIT,    /* the same, for one that multiplies the number before it: "dozen", 십 */
    MEANS_ALL,
    MEANS_TIMES, /* how many, or 0 if the number before it says so */
    MEANS_MARK,  /* MARK_ flags */
    MEANS_LINK,  /* a Conjunction */
    MEANS_NOT,
    MEANS_OR, /* it leaves a choice open: "or", "several" */
    MEANS_UNKNOWN,
} Meaning;

/* Which way it is depends on the room, or on what else is said. */
typedef enum { NO_HEADING, HEADING_IN, HEADING_OUT, HEADING_BACK, HEADING_UP, HEADING_DOWN } Heading;

/* What small words and particles say about a command. */
enum {
    MARK_PLACE = 1 << 0,  /* a noun may say only where: "from the floor" */
    MARK_TOWARD = 1 << 1, /* "to" */
    MARK_TO_SOMEONE = 1 << 2,
    MARK_IT = 1 << 3,
    MARK_AGAIN = 1 << 4,
    MARK_ONE = 1 << 5, /* "a" */
    MARK_COUNT = 1 << 6,
    MARK_WHERE = 1 << 7,
    MARK_WHAT = 1 << 8,
    MARK_GAME = 1 << 9,
    MARK_I = 1 << 10,        /* the player, or by itself the key for the shop */
    MARK_PATH = 1 << 11,     /* by itself it asks for the exits */
    MARK_QUESTION = 1 << 12, /* "?" */
    MARK_TOO = 1 << 13,      /* its line begins with "and" */
};

/* How a command follows the one before. */
typedef enum {
    LINK_THEN,
    LINK_BY,   /* -아서, which may say only how the next is done: "찔러서 죽여" */
    LINK_LIST, /* there was nothing between them: "횃불 칼 사" */
    LINK_QUESTION_MARK,
} Conjunction;

typedef struct {
    Meaning meaning;
    int value;
    const char *words;
} Synonyms;

/* vocabulary.c */
bool word_is_listed(Span word, const char *list);
RoomSet rooms_called(Span word);
/* Calls `visit` with every list that there is: verbs.c's, vocabulary.c's, the rooms' and the scenery's. */
void visit_vocabulary(void (*visit)(void *context, Synonyms synonyms), void *context);

/* verbs.c. It ends with a row that has no words. */
extern const Synonyms VERB_WORDS[];

/* spelling.c. Nothing, unless one is near enough for a slip of the finger. */
Span nearest_known_word(Span word);
