/* Working out which tiles of a course are under water. A file has one letter for each tile, so a bone, a foe
 * or a slope takes after what is beside it: it is in water if there is water on one side, and no air on the
 * other. Between two walls, it takes after what is above it. */
#include "games/dash/rules/course.h"

/* What a row of things can end at. */
typedef enum { AT_THING, AT_WALL, AT_WATER, AT_AIR } Border;

/* By letter; all the rest are things. The maker asks of every tile after each dab of paint. */
static const uint8_t BORDERS[UINT8_MAX + 1] = {
    [ROCK] = AT_WALL,
    [ICE] = AT_WALL,
    [BELT_LEFT] = AT_WALL,
    [BELT_RIGHT] = AT_WALL,
    [WATER] = AT_WATER,
    [CURRENT_LEFT] = AT_WATER,
    [CURRENT_RIGHT] = AT_WATER,
    [CURRENT_UP] = AT_WATER,
    [CURRENT_DOWN] = AT_WATER,
    [AIR] = AT_AIR,
    [WIND] = AT_AIR,
};

static Border border_of(CourseTile tile)
{
    if (tile.water && tile.kind == AIR) /* a foe's place, which course_soak has marked */
        return AT_THING;
    return BORDERS[tile.kind];
}

/* The high end of a slope is a wall too. This asks about the line between a tile and the next. */
static bool is_ridge(const Course *course, int column, int row)
{
    CourseTile left = course_tile(course, column, row);
    CourseTile right = course_tile(course, column + 1, row);
    return (left.run > 0 && left.part == left.run - 1 && !is_stairs(left.kind))
           || (right.run < 0 && right.part == 0 && !is_stairs(right.kind));
}

/* A thing does not break a current that runs through it. */
static uint8_t water_among(uint8_t left, uint8_t right, uint8_t above)
{
    if (above == CURRENT_UP || above == CURRENT_DOWN)
        return above;
    if (left == CURRENT_LEFT || left == CURRENT_RIGHT)
        return left;
    if (right == CURRENT_LEFT || right == CURRENT_RIGHT)
        return right;
    return WATER;
}

/* The things from `first` to `last` stand side by side, and are all wet or all dry. */
static void soak_things(Course *course, int row, int first, int last)
{
    CourseTile left = course_tile(course, first - 1, row);
    CourseTile right = course_tile(course, last + 1, row);
    Border before = is_ridge(course, first - 1, row) ? AT_WALL : border_of(left);
    Border after = is_ridge(course, last, row) ? AT_WALL : border_of(right);
    bool is_wet = before == AT_WATER || after == AT_WATER;
    for (int column = first; column <= last; column++) {
        CourseTile above = course_tile(course, column, row - 1);
        bool is_open_above = !above.run || is_stairs(above.kind);
        if (above.water && is_open_above)
            is_wet = true;
    }
    if (before == AT_AIR || after == AT_AIR)
        is_wet = false;
    for (int column = first; column <= last; column++) {
        CourseTile *tile = &course->tiles[row][column];
        tile->water = 0;
        if (is_wet || tile->kind == BUBBLES)
            tile->water = water_among(left.kind, right.kind, course_tile(course, column, row - 1).water);
    }
}

static void soak_row(Course *course, int row)
{
    for (int column = 0; column < course->columns; column++) {
        CourseTile *tile = &course->tiles[row][column];
        Border border = border_of(*tile);
        tile->water = border == AT_WATER ? tile->kind : tile->water;
        if (border != AT_THING)
            continue;
        int first = column;
        while (border_of(course_tile(course, column + 1, row)) == AT_THING && !is_ridge(course, column, row))
            column++;
        soak_things(course, row, first, column);
    }
}

void course_soak(Course *course)
{
    course->has_water = false;
    for (int row = 0; row < course->rows; row++) {
        for (int column = 0; column < course->columns; column++) {
            CourseTile *tile = &course->tiles[row][column];
            tile->water = 0;
            if (!course->has_water)
                course->has_water = BORDERS[tile->kind] == AT_WATER || tile->kind == BUBBLES;
        }
    }
    if (!course->has_water)
        return;
    /* A foe's tile is AIR, since the foe moves away. The mark tells it from real air until its row is done.
     */
    for (int i = 0; i < course->foe_count; i++) {
        Spot home = course->foes[i].home;
        course->tiles[home.y / TILE - 1][home.x / TILE].water = WATER;
    }
    for (int row = 0; row < course->rows; row++)
        soak_row(course, row);
}
