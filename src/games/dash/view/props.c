/* Furnishing a stage from its own tiles: what stands on the ground, hangs from it, lies in it and swims over
 * it; and the foreground. */
#include "games/dash/view/scenery.h"

static const float PROP_SCALE = TILE_PIXELS / 40.0f;
static const float PROP_HAZE = 0.22f; /* sets them a little back from what matters in play */

static const float ARENA_HAZE = 0.5f; /* and far back from a boss and its shots */
static const Color UNDER_WATER = 0x2888d850u;
static const float WALL_OPACITY = 0.42f;
static const float FAR_REEF_OPACITY = 0.22f;

/* Of the tiles that could have one, this share does. */
static const float LARGE_SHARE = 0.6f;
static const float SMALL_SHARE = 0.42f;
static const float HANGING_SHARE = 0.4f;
static const float BURIED_SHARE = 0.3f;
static const float FISH_SHARE = 0.025f;
static const float WALL_SHARE = 0.04f;

/* In tiles. A large prop shrinks to fit under a lower roof. */
enum { LARGE_HEIGHT = 5, LEAST_HEADROOM = 3, MOST_HEADROOM = 6, LARGE_SPACING = 4, FISH_RANGE = 2 };

/* The foreground, in pixels. */
static const float FRONT_PACE = 1.5f;
static const float FRONT_SPACING = 190;
static const float FRONT_REACH = 36; /* from its foot */
static const float FRONT_FADE = 8;

/* Nothing is put behind a sign of danger or a door, which must be read at a glance. */
static bool is_free(const Course *course, int column, int row)
{
    int kind = dash_tile_shown(course, column, row)->kind;
    return kind == AIR || kind == BONE || kind == START || is_water(kind);
}

static bool is_floor(const Course *course, int column, int row)
{
    int kind = dash_tile_shown(course, column, row)->kind;
    return (kind == ROCK || kind == FALSE_ROCK) && is_free(course, column, row - 1);
}

/* Clear rows over three tiles of flat ground, or 0 if there are not three. Kelp stays in its water. */
static int headroom(const Course *course, int column, int row)
{
    bool is_wet = dash_tile_shown(course, column, row - 1)->water;
    int rows = MOST_HEADROOM;
    for (int x = column - 1; x <= column + 1; x++) {
        if (!is_floor(course, x, row))
            return 0;
        for (int up = 1; up <= rows; up++)
            if (dash_is_ground(course, x, row - up) || dash_tile_shown(course, x, row - up)->kind == BOUNCER
                || (is_wet && !dash_tile_shown(course, x, row - up)->water))
                rows = up - 1;
    }
    return rows;
}

/* The factory's and the sky's rooms are furnished like the rest of their zones. */
static bool is_in_cave(const Scenery *scenery, int column, int row)
{
    Zone zone = scenery->course->zone;
    return zone != ZONE_FACTORY && zone != ZONE_SKY && tile_set_has(scenery->caves, column, row);
}

/* Whose lists furnish a tile: trees and cottages do not belong under water, or under ground. */
static const char *theme_at(const Scenery *scenery, int column, int row)
{
    const Course *course = scenery->course;
    if (dash_is_ground(course, column, row))
        return scenery->look->backdrop;
    if (dash_tile_shown(course, column, row)->water)
        return "reef";
    if (is_in_cave(scenery, column, row))
        return "cave";
    return scenery->look->backdrop;
}

/* It belongs to the open tile at `column` and `row`, and its origin is `drop` pixels below that tile's top.
 */
static void draw_prop_at(const Scenery *scenery, const char *list, float share, int column, int row,
                         float drop, float size)
{
    float haze = course_has_boss(scenery->course) ? ARENA_HAZE : PROP_HAZE;
    Rect tile = dash_tile_rect(column, row);
    Stance stance = {.at = {rect_centre(tile).x, tile.y + drop},
                     .scale = PROP_SCALE * size,
                     .mirrored = luck_at(column, row, 10) < 0.5f,
                     .wash = color_faded(scenery->daylight.horizon, haze)};
    if (dash_tile_shown(scenery->course, column, row)->water && !dash_is_ground(scenery->course, column, row))
        stance.wash = UNDER_WATER;
    float luck = luck_at(column, row, list[0]) / share;
    if (luck < 1)
        dash_draw_one_of(scenery, theme_at(scenery, column, row), list, luck, stance);
}

/* Behind the rest: on the wall of a cavern, clear of its mouth; or a faint giant, far off in the water. */
static void draw_behind(const Scenery *scenery, int column, int row)
{
    const Course *course = scenery->course;
    if (luck_at(column, row, 15) < WALL_SHARE && course->zone != ZONE_CAVE && is_free(course, column, row)
        && is_in_cave(scenery, column - 2, row) && is_in_cave(scenery, column + 2, row)
        && !dash_tile_shown(course, column, row)->water) {
        Lens lens = draw_fade(scenery->list, WALL_OPACITY);
        Stance stance = {.at = rect_centre(dash_tile_rect(column, row)), .scale = PROP_SCALE};
        dash_draw_one_of(scenery, "cave", "wall", luck_at(column, row, 16), stance);
        draw_restore(scenery->list, lens);
    } else if (column % LARGE_SPACING == 2 && dash_tile_shown(course, column, row - MOST_HEADROOM - 2)->water
               && dash_tile_shown(course, column, row - 1)->water
               && headroom(course, column, row) == MOST_HEADROOM) {
        Lens lens = draw_fade(scenery->list, FAR_REEF_OPACITY);
        draw_prop_at(scenery, "large", 1, column, row - 1, TILE_PIXELS, 1.6f);
        draw_restore(scenery->list, lens);
    }
}

/* One column in every few may have one, so that they do not crowd each other. */
static void draw_large(const Scenery *scenery, int column, int row)
{
    int stretch = column / LARGE_SPACING;
    if (column % LARGE_SPACING != (int)(2 * luck_at(stretch, row, 11)))
        return;
    int rows = headroom(scenery->course, column, row);
    float size = min_float(0.85f + 0.35f * luck_at(column, row, 12), (float)rows / LARGE_HEIGHT);
    bool is_in_mouth = is_in_cave(scenery, column - 2, row - 1) != is_in_cave(scenery, column + 2, row - 1);
    if (rows >= LEAST_HEADROOM && !is_in_mouth)
        draw_prop_at(scenery, "large", LARGE_SHARE, column, row - 1, TILE_PIXELS, size);
}

/* They swim to and fro, where there is room to. */
static void draw_fish(const Scenery *scenery, int column, int row)
{
    float luck = luck_at(column, row, 13) / FISH_SHARE;
    if (luck >= 1)
        return;
    for (int x = column - FISH_RANGE; x <= column + FISH_RANGE; x++)
        if (!dash_tile_shown(scenery->course, x, row)->water
            || !dash_tile_shown(scenery->course, x, row - 1)->water)
            return;
    float turns = scenery->seconds / 9 + 7 * luck;
    Stance stance = {.at = rect_centre(dash_tile_rect(column, row)),
                     .scale = PROP_SCALE,
                     .mirrored = wave(turns + 0.25f, 1) < 0};
    stance.at.x += FISH_RANGE * TILE_PIXELS * wave(turns, 1);
    dash_draw_one_of(scenery, "reef", "air", luck, stance);
}

static void draw_small(const Scenery *scenery, int column, int row)
{
    const Course *course = scenery->course;
    int kind = dash_tile_shown(course, column, row)->kind;
    if (is_floor(course, column, row) && !dash_is_ground(course, column, row - 2))
        draw_prop_at(scenery, "small", SMALL_SHARE, column, row - 1, TILE_PIXELS, 1);
    bool is_roof = kind == ROCK || kind == FALSE_ROCK || kind == LEDGE || is_belt(kind);
    if (course->zone == ZONE_SNOW && kind != LEDGE) /* what hangs from its roofs is an icicle, and falls */
        is_roof = false;
    if (is_roof && is_free(course, column, row + 1) && is_free(course, column, row + 2)
        && !dash_is_ground(course, column, row + 3))
        draw_prop_at(scenery, "hanging", HANGING_SHARE, column, row + 1, kind == LEDGE ? 4 - TILE_PIXELS : 0,
                     1);
    draw_fish(scenery, column, row);
}

void dash_draw_props(const Scenery *scenery)
{
    Scenery around = *scenery; /* a tree reaches into the picture from well outside it */
    around.seen = rect_inset(scenery->seen, -TILE_PIXELS, -3 * TILE_PIXELS);
    if (!scenery->is_sparing)
        dash_for_each_tile(&around, draw_behind);
    dash_for_each_tile(&around, draw_large);
    if (!scenery->is_sparing)
        dash_for_each_tile(&around, draw_small);
}

/* Every third tile of every other row may have one, like bricks, so that no two overlap. */
void dash_draw_buried(const Scenery *scenery, int column, int row)
{
    if (row % 2 == 0 && (column + row) % 3 == 0 && dash_is_deep(scenery->course, column, row, 1))
        draw_prop_at(scenery, "buried", BURIED_SHARE, column, row, TILE_PIXELS / 2.0f, 1);
}

/* How far a point is from the nearest tile that is not plain rock, or `most` if that is less. */
static float rock_around(const Course *course, Point at, float most)
{
    TileRange range = dash_tiles_in(rect_around(at, 2 * most, 2 * most));
    for (int row = range.top; row <= range.bottom; row++) {
        for (int column = range.left; column <= range.right; column++) {
            Point middle = rect_centre(dash_tile_rect(column, row));
            float x = middle.x - at.x;
            float y = middle.y - at.y;
            int kind = dash_tile_shown(course, column, row)->kind;
            if (kind != ROCK)
                most = min_float(most, sqrtf(x * x + y * y) - TILE_PIXELS * 0.7f);
        }
    }
    return most;
}

/* Dark shapes pass along the bottom of the picture. Each fades away before it would cover anything but rock,
 * so it never hides the hero, a foe or a landing. */
void dash_draw_foreground(const Scenery *scenery)
{
    Rect seen = scenery->seen;
    float origin = rect_centre(seen).x * (1 - FRONT_PACE);
    int first = (int)floorf((seen.x - origin) / FRONT_SPACING) - 1;
    for (int place = first; origin + (float)(place - 1) * FRONT_SPACING < rect_right(seen); place++) {
        Point foot = {origin + ((float)place + 0.6f * scatter(place)) * FRONT_SPACING, rect_bottom(seen) + 2};
        float room = rock_around(scenery->course, foot, FRONT_REACH + FRONT_FADE) - FRONT_REACH;
        if (room <= 0)
            continue;
        Lens lens = draw_fade(scenery->list, room / FRONT_FADE);
        Stance stance = {.at = foot, .scale = PROP_SCALE, .wash = color_faded(NIGHT, 0.55f)};
        dash_draw_one_of(scenery, scenery->look->backdrop, "front", luck_at(place, 0, 14), stance);
        draw_restore(scenery->list, lens);
    }
}
