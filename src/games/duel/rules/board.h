/* board.h: Duel's board, on top of the match-three library: poison, locks, falling, and predicting a swap. */
#pragma once

#include "games/duel/rules/relics.h"
#include "match3/match3.h"

typedef enum { TILE_ATTACK, TILE_SHIELD, TILE_HEART, TILE_MANA, TILE_COIN, TILE_KINDS } DuelTile;

enum {
    DUEL_SEATS = 2,
    DUEL_SIDE = 6,  /* cells along the board */
    LONG_MATCH = 4, /* tiles that earn another turn */
};

/* Sets of cells: see match3.h. Each pair of hexadecimal digits is a row, and the last pair is the top one. */
#define DUEL_LEFT_COLUMN UINT64_C(0x010101010101)
#define DUEL_TOP_ROW UINT64_C(0x3F)
#define DUEL_CELLS UINT64_C(0x3F3F3F3F3F3F)

typedef struct {
    Grid grid;                  /* a gap is KIND_BLANK */
    Cells poisoned[DUEL_SEATS]; /* against each seat; poison goes with its tile */
    Cells locked[DUEL_SEATS];   /* places that each seat may not swap */
    int lock_turns[DUEL_SEATS];
    Relics relics[DUEL_SEATS];  /* with a hero's trait. They are here since they decide what matches */
    int free_swaps[DUEL_SEATS]; /* that are left: see RELIC_GLOVE */
    int swaps_made[DUEL_SEATS]; /* in the turn in hand, and matching. It counts up to 2 */
} DuelBoard;

/* What a swap would match, as far as the tiles in sight can tell. */
typedef struct {
    Cells first_match;     /* empty if the swap would spring back, or is free */
    int tiles[TILE_KINDS]; /* in it and in every cascade, with those that relics add */
    int poisoned;          /* how many of those */
    bool goes_again;
    bool is_free;  /* it matches nothing, and yet stays: see RELIC_GLOVE */
    Relics relics; /* those that would act */
} SwapPrediction;

/* One step of a turn: the tiles that line up, and what the mover's relics make of that. */
typedef struct {
    Cells taken;           /* empty if nothing lines up */
    int bonus[TILE_KINDS]; /* tiles that count, though they are not on the board */
    bool goes_again;
    Relics relics;                    /* those that act */
    Cells touched[RELICS_AND_TRAITS]; /* by each of them */
} Match;

static inline int duel_other_seat(int seat)
{
    return 1 - seat;
}

/* ---- board.c ---- */

Cells board_cells_of(const DuelBoard *board, DuelTile kind);
/* They are neighbours, and neither is locked or a gap. Whether anything then matches is another question. */
bool board_may_try(const DuelBoard *board, int seat, int a, int b);

void board_deal(DuelBoard *board, Rng *deck);
void board_unlock(DuelBoard *board, int seat);
void board_swap(DuelBoard *board, Swap swap);
void board_turn_into(DuelBoard *board, Cells cells, DuelTile kind);
void board_remove(DuelBoard *board, Cells cells);
void board_fall(DuelBoard *board);
void board_refill(DuelBoard *board, Rng *deck);
/* How many rows the tile at `cell` came down, after `removed` were taken away. New ones come from above. */
int board_rows_fallen(Cells removed, int cell);

/* ---- match.c ---- */

/* Relics change, lock and poison tiles at once, but nothing is taken off. `swapped` is empty unless the last
 * thing to happen was a swap. */
Match board_match(DuelBoard *board, int seat, Cells swapped, bool is_cascade);
/* The swaps that this seat may make, and that match. Returns how many there are. */
int board_swaps(const DuelBoard *board, int seat, Swap swaps[MOST_SWAPS]);
bool board_has_swap(const DuelBoard *board, int seat);
/* Of straight lines alone, whatever relics there are. */
bool board_has_long_match(const DuelBoard *board);
/* Plays a swap out on `board`, so pass a copy. Cascades count, and nothing new falls in. */
SwapPrediction board_predict(DuelBoard *board, int seat, Swap swap);
