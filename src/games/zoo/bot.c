/* The bot looks only at resting tiles, never at those still to enter, and plans one swap at a time. */
#include "games/zoo/bot.h"

#include "base/numbers.h"
#include "games/zoo/rules/quest.h"

enum {
    /* Ticks to find a swap and make it: a strong player's pace, and slower when there are few to find. */
    QUICKEST_MOVE = 22,
    SEARCH_TICKS = 70,
    HESITATION = 20,
    START_TICKS = 30,
    SECOND_LOOK = 6,
};

/* In tenths of the usual, for each rival; the player's own seat has the first. */
static const int SLOWNESS[SECOND_PLAYER] = {10, 42, 24, 13};

/* What catching a tile is worth: most for the faces that are furthest from their quota. */
static int worth_of(const Zoo *zoo, int kind)
{
    return kind == KIND_WILD ? 8 : zoo->quotas[kind] ? 10 + zoo->quotas[kind] : 2;
}

static int worth_for_task(const Zoo *zoo, const Grid *after)
{
    Group groups[MOST_GROUPS];
    int worth = 0;
    for (int i = 0, count = find_groups(after, groups); i < count; i++) {
        Catch catch = catch_on(after, groups[i].cells, zoo->chain + 1, groups[i].size);
        worth += quest_forbids(zoo_task(zoo), catch) ? -10000 : 30 * quest_progress(zoo_task(zoo), catch);
    }
    return worth;
}

static int worth_of_swap(const Zoo *zoo, const Grid *grid, Swap swap)
{
    Grid after = with_swap(*grid, swap.first, swap.second);
    int worth = row_of(swap.second) / 2; /* a low swap stirs more of the board */
    for (Cells caught = lined_up_cells(&after); caught;)
        worth += worth_of(zoo, after.kinds[take_cell(&caught)]);
    return zoo->mode == ZOO_QUEST ? worth + worth_for_task(zoo, &after) : worth;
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
    bool is_forbidden =
        zoo->mode == ZOO_QUEST && zoo_task(zoo)->spares_frogs && zoo_sparkle_face(zoo) == FACE_FROG;
    if ((short_of_time && !is_forbidden) || zoo_sparkle_face(zoo) == neediest_face(zoo)) {
        add_action(actions, (Action){mind->seat, ZOO_PRESS_SPARKLE, .a = cell});
        mind->wait_ticks = 2 * QUICKEST_MOVE;
    }
    return true;
}

static void try_swap(Mind *mind, const Zoo *zoo, Actions *actions)
{
    Grid grid = zoo_resting_grid(zoo);
    Swap swaps[MOST_SWAPS];
    int count = find_legal_swaps(&grid, swaps), best = 0, best_worth = INT32_MIN;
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
    mind->wait_ticks = mind->wait_ticks * SLOWNESS[mind->seat ? zoo->rival : 0] / 10;
}

void zoo_bot(Mind *mind, const void *state, Actions *actions)
{
    const Zoo *zoo = (const Zoo *)state + mind->seat;
    if (mind->seat && (zoo->rival == SECOND_PLAYER || zoo->phase == PHASE_WAITING))
        return;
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
