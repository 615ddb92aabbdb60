/* Drawing the ground: earth, slopes and turf. */
#include "games/dash/view/view.h"

#include "media/motion.h"

/* In the stage's pixels. */
static const float OUTLINE_WIDTH = 1.1f;
static const float TURF_DEPTH = 4.5f;
static const float SEAM = 0.3f; /* neighbours overlap by this, or a hairline would show between them */

static const Color SLIDE_COLOR = 0xff5c8affu;

/* A gap in the ground is a tunnel if it has a roof this thick and is no taller than this, in tiles. */
enum { THINNEST_ROOF = 2, TALLEST_TUNNEL = 4 };

/* Whatever has an outline is drawn twice: a little larger in ink, and then in its colour. */
typedef enum { PASS_OUTLINE, PASS_COLOR } Pass;

static bool is_earth(CourseTile tile)
{
    return tile.kind == ROCK || tile.kind == ICE || tile.kind == FALSE_ROCK || is_belt(tile.kind);
}

static bool is_ramp(CourseTile tile)
{
    return tile.run && !is_stairs(tile.kind);
}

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
    static const CourseTile air = {.kind = AIR};
    int nearest_column = clamp_int(column, 0, course->columns - 1);
    int nearest_row = clamp_int(row, 0, course->rows - 1);
    const CourseTile *nearest = &course->tiles[nearest_row][nearest_column];
    bool is_inside = column == nearest_column && row == nearest_row;
    if (!nearest->kind) /* a short line leaves zeros at its end */
        return &air;
    if (is_inside || is_earth(*nearest))
        return nearest;
    return &air;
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
    return color_darker(ZONE_LOOKS[course->zone].earth, 0.5f);
}

/* Behind a tunnel or a room there is rock, and not sky. It goes down one column, looking for gaps. */
static void draw_back_wall(DrawList *list, const Course *course, int column)
{
    int roof = 0;    /* how thick the last earth was */
    int gap_top = 0; /* the row under it */
    for (int row = 0; row < course->rows; row++) {
        if (!is_earth(*dash_tile_shown(course, column, row)))
            continue;
        int gap = row - gap_top;
        if (gap > 0 && gap <= TALLEST_TUNNEL && roof >= THINNEST_ROOF) {
            Rect top = dash_tile_rect(column, gap_top);
            Rect wall = {top.x - 0.2f, top.y, TILE_PIXELS + 0.4f, (float)(gap * TILE_PIXELS)};
            draw_box(list, wall, 0, (Paint){.fill = dash_back_wall_color(course)});
        }
        if (gap > 0)
            roof = 0;
        roof++;
        gap_top = row + 1;
    }
}

/* Earth side by side is one box and a whole slope one wedge, each grown by `margin`. */
static void draw_row_of_ground(DrawList *list, const Course *course, TileRange range, int row, Pass pass)
{
    float margin = SEAM;
    Paint paint = {.fill = ZONE_LOOKS[course->zone].earth};
    if (pass == PASS_OUTLINE) {
        margin = OUTLINE_WIDTH;
        paint.fill = INK;
    }
    int column = range.left - LONGEST_SLOPE; /* a slope is drawn from its first tile */
    while (column <= range.right) {
        CourseTile tile = *dash_tile_shown(course, column, row);
        Rect rect = dash_tile_rect(column, row);
        int end = column + 1;
        if (is_earth(tile)) {
            while (end <= range.right && is_earth(*dash_tile_shown(course, end, row)))
                end++;
            rect.width *= (float)(end - column);
            draw_box(list, rect_inset(rect, -margin, -margin), 0, paint);
        } else if (is_ramp(tile) && tile.part == 0) {
            float apex = tile.run > 0 ? 1 : 0;
            rect.width *= (float)abs(tile.run);
            draw_wedge(list, rect_moved(rect_inset(rect, -margin, 0), 0, margin), apex, paint);
        }
        column = end;
    }
}

/* Plates in the factory, checks in the meadow, and a pebble here and there. */
static void draw_markings(DrawList *list, const Course *course, int column, int row)
{
    if (!is_earth(*dash_tile_shown(course, column, row)))
        return;
    Color earth = ZONE_LOOKS[course->zone].earth;
    Rect place = dash_tile_rect(column, row);
    float luck = scatter(column * 71 + row * 13); /* from 0 to 1, and always the same for this tile */
    bool is_bright = luck < 0.2f;
    if (course->zone == ZONE_FACTORY) {
        Paint plate = {.fill = color_lighter(earth, is_bright ? 0.2f : 0.1f),
                       .low = color_darker(earth, 0.08f)};
        draw_box(list, rect_inset(place, 1, 1), 2, plate);
    } else if (course->zone == ZONE_MEADOW && (column + row) % 2 != 0) {
        draw_box(list, rect_inset(place, 0.5f, 0.5f), 3, (Paint){.fill = color_darker(earth, 0.1f)});
    } else if (luck < 0.4f) {
        Rect pebble = rect_around((Point){place.x + 6 + 10 * luck, place.y + 8}, 5 + 14 * luck, 4 + 8 * luck);
        draw_oval(list, pebble, (Paint){.fill = color_mix(earth, is_bright ? WHITE : INK, 0.15f)});
    }
}

/* A share of the way along a line, and then `drop` below it. */
static Point along(Point from, Point to, float share, float drop)
{
    return (Point){mix(from.x, to.x, share), mix(from.y, to.y, share) + drop};
}

static bool has_turf(const Course *course, int column, int row)
{
    CourseTile tile = *dash_tile_shown(course, column, row);
    if (tile.kind != ROCK && tile.kind != FALSE_ROCK)
        return is_ramp(tile);
    CourseTile above = *dash_tile_shown(course, column, row - 1);
    return !is_earth(above) && !is_ramp(above);
}

/* A thick line along the top of the ground. A slide has a shine on it, and grass has two tufts. */
static void draw_turf(DrawList *list, const Course *course, int column, int row, Pass pass)
{
    if (!has_turf(course, column, row))
        return;
    CourseTile tile = *dash_tile_shown(course, column, row);
    Rect place = dash_tile_rect(column, row);
    Point from = {place.x, place.y + TURF_DEPTH / 2};
    Point to = {rect_right(place), from.y};
    if (is_ramp(tile)) {
        from.y += dash_slope_start(tile);
        to.y = from.y - dash_slope_rise(tile);
    }
    Paint paint = {.fill = is_slide(tile.kind) ? SLIDE_COLOR : ZONE_LOOKS[course->zone].turf};
    float margin = 0;
    if (pass == PASS_OUTLINE) {
        paint.fill = INK;
        margin = OUTLINE_WIDTH;
    }
    draw_line(list, from, to, TURF_DEPTH + 2 * margin, paint);
    if (is_slide(tile.kind)) {
        if (pass == PASS_COLOR)
            draw_line(list, along(from, to, 0.2f, -0.6f), along(from, to, 0.7f, -0.6f), 1.4f,
                      (Paint){.fill = WHITE});
    } else if (course->zone != ZONE_FACTORY) {
        draw_circle(list, along(from, to, 0.25f, 1.6f), 3.4f + margin / 2, paint);
        draw_circle(list, along(from, to, 0.75f, 1.6f), 3.4f + margin / 2, paint);
    }
}

/* Each layer is finished before the next begins, so that no tile's outline lies over its neighbour. */
void dash_draw_terrain(const Scene *scene, Rect seen)
{
    const Dash *dash = scene->state;
    const Course *course = &dash->course;
    DrawList *list = &scene->ui->draw;
    TileRange range = dash_tiles_in(seen);
    if (course->zone != ZONE_CAVE) /* its whole backdrop is rock */
        for (int column = range.left; column <= range.right; column++)
            draw_back_wall(list, course, column);
    for (Pass pass = PASS_OUTLINE; pass <= PASS_COLOR; pass++)
        for (int row = range.top; row <= range.bottom; row++)
            draw_row_of_ground(list, course, range, row, pass);
    for (int row = range.top; row <= range.bottom; row++)
        for (int column = range.left; column <= range.right; column++)
            draw_markings(list, course, column, row);
    for (Pass pass = PASS_OUTLINE; pass <= PASS_COLOR; pass++)
        for (int row = range.top; row <= range.bottom; row++)
            for (int column = range.left; column <= range.right; column++)
                draw_turf(list, course, column, row, pass);
}
