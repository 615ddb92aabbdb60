/* The pieces that are not painted but laid whole: single things, slopes, pairs and moving platforms. */
#include "games/dash/maker/draft.h"

#include "base/numbers.h"

#include <stdlib.h>
#include <string.h>

enum {
    SETTLING_REACH = 3, /* tiles that a thing rises or drops to stand on the ground */
    FOOTING_REACH = 4,  /* ground this far under a slope is joined to it */
    USUAL_TRACK = 4,    /* of a platform that is tapped and not dragged */
};

static bool is_open(int letter)
{
    return letter == AIR || is_water(letter);
}

static bool is_floor(int letter)
{
    return is_solid_letter(letter) || letter == LEDGE || letter == CRUMBLING || letter == FALSE_ROCK;
}

/* ---- Single things ---- */

/* A finger is not exact, so a thing that is put a little into the ground or over it stands on it. */
static MapCell settle(const Sketch *sketch, const Piece *piece, MapCell cell)
{
    bool is_buried = is_floor(sketch_letter(sketch, cell.column, cell.row));
    for (int distance = 0; piece->stands && distance <= SETTLING_REACH; distance++) {
        int row = is_buried ? cell.row - distance : cell.row + distance;
        int letter = sketch_letter(sketch, cell.column, row);
        bool is_free = is_open(letter) || strchr(piece->letters, letter);
        if (row >= 0 && is_free && is_floor(sketch_letter(sketch, cell.column, row + 1)))
            return (MapCell){cell.column, row};
    }
    return cell;
}

static void move_thing(Sketch *sketch, MapCell from, MapCell to)
{
    uint8_t letter = sketch->letters[from.row][from.column];
    int covered = sketch_letter(sketch, to.column, to.row);
    if (covered == START || link_of(covered) != NO_LINK)
        return;
    sketch->letters[from.row][from.column] = (uint8_t)sketch_behind(sketch, from);
    sketch_put(sketch, to.column, to.row, letter);
}

static void lay_single(Sketch *sketch, const Piece *piece, MapCell to)
{
    MapCell old;
    if (piece->laying == LAY_ONLY && sketch_find(sketch, piece->letters[0], &old))
        move_thing(sketch, old, to);
    else
        sketch_put(sketch, to.column, to.row, piece->letters[0]);
}

static bool has_room_to_start(const Sketch *sketch, int column, int row)
{
    return row > 0 && row < sketch->rows && is_open(sketch_letter(sketch, column, row))
           && !is_solid_letter(sketch_letter(sketch, column, row - 1));
}

void sketch_start_near(Sketch *sketch, MapCell cell)
{
    int column = clamp_int(cell.column, 0, sketch->columns - 1);
    if (sketch_letter(sketch, column, cell.row) == START)
        return;
    for (int distance = 0; distance <= sketch->rows; distance++) {
        int row = cell.row - distance;
        if (!has_room_to_start(sketch, column, row))
            row = cell.row + distance;
        if (has_room_to_start(sketch, column, row)) {
            lay_single(sketch, piece_of(START), (MapCell){column, row});
            return;
        }
    }
}

/* ---- Slopes ---- */

/* Rock goes under a slope as far as its foot, and on down to the ground if that is near. */
static void prop_up(Sketch *sketch, int column, int row, int foot_row)
{
    int last = foot_row;
    for (int below = foot_row + FOOTING_REACH; below > foot_row; below--)
        if (is_solid_letter(sketch_letter(sketch, column, below)))
            last = below;
    for (int under = row + 1; under <= last; under++) {
        int letter = sketch_letter(sketch, column, under);
        if (under <= foot_row || is_open(letter) || strchr("/\\()", letter))
            sketch_put(sketch, column, under, ROCK);
    }
}

static int count_alike(const Sketch *sketch, int column, int row, int way, int letter)
{
    int count = 0;
    while (sketch_letter(sketch, column + way * (count + 1), row) == letter)
        count++;
    return count;
}

/* Like slopes side by side become one. If that would be too long, the old ones give way. */
static void keep_slope_short(Sketch *sketch, CellBox step, int letter)
{
    int before = count_alike(sketch, step.left, step.top, -1, letter);
    int after = count_alike(sketch, step.right, step.top, 1, letter);
    if (before + step.right - step.left + 1 + after <= LONGEST_SLOPE)
        return;
    for (int column = step.left - before; column <= step.right + after; column++)
        if (column < step.left || column > step.right)
            sketch_put(sketch, column, step.top, is_stairs(letter) ? AIR : ROCK);
}

/* One row of a slope. `whole` is the box round all of it. */
static void lay_step(Sketch *sketch, CellBox step, CellBox whole, int letter)
{
    for (int column = step.left; column <= step.right; column++) {
        sketch_put(sketch, column, step.top, letter);
        if (is_stairs(letter))
            continue;
        prop_up(sketch, column, step.top, whole.bottom);
        for (int row = whole.top; row < step.top; row++) /* it cuts its way through a hill */
            if (sketch_letter(sketch, column, row) == ROCK)
                sketch_put(sketch, column, row, AIR);
    }
    keep_slope_short(sketch, step, letter);
}

static bool is_surface(const Sketch *sketch, MapCell cell)
{
    return cell.row > 0 && sketch_letter(sketch, cell.column, cell.row) == ROCK
           && is_open(sketch_letter(sketch, cell.column, cell.row - 1));
}

/* A level drag rises the way that it goes, and a tap leans on the rock beside it. */
static bool rises_to_right(const Sketch *sketch, MapCell from, MapCell to)
{
    if (from.column == to.column)
        return sketch_letter(sketch, from.column - 1, from.row) != ROCK;
    return (to.column > from.column) == (to.row <= from.row);
}

static void lay_slope(Sketch *sketch, const Piece *piece, MapCell from, MapCell to)
{
    MapCell *foot = from.row >= to.row ? &from : &to;
    if (is_surface(sketch, *foot)) { /* it stands on the ground that was touched, and makes no dent in it */
        int foot_row = foot->row - 1;
        from.row = min_int(from.row, foot_row);
        to.row = min_int(to.row, foot_row);
    }
    /* It stops short of the finger rather than be too steep or too gentle. */
    int width = abs(to.column - from.column) + 1;
    int height = min_int(abs(to.row - from.row) + 1, width);
    width = min_int(width, height * LONGEST_SLOPE);
    bool rises = rises_to_right(sketch, from, to);
    to.column = from.column + (to.column < from.column ? 1 - width : width - 1);
    to.row = from.row + (to.row < from.row ? 1 - height : height - 1);

    CellBox whole = box_between(from, to);
    for (int i = 0; i < height; i++) {
        int row = rises ? whole.bottom - i : whole.top + i;
        CellBox step = {whole.left + i * width / height, row, whole.left + (i + 1) * width / height - 1, row};
        lay_step(sketch, step, whole, piece->letters[rises ? 0 : 1]);
    }
}

/* ---- Pairs ---- */

static int count_of(const Sketch *sketch, int letter)
{
    int count = 0;
    for (int row = 0; row < sketch->rows; row++)
        for (int column = 0; column < sketch->columns; column++)
            if (sketch->letters[row][column] == letter)
                count++;
    return count;
}

/* The end that a lone door or teleporter lacks, or else the first end of a new pair. 0 if all are in use. */
static int next_end(const Sketch *sketch, const Piece *piece, bool *is_first)
{
    int unused = 0;
    MapCell found;
    *is_first = false;
    for (const char *entry = piece->letters; is_door(*entry) || is_teleporter(*entry); entry++) {
        int exit = is_door(*entry) ? *entry : *entry + 'x' - 'X';
        bool has_entry = sketch_find(sketch, *entry, &found);
        bool has_exit = sketch_find(sketch, exit, &found);
        if (has_entry && is_door(exit))
            has_exit = count_of(sketch, exit) > 1;
        if (has_entry != has_exit)
            return has_entry ? exit : *entry;
        if (!has_entry && !unused)
            unused = (uint8_t)*entry;
    }
    *is_first = true;
    return unused;
}

/* A drag lays both ends, and so do two taps. A drag from an end that is there moves it. */
static bool lay_pair(Sketch *sketch, const Piece *piece, MapCell from, MapCell to)
{
    if (strchr(piece->letters, sketch_letter(sketch, from.column, from.row))) {
        move_thing(sketch, from, to);
        return true;
    }
    bool is_first;
    int letter = next_end(sketch, piece, &is_first);
    if (!letter)
        return false;
    bool is_drag = from.column != to.column || from.row != to.row;
    if (is_first && is_drag) {
        sketch_put(sketch, from.column, from.row, letter);
        letter = next_end(sketch, piece, &is_first);
    }
    if (letter && link_of(sketch_letter(sketch, to.column, to.row)) == NO_LINK)
        sketch_put(sketch, to.column, to.row, letter);
    return true;
}

/* ---- Moving platforms ---- */

/* In a file the platform is always at the left or the bottom of its track. */
static void lay_lift(Sketch *sketch, MapCell from, MapCell to)
{
    bool is_across = abs(to.column - from.column) >= abs(to.row - from.row);
    if (is_across && to.column == from.column)
        to.column += USUAL_TRACK;
    if (is_across)
        to.row = from.row;
    else
        to.column = from.column;
    CellBox track = box_between(from, to);
    sketch_paint_box(sketch, track, is_across ? TRACK_ACROSS : TRACK_UP);
    if (sketch->letters[track.bottom][track.left] != START) /* sketch_put would take the track away */
        sketch->letters[track.bottom][track.left] = LIFT;
}

bool sketch_lay(Sketch *sketch, const Piece *piece, MapCell from, MapCell to)
{
    if (piece->laying == LAY_PAIR)
        return lay_pair(sketch, piece, settle(sketch, piece, from), settle(sketch, piece, to));
    if (piece->laying == LAY_SLOPE)
        lay_slope(sketch, piece, from, to);
    else if (piece->laying == LAY_LIFT)
        lay_lift(sketch, from, to);
    else
        lay_single(sketch, piece, settle(sketch, piece, to));
    return true;
}
