/* Drawing the ground: back walls, earth, ice, slopes and turf. */
#include "games/dash/view/scenery.h"
#include "games/dash/view/water.h"

/* In the stage's pixels. */
static const float OUTLINE_WIDTH = 1.1f;
static const float TURF_DEPTH = 4.5f;
static const float SEAM = 0.3f;        /* neighbours overlap by this, or a hairline would show between them */
static const float STRATUM_SPREAD = 6; /* a band of deeper earth reaches this far beyond its tiles */

static const Color SLIDE_COLOR = 0xff5c8affu;
static const Color ICE_COLOR = 0x8ce4fcffu, ICE_TOP = 0x48c4f8ffu;

/* Whatever has an outline is drawn twice: a little larger in ink, and then in its colour. */
typedef enum { PASS_OUTLINE, PASS_COLOR } Pass;

/* With a margin, since figures stick out of their tiles: a flag stands well above its own. */
TileRange dash_tiles_in(Rect seen)
{
    return (TileRange){.left = (int)floorf(seen.x / TILE_PIXELS) - 2,
                       .right = (int)(rect_right(seen) / TILE_PIXELS) + 2,
                       .top = (int)floorf(seen.y / TILE_PIXELS) - 1,
                       .bottom = (int)(rect_bottom(seen) / TILE_PIXELS) + 4};
}

Rect dash_tile_rect(int column, int row)
{
    return (Rect){(float)(column * TILE_PIXELS), (float)(row * TILE_PIXELS), TILE_PIXELS, TILE_PIXELS};
}

/* It is asked thousands of times for one picture, so it points at the tile and copies nothing. */
const CourseTile *dash_tile_shown(const Course *course, int column, int row)
{
    static const CourseTile air = {.kind = AIR}, cliff = {.kind = ROCK};
    if (column < 0 || column >= course->columns)
        return &cliff;
    const CourseTile *tile = &course->tiles[clamp_int(row, 0, course->rows - 1)][column];
    if (row >= 0 && row < course->rows && tile->kind) /* zeros end a short line */
        return tile;
    return is_earth(*tile) ? tile : &air;
}

float dash_slope_rise(CourseTile tile)
{
    return (float)TILE_PIXELS / (float)tile.run;
}

float dash_slope_start(CourseTile tile)
{
    float whole_slope_start = tile.run > 0 ? (float)TILE_PIXELS : 0;
    return whole_slope_start - dash_slope_rise(tile) * (float)tile.part;
}

Color dash_back_wall_color(const Course *course)
{
    return ZONE_LOOKS[course->zone].wall;
}

static int kind_at(const Course *course, int column, int row)
{
    return dash_tile_shown(course, column, row)->kind;
}

bool dash_is_ground(const Course *course, int column, int row)
{
    CourseTile tile = *dash_tile_shown(course, column, row);
    return is_earth(tile) || is_ramp(tile);
}

static bool is_rock(const Course *course, int column, int row)
{
    int kind = kind_at(course, column, row);
    return kind == ROCK || kind == FALSE_ROCK || is_belt(kind);
}

bool dash_is_deep(const Course *course, int column, int row, int depth)
{
    for (int y = row + 1; y >= row - depth; y--)
        if (!is_rock(course, column, y))
            return false;
    for (int side = -(depth + 1) / 2; side <= (depth + 1) / 2; side++) /* so bands go round a cliff's foot */
        if (side
            && (!is_rock(course, column + side, row + 1)
                || !is_rock(course, column + side, row - depth + abs(side) - 1)))
            return false;
    return is_rock(course, column - 1, row) && is_rock(course, column + 1, row);
}

/* ---- Behind ---- */

static bool is_outdoors(const Scenery *scenery, int column, int row)
{
    const CourseTile *tile = dash_tile_shown(scenery->course, column, row);
    return !is_earth(*tile) && !tile->water && !tile_set_has(scenery->caves, column, row);
}

/* Behind a cave there is rock, and not sky. Each stretch of it in a column is one box. */
static void draw_back_wall(const Scenery *scenery, TileRange range, int column)
{
    for (int row = range.top; row <= range.bottom; row++) {
        Rect wall = rect_inset(dash_tile_rect(column, row), -SEAM, 0);
        int top = row;
        while (row <= range.bottom && tile_set_has(scenery->caves, column, row))
            row++;
        wall.height *= (float)(row - top);
        if (row > top)
            draw_box(scenery->list, wall, 0, (Paint){.fill = scenery->look->wall});
    }
}

/* Great stones make a cave's mouth ragged, and small ones stand out of its wall. */
static void draw_wall_stone(const Scenery *scenery, int column, int row)
{
    if (!tile_set_has(scenery->caves, column, row))
        return;
    Color wall = scenery->look->wall;
    Rect tile = dash_tile_rect(column, row);
    float luck = luck_at(column, row, 20);
    if (is_outdoors(scenery, column - 1, row) || is_outdoors(scenery, column + 1, row))
        draw_box(scenery->list, rect_inset(tile, -3 - 11 * luck, -3), 9, (Paint){.fill = wall});
    else if (luck < 0.3f && !scenery->is_sparing)
        draw_box(scenery->list, rect_inset(tile, 1 + 8 * luck, 2 + 14 * luck), 4,
                 (Paint){.fill = color_lighter(wall, 0.07f), .low = color_darker(wall, 0.1f)});
}

/* ---- Earth and ice ---- */

/* Ice, or a plain slope that rests on it. */
static bool is_icy(const Course *course, int column, int row)
{
    int kind = kind_at(course, column, row);
    if (kind == SLOPE_UP || kind == SLOPE_DOWN)
        kind = kind_at(course, column, row + 1);
    return kind == ICE;
}

/* Earth side by side is one box and a whole slope one wedge, each grown by `margin`. */
static void draw_row_of_ground(const Scenery *scenery, TileRange range, int row, Pass pass)
{
    const Course *course = scenery->course;
    float margin = pass == PASS_OUTLINE ? OUTLINE_WIDTH : SEAM;
    int column = range.left - LONGEST_SLOPE; /* a slope is drawn from its first tile */
    while (column <= range.right) {
        CourseTile tile = *dash_tile_shown(course, column, row);
        Rect rect = dash_tile_rect(column, row);
        bool is_ice = is_icy(course, column, row);
        Paint paint = {.fill = is_ice ? ICE_COLOR : scenery->look->earth};
        if (pass == PASS_OUTLINE)
            paint.fill = INK;
        int end = column + 1;
        if (is_earth(tile)) {
            while (end <= range.right
                   && (is_ice ? kind_at(course, end, row) == ICE : is_rock(course, end, row)))
                end++;
            rect.width *= (float)(end - column);
            draw_box(scenery->list, rect_inset(rect, -margin, -margin), 0, paint);
        } else if (is_ramp(tile) && tile.part == 0) {
            float apex = tile.run > 0 ? 1 : 0;
            rect.width *= (float)abs(tile.run);
            draw_wedge(scenery->list, rect_moved(rect_inset(rect, -margin, 0), 0, margin), apex, paint);
        }
        column = end;
    }
}

/* Boulders bulge a little from cliffs and roofs, so that those are not ruled lines. */
static void draw_boulder(const Scenery *scenery, int column, int row, Pass pass)
{
    const Course *course = scenery->course;
    if (!is_rock(course, column, row))
        return;
    float luck = luck_at(column, row, 21);
    float bulge = 2.5f + 1.5f * luck;
    Point at = rect_centre(dash_tile_rect(column, row));
    if (!dash_is_ground(course, column, row + 1))
        at.y += bulge;
    else if (!dash_is_ground(course, column - 1, row))
        at.x -= bulge;
    else if (!dash_is_ground(course, column + 1, row))
        at.x += bulge;
    else
        return;
    Color earth = scenery->look->earth;
    Paint paint = {.fill = color_lighter(earth, 0.14f * luck), .low = color_darker(earth, 0.16f)};
    float size = TILE_PIXELS - 2;
    if (pass == PASS_OUTLINE) {
        paint = (Paint){.fill = INK};
        size += 2 * OUTLINE_WIDTH;
    }
    draw_box(scenery->list, rect_around(at, size, size), size * 0.36f, paint);
}

/* The earth darkens in bands that follow its surface, each with a wavy top. */
static void draw_stratum(const Scenery *scenery, TileRange range, int row, int depth)
{
    const Course *course = scenery->course;
    Paint paint = {.fill = color_darker(scenery->look->earth, 0.08f + 0.075f * (float)depth)};
    for (int column = range.left; column <= range.right; column++) {
        Rect band = dash_tile_rect(column, row);
        int first = column;
        for (; column <= range.right && dash_is_deep(course, column, row, depth); column++) {
            float luck = luck_at(column, row, 22);
            if (luck < 0.4f && !dash_is_deep(course, column, row - 1, depth))
                draw_oval(scenery->list, rect_inset(dash_tile_rect(column, row), -11, -7 - 8 * luck), paint);
        }
        band.width *= (float)(column - first);
        if (column > first)
            draw_box(scenery->list, rect_inset(band, -STRATUM_SPREAD, -STRATUM_SPREAD), 9, paint);
    }
}

/* Glints on ice, plates in the factory, and a pebble here and there. */
static void draw_markings(const Scenery *scenery, int column, int row)
{
    const Course *course = scenery->course;
    Stance stance = {.at = rect_centre(dash_tile_rect(column, row)), .scale = TILE_PIXELS / 40.0f};
    float luck = luck_at(column, row, 23);
    if (kind_at(course, column, row) == ICE)
        dash_draw_one_of(scenery, "ice", "marks", luck, stance);
    else if (!is_rock(course, column, row))
        return;
    else if (course->zone != ZONE_FACTORY)
        dash_draw_one_of(scenery, "earth", "marks", luck * 4, stance);
    else if (!dash_is_deep(course, column, row, 1))
        dash_draw_one_of(scenery, "factory", "marks", luck, stance);
}

/* ---- Turf ---- */

/* A share of the way along a line, and then `drop` below it. */
static Point along(Point from, Point to, float share, float drop)
{
    return (Point){mix(from.x, to.x, share), mix(from.y, to.y, share) + drop};
}

/* A thick line along the top of the ground. What is slippery is smooth and has a shine; grass has tufts. */
static void draw_turf(const Scenery *scenery, int column, int row, Pass pass)
{
    const Course *course = scenery->course;
    DrawList *list = scenery->list;
    CourseTile tile = *dash_tile_shown(course, column, row);
    bool is_top = is_earth(tile) && !is_belt(tile.kind) && !dash_is_ground(course, column, row - 1);
    if (!is_top && !is_ramp(tile))
        return;
    Rect place = dash_tile_rect(column, row);
    Point from = {place.x, place.y + TURF_DEPTH / 2};
    Point to = {rect_right(place), from.y};
    if (is_ramp(tile)) {
        from.y += dash_slope_start(tile);
        to.y = from.y - dash_slope_rise(tile);
    }
    bool is_ice = is_icy(course, column, row);
    Paint paint = {.fill = scenery->look->turf};
    if (is_ice)
        paint.fill = ICE_TOP;
    else if (is_slide(tile.kind))
        paint.fill = SLIDE_COLOR;
    float margin = 0;
    if (pass == PASS_OUTLINE) {
        paint.fill = INK;
        margin = OUTLINE_WIDTH;
    }
    draw_line(list, from, to, TURF_DEPTH + 2 * margin, paint);
    if (is_ice || is_slide(tile.kind)) {
        if (pass == PASS_COLOR)
            draw_line(list, along(from, to, 0.15f, -0.6f), along(from, to, 0.7f, -0.6f), 1.4f,
                      (Paint){.fill = WHITE});
    } else if (course->zone != ZONE_FACTORY && !scenery->is_sparing) {
        float luck = luck_at(column, row, 24);
        draw_circle(list, along(from, to, 0.25f, 1.6f + luck), 3.6f + luck + margin / 2, paint);
        draw_circle(list, along(from, to, 0.75f, 1.6f), 3.6f + margin / 2, paint);
    }
}

void dash_for_each_tile(const Scenery *scenery, void (*draw)(const Scenery *scenery, int column, int row))
{
    TileRange range = dash_tiles_in(scenery->seen);
    for (int row = range.top; row <= range.bottom; row++)
        for (int column = range.left; column <= range.right; column++)
            draw(scenery, column, row);
}

/* Each layer is finished before the next begins, so that no tile's outline lies over its neighbour. */
static void draw_ground(const Scenery *scenery)
{
    enum { DEEPEST_STRATUM = 5 };
    TileRange range = dash_tiles_in(scenery->seen);
    bool has_boulders = scenery->course->zone != ZONE_FACTORY && !scenery->is_sparing;
    for (Pass pass = PASS_OUTLINE; pass <= PASS_COLOR; pass++) {
        for (int row = range.top; row <= range.bottom; row++)
            draw_row_of_ground(scenery, range, row, pass);
        for (int row = range.top; row <= range.bottom && has_boulders; row++)
            for (int column = range.left; column <= range.right; column++)
                draw_boulder(scenery, column, row, pass);
    }
    if (!scenery->is_sparing) {
        for (int depth = 1; depth <= DEEPEST_STRATUM; depth += 2)
            for (int row = range.top; row <= range.bottom; row++)
                draw_stratum(scenery, range, row, depth);
        dash_for_each_tile(scenery, dash_draw_buried);
        dash_for_each_tile(scenery, draw_markings);
    }
    for (Pass pass = PASS_OUTLINE; pass <= PASS_COLOR; pass++)
        for (int row = range.top; row <= range.bottom; row++)
            for (int column = range.left; column <= range.right; column++)
                draw_turf(scenery, column, row, pass);
}

void dash_draw_land(const Scenery *scenery)
{
    TileRange range = dash_tiles_in(scenery->seen);
    if (scenery->course->zone != ZONE_CAVE) { /* its whole backdrop is rock */
        for (int column = range.left; column <= range.right; column++)
            draw_back_wall(scenery, range, column);
        dash_for_each_tile(scenery, draw_wall_stone);
    }
    dash_draw_depths(scenery->list, scenery->course, scenery->seen);
    dash_draw_props(scenery);
    draw_ground(scenery);
}
