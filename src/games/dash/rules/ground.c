/* What is solid, and what can be stood on. */
#include "games/dash/rules/rules.h"

#include "base/numbers.h"

#include <stdlib.h>
#include <string.h>

enum {
    LIFT_SPEED = 256,
    LIFT_REST_TICKS = 30,
    SNAG = 4 * PIXEL
}; /* SNAG: how far under a thin floor feet may be, and still catch it */

bool dash_is_gone(const Race *race, CourseTile tile)
{
    return race->gone[tile.item / 64] >> tile.item % 64 & 1;
}

int dash_crumble_age(const Race *race, int item)
{
    for (int i = 0; i < MOST_CRUMBLES; i++)
        if (race->crumbles[i].ticks && race->crumbles[i].item == item)
            return race->crumbles[i].ticks;
    return 0;
}

void dash_age_crumbles(Race *race)
{
    bool is_new = race->hero.floor.kind == CRUMBLING && !dash_crumble_age(race, race->hero.floor.index);
    for (int i = 0; i < MOST_CRUMBLES; i++) {
        if (race->crumbles[i].ticks) {
            race->crumbles[i].ticks = (race->crumbles[i].ticks + 1) % REGROW_TICKS;
        } else if (is_new) {
            race->crumbles[i].item = race->hero.floor.index;
            race->crumbles[i].ticks = 1;
            is_new = false;
        }
    }
}

int dash_blink_left(int kind, int clock)
{
    return max_int(0, BEAT_TICKS + BEAT_OVERLAP
                          - (clock + (kind == BLINK_SECOND) * BEAT_TICKS) % (2 * BEAT_TICKS));
}

/* There and back, with a rest at each end. */
Spot dash_lift_at(const Course *course, int lift, int clock)
{
    Spot from = course->lifts[lift].from, to = course->lifts[lift].to;
    int trip = (to.x - from.x + from.y - to.y) / LIFT_SPEED, half = trip + LIFT_REST_TICKS,
        phase = clock % (2 * half);
    int gone =
        LIFT_SPEED * (phase < half ? max_int(0, phase - LIFT_REST_TICKS) : min_int(trip, 2 * half - phase));
    return (Spot){from.x + gone * sign_of(to.x - from.x), from.y + gone * sign_of(to.y - from.y)};
}

static bool is_block(const Dash *dash, CourseTile tile)
{
    return tile.kind == ROCK || tile.kind == BELT_LEFT || tile.kind == BELT_RIGHT
           || ((tile.kind == CRACKED || tile.kind == IRON) && !dash_is_gone(&dash->race, tile));
}

static bool is_stairs(int kind)
{
    return kind == STAIRS_UP || kind == STAIRS_DOWN;
}

/* At the point of the tile that is nearest to x. */
static int surface_of(CourseTile tile, int column, int row, int x)
{
    if (!tile.run)
        return row * TILE;
    int along = (tile.part * TILE + clamp_int(x - column * TILE, 0, TILE)) / abs(tile.run);
    return row * TILE + (tile.run > 0 ? TILE - along : along);
}

bool dash_is_solid(const Dash *dash, int x, int y)
{
    CourseTile tile = course_tile_at(&dash->course, x, y);
    return tile.run ? !is_stairs(tile.kind) && y >= surface_of(tile, x / TILE, y / TILE, x)
                    : is_block(dash, tile);
}

/* Knees, shoulders and head, on each side: no tile fits between those. The shoulders are the top of a ball,
 * so there is always room to curl up. */
bool dash_body_fits(const Dash *dash, int x, int y, int height)
{
    static const int heights[] = {STEP_HEIGHT, ROLLING_HEIGHT, STANDING_HEIGHT};
    for (int i = 0; i < 6 && heights[i / 2] <= height; i++)
        if (dash_is_solid(dash, i % 2 ? x + HALF_WIDTH - 1 : x - HALF_WIDTH, y - heights[i / 2]))
            return false;
    return true;
}

/* Thin floors hold only what comes from above. */
static bool is_thin_floor(const Dash *dash, CourseTile tile, int column, int row)
{
    switch (tile.kind) {
    case LEDGE: return true;
    case LADDER: return course_tile(&dash->course, column, row - 1).kind != LADDER;
    case CRUMBLING: return dash_crumble_age(&dash->race, tile.item) < CRUMBLE_TICKS;
    case BLINK_FIRST:
    case BLINK_SECOND: return dash_blink_left(tile.kind, dash->race.clock);
    default: return is_stairs(tile.kind);
    }
}

static Floor floor_in_column(const Dash *dash, int column, int x, int y, int reach, bool takes_stairs)
{
    for (int row = max_int(0, y - STEP_HEIGHT) / TILE; row <= (y + reach) / TILE; row++) {
        CourseTile tile = course_tile(&dash->course, column, row);
        bool is_thin = is_thin_floor(dash, tile, column, row);
        if (is_thin ? is_stairs(tile.kind) && !takes_stairs : !tile.run && !is_block(dash, tile))
            continue;
        int surface = surface_of(tile, column, row, x);
        if (surface >= y - (is_thin ? SNAG : STEP_HEIGHT) && surface <= y + reach)
            return (Floor){tile.kind, surface, tile.run, tile.item};
    }
    return (Floor){AIR};
}

/* On a slope only the middle counts, or the hero would stand on tiptoe on the next tile. Elsewhere either
 * foot will do. */
Floor dash_floor_under(const Dash *dash, int x, int y, int reach, bool takes_stairs)
{
    Floor best = floor_in_column(dash, x / TILE, x, y, reach + STEP_HEIGHT, takes_stairs);
    bool is_on_slope = best.run;
    best = best.y > y + reach ? (Floor){AIR} : best;
    for (int side = -1; side <= 1 && !is_on_slope; side += 2) {
        int column = max_int(0, x + side * (HALF_WIDTH - 1)) / TILE;
        Floor floor =
            column == x / TILE ? (Floor){AIR} : floor_in_column(dash, column, x, y, reach, takes_stairs);
        if (floor.kind != AIR && (best.kind == AIR || floor.y < best.y))
            best = floor;
    }
    for (int i = 0; i < dash->course.lift_count; i++) {
        Spot lift = dash_lift_at(&dash->course, i, dash->race.clock);
        if (abs(lift.x - x) < LIFT_HALF_WIDTH + HALF_WIDTH && lift.y >= y - SNAG && lift.y <= y + reach
            && (best.kind == AIR || lift.y < best.y))
            best = (Floor){LIFT, lift.y, 0, i};
    }
    return best;
}

bool dash_break_wall(Dash *dash, int x, int y, const char *kinds, Events *events)
{
    CourseTile struck = course_tile_at(&dash->course, x, y);
    if (!strchr(kinds, struck.kind) || dash_is_gone(&dash->race, struck))
        return false;
    int row = y / TILE;
    while (course_tile(&dash->course, x / TILE, row - 1).kind == struck.kind)
        row--;
    for (CourseTile tile; (tile = course_tile(&dash->course, x / TILE, row)).kind == struck.kind; row++) {
        dash->race.gone[tile.item / 64] |= (uint64_t)1 << tile.item % 64;
        report(events, DASH_BROKE, x / TILE * TILE + TILE / 2, row * TILE + TILE / 2);
    }
    return true;
}
