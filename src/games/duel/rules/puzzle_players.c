/* The players of a puzzle that are not people. No clock ends a puzzle, so those that may never solve it skip
 * it after a while. */
#include "games/duel/rules/puzzle_play.h"

#include "base/memory.h"

enum {
    QUICKEST_SWAP_TICKS = 120,
    PONDERING_TICKS = 180, /* up to this much more, by chance */
    PATIENCE_TICKS = 60 * TICKS_PER_SECOND,
};

/* The swaps that the bot still means to make, and the board that it expects to make the next on. */
typedef struct {
    SwapPath path;
    int next;
    Grid expected;
} Plan;

static bool plan_holds(const Plan *plan, const DuelBoard *board)
{
    for (int cell = 0; cell < GRID_CELLS; cell++)
        if (plan->expected.kinds[cell] != board->grid.kinds[cell])
            return false;
    return plan->next < plan->path.count;
}

/* Every tile is in sight, so the solver knows nothing that a player does not. If someone else has left the
 * game where it cannot be solved, it takes a swap back. */
static Action choose(Plan *plan, const Duel *duel)
{
    if (!plan_holds(plan, &duel->board)) {
        *plan = (Plan){0};
        if (!puzzle_solve(&duel->board, puzzle_swaps_left(duel), &plan->path))
            return (Action){.kind = PUZZLE_UNDO};
    }
    Swap swap = plan->path.list[plan->next++];
    DuelBoard after = duel->board;
    board_predict(&after, 0, swap);
    plan->expected = after.grid;
    return (Action){.kind = DUEL_SWAP, .a = swap.first, .b = swap.second};
}

/* Before each swap, the first too, it looks for about as long as a person who knows the answer. */
void puzzle_bot(Mind *mind, const Duel *duel, Actions *actions)
{
    if (duel->phase != DUEL_CHOOSING || duel->age < QUICKEST_SWAP_TICKS)
        return;
    mind->wait_ticks--;
    if (mind->wait_ticks > 0)
        return;
    mind->wait_ticks = rng_below(&mind->rng, PONDERING_TICKS);
    add_action(actions, choose(mind_memory(mind, sizeof(Plan)), duel));
}

/* Counts its ticks, and at last skips. */
void puzzle_idle_player(Mind *mind, Actions *actions)
{
    mind->wait_ticks++;
    if (mind->wait_ticks >= PATIENCE_TICKS)
        add_action(actions, (Action){.kind = PUZZLE_SKIP});
}

/* Half of its presses are swaps that match. The rest are tools, and swaps of any cells at all. */
void puzzle_random_player(Mind *mind, const Duel *duel, Actions *actions)
{
    enum { ONE_ACTION_IN = 30 /* ticks */ };
    static const int KINDS[] = {DUEL_SWAP, PUZZLE_UNDO, PUZZLE_RESTART, PUZZLE_HINT};
    puzzle_idle_player(mind, actions);
    if (rng_below(&mind->rng, ONE_ACTION_IN) != 0)
        return;

    Action action = {.kind = KINDS[rng_below(&mind->rng, COUNT_OF(KINDS))]};
    action.a = rng_below(&mind->rng, GRID_CELLS + 2) - 1;
    action.b = action.a + 1;
    Swap swaps[MOST_SWAPS];
    int count = find_legal_swaps(&duel->board.grid, swaps);
    if (count > 0 && rng_below(&mind->rng, 2) == 0) {
        Swap swap = swaps[rng_below(&mind->rng, count)];
        action = (Action){.kind = DUEL_SWAP, .a = swap.first, .b = swap.second};
    }
    add_action(actions, action);
}
