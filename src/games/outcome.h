/* outcome.h: how a game ended, as plain data. A game says what happened, once, and the cabinet shows it on
 * the end card, in a terminal, in a room, after a replay and to a screen reader.
 *
 * The same outcome is shown to every seat and to those who watch. So where a game has several seats, none of
 * its words say "you": the cabinet adds who is who. */
#pragma once

#include "games/rules.h"
#include "media/text.h"

typedef enum {
    RESULT_FINISH, /* it came to its end, and there was nothing to win or lose: two minutes are up, say */
    RESULT_WIN,
    RESULT_LOSS,
    RESULT_DRAW,
} Result;

enum { MOST_FIGURES = 6, MOST_COLUMNS = 3 };

/* "Rows", "12 / 40". Both are short: three of these stand side by side on a phone. */
typedef struct {
    const char *label;
    Label value;
} LabelledFigure;

typedef struct {
    Result result;
    int place;   /* from 1; equals share one */
    Label name;  /* left empty unless the game has a name for a bot. The cabinet names people */
    Color color; /* that marks this seat in play, or 0 */
    Label values[MOST_COLUMNS];
    bool begins_reason; /* the cabinet puts its name in front of the reason, which is then " got buried." */
    bool is_unplaced;   /* it was still playing at the end: `place` puts its row in order, and is not shown */
} SeatOutcome;

typedef struct Outcome {
    const char *headline; /* for a lone player: "Escaped!". If NULL, the result is put in the usual words */
    Label reason;         /* a sentence: why it ended, or what decided it */
    LabelledFigure figures[MOST_FIGURES]; /* of the game as a whole. The cabinet shows the score itself */
    int figure_count;

    /* A lone player has one seat, of which only `result` counts. With more, these are the standings. */
    SeatOutcome seats[MOST_SEATS];
    int seat_count;
    const char *columns[MOST_COLUMNS]; /* the headings of the seats' values; NULL ends them */
} Outcome;

static inline void add_figure(Outcome *outcome, const char *label, Label value)
{
    if (outcome->figure_count < MOST_FIGURES)
        outcome->figures[outcome->figure_count++] = (LabelledFigure){label, value};
}
