/* Shapes on Duel's board. Shifting a set by 1 slides it a column, and by GRID_SIDE a row, so that every place
 * is tried at once. The two unused columns of a set keep one row from running into the next. */
#include "games/duel/rules/shapes.h"

#include "base/memory.h"

static Cells lines_along(Cells alike, int step)
{
    Cells starts = alike & (alike >> step) & (alike >> (2 * step));
    return starts | (starts << step) | (starts << (2 * step));
}

Cells lines_across(Cells alike)
{
    return lines_along(alike, 1);
}

Cells lines_upright(Cells alike)
{
    return lines_along(alike, GRID_SIDE);
}

Cells cells_beside(Cells cells)
{
    Cells spread = (cells << 1) | (cells >> 1) | (cells << GRID_SIDE) | (cells >> GRID_SIDE);
    return spread & DUEL_CELLS & ~cells;
}

/* Slides `band` across the board, `step` cells at a time, and keeps it wherever it meets one of `cells`. */
static Cells bands_through(Cells cells, Cells band, int step)
{
    Cells bands = 0;
    for (int i = 0; i < DUEL_SIDE; i++) {
        if (band & cells)
            bands |= band;
        band <<= step;
    }
    return bands;
}

Cells rows_through(Cells cells)
{
    return bands_through(cells, DUEL_TOP_ROW, GRID_SIDE);
}

Cells columns_through(Cells cells)
{
    return bands_through(cells, DUEL_LEFT_COLUMN, 1);
}

/* A flood fill: each group grows from its first cell until nothing more touches it. */
Cells long_groups(Cells cells)
{
    Cells found = 0;
    while (count_cells(cells) >= LONG_MATCH) {
        Cells group = only_cell(first_cell(cells));
        while (cells_beside(group) & cells)
            group |= cells_beside(group) & cells;
        if (count_cells(group) >= LONG_MATCH)
            found |= group;
        cells &= ~group;
    }
    return found;
}

typedef struct {
    Relic relic;
    Cells cells;  /* as it lies in the top left corner; the last pair of digits is the top row */
    Cells places; /* to which that corner may be slid */
} Shape;

static const Shape SHAPES[] = {
    {.relic = RELIC_STAMP, .cells = 0x0303, .places = DUEL_CELLS},
    {.relic = RELIC_KITE, .cells = 0x040201, .places = DUEL_CELLS},
    {.relic = RELIC_KITE, .cells = 0x010204, .places = DUEL_CELLS},
    {.relic = RELIC_RING, .cells = 0x31, .places = DUEL_LEFT_COLUMN},
    {.relic = RELIC_RING, .cells = 0x23, .places = DUEL_LEFT_COLUMN},
    {.relic = RELIC_RING, .cells = 0x010100000001, .places = DUEL_TOP_ROW},
    {.relic = RELIC_RING, .cells = 0x010000000101, .places = DUEL_TOP_ROW},
};

/* Wherever all of the shape is alike, and some of it is `wanted`. */
static Cells find_shape(const Shape *shape, Cells alike, Cells wanted)
{
    Cells fits = shape->places;
    Cells touches = 0;
    for (Cells rest = shape->cells; rest && fits;) {
        int offset = take_cell(&rest);
        fits &= alike >> offset;
        touches |= wanted >> offset;
    }
    Cells found = 0;
    for (Cells places = fits & touches; places;)
        found |= shape->cells << take_cell(&places);
    return found;
}

static Cells find_shapes(Relic relic, Cells alike, Cells wanted)
{
    Cells found = 0;
    for (int i = 0; i < COUNT_OF(SHAPES); i++)
        if (SHAPES[i].relic == relic)
            found |= find_shape(&SHAPES[i], alike, wanted);
    return found;
}

/* The second look takes in shapes that overlap the first, so that a slant of four goes whole. */
Cells shapes_through(Relic relic, Cells alike, Cells swapped)
{
    Cells found = 0;
    if (alike & swapped)
        found = find_shapes(relic, alike, swapped);
    if (found)
        found = find_shapes(relic, alike, found);
    return found;
}
