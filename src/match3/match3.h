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
};

/* Ordinary kinds of tile are numbered from 0. These two are special. */
enum {
    KIND_WILD = 14,  /* lines up with any kind */
    KIND_BLANK = 15, /* takes no part: it breaks lines and cannot be swapped */
};

/* A cell is row * 8 + column with row 0 on top, on smaller boards too. A set of cells is a bit each. */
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

typedef struct {
    int first, second; /* first < second */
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

static inline Cells just(int cell)
{
    return (Cells)1 << cell;
}

static inline int count_cells(Cells cells)
{
    return __builtin_popcountll(cells);
}

/* Removes the lowest cell from a set that is not empty, and returns it. */
static inline int take_cell(Cells *cells)
{
    int cell = __builtin_ctzll(*cells);
    *cells &= *cells - 1;
    return cell;
}

/* Any numbers may be asked about; those off the board have no neighbours. */
bool are_neighbours(const Grid *grid, int a, int b);
/* The next cell up, down, left or right, as `way` is 0 to 3; or -1 past the edge. */
int cell_toward(int side, int cell, int way);
/* Every cell that lies in a line of three or more. */
Cells lined_up_cells(const Grid *grid);
/* Returns how many there are. They come in the order of their first cells. */
int find_groups(const Grid *grid, Group groups[MOST_GROUPS]);
/* The board as it would be after a swap. */
Grid with_swap(Grid grid, int a, int b);
/* The swaps that leave either tile in a line, in order. Returns how many there are. */
int find_legal_swaps(const Grid *grid, Swap swaps[MOST_SWAPS]);
/* A board of ordinary kinds with no line and at least one legal swap. */
Grid deal_grid(int side, int kind_count, Rng *rng);
