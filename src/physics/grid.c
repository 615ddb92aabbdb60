#include "physics/grid.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

void list_add(BodyList *list, int id)
{
    if (list->count == list->capacity)
        list->ids = grow(list->ids, &list->capacity, list->count + 1, sizeof(int));
    list->ids[list->count++] = id;
}

/* Shell's sort: lists are mostly a handful long, and qsort may allocate. */
void list_sort(BodyList *list)
{
    for (size_t stride = list->count / 5 + 1;; stride = stride / 3 + (stride < 3)) {
        for (size_t i = stride; i < list->count; i++) {
            int id = list->ids[i];
            size_t place = i;
            for (; place >= stride && list->ids[place - stride] > id; place -= stride)
                list->ids[place] = list->ids[place - stride];
            list->ids[place] = id;
        }
        if (stride == 1)
            return;
    }
}

/* In metres. */
static float cell_width(int level)
{
    return (float)(1 << level);
}

static int cell_of(float place, int level)
{
    float cells = clamp_float(place, -4 * PHYSICS_REACH, 4 * PHYSICS_REACH) / cell_width(level);
    return (int)cells - (cells < 0);
}

static int *cell_for(const Grid3 *grid, const GridEntry *entry)
{
    const GridLevel *level = &grid->levels[entry->level];
    int column = cell_of((entry->box.low.x + entry->box.high.x) / 2, entry->level) & (level->side - 1);
    int row = cell_of((entry->box.low.z + entry->box.high.z) / 2, entry->level) & (level->side - 1);
    return &level->cells[row * level->side + column];
}

static void link_entry(Grid3 *grid, int id)
{
    int *cell = cell_for(grid, &grid->entries[id]);
    grid->entries[id].next = *cell;
    *cell = id;
}

static void widen_level(Grid3 *grid, int index)
{
    GridLevel *level = &grid->levels[index];
    level->side = max_int(2 * level->side, 16);
    size_t cells = (size_t)level->side * (size_t)level->side;
    free(level->cells);
    level->cells = memset(allocate(cells, sizeof(int)), -1, cells * sizeof(int));
    for (size_t id = 0; id < grid->entry_count; id++)
        if (grid->entries[id].level == index)
            link_entry(grid, (int)id);
}

void grid_remove(Grid3 *grid, int id)
{
    GridEntry *entry = &grid->entries[id];
    if (entry->level < 0)
        return;
    int *link = cell_for(grid, entry);
    while (*link != id)
        link = &grid->entries[*link].next;
    *link = entry->next;
    grid->levels[entry->level].count--;
    entry->level = -1;
}

void grid_put(Grid3 *grid, int id, Box box)
{
    if ((size_t)id == grid->entry_count) {
        grid->entries = grow(grid->entries, &grid->entry_capacity, ++grid->entry_count, sizeof(GridEntry));
        grid->entries[id].level = -1;
    }
    grid_remove(grid, id);
    float width = max_float(box.high.x - box.low.x, box.high.z - box.low.z);
    int index = 0;
    while (cell_width(index) < width && index < GRID_LEVELS - 1)
        index++;
    GridLevel *level = &grid->levels[index];
    if (2 * ++level->count > level->side * level->side)
        widen_level(grid, index);
    grid->level_count = max_int(grid->level_count, index + 1);
    grid->entries[id] = (GridEntry){box, .level = index};
    link_entry(grid, id);
}

static void find_in_level(const Grid3 *grid, int index, const Box *box, BodyList *found)
{
    const GridLevel *level = &grid->levels[index];
    float reach = 0.51f * cell_width(index); /* the most that a box sticks out of its cell, and rounding */
    int wrap = level->side - 1;
    int first_column = cell_of(box->low.x - reach, index), first_row = cell_of(box->low.z - reach, index);
    int last_column = min_int(cell_of(box->high.x + reach, index), first_column + wrap);
    int last_row = min_int(cell_of(box->high.z + reach, index), first_row + wrap);
    for (int row = first_row; row <= last_row; row++)
        for (int column = first_column; column <= last_column; column++)
            for (int id = level->cells[(row & wrap) * level->side + (column & wrap)]; id >= 0;
                 id = grid->entries[id].next)
                if (boxes_overlap(box, &grid->entries[id].box))
                    list_add(found, id);
}

void grid_find(const Grid3 *grid, Box box, BodyList *found)
{
    found->count = 0;
    for (int index = 0; index < grid->level_count; index++)
        if (grid->levels[index].count)
            find_in_level(grid, index, &box, found);
}

size_t grid_memory(const Grid3 *grid)
{
    size_t bytes = grid->entry_capacity * sizeof(GridEntry);
    for (int i = 0; i < grid->level_count; i++)
        bytes += (size_t)grid->levels[i].side * (size_t)grid->levels[i].side * sizeof(int);
    return bytes;
}

void grid_free(Grid3 *grid)
{
    for (int i = 0; i < grid->level_count; i++)
        free(grid->levels[i].cells);
    free(grid->entries);
}
