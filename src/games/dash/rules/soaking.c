/* Working out which tiles of a course are under water. */
#include "games/dash/rules/course.h"

void course_soak(Course *course)
{
    for (int row = 0; row < course->rows; row++) {
        for (int column = 0; column < course->columns; column++) {
            CourseTile *tile = &course->tiles[row][column];
            if (is_water(tile->kind))
                tile->water = tile->kind;
        }
    }
}
