/* The solver: it tries every swap that matches, then every swap after that, and so on, and backs out of each
 * dead end. Only one short cut is taken, and it can miss nothing: one or two of a kind can never be cleared.
 */
#include "games/duel/rules/puzzle.h"

typedef struct {
    int swaps; /* that it may use */
    bool stops_at_first;
    SwapPath path; /* to the position in hand */
    PuzzleProof proof;
} Search;

int puzzle_stranded_kind(const DuelBoard *board)
{
    int counts[KIND_BLANK + 1] = {0};
    for (int cell = 0; cell < GRID_CELLS; cell++)
        counts[board->grid.kinds[cell]]++;
    for (int kind = 0; kind < TILE_KINDS; kind++)
        if (counts[kind] > 0 && counts[kind] < SHORTEST_LINE)
            return kind;
    return NO_KIND;
}

static void note_solution(Search *search, double chance)
{
    PuzzleProof *proof = &search->proof;
    if (proof->solutions == 0)
        proof->first = search->path;
    if (proof->solutions == 0 || search->path.count < proof->fewest_swaps)
        proof->fewest_swaps = search->path.count;
    proof->solutions++;
    proof->chance += chance;
}

/* `chance` is that of coming here by random swaps. Each swap from here gets an equal share of it. */
/* NOLINTNEXTLINE(misc-no-recursion): it goes one deeper for each swap, and there are at most ten */
static void search_from(Search *search, const DuelBoard *board, double chance)
{
    search->proof.positions++;
    if (!puzzle_tiles(board)) {
        note_solution(search, chance);
        return;
    }
    if (search->path.count == search->swaps || puzzle_stranded_kind(board) != NO_KIND)
        return;

    Swap swaps[MOST_SWAPS];
    int count = find_legal_swaps(&board->grid, swaps);
    for (int i = 0; i < count; i++) {
        DuelBoard after = *board;
        board_predict(&after, 0, swaps[i]);
        search->path.list[search->path.count++] = swaps[i];
        search_from(search, &after, chance / count);
        search->path.count--;
        if (search->stops_at_first && search->proof.solutions > 0)
            return;
    }
}

bool puzzle_solve(const DuelBoard *board, int swaps, SwapPath *solution)
{
    Search search = {.swaps = swaps, .stops_at_first = true};
    search_from(&search, board, 1);
    *solution = search.proof.first;
    return search.proof.solutions > 0;
}

PuzzleProof puzzle_prove(const Puzzle *puzzle)
{
    Search search = {.swaps = puzzle->swaps};
    search_from(&search, &puzzle->board, 1);
    return search.proof;
}
