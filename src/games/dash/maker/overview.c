/* A stage from far away, in flat colours. Like tiles side by side are one shape, and if those are still too
 * many, it looks at only every second or third tile. */
#include "games/dash/maker/bench.h"

#include "media/figures.h"

enum { SMALL_ROWS = 14, MOST_SMALL_SHAPES = 150 }; /* of a picture in a list */

static const float TURF_DEPTH = 0.3f; /* tiles */
static const float SEAM = 0.04f;      /* neighbours overlap by this, or a hairline would show between them */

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
        draw_box(list, rect_inset(rect, 0, is_water(letter) ? 0 : -SEAM), 0, paint);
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
                draw_box(list, (Rect){(float)first, (float)row - SEAM, (float)(column - first), TURF_DEPTH},
                         0, (Paint){.fill = ZONE_LOOKS[sketch->zone].turf});
        }
    }
}

void draw_overview(DrawList *list, const Sketch *sketch, CellBox seen, int most_shapes)
{
    Color earth = color_darker(ZONE_LOOKS[sketch->zone].earth, 0.2f); /* with no outline, it must stand out */
    Color colors[UINT8_MAX + 1] = {0};
    for (const Piece *piece = PIECES; piece < PIECES + PIECE_COUNT; piece++)
        for (const char *letter = piece->letters; *letter; letter++)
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

/* It shows how the stage begins. */
void draw_sketch_in_small(DrawList *list, Rect rect, const Sketch *sketch)
{
    const ZoneLook *look = &ZONE_LOOKS[sketch->zone];
    MapCell start = {0, 0};
    sketch_find(sketch, START, &start);
    float tile_size = rect.height / SMALL_ROWS;
    int columns = (int)(rect.width / tile_size) + 1;
    int left = max_int(0, min_int(start.column - 3, sketch->columns - columns));
    int bottom = min_int(max_int(start.row + 4, SMALL_ROWS), sketch->rows);
    CellBox seen = {left, max_int(0, bottom - SMALL_ROWS), min_int(left + columns, sketch->columns) - 1,
                    bottom - 1};

    Lens lens = draw_clip(list, rect);
    draw_box(list, rect, 0, (Paint){.fill = look->sky, .low = look->horizon});
    draw_shift(list, rect.x - (float)left * tile_size, rect_bottom(rect) - (float)bottom * tile_size);
    draw_zoom(list, (Point){0, 0}, tile_size);
    draw_overview(list, sketch, seen, MOST_SMALL_SHAPES);
    Point feet = {(float)start.column + 0.5f, (float)start.row + 1};
    draw_figure(list, "podong-stand", (Stance){.at = feet, .scale = 0.04f});
    draw_restore(list, lens);
}
