/* Looking things up in a course. */
#include "games/dash/rules/course.h"

CourseTile course_tile_at(const Course *course, int x, int y)
{
    /* Division rounds toward zero, which would put a point just outside the map into its first tile. */
    int column = x < 0 ? -1 : x / TILE;
    int row = y < 0 ? -1 : y / TILE;
    return course_tile(course, column, row);
}

bool course_has(const Course *course, int kind)
{
    for (int row = 0; row < course->rows; row++)
        for (int column = 0; column < course->columns; column++)
            if (course->tiles[row][column].kind == kind)
                return true;
    return false;
}

int link_of(int kind)
{
    if (is_door(kind))
        return kind - '1';
    if (is_teleporter(kind))
        return DOOR_LINKS + kind - 'X';
    if (is_teleporter_exit(kind))
        return DOOR_LINKS + kind - 'x';
    return NO_LINK;
}
