/* rounds.h: an event as a bot's writer needs it: which replays it takes, and how to make one. */
#pragma once

#include "lab/send/line.h"
#include "runs/replay.h"

enum { MOST_ROUNDS = 20, ANY_SEED = -1 };

typedef struct {
    const Game *game; /* NULL if this build lacks the game, the mode or its rules */
    int mode, level, rules_version;
    int64_t seed;
    int tries_used; /* by the sender */
} Round;

typedef struct {
    Label code, title;
    bool is_waiting, has_ended, takes_bots;
    int tries, seconds_left;
    Round rounds[MOST_ROUNDS];
    int round_count;
} Contest;

/* Reads a code in whatever way it was typed. */
bool read_contest_code(Span typed, Contest *contest, Problem *problem);
/* Fills in the rest. `token` may be NULL. */
bool fetch_contest(Line *line, const char *token, Contest *contest, Problem *problem);
bool fits_a_round(const Contest *contest, const Replay *replay);
/* "zoo --mode normal --seed 7": the words after `sim` that start the game of this replay. */
Label sim_words_of(const Replay *replay);
/* Its state and its rounds, with a command for each if a bot can enter now. `program` is main's argv[0]. */
void add_contest(Buffer *text, const Contest *contest, const char *program, Language language);
