/* Zoo's backdrop, a park on a fine day or, for zen, at night, and its name as art. */
#include "games/zoo/view/view.h"

#include "media/motion.h"

/* How far apart things stand. A wider screen simply gets more of each. */
enum { HILL_SPACING = 300, TREE_SPACING = 104, FLOWER_SPACING = 38, POST_SPACING = 30 };
enum { TREES_PER_HILL = 3, FLOWERS_PER_HILL = 8, CLOUDS = 6 };

/* A flat base, and two puffs on it. */
static void draw_cloud(DrawList *list, Point at, float size)
{
    Paint paint = {.fill = WHITE};
    draw_box(list, rect_around(at, 3.4f * size, size), size / 2, paint);
    draw_circle(list, (Point){at.x - 0.55f * size, at.y - 0.35f * size}, 0.6f * size, paint);
    draw_circle(list, (Point){at.x + 0.35f * size, at.y - 0.45f * size}, 0.8f * size, paint);
}

/* The sun turns its rays, and clouds drift by: the larger, the faster. */
static void draw_sky(DrawList *list, Rect screen, float seconds)
{
    enum { OUT_OF_SIGHT = 120 /* how far past each edge a cloud goes before it comes round again */ };
    draw_box(list, rect_inset(screen, -2, -2), 0, (Paint){.fill = ZOO_DAY_SKY, .low = ZOO_DAY_HORIZON});
    Point sun = {screen.x + screen.width * 0.5f + 110, screen.y + 26};
    draw_star(list, sun, 78, 14, 0.74f, (Paint){.fill = 0xfff2a0aau, .angle = seconds * 0.1f});
    draw_circle(list, sun, 46, (Paint){.fill = 0xffee80ffu, .low = SUN});
    float lap = screen.width + 2 * OUT_OF_SIGHT;
    for (int i = 0; i < CLOUDS; i++) {
        float size = 20 + 18 * scatter(i);
        float x = fmodf(lap * (float)i / CLOUDS + seconds * size / 5, lap) - OUT_OF_SIGHT;
        draw_cloud(list, (Point){screen.x + x, screen.y + 40 + screen.height * 0.36f * scatter(i + 9)}, size);
    }
}

/* Ovals in two greens, whose lower halves the grass then covers. */
static void draw_hills_and_grass(DrawList *list, Rect screen, float horizon, int hills)
{
    for (int i = 0; i < hills; i++) {
        Point middle = {screen.x + (float)i * HILL_SPACING, horizon + 40};
        Color green = i % 2 == 1 ? ZOO_HILL : 0x93db9fffu;
        draw_oval(list, rect_around(middle, 520, 200 + 130 * scatter(i)), (Paint){.fill = green});
    }
    Rect grass = {screen.x, horizon + 20, screen.width, rect_bottom(screen) - horizon};
    draw_box(list, grass, 0, (Paint){.fill = ZOO_FAR_GRASS, .low = ZOO_NEAR_GRASS});
}

/* A trunk and three balls of leaves, of which the top one sways the most. */
static void draw_tree(DrawList *list, Point foot, float size, Color leaves, float sway)
{
    Rect trunk = {foot.x - size * 0.1f, foot.y - size, size * 0.2f, size};
    draw_box(list, trunk, 3, (Paint){.fill = 0x9a6235ffu});
    Paint paint = {.fill = color_lighter(leaves, 0.12f), .low = color_darker(leaves, 0.12f)};
    draw_circle(list, (Point){foot.x - size * 0.38f + sway, foot.y - size * 0.9f}, size * 0.42f, paint);
    draw_circle(list, (Point){foot.x + size * 0.38f + sway, foot.y - size * 0.9f}, size * 0.42f, paint);
    draw_circle(list, (Point){foot.x + 1.5f * sway, foot.y - size * 1.22f}, size * 0.54f, paint);
}

/* One in four is in blossom. */
static void draw_trees(DrawList *list, float left, float horizon, int count, float seconds)
{
    for (int i = 0; i < count; i++) {
        Point foot = {left + (float)i * TREE_SPACING + 50 * scatter(i), horizon + 30 + 26 * scatter(i + 40)};
        float size = 48 + 34 * scatter(i + 70);
        Color leaves = i % 4 == 2 ? ZOO_BLOSSOM : ZOO_LEAVES;
        draw_tree(list, foot, size, leaves, wave(seconds + (float)i, 0.3f));
    }
}

/* Two rails, and posts in front of them. */
static void draw_fence(DrawList *list, Rect screen, float top)
{
    Paint paint = {.fill = 0xfffdf2ffu, .low = 0xf0e2c4ffu};
    draw_box(list, (Rect){screen.x, top + 12, screen.width, 6}, 0, paint);
    draw_box(list, (Rect){screen.x, top + 28, screen.width, 6}, 0, paint);
    for (int post = 0; (float)post * POST_SPACING < screen.width; post++)
        draw_box(list, (Rect){screen.x + (float)post * POST_SPACING + 6, top, 15, 46}, 7, paint);
}

/* Five petals round an orange middle. One in three is pink. */
static void draw_flowers(DrawList *list, float left, float meadow, int count)
{
    for (int i = 0; i < count; i++) {
        Point at = {left + (float)i * FLOWER_SPACING + 30 * scatter(i), meadow + 24 + 32 * scatter(i + 20)};
        Color petals = i % 3 == 0 ? PINK : WHITE;
        draw_star(list, at, 7, 5, 0.7f, (Paint){.fill = petals, .angle = scatter(i)});
        draw_circle(list, at, 2.4f, (Paint){.fill = ORANGE});
    }
}

/* Stars that twinkle slowly, and a full moon in its halo. */
static void draw_night_sky(DrawList *list, Rect screen, float seconds)
{
    enum { STARS = 36 };
    draw_box(list, rect_inset(screen, -2, -2), 0, (Paint){.fill = ZOO_NIGHT_SKY, .low = ZOO_NIGHT_HORIZON});
    for (int i = 0; i < STARS; i++) {
        Point at = {screen.x + screen.width * scatter(i),
                    screen.y + screen.height * 0.6f * scatter(i + STARS)};
        float size = 3 + 3 * scatter(i + 80) + wave(seconds + (float)i, 0.23f);
        draw_star(list, at, size, 4, 0.4f, (Paint){.fill = CREAM});
    }
    zoo_draw_moon(list, (Point){screen.x + screen.width * 0.88f, screen.y + 100}, 38);
}

/* Each wanders round a spot of its own, and glows on and off. */
static void draw_fireflies(DrawList *list, Rect screen, int count, float seconds)
{
    for (int i = 0; i < count; i++) {
        float own_time = seconds + 20 * scatter(i + 5);
        Point at = {screen.x + screen.width * scatter(i + 30) + 26 * wave(own_time, 0.05f),
                    rect_bottom(screen) - screen.height * 0.4f * scatter(i + 60)
                        + 14 * wave(own_time, 0.08f)};
        Color light = color_faded(0xf4ff9affu, 0.6f + 0.4f * wave(own_time, 0.2f));
        draw_circle(list, at, 8, (Paint){.fill = color_faded(light, 0.6f), .blur = 8});
        draw_circle(list, at, 2.5f, (Paint){.fill = light});
    }
}

/* From far to near, so that each part covers those behind it. */
void zoo_draw_scenery(DrawList *list, Rect screen, ZooMode mode, float seconds)
{
    float horizon = screen.y + screen.height * 0.68f;
    float meadow = rect_bottom(screen) - 62;
    int hills = (int)(screen.width / HILL_SPACING) + 2;
    Lens lens = draw_clip(list, screen);
    if (mode == ZOO_ZEN)
        draw_night_sky(list, screen, seconds);
    else
        draw_sky(list, screen, seconds);
    size_t first_of_land = list->count;
    draw_hills_and_grass(list, screen, horizon, hills);
    draw_trees(list, screen.x, horizon, hills * TREES_PER_HILL, seconds);
    draw_fence(list, screen, meadow - 30);
    draw_flowers(list, screen.x, meadow, hills * FLOWERS_PER_HILL);
    if (mode == ZOO_ZEN) {
        zoo_dim_for_night(list, first_of_land);
        draw_fireflies(list, screen, hills * FLOWERS_PER_HILL, seconds);
    }
    draw_restore(list, lens);
}

/* The name, between a puppy and a rabbit who rock from side to side. The puppy blinks every 3 seconds. */
void zoo_draw_marquee(Ui *ui, Rect rect)
{
    static const Color COLORS[] = {SUN, PINK, SKY, 0};
    float seconds = ui->calm ? 0 : ui->seconds;
    float size = min_float(rect.height * 0.8f, rect.width / 6);
    float rock = 0.08f * wave(seconds, 0.5f);
    Mood puppy_mood = fmodf(seconds, 3) > 2.8f ? MOOD_BLINK : MOOD_CALM;
    Rect left = cut_left(&rect, size * 1.2f, 0);
    Rect right = cut_right(&rect, size * 1.2f, 0);
    zoo_draw_face(&ui->draw, FACE_PUPPY, puppy_mood, rect_centred(left, size, size), -0.1f + rock, 0);
    zoo_draw_face(&ui->draw, FACE_RABBIT, MOOD_CALM, rect_centred(right, size, size), 0.1f - rock, 0);
    Rect name = rect_inset(rect, 0, rect.height * 0.08f);
    draw_title(&ui->draw, SAY(ui->language, "동현주", "ZOO"), name, COLORS, seconds);
}
