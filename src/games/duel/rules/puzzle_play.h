/* puzzle_play.h: a game of one puzzle. It goes through a fight's phases, without the refill, so the same view
 * can show it. It ends only when the board is clear, or the player skips it. */
#pragma once

#include "games/duel/rules/rules.h"

/* A clean solution scores PERFECT_SCORE. */
enum { PERFECT_SCORE = 100, POINTS_PER_UNDO = 2, POINTS_PER_HINT = 10, LOWEST_SCORE = 10 };

/* Besides DUEL_SWAP. Replays hold these numbers, which leave room for the actions of a fight to grow. */
enum { PUZZLE_UNDO = 32, PUZZLE_RESTART, PUZZLE_HINT, PUZZLE_SKIP };

/* Besides DUEL_ENTERED. */
enum {
    PUZZLE_UNDONE = 32, /* set: the cells that have changed */
    PUZZLE_HINTED,
    PUZZLE_STUCK,
    PUZZLE_SKIPPED,
};

/* Why anyone can see that the board will not be cleared from here. */
typedef enum { DEAD_END_NONE, DEAD_END_NO_SWAPS, DEAD_END_NO_MATCH, DEAD_END_STRANDED } DeadEnd;

/* ---- puzzle_play.c ---- */

void puzzle_start(Duel *duel, int number);
void puzzle_tick(Duel *duel, const Actions *actions, Events *events);
void puzzle_archive(Duel *duel, Archive *archive);
Standing puzzle_standing(const Duel *duel);
void puzzle_report(const Duel *duel, Buffer *json);

int puzzle_swaps_left(const Duel *duel);
/* What it would score if it were solved now. */
int puzzle_worth(const Duel *duel);
/* There is none while tiles are on the move. */
DeadEnd puzzle_dead_end(const Duel *duel);
/* `kind` is PUZZLE_UNDO or one of the three after it. */
bool puzzle_allows(const Duel *duel, int kind);

/* ---- puzzle_players.c ---- */

void puzzle_bot(Mind *mind, const Duel *duel, Actions *actions);
void puzzle_random_player(Mind *mind, const Duel *duel, Actions *actions);
void puzzle_idle_player(Mind *mind, Actions *actions);
