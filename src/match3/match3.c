#include "match3/match3.h"

#include <stdlib.h>
#include <string.h>

static bool on_board(const Grid *grid, int cell)
{
    return cell >= 0 && row_of(cell) < grid->side && column_of(cell) < grid->side;
}

bool are_neighbours(const Grid *grid, int a, int b)
{
    return on_board(grid, a) && on_board(grid, b)
           && abs(row_of(a) - row_of(b)) + abs(column_of(a) - column_of(b)) == 1;
}

int cell_toward(int side, int cell, int way)
{
    int row = row_of(cell) + (way == 1) - (way == 0), column = column_of(cell) + (way == 3) - (way == 2);
    return row >= 0 && row < side && column >= 0 && column < side ? cell_at(row, column) : -1;
}

/* The cells of a set that have two more of it in a row or column with them.
 * Shifting a set by 1 slides it a column, and by 8 a row, so all cells are tried at once. */
static Cells threes_in(Cells alike)
{
    const Cells first_six_columns = UINT64_C(0x3F3F3F3F3F3F3F3F); /* a line may not wrap round the edge */
    Cells across = alike & alike >> 1 & alike >> 2 & first_six_columns;
    Cells down = alike & alike >> 8 & alike >> 16;
    return across | across << 1 | across << 2 | down | down << 8 | down << 16;
}

/* The board as one set of cells for each kind. */
typedef struct {
    Cells of[KIND_BLANK + 1];
} KindSets;

static KindSets sort_by_kind(const Grid *grid)
{
    KindSets sets = {0};
    for (int row = 0; row < grid->side; row++)
        for (int column = 0; column < grid->side; column++)
            sets.of[grid->kinds[cell_at(row, column)]] |= just(cell_at(row, column));
    return sets;
}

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

/* Spreads from one cell through its neighbours, taking them out of `loose`. */
static Group gather_group(const Grid *grid, Cells *loose)
{
    Group group = {0};
    for (Cells waiting = just(take_cell(loose)); waiting;) {
        int cell = take_cell(&waiting);
        group.cells |= just(cell);
        group.size++;
        group.has_wild |= grid->kinds[cell] == KIND_WILD;
        const int around[] = {cell - GRID_SIDE, cell - 1, cell + 1, cell + GRID_SIDE};
        for (int i = 0; i < 4; i++) {
            int next = around[i];
            if (are_neighbours(grid, cell, next) && *loose & just(next)
                && kinds_agree(grid->kinds[cell], grid->kinds[next])) {
                *loose &= ~just(next);
                waiting |= just(next);
            }
        }
    }
    return group;
}

int find_groups(const Grid *grid, Group groups[MOST_GROUPS])
{
    int count = 0;
    for (Cells loose = lined_up_cells(grid); loose;)
        groups[count++] = gather_group(grid, &loose);
    return count;
}

Grid with_swap(Grid grid, int a, int b)
{
    uint8_t held = grid.kinds[a];
    grid.kinds[a] = grid.kinds[b];
    grid.kinds[b] = held;
    return grid;
}

/* The sets arrive by value: the swap is tried on a copy. */
static bool swap_is_legal(const Grid *grid, KindSets sets, int a, int b)
{
    if (!are_neighbours(grid, a, b) || grid->kinds[a] == KIND_BLANK || grid->kinds[b] == KIND_BLANK)
        return false;
    Cells both = just(a) | just(b);
    sets.of[grid->kinds[a]] ^= both;
    sets.of[grid->kinds[b]] ^= both;
    return (lines_in(&sets) & both) != 0;
}

int find_legal_swaps(const Grid *grid, Swap swaps[MOST_SWAPS])
{
    KindSets sets = sort_by_kind(grid);
    int count = 0;
    for (int cell = 0; cell < GRID_CELLS; cell++) {
        if (swap_is_legal(grid, sets, cell, cell + 1))
            swaps[count++] = (Swap){cell, cell + 1};
        if (swap_is_legal(grid, sets, cell, cell + GRID_SIDE))
            swaps[count++] = (Swap){cell, cell + GRID_SIDE};
    }
    return count;
}

/* Would this kind make a third with the two to its left, or the two above? */
static bool would_finish_line(const Grid *grid, int cell, int kind)
{
    const uint8_t *here = &grid->kinds[cell];
    return (column_of(cell) >= 2 && here[-1] == kind && here[-2] == kind)
           || (row_of(cell) >= 2 && here[-GRID_SIDE] == kind && grid->kinds[cell - 2 * GRID_SIDE] == kind);
}

Grid deal_grid(int side, int kind_count, Rng *rng)
{
    Grid grid = {.side = side};
    Swap swaps[MOST_SWAPS];
    memset(grid.kinds, KIND_BLANK, sizeof grid.kinds);
    do {
        for (int cell = 0; cell < GRID_CELLS; cell++) {
            if (!on_board(&grid, cell))
                continue;
            int kind = rng_below(rng, kind_count);
            while (would_finish_line(&grid, cell, kind))
                kind = rng_below(rng, kind_count);
            grid.kinds[cell] = (uint8_t)kind;
        }
    } while (find_legal_swaps(&grid, swaps) == 0);
    return grid;
}
