/* board.h: Duel's board, on top of the match-three library: poison, locks, falling, and seeing a swap
 * through. */
#pragma once

#include "match3/match3.h"

typedef enum { TILE_ATTACK, TILE_SHIELD, TILE_HEART, TILE_MANA, TILE_COIN, TILE_KINDS } DuelTile;

enum { DUEL_SIDE = 6 };
#define DUEL_COLUMN UINT64_C(0x010101010101)
#define DUEL_ROW UINT64_C(0x3F)
#define DUEL_CELLS (DUEL_COLUMN * DUEL_ROW)

typedef struct {
    Grid grid;         /* a gap is KIND_BLANK */
    Cells poisoned[2]; /* against each side; poison goes with its tile */
    Cells locked[2];   /* places that each side may not swap */
    int lock_turns[2];
} DuelBoard;

/* What some tiles hold. */
typedef struct {
    int tiles[TILE_KINDS];
    int poisoned;
    int match_count; /* of the first match alone */
    bool is_long;    /* it earns another turn */
    Cells first;     /* the tiles of the first match */
} Haul;

Cells board_cells_of(const DuelBoard *board, DuelTile kind);
bool board_may_try(const DuelBoard *board, int seat, int a, int b);
int board_swaps(const DuelBoard *board, int seat, Swap swaps[MOST_SWAPS]);
bool board_has_long_match(const DuelBoard *board);

void board_swap(DuelBoard *board, Swap swap);
void board_remove(DuelBoard *board, Cells cells);
void board_fall(DuelBoard *board);
void board_refill(DuelBoard *board, Rng *deck);
/* How many rows the tile that is now at `cell` came down, when `removed` were taken away. A new one comes
 * from above. */
int board_drop(Cells removed, int cell);

/* Plays a swap out with the tiles that can be seen: cascades count, and nothing new falls in. */
Haul board_foresee(DuelBoard *board, int seat, Swap swap);
