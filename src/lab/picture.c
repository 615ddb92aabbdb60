/* `oraksil-lab picture dash`: a whole stage in one picture, drawn by the game's own view. A long stage is cut
 * into strips, one under another. Rows and columns are counted from 1, at the map's top left. */
#include "base/assets.h"
#include "base/memory.h"
#include "cabinet/parts/viewer.h"
#include "games/dash/view/view.h"
#include "lab/dash/dash_lab.h"
#include "lab/photograph.h"
#include "media/figures.h"

/* Lengths are the picture's pixels. */
enum {
    LONGEST_STRIP = 110, /* columns */
    MOST_ZOOM = 3,       /* for a stage that is too short to fill a strip */
    SKY_ROWS = 2,        /* above the map, for what stands on its top row */
    MARGIN = 30,         /* round a strip, where the numbers are */
    NUMBER_SIZE = 15,
    NUMBERED_EVERY = 5,    /* rows and columns */
    BACKDROP_HEIGHT = 232, /* a backdrop is made for a screen this tall, and is enlarged to fill a strip */
};

static const float BACKDROP_VEIL = 0.6f; /* or at that size it would be taken for the stage */
static const float TRAIL_WIDTH = 2.5f;
static const float SECOND_RADIUS = 7, FARTHEST_RADIUS = 20;

/* Where the hero was after each tick of a race. */
typedef struct {
    Spot *spots;
    size_t count, capacity;
    bool is_blocked; /* no route was found, */
    Spot farthest;   /* and this is where the search got to */
} Trail;

typedef struct {
    int first_column, columns; /* of the stage, from 0 */
    int strips, strip_columns;
    int zoom;
    Size strip, whole;
} Layout;

/* ---- What is asked for ---- */

static void extend_trail(Trail *trail, const Dash *dash)
{
    if (dash->race.phase == RACE_WAITING)
        return;
    trail->spots = grow(trail->spots, &trail->capacity, trail->count + 1, sizeof(Spot));
    trail->spots[trail->count++] = (Spot){dash->race.hero.x, dash->race.hero.y - TILE / 2};
}

static void follow_route(const Arguments *arguments, Run *run, Trail *trail)
{
    Dash *dash = run->state;
    Buffer route = {0};
    Problem problem;
    if (!dash->is_custom)
        buffer_set(&route, dash_route(dash->stage, dash->rules_version));
    else
        trail->is_blocked = !find_some_route(dash, &route, &trail->farthest, &problem);
    if (trail->is_blocked)
        report_failure(arguments, &problem);
    RoutePlayer player = {.rest = buffer_span(&route)};
    while (!trail->is_blocked && route_play_tick(&player, dash, &run->events))
        extend_trail(trail, dash);
    buffer_free(&route);
}

/* Of a story it follows the first stage. */
static void follow_replay(Playback *playback, Run *run, Trail *trail)
{
    playback_rewind(playback, run);
    const Dash *dash = run->state;
    while (!playback_is_over(playback, run) && dash->race.phase != RACE_CLEARED) {
        playback_step(playback, run);
        extend_trail(trail, dash);
    }
}

static int open_replay(const Arguments *arguments, Run *run, Trail *trail)
{
    const char *const *flags = arguments->flags;
    Problem problem;
    if (flags[FLAG_LEVEL] || flags[FLAG_MAP] || flags[FLAG_RULES] || flags[FLAG_ROUTE]) {
        fail(
            &problem,
            "--replay가 스테이지와 길을 정하므로 --level, --map, --rules, --route와 함께 쓸 수 없습니다",
            "--replay sets the stage and the route, so --level, --map, --rules and --route cannot go with it");
        return report_misuse(arguments, &problem);
    }
    Buffer file = {0};
    Playback playback = {0};
    int status = read_replay_file(arguments, flags[FLAG_REPLAY], &file, &playback.replay);
    if (status == EXIT_OK && playback.replay.game->rules != &DASH_RULES) {
        fail(&problem, "%s: dash의 리플레이가 아닙니다", "%s: this is not a replay of dash",
             flags[FLAG_REPLAY]);
        status = report_failure(arguments, &problem);
    }
    if (status == EXIT_OK)
        follow_replay(&playback, run, trail);
    playback_free(&playback);
    buffer_free(&file);
    return status;
}

/* Leaves the stage as it is before the race begins. */
static int open_stage_and_trail(const Arguments *arguments, Run *run, Trail *trail)
{
    int status = open_stage(arguments, run);
    if (status == EXIT_OK && arguments->flags[FLAG_REPLAY])
        status = open_replay(arguments, run, trail);
    else if (status == EXIT_OK && arguments->flags[FLAG_ROUTE])
        follow_route(arguments, run, trail);
    if (status == EXIT_OK)
        dash_begin_race(run->state);
    return status;
}

static bool read_columns(const char *text, const Course *course, Layout *layout, Problem *problem)
{
    int64_t first = 1;
    int64_t last = course->columns;
    if (text) {
        Span to = span_of(text);
        Span from = span_cut(&to, '-');
        if (!parse_integer(from.data, from.size, &first) || !parse_integer(to.data, to.size, &last)
            || first < 1 || last < first)
            return fail(problem, "--columns는 1-%d처럼 쓰고, 그 안이어야 합니다",
                        "--columns must look like 1-%d, and lie within that", course->columns);
        if (last > course->columns)
            return fail(problem, "--columns: 이 스테이지는 %d열까지만 있습니다",
                        "--columns: this stage has only %d columns", course->columns);
    }
    layout->first_column = (int)first - 1;
    layout->columns = (int)(last - first) + 1;
    return true;
}

/* It is never less than 1. */
static int divide_rounding_up(int number, int by)
{
    return max_int(1, (number + by - 1) / by);
}

static void lay_out(Layout *layout, const Course *course)
{
    layout->strips = divide_rounding_up(layout->columns, LONGEST_STRIP);
    layout->strip_columns = divide_rounding_up(layout->columns, layout->strips);
    layout->zoom = min_int(MOST_ZOOM, LONGEST_STRIP / layout->strip_columns);
    int tile = layout->zoom * TILE_PIXELS;
    layout->strip = (Size){layout->strip_columns * tile, (course->rows + SKY_ROWS) * tile};
    layout->whole =
        (Size){layout->strip.width + 2 * MARGIN, layout->strips * (layout->strip.height + MARGIN) + MARGIN};
}

/* ---- Drawing ---- */

static void draw_number(DrawList *list, int number, Point at, TextStyle style)
{
    draw_text(list, text_format("%d", number).text, rect_around(at, 2 * MARGIN, 2 * style.size), style);
}

static void draw_numbers(DrawList *list, Rect window, Rect seen)
{
    TextStyle style = {.size = NUMBER_SIZE, .color = CREAM};
    float zoom = window.width / seen.width;
    int left = (int)seen.x / TILE_PIXELS;
    for (int column = left + 1; (float)(column * TILE_PIXELS) <= rect_right(seen); column++) {
        float x = window.x + (rect_centre(dash_tile_rect(column - 1, 0)).x - seen.x) * zoom;
        draw_circle(list, (Point){x, window.y - 2}, 1, (Paint){.fill = CREAM});
        if (column % NUMBERED_EVERY == 0)
            draw_number(list, column, (Point){x, window.y - NUMBER_SIZE + 2}, style);
    }
    for (int row = 1; (float)(row * TILE_PIXELS) <= rect_bottom(seen); row++) {
        float y = window.y + (rect_centre(dash_tile_rect(0, row - 1)).y - seen.y) * zoom;
        draw_circle(list, (Point){window.x - 2, y}, 1, (Paint){.fill = CREAM});
        if (row % NUMBERED_EVERY == 0) {
            draw_number(list, row, (Point){window.x - MARGIN / 2.0f, y}, style);
            draw_number(list, row, (Point){rect_right(window) + MARGIN / 2.0f, y}, style);
        }
    }
}

/* A door, a teleporter or a fall breaks the line. */
static void draw_trail_line(DrawList *list, const Trail *trail, Rect seen, float width, Color color)
{
    for (size_t i = 1; i < trail->count; i++) {
        Spot last = trail->spots[i - 1];
        Spot now = trail->spots[i];
        Point to = in_pixels(now.x, now.y);
        bool has_moved = now.x != last.x || now.y != last.y;
        if (has_moved && rect_contains(rect_inset(seen, -TILE_PIXELS, -TILE_PIXELS), to))
            draw_line(list, drawn_between(last, now, 0), to, width, (Paint){.fill = color});
    }
}

/* Each second has its number on it, but for those that would lie on the one before. */
static void draw_trail(DrawList *list, const Trail *trail, Rect seen)
{
    draw_trail_line(list, trail, seen, TRAIL_WIDTH + 2, WHITE);
    draw_trail_line(list, trail, seen, TRAIL_WIDTH, TOMATO);
    for (size_t tick = TICKS_PER_SECOND; tick < trail->count; tick += TICKS_PER_SECOND) {
        Spot spot = trail->spots[tick];
        Spot before = trail->spots[tick - TICKS_PER_SECOND];
        Point at = in_pixels(spot.x, spot.y);
        if (!rect_contains(seen, at) || abs(spot.x - before.x) + abs(spot.y - before.y) < TILE)
            continue;
        draw_circle(list, at, SECOND_RADIUS + 1, (Paint){.fill = WHITE, .line = TOMATO, .line_width = 1});
        draw_number(list, (int)(tick / TICKS_PER_SECOND), at, (TextStyle){.size = SMALLEST_TEXT_SIZE});
    }
}

static void mark_farthest(DrawList *list, Spot feet)
{
    Point middle = in_pixels(feet.x, feet.y - TILE * 3 / 4);
    draw_circle(list, middle, FARTHEST_RADIUS,
                (Paint){.fill = color_faded(WHITE, 0.6f), .line = TOMATO, .line_width = TRAIL_WIDTH});
    draw_figure(list, "podong-hurt", (Stance){.at = in_pixels(feet.x, feet.y), .scale = 0.28f});
}

/* A player cannot see it from afar, but whoever studies the stage should. */
static void mark_false_rock(DrawList *list, const Course *course, Rect seen)
{
    Paint mark = {.fill = color_faded(WHITE, 0.25f), .line = WHITE, .line_width = 0.8f};
    TileRange range = dash_tiles_in(seen);
    for (int row = range.top; row <= range.bottom; row++)
        for (int column = range.left; column <= range.right; column++)
            if (course_tile(course, column, row).kind == FALSE_ROCK)
                draw_box(list, rect_inset(dash_tile_rect(column, row), 2, 2), 3, mark);
}

/* Makes what is drawn at `seen` fill the window. */
static Lens look_at(DrawList *list, Rect seen, Rect window)
{
    float zoom = window.height / seen.height;
    Lens lens = draw_clip(list, window);
    draw_as_scenery(list);
    draw_shift(list, window.x - seen.x * zoom, window.y - seen.y * zoom);
    draw_zoom(list, (Point){0, 0}, zoom);
    return lens;
}

static void draw_strip(const DashView *view, const Scene *scene, const Trail *trail, Rect seen, Rect window)
{
    const Dash *dash = scene->state;
    DrawList *list = &scene->ui->draw;
    const ZoneLook *look = &ZONE_LOOKS[dash->course.zone];
    Rect behind = {seen.x, rect_bottom(seen) - BACKDROP_HEIGHT, BACKDROP_HEIGHT * seen.width / seen.height,
                   BACKDROP_HEIGHT};
    Lens lens = look_at(list, behind, window);
    dash_draw_backdrop(view, scene, behind);
    draw_box(list, behind, 0,
             (Paint){.fill = color_faded(look->sky, BACKDROP_VEIL),
                     .low = color_faded(look->horizon, BACKDROP_VEIL)});
    draw_restore(list, lens);

    lens = look_at(list, seen, window);
    dash_draw_world(view, scene, seen);
    mark_false_rock(list, &dash->course, seen);
    draw_trail(list, trail, seen);
    if (trail->is_blocked)
        mark_farthest(list, trail->farthest);
    draw_restore(list, lens);
    draw_numbers(list, window, seen);
}

static void draw_strips(Viewer *viewer, Ui *ui, const Layout *layout, const Trail *trail)
{
    const Dash *dash = viewer->run.state;
    Rect whole = {0, 0, (float)layout->whole.width, (float)layout->whole.height};
    draw_begin(&ui->draw, whole.width, whole.height);
    draw_box(&ui->draw, rect_inset(whole, -2, -2), 0, (Paint){.fill = NIGHT});
    viewer_show(viewer, ui, SHOW_PREVIEW);
    Scene scene = viewer_scene(viewer, ui);
    for (int strip = 0; strip < layout->strips; strip++) {
        int done = strip * layout->strip_columns;
        Rect seen = dash_tile_rect(layout->first_column + done, -SKY_ROWS);
        seen.width *= (float)min_int(layout->strip_columns, layout->columns - done);
        seen.height *= (float)(dash->course.rows + SKY_ROWS);
        Rect window = {MARGIN, (float)(MARGIN + strip * (layout->strip.height + MARGIN)),
                       seen.width * (float)layout->zoom, (float)layout->strip.height};
        draw_strip(viewer->view, &scene, trail, seen, window);
    }
}

static int save_picture(const Arguments *arguments, Viewer *viewer, const Trail *trail)
{
    const Dash *dash = viewer->run.state;
    Layout layout = {0};
    Problem problem;
    if (!read_columns(arguments->flags[FLAG_COLUMNS], &dash->course, &layout, &problem))
        return report_misuse(arguments, &problem);
    lay_out(&layout, &dash->course);
    font_install_assets(FONT_ASSETS);
    Ui *ui = allocate(1, sizeof *ui);
    ui->language = arguments->language;
    draw_strips(viewer, ui, &layout, trail);
    bool is_saved = photograph(&ui->draw, layout.whole, arguments->flags[FLAG_OUT], &problem);
    ui_free(ui);
    free(ui);
    return is_saved ? EXIT_OK : report_failure(arguments, &problem);
}

int picture_command(const Arguments *arguments)
{
    if (!arguments->flags[FLAG_OUT]) {
        Problem problem;
        fail(&problem, "picture에는 --out FILE.png가 필요합니다", "picture needs --out FILE.png");
        return report_misuse(arguments, &problem);
    }
    Viewer viewer = {0};
    Trail trail = {0};
    int status = open_stage_and_trail(arguments, &viewer.run, &trail);
    if (status == EXIT_OK)
        status = save_picture(arguments, &viewer, &trail);
    if (status == EXIT_OK && trail.is_blocked)
        status = EXIT_FAILED;
    free(trail.spots);
    viewer_free(&viewer);
    return status;
}
