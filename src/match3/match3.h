/* match3.h: lines, groups and legal swaps on a board of up to 8 by 8 tiles.
 * It knows nothing of time, scores or any one game: it only answers questions about a board. */
#pragma once

#include "base/rng.h"

#include <stdbool.h>
#include <stdint.h>

enum {
    GRID_SIDE = 8,
    GRID_CELLS = GRID_SIDE * GRID_SIDE,
    SHORTEST_LINE = 3,
    MOST_GROUPS = GRID_CELLS / SHORTEST_LINE,
    MOST_SWAPS = 2 * GRID_SIDE * (GRID_SIDE - 1),
    NO_CELL = -1,
};

/* Ordinary kinds of tile are numbered from 0. These two are special. */
enum {
    KIND_WILD = 14,  /* lines up with any kind */
    KIND_BLANK = 15, /* takes no part: it breaks lines and cannot be swapped */
};

/* In the order of the direction buttons, so a view can pass one of those. */
enum { GRID_UP, GRID_DOWN, GRID_LEFT, GRID_RIGHT, GRID_DIRECTIONS };

/* A cell is the number row * 8 + column with row 0 on top, on smaller boards too.
 * A set of cells has one bit for each. So `a | b` is the cells in either set, `a & b` those in both, and
 * `a & ~b` those in a but not in b. An empty set is 0. */
typedef uint64_t Cells;

typedef struct {
    int side;
    uint8_t kinds[GRID_CELLS];
} Grid;

/* Lined-up tiles that touch and agree. */
typedef struct {
    Cells cells;
    int size;
    bool has_wild;
} Group;

/* Two neighbouring cells. */
typedef struct {
    int first, second;
} Swap;

static inline int cell_at(int row, int column)
{
    return row * GRID_SIDE + column;
}

static inline int row_of(int cell)
{
    return cell / GRID_SIDE;
}

static inline int column_of(int cell)
{
    return cell % GRID_SIDE;
}

/* The set that holds this cell and no other. */
static inline Cells only_cell(int cell)
{
    return (Cells)1 << cell;
}

static inline Cells cells_of_swap(Swap swap)
{
    return only_cell(swap.first) | only_cell(swap.second);
}

static inline bool includes_cell(Cells cells, int cell)
{
    return (cells & only_cell(cell)) != 0;
}

static inline int count_cells(Cells cells)
{
    return __builtin_popcountll(cells); /* the compiler's count of the bits that are 1 */
}

/* The lowest-numbered cell of a set that is not empty. */
static inline int first_cell(Cells cells)
{
    return __builtin_ctzll(cells); /* the compiler's count of the 0 bits below the lowest 1 */
}

/* Removes the first cell from a set that is not empty, and returns it. To visit every cell of a set:
 *     while (cells) {
 *         int cell = take_cell(&cells);
 *         ...
 *     } */
static inline int take_cell(Cells *cells)
{
    int cell = first_cell(*cells);
    *cells &= *cells - 1; /* subtracting 1 flips the lowest 1 and the 0s below it, so this clears that 1 */
    return cell;
}

/* Any numbers may be asked about; those off a board of this side have no neighbours. */
bool are_neighbours(int side, int a, int b);
/* The next cell toward GRID_UP, GRID_DOWN, GRID_LEFT or GRID_RIGHT; or NO_CELL past the edge. */
int cell_toward(int side, int cell, int direction);
/* Every cell that lies in a line of three or more. */
Cells lined_up_cells(const Grid *grid);
/* Returns how many there are. They come in the order of their first cells. */
int find_groups(const Grid *grid, Group groups[MOST_GROUPS]);
/* The board as it would be after a swap. */
Grid with_swap(Grid grid, int a, int b);
/* The swaps that leave either tile in a line, in order, each with its lower cell first. Returns how many. */
int find_legal_swaps(const Grid *grid, Swap swaps[MOST_SWAPS]);
bool has_legal_swap(const Grid *grid);
/* A board of ordinary kinds with no line and at least one legal swap. */
Grid deal_grid(int side, int kind_count, Rng *rng);
