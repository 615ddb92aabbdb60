/* A game of one puzzle: swapping, taking back, and the score. */
#include "games/duel/rules/puzzle_play.h"

#include "base/numbers.h"

enum { MOST_COUNTED = 999 }; /* undos or hints, so that a save can be checked against it */

void puzzle_start(Duel *duel, int number)
{
    duel->puzzle.number = number;
    duel->puzzle.given = puzzle_numbered(number);
    duel->board = duel->puzzle.given.board;
    duel->phase = DUEL_CHOOSING;
}

/* ---- How it stands ---- */

static bool is_over(const Duel *duel)
{
    return duel->phase == DUEL_WON || duel->phase == DUEL_LOST;
}

/* A swap is being played out. */
static bool is_moving(const Duel *duel)
{
    return duel->phase >= DUEL_SWAPPING && duel->phase <= DUEL_FALLING;
}

int puzzle_swaps_left(const Duel *duel)
{
    return duel->puzzle.given.swaps - duel->puzzle.made.count;
}

int puzzle_worth(const Duel *duel)
{
    int lost = POINTS_PER_UNDO * duel->puzzle.undone + POINTS_PER_HINT * duel->puzzle.hints;
    return max_int(LOWEST_SCORE, PERFECT_SCORE - lost);
}

DeadEnd puzzle_dead_end(const Duel *duel)
{
    if (is_moving(duel) || is_over(duel))
        return DEAD_END_NONE;
    if (puzzle_swaps_left(duel) == 0)
        return DEAD_END_NO_SWAPS;
    if (puzzle_stranded_kind(&duel->board) != NO_KIND)
        return DEAD_END_STRANDED;
    if (!has_legal_swap(&duel->board.grid))
        return DEAD_END_NO_MATCH;
    return DEAD_END_NONE;
}

/* Undo need not wait for the tiles to land: a slip is often seen as it is made. */
bool puzzle_allows(const Duel *duel, int kind)
{
    if (is_over(duel))
        return false;
    if (kind == PUZZLE_UNDO || kind == PUZZLE_RESTART)
        return duel->puzzle.made.count > 0;
    if (kind == PUZZLE_HINT)
        return !is_moving(duel) && duel->puzzle.hint < HINT_SWAP;
    return kind == PUZZLE_SKIP && !is_moving(duel);
}

Standing puzzle_standing(const Duel *duel)
{
    Standing standing = {.over = is_over(duel), .waiting = true, .level = duel->puzzle.number};
    if (duel->phase == DUEL_WON) {
        standing.won = true;
        standing.score = puzzle_worth(duel);
    }
    return standing;
}

/* ---- Playing a swap out ---- */

static DuelBoard board_at_rest(const PuzzlePlay *play)
{
    return puzzle_after(play->given.board, &play->made, play->made.count);
}

static bool makes_match(const DuelBoard *board, Swap swap)
{
    if (!board_may_try(board, 0, swap.first, swap.second))
        return false;
    Grid swapped = with_swap(board->grid, swap.first, swap.second);
    return lined_up_cells(&swapped) != 0;
}

/* One that matches nothing springs back, and is not counted. So does any, once none is left. */
static void try_swap(Duel *duel, Swap swap, Events *events)
{
    PuzzlePlay *play = &duel->puzzle;
    if (duel->phase != DUEL_CHOOSING || !board_may_try(&duel->board, 0, swap.first, swap.second))
        return;
    duel->swap = swap;
    if (puzzle_swaps_left(duel) == 0 || !makes_match(&duel->board, swap)) {
        duel_enter(duel, DUEL_SPRINGING, events);
        return;
    }
    board_swap(&duel->board, swap);
    play->made.list[play->made.count++] = swap;
    play->hint = HINT_NONE;
    duel->chain = 0;
    duel_enter(duel, DUEL_SWAPPING, events);
}

static void look_for_matches(Duel *duel, Events *events)
{
    Cells lined_up = lined_up_cells(&duel->board.grid);
    if (lined_up) {
        duel->marked = lined_up;
        duel->chain = min_int(duel->chain + 1, GRID_CELLS);
        duel_enter(duel, DUEL_MARKED, events);
    } else if (!puzzle_tiles(&duel->board)) {
        duel_enter(duel, DUEL_WON, events);
    } else {
        duel_enter(duel, DUEL_CHOOSING, events);
        if (puzzle_dead_end(duel) != DEAD_END_NONE)
            add_event(events, (Event){.kind = PUZZLE_STUCK});
    }
}

/* Ends the phase in hand. Each case says what follows it. */
static void take_next_step(Duel *duel, Events *events)
{
    switch (duel->phase) {
    case DUEL_SWAPPING:
    case DUEL_FALLING: look_for_matches(duel, events); break;
    case DUEL_MARKED:
        board_remove(&duel->board, duel->marked);
        duel_enter(duel, DUEL_REMOVED, events);
        break;
    case DUEL_REMOVED:
        board_fall(&duel->board);
        duel_enter(duel, DUEL_FALLING, events);
        break;
    case DUEL_SPRINGING:
    case DUEL_DEALING: duel_enter(duel, DUEL_CHOOSING, events); break;
    }
}

/* ---- Undo, Restart, Hint and Skip ---- */

static Cells cells_that_differ(const Grid *a, const Grid *b)
{
    Cells cells = 0;
    for (int cell = 0; cell < GRID_CELLS; cell++)
        if (a->kinds[cell] != b->kinds[cell])
            cells |= only_cell(cell);
    return cells;
}

/* A hint that has been paid for stays, since it may be leading the player back. */
static void take_back(Duel *duel, int count, DuelPhase shown_as, Events *events)
{
    PuzzlePlay *play = &duel->puzzle;
    Grid before = duel->board.grid;
    play->made.count -= count;
    play->undone = min_int(play->undone + count, MOST_COUNTED);
    duel->swap = play->made.list[play->made.count];
    duel->board = board_at_rest(play);
    duel_enter(duel, shown_as, events);
    add_event(events, (Event){.kind = PUZZLE_UNDONE, .set = cells_that_differ(&before, &duel->board.grid)});
}

/* The rules only count a hint. The view asks the solver, so no replay can make a verifier search. */
static void use_tool(Duel *duel, int kind, Events *events)
{
    PuzzlePlay *play = &duel->puzzle;
    switch (kind) {
    case PUZZLE_UNDO: take_back(duel, 1, DUEL_SPRINGING, events); break;
    case PUZZLE_RESTART: take_back(duel, play->made.count, DUEL_DEALING, events); break;
    case PUZZLE_HINT:
        play->hint++;
        play->hints = min_int(play->hints + 1, MOST_COUNTED);
        add_event(events, (Event){.kind = PUZZLE_HINTED});
        break;
    case PUZZLE_SKIP: /* not by duel_enter, which would be heard as a defeat */
        duel->phase = DUEL_LOST;
        add_event(events, (Event){.kind = PUZZLE_SKIPPED});
        break;
    }
}

void puzzle_tick(Duel *duel, const Actions *actions, Events *events)
{
    duel->age = min_int(duel->age + 1, OLDEST_AGE);
    for (int i = 0; i < actions->count; i++) {
        Action action = actions->list[i];
        if (action.seat != 0)
            continue;
        if (action.kind == DUEL_SWAP)
            try_swap(duel, (Swap){action.a, action.b}, events);
        else if (puzzle_allows(duel, action.kind))
            use_tool(duel, action.kind, events);
    }
    if (duel->age >= PHASE_TICKS[duel->phase])
        take_next_step(duel, events);
}

/* ---- As bytes, and as JSON ---- */

static void archive_swap(Swap *swap, Archive *archive)
{
    archive_int(archive, &swap->first, 0, GRID_CELLS - 1);
    archive_int(archive, &swap->second, 0, GRID_CELLS - 1);
}

/* False, and the board is left as it was, if one of them could not have been made. */
static bool replay_swaps(Duel *duel)
{
    const PuzzlePlay *play = &duel->puzzle;
    DuelBoard board = play->given.board;
    for (int i = 0; i < play->made.count; i++) {
        if (!makes_match(&board, play->made.list[i]))
            return false;
        board_predict(&board, 0, play->made.list[i]);
    }
    duel->board = board;
    return true;
}

/* The last swap is played again, step by step, as far as the phase and the cascade that were saved. */
static bool replay_steps(Duel *duel)
{
    Duel again = *duel;
    Events unheard = {0};
    SwapPath *made = &again.puzzle.made;
    if (made->count == 0)
        return false;
    made->count--;
    again.board = board_at_rest(&again.puzzle);
    again.phase = DUEL_CHOOSING;
    try_swap(&again, made->list[made->count], &unheard);
    while (is_moving(&again) && (again.phase != duel->phase || again.chain != duel->chain))
        take_next_step(&again, &unheard);
    duel->board = again.board;
    duel->marked = again.marked;
    return is_moving(&again);
}

/* The tiles are not saved. They follow from the swaps, so no save can hold a board that play could not reach.
 */
static bool rebuild_board(Duel *duel)
{
    if (!replay_swaps(duel))
        return false;
    if (is_moving(duel))
        return replay_steps(duel);
    if (!puzzle_tiles(&duel->board))
        return duel->phase == DUEL_WON;
    return duel->phase == DUEL_CHOOSING || duel->phase == DUEL_SPRINGING || duel->phase == DUEL_DEALING
           || duel->phase == DUEL_LOST;
}

void puzzle_archive(Duel *duel, Archive *archive)
{
    PuzzlePlay *play = &duel->puzzle;
    archive_int(archive, &play->made.count, 0, play->given.swaps);
    for (int i = 0; i < play->made.count; i++)
        archive_swap(&play->made.list[i], archive);
    archive_int(archive, &play->hint, HINT_NONE, HINT_SWAP);
    archive_int(archive, &play->undone, 0, MOST_COUNTED);
    archive_int(archive, &play->hints, 0, MOST_COUNTED);
    archive_int(archive, &duel->phase, 0, DUEL_LOST);
    archive_int(archive, &duel->age, 0, OLDEST_AGE);
    archive_int(archive, &duel->chain, 0, GRID_CELLS);
    archive_swap(&duel->swap, archive);
    if (archive_is_loading(archive))
        archive_require(archive, rebuild_board(duel));
}

void puzzle_report(const Duel *duel, Buffer *json)
{
    buffer_printf(json, ",\"swaps_left\":%d,\"tiles_left\":%d,\"undone\":%d,\"hints\":%d",
                  puzzle_swaps_left(duel), count_cells(puzzle_tiles(&duel->board)), duel->puzzle.undone,
                  duel->puzzle.hints);
}
