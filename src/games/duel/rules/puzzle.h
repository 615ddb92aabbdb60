/* puzzle.h: Duel's puzzles: boards to be cleared in a given number of swaps, with nothing new falling in.
 * Each file calls only those below it:
 *   puzzle_players.c  the players that are not people  (puzzle_play.h)
 *   puzzle_play.c     a game of one puzzle              (puzzle_play.h)
 *   puzzle_solver.c   finding the way, and proving a puzzle
 *   puzzle_boards.c   reading assets/duel/duel.puzzles */
#pragma once

#include "games/duel/rules/board.h"

enum { PUZZLES = 40, MOST_PUZZLE_SWAPS = 10 };

typedef struct {
    DuelBoard board;
    int swaps; /* that are given; no fewer will do */
} Puzzle;

/* Swaps, in the order in which they are made. */
typedef struct {
    Swap list[MOST_PUZZLE_SWAPS];
    int count;
} SwapPath;

/* Each press of Hint gives away more, until the next swap is made. */
typedef enum { HINT_NONE, HINT_KIND, HINT_SWAP } HintGrade;

/* What a game of one puzzle has, besides the board and the phase that every game of Duel has. */
typedef struct {
    int number; /* from 1 */
    Puzzle given;
    SwapPath made; /* all that undo needs: the rest is played again from the start */
    int hint;      /* a HintGrade */
    int undone;    /* swaps that have been taken back */
    int hints;     /* that have been asked for */
} PuzzlePlay;

/* ---- puzzle_boards.c ---- */

/* `number` runs from 1 to PUZZLES. */
Puzzle puzzle_numbered(int number);
/* The cells that have a tile. */
Cells puzzle_tiles(const DuelBoard *board);
/* The board once the first `count` swaps of a path have been played out. */
DuelBoard puzzle_after(DuelBoard board, const SwapPath *path, int count);

/* ---- puzzle_solver.c ---- */

enum { NO_KIND = -1 };

/* What comes of trying every way to play a puzzle. */
typedef struct {
    int positions;    /* that were looked at */
    int solutions;    /* paths that clear the board within the swaps given */
    int fewest_swaps; /* of any of those, or 0 if there is none */
    double chance;    /* that a player clears it who takes any matching swap at random */
    SwapPath first;   /* the solution that was found first */
} PuzzleProof;

/* A kind of which only one or two tiles are left, so that they can never go; or NO_KIND. */
int puzzle_stranded_kind(const DuelBoard *board);
/* False if the board cannot be cleared within that many swaps. */
bool puzzle_solve(const DuelBoard *board, int swaps, SwapPath *solution);
PuzzleProof puzzle_prove(const Puzzle *puzzle);
