/* Zoo's players that are not people. The bot looks only at resting tiles, never at those still to enter, and
 * plans one swap at a time. So all that it has to remember is how long to wait, and in zen when to stop. */
#include "games/zoo/bot.h"

#include "games/zoo/rules/quest.h"

/* A strong player's pace. */
enum {
    QUICKEST_MOVE_TICKS = 22,
    SEARCH_TICKS = 70,     /* more for a move, shared among the legal swaps: one of few is slow to find */
    HESITATION_TICKS = 20, /* and up to this much more, by chance */
    SECOND_LOOK_TICKS = 6, /* after finding no swap */
    BEFORE_START_TICKS = 30,
    AFTER_PRESS_TICKS = 2 * QUICKEST_MOVE_TICKS, /* of Start, or of a sparkle */
};

enum { ZEN_TICKS = 5 * 60 * TICKS_PER_SECOND /* zen would go on for ever, so they finish after this */ };

/* How long each rival takes over a move, in tenths of that pace. */
static const int SLOWNESS_TENTHS[SECOND_PLAYER] = {[EASY_RIVAL] = 42, [FAIR_RIVAL] = 24, [HARD_RIVAL] = 13};

/* What things are worth to the bot. The numbers mean nothing but which swap is the best. */
enum {
    WANTED_FACE_WORTH = 10, /* and one more for each that its quota still lacks */
    WILD_WORTH = 8,
    UNWANTED_FACE_WORTH = 2,
    TASK_PROGRESS_WORTH = 30,
    FORBIDDEN_WORTH = -10000,
};

static int worth_of_tile(const Zoo *zoo, int kind)
{
    if (kind == KIND_WILD)
        return WILD_WORTH;
    if (zoo->quotas[kind] == 0)
        return UNWANTED_FACE_WORTH;
    return WANTED_FACE_WORTH + zoo->quotas[kind];
}

/* `after` is the board with the swap made. The bot does not count on a sparkle to forgive it. */
static int worth_for_task(const Zoo *zoo, const Grid *after)
{
    const Task *task = zoo_task(zoo);
    Group groups[MOST_GROUPS];
    int count = find_groups(after, groups);
    int worth = 0;
    for (int i = 0; i < count; i++) {
        int rough_points = groups[i].size; /* true points would outweigh everything else */
        Catch catch = catch_on(after, groups[i].cells, zoo->chain + 1, rough_points);
        if (quest_forbids(task, catch))
            worth += FORBIDDEN_WORTH;
        else
            worth += TASK_PROGRESS_WORTH * quest_progress(task, catch);
    }
    return worth;
}

/* Only the first catch is weighed, and not what falls after it. */
static int worth_of_swap(const Zoo *zoo, const Grid *grid, Swap swap)
{
    Grid after = with_swap(*grid, swap.first, swap.second);
    int worth = row_of(swap.second) / 2; /* a low swap stirs more of the board */
    Cells caught = lined_up_cells(&after);
    while (caught) {
        int cell = take_cell(&caught);
        worth += worth_of_tile(zoo, after.kinds[cell]);
    }
    if (zoo->mode == ZOO_QUEST)
        worth += worth_for_task(zoo, &after);
    return worth;
}

/* Of equals, the first. */
static Swap best_swap(const Zoo *zoo, const Grid *grid, const Swap *swaps, int count)
{
    Swap best = swaps[0];
    int best_worth = INT32_MIN;
    for (int i = 0; i < count; i++) {
        int worth = worth_of_swap(zoo, grid, swaps[i]);
        if (worth > best_worth) {
            best_worth = worth;
            best = swaps[i];
        }
    }
    return best;
}

static void try_swap(Mind *mind, const Zoo *zoo, Actions *actions)
{
    Grid grid = zoo_resting_grid(zoo);
    Swap swaps[MOST_SWAPS];
    int count = find_legal_swaps(&grid, swaps);
    if (count == 0) {
        mind->wait_ticks = SECOND_LOOK_TICKS;
        return;
    }
    Swap swap = best_swap(zoo, &grid, swaps, count);
    add_action(actions, (Action){.seat = mind->seat, .kind = ZOO_SWAP, .a = swap.first, .b = swap.second});

    int hesitation = rng_below(&mind->rng, HESITATION_TICKS);
    mind->wait_ticks = QUICKEST_MOVE_TICKS + SEARCH_TICKS / count + hesitation;
    bool is_rival = mind->seat != 0 && !mind->stands_in;
    if (is_rival)
        mind->wait_ticks = mind->wait_ticks * SLOWNESS_TENTHS[zoo->rival] / 10;
}

/* The one that is furthest from its quota. */
static int neediest_face(const Zoo *zoo)
{
    int neediest = 0;
    for (int face = 1; face < FACES; face++)
        if (zoo->quotas[face] > zoo->quotas[neediest])
            neediest = face;
    return neediest;
}

/* It waits, as a player would, for the face that is needed most, unless time is short. */
static bool likes_sparkle_face(const Zoo *zoo)
{
    int face = zoo_sparkle_face(zoo);
    if (face == neediest_face(zoo))
        return true;
    bool is_short_of_time = zoo->bar < zoo_full_bar(zoo->level) / 5;
    bool is_forbidden = zoo->mode == ZOO_QUEST && zoo_task(zoo)->forbids_frogs && face == FACE_FROG;
    return is_short_of_time && !is_forbidden;
}

/* While a sparkle rests on the board, the bot watches it and makes no swap. But zen's turns only with a swap,
 * so there it swaps on while it can. */
static void play(Mind *mind, const Zoo *zoo, Actions *actions)
{
    int sparkle = zoo_find_sparkle(zoo);
    if (sparkle == NO_CELL || zoo->tiles[sparkle].motion != MOTION_RESTING) {
        try_swap(mind, zoo, actions);
        return;
    }
    bool presses = likes_sparkle_face(zoo);
    if (zoo->mode == ZOO_ZEN && !presses) {
        Grid grid = zoo_resting_grid(zoo);
        presses = !has_legal_swap(&grid);
        try_swap(mind, zoo, actions);
    }
    if (presses) {
        add_action(actions, (Action){.seat = mind->seat, .kind = ZOO_PRESS_SPARKLE, .a = sparkle});
        mind->wait_ticks = AFTER_PRESS_TICKS;
    }
}

static void finish_zen_in_time(Mind *mind, const Zoo *zoo, Actions *actions)
{
    if (zoo->mode != ZOO_ZEN)
        return;
    int *ticks_played = mind_memory(mind, sizeof(int));
    *ticks_played += 1;
    if (*ticks_played == ZEN_TICKS)
        add_action(actions, (Action){.seat = mind->seat, .kind = ZOO_FINISH});
}

/* A bot is asked even while a lesson holds the clock, and must not get ahead meanwhile. */
static bool clock_has_moved(Mind *mind, const Zoo *zoo)
{
    int *last_seen = mind_memory(mind, sizeof(int));
    bool has_moved = zoo->clock != *last_seen;
    *last_seen = zoo->clock;
    return has_moved;
}

void zoo_bot(Mind *mind, const void *state, Actions *actions)
{
    const Zoo *boards = state;
    const Zoo *zoo = &boards[mind->seat];
    bool is_rival = mind->seat != 0 && !mind->stands_in;
    if (is_rival && (zoo->rival == SECOND_PLAYER || zoo->phase == PHASE_WAITING))
        return; /* the board is a person's, or it is for the first seat to press Start */
    if (is_rival && !clock_has_moved(mind, zoo))
        return;
    finish_zen_in_time(mind, zoo, actions);
    if (zoo->phase == PHASE_CELEBRATING) {
        mind->wait_ticks = BEFORE_START_TICKS;
    } else if (mind->wait_ticks > 0) {
        mind->wait_ticks--;
    } else if (zoo->phase == PHASE_WAITING) {
        add_action(actions, (Action){.seat = mind->seat, .kind = ZOO_START});
        mind->wait_ticks = AFTER_PRESS_TICKS;
    } else {
        play(mind, zoo, actions);
    }
}

/* Out of 100: 80 swaps, 12 presses on a sparkle, 7 on Start and 1 on the binoculars. */
static ZooAction random_kind_of_action(Rng *rng)
{
    int roll = rng_below(rng, 100);
    if (roll < 80)
        return ZOO_SWAP;
    if (roll < 92)
        return ZOO_PRESS_SPARKLE;
    if (roll < 99)
        return ZOO_START;
    return ZOO_BINOCULARS;
}

/* It may act several times in a tick, and may swap off the edge: the rules have to cope with both. */
void zoo_random_player(Mind *mind, const void *state, Actions *actions)
{
    enum { ONE_ACTION_IN = 8 /* ticks */ };
    static const int TO_NEIGHBOUR[GRID_DIRECTIONS] = {-GRID_SIDE, -1, 1, GRID_SIDE};
    finish_zen_in_time(mind, state, actions);
    while (rng_below(&mind->rng, ONE_ACTION_IN) == 0) {
        Action action = {.seat = mind->seat};
        action.kind = (int)random_kind_of_action(&mind->rng);
        action.a = rng_below(&mind->rng, GRID_CELLS);
        int neighbour = rng_below(&mind->rng, GRID_DIRECTIONS);
        action.b = action.a + TO_NEIGHBOUR[neighbour];
        add_action(actions, action);
    }
}

void zoo_idle_player(Mind *mind, const void *state, Actions *actions)
{
    const Zoo *zoo = state;
    if (zoo->phase == PHASE_WAITING)
        add_action(actions, (Action){.seat = mind->seat, .kind = ZOO_START});
}
