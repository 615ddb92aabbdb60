/* grid.h: finds the boxes that overlap a box, among thousands of very different sizes.
 *
 * There is a grid on the ground for each size, with cells twice as wide as the last. A box is listed in
 * one cell: the one under its centre, in the finest grid whose cells are as wide as it is. Each grid
 * wraps round, so it covers the whole world and needs only about as many cells as it has boxes. */
#pragma once

#include "physics/physics.h"

typedef struct {
    Vec3 low, high;
} Box;

typedef struct {
    Box box;
    int next;  /* in its cell, or -1 */
    int level; /* or -1 while it is in no grid */
} GridEntry;

typedef struct {
    int *cells; /* the first entry of each, or -1 */
    int side;   /* in cells: a power of two */
    int count;
} GridLevel;

enum { GRID_LEVELS = 20 };

/* Start it as {0}. */
typedef struct {
    GridEntry *entries;
    size_t entry_count, entry_capacity;
    GridLevel levels[GRID_LEVELS];
    int level_count;
} Grid3;

static inline bool boxes_overlap(const Box *a, const Box *b)
{
    return (a->low.x <= b->high.x) & (b->low.x <= a->high.x) & (a->low.y <= b->high.y)
           & (b->low.y <= a->high.y) & (a->low.z <= b->high.z) & (b->low.z <= a->high.z);
}

/* Adds an entry or moves it. New ids must come in order. */
void grid_put(Grid3 *grid, int id, Box box);
void grid_remove(Grid3 *grid, int id);
/* In no particular order. */
void grid_find(const Grid3 *grid, Box box, BodyList *found);
size_t grid_memory(const Grid3 *grid);
void grid_free(Grid3 *grid);

void list_add(BodyList *list, int id);
/* What the grid finds must be sorted before its order can matter, since a loaded grid has another. */
void list_sort(BodyList *list);
