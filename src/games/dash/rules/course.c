/* Looking things up in a course. */
#include "games/dash/rules/course.h"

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
