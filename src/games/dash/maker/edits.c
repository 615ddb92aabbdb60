/* Painting, filling, moving and resizing. */
#include "games/dash/maker/draft.h"

#include "base/memory.h"
#include "base/numbers.h"

#include <stdlib.h>
#include <string.h>

/* ---- One tile ---- */

bool sketch_holds(const Sketch *sketch, MapCell cell)
{
    return box_holds((CellBox){0, 0, sketch->columns - 1, sketch->rows - 1}, cell);
}

int sketch_letter(const Sketch *sketch, int column, int row)
{
    if (!sketch_holds(sketch, (MapCell){column, row}))
        return AIR;
    return sketch->letters[row][column];
}

bool sketch_find(const Sketch *sketch, int letter, MapCell *found)
{
    for (int row = 0; row < sketch->rows; row++) {
        const uint8_t *place = memchr(sketch->letters[row], letter, (size_t)sketch->columns);
        if (place) {
            *found = (MapCell){(int)(place - sketch->letters[row]), row};
            return true;
        }
    }
    return false;
}

int sketch_behind(const Sketch *sketch, MapCell cell)
{
    int left = sketch_letter(sketch, cell.column - 1, cell.row);
    int right = sketch_letter(sketch, cell.column + 1, cell.row);
    int above = sketch_letter(sketch, cell.column, cell.row - 1);
    if (left == AIR || right == AIR) /* as in course_soak */
        return AIR;
    if (is_water(left))
        return left;
    if (is_water(right))
        return right;
    return is_water(above) ? above : AIR;
}

static void take_away(Sketch *sketch, MapCell cell)
{
    sketch->letters[cell.row][cell.column] = (uint8_t)sketch_behind(sketch, cell);
}

/* A file may have three doors of one number. Erasing one of those mends it, and the other two stay. */
static void take_other_end(Sketch *sketch, int letter)
{
    int other = letter;
    if (is_teleporter(letter))
        other += 'x' - 'X';
    else if (is_teleporter_exit(letter))
        other -= 'x' - 'X';
    MapCell end, second;
    if (!sketch_find(sketch, other, &end))
        return;
    take_away(sketch, end);
    if (sketch_find(sketch, letter, &second))
        sketch->letters[end.row][end.column] = (uint8_t)other;
}

static void take_track(Sketch *sketch, MapCell from, MapCell step, int track)
{
    MapCell cell = {from.column + step.column, from.row + step.row};
    while (sketch_letter(sketch, cell.column, cell.row) == track) {
        take_away(sketch, cell);
        cell.column += step.column;
        cell.row += step.row;
    }
}

static bool is_only_start(Sketch *sketch, MapCell cell)
{
    MapCell another;
    sketch->letters[cell.row][cell.column] =
        AIR; /* for a moment, so that the search does not find this one */
    bool has_another = sketch_find(sketch, START, &another);
    sketch->letters[cell.row][cell.column] = START;
    return !has_another;
}

void sketch_put(Sketch *sketch, int column, int row, int letter)
{
    MapCell cell = {column, row};
    int old = sketch_letter(sketch, column, row);
    if (!sketch_holds(sketch, cell) || old == letter || (old == START && is_only_start(sketch, cell)))
        return;
    sketch->letters[row][column] = AIR;
    if (link_of(old) != NO_LINK)
        take_other_end(sketch, old);
    if (old == LIFT || old == TRACK_ACROSS)
        take_track(sketch, cell, (MapCell){1, 0}, TRACK_ACROSS);
    if (old == LIFT || old == TRACK_UP)
        take_track(sketch, cell, (MapCell){0, -1}, TRACK_UP);
    sketch->letters[row][column] = (uint8_t)letter;
}

/* ---- Painting ---- */

CellBox box_between(MapCell a, MapCell b)
{
    return (CellBox){.left = min_int(a.column, b.column),
                     .top = min_int(a.row, b.row),
                     .right = max_int(a.column, b.column),
                     .bottom = max_int(a.row, b.row)};
}

bool box_holds(CellBox box, MapCell cell)
{
    return cell.column >= box.left && cell.column <= box.right && cell.row >= box.top
           && cell.row <= box.bottom;
}

/* Water digs into rock, but flows round whatever else is there. */
static void paint(Sketch *sketch, int column, int row, int letter)
{
    int old = sketch_letter(sketch, column, row);
    if (letter == ERASE_IN_WATER) {
        if (old != AIR && !is_water(old))
            sketch_put(sketch, column, row, sketch_behind(sketch, (MapCell){column, row}));
    } else if (!is_water(letter) || old == AIR || old == ROCK || is_water(old)) {
        sketch_put(sketch, column, row, letter);
    }
}

/* Each step is across or down, never both, so that even a slanting wall has no chink in it. */
void sketch_paint_line(Sketch *sketch, MapCell from, MapCell to, int letter)
{
    int across = abs(to.column - from.column);
    int down = abs(to.row - from.row);
    int gone_across = 0, gone_down = 0;
    paint(sketch, from.column, from.row, letter);
    while (gone_across < across || gone_down < down) {
        if ((2 * gone_across + 1) * down < (2 * gone_down + 1) * across) {
            from.column += to.column > from.column ? 1 : -1;
            gone_across++;
        } else {
            from.row += to.row > from.row ? 1 : -1;
            gone_down++;
        }
        paint(sketch, from.column, from.row, letter);
    }
}

void sketch_paint_box(Sketch *sketch, CellBox box, int letter)
{
    for (int row = box.top; row <= box.bottom; row++)
        for (int column = box.left; column <= box.right; column++)
            paint(sketch, column, row, letter);
}

/* A tile is changed as it joins the queue, so none joins twice. */
int sketch_pour(Sketch *sketch, MapCell from, int letter)
{
    static const MapCell sides[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    int old = sketch_letter(sketch, from.column, from.row);
    sketch_put(sketch, from.column, from.row, letter);
    if (sketch_letter(sketch, from.column, from.row) == old)
        return 0;
    CellBox reach = {0, old == AIR ? from.row : 0, sketch->columns - 1, sketch->rows - 1};
    MapCell *queue = allocate(sizeof sketch->letters, sizeof *queue);
    int count = 0;
    queue[count++] = from;
    for (int next = 0; next < count; next++) {
        for (int i = 0; i < COUNT_OF(sides); i++) {
            MapCell cell = {queue[next].column + sides[i].column, queue[next].row + sides[i].row};
            if (box_holds(reach, cell) && sketch->letters[cell.row][cell.column] == old) {
                sketch->letters[cell.row][cell.column] = (uint8_t)letter;
                queue[count++] = cell;
            }
        }
    }
    free(queue);
    return count;
}

/* ---- Moving ---- */

static bool is_one_of_a_kind(int letter)
{
    return letter == START || letter == BOSS_LETTER || link_of(letter) != NO_LINK;
}

/* Water on both sides closes over the gap. */
static void lift_row(Sketch *sketch, CellBox box, int row)
{
    int before = sketch_letter(sketch, box.left - 1, row);
    int after = sketch_letter(sketch, box.right + 1, row);
    int left_behind = is_water(before) && is_water(after) ? before : AIR;
    memset(&sketch->letters[row][box.left], left_behind, (size_t)box.right - (size_t)box.left + 1);
}

/* The air in a selection covers nothing. */
void sketch_move(Sketch *sketch, const Sketch *source, CellBox box, MapCell by, bool copies)
{
    if (by.column == 0 && by.row == 0)
        return;
    for (int row = box.top; row <= box.bottom && !copies; row++)
        lift_row(sketch, box, row);
    for (int row = box.top; row <= box.bottom; row++) {
        for (int column = box.left; column <= box.right; column++) {
            int letter = source->letters[row][column];
            uint8_t *target = &sketch->letters[row + by.row][column + by.column];
            if (letter != AIR && *target != START && !(copies && is_one_of_a_kind(letter)))
                *target = (uint8_t)letter;
        }
    }
}

/* ---- Resizing ---- */

/* Ground and water that reach an edge go on into what is added there. */
static uint8_t letter_or_its_sequel(const Sketch *source, MapCell cell)
{
    int column = clamp_int(cell.column, 0, source->columns - 1);
    int row = clamp_int(cell.row, 0, source->rows - 1);
    uint8_t letter = source->letters[row][column];
    if (sketch_holds(source, cell) || letter == ROCK || letter == ICE || is_water(letter))
        return letter;
    return AIR;
}

int sketch_resize(Sketch *sketch, const Sketch *source, StageSide side, int count)
{
    bool is_across = side == SIDE_LEFT || side == SIDE_RIGHT;
    int size = is_across ? source->columns : source->rows;
    int fewest = min_int(size, is_across ? FEWEST_COLUMNS : FEWEST_ROWS);
    count = clamp_int(size + count, fewest, is_across ? MOST_MAP_COLUMNS : MOST_MAP_ROWS) - size;
    MapCell shift = {side == SIDE_LEFT ? count : 0, side == SIDE_TOP ? count : 0};

    sketch_clear(sketch);
    sketch->zone = source->zone;
    sketch->columns = source->columns + (is_across ? count : 0);
    sketch->rows = source->rows + (is_across ? 0 : count);
    for (int row = 0; row < sketch->rows; row++)
        for (int column = 0; column < sketch->columns; column++)
            sketch->letters[row][column] =
                letter_or_its_sequel(source, (MapCell){column - shift.column, row - shift.row});

    MapCell start;
    if (sketch_find(source, START, &start) && !sketch_find(sketch, START, &start)) {
        *sketch = *source;
        return 0;
    }
    return count;
}
