/* Drawing the stage: the backdrop in layers, the ground, and whatever stands on a tile. */
#include "games/dash/view/view.h"

#include "media/figures.h"
#include "media/motion.h"

#include <stdlib.h>

const ZoneLook ZONE_LOOKS[ZONES] = {
    {"meadow",
     "daisy",
     "dash-meadow",
     0x48b0f4ffu,
     0xdaf6f0ffu,
     0xc8844cffu,
     0x6cd044ffu,
     {"토끼풀 들판", "Clover Fields"}},
    {"cave",
     "crystal",
     "dash-cave",
     0x1c1440ffu,
     0x3c3478ffu,
     0x6c5a9cffu,
     0x58e0d0ffu,
     {"수정 동굴", "Crystal Caves"}},
    {"factory",
     "bolt",
     "dash-factory",
     0xe87858ffu,
     0xffd898ffu,
     0x6884a8ffu,
     0xffc830ffu,
     {"장난감 공장", "Toy Factory"}},
    {"sky",
     "twinkle",
     "dash-sky",
     0x241c68ffu,
     0xe890c0ffu,
     0xb8b0f0ffu,
     0xfff8ffffu,
     {"별빛 하늘", "Starry Heights"}},
};

static const float EDGE = 1.1f, TURF = 4.5f, BACKDROP_WIDTH = 300;

/* Farther layers move less. Each is a figure, 300 wide, that repeats. */
void dash_draw_backdrop(const DashView *view, const Scene *scene, Rect seen)
{
    const Course *course = &((const Dash *)scene->state)->course;
    const ZoneLook *look = &ZONE_LOOKS[course->zone];
    DrawList *list = &scene->ui->draw;
    float above_bottom = (float)(course->rows * CELL) - rect_bottom(seen);
    draw_box(list, rect_inset(seen, -4, -4), 0, (Paint){look->sky, look->horizon});
    for (int layer = 1; layer <= 3; layer++) {
        float follows = 0.06f * (float)(layer * layer),
              first = seen.x - fmodf(seen.x * follows + 10 * BACKDROP_WIDTH, BACKDROP_WIDTH);
        float y = rect_centre(seen).y + 40 + min_float(70, above_bottom * follows / 3);
        for (int i = 0; first + BACKDROP_WIDTH * ((float)i - 0.7f) < rect_right(seen); i++)
            draw_figure(list, text_format("%s-%d", look->backdrop, layer).text,
                        (Stance){{first + BACKDROP_WIDTH * (float)i, y},
                                 1,
                                 .seconds = dash_flutter(view, scene) / 2});
    }
}

static bool is_earth(CourseTile tile)
{
    return tile.kind == ROCK || tile.kind == FALSE_ROCK || tile.kind == BELT_LEFT || tile.kind == BELT_RIGHT;
}

static bool is_ramp(CourseTile tile)
{
    return tile.run && tile.kind != STAIRS_UP && tile.kind != STAIRS_DOWN;
}

/* The ground goes on past the edges of the stage as it was there. */
static CourseTile look_at(const Course *course, int column, int row)
{
    CourseTile tile =
        course_tile(course, clamp_int(column, 0, course->columns - 1), clamp_int(row, 0, course->rows - 1));
    return is_earth(tile)                                       ? tile
           : column < 0 || column >= course->columns || row < 0 ? (CourseTile){AIR}
                                                                : course_tile(course, column, row);
}

static Rect place_of(int column, int row)
{
    return (Rect){(float)(column * CELL), (float)(row * CELL), CELL, CELL};
}

typedef struct {
    int left, right, top, bottom;
} TileRange;

/* Behind a tunnel or a room there is rock, and not sky. */
static void draw_back_walls(DrawList *list, const Course *course, TileRange range)
{
    for (int column = range.left; column <= range.right; column++) {
        for (int row = 0, roof = 0, first = 0; row < course->rows; row++) {
            bool is_solid = is_earth(look_at(course, column, row));
            if (is_solid && roof >= 2 && row > first && row - first <= 4)
                draw_box(list,
                         (Rect){(float)(column * CELL) - 0.2f, (float)(first * CELL), CELL + 0.4f,
                                (float)((row - first) * CELL)},
                         0, (Paint){.fill = color_darker(ZONE_LOOKS[course->zone].earth, 0.5f)});
            roof = !is_solid ? roof : row == first ? roof + 1 : 1;
            first = is_solid ? row + 1 : first;
        }
    }
}

/* Each row's runs of ground, grown by `margin`: once in ink for the outline, and once in earth. */
static void draw_ground(DrawList *list, const Course *course, TileRange range, float margin, Color color)
{
    for (int row = range.top; row <= range.bottom; row++) {
        for (int column = range.left - LONGEST_SLOPE, end; column <= range.right; column = end) {
            CourseTile tile = look_at(course, column, row);
            Rect rect = place_of(column, row);
            for (end = column + 1;
                 end <= range.right && is_earth(tile) && is_earth(look_at(course, end, row));)
                end++;
            rect.width *= (float)(is_earth(tile) ? end - column : abs(tile.run));
            if (is_earth(tile))
                draw_box(list, rect_inset(rect, -margin, -margin), 0, (Paint){.fill = color});
            else if (is_ramp(tile) && !tile.part)
                draw_wedge(list, rect_moved(rect_inset(rect, -margin, 0), 0, margin), tile.run > 0 ? 1 : 0,
                           (Paint){.fill = color});
        }
    }
}

static void draw_markings(DrawList *list, const Course *course, int column, int row)
{
    Color earth = ZONE_LOOKS[course->zone].earth;
    Rect place = place_of(column, row);
    float luck = scatter(column * 71 + row * 13);
    if (course->zone == ZONE_FACTORY)
        draw_box(list, rect_inset(place, 1, 1), 2,
                 (Paint){color_lighter(earth, luck < 0.2f ? 0.2f : 0.1f), color_darker(earth, 0.08f)});
    else if (course->zone == ZONE_MEADOW && (column + row) % 2)
        draw_box(list, rect_inset(place, 0.5f, 0.5f), 3, (Paint){.fill = color_darker(earth, 0.1f)});
    else if (luck < 0.4f)
        draw_oval(list,
                  rect_around((Point){place.x + 6 + 10 * luck, place.y + 8}, 5 + 14 * luck, 4 + 8 * luck),
                  (Paint){.fill = color_mix(earth, luck < 0.2f ? WHITE : INK, 0.15f)});
}

static void draw_turf(DrawList *list, const Course *course, int column, int row, bool is_outline)
{
    CourseTile tile = look_at(course, column, row), above = look_at(course, column, row - 1);
    Rect place = place_of(column, row);
    Point from = {place.x, place.y + TURF / 2}, to = {rect_right(place), from.y};
    bool is_slide = tile.kind == SLIDE_UP || tile.kind == SLIDE_DOWN;
    if (is_ramp(tile)) {
        float rise = (float)CELL / (float)tile.run;
        from.y += (tile.run > 0 ? (float)CELL : 0) - rise * (float)tile.part;
        to.y = from.y - rise;
    } else if ((tile.kind != ROCK && tile.kind != FALSE_ROCK) || is_earth(above) || is_ramp(above)) {
        return;
    }
    Color color = is_outline ? INK : is_slide ? 0xff5c8affu : ZONE_LOOKS[course->zone].turf;
    draw_line(list, from, to, TURF + (is_outline ? 2 * EDGE : 0), (Paint){.fill = color});
    if (is_slide && !is_outline)
        draw_line(list, (Point){mix(from.x, to.x, 0.2f), mix(from.y, to.y, 0.2f) - 0.6f},
                  (Point){mix(from.x, to.x, 0.7f), mix(from.y, to.y, 0.7f) - 0.6f}, 1.4f,
                  (Paint){.fill = WHITE});
    for (int i = 0; i < 2 && !is_slide && course->zone != ZONE_FACTORY; i++)
        draw_circle(list,
                    (Point){mix(from.x, to.x, 0.25f + 0.5f * (float)i),
                            mix(from.y, to.y, 0.25f + 0.5f * (float)i) + 1.6f},
                    3.4f + (is_outline ? EDGE / 2 : 0), (Paint){.fill = color});
}

static void draw_stairs(DrawList *list, CourseTile tile, Rect place)
{
    float rise = (float)CELL / (float)tile.run,
          y = place.y + (tile.run > 0 ? (float)CELL : 0) - rise * (float)tile.part;
    draw_line(list, (Point){place.x, y + 4}, (Point){rect_right(place), y - rise + 4}, 3,
              (Paint){0x9a6235ffu, .line = INK, .line_width = 0.7f});
    for (int step = 0; step < 3; step++)
        draw_box(list,
                 rect_around((Point){place.x + CELL * ((float)step + 0.5f) / 3,
                                     y - rise * ((float)step + 0.5f) / 3 + 1.5f},
                             8, 3.6f),
                 1, (Paint){0xffd898ffu, .line = INK, .line_width = 0.8f});
}

static void draw_wind(DrawList *list, Rect place, int column, int row, float now)
{
    draw_box(list, place, 0, (Paint){.fill = 0xffffff30u});
    float rise = fmodf(now * 3 + scatter(column), 1);
    if ((row + (int)(now * 3 + scatter(column)) + column) % 2)
        draw_figure(
            list, "seed",
            (Stance){{place.x + 8 + 3 * wave(now + scatter(column), 0.6f), rect_bottom(place) - CELL * rise},
                     0.12f});
}

static void draw_belt(DrawList *list, Rect place, float way, float now)
{
    Rect band = {place.x - 0.3f, place.y - 0.5f, CELL + 0.6f, 9};
    draw_box(list, band, 0, (Paint){.fill = INK});
    draw_star(list, (Point){place.x + 8 + way * (fmodf(now * 80, CELL) - 8) * 0.6f, place.y + 4}, 4.2f, 3,
              0.5f, (Paint){.fill = way > 0 ? LEAF : TOMATO, .angle = way * PI / 2});
}

/* It trembles, falls, and in the end swells back into place. */
static const char *crumble(int age, float now, Stance *stance)
{
    enum { FALLING_TICKS = 40, SWELLING_TICKS = 15 };
    int fallen = max_int(0, age - CRUMBLE_TICKS), swollen = age - (REGROW_TICKS - SWELLING_TICKS);
    if (swollen >= 0) {
        stance->scale *= (float)swollen / SWELLING_TICKS;
        return "crumbling";
    }
    stance->at.x += age ? 0.8f * wave(now, 14) : 0;
    stance->at.y += 0.12f * (float)(fallen * fallen);
    return fallen > FALLING_TICKS ? NULL : "crumbling";
}

/* How a tile that is a thing looks just now. With no figure, nothing is drawn. */
static const char *figure_for(const DashView *view, const Scene *scene, CourseTile tile, Stance *stance)
{
    static const char *const plain[128] = {
        [LEDGE] = "ledge",        [LADDER] = "rungs",   [SPIKES] = "spikes", [GOAL] = "goal",
        [TRACK_ACROSS] = "track", [TRACK_UP] = "track", [LIFT] = "track"};
    static const char *const items[128] = {[BONE] = "bone",
                                           [GOLDEN_BONE] = "golden-bone",
                                           [STAR] = "lucky-star",
                                           [CRACKED] = "cracked",
                                           [IRON] = "iron-plate"};
    static const Color link_colors[] = {TOMATO, SUN, SKY};
    const Race *race = &((const Dash *)scene->state)->race;
    float now = dash_now(view, scene);
    int left = dash_blink_left(tile.kind, race->clock);
    if (link_of(tile.kind) >= 0) {
        stance->tint = link_colors[link_of(tile.kind) % 3];
        return is_door(tile.kind) ? "cottage-door" : is_teleporter(tile.kind) ? "gate-in" : "gate-out";
    }
    switch (tile.kind) {
    case FLAG: stance->tint = race->flag == tile.item ? LEAF : CREAM; return "flag";
    case SPRING:
        if (fabsf(stance->at.x - view->spring.x) < 1)
            stance->at.y -= 6 * hump(progress(now - view->sprang_at, 0.25f));
        return "spring";
    case CRUMBLING: return crumble(dash_crumble_age(race, tile.item), now, stance);
    case BLINK_FIRST:
    case BLINK_SECOND: /* it shrinks as its time runs out */
        stance->tint = tile.kind == BLINK_FIRST ? PINK : SKY;
        stance->scale *= left ? 0.7f + 0.3f * progress((float)left, BEAT_OVERLAP + 10) : 1;
        return !left ? "blink-off" : tile.kind == BLINK_FIRST ? "blink-first" : "blink-second";
    default: return items[tile.kind] && !dash_is_gone(race, tile) ? items[tile.kind] : plain[tile.kind];
    }
}

static void draw_thing(const DashView *view, const Scene *scene, int column, int row)
{
    const Course *course = &((const Dash *)scene->state)->course;
    DrawList *list = &scene->ui->draw;
    CourseTile tile = look_at(course, column, row);
    Rect place = place_of(column, row);
    float now = dash_now(view, scene);
    Stance stance = {rect_centre(place), CELL / 40.0f, .tint = ZONE_LOOKS[course->zone].turf,
                     .seconds = dash_flutter(view, scene) + (float)column / 9};
    const char *figure = figure_for(view, scene, tile, &stance);
    if (tile.kind == AIR && look_at(course, column, row + 1).kind == ROCK
        && scatter(column * 7 + row) < 0.22f)
        figure = ZONE_LOOKS[course->zone].decoration;
    if (figure)
        draw_figure(list, figure, stance);
    else if (tile.kind == STAIRS_UP || tile.kind == STAIRS_DOWN)
        draw_stairs(list, tile, place);
    else if (tile.kind == WIND)
        draw_wind(list, place, column, row, now);
    else if (tile.kind == BELT_LEFT || tile.kind == BELT_RIGHT)
        draw_belt(list, place, tile.kind == BELT_LEFT ? -1 : 1, now);
    else if (tile.kind == FALSE_ROCK && fabsf(place.x - (float)view->now.hero.x / PIXEL) < 2.5f * CELL
             && fabsf(place.y - (float)view->now.hero.y / PIXEL) < 3 * CELL)
        draw_box(list, place, 0,
                 (Paint){.fill = color_darker(ZONE_LOOKS[course->zone].earth,
                                              0.5f)}); /* it shows for what it is to whoever comes close */
}

void dash_draw_terrain(const DashView *view, const Scene *scene, Rect seen)
{
    const Dash *dash = scene->state;
    const Course *course = &dash->course;
    DrawList *list = &scene->ui->draw;
    TileRange range = {(int)floorf(seen.x / CELL) - 2, (int)(rect_right(seen) / CELL) + 2,
                       (int)floorf(seen.y / CELL) - 1, (int)(rect_bottom(seen) / CELL) + 4};
    if (course->zone != ZONE_CAVE)
        draw_back_walls(list, course, range);
    draw_ground(list, course, range, EDGE, INK);
    draw_ground(list, course, range, 0.3f, ZONE_LOOKS[course->zone].earth);
    for (int pass = 0; pass < 4; pass++) {
        for (int i = 0, columns = range.right - range.left + 1; i < columns * (range.bottom - range.top + 1);
             i++) {
            int column = range.left + i % columns, row = range.top + i / columns;
            if (pass == 3)
                draw_thing(view, scene, column, row);
            else if (pass > 0)
                draw_turf(list, course, column, row, pass == 1);
            else if (is_earth(look_at(course, column, row)))
                draw_markings(list, course, column, row);
        }
    }
    for (int i = 0; i < course->lift_count; i++) {
        Spot from = dash_lift_at(course, i, view->last.clock), to = dash_lift_at(course, i, dash->race.clock);
        draw_figure(list, "lift",
                    (Stance){{mix((float)from.x, (float)to.x, scene->blend) / PIXEL,
                              mix((float)from.y, (float)to.y, scene->blend) / PIXEL},
                             CELL / 40.0f,
                             .seconds = 4 * dash_flutter(view, scene)});
    }
}
