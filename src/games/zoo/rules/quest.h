/* quest.h: the ten tasks of Zoo's quest. A task is the level of the same number. */
#pragma once

#include "games/zoo/rules/rules.h"

enum {
    TASK_TICKS = 75 * TICKS_PER_SECOND,
    TASKS_TO_WIN = 7,
    MOST_STARS = 3,
    POINTS_PER_STAR = 1000,
    EVERY_FACE = -1,
    NO_CHAIN = 0, /* the chain number of a sparkle's catch */
};

typedef enum {
    COUNT_NOTHING, /* the task has only quotas */
    COUNT_CHAINS,
    COUNT_LONG_CHAINS,
    COUNT_UPRIGHT, /* lines; any other shape is forbidden */
    COUNT_ACROSS,  /* the same */
    COUNT_BIG,
    COUNT_WILD,
    COUNT_POINTS
} Counted;

typedef struct {
    Phrase words;
    Counted counted;
    int goal;  /* how many of those */
    int face;  /* or EVERY_FACE */
    int quota; /* of that face */
    bool forbids_frogs;
} Task;

/* A group, or what a sparkle caught. */
typedef struct {
    Cells cells;
    int chain; /* from 1, or NO_CHAIN */
    int points;
    bool has_wild, has_frog;
    bool opens_link;      /* the first of the groups that share its chain number */
    bool follows_sparkle; /* a group that came before the board rested from a sparkle's catch */
} Catch;

/* Under version 1 the first line to fall after a sparkle is held against the player. */
bool quest_forgives_what_follows_a_sparkle(const Zoo *zoo);

const Task *zoo_task(const Zoo *zoo);
void quest_set_task(Zoo *zoo);
Catch catch_on(const Grid *grid, Cells cells, int chain, int points);
/* How far a catch takes the task's count. */
int quest_progress(const Task *task, Catch catch);
/* True if it fails the task. */
bool quest_forbids(const Task *task, Catch catch);
/* Applies those two to the task in hand. */
void quest_judge(Zoo *zoo, Catch catch);
/* For the task that has just ended: from 0 for a failure to MOST_STARS. */
int quest_stars(const Zoo *zoo);
int quest_passes(const Zoo *zoo);
