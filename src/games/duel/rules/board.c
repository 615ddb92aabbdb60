/* Duel's board. Tiles move at once here: it is for the view to show them on their way. */
#include "games/duel/rules/board.h"

Cells board_cells_of(const DuelBoard *board, DuelTile kind)
{
    Cells cells = 0;
    for (int cell = 0; cell < GRID_CELLS; cell++)
        if (board->grid.kinds[cell] == kind)
            cells |= only_cell(cell);
    return cells;
}

bool board_may_try(const DuelBoard *board, int seat, int a, int b)
{
    if (!are_neighbours(board->grid.side, a, b))
        return false;
    if (board->grid.kinds[a] == KIND_BLANK || board->grid.kinds[b] == KIND_BLANK)
        return false;
    return !includes_cell(board->locked[seat], a) && !includes_cell(board->locked[seat], b);
}

/* A new board has no poison and no locks. What the fighters carry stays. */
void board_deal(DuelBoard *board, Rng *deck)
{
    board->grid = deal_grid(DUEL_SIDE, TILE_KINDS, deck);
    for (int seat = 0; seat < DUEL_SEATS; seat++) {
        board->poisoned[seat] = 0;
        board_unlock(board, seat);
    }
}

void board_unlock(DuelBoard *board, int seat)
{
    board->locked[seat] = 0;
    board->lock_turns[seat] = 0;
}

void board_swap(DuelBoard *board, Swap swap)
{
    Cells both = cells_of_swap(swap);
    uint8_t held = board->grid.kinds[swap.first];
    board->grid.kinds[swap.first] = board->grid.kinds[swap.second];
    board->grid.kinds[swap.second] = held;
    /* If just one of the two is poisoned, flipping both bits moves the poison with it. */
    for (int seat = 0; seat < DUEL_SEATS; seat++)
        if (count_cells(board->poisoned[seat] & both) == 1)
            board->poisoned[seat] ^= both;
}

/* Poison stays on a tile that changes its kind. */
void board_turn_into(DuelBoard *board, Cells cells, DuelTile kind)
{
    while (cells) {
        int cell = take_cell(&cells);
        board->grid.kinds[cell] = (uint8_t)kind;
    }
}

void board_remove(DuelBoard *board, Cells cells)
{
    for (int seat = 0; seat < DUEL_SEATS; seat++)
        board->poisoned[seat] &= ~cells;
    while (cells) {
        int cell = take_cell(&cells);
        board->grid.kinds[cell] = KIND_BLANK;
    }
}

/* From the bottom up, each tile changes places with the lowest gap under it. */
void board_fall(DuelBoard *board)
{
    for (int column = 0; column < DUEL_SIDE; column++) {
        int free_row = DUEL_SIDE - 1;
        for (int row = DUEL_SIDE - 1; row >= 0; row--) {
            int cell = cell_at(row, column);
            if (board->grid.kinds[cell] == KIND_BLANK)
                continue;
            if (row != free_row)
                board_swap(board, (Swap){cell, cell_at(free_row, column)});
            free_row--;
        }
    }
}

/* In reading order. Another order would give the same draws to other cells, and change every replay. */
void board_refill(DuelBoard *board, Rng *deck)
{
    for (int row = 0; row < DUEL_SIDE; row++) {
        for (int column = 0; column < DUEL_SIDE; column++) {
            int cell = cell_at(row, column);
            if (board->grid.kinds[cell] == KIND_BLANK)
                board->grid.kinds[cell] = (uint8_t)rng_below(deck, TILE_KINDS);
        }
    }
}

/* Climbs the column as it was, counting gaps, until it meets the tile that those gaps bring to `cell`. */
int board_rows_fallen(Cells removed, int cell)
{
    int gaps = 0;
    for (int row = DUEL_SIDE - 1; row >= 0 && row + gaps >= row_of(cell); row--)
        if (includes_cell(removed, cell_at(row, column_of(cell))))
            gaps++;
    return gaps;
}
