/* Drawing water, its currents, and how much breath the hero has left. */
#include "games/dash/view/water.h"

#include "media/figures.h"
#include "media/motion.h"

static const Color SHALLOW = 0x28b8e0f4u; /* at the top of the stage, */
static const Color DEEP = 0x1050b0ffu;    /* and at the bottom */
static const Color FRONT_TINT = 0x30c8ff18u;
static const Color CURRENT_TINT = 0xb0f8ff50u;
static const Color FOAM = 0xe8fcffffu;

static const float CURRENT_PACE = 12;    /* tiles a second, of the arrowheads */
static const float SUNBEAM_SHARE = 0.3f; /* of the surface's tiles have one */
static const float METER_RAISE = 34;     /* pixels above the hero's feet */

enum { LONGEST_SUNBEAM = 6 }; /* tiles */
enum { METER_FADE_TICKS = 30 };

typedef enum { LAYER_DEEP, LAYER_CURRENTS, LAYER_FRONT } Layer;

static int water_at(const Course *course, int column, int row)
{
    return course_tile(course, column, row).water;
}

static Color depth_color(const Course *course, int row)
{
    return color_mix(SHALLOW, DEEP, (float)row / (float)course->rows);
}

static bool is_in_layer(const Course *course, TileRange range, Layer layer, int column, int row)
{
    if (column < range.left || column > range.right || row < range.top || row > range.bottom)
        return false;
    int water = water_at(course, column, row);
    return layer == LAYER_CURRENTS ? is_current(water) : water != 0;
}

/* How many of the layer's tiles lie side by side from here on; 0 unless this is the first of them. */
static int run_from(const Course *course, TileRange range, Layer layer, int column, int row)
{
    int length = 0;
    if (!is_in_layer(course, range, layer, column - 1, row))
        while (is_in_layer(course, range, layer, column + length, row))
            length++;
    return length;
}

/* A run of tiles is one box, together with the runs just like it below. */
static void fill_water(DrawList *list, const Course *course, TileRange range, Layer layer)
{
    for (int row = range.top; row <= range.bottom; row++) {
        for (int column = range.left; column <= range.right; column++) {
            int length = run_from(course, range, layer, column, row);
            if (length == 0 || run_from(course, range, layer, column, row - 1) == length)
                continue;
            int rows = 1;
            while (run_from(course, range, layer, column, row + rows) == length)
                rows++;
            Rect box = dash_tile_rect(column, row);
            box.width *= (float)length;
            box.height *= (float)rows;
            Paint paint = {.fill = layer == LAYER_CURRENTS ? CURRENT_TINT : FRONT_TINT};
            if (layer == LAYER_DEEP)
                paint = (Paint){.fill = depth_color(course, row), .low = depth_color(course, row + rows)};
            draw_box(list, box, 0, paint);
        }
    }
}

void dash_draw_depths(DrawList *list, const Course *course, Rect seen)
{
    if (!course->has_water)
        return;
    fill_water(list, course, dash_tiles_in(seen), LAYER_DEEP);
    fill_water(list, course, dash_tiles_in(seen), LAYER_CURRENTS);
}

/* Whether water that ends here meets the air, and not the ground. */
static bool is_open(const Course *course, int column, int row)
{
    CourseTile tile = course_tile(course, column, row);
    bool is_ground = tile.kind == ROCK || tile.kind == ICE || tile.kind == FALSE_ROCK || tile.run;
    return !tile.water && !is_ground && row < course->rows;
}

/* Where the waves have carried a tile's top left corner. Neighbours share corners, so their edges join. */
static Point corner_of(int column, int row, float seconds)
{
    return (Point){(float)(column * TILE_PIXELS) + wave(seconds + (float)row / 3, 0.8f),
                   (float)(row * TILE_PIXELS) + wave(seconds + (float)column / 3, 0.8f)};
}

static void draw_edges(DrawList *list, const Course *course, int column, int row, float seconds)
{
    /* Clockwise from the top. Each side runs from its corner to that of the next. */
    static const struct {
        Spot neighbour, corner;
    } sides[] = {{{0, -1}, {0, 0}}, {{1, 0}, {1, 0}}, {{0, 1}, {1, 1}}, {{-1, 0}, {0, 1}}};
    for (int i = 0; i < 4; i++) {
        Spot from = sides[i].corner;
        Spot to = sides[(i + 1) % 4].corner;
        if (is_open(course, column + sides[i].neighbour.x, row + sides[i].neighbour.y))
            draw_line(list, corner_of(column + from.x, row + from.y, seconds),
                      corner_of(column + to.x, row + to.y, seconds), 2.2f, (Paint){.fill = FOAM});
    }
}

/* A glint on the surface, and a beam that fades out above the bed. */
static void draw_sunbeam(DrawList *list, const Course *course, int column, int row, float seconds)
{
    Rect beam = dash_tile_rect(column, row);
    float shimmer = wave(seconds + 9 * scatter(column), 0.4f);
    for (int down = 1; down < LONGEST_SUNBEAM && water_at(course, column, row + down); down++)
        beam.height += TILE_PIXELS;
    draw_box(list, rect_inset(beam, 3 - 2 * shimmer, 0), 0,
             (Paint){.fill = 0xffffff48u, .low = 0xffffff00u, .blur = 2});
    draw_star(list, (Point){rect_centre(beam).x, beam.y - 1}, 4 * shimmer, 4, 0.3f, (Paint){.fill = WHITE});
}

static Spot way_of(int current)
{
    if (current == CURRENT_LEFT || current == CURRENT_RIGHT)
        return (Spot){current == CURRENT_LEFT ? -1 : 1, 0};
    return (Spot){0, current == CURRENT_UP ? -1 : 1};
}

void dash_draw_current(DrawList *list, int current, Point at)
{
    Spot way = way_of(current);
    draw_figure(list, "current",
                (Stance){.at = at, .scale = 0.5f, .angle = atan2f((float)way.y, (float)way.x)});
}

/* Every other tile has an arrowhead, which crosses it and is handed on to the next. */
static void draw_flow(DrawList *list, int current, int column, int row, float seconds)
{
    float tiles_run = seconds * CURRENT_PACE;
    if ((column + row + (int)tiles_run) % 2 != 0)
        return;
    Spot way = way_of(current);
    Point middle = rect_centre(dash_tile_rect(column, row));
    float along = TILE_PIXELS * (fmodf(tiles_run, 1) - 0.5f);
    dash_draw_current(list, current,
                      (Point){middle.x + along * (float)way.x, middle.y + along * (float)way.y});
}

static void draw_pools(Ui *ui, const Course *course, Rect seen, float seconds)
{
    DrawList *list = &ui->draw;
    TileRange range = dash_tiles_in(seen);
    fill_water(list, course, range, LAYER_FRONT);
    for (int row = range.top - LONGEST_SUNBEAM; row <= range.bottom; row++) {
        for (int column = range.left; column <= range.right; column++) {
            int water = water_at(course, column, row);
            if (!water)
                continue;
            if (!ui->is_sent_over_network && scatter(column) < SUNBEAM_SHARE
                && is_open(course, column, row - 1))
                draw_sunbeam(list, course, column, row, seconds);
            if (row < range.top)
                continue;
            draw_edges(list, course, column, row, seconds);
            if (is_current(water))
                draw_flow(list, water, column, row, seconds);
        }
    }
}

/* A bar over the hero's head. For the last seconds it is ringed in red, throbs and counts down. */
static void draw_breath(const DashView *view, const Scene *scene)
{
    const Dash *dash = scene->state;
    const Hero *hero = &dash->race.hero;
    Ui *ui = scene->ui;
    int ticks_left = BREATH_TICKS - hero->ticks_without_air;
    int seconds_left = (ticks_left + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
    bool is_urgent = ticks_left <= GASPING_TICKS;
    Point at =
        drawn_between((Spot){view->last.hero.x, view->last.hero.y}, (Spot){hero->x, hero->y}, scene->blend);
    at.y -= METER_RAISE;
    Rect meter = rect_around(at, 28, 6);
    ui_describe(ui, "breath",
                text_format(SAY(ui->language, "남은 숨 %d초", "Air for %d s"), seconds_left).text, meter);

    Lens lens = draw_fade(&ui->draw, progress((float)hero->ticks_without_air, METER_FADE_TICKS));
    if (is_urgent) {
        draw_zoom(&ui->draw, at, 1.2f + 0.1f * wave(dash_flutter(view, scene), 3));
        draw_text(&ui->draw, text_number(seconds_left).text, rect_moved(rect_around(at, 12, 12), 0, -10),
                  (TextStyle){.size = 12, .color = WHITE, .outline = INK});
    }
    Rect air = rect_inset(meter, 1, 1);
    air.width *= (float)ticks_left / BREATH_TICKS;
    draw_box(&ui->draw, meter, 3, (Paint){.fill = NIGHT, .line = is_urgent ? TOMATO : INK, .line_width = 1});
    draw_box(&ui->draw, air, 2, (Paint){.fill = is_urgent ? SUN : FOAM});
    draw_figure(&ui->draw, "air-bubble", (Stance){.at = {meter.x - 3, at.y}, .scale = 0.25f});
    draw_restore(&ui->draw, lens);
}

void dash_draw_water(const DashView *view, const Scene *scene, Rect seen)
{
    const Dash *dash = scene->state;
    if (dash->course.has_water)
        draw_pools(scene->ui, &dash->course, seen, dash_flutter(view, scene));
    if (dash->race.hero.ticks_without_air > 0 && dash->race.phase == RACE_RUNNING)
        draw_breath(view, scene);
}
