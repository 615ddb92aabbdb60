/* Zoo's backdrop, a park on a fine day, and its name as art. */
#include "games/zoo/view/view.h"

#include "media/motion.h"

static void draw_cloud(DrawList *list, Point at, float size)
{
    Paint paint = {.fill = WHITE};
    draw_box(list, rect_around(at, 3.4f * size, size), size / 2, paint);
    draw_circle(list, (Point){at.x - 0.55f * size, at.y - 0.35f * size}, 0.6f * size, paint);
    draw_circle(list, (Point){at.x + 0.35f * size, at.y - 0.45f * size}, 0.8f * size, paint);
}

static void draw_sky(DrawList *list, Rect screen, float seconds)
{
    draw_box(list, rect_inset(screen, -2, -2), 0, (Paint){.fill = 0x4fb9f7ffu, .low = 0xe9fbe4ffu});
    Point sun = {screen.x + screen.width * 0.5f + 110, screen.y + 26};
    draw_star(list, sun, 78, 14, 0.74f, (Paint){.fill = 0xfff2a0aau, .angle = seconds * 0.1f});
    draw_circle(list, sun, 46, (Paint){.fill = 0xffee80ffu, .low = SUN});
    for (int i = 0; i < 6; i++) {
        float lap = screen.width + 240, size = 20 + 18 * scatter(i);
        float x = fmodf(lap * (float)i / 6 + seconds * size / 5, lap) - 120;
        draw_cloud(list, (Point){screen.x + x, screen.y + 40 + screen.height * 0.36f * scatter(i + 9)}, size);
    }
}

static void draw_tree(DrawList *list, Point foot, float size, Color leaves, float sway)
{
    draw_box(list, (Rect){foot.x - size * 0.1f, foot.y - size, size * 0.2f, size}, 3,
             (Paint){.fill = 0x9a6235ffu});
    Paint paint = {.fill = color_lighter(leaves, 0.12f), .low = color_darker(leaves, 0.12f)};
    draw_circle(list, (Point){foot.x - size * 0.38f + sway, foot.y - size * 0.9f}, size * 0.42f, paint);
    draw_circle(list, (Point){foot.x + size * 0.38f + sway, foot.y - size * 0.9f}, size * 0.42f, paint);
    draw_circle(list, (Point){foot.x + 1.5f * sway, foot.y - size * 1.22f}, size * 0.54f, paint);
}

static void draw_fence(DrawList *list, Rect screen, float top)
{
    Paint paint = {.fill = 0xfffdf2ffu, .low = 0xf0e2c4ffu};
    draw_box(list, (Rect){screen.x, top + 12, screen.width, 6}, 0, paint);
    draw_box(list, (Rect){screen.x, top + 28, screen.width, 6}, 0, paint);
    for (int post = 0; (float)post * 30 < screen.width; post++)
        draw_box(list, (Rect){screen.x + (float)post * 30 + 6, top, 15, 46}, 7, paint);
}

void zoo_draw_scenery(DrawList *list, Rect screen, float seconds)
{
    float horizon = screen.y + screen.height * 0.68f, meadow = rect_bottom(screen) - 62;
    int hills = (int)(screen.width / 300) + 2;
    Lens lens = draw_clip(list, screen);
    draw_sky(list, screen, seconds);
    for (int i = 0; i < hills; i++)
        draw_oval(list,
                  rect_around((Point){screen.x + (float)i * 300, horizon + 40}, 520, 200 + 130 * scatter(i)),
                  (Paint){.fill = i % 2 ? 0xa5e39affu : 0x93db9fffu});
    draw_box(list, (Rect){screen.x, horizon + 20, screen.width, rect_bottom(screen) - horizon}, 0,
             (Paint){.fill = 0x8fdc62ffu, .low = 0x55b843ffu});
    for (int i = 0; i < hills * 3; i++)
        draw_tree(list,
                  (Point){screen.x + (float)i * 104 + 50 * scatter(i), horizon + 30 + 26 * scatter(i + 40)},
                  48 + 34 * scatter(i + 70), i % 4 == 2 ? 0xffaec6ffu : 0x46b35cffu,
                  wave(seconds + (float)i, 0.3f));
    draw_fence(list, screen, meadow - 30);
    for (int i = 0; i < hills * 8; i++) {
        Point at = {screen.x + (float)i * 38 + 30 * scatter(i), meadow + 24 + 32 * scatter(i + 20)};
        draw_star(list, at, 7, 5, 0.7f, (Paint){.fill = i % 3 ? WHITE : PINK, .angle = scatter(i)});
        draw_circle(list, at, 2.4f, (Paint){.fill = ORANGE});
    }
    draw_restore(list, lens);
}

void zoo_draw_marquee(Ui *ui, Rect rect)
{
    float seconds = ui->calm ? 0 : ui->seconds, size = min_float(rect.height * 0.8f, rect.width / 6);
    bool blinks = fmodf(seconds, 3) > 2.8f;
    Rect left = rect_centred(cut_left(&rect, size * 1.2f, 0), size, size);
    Rect right = rect_centred(cut_right(&rect, size * 1.2f, 0), size, size);
    zoo_draw_face(&ui->draw, FACE_PUPPY, blinks ? MOOD_BLINK : MOOD_CALM, left,
                  -0.1f + 0.08f * wave(seconds, 0.5f), 0);
    zoo_draw_face(&ui->draw, FACE_RABBIT, MOOD_CALM, right, 0.1f - 0.08f * wave(seconds, 0.5f), 0);
    draw_title(&ui->draw, SAY(ui->language, "동현주", "ZOO"), rect_inset(rect, 0, rect.height * 0.08f),
               (Color[]){SUN, PINK, SKY, 0}, seconds);
}
