/* caves.h: which of a stage's open tiles are indoors, and so have rock behind them instead of sky. */
#pragma once

#include "games/dash/rules/course.h"

/* A column is one word, with a bit for each row and the top row lowest, so it is worked on all at once. */
typedef struct {
    uint64_t columns[MOST_MAP_COLUMNS + 2]; /* the stage's are from 1, with an empty one at each side */
} TileSet;

void dash_find_caves(const Course *course, TileSet *caves);

/* What is in the lowest row goes on below it. */
static inline bool tile_set_has(const TileSet *set, int column, int row)
{
    if (column < 0 || column >= MOST_MAP_COLUMNS || row < 0)
        return false;
    return set->columns[column + 1] >> (row < MOST_MAP_ROWS ? row : MOST_MAP_ROWS - 1) & 1;
}
