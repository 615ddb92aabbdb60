/* What is solid, and what can be stood on. */
#include "games/dash/rules/rules.h"

#include "base/memory.h"
#include "base/numbers.h"

#include <stdlib.h>

enum { SNAG = 4 * PIXEL }; /* feet may be this far under a thin floor, and still catch it */

/* ---- Tiles that come and go ---- */

static uint64_t bit_of(CourseTile tile)
{
    return (uint64_t)1 << (tile.item % ITEMS_PER_WORD);
}

bool dash_is_gone(const Race *race, CourseTile tile)
{
    return race->gone[tile.item / ITEMS_PER_WORD] & bit_of(tile);
}

void dash_remove_item(Race *race, CourseTile tile)
{
    race->gone[tile.item / ITEMS_PER_WORD] |= bit_of(tile);
}

int dash_crumble_age(const Race *race, int item)
{
    for (int i = 0; i < MOST_CRUMBLES; i++)
        if (race->crumbles[i].ticks && race->crumbles[i].item == item)
            return race->crumbles[i].ticks;
    return 0;
}

/* A tile that the hero has just stepped on takes the first free place in the list. */
void dash_age_crumbles(Dash *dash)
{
    Race *race = &dash->race;
    const Floor *floor = &race->hero.floor;
    bool needs_place = floor->kind == CRUMBLING && !dash_crumble_age(race, floor->index);
    for (int i = 0; i < MOST_CRUMBLES; i++) {
        Crumble *crumble = &race->crumbles[i];
        if (crumble->ticks) {
            crumble->ticks = (crumble->ticks + 1) % dash->tuning->tiles.regrow_ticks;
        } else if (needs_place) {
            *crumble = (Crumble){.item = floor->index, .ticks = 1};
            needs_place = false;
        }
    }
}

/* The two sets of blocks take turns, a beat each, and each stays a little into the other's beat. */
int dash_blink_left(const Dash *dash, int kind)
{
    const TileTuning *tiles = &dash->tuning->tiles;
    int clock = dash->race.clock;
    if (kind == BLINK_SECOND)
        clock += tiles->beat_ticks;
    int since_it_came = clock % (2 * tiles->beat_ticks);
    return max_int(0, tiles->beat_ticks + tiles->beat_overlap_ticks - since_it_came);
}

/* There and back, with a rest at each end. It is worked out from the clock, so a lift has no state. */
Spot dash_lift_at(const Dash *dash, int lift, int clock)
{
    const TileTuning *tiles = &dash->tuning->tiles;
    Spot from = dash->course.lifts[lift].from;
    Spot to = dash->course.lifts[lift].to;
    int length = (to.x - from.x) + (from.y - to.y); /* a track goes right or up, so one of these is 0 */
    int trip_ticks = length / tiles->lift_speed;
    int round_ticks = 2 * (trip_ticks + tiles->lift_rest_ticks);
    int now = clock % round_ticks;
    int ticks_from_start;
    if (now < round_ticks / 2)
        ticks_from_start = max_int(0, now - tiles->lift_rest_ticks);
    else
        ticks_from_start = min_int(trip_ticks, round_ticks - now);
    int distance = tiles->lift_speed * ticks_from_start;
    if (to.x > from.x)
        return (Spot){from.x + distance, from.y};
    return (Spot){from.x, from.y - distance};
}

void dash_break_wall(Dash *dash, int x, int y, TileKind wall, Events *events)
{
    const Course *course = &dash->course;
    CourseTile struck = course_tile_at(course, x, y);
    if (struck.kind != wall || dash_is_gone(&dash->race, struck))
        return;
    int column = x / TILE;
    int top = y / TILE;
    while (course_tile(course, column, top - 1).kind == wall)
        top--;
    for (int row = top; course_tile(course, column, row).kind == wall; row++) {
        Spot middle = middle_of_tile(column, row);
        dash_remove_item(&dash->race, course_tile(course, column, row));
        announce(events, DASH_BROKE, middle.x, middle.y);
    }
}

/* ---- What is solid ---- */

/* Solid all through, and from every side. */
static bool is_block(const Dash *dash, CourseTile tile)
{
    if (is_breakable(tile.kind))
        return !dash_is_gone(&dash->race, tile);
    return tile.kind == ROCK || tile.kind == ICE || is_belt(tile.kind);
}

/* The y of a tile's top, at the point of it that is nearest to x. */
static int surface_of(CourseTile tile, int column, int row, int x)
{
    int top = row * TILE;
    if (!tile.run)
        return top;
    int along_slope = tile.part * TILE + clamp_int(x - column * TILE, 0, TILE);
    int rise = along_slope / abs(tile.run);
    return tile.run > 0 ? top + TILE - rise : top + rise;
}

bool dash_is_solid(const Dash *dash, int x, int y)
{
    CourseTile tile = course_tile_at(&dash->course, x, y);
    if (!tile.run)
        return is_block(dash, tile);
    return !is_stairs(tile.kind) && y >= surface_of(tile, x / TILE, y / TILE, x);
}

/* It tries the knees, shoulders and head, on each side: no tile fits between those. The shoulders are the top
 * of a ball, so there is always room to curl up. */
bool dash_body_fits(const Dash *dash, int x, int y, int height)
{
    static const int heights[] = {STEP_HEIGHT, ROLLING_HEIGHT, STANDING_HEIGHT};
    int left = x - HALF_WIDTH;
    int right = x + HALF_WIDTH - 1;
    for (int i = 0; i < COUNT_OF(heights) && heights[i] <= height; i++)
        if (dash_is_solid(dash, left, y - heights[i]) || dash_is_solid(dash, right, y - heights[i]))
            return false;
    return true;
}

/* ---- What can be stood on ---- */

/* Thin floors hold only what comes from above. */
static bool is_thin_floor(const Dash *dash, CourseTile tile, int column, int row)
{
    switch (tile.kind) {
    case LEDGE:
    case BOUNCER: return true;
    case LADDER: return course_tile(&dash->course, column, row - 1).kind != LADDER; /* only its top rung */
    case CRUMBLING: return dash_crumble_age(&dash->race, tile.item) < dash->tuning->tiles.crumble_ticks;
    case BLINK_FIRST:
    case BLINK_SECOND: return dash_blink_left(dash, tile.kind) > 0;
    default: return is_stairs(tile.kind);
    }
}

/* A slope that rests on ice is ice itself. */
static int floor_kind_of(const Course *course, CourseTile tile, int column, int row)
{
    bool is_slope = tile.kind == SLOPE_UP || tile.kind == SLOPE_DOWN;
    if (is_slope && course_tile(course, column, row + 1).kind == ICE)
        return ICE;
    return tile.kind;
}

/* The highest floor in one column of tiles that is within reach of the feet. */
static Floor floor_in_column(const Dash *dash, int column, Spot feet, int reach, StairsChoice stairs)
{
    int first_row = max_int(0, feet.y - STEP_HEIGHT) / TILE;
    int last_row = (feet.y + reach) / TILE;
    for (int row = first_row; row <= last_row; row++) {
        CourseTile tile = course_tile(&dash->course, column, row);
        if (tile.kind == AIR || (is_stairs(tile.kind) && stairs == PASS_STAIRS))
            continue;
        bool is_thin = is_thin_floor(dash, tile, column, row);
        if (!is_thin && !tile.run && !is_block(dash, tile))
            continue;
        int surface = surface_of(tile, column, row, feet.x);
        int reach_up = is_thin ? SNAG : STEP_HEIGHT;
        if (surface >= feet.y - reach_up && surface <= feet.y + reach)
            return (Floor){.kind = floor_kind_of(&dash->course, tile, column, row),
                           .y = surface,
                           .run = tile.run,
                           .index = tile.item};
    }
    return NO_FLOOR;
}

static bool is_higher(Floor floor, Floor other)
{
    return floor.kind != AIR && (other.kind == AIR || floor.y < other.y);
}

/* On a slope only the middle counts, or the hero would stand on tiptoe on the next tile. Elsewhere either
 * foot will do. */
static Floor tile_floor_under(const Dash *dash, Spot feet, int reach, StairsChoice stairs)
{
    int middle_column = feet.x / TILE;
    /* It looks a step farther, to know of a slope before the feet are on it. */
    Floor best = floor_in_column(dash, middle_column, feet, reach + STEP_HEIGHT, stairs);
    bool is_over_slope = best.run != 0;
    if (best.y > feet.y + reach)
        best = NO_FLOOR;
    if (is_over_slope)
        return best;
    for (int side = -1; side <= 1; side += 2) {
        int column = max_int(0, feet.x + side * (HALF_WIDTH - 1)) / TILE;
        if (column == middle_column)
            continue;
        Floor floor = floor_in_column(dash, column, feet, reach, stairs);
        if (is_higher(floor, best))
            best = floor;
    }
    return best;
}

Floor dash_floor_under(const Dash *dash, int x, int y, int reach, StairsChoice stairs)
{
    enum { LIFT_REACH = LIFT_HALF_WIDTH + HALF_WIDTH }; /* from its middle, with one foot on it */
    Floor best = tile_floor_under(dash, (Spot){x, y}, reach, stairs);
    for (int i = 0; i < dash->course.lift_count; i++) {
        /* Most lifts are far away, and that is quicker to see from the track than from where the lift is. */
        if (x <= dash->course.lifts[i].from.x - LIFT_REACH || x >= dash->course.lifts[i].to.x + LIFT_REACH)
            continue;
        Spot lift = dash_lift_at(dash, i, dash->race.clock);
        Floor floor = {.kind = LIFT, .y = lift.y, .index = i};
        bool is_under_feet = abs(lift.x - x) < LIFT_REACH && lift.y >= y - SNAG && lift.y <= y + reach;
        if (is_under_feet && is_higher(floor, best))
            best = floor;
    }
    return best;
}
