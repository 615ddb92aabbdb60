/* Which part of the stage is on the canvas, and how large. */
#include "games/dash/maker/bench.h"

#include <math.h>

static const float MARGIN = 44; /* of the screen, round the stage: room for the signs that make it grow */
static const float GLIDE_SHARE = 0.25f; /* of the way that is left, in a tick */
static const float CALM_SHARE = 0.56f;  /* of the canvas: what is shown is kept within so much of it */

/* The usual zoom shows about this many tiles, within these sizes. */
static const Point USUAL_TILES = {13, 18};
static const float SMALLEST_USUAL_TILE = 28, LARGEST_USUAL_TILE = 40;

static float usual_tile_size(const Bench *bench)
{
    float size = min_float(bench->canvas.width / USUAL_TILES.x, bench->canvas.height / USUAL_TILES.y);
    return clamp_float(size, SMALLEST_USUAL_TILE, LARGEST_USUAL_TILE);
}

static float smallest_tile_size(const Bench *bench)
{
    const Sketch *sketch = &bench->draft.sketch;
    Rect room = rect_inset(bench->canvas, MARGIN, MARGIN);
    float size = min_float(room.width / (float)sketch->columns, room.height / (float)sketch->rows);
    return clamp_float(size, 0.1f, SMALLEST_USUAL_TILE);
}

/* A stage that is smaller than the canvas lies in the middle of it. */
static float keep_within(float middle, float canvas_length, float tile_size, int tiles)
{
    float half = min_float((canvas_length / 2 - MARGIN) / tile_size, (float)tiles / 2);
    return clamp_float(middle, half, (float)tiles - half);
}

static void keep_on_stage(const Bench *bench, Sight *sight)
{
    const Sketch *sketch = &bench->draft.sketch;
    sight->tile_size = clamp_float(sight->tile_size, smallest_tile_size(bench), LARGEST_TILE);
    sight->middle.x = keep_within(sight->middle.x, bench->canvas.width, sight->tile_size, sketch->columns);
    sight->middle.y = keep_within(sight->middle.y, bench->canvas.height, sight->tile_size, sketch->rows);
}

/* When a phone is turned, the lowest row in sight stays in sight: that is where the ground is. */
void frame_canvas(Bench *bench, Rect canvas)
{
    float lost_height = bench->canvas.height - canvas.height;
    bench->canvas = canvas;
    if (bench->now.tile_size == 0) { /* it has just been opened */
        frame_close_in(bench, middle_of_cell(bench->cursor));
        bench->now = bench->aim;
    } else if (lost_height != 0) {
        bench->aim.middle.y += lost_height / 2 / bench->aim.tile_size;
        bench->now = bench->aim;
    }
    keep_on_stage(bench, &bench->now);
    keep_on_stage(bench, &bench->aim);
}

Point frame_at(const Bench *bench, Point place)
{
    Point centre = rect_centre(bench->canvas);
    return (Point){centre.x + (place.x - bench->now.middle.x) * bench->now.tile_size,
                   centre.y + (place.y - bench->now.middle.y) * bench->now.tile_size};
}

static Point place_under(const Bench *bench, Point at)
{
    Point centre = rect_centre(bench->canvas);
    return (Point){bench->now.middle.x + (at.x - centre.x) / bench->now.tile_size,
                   bench->now.middle.y + (at.y - centre.y) / bench->now.tile_size};
}

Rect frame_box(const Bench *bench, CellBox box)
{
    Point corner = frame_at(bench, (Point){(float)box.left, (float)box.top});
    return (Rect){corner.x, corner.y, (float)(box.right - box.left + 1) * bench->now.tile_size,
                  (float)(box.bottom - box.top + 1) * bench->now.tile_size};
}

MapCell frame_cell(const Bench *bench, Point at)
{
    Point place = place_under(bench, at);
    return (MapCell){(int)floorf(place.x), (int)floorf(place.y)};
}

void frame_drag(Bench *bench, Point from, Point to, float zoom)
{
    Point held = place_under(bench, from);
    bench->now.tile_size *= zoom;
    keep_on_stage(bench, &bench->now);
    Point slipped = place_under(bench, to);
    bench->now.middle.x += held.x - slipped.x;
    bench->now.middle.y += held.y - slipped.y;
    keep_on_stage(bench, &bench->now);
    bench->aim = bench->now;
    bench->check.is_followed = false;
}

void frame_zoom(Bench *bench, float zoom)
{
    bench->aim.tile_size *= zoom;
    keep_on_stage(bench, &bench->aim);
}

void frame_close_in(Bench *bench, Point place)
{
    bench->aim = (Sight){.middle = place, .tile_size = usual_tile_size(bench)};
    keep_on_stage(bench, &bench->aim);
}

void frame_whole(Bench *bench)
{
    frame_zoom(bench, 0);
}

bool frame_is_whole(const Bench *bench)
{
    return bench->aim.tile_size <= smallest_tile_size(bench);
}

void frame_show(Bench *bench, Point place)
{
    Sight *aim = &bench->aim;
    float across = bench->canvas.width * CALM_SHARE / 2 / aim->tile_size;
    float down = bench->canvas.height * CALM_SHARE / 2 / aim->tile_size;
    aim->middle.x = clamp_float(aim->middle.x, place.x - across, place.x + across);
    aim->middle.y = clamp_float(aim->middle.y, place.y - down, place.y + down);
    keep_on_stage(bench, aim);
}

bool frame_is_gliding(const Bench *bench)
{
    const Sight *now = &bench->now, *aim = &bench->aim;
    float gap = fabsf(now->middle.x - aim->middle.x) + fabsf(now->middle.y - aim->middle.y)
                + fabsf(now->tile_size - aim->tile_size);
    return gap > 0.01f;
}

void frame_glide(Bench *bench, bool is_calm)
{
    Sight *now = &bench->now;
    now->middle.x = mix(now->middle.x, bench->aim.middle.x, GLIDE_SHARE);
    now->middle.y = mix(now->middle.y, bench->aim.middle.y, GLIDE_SHARE);
    now->tile_size = mix(now->tile_size, bench->aim.tile_size, GLIDE_SHARE);
    if (is_calm || !frame_is_gliding(bench))
        *now = bench->aim;
}
