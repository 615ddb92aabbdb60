/* What lies behind the field. What is added to a number inside scatter() only picks another random number. */
#include "games/blocks/view/view.h"

#include "media/motion.h"

/* ---- The town at dusk ---- */

/* They twinkle, in the upper half of the sky. */
static void draw_stars(DrawList *list, Rect screen, float seconds)
{
    const float width_per_star = 46;
    for (int i = 0; i < (int)(screen.width / width_per_star); i++) {
        Point at = {screen.x + screen.width * scatter(i), screen.y + screen.height * 0.5f * scatter(i + 300)};
        float radius = 3 + 4 * scatter(i + 50) + wave(seconds + 9 * scatter(i), 0.3f);
        draw_star(list, at, radius, 4, 0.4f, (Paint){.fill = color_faded(WHITE, 0.5f)});
    }
}

/* A row of towers, each a stack of square floors. */
typedef struct {
    float floor_size;
    int fewest_floors;
    int seed;
    Paint paint;
    bool has_windows;
} Skyline;

static const Skyline FAR_SKYLINE = {
    .floor_size = 32,
    .fewest_floors = 4,
    .paint = {.fill = 0x9a62b5ffu, .low = 0xb06cb0ffu},
};
static const Skyline NEAR_SKYLINE = {
    .floor_size = 44,
    .fewest_floors = 1,
    .seed = 70,
    .paint = {.fill = 0x583a94ffu, .low = 0x422a78ffu},
    .has_windows = true,
};

/* Nearly half of the floors have a lit window, which slowly brightens and dims. */
static void draw_windows(DrawList *list, Rect tower, int tower_number, int floors, float size, float seconds)
{
    for (int floor = 0; floor < floors; floor++) {
        bool is_lit = scatter(tower_number * 9 + floor) < 0.45f;
        if (!is_lit)
            continue;
        Point middle = {tower.x + size / 2, tower.y + ((float)floor + 0.5f) * size};
        float brightness = 0.55f + 0.2f * wave(seconds + 20 * scatter(tower_number + floor), 0.15f);
        draw_box(list, rect_around(middle, 14, 14), 3, (Paint){.fill = color_faded(SUN, brightness)});
    }
}

static void draw_skyline(DrawList *list, Rect screen, const Skyline *skyline, float seconds)
{
    float size = skyline->floor_size;
    for (int i = 0; (float)i * size < screen.width; i++) {
        /* Towers come in pairs of about the same height. */
        int floors =
            skyline->fewest_floors + (int)(scatter(i / 2 + skyline->seed) * 4 + scatter(i + 900) * 2);
        float height = (float)floors * size;
        /* A little too large, to leave no seam and to hide its round corners under the screen's edge. */
        Rect tower = {screen.x + (float)i * size, rect_bottom(screen) - height, size + 1, height + 8};
        draw_box(list, tower, 5, skyline->paint);
        if (skyline->has_windows)
            draw_windows(list, tower, i, floors, size, seconds);
    }
}

void blocks_draw_dusk(DrawList *list, Rect screen, float seconds)
{
    screen = rect_inset(screen, -2, -2);
    draw_box(list, screen, 0, (Paint){.fill = DUSK_SKY, .low = DUSK_HORIZON});
    draw_stars(list, screen, seconds);
    draw_skyline(list, screen, &FAR_SKYLINE, seconds);
    draw_skyline(list, screen, &NEAR_SKYLINE, seconds);
}

/* ---- Zen's lake, by moonlight ---- */

static const Color LAKE_WATER = 0x6fb8c0ffu;
static const float WATER_SHARE = 0.3f; /* of the height */

/* Ovals on the waterline, whose lower halves the lake hides. */
static void draw_hills(DrawList *list, Rect sky, float width, int seed, Color color)
{
    for (int i = 0; (float)(i - 1) * width < sky.width; i++) {
        Point foot = {sky.x + (float)i * width, rect_bottom(sky)};
        float height = min_float(sky.height, width) * (0.3f + 0.5f * scatter(i + seed));
        draw_oval(list, rect_around(foot, 1.8f * width, height), (Paint){.fill = color});
    }
}

/* They bob on the water, each over its own ripple. */
static void draw_lanterns(DrawList *list, Rect water, float seconds)
{
    const float width_per_lantern = 70;
    for (int i = 0; (float)i * width_per_lantern < water.width; i++) {
        float nearness = 0.15f + 0.7f * scatter(i + 40);
        float size = water.height * (0.05f + 0.07f * nearness);
        Point at = {water.x + ((float)i + 0.6f * scatter(i)) * width_per_lantern
                        + 4 * wave(seconds + (float)i, 0.07f),
                    water.y + nearness * water.height};
        draw_oval(list, rect_around((Point){at.x, at.y + size / 2}, 3 * size, size / 2),
                  (Paint){.fill = color_faded(CREAM, 0.35f)});
        at.y += 0.1f * size * wave(seconds + 9 * scatter(i), 0.2f);
        draw_box(list, rect_around(at, size, size), size / 4, (Paint){.fill = CREAM, .low = ORANGE});
    }
}

void blocks_draw_lake(DrawList *list, Rect screen, float seconds)
{
    Rect sky = rect_inset(screen, -2, -2);
    Rect water = cut_bottom(&sky, sky.height * WATER_SHARE, 0);
    Point moon = {sky.x + 0.85f * sky.width, sky.y + 0.33f * sky.height};
    float moon_radius = 0.11f * sky.height;
    draw_box(list, screen, 0, (Paint){.fill = LAKE_HORIZON}); /* so that there is no seam */
    draw_box(list, sky, 0, (Paint){.fill = LAKE_SKY, .low = LAKE_HORIZON});
    draw_stars(list, sky, seconds);
    draw_circle(list, moon, 1.4f * moon_radius, (Paint){.fill = color_faded(CREAM, 0.2f)});
    draw_circle(list, moon, moon_radius, (Paint){.fill = CREAM});
    draw_hills(list, sky, 0.7f * sky.height, 0, 0x86b9c4ffu);
    draw_hills(list, sky, 0.4f * sky.height, 20, 0x559aa4ffu);
    draw_box(list, water, 0, (Paint){.fill = LAKE_WATER, .low = LAKE_SKY});
    draw_lanterns(list, water, seconds);
}
