/* The bot looks only at resting tiles, never at those still to enter, and plans one swap at a time. */
#include "games/zoo/bot.h"

#include "base/numbers.h"
#include "games/zoo/rules.h"

enum {
    /* Ticks to find a swap and make it: a strong player's pace, and slower when there are few to find. */
    QUICKEST_MOVE = 22,
    SEARCH_TICKS = 70,
    HESITATION = 20,
    START_TICKS = 30,
    SECOND_LOOK = 6,
};

/* What catching a tile is worth: most for the faces that are furthest from their quota. */
static int worth_of(const Zoo *zoo, int kind)
{
    return kind == KIND_WILD ? 8 : zoo->quotas[kind] ? 10 + zoo->quotas[kind] : 2;
}

static int worth_of_swap(const Zoo *zoo, const Grid *grid, Swap swap)
{
    Grid after = with_swap(*grid, swap.first, swap.second);
    int worth = row_of(swap.second) / 2; /* a low swap stirs more of the board */
    for (Cells caught = lined_up_cells(&after); caught;)
        worth += worth_of(zoo, after.kinds[take_cell(&caught)]);
    return worth;
}

static int neediest_face(const Zoo *zoo)
{
    int neediest = 0;
    for (int face = 1; face < FACES; face++)
        if (zoo->quotas[face] > zoo->quotas[neediest])
            neediest = face;
    return neediest;
}

/* Waits, as a player would, for the sparkle to come round to the face that is needed most. */
static bool try_sparkle(Mind *mind, const Zoo *zoo, Actions *actions)
{
    int cell = zoo_find_sparkle(zoo);
    if (cell < 0 || zoo->tiles[cell].motion != MOTION_RESTING)
        return false;
    bool short_of_time = zoo->bar < zoo_full_bar(zoo->level) / 5;
    if (short_of_time || zoo_sparkle_face(zoo) == neediest_face(zoo)) {
        add_action(actions, (Action){mind->seat, ZOO_PRESS_SPARKLE, .a = cell});
        mind->wait_ticks = 2 * QUICKEST_MOVE;
    }
    return true;
}

static void try_swap(Mind *mind, const Zoo *zoo, Actions *actions)
{
    Grid grid = zoo_resting_grid(zoo);
    Swap swaps[MOST_SWAPS];
    int count = find_legal_swaps(&grid, swaps), best = 0, best_worth = -1;
    mind->wait_ticks = SECOND_LOOK;
    if (count == 0)
        return;
    for (int i = 0; i < count; i++) {
        int worth = worth_of_swap(zoo, &grid, swaps[i]);
        if (worth > best_worth) {
            best_worth = worth;
            best = i;
        }
    }
    add_action(actions, (Action){mind->seat, ZOO_SWAP, swaps[best].first, swaps[best].second});
    mind->wait_ticks = QUICKEST_MOVE + SEARCH_TICKS / count + rng_below(&mind->rng, HESITATION);
}

void zoo_bot(Mind *mind, const void *state, Actions *actions)
{
    const Zoo *zoo = state;
    if (zoo->phase == PHASE_CELEBRATING) {
        mind->wait_ticks = START_TICKS;
    } else if (mind->wait_ticks > 0) {
        mind->wait_ticks--;
    } else if (zoo->phase == PHASE_WAITING) {
        add_action(actions, (Action){mind->seat, .kind = ZOO_START});
        mind->wait_ticks = 2 * QUICKEST_MOVE;
    } else if (!try_sparkle(mind, zoo, actions)) {
        try_swap(mind, zoo, actions);
    }
}

void zoo_random_player(Mind *mind, const void *state, Actions *actions)
{
    (void)state;
    while (rng_below(&mind->rng, 8) == 0) {
        static const int toward[] = {-GRID_SIDE, -1, 1, GRID_SIDE};
        int roll = rng_below(&mind->rng, 100);
        int kind = roll < 80   ? ZOO_SWAP
                   : roll < 92 ? ZOO_PRESS_SPARKLE
                   : roll < 99 ? ZOO_START
                               : ZOO_BINOCULARS;
        int cell = rng_below(&mind->rng, GRID_CELLS);
        int other = cell + toward[rng_below(&mind->rng, 4)];
        add_action(actions, (Action){mind->seat, kind, cell, other});
    }
}

void zoo_idle_player(Mind *mind, const void *state, Actions *actions)
{
    const Zoo *zoo = state;
    if (zoo->phase == PHASE_WAITING)
        add_action(actions, (Action){mind->seat, .kind = ZOO_START});
}
