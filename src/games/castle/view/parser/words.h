/* words.h: from a typed line to the commands in it, in either language. It knows nothing of the game's state.
 * A line goes through these files in this order:
 *   letters.c     Hangul is taken apart into its letters
 *   segmenting.c  the line is cut into known words and endings
 *   clauses.c     the words are gathered into a clause for each command
 *   questions.c   a clause that only asks is given a verb that only answers
 *   grammar.c     each other clause becomes a Sentence, or has a word that does not fit
 *   words.c       lists share their verb, and what is said in two clauses is joined
 *   spelling.c    an unknown word may be a slip for a known one
 * The words are in vocabulary.c and verbs.c, and their forms in english.c and korean.c. */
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
    VERB_AGAIN, /* the last command once more */
    VERB_BACK,  /* out of the shop, or else to the room before this one */
    VERB_ENTER, /* "in": whatever there is to go into */
    VERB_OUT,   /* of the shop, or else of the castle */
    VERB_STOP,  /* leave the shop, or else quit */
    VERB_HURRY, /* run from a monster, or else go */
    VERB_WANT,  /* only while a line is being read: the rest of it says what is wanted */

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
    VERB_IGNORE,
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

/* The kinds of thing that a command can name, besides ways, items and rooms. */
enum {
    NAMES_GOLD = 1 << 0,
    NAMES_KEY = 1 << 1,
    NAMES_MONSTER = 1 << 2,
    NAMES_CROW = 1 << 3,
    NAMES_CASTLE = 1 << 4,
    NAMES_DOOR = 1 << 5,
    NAMES_STAIRS = 1 << 6,
    NAMES_ROOM = 1 << 7, /* this one: "here" */
    NAMES_SELF = 1 << 8,
    NAMES_HANDS = 1 << 9,
    NAMES_SIDE = 1 << 10, /* "left", which could be any way */
    NAMES_SCENERY = 1 << 11,
    NAMES_LOOT = NAMES_GOLD | NAMES_KEY,
    NAMES_PASSAGE = NAMES_DOOR | NAMES_STAIRS,
};

/* What a command means. Whatever it does not mention is 0. */
typedef struct {
    Verb verb;
    Item item;
    bool has_way, has_amount;
    Way way;
    int amount;
    RoomSet rooms; /* those that the words may name */
    Nouns nouns;
    unsigned named;  /* NAMES_ flags */
    Monster monster; /* if it is called by its own name */
    bool goes_back;  /* in place of a way */
    bool says_it;    /* it is about whatever the command before was about */
    bool says_again; /* beside a verb: "eat again" */
    bool says_too;   /* it adds to the line before: "and a sword", "칼도" */
    bool is_count;   /* the amount is of things, as in "3개", and so no number on the shop's list */
    Span text;       /* for the mirror: a part of the line */
} Sentence;

/* It leaves the rest of the sentence to say what is to be done. */
static inline bool verb_is_vague(Verb verb)
{
    return verb == VERB_NONE || verb == VERB_GO || verb == VERB_USE;
}

static inline bool is_weapon(Item item)
{
    return item == AXE || item == SWORD;
}

/* The player's own name for themselves is not counted: "나 싸울래" is only "fight". */
static inline bool names_a_thing(const Sentence *sentence)
{
    return sentence->item || sentence->rooms || (sentence->named & ~(unsigned)NAMES_SELF);
}

static inline bool has_no_object(const Sentence *sentence)
{
    return !names_a_thing(sentence) && !sentence->has_way && !sentence->has_amount && !sentence->goes_back;
}

/* Why a whole line is refused. */
typedef enum { FLAW_NONE, FLAW_UNKNOWN_WORD, FLAW_NEGATION, FLAW_CHOICE, FLAW_MISFIT, FLAW_TOO_MANY } Flaw;

enum { MOST_COMMANDS = 24 /* in a line */ };

typedef struct {
    Sentence sentence;
    Excerpt typed; /* its part of the line */
} TypedCommand;

/* A line without a flaw has at least one command, though that may say nothing. */
typedef struct {
    TypedCommand commands[MOST_COMMANDS];
    int count;

    Flaw flaw;
    Excerpt culprit; /* the word that has the flaw */
    Excerpt clause;  /* that a misfit is in */
    Span nearest;    /* the known word that an unknown one may be a slip for, or nothing */
} Reading;

/* Of a line, at most LONGEST_COMMAND bytes are read. */
void castle_read(Span line, Reading *reading);
/* Whether a word is known, as it would stand in a sentence: "까마귀가", "windows". */
bool castle_knows_word(Span word);

typedef enum { REPLY_NEITHER, REPLY_YES, REPLY_NO } Reply;

/* For a line that follows a question. Only then is "n" not north. */
Reply castle_read_reply(const Reading *reading);
