/* Each tile takes the best that its neighbours offer, in sweeps to and fro until nothing changes. Two things
 * spread in that way: distances, back from each destination, and the spring of a jump, up from each floor.
 * Going up costs much more where no jump reaches, so the way leads to a ladder and not to a cliff's foot. */
#include "games/dash/solver/distances.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "games/dash/rules/race.h"

#include <string.h>

/* Of going on by one tile. */
enum {
    CLIMB_DISTANCE = 28,
    UPSTREAM_DISTANCE = 200, /* against a current or the wind */
    FLIGHT_DISTANCE = 20000, /* where no jump reaches: it is tried only if there is no other way */
    WALL_DISTANCE = 160,     /* more, for one that must be broken */
};

/* A jump loses this much spring for each tile that it rises, and one for each that it goes sideways. With no
 * more than the last of it, it rises no farther. */
enum { SPRING_PER_TILE = 4, LAST_SPRING = 12 };
enum { JUMP_TILES = 4, THROW_TILES = 12 }; /* from a floor; and from whatever throws the hero */

static bool is_on_map(int column, int row)
{
    return column >= 0 && column < MOST_MAP_COLUMNS && row >= 0 && row < MOST_MAP_ROWS;
}

int distance_at(const Distances *distances, Destination destination, int column, int row)
{
    if (!is_on_map(column, row))
        return NO_WAY;
    return NO_WAY - distances->nearness[destination][tile_number(column, row)];
}

int plain_distance(int distance)
{
    return distance % FLIGHT_DISTANCE + distance / FLIGHT_DISTANCE * TILE_DISTANCE;
}

static int spring_at(const Distances *distances, int column, int row)
{
    return is_on_map(column, row) ? distances->spring[tile_number(column, row)] : 0;
}

/* How many tiles the hero can rise from this one. */
static int rise_from(const Course *course, int column, int row)
{
    static const char no_floor[] = {AIR, BONE, FALSE_ROCK, START, FLAG, 0};
    CourseTile tile = course_tile(course, column, row);
    int below = course_tile(course, column, row + 1).kind;
    int uphill = tile.run > 0 ? 1 : -1;
    bool is_ski_jump = tile.run && below == ICE && course_tile(course, column + uphill, row).kind == AIR;
    if (tile.kind == SPRING || below == BOUNCER || is_ski_jump || tile.water == CURRENT_UP)
        return THROW_TILES;
    return tile.water || !strchr(no_floor, below) ? JUMP_TILES : 0;
}

static int best_spring(const Distances *distances, int rise, int column, int row)
{
    int spring = rise ? LAST_SPRING + rise * SPRING_PER_TILE : 0;
    spring = max_int(spring, spring_at(distances, column, row + 1) - SPRING_PER_TILE);
    int above = spring_at(distances, column, row - 1);
    if (above > 0) /* a fall carries farther sideways, but never up again */
        spring = max_int(spring, min_int(above + 1, LAST_SPRING));
    spring = max_int(spring, spring_at(distances, column - 1, row) - 1);
    return max_int(spring, spring_at(distances, column + 1, row) - 1);
}

/* What it costs to leave a tile by each side. */
typedef struct {
    int left, right, up, down;
} Exits;

static Exits exits_of(CourseTile tile, CourseTile below, int spring)
{
    int sideways = spring > 0 ? TILE_DISTANCE : FLIGHT_DISTANCE;
    Exits exits = {.left = sideways, .right = sideways, .up = CLIMB_DISTANCE, .down = TILE_DISTANCE};
    if (tile.water)
        exits.up = TILE_DISTANCE;
    if (spring <= LAST_SPRING)
        exits.up = FLIGHT_DISTANCE;
    if (tile.water == CURRENT_DOWN)
        exits.up = UPSTREAM_DISTANCE;
    if (tile.kind == WIND || tile.water == CURRENT_UP)
        exits.down = UPSTREAM_DISTANCE;
    if (tile.water == CURRENT_LEFT)
        exits.right = UPSTREAM_DISTANCE;
    if (tile.water == CURRENT_RIGHT)
        exits.left = UPSTREAM_DISTANCE;
    if (below.kind == LEDGE || below.kind == BOUNCER) /* nothing drops through these */
        exits.down = NO_WAY;
    return exits;
}

/* Where there is a boss, the way leads to its home, or under that if it flies. */
static bool counts_as_goal(const Course *course, int column, int row)
{
    if (course_has_boss(course)) {
        Spot home = course->foes[course->boss].home;
        if (column != home.x / TILE)
            return false;
        while (row >= home.y / TILE && !hides_posts(course_tile(course, column, row)))
            row--;
        return row == home.y / TILE - 1;
    }
    for (int below = 0; below <= POST_REACH; below++) {
        CourseTile tile = course_tile(course, column, row + below);
        if (tile.kind == GOAL || hides_posts(tile))
            return tile.kind == GOAL;
    }
    return false;
}

static int distance_through_link(const Distances *distances, Destination destination, Spot end)
{
    return distance_at(distances, destination, end.x / TILE, end.y / TILE - 1) + TILE_DISTANCE;
}

static void improve_tile(Distances *distances, const Course *course, int column, int row)
{
    CourseTile tile = course_tile(course, column, row);
    bool is_solid = tile.kind == ROCK || tile.kind == ICE || is_belt(tile.kind);
    if (is_solid && !distances->digs)
        return;
    CourseTile below = course_tile(course, column, row + 1);
    int spring = is_solid ? 0 : best_spring(distances, rise_from(course, column, row), column, row);
    if (spring > distances->spring[tile_number(column, row)]) {
        distances->spring[tile_number(column, row)] = (uint8_t)spring;
        distances->has_changed = true;
    }
    Exits exits = exits_of(tile, below, spring);
    if (distances->digs && (is_solid || exits.down == NO_WAY))
        exits.down = FLIGHT_DISTANCE;
    bool is_goal = counts_as_goal(course, column, row);
    const bool is_there[DESTINATIONS] = {[TO_GOAL] = is_goal,
                                         [TO_SECRET] = tile.kind == GOLDEN_BONE,
                                         [TO_AIR] = is_goal || !tile.water || tile.kind == BUBBLES};
    for (Destination to = 0; to < DESTINATIONS; to++) {
        int least = is_there[to] ? 0 : NO_WAY;
        least = min_int(least, distance_at(distances, to, column - 1, row) + exits.left);
        least = min_int(least, distance_at(distances, to, column + 1, row) + exits.right);
        least = min_int(least, distance_at(distances, to, column, row - 1) + exits.up);
        least = min_int(least, distance_at(distances, to, column, row + 1) + exits.down);
        if (is_door(tile.kind) || is_teleporter(tile.kind)) {
            const Spot *ends = course->links[link_of(tile.kind)];
            least = min_int(least, distance_through_link(distances, to, ends[LINK_ENTRY]));
            least = min_int(least, distance_through_link(distances, to, ends[LINK_EXIT]));
        }
        if (is_breakable(tile.kind))
            least += WALL_DISTANCE;
        if (distances->is_barred[tile_number(column, row)])
            least += FLIGHT_DISTANCE;
        if (least < distance_at(distances, to, column, row)) {
            distances->nearness[to][tile_number(column, row)] = NO_WAY - least;
            distances->has_changed = true;
        }
    }
}

/* A sweep goes leftward and up, and then back rightward and down. */
bool distances_improve(Distances *distances, const Course *course)
{
    if (distances->columns_swept == 2 * course->columns) {
        if (!distances->has_changed)
            return false;
        distances->columns_swept = 0;
        distances->has_changed = false;
    }
    int column = distances->columns_swept - course->columns;
    distances->columns_swept++;
    for (int row = 0; row < course->rows; row++) {
        if (column < 0)
            improve_tile(distances, course, -1 - column, course->rows - 1 - row);
        else
            improve_tile(distances, course, column, row);
    }
    return true;
}

/* The tiles that looked nearer than a neighbour that was reached, close to where it stuck, and were not. */
void distances_bar_unreached(Distances *distances, Destination destination, const uint16_t *uses, int nearest)
{
    enum { CLOSE = 24 * TILE_DISTANCE };
    static const int strides[] = {-1, 1, -MOST_MAP_COLUMNS, MOST_MAP_COLUMNS};
    const int *nearness = distances->nearness[destination];
    for (int tile = 0; tile < MOST_TILES; tile++) {
        bool is_close = uses[tile] && NO_WAY - nearness[tile] < nearest + CLOSE;
        for (int i = 0; is_close && i < COUNT_OF(strides); i++) {
            int next = tile + strides[i];
            if (next >= 0 && next < MOST_TILES && !uses[next] && nearness[next] > nearness[tile])
                distances->is_barred[next] = true;
        }
    }
    memset(distances->nearness[destination], 0, sizeof distances->nearness[destination]);
    distances->columns_swept = 0;
}
