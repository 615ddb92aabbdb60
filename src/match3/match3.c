/* Finding lines, groups and swaps. The board is sorted into a set of cells for each kind, because a few
 * operations on a set then do the work of a loop over all 64 cells. */
#include "match3/match3.h"

#include <stdlib.h>
#include <string.h>

static bool on_board(int side, int cell)
{
    return cell >= 0 && row_of(cell) < side && column_of(cell) < side;
}

bool are_neighbours(int side, int a, int b)
{
    if (!on_board(side, a) || !on_board(side, b))
        return false;
    int rows_apart = abs(row_of(a) - row_of(b));
    int columns_apart = abs(column_of(a) - column_of(b));
    return rows_apart + columns_apart == 1;
}

int cell_toward(int side, int cell, int direction)
{
    int row = row_of(cell);
    int column = column_of(cell);
    switch (direction) {
    case GRID_UP: row--; break;
    case GRID_DOWN: row++; break;
    case GRID_LEFT: column--; break;
    case GRID_RIGHT: column++; break;
    }
    if (row < 0 || row >= side || column < 0 || column >= side)
        return NO_CELL;
    return cell_at(row, column);
}

/* The cells of a set that have two more of it in a row or column with them.
 * Shifting a set by 1 slides it a column, and by 8 a row, so all cells are tried at once. */
static Cells threes_in(Cells alike)
{
    const Cells first_six_columns = UINT64_C(0x3F3F3F3F3F3F3F3F); /* a line may not wrap round the edge */
    Cells left_ends = alike & (alike >> 1) & (alike >> 2) & first_six_columns;
    Cells top_ends = alike & (alike >> GRID_SIDE) & (alike >> (2 * GRID_SIDE));
    Cells across = left_ends | (left_ends << 1) | (left_ends << 2);
    Cells down = top_ends | (top_ends << GRID_SIDE) | (top_ends << (2 * GRID_SIDE));
    return across | down;
}

/* The board as one set of cells for each kind. */
typedef struct {
    Cells of[KIND_BLANK + 1];
} KindSets;

static KindSets sort_by_kind(const Grid *grid)
{
    KindSets sets = {0};
    for (int row = 0; row < grid->side; row++) {
        for (int column = 0; column < grid->side; column++) {
            int cell = cell_at(row, column);
            int kind = grid->kinds[cell];
            sets.of[kind] |= only_cell(cell);
        }
    }
    return sets;
}

/* A wild tile takes its turn as each of the ordinary kinds. */
static Cells lines_in(const KindSets *sets)
{
    Cells lined_up = 0;
    for (int kind = 0; kind < KIND_WILD; kind++)
        lined_up |= threes_in(sets->of[kind] | sets->of[KIND_WILD]);
    return lined_up;
}

Cells lined_up_cells(const Grid *grid)
{
    KindSets sets = sort_by_kind(grid);
    return lines_in(&sets);
}

static bool kinds_agree(int a, int b)
{
    return a == b || a == KIND_WILD || b == KIND_WILD;
}

/* A flood fill: spreads from the first of the ungrouped cells through its neighbours, and takes all that it
 * reaches out of `ungrouped`. */
static Group gather_group(const Grid *grid, Cells *ungrouped)
{
    Group group = {0};
    int start = take_cell(ungrouped);
    Cells to_visit = only_cell(start);
    while (to_visit) {
        int cell = take_cell(&to_visit);
        group.cells |= only_cell(cell);
        group.size++;
        if (grid->kinds[cell] == KIND_WILD)
            group.has_wild = true;
        for (int direction = 0; direction < GRID_DIRECTIONS; direction++) {
            int next = cell_toward(grid->side, cell, direction);
            if (next == NO_CELL || !includes_cell(*ungrouped, next))
                continue;
            if (kinds_agree(grid->kinds[cell], grid->kinds[next])) {
                *ungrouped &= ~only_cell(next);
                to_visit |= only_cell(next);
            }
        }
    }
    return group;
}

int find_groups(const Grid *grid, Group groups[MOST_GROUPS])
{
    int count = 0;
    Cells ungrouped = lined_up_cells(grid);
    while (ungrouped)
        groups[count++] = gather_group(grid, &ungrouped);
    return count;
}

Grid with_swap(Grid grid, int a, int b)
{
    uint8_t held = grid.kinds[a];
    grid.kinds[a] = grid.kinds[b];
    grid.kinds[b] = held;
    return grid;
}

/* An ordinary tile can lie only in a line of its own kind, so the other kinds need not be searched. */
static bool lies_in_line(const KindSets *sets, int cell, int kind)
{
    if (kind == KIND_WILD)
        return includes_cell(lines_in(sets), cell);
    return includes_cell(threes_in(sets->of[kind] | sets->of[KIND_WILD]), cell);
}

/* The sets arrive by value: the swap is tried on a copy. */
static bool swap_is_legal(const Grid *grid, KindSets sets, Swap swap)
{
    if (!are_neighbours(grid->side, swap.first, swap.second))
        return false;
    int first_kind = grid->kinds[swap.first];
    int second_kind = grid->kinds[swap.second];
    if (first_kind == KIND_BLANK || second_kind == KIND_BLANK)
        return false;
    /* Flipping both bits takes a kind out of the cell that it has, and puts it in the other. */
    Cells both = cells_of_swap(swap);
    sets.of[first_kind] ^= both;
    sets.of[second_kind] ^= both;
    return lies_in_line(&sets, swap.second, first_kind) || lies_in_line(&sets, swap.first, second_kind);
}

/* Trying right and down from every cell meets each pair of neighbours once. */
int find_legal_swaps(const Grid *grid, Swap swaps[MOST_SWAPS])
{
    KindSets sets = sort_by_kind(grid);
    int count = 0;
    for (int cell = 0; cell < GRID_CELLS; cell++) {
        Swap with_right = {cell, cell + 1};
        Swap with_below = {cell, cell + GRID_SIDE};
        if (swap_is_legal(grid, sets, with_right))
            swaps[count++] = with_right;
        if (swap_is_legal(grid, sets, with_below))
            swaps[count++] = with_below;
    }
    return count;
}

bool has_legal_swap(const Grid *grid)
{
    Swap swaps[MOST_SWAPS];
    return find_legal_swaps(grid, swaps) > 0;
}

/* Would this kind make a third with the two to its left, or the two above? */
static bool would_finish_line(const Grid *grid, int cell, int kind)
{
    const uint8_t *kinds = grid->kinds;
    if (column_of(cell) >= 2 && kinds[cell - 1] == kind && kinds[cell - 2] == kind)
        return true;
    return row_of(cell) >= 2 && kinds[cell - GRID_SIDE] == kind && kinds[cell - 2 * GRID_SIDE] == kind;
}

/* Cells are filled in reading order, so only those to the left and above can make a line. */
static void fill_without_lines(Grid *grid, int kind_count, Rng *rng)
{
    for (int cell = 0; cell < GRID_CELLS; cell++) {
        if (!on_board(grid->side, cell))
            continue;
        int kind = rng_below(rng, kind_count);
        while (would_finish_line(grid, cell, kind))
            kind = rng_below(rng, kind_count);
        grid->kinds[cell] = (uint8_t)kind;
    }
}

/* A board with no swap is rare, so it is simplest to deal until there is one. */
Grid deal_grid(int side, int kind_count, Rng *rng)
{
    Grid grid = {.side = side};
    memset(grid.kinds, KIND_BLANK, sizeof grid.kinds);
    do {
        fill_without_lines(&grid, kind_count, rng);
    } while (!has_legal_swap(&grid));
    return grid;
}
