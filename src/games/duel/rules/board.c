#include "games/duel/rules/rules.h"

Cells board_cells_of(const DuelBoard *board, DuelTile kind)
{
    Cells cells = 0;
    for (int cell = 0; cell < GRID_CELLS; cell++)
        cells |= board->grid.kinds[cell] == kind ? just(cell) : 0;
    return cells;
}

bool board_may_try(const DuelBoard *board, int seat, int a, int b)
{
    return are_neighbours(&board->grid, a, b) && !(board->locked[seat] & (just(a) | just(b)));
}

int board_swaps(const DuelBoard *board, int seat, Swap swaps[MOST_SWAPS])
{
    int count = 0;
    for (int i = 0, legal = find_legal_swaps(&board->grid, swaps); i < legal; i++)
        if (board_may_try(board, seat, swaps[i].first, swaps[i].second))
            swaps[count++] = swaps[i];
    return count;
}

bool board_has_long_match(const DuelBoard *board)
{
    Group groups[MOST_GROUPS];
    for (int i = 0, count = find_groups(&board->grid, groups); i < count; i++)
        if (groups[i].size >= LONG_MATCH)
            return true;
    return false;
}

void board_swap(DuelBoard *board, Swap swap)
{
    Cells both = just(swap.first) | just(swap.second);
    board->grid = with_swap(board->grid, swap.first, swap.second);
    for (int seat = 0; seat < 2; seat++)
        if (count_cells(board->poisoned[seat] & both) == 1)
            board->poisoned[seat] ^= both;
}

void board_remove(DuelBoard *board, Cells cells)
{
    board->poisoned[0] &= ~cells;
    board->poisoned[1] &= ~cells;
    while (cells)
        board->grid.kinds[take_cell(&cells)] = KIND_BLANK;
}

void board_fall(DuelBoard *board)
{
    for (int column = 0; column < DUEL_SIDE; column++)
        for (int row = DUEL_SIDE - 1, floor = row; row >= 0; row--)
            if (board->grid.kinds[cell_at(row, column)] != KIND_BLANK && floor-- != row)
                board_swap(board, (Swap){cell_at(row, column), cell_at(floor + 1, column)});
}

void board_refill(DuelBoard *board, Rng *deck)
{
    for (Cells cells = DUEL_CELLS; cells;) {
        uint8_t *kind = &board->grid.kinds[take_cell(&cells)];
        if (*kind == KIND_BLANK)
            *kind = (uint8_t)rng_below(deck, TILE_KINDS);
    }
}

int board_drop(Cells removed, int cell)
{
    int drop = 0;
    for (int row = DUEL_SIDE - 1; row >= 0 && row + drop >= row_of(cell); row--)
        drop += (removed & just(cell_at(row, column_of(cell)))) != 0;
    return drop;
}

Haul board_foresee(DuelBoard *board, int seat, Swap swap)
{
    board_swap(board, swap);
    Haul haul = {.first = lined_up_cells(&board->grid)};
    haul.match_count = count_cells(haul.first);
    for (Cells matched = haul.first; matched; matched = lined_up_cells(&board->grid)) {
        haul.is_long |= board_has_long_match(board);
        haul.poisoned += count_cells(matched & board->poisoned[seat]);
        for (Cells cells = matched; cells;)
            haul.tiles[board->grid.kinds[take_cell(&cells)]]++;
        board_remove(board, matched);
        board_fall(board);
    }
    return haul;
}
