/* story.h: all that the game has said lately. It is kept in both languages, so that changing the language
 * changes the whole page. */
#pragma once

#include "games/castle/rules/rules.h"

enum { STORY_SIZE = 6000 };

/* The first byte of each line. */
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
    int answers;
} Story;

/* Writes one line in one language. */
typedef struct {
    const Castle *castle;
    Language language;
    Story *story;
} Teller;

void story_begin_answer(Story *story);
void story_add(Teller teller, Tone tone, Span line);
/* Both formats take the same values. The Korean may hold particles: see base/hangul.h. */
void tell(Teller teller, Tone tone, const char *korean, const char *english, ...)
    __attribute__((format(printf, 3, 5), format(printf, 4, 5)));
Span story_all(const Story *story, Language language);
Span story_answer(const Story *story, Language language);
/* False when there are no more. */
bool story_take_line(Span *rest, Tone *tone, Span *line);

/* telling.c: what happens, and what is seen */
void tell_opening(Teller teller);
void tell_room(Teller teller);
void tell_event(Teller teller, Event event, bool is_passing);
void tell_state(Teller teller);
void tell_score(Teller teller);
/* replies.c: what costs no turn */
void tell_refusal(Teller teller, Refusal refusal, Action action);
void tell_wares(Teller teller);
void tell_help(Teller teller);
void tell_map(Teller teller);
void tell_mirrored(Teller teller, Span text);
