/* endings.h: every way in which each mode can end, and how to play a game there. To play one:
 *
 *     run_start(&run, game_named(ending->game), ending_setup(ending));
 *     ending_prepare(ending, run.state);
 *     Mind mind = mind_for_seat(&run.setup, 0);
 *     Seats bots = seats_for(&run, NULL);
 *
 * Then, each tick, start from no actions, call ending->play(&mind, run.state, &actions), and let the bots add
 * theirs. Where a view is running too, drop the actions that it has queued: Hole's and Dash's keep telling
 * the rules that nothing is held. */
#pragma once

#include "games/game.h"
#include "games/outcome.h"

typedef struct {
    const char *name, *game, *mode;
    int level, seed;
    Player *play; /* one tick's actions, for all the seats that people have */
    /* A whole game of Hole is slow under the sanitizers, so it starts with only this long on its clock. The
     * replay of such a game does not verify. */
    int clock_ticks;
    /* A letter for each seat: Win, Loss, Draw or Finish. */
    const char *results;
    const char *title;  /* of the end card, in English */
    const char *reason; /* a part of it, in English */
} PlayedEnding;

extern const PlayedEnding ENDINGS[];
extern const int ENDING_COUNT;

/* NULL if there is none. */
const PlayedEnding *ending_named(const char *game, const char *mode, const char *name);
Setup ending_setup(const PlayedEnding *ending);
/* For a run that has just been started. */
void ending_prepare(const PlayedEnding *ending, void *state);
Result ending_result(const PlayedEnding *ending, int seat);
