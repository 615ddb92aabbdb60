/* question.h: asking before something is thrown away. A question lies over whatever screen is open, starts on
 * its safe answer, and is deaf for a moment, so that neither a double tap nor a frantic key can answer it. */
#pragma once

#include "cabinet/cabinet.h"

static const float DEAF_SECONDS = 0.5f;

typedef struct {
    const char *name; /* for tests */
    const char *title;
    const char *yes, *no;
    const char *other; /* a third answer, which discards nothing; or NULL */
    void (*on_yes)(Cabinet *cabinet);
    void (*on_other)(Cabinet *cabinet);
    bool is_an_offer; /* a yes loses nothing, so it has no warning colour */
} Question;

/* `text` says what is at stake. It is copied; the question's own words must be literals. */
void ask(Cabinet *cabinet, Question question, const char *text);
bool is_asking(const Cabinet *cabinet);
/* Empty while nothing is being asked. */
const char *question_name(const Cabinet *cabinet);
void withdraw_question(Cabinet *cabinet);
void draw_question_over(Cabinet *cabinet, void (*draw_screen)(Cabinet *cabinet));
