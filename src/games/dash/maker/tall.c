/* A goal is one letter, but its picture is four tiles tall. A tool hits such a thing wherever it is drawn. */
#include "games/dash/maker/draft.h"

#include "base/numbers.h"

#include <stdlib.h>

enum { MOST_ABOVE = 3, MOST_BESIDE = 1 }; /* tiles that a picture covers, from its own */

CellBox sketch_picture_box(const Sketch *sketch, MapCell cell)
{
    int letter = sketch_letter(sketch, cell.column, cell.row);
    int beside = letter == GOAL || letter == BOSS_LETTER ? MOST_BESIDE : 0;
    int above = 0;
    if (letter == GOAL)
        above = MOST_ABOVE;
    else if (letter == BOSS_LETTER)
        above = 2;
    else if (letter == START || letter == FLAG || link_of(letter) != NO_LINK)
        above = 1;
    return (CellBox){cell.column - beside, cell.row - above, cell.column + beside, cell.row};
}

MapCell sketch_thing_seen(const Sketch *sketch, MapCell cell)
{
    int letter = sketch_letter(sketch, cell.column, cell.row);
    if (letter != AIR && !is_water(letter))
        return cell;
    for (int row = cell.row; row <= cell.row + MOST_ABOVE; row++) {
        for (int column = cell.column - MOST_BESIDE; column <= cell.column + MOST_BESIDE; column++) {
            bool is_another = row != cell.row || column != cell.column;
            if (is_another && box_holds(sketch_picture_box(sketch, (MapCell){column, row}), cell))
                return (MapCell){column, row};
        }
    }
    return cell;
}

/* Only a picture that crosses the box's edge can have its foot outside. */
CellBox sketch_box_with_feet(const Sketch *sketch, CellBox box)
{
    CellBox grown = box;
    for (int row = box.top; row <= box.bottom; row++) {
        for (int column = box.left; column <= box.right; column++) {
            if (row < box.bottom && column > box.left && column < box.right)
                continue;
            MapCell foot = sketch_thing_seen(sketch, (MapCell){column, row});
            grown.left = min_int(grown.left, foot.column);
            grown.right = max_int(grown.right, foot.column);
            grown.bottom = max_int(grown.bottom, foot.row);
        }
    }
    return grown;
}

/* It goes by `source`, or rubbing out the rock over a door would take the door as well. */
void sketch_erase_tall(Sketch *sketch, const Sketch *source, MapCell from, MapCell to)
{
    int across = to.column - from.column, down = to.row - from.row;
    int steps = max_int(1, max_int(abs(across), abs(down)));
    for (int step = 0; step <= steps; step++) {
        MapCell cell = {from.column + across * step / steps, from.row + down * step / steps};
        MapCell foot = sketch_thing_seen(source, cell);
        if (foot.column != cell.column || foot.row != cell.row)
            sketch_paint_line(sketch, foot, foot, ERASE_IN_WATER);
    }
}
