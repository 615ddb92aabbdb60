/* The quest's tasks: what each asks for, what it forbids, and the stars that it earns. */
#include "games/zoo/rules/quest.h"

#include "base/numbers.h"

enum {
    SHORT_CHAIN = 2, /* links: a lone catch is no chain */
    LONG_CHAIN = 5,
    BIG_CATCH = 4, /* tiles */
};

static const Task TASK_LIST[TASKS] = {
    {.words = {"강아지를 스무 마리 잡아요", "Catch twenty puppies"}, .face = FACE_PUPPY, .quota = 20},
    {.words = {"연쇄 다섯 번! 판이 멈추기 전에 또 잡으면 연쇄",
               "Five chains: catch again before the board rests"},
     .counted = COUNT_CHAINS,
     .goal = 5},
    {.words = {"세로 여섯 줄! 가로로 잡으면 실패", "Six upright lines. One across fails it"},
     .counted = COUNT_UPRIGHT,
     .goal = 6},
    {.words = {"토끼 열다섯 마리! 개구리를 잡으면 실패", "Fifteen rabbits. Catching frogs fails it"},
     .face = FACE_RABBIT,
     .quota = 15,
     .forbids_frogs = true},
    {.words = {"넷 이상 한꺼번에 잡기를 네 번 해요", "Four catches of four or more"},
     .counted = COUNT_BIG,
     .goal = 4},
    {.words = {"가로 여덟 줄! 세로로 잡으면 실패", "Eight lines across. One upright fails it"},
     .counted = COUNT_ACROSS,
     .goal = 8},
    {.words = {"보병과 함께 세 번 잡아요", "Three catches with a soldier"}, .counted = COUNT_WILD, .goal = 3},
    {.words = {"4,000점을 모아요", "Score 4,000 points"}, .counted = COUNT_POINTS, .goal = 4000},
    {.words = {"5연쇄 두 번! 판이 멈추기 전에 다섯 번 잡아요",
               "Two chains of five catches before the board rests"},
     .counted = COUNT_LONG_CHAINS,
     .goal = 2},
    {.words = {"모든 얼굴을 열다섯 마리씩", "Fifteen of every face"}, .face = EVERY_FACE, .quota = 15},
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
    for (int face = 0; face < FACES; face++) {
        bool is_wanted = task->face == face || task->face == EVERY_FACE;
        zoo->quotas[face] = is_wanted ? task->quota : 0;
    }
    zoo->goal = task->goal;
    zoo->clock = 0;
    zoo->has_failed = false;
}

Catch catch_on(const Grid *grid, Cells cells, int chain, int points)
{
    Catch catch = {.cells = cells, .chain = chain, .points = points};
    while (cells) {
        int cell = take_cell(&cells);
        if (grid->kinds[cell] == KIND_WILD)
            catch.has_wild = true;
        if (grid->kinds[cell] == FACE_FROG)
            catch.has_frog = true;
    }
    return catch;
}

/* Slides a whole column over to the first cell, and asks whether any cell lies outside it. */
static bool is_in_one_column(Cells cells)
{
    const Cells left_column = UINT64_C(0x0101010101010101);
    Cells column = left_column << column_of(first_cell(cells));
    return (cells & ~column) == 0;
}

static bool is_in_one_row(Cells cells)
{
    const Cells top_row = 0xff;
    Cells row = top_row << (GRID_SIDE * row_of(first_cell(cells)));
    return (cells & ~row) == 0;
}

/* Is it one of the things that the task counts? A chain counts once, as it reaches its length. */
static bool counts_once(const Task *task, Catch catch)
{
    bool is_line = catch.chain != NO_CHAIN;
    switch (task->counted) {
    case COUNT_CHAINS: return catch.chain == SHORT_CHAIN && catch.opens_link;
    case COUNT_LONG_CHAINS: return catch.chain == LONG_CHAIN && catch.opens_link;
    case COUNT_UPRIGHT: return is_line && is_in_one_column(catch.cells);
    case COUNT_ACROSS: return is_line && is_in_one_row(catch.cells);
    case COUNT_BIG: return is_line && count_cells(catch.cells) >= BIG_CATCH;
    case COUNT_WILD: return catch.has_wild;
    default: return false;
    }
}

int quest_progress(const Task *task, Catch catch)
{
    if (task->counted == COUNT_POINTS)
        return catch.points;
    return counts_once(task, catch) ? 1 : 0;
}

/* A sparkle's own catch is the player's doing, but it is no line, so only its face can be wrong. */
bool quest_forbids(const Task *task, Catch catch)
{
    if (catch.chain > 1 || catch.follows_sparkle) /* nobody can help what falls */
        return false;
    if (task->forbids_frogs)
        return catch.has_frog;
    bool wants_one_way = task->counted == COUNT_UPRIGHT || task->counted == COUNT_ACROSS;
    return wants_one_way && catch.chain != NO_CHAIN && !counts_once(task, catch);
}

void quest_judge(Zoo *zoo, Catch catch)
{
    const Task *task = zoo_task(zoo);
    if (quest_forbids(task, catch))
        zoo->has_failed = true;
    zoo->goal = max_int(0, zoo->goal - quest_progress(task, catch));
}

/* A star is lost with each third of the time. The 1 keeps the last tick of a third inside it. */
int quest_stars(const Zoo *zoo)
{
    if (zoo->has_failed)
        return 0;
    int stars_lost = MOST_STARS * zoo->clock / (TASK_TICKS + 1);
    return MOST_STARS - stars_lost;
}

int quest_passes(const Zoo *zoo)
{
    int passes = 0;
    for (int task = 0; task < TASKS; task++)
        if (zoo->stars[task] > 0)
            passes++;
    return passes;
}
