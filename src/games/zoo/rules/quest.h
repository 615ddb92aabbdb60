/* quest.h: the ten tasks of Zoo's quest. A task is the level of the same number. */
#pragma once

#include "games/zoo/rules/rules.h"

enum {
    TASK_TICKS = 75 * TICKS_PER_SECOND,
    TASKS_TO_WIN = 7,
    MOST_STARS = 3,
    POINTS_PER_STAR = 1000,
    ANY_FACE = -1
};

typedef enum {
    COUNT_NOTHING,
    COUNT_CHAINS,
    COUNT_LONG_CHAINS,
    COUNT_UPRIGHT,
    COUNT_LEVEL,
    COUNT_BIG,
    COUNT_WILD,
    COUNT_POINTS
} Counted;

/* What is forbidden fails a task only when it starts a chain: nobody can help what then falls. */
typedef struct {
    Phrase words;
    Counted counted;
    int goal;
    int face, quota; /* of one face, or of ANY_FACE for each */
    bool spares_frogs;
} Task;

/* A group, or what a sparkle caught, which has no chain. */
typedef struct {
    Cells cells;
    int chain, points;
    bool has_wild, has_frog;
    bool opens_link;      /* the first of the groups that share its chain number */
    bool follows_sparkle; /* it came before the board rested from a sparkle's catch */
} Catch;

/* Under version 1 the first line to fall after a sparkle is held against the player. */
bool quest_forgives_what_follows_a_sparkle(const Zoo *zoo);
const Task *zoo_task(const Zoo *zoo);
void quest_set_task(Zoo *zoo);
/* How far a catch takes the task's count. */
int quest_progress(const Task *task, Catch catch);
bool quest_forbids(const Task *task, Catch catch);
Catch catch_on(const Grid *grid, Cells cells, int chain, int points);
/* For the task that has just ended: from 0 for a failure to MOST_STARS. */
int quest_stars(const Zoo *zoo);
int quest_passes(const Zoo *zoo);
