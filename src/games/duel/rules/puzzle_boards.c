/* The puzzles' boards, which are drawn as text in assets/duel/duel.puzzles. */
#include "games/duel/rules/puzzle.h"

#include "base/assets.h"

#include <string.h>

enum { FORMAT_VERSION = 1 };

static const char ASSET_NAME[] = "duel/duel.puzzles";
static const char TILE_LETTERS[TILE_KINDS] = {
    [TILE_ATTACK] = 'a', [TILE_SHIELD] = 's', [TILE_HEART] = 'h', [TILE_MANA] = 'm', [TILE_COIN] = 'c'};
static const char GAP_LETTER = '.';

static int kind_of_letter(const Asset *asset, Span row, int column)
{
    for (int kind = 0; kind < TILE_KINDS; kind++)
        if (row.data[column] == TILE_LETTERS[kind])
            return kind;
    if (row.data[column] != GAP_LETTER)
        asset_mistake(asset, row, "a tile must be one of a s h m c, or a dot");
    return KIND_BLANK;
}

/* Empty rows at the top are not drawn, so each row that is read goes in at the bottom and lifts the rest. */
static void add_bottom_row(Grid *grid, const Asset *asset, Span row)
{
    if (row.size != DUEL_SIDE)
        asset_mistake(asset, row, "a row must have six cells");
    memmove(grid->kinds, grid->kinds + GRID_SIDE, GRID_CELLS - GRID_SIDE);
    for (int column = 0; column < DUEL_SIDE; column++)
        grid->kinds[cell_at(DUEL_SIDE - 1, column)] = (uint8_t)kind_of_letter(asset, row, column);
}

/* Takes lines off `text` as far as "puzzle NUMBER swaps COUNT", and returns the count. */
static int skip_to_puzzle(const Asset *asset, Span *text, int number)
{
    Span line;
    while (take_asset_line(text, &line)) {
        Span words = line;
        if (!word_is(take_word(&words), "puzzle") || word_number(take_word(&words), 10) != number)
            continue;
        bool says_swaps = word_is(take_word(&words), "swaps");
        int swaps = word_number(take_word(&words), 10);
        if (!says_swaps || swaps < 1 || swaps > MOST_PUZZLE_SWAPS)
            asset_mistake(asset, line, "expected: puzzle NUMBER swaps COUNT, with a count from 1 to 10");
        return swaps;
    }
    asset_mistake(asset, asset->bytes, "a puzzle is missing");
}

Puzzle puzzle_numbered(int number)
{
    const Asset asset = {.name = ASSET_NAME, .bytes = asset_named(ASSETS, ASSET_NAME)};
    Span text = asset.bytes;
    Span line = text;
    take_asset_line(&text, &line);
    if (!word_is(take_word(&line), "puzzles") || word_number(take_word(&line), 10) != FORMAT_VERSION)
        asset_mistake(&asset, asset.bytes, "the first line must be: puzzles 1");

    Puzzle puzzle = {.board.grid.side = DUEL_SIDE, .swaps = skip_to_puzzle(&asset, &text, number)};
    memset(puzzle.board.grid.kinds, KIND_BLANK, GRID_CELLS);
    while (take_asset_line(&text, &line) && !span_starts_with(line, "puzzle"))
        add_bottom_row(&puzzle.board.grid, &asset, line);
    return puzzle;
}

Cells puzzle_tiles(const DuelBoard *board)
{
    Cells tiles = 0;
    for (int cell = 0; cell < GRID_CELLS; cell++)
        if (board->grid.kinds[cell] != KIND_BLANK)
            tiles |= only_cell(cell);
    return tiles;
}

/* A prediction lets nothing new fall in, which is just how a puzzle is played. */
DuelBoard puzzle_after(DuelBoard board, const SwapPath *path, int count)
{
    for (int i = 0; i < count; i++)
        board_predict(&board, 0, path->list[i]);
    return board;
}
