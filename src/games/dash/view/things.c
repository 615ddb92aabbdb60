/* Drawing whatever stands on a tile, from bones to belts, and the moving platforms. */
#include "games/dash/view/cast.h"

#include "media/figures.h"
#include "media/motion.h"

static const float FIGURE_SCALE = TILE_PIXELS / 40.0f; /* a tile's figure is drawn 40 across */
static const float DECORATED_SHARE = 0.22f;            /* of the ground has a daisy or the like */
static const Point FALSE_ROCK_SHOWS = {2.5f * TILE_PIXELS, 3 * TILE_PIXELS}; /* this near to the hero */

enum { TILE_LETTERS = 128 }; /* a tile is an ASCII character */

static const char *const FIXED_FIGURES[TILE_LETTERS] = {
    [LEDGE] = "ledge",        [LADDER] = "rungs",   [SPIKES] = "spikes", [GOAL] = "goal",
    [TRACK_ACROSS] = "track", [TRACK_UP] = "track", [LIFT] = "track",
};

/* These are there until they are taken or broken. */
static const char *const ITEM_FIGURES[TILE_LETTERS] = {
    [BONE] = "bone",       [GOLDEN_BONE] = "golden-bone", [STAR] = "lucky-star",
    [CRACKED] = "cracked", [IRON] = "iron-plate",
};

/* A stringer along the slope, with three treads on it. */
static void draw_stairs(DrawList *list, CourseTile tile, Rect place)
{
    enum { TREADS = 3 };
    float rise = dash_slope_rise(tile);
    float y = place.y + dash_slope_start(tile);
    draw_line(list, (Point){place.x, y + 4}, (Point){rect_right(place), y - rise + 4}, 3,
              (Paint){.fill = 0x9a6235ffu, .line = INK, .line_width = 0.7f});
    for (int i = 0; i < TREADS; i++) {
        float treads_along = (float)i + 0.5f;
        Point middle = {place.x + TILE_PIXELS * treads_along / TREADS,
                        y - rise * treads_along / TREADS + 1.5f};
        draw_box(list, rect_around(middle, 8, 3.6f), 1,
                 (Paint){.fill = 0xffd898ffu, .line = INK, .line_width = 0.8f});
    }
}

/* A haze, and in every other tile a seed that sways as it rises, three tiles a second. */
static void draw_wind(DrawList *list, int column, int row, float now)
{
    Rect place = dash_tile_rect(column, row);
    float tiles_risen = now * 3 + scatter(column);
    draw_box(list, place, 0, (Paint){.fill = 0xffffff30u});
    if ((row + (int)tiles_risen + column) % 2 == 0)
        return;
    float sway = 3 * wave(now + scatter(column), 0.6f);
    Point at = {place.x + 8 + sway, rect_bottom(place) - TILE_PIXELS * fmodf(tiles_risen, 1)};
    draw_figure(list, "seed", (Stance){.at = at, .scale = 0.12f});
}

/* A dark band, with an arrow that slides the way that the belt runs. */
static void draw_belt(DrawList *list, CourseTile tile, Rect place, float now)
{
    float way = tile.kind == BELT_LEFT ? -1 : 1;
    Color color = tile.kind == BELT_LEFT ? TOMATO : LEAF;
    Rect band = {place.x - 0.3f, place.y - 0.5f, TILE_PIXELS + 0.6f, 9};
    Point arrow = {place.x + 8 + way * (fmodf(now * 80, TILE_PIXELS) - 8) * 0.6f, place.y + 4};
    draw_box(list, band, 0, (Paint){.fill = INK});
    draw_star(list, arrow, 4.2f, 3, 0.5f, (Paint){.fill = color, .angle = way * PI / 2});
}

bool dash_false_rock_shows(const Hero *hero, int column, int row)
{
    Rect place = dash_tile_rect(column, row);
    Point at = in_pixels(hero->x, hero->y);
    return fabsf(place.x - at.x) < FALSE_ROCK_SHOWS.x && fabsf(place.y - at.y) < FALSE_ROCK_SHOWS.y;
}

/* It trembles, falls, and in the end swells back into place. */
static void draw_crumbling(DrawList *list, const Dash *dash, CourseTile tile, Stance stance, float now)
{
    enum { FALLING_TICKS = 40, SWELLING_TICKS = 15 };
    int age = dash_crumble_age(&dash->race, tile.item);
    int fallen = max_int(0, age - dash->tuning->tiles.crumble_ticks);
    int swollen = age - (dash->tuning->tiles.regrow_ticks - SWELLING_TICKS);
    if (swollen >= 0) {
        stance.scale *= (float)swollen / SWELLING_TICKS;
    } else if (fallen > FALLING_TICKS) {
        return;
    } else if (age > 0) {
        stance.at.x += 0.8f * wave(now, 14);
        stance.at.y += 0.12f * (float)(fallen * fallen);
    }
    draw_figure(list, "crumbling", stance);
}

int dash_blink_warning_ticks(const Dash *dash)
{
    enum { TICKS_BEFORE_OTHER_SET = 10 };
    return dash->tuning->tiles.beat_overlap_ticks + TICKS_BEFORE_OTHER_SET;
}

static void draw_blinking(DrawList *list, const Dash *dash, CourseTile tile, Stance stance)
{
    int ticks_left = dash_blink_left(dash, tile.kind);
    int shrinking_ticks = dash_blink_warning_ticks(dash);
    stance.tint = tile.kind == BLINK_FIRST ? PINK : SKY;
    if (!ticks_left) {
        draw_figure(list, "blink-off", stance);
        return;
    }
    stance.scale *= 0.7f + 0.3f * progress((float)ticks_left, (float)shrinking_ticks);
    draw_figure(list, tile.kind == BLINK_FIRST ? "blink-first" : "blink-second", stance);
}

/* The one that has just thrown the hero hops. */
static void draw_spring(DrawList *list, const DashView *view, Stance stance, float now)
{
    if (fabsf(stance.at.x - view->spring.x) < 1)
        stance.at.y -= 6 * hump(progress(now - view->sprang_at, 0.25f));
    draw_figure(list, "spring", stance);
}

/* Both ends of a link have the same colour. */
static void draw_link(DrawList *list, CourseTile tile, Stance stance)
{
    static const Color colors[LINK_COLORS] = {TOMATO, SUN, SKY};
    int link = link_of(tile.kind);
    stance.tint = colors[link % LINK_COLORS];
    if (is_door(tile.kind))
        draw_figure(list, "cottage-door", stance);
    else if (is_teleporter(tile.kind))
        draw_figure(list, "gate-in", stance);
    else
        draw_figure(list, "gate-out", stance);
}

static bool is_decorated(const Course *course, int column, int row)
{
    return dash_tile_shown(course, column, row + 1)->kind == ROCK
           && scatter(column * 7 + row) < DECORATED_SHARE;
}

static void draw_thing(const DashView *view, const Scene *scene, int column, int row)
{
    const Dash *dash = scene->state;
    const ZoneLook *look = &ZONE_LOOKS[dash->course.zone];
    DrawList *list = &scene->ui->draw;
    CourseTile tile = *dash_tile_shown(&dash->course, column, row);
    Rect place = dash_tile_rect(column, row);
    float now = dash_now(view, scene);
    /* Each column is a little later than the last, so a row of bones bobs in a wave. */
    float seconds = dash_flutter(view, scene) + (float)column / 9;
    Stance stance = {.at = rect_centre(place), .scale = FIGURE_SCALE, .tint = look->turf, .seconds = seconds};
    switch (tile.kind) {
    case AIR:
        if (is_decorated(&dash->course, column, row))
            draw_figure(list, look->decoration, stance);
        break;
    case FLAG:
        stance.tint = dash->race.flag == tile.item ? LEAF : CREAM;
        draw_figure(list, "flag", stance);
        break;
    case SPRING: draw_spring(list, view, stance, now); break;
    case CRUMBLING: draw_crumbling(list, dash, tile, stance, now); break;
    case BLINK_FIRST:
    case BLINK_SECOND: draw_blinking(list, dash, tile, stance); break;
    case STAIRS_UP:
    case STAIRS_DOWN: draw_stairs(list, tile, place); break;
    case WIND: draw_wind(list, column, row, now); break;
    case BELT_LEFT:
    case BELT_RIGHT: draw_belt(list, tile, place, now); break;
    case FALSE_ROCK:
        if (dash_false_rock_shows(&view->now.hero, column, row))
            draw_box(list, place, 0, (Paint){.fill = dash_back_wall_color(&dash->course)});
        break;
    default:
        if (link_of(tile.kind) != NO_LINK)
            draw_link(list, tile, stance);
        else if (FIXED_FIGURES[tile.kind])
            draw_figure(list, FIXED_FIGURES[tile.kind], stance);
        else if (ITEM_FIGURES[tile.kind] && !dash_is_gone(&dash->race, tile))
            draw_figure(list, ITEM_FIGURES[tile.kind], stance);
    }
}

static void draw_lift(const DashView *view, const Scene *scene, int lift)
{
    const Dash *dash = scene->state;
    Spot from = dash_lift_at(dash, lift, view->last.clock);
    Spot to = dash_lift_at(dash, lift, dash->race.clock);
    Point at = {mix((float)from.x, (float)to.x, scene->blend) / PIXEL,
                mix((float)from.y, (float)to.y, scene->blend) / PIXEL};
    draw_figure(&scene->ui->draw, "lift",
                (Stance){.at = at, .scale = FIGURE_SCALE, .seconds = 4 * dash_flutter(view, scene)});
}

void dash_draw_things(const DashView *view, const Scene *scene, Rect seen)
{
    const Dash *dash = scene->state;
    TileRange range = dash_tiles_in(seen);
    for (int row = range.top; row <= range.bottom; row++)
        for (int column = range.left; column <= range.right; column++)
            draw_thing(view, scene, column, row);
    for (int lift = 0; lift < dash->course.lift_count; lift++)
        draw_lift(view, scene, lift);
}

/* A tile of the ground, with no neighbours to join. */
static void draw_swatch(DrawList *list, CourseTile tile, const ZoneLook *look, Rect place)
{
    Paint paint = {.fill = look->turf, .low = look->earth, .line = INK, .line_width = 0.8f};
    if (is_slide(tile.kind))
        paint.fill = PINK;
    if (tile.run)
        draw_wedge(list, place, tile.run > 0 ? 1 : 0, paint);
    else
        draw_box(list, place, 2, paint);
}

void dash_draw_thing_at_rest(DrawList *list, CourseTile tile, Zone zone, Rect square)
{
    Lens lens = draw_shift(list, square.x, square.y);
    draw_zoom(list, (Point){0, 0}, square.width / TILE_PIXELS);
    Rect place = dash_tile_rect(0, 0);
    Stance stance = {.at = rect_centre(place), .scale = FIGURE_SCALE, .tint = ZONE_LOOKS[zone].turf};
    if (is_stairs(tile.kind))
        draw_stairs(list, tile, place);
    else if (is_belt(tile.kind))
        draw_belt(list, tile, place, 0.1f);
    else if (link_of(tile.kind) != NO_LINK)
        draw_link(list, tile, stance);
    else if (FIXED_FIGURES[tile.kind])
        draw_figure(list, FIXED_FIGURES[tile.kind], stance);
    else if (ITEM_FIGURES[tile.kind])
        draw_figure(list, ITEM_FIGURES[tile.kind], stance);
    else if (tile.kind != AIR)
        draw_swatch(list, tile, &ZONE_LOOKS[zone], place);
    draw_restore(list, lens);
}

void dash_draw_thing_icon(DrawList *list, TileKind kind, Zone zone, Rect square)
{
    CourseTile tile = {.kind = (uint8_t)kind};
    if (kind == SLOPE_UP || kind == SLIDE_UP || kind == STAIRS_UP)
        tile.run = 1;
    if (kind == SLOPE_DOWN || kind == SLIDE_DOWN || kind == STAIRS_DOWN)
        tile.run = -1;
    dash_draw_thing_at_rest(list, tile, zone, rect_scaled(square, 0.8f));
}
