/* story.h: all that the game has said lately. It is kept in both languages, so that changing the language
 * changes the whole page. */
#pragma once

#include "games/castle/view/prose/names.h"
#include "media/sentence.h"

enum { STORY_SIZE = 24000 /* bytes, for each language: enough for the answer to a long line of commands */ };

/* From here down every turn ends with a warning. It leaves time to pick up gold, buy food and eat. */
enum { FAINT_STRENGTH = 4 * TURN_COST };

/* How a line is shown. It is stored as the line's first byte. */
typedef enum {
    TONE_PLAIN = 'p',
    TONE_ECHO = '>',
    TONE_HEADING = 'h',
    TONE_GOOD = 'g',
    TONE_BAD = 'b',
    TONE_ASIDE = 'a'
} Tone;

typedef struct {
    char text[LANGUAGE_COUNT][STORY_SIZE];
    size_t size[LANGUAGE_COUNT];
    size_t answer[LANGUAGE_COUNT]; /* where the answer to the last command starts */
    int answers;                   /* how many there have been */
    int hints[LANGUAGE_COUNT];     /* that the crow has given since the last turn */
    int rounds[LANGUAGE_COUNT];    /* of fights, so that two in a row are told differently */
    int rows_back;                 /* how far a terminal has been scrolled up since the last answer */
    int page_of_sights;            /* of the buttons for ASKS_WHAT_TO_EXAMINE */
} Story;

typedef struct {
    Tone tone;
    Span text;
} StoryLine;

/* What the game has just asked, and the next line may answer. */
typedef enum {
    ASKS_NOTHING,
    ASKS_FOOD_TO_BUY,
    ASKS_FOOD_TO_EAT,
    ASKS_WAY_TO_RUN,
    ASKS_WEAPON,
    ASKS_TO_QUIT,
    ASKS_WHAT_TO_EXAMINE, /* only the Look button asks this, and only buttons answer it */
} Question;

/* Adds lines to the story in one language. */
typedef struct {
    const Castle *castle;
    Language language;
    Story *story;
} Teller;

static inline Teller teller_for(const Castle *castle, Language language, Story *story)
{
    return (Teller){.castle = castle, .language = language, .story = story};
}

/* story.c */
void story_begin_answer(Story *story);
void story_add(Teller teller, Tone tone, Span line);
void tell_phrase(Teller teller, Tone tone, const Phrase words);
/* Both formats take the same values. The Korean may hold particles: see base/hangul.h. */
void tell(Teller teller, Tone tone, const char *korean, const char *english, ...)
    __attribute__((format(printf, 3, 5), format(printf, 4, 5)));
Span story_all(const Story *story, Language language);
Span story_answer(const Story *story, Language language);
/* Takes the first line off some that are not empty. */
StoryLine story_take_line(Span *lines);
/* Adds the last answer to `text`, without the echo of its command. */
void story_copy_answer(const Story *story, Language language, Buffer *text);

/* describing.c: what is seen */
void tell_room(Teller teller);
void tell_exits(Teller teller);
/* What is written in the dressing chamber's mirror. */
void tell_inscription(Teller teller);
/* In the dark, every monster is only a shape. */
const MonsterWords *monster_as_seen(const Castle *castle, int monster);

/* replies.c: what costs no turn */
void tell_refusal(Teller teller, Refusal refusal, Action action);
void tell_question(Teller teller, Question question);
/* For "use" with an item that works by being carried. */
void tell_needless_use(Teller teller, Item item);
void tell_wares(Teller teller);
void tell_pack(Teller teller);
void tell_help(Teller teller);
void tell_room_on_map(Teller teller, int index);
void tell_map(Teller teller);
void tell_mirrored(Teller teller, Span text);

/* telling.c: what happens */
void tell_opening(Teller teller);
void tell_events(Teller teller, const Events *events);
void tell_gauges(Teller teller);
void tell_score(Teller teller);

/* outcome.c: for the cabinet */
struct Outcome; /* games/outcome.h */
void castle_tell_outcome(const void *state, const Setup *setup, Language language, struct Outcome *outcome);
Label castle_tell_standing(int mode, Standing standing, Language language);
