/* Finding the caves. Daylight falls straight down, and goes on sideways wherever the air is very tall. What
 * it leaves is shade. A patch of shade is a cave, right out to its mouth, if some of it is cramped or far
 * from daylight; the shade under an overhang or a small island is neither. */
#include "games/dash/view/caves.h"

#include "games/dash/view/scenery.h"

/* In tiles. */
enum {
    OPEN_AIR_HEIGHT = 14,
    ARENA_HEIGHT = 7, /* the same in an arena, the factory's hall and the sky, where no sun is needed */
    THINNEST_ROOF = 2,
    LEAST_ROOMY_HEIGHT = 4,
    PORCH_DEPTH = 1, /* a wall begins this far into the shade, */
    CAVE_DEPTH = 10, /* if the shade goes this much farther */
};

static const uint64_t LOWEST_ROW = (uint64_t)1 << (MOST_MAP_ROWS - 1);

/* The tiles from which so many rows downward are all in the column. */
static uint64_t tops_of_runs(uint64_t column, int height)
{
    for (int i = 1; i < height; i++)
        column &= column >> 1 | LOWEST_ROW;
    return column;
}

static uint64_t stretched_down(uint64_t column, int height)
{
    for (int i = 1; i < height; i++)
        column |= column << 1;
    return column;
}

static uint64_t long_runs(uint64_t column, int height)
{
    return stretched_down(tops_of_runs(column, height), height);
}

/* One step up, down, left and right, through `room`. */
static void spread(TileSet *set, const TileSet *room, int columns)
{
    uint64_t left = 0;
    for (int x = 1; x <= columns; x++) {
        uint64_t here = set->columns[x];
        set->columns[x] |= (left | here << 1 | here >> 1 | set->columns[x + 1]) & room->columns[x];
        left = here;
    }
}

/* As far as `room` goes. A column that gains a tile may have more to give the one before it. */
static void flood(TileSet *set, const TileSet *room, int columns)
{
    for (int x = 1; x <= columns;) {
        uint64_t *here = &set->columns[x];
        uint64_t gained = (here[-1] | *here << 1 | *here >> 1 | here[1]) & room->columns[x] & ~*here;
        *here |= gained;
        if (gained)
            x = max_int(1, x - 1);
        else
            x++;
    }
}

/* Light passes a thin roof, and falls through water but does not spread in it: an air pocket is dark. */
static void find_air_and_sun(const Course *course, TileSet *air, TileSet *sun)
{
    TileSet earths = {0}, waters = {0};
    for (int row = 0; row < MOST_MAP_ROWS; row++) { /* row by row, as the tiles lie in memory */
        const CourseTile *tiles = course->tiles[min_int(row, course->rows - 1)];
        for (int x = 1; x <= course->columns; x++) {
            earths.columns[x] |= (uint64_t)is_earth(tiles[x - 1]) << row;
            waters.columns[x] |= (uint64_t)(tiles[x - 1].water != 0) << row;
        }
    }
    for (int x = 1; x <= course->columns; x++) {
        uint64_t earth = long_runs(earths.columns[x], THINNEST_ROOF);
        air->columns[x] = ~earth & ~waters.columns[x];
        sun->columns[x] = (earth - 1) & ~earth; /* all the bits below the lowest one */
    }
}

/* A tall plank, two tiles wide, slides in from the sunshine and lights all that it can touch. */
static void light_open_air(const Course *course, const TileSet *air, TileSet *day)
{
    bool is_arena = course_has_boss(course) || course->zone == ZONE_FACTORY || course->zone == ZONE_SKY;
    int height = is_arena ? ARENA_HEIGHT : OPEN_AIR_HEIGHT;
    TileSet fits = {0}, reached = {0}; /* by its top left tile */
    for (int x = 1; x <= course->columns; x++) {
        fits.columns[x] = tops_of_runs(air->columns[x] & air->columns[x + 1], height);
        reached.columns[x] = fits.columns[x] & (is_arena ? UINT64_MAX : day->columns[x]);
    }
    flood(&reached, &fits, course->columns);
    for (int x = 1; x <= course->columns; x++) {
        day->columns[x] |= stretched_down(reached.columns[x - 1] | reached.columns[x], height);
        day->columns[x] &= air->columns[x];
    }
}

void dash_find_caves(const Course *course, TileSet *caves)
{
    int columns = course->columns;
    TileSet air = {0}, day = {0}, shade = {0};
    *caves = (TileSet){0};
    find_air_and_sun(course, &air, &day);
    light_open_air(course, &air, &day);
    for (int step = 0; step < PORCH_DEPTH + CAVE_DEPTH; step++) {
        for (int x = 1; x <= columns && step == PORCH_DEPTH; x++)
            shade.columns[x] = air.columns[x] & ~day.columns[x];
        spread(&day, &air, columns);
    }
    for (int x = 1; x <= columns; x++) {
        uint64_t cramped = ~long_runs(air.columns[x], LEAST_ROOMY_HEIGHT);
        cramped &= shade.columns[x - 1] & shade.columns[x + 1]; /* a mere nook is no tunnel */
        caves->columns[x] = shade.columns[x] & (cramped | ~day.columns[x]);
    }
    flood(caves, &shade, columns);
}
