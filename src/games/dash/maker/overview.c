/* A stage from far away, in flat colours. Like tiles side by side are one shape, and if those are still too
 * many, it looks at only every second or third tile. */
#include "games/dash/maker/bench.h"

/* Of a picture in a list. */
enum { FEWEST_SMALL_ROWS = 8, MOST_SMALL_ROWS = 40, SMALL_SKY_ROWS = 5 };
enum { MOST_SMALL_SHAPES = 300, MOST_SMALL_FIGURES = 12 };
static const float LEAST_FIGURE_SHARE = 0.1f, FIGURE_SHARE_A_TILE = 0.05f; /* of its height */

static const float TURF_DEPTH = 0.3f; /* tiles */

/* In tiles: neighbours overlap by half a pixel, or a hairline would show between them. */
static float seam_of(const DrawList *list)
{
    return 0.5f / list->lens.scale;
}

int count_runs(const Sketch *sketch, CellBox seen)
{
    int runs = 0;
    for (int row = seen.top; row <= seen.bottom; row++)
        for (int column = seen.left; column < seen.right; column++)
            if (sketch->letters[row][column] != sketch->letters[row][column + 1])
                runs++;
    return runs;
}

static void draw_run(DrawList *list, Rect rect, int letter, Color color)
{
    Paint paint = {.fill = color};
    if (letter == SLOPE_UP || letter == SLIDE_UP || letter == STAIRS_UP)
        draw_wedge(list, rect, 1, paint);
    else if (letter == SLOPE_DOWN || letter == SLIDE_DOWN || letter == STAIRS_DOWN)
        draw_wedge(list, rect, 0, paint);
    else if (letter == BONE || letter == TRACK_ACROSS || letter == TRACK_UP)
        draw_box(list, rect_inset(rect, 0.3f, 0.3f), 0.2f, paint);
    else if (letter == LEDGE || letter == CRUMBLING || letter == BOUNCER)
        draw_box(list, cut_top(&rect, rect.height / 2, 0), 0, paint);
    else
        draw_box(list, rect_inset(rect, 0, is_water(letter) ? 0 : -seam_of(list)), 0, paint);
}

static void draw_row(DrawList *list, const Sketch *sketch, CellBox span, int stride, const Color *colors)
{
    const uint8_t *letters = sketch->letters[span.top];
    int column = span.left;
    while (column <= span.right) {
        int letter = letters[column];
        int end = column + stride;
        while (end <= span.right && letters[end] == letter)
            end += stride;
        Rect rect = {(float)column, (float)span.top, (float)(end - column), (float)stride};
        if (colors[letter])
            draw_run(list, rect, letter, colors[letter]);
        column = end;
    }
}

static void draw_turf(DrawList *list, const Sketch *sketch, CellBox seen)
{
    for (int row = max_int(1, seen.top); row <= seen.bottom; row++) {
        const uint8_t *letters = sketch->letters[row], *above = sketch->letters[row - 1];
        for (int column = seen.left; column <= seen.right; column++) {
            int first = column;
            while (column <= seen.right && letters[column] == ROCK && above[column] != ROCK
                   && above[column] != SLOPE_UP && above[column] != SLOPE_DOWN)
                column++;
            if (column > first)
                draw_box(list,
                         (Rect){(float)first, (float)row - seam_of(list), (float)(column - first),
                                TURF_DEPTH + seam_of(list)},
                         0, (Paint){.fill = ZONE_LOOKS[sketch->zone].turf});
        }
    }
}

static bool is_figure(const Piece *piece)
{
    return piece->laying == LAY_SINGLE || piece->laying == LAY_ONLY || piece->laying == LAY_PAIR;
}

void draw_overview(DrawList *list, const Sketch *sketch, CellBox seen, int most_shapes, bool has_figures)
{
    Color earth = color_darker(ZONE_LOOKS[sketch->zone].earth, 0.2f); /* with no outline, it must stand out */
    Color colors[UINT8_MAX + 1] = {0};
    for (const Piece *piece = PIECES; piece < PIECES + PIECE_COUNT; piece++)
        for (const char *letter = piece->letters; *letter; letter++)
            if (!has_figures || !is_figure(piece))
                colors[(uint8_t)*letter] = piece->color ? piece->color : earth;
    int runs = count_runs(sketch, seen);
    int stride = 1;
    while (runs > most_shapes * stride * stride)
        stride++;
    seen.left -= seen.left % stride; /* the same tiles are looked at however it is panned */
    seen.top -= seen.top % stride;
    for (int row = seen.top; row <= seen.bottom; row += stride)
        draw_row(list, sketch, (CellBox){seen.left, row, seen.right, row}, stride, colors);
    if (stride == 1)
        draw_turf(list, sketch, seen);
}

/* ---- The picture in a list ---- */

/* Empty sky does not count, but for room over the highest thing. */
static int count_rows_in_use(const Sketch *sketch)
{
    int top = 0;
    while (top < sketch->rows && sketch->letters[top][0] == AIR
           && count_runs(sketch, (CellBox){0, top, sketch->columns - 1, top}) == 0)
        top++;
    return sketch->rows - top + SMALL_SKY_ROWS;
}

/* It is larger than life, or it could not be made out. */
static void draw_small_figure(DrawList *list, const Sketch *sketch, MapCell cell, Rect stage, Rect rect)
{
    float tile_size = stage.height / (float)sketch->rows;
    float tiles = (float)(cell.row - sketch_picture_box(sketch, cell).top) + 1.4f;
    float size =
        max_float(tiles * tile_size, rect.height * (LEAST_FIGURE_SHARE + tiles * FIGURE_SHARE_A_TILE));
    float x = stage.x + middle_of_cell(cell).x * tile_size - size / 2;
    float foot = stage.y + (float)(cell.row + 1) * tile_size;
    Rect square = {clamp_float(x, rect.x, rect_right(rect) - size), foot - 0.92f * size, size, size};
    draw_piece(list, piece_of(sketch->letters[cell.row][cell.column]), sketch->zone, square);
}

/* However many others there are, the start, the goal and the boss are drawn. */
static void draw_small_figures(DrawList *list, const Sketch *sketch, CellBox seen, Rect stage, Rect rect)
{
    static const char always[] = {GOAL, BOSS_LETTER, START};
    int drawn = 0;
    for (int column = seen.left; column <= seen.right; column++) {
        for (int row = seen.top; row <= seen.bottom && drawn < MOST_SMALL_FIGURES; row++) {
            int letter = sketch->letters[row][column];
            const Piece *piece = letter == AIR || letter == ROCK ? NULL : piece_of(letter);
            if (piece && is_figure(piece) && piece->laying != LAY_ONLY) {
                draw_small_figure(list, sketch, (MapCell){column, row}, stage, rect);
                drawn++;
            }
        }
    }
    for (size_t i = 0; i < sizeof always; i++) {
        MapCell cell;
        if (sketch_find(sketch, always[i], &cell) && box_holds(seen, cell))
            draw_small_figure(list, sketch, cell, stage, rect);
    }
}

/* The whole stage, or if that would be too small to read, as much as can be from its start. */
void draw_sketch_in_small(DrawList *list, Rect rect, const Sketch *sketch)
{
    const ZoneLook *look = &ZONE_LOOKS[sketch->zone];
    MapCell start = {0, 0};
    sketch_find(sketch, START, &start);
    float tile_size = min_float(rect.width / (float)max_int(1, sketch->columns),
                                rect.height / (float)count_rows_in_use(sketch));
    tile_size = clamp_float(tile_size, rect.height / MOST_SMALL_ROWS, rect.height / FEWEST_SMALL_ROWS);
    if (tile_size <= 0)
        return;
    int columns = min_int(sketch->columns, (int)(rect.width / tile_size + 0.5f));
    int rows = (int)(rect.height / tile_size + 0.5f);
    int left = clamp_int(start.column - SMALL_SKY_ROWS, 0, sketch->columns - columns);
    int bottom = min_int(max_int(start.row + rows / 2, rows), sketch->rows);
    CellBox seen = {left, max_int(0, bottom - rows), left + columns - 1, bottom - 1};
    Rect stage = {.x = rect_centre(rect).x - ((float)left + (float)columns / 2) * tile_size,
                  .y = rect_bottom(rect) - (float)bottom * tile_size,
                  .height = (float)sketch->rows * tile_size};

    Lens lens = draw_clip(list, rect);
    draw_box(list, rect, 0, (Paint){.fill = look->sky, .low = look->horizon});
    Lens clipped = draw_shift(list, stage.x, stage.y);
    draw_zoom(list, (Point){0, 0}, tile_size);
    draw_overview(list, sketch, seen, MOST_SMALL_SHAPES, true);
    draw_restore(list, clipped);
    draw_small_figures(list, sketch, seen, stage, rect);
    draw_restore(list, lens);
}
