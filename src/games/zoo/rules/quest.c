#include "games/zoo/rules/quest.h"

static const Task TASK_LIST[TASKS] = {
    {{"강아지를 스무 마리 잡아요", "Catch twenty puppies"}, .face = FACE_PUPPY, .quota = 20},
    {{"연쇄를 다섯 번 만들어요", "Make five chains"}, COUNT_CHAINS, .goal = 5},
    {{"세로로만 여섯 줄! 가로는 안 돼요", "Six upright lines, and none across"}, COUNT_UPRIGHT, .goal = 6},
    {{"토끼 열다섯 마리, 개구리는 빼고", "Fifteen rabbits, and no frogs"},
     .face = FACE_RABBIT,
     .quota = 15,
     .spares_frogs = true},
    {{"넷 이상을 한꺼번에, 네 번", "Four catches of four or more"}, COUNT_BIG, .goal = 4},
    {{"가로로만 여덟 줄! 세로는 안 돼요", "Eight lines across, and none upright"}, COUNT_LEVEL, .goal = 8},
    {{"보병과 함께 세 번 잡아요", "Three catches with a soldier"}, COUNT_WILD, .goal = 3},
    {{"4,000점을 모아요", "Score 4,000 points"}, COUNT_POINTS, .goal = 4000},
    {{"5연쇄를 두 번 만들어요", "Make two chains of five"}, COUNT_LONG_CHAINS, .goal = 2},
    {{"모든 얼굴을 열다섯 마리씩", "Fifteen of every face"}, .face = ANY_FACE, .quota = 15},
};

bool quest_forgives_what_follows_a_sparkle(const Zoo *zoo)
{
    return zoo->mode == ZOO_QUEST && zoo->rules_version >= 2;
}

const Task *zoo_task(const Zoo *zoo)
{
    return &TASK_LIST[zoo->level - 1];
}

void quest_set_task(Zoo *zoo)
{
    const Task *task = zoo_task(zoo);
    for (int face = 0; face < FACES; face++)
        zoo->quotas[face] = task->face == face || task->face == ANY_FACE ? task->quota : 0;
    zoo->goal = task->goal;
    zoo->clock = 0;
    zoo->has_failed = false;
}

Catch catch_on(const Grid *grid, Cells cells, int chain, int points)
{
    Catch catch = {cells, chain, points};
    while (cells) {
        int kind = grid->kinds[take_cell(&cells)];
        catch.has_wild |= kind == KIND_WILD;
        catch.has_frog |= kind == FACE_FROG;
    }
    return catch;
}

static bool is_straight(Cells cells, bool upright)
{
    int first = __builtin_ctzll(cells);
    Cells line = upright ? UINT64_C(0x0101010101010101) << column_of(first)
                         : UINT64_C(0xff) << cell_at(row_of(first), 0);
    return !(cells & ~line);
}

int quest_progress(const Task *task, Catch catch)
{
    bool is_line = catch.chain > 0;
    switch (task->counted) {
    case COUNT_CHAINS: return catch.chain == 2 && catch.opens_link;
    case COUNT_LONG_CHAINS: return catch.chain == 5 && catch.opens_link;
    case COUNT_UPRIGHT:
    case COUNT_LEVEL: return is_line && is_straight(catch.cells, task->counted == COUNT_UPRIGHT);
    case COUNT_BIG: return is_line && count_cells(catch.cells) >= 4;
    case COUNT_WILD: return catch.has_wild;
    case COUNT_POINTS: return catch.points;
    default: return 0;
    }
}

bool quest_forbids(const Task *task, Catch catch)
{
    bool wants_one_way = task->counted == COUNT_UPRIGHT || task->counted == COUNT_LEVEL;
    bool is_line = catch.chain > 0;
    if (is_line && catch.follows_sparkle)
        return false;
    if (task->spares_frogs)
        return catch.chain <= 1 && catch.has_frog;
    return catch.chain == 1 && wants_one_way && !quest_progress(task, catch);
}

/* A star for each third of the time that was not used up. */
int quest_stars(const Zoo *zoo)
{
    return zoo->has_failed ? 0 : MOST_STARS - MOST_STARS * zoo->clock / (TASK_TICKS + 1);
}

int quest_passes(const Zoo *zoo)
{
    int passes = 0;
    for (int task = 0; task < TASKS; task++)
        passes += zoo->stars[task] > 0;
    return passes;
}
