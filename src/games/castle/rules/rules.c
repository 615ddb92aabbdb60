/* A whole game of Castle: its start, its turns and its score. */
#include "games/castle/rules/rules.h"

#include "games/castle/rules/building.h"

/* Points for each. A coin buys half a food, which eaten is worth 12.5: so a feast at the last door pays. */
enum { TURN_POINTS = 3, STRENGTH_POINTS = 5, GOLD_POINTS = 2, FOOD_POINTS = 1, KILL_POINTS = 30 };

static void start(void *state, const Setup *setup)
{
    Castle *castle = state;
    *castle = (Castle){.mode = (CastleMode)setup->mode,
                       .rng = rng_start((uint64_t)setup->seed, STREAM_RULES),
                       .phase = CASTLE_NAMING,
                       .here = ENTRANCE,
                       .strength = STARTING_STRENGTH,
                       .wealth = STARTING_WEALTH};
    if (castle->mode == CASTLE_WANDER)
        castle_build_wander(castle);
    else
        castle_build_classic(castle);
    castle->rooms[ENTRANCE].visited = true;
    castle->rooms[ENTRANCE].seen = true;
}

static void tick(void *state, const Actions *actions, Events *events)
{
    Castle *castle = state;
    for (int i = 0; i < actions->count; i++)
        if (castle_refusal(castle, actions->list[i]) == ALLOWED)
            castle_take_turn(castle, actions->list[i], events);
}

int castle_score(const Castle *castle)
{
    return TURN_POINTS * castle->turns + STRENGTH_POINTS * castle->strength + GOLD_POINTS * castle->wealth
           + FOOD_POINTS * castle->owned[FOOD] + KILL_POINTS * castle->kills;
}

/* Castle has no levels, so the rooms that have been visited say how far a game has got. */
static Standing standing(const void *state)
{
    const Castle *castle = state;
    int visited = 0;
    for (int room = 0; room < ROOMS; room++)
        if (castle->rooms[room].visited)
            visited++;
    return (Standing){.over = castle_is_over(castle),
                      .won = castle->phase == CASTLE_ESCAPED,
                      .waiting = true,
                      .score = castle_score(castle),
                      .level = visited};
}

const Rules CASTLE_RULES = {
    .version = 1,
    .state_size = sizeof(Castle),
    .start = start,
    .tick = tick,
    .archive = castle_archive,
    .standing = standing,
    .report = castle_report,
    .inspect = castle_inspect,
};
