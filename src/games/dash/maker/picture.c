/* The stage on the canvas, and the marks that only its maker sees. */
#include "games/dash/maker/bench.h"

#include "media/figures.h"
#include "media/motion.h"

/* The game's own art is used while it can be drawn in time. These are about what a tile of each kind takes,
 * in tenths of a microsecond. */
enum { AIR_COST = 2, DEPTH_COST = 6, THING_COST = 13, TILES_SOAKED_A_COST = 7, MOST_COST_OF_ART = 9000 };
enum { MOST_OVERVIEW_SHAPES = 3000, MOST_BADGES = 150 };

static const Color TABLE_COLOR = 0x4a3a78ffu;
static const Color SELECTION_COLOR = 0x7ff0ffffu;
static const float GROW_SIGN_DISTANCE = 22; /* from the stage's edge */
static const float GROW_SIGN_RADIUS = 15;

static Rect cell_rect(const Bench *bench, MapCell cell)
{
    return frame_box(bench, box_between(cell, cell));
}

/* However far away, it is large enough to be seen. */
static Rect mark_rect(const Bench *bench, MapCell cell)
{
    float size = max_float(bench->now.tile_size, 12);
    return rect_around(frame_at(bench, middle_of_cell(cell)), size, size);
}

static CellBox cells_seen(const Bench *bench)
{
    const Sketch *sketch = &bench->draft.sketch;
    MapCell first = frame_cell(bench, (Point){bench->canvas.x, bench->canvas.y});
    MapCell last = frame_cell(bench, (Point){rect_right(bench->canvas), rect_bottom(bench->canvas)});
    return (CellBox){.left = max_int(0, first.column),
                     .top = max_int(0, first.row),
                     .right = min_int(sketch->columns - 1, last.column),
                     .bottom = min_int(sketch->rows - 1, last.row)};
}

/* ---- The stage itself ---- */

/* Time is kept for building the course again, which water makes slow. */
static bool has_time_for_art(const Bench *bench, CellBox seen)
{
    const Sketch *sketch = &bench->draft.sketch;
    int cost = bench->dash.course.has_water ? sketch->columns * sketch->rows / TILES_SOAKED_A_COST : 0;
    for (int row = seen.top; row <= seen.bottom && cost <= MOST_COST_OF_ART; row++) {
        for (int column = seen.left; column <= seen.right; column++) {
            int letter = sketch->letters[row][column];
            bool is_same_as_above = row > 0 && letter == sketch->letters[row - 1][column];
            if (letter == AIR)
                cost += AIR_COST;
            else if (is_same_as_above && (letter == ROCK || letter == WATER))
                cost += DEPTH_COST;
            else
                cost += THING_COST;
        }
    }
    return cost <= MOST_COST_OF_ART;
}

static void draw_world(Bench *bench, const MakerScene *maker_scene, Rect stage, CellBox cells)
{
    const Sketch *sketch = &bench->draft.sketch;
    DrawList *list = &maker_scene->ui->draw;
    Scene scene = bench_scene(bench, maker_scene->ui);
    float zoom = bench->now.tile_size / TILE_PIXELS;
    Rect shown = rect_overlap(stage, bench->canvas);
    Rect seen = {(shown.x - stage.x) / zoom, (shown.y - stage.y) / zoom, shown.width / zoom,
                 shown.height / zoom};
    scene.blend = 1;
    if (!bench->check.is_running)
        bench->view.ticks = (int)(scene.ui->seconds * TICKS_PER_SECOND);

    Lens lens = draw_clip(list, shown);
    draw_shift(list, stage.x, stage.y);
    draw_zoom(list, (Point){0, 0}, zoom);
    if (has_time_for_art(bench, cells)) {
        dash_draw_backdrop(&bench->view, &scene, seen);
        dash_draw_world(&bench->view, &scene, seen);
    } else {
        const ZoneLook *look = &ZONE_LOOKS[sketch->zone];
        draw_box(list, seen, 0, (Paint){.fill = look->sky, .low = look->horizon});
        Lens in_pixels = draw_zoom(list, (Point){0, 0}, TILE_PIXELS);
        draw_overview(list, sketch, cells, MOST_OVERVIEW_SHAPES, false);
        draw_restore(list, in_pixels);
        dash_draw_hero(&bench->view, &scene);
    }
    draw_restore(list, lens);
}

static void draw_grid(const Bench *bench, DrawList *list, CellBox cells)
{
    Rect all = frame_box(bench, cells);
    Paint paint = {.fill = color_faded(WHITE, 0.22f)};
    float size = bench->now.tile_size;
    for (int column = 1; column <= cells.right - cells.left; column++)
        draw_box(list, (Rect){all.x + (float)column * size - 0.5f, all.y, 1, all.height}, 0, paint);
    for (int row = 1; row <= cells.bottom - cells.top; row++)
        draw_box(list, (Rect){all.x, all.y + (float)row * size - 0.5f, all.width, 1}, 0, paint);
}

/* Of the upper and lower signs. It stays put while the stage is panned, and so do the notes beside it. */
static float grow_signs_x(const Bench *bench)
{
    float stage_x = frame_at(bench, (Point){0, 0}).x;
    return max_float(stage_x, bench->canvas.x + 2 * GROW_SIGN_DISTANCE) + GROW_SIGN_RADIUS;
}

Rect bench_room_for_notes(const Bench *bench)
{
    Rect room = rect_inset(bench->canvas, 6, 6);
    cut_left(&room, grow_signs_x(bench) + GROW_SIGN_RADIUS - room.x, 2);
    return room;
}

/* A press anywhere beyond an edge makes the stage grow that way. These say so. */
static void draw_grow_signs(const Bench *bench, DrawList *list, Rect stage)
{
    Rect shown = rect_overlap(stage, bench->canvas);
    Point middle = {grow_signs_x(bench), rect_centre(shown).y};
    const Point places[SIDES] = {[SIDE_TOP] = {middle.x, stage.y - GROW_SIGN_DISTANCE},
                                 [SIDE_BOTTOM] = {middle.x, rect_bottom(stage) + GROW_SIGN_DISTANCE},
                                 [SIDE_LEFT] = {stage.x - GROW_SIGN_DISTANCE, middle.y},
                                 [SIDE_RIGHT] = {rect_right(stage) + GROW_SIGN_DISTANCE, middle.y}};
    for (StageSide side = 0; side < SIDES; side++)
        draw_figure(list, "maker-grow", (Stance){.at = places[side], .scale = 0.3f});
}

/* ---- Marks ---- */

static Point at_spot(const Bench *bench, Spot spot)
{
    return frame_at(bench, middle_over_feet(spot.x, spot.y));
}

/* An end that is not there has the spot 0, 0, which no tile's floor has. */
static void draw_links(const Bench *bench, DrawList *list)
{
    static const Color colors[LINK_COLORS] = {TOMATO, SUN, SKY};
    for (int link = 0; link < LINKS; link++) {
        const Spot *ends = bench->dash.course.links[link];
        if (!ends[LINK_ENTRY].y || !ends[LINK_EXIT].y)
            continue;
        Paint paint = {.fill = colors[link % LINK_COLORS], .line = INK, .line_width = 1};
        Point exit = at_spot(bench, ends[LINK_EXIT]);
        draw_line(list, at_spot(bench, ends[LINK_ENTRY]), exit, 4, paint);
        draw_circle(list, exit, 5, paint);
    }
}

/* Mistakes, and the rock that only looks solid. */
static void draw_badges(const Bench *bench, DrawList *list, CellBox cells)
{
    bool is_near = bench->now.tile_size >= SMALLEST_TILE_TO_TAP;
    int badges = 0;
    for (int row = cells.top; row <= cells.bottom; row++) {
        for (int column = cells.left; column <= cells.right; column++) {
            if (is_near && bench->draft.sketch.letters[row][column] == FALSE_ROCK)
                draw_box(list, rect_inset(cell_rect(bench, (MapCell){column, row}), 2, 2), 4,
                         (Paint){.fill = color_faded(NIGHT, 0.4f), .line = CREAM, .line_width = 1});
            if (!bench->mistakes.at[row][column] || badges == MOST_BADGES)
                continue;
            Rect rect = mark_rect(bench, (MapCell){column, row});
            draw_box(list, rect, 4, (Paint){color_faded(TOMATO, 0.3f), .line = TOMATO, .line_width = 3});
            draw_figure(list, "maker-mistake", (Stance){.at = {rect_right(rect), rect.y}, .scale = 0.26f});
            badges++;
        }
    }
}

/* From far away the hero and the goal are too small to find, so they get a pin each. */
static void draw_pins(const Bench *bench, DrawList *list)
{
    const Hero *hero = &bench->dash.race.hero;
    MapCell goal;
    if (sketch_find(&bench->draft.sketch, GOAL, &goal))
        draw_piece(list, piece_of(GOAL), ZONE_MEADOW,
                   rect_moved(rect_around(frame_at(bench, middle_of_cell(goal)), 30, 30), 0, -12));
    draw_figure(list, "podong-stand",
                (Stance){.at = at_spot(bench, (Spot){hero->x, hero->y + TILE / 2}), .scale = 0.28f});
}

static void draw_check(const Bench *bench, DrawList *list)
{
    const Check *check = &bench->check;
    float radius = clamp_float(bench->now.tile_size / 8, 2, 4.5f);
    for (size_t i = 0; i < check->trail_count; i++) {
        Point at = frame_at(bench, check->trail[i]);
        if (rect_contains(bench->canvas, at))
            draw_circle(list, at, radius, (Paint){.fill = SUN, .line = INK, .line_width = radius / 4});
    }
    if (check->state == SOLVER_FOUND)
        return;
    Spot farthest = solver_report(check->solver).farthest;
    Stance ghost = {.at = at_spot(bench, (Spot){farthest.x, farthest.y + TILE / 2}),
                    .scale = max_float(0.28f, bench->now.tile_size / 55),
                    .wash = GHOST_WASH};
    draw_figure(list, check->state == SOLVER_WORKING ? "podong-run-1" : "podong-hurt", ghost);
}

static void draw_pops(const Bench *bench, DrawList *list)
{
    for (int i = 0; i < MOST_POPS; i++) {
        float left = (float)bench->pops[i].ticks_left / POP_TICKS;
        if (left > 0)
            draw_star(list, frame_at(bench, middle_of_cell(bench->pops[i].cell)),
                      bench->now.tile_size * (1 - 0.6f * left), 6, 0.6f,
                      (Paint){.fill = color_faded(WHITE, 0.7f * left), .angle = left});
    }
}

/* A finger has none until it touches. The others carry a faint picture of what they would place. */
static void draw_cursor(const Bench *bench, Ui *ui)
{
    DrawList *list = &ui->draw;
    Rect rect = mark_rect(bench, bench->cursor);
    if (ui->device == DEVICE_TOUCH && !bench->stroke.is_active)
        return;
    if (!bench->stroke.is_active && bench->tool <= TOOL_FILL
        && sketch_holds(&bench->draft.sketch, bench->cursor)) {
        Lens lens = draw_fade(list, 0.6f);
        draw_piece(list, bench->piece, bench->draft.sketch.zone, rect);
        draw_restore(list, lens);
    }
    draw_box(list, rect_inset(rect, -4, -4), 8, (Paint){.line = INK, .line_width = 5});
    draw_box(list, rect_inset(rect, -3, -3), 7, (Paint){.line = WHITE, .line_width = 3});
}

void bench_draw_stage(Bench *bench, const MakerScene *scene)
{
    const Sketch *sketch = &bench->draft.sketch;
    DrawList *list = &scene->ui->draw;
    Rect stage = frame_box(bench, (CellBox){0, 0, sketch->columns - 1, sketch->rows - 1});
    CellBox cells = cells_seen(bench);
    Lens lens = draw_clip(list, bench->canvas);
    draw_as_scenery(list);
    draw_box(list, bench->canvas, 0, (Paint){.fill = TABLE_COLOR, .low = NIGHT});
    draw_box(list, rect_overlap(rect_inset(stage, -3, -3), bench->canvas), 0, (Paint){.fill = CREAM});
    draw_world(bench, scene, stage, cells);
    if (bench->now.tile_size >= SMALLEST_TILE_TO_TAP)
        draw_grid(bench, list, cells);
    else
        draw_pins(bench, list);
    draw_grow_signs(bench, list, stage);
    draw_links(bench, list);
    draw_badges(bench, list, cells);
    if (bench->check.solver)
        draw_check(bench, list);
    if (bench->has_selection)
        draw_box(list, rect_inset(frame_box(bench, bench->selection), -2, -2), 4,
                 (Paint){color_faded(SELECTION_COLOR, 0.25f), .line = SELECTION_COLOR, .line_width = 3});
    if (!scene->ui->calm)
        draw_pops(bench, list);
    draw_cursor(bench, scene->ui);
    draw_restore(list, lens);
    draw_box(list, rect_inset(bench->canvas, -3, -3), 8, (Paint){.line = INK, .line_width = 4});
    bench->check.is_drawn = true;
}
