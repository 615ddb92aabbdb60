/* A still picture for each mode's card. They are flat, so that a page of them costs little to draw. */
#include "games/hole/view/view.h"

#include "base/memory.h"
#include "media/figures.h"
#include "media/motion.h"

void poster_place(DrawList *list, const char *figure, Point at, float scale, float angle, Color tint)
{
    draw_figure(list, figure, (Stance){.at = at, .scale = scale, .angle = angle, .tint = tint});
}

void poster_land(DrawList *list, float horizon, Color sky, Color glow, Color ground)
{
    draw_box(list, POSTER_WIDEST, 0, (Paint){.fill = sky});
    draw_box(list, (Rect){POSTER_WIDEST.x, -50, POSTER_WIDEST.width, horizon + 51}, 0,
             (Paint){.fill = sky, .low = glow});
    draw_box(list,
             (Rect){POSTER_WIDEST.x, horizon, POSTER_WIDEST.width, rect_bottom(POSTER_WIDEST) - horizon}, 0,
             (Paint){.fill = ground, .low = color_darker(ground, 0.25f)});
}

void poster_street(DrawList *list, float horizon, float scale)
{
    static const char *const figures[] = {"toy-house", "toy-tower", "toy-tree"};
    static const Color tints[] = {TOMATO, GRAPE, ORANGE, SKY, PINK};
    float step = 90 * scale;
    for (int i = 0; (float)i * step < POSTER_WIDEST.width; i++) {
        Point at = {POSTER_WIDEST.x + (float)i * step, horizon - 44 * scale};
        Rect on_screen = draw_place(list, rect_around(at, step, step));
        if (rect_overlap(on_screen, list->lens.clip).width > 0) /* most cards show only a few */
            poster_place(list, figures[i % COUNT_OF(figures)], at, scale, 0, tints[i % COUNT_OF(tints)]);
    }
}

/* A car goes down while the clock rings. */
void hole_draw_classic_poster(DrawList *list)
{
    poster_land(list, 0, 0x4fb9f7ffu, 0xdaf6f0ffu, 0x9a96adffu);
    poster_street(list, 0, 0.36f);
    for (int i = -6; i <= 6; i++) /* the dashes down the road */
        draw_box(list, rect_around((Point){40 * (float)i, 27}, 20, 4), 2, (Paint){.fill = CREAM});
    poster_place(list, "hole-pit", (Point){0, 26}, 0.9f, 0, SUN);
    poster_place(list, "toy-car", (Point){-12, 10}, 0.52f, 0.75f, TOMATO);
    poster_place(list, "toy-car", (Point){-86, 28}, 0.42f, 0, MINT);
    poster_place(list, "toy-apple", (Point){72, 32}, 0.22f, -0.3f, 0);
    poster_place(list, "toy-clock", (Point){26, -24}, 0.46f, 0.2f, TOMATO);
}

/* A picnic drifts in at sunset. */
void hole_draw_zen_poster(DrawList *list)
{
    poster_land(list, 6, 0xff9f8effu, 0xffe9a0ffu, 0x8fdc62ffu);
    /* The sun, cut off at the horizon. */
    Lens lens =
        draw_clip(list, (Rect){POSTER_WIDEST.x, POSTER_WIDEST.y, POSTER_WIDEST.width, 6 - POSTER_WIDEST.y});
    draw_circle(list, (Point){0, 0}, 40, (Paint){.fill = 0xfffbd0ffu, .low = SUN});
    draw_restore(list, lens);
    /* To both sides, clouds over trees that are tall and short in turn. */
    for (int i = 0; i < 4; i++) {
        for (int side = -1; side <= 1; side += 2) {
            float x = (float)side * (70 + 50 * (float)i);
            poster_place(list, "cloud", (Point){x + 16, -40 + 10 * scatter(i + side + 1)}, 0.3f, 0, CREAM);
            if (i % 2 == 0)
                poster_place(list, "toy-tree", (Point){x, -6}, 0.5f, 0, 0);
            else
                poster_place(list, "toy-tree", (Point){x, -2}, 0.36f, 0, 0);
        }
    }
    poster_place(list, "hole-pit", (Point){0, 28}, 0.8f, 0, SKY);
    poster_place(list, "toy-doughnut", (Point){-8, 18}, 0.36f, -0.35f, 0);
    poster_place(list, "toy-apple", (Point){14, -6}, 0.28f, 0.4f, 0);
    poster_place(list, "toy-doughnut", (Point){-12, -26}, 0.26f, 0.4f, 0);
    poster_place(list, "toy-apple", (Point){-64, 36}, 0.18f, 0, 0);
    poster_place(list, "toy-doughnut", (Point){68, 36}, 0.24f, 0, 0);
}

/* The biggest hole wears the crown, and the rest scatter. */
void hole_draw_battle_poster(DrawList *list)
{
    static const struct {
        Point at;
        float scale;
    } holes[BATTLE_SEATS] = {
        {.at = {-4, 14}, .scale = 0.74f},  {.at = {36, 38}, .scale = 0.3f},
        {.at = {-36, 40}, .scale = 0.24f}, {.at = {74, 4}, .scale = 0.5f},
        {.at = {-76, -2}, .scale = 0.42f}, {.at = {-92, 32}, .scale = 0.5f},
        {.at = {104, 34}, .scale = 0.36f}, {.at = {160, 12}, .scale = 0.55f},
    };
    poster_land(list, -22, 0x5b46b8ffu, 0xff9f8effu, 0xe8d8b0ffu);
    poster_street(list, -22, 0.26f);
    for (int seat = 0; seat < BATTLE_SEATS; seat++)
        poster_place(list, "hole-pit", holes[seat].at, holes[seat].scale, 0, SEAT_COLORS[seat]);
    poster_place(list, "toy-car", (Point){78, -3}, 0.24f, -0.6f, SKY);
    poster_place(list, "toy-tree", (Point){-94, 20}, 0.28f, 0.5f, 0);
    poster_place(list, "toy-crown", (Point){-4, -12}, 0.52f, -0.12f, 0);
}

void hole_draw_mode_picture(Ui *ui, Rect rect, int mode)
{
    DrawList *list = &ui->draw;
    Lens lens = draw_clip(list, rect);
    draw_shift(list, rect_centre(rect).x, rect_centre(rect).y);
    draw_zoom(list, (Point){0}, min_float(rect.width, rect.height) / POSTER_SIZE);
    hole_mode_view(mode)->draw_poster(list);
    draw_restore(list, lens);
}
