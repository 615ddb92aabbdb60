/* A still picture for each mode's card. */
#include "games/dash/view/scenery.h"

/* A poster is drawn about the origin. What matters lies in a square of POSTER_SIZE, which every card shows
 * whole; the rest of WIDEST is there for cards that are wider. */
static const float POSTER_SIZE = 100;
static const float GROUND_Y = 36;
static const float HIGH_UP = 1300; /* the backdrop is as it is seen from this high, which shows more sky */
static const Rect WIDEST = {.x = -260, .y = -130, .width = 520, .height = 260};

/* The backdrop, as far as the card shows it; a prop at each side; and flat ground with turf on it. */
static void draw_zone(DrawList *list, Zone zone, const char *left_prop, const char *right_prop)
{
    const float distance = 0.7f; /* a card is lower than a stage's picture, so the backdrop is smaller */
    const ZoneLook *look = &ZONE_LOOKS[zone];
    draw_box(list, WIDEST, 0, (Paint){.fill = look->lowland});
    Lens lens = draw_zoom(list, (Point){0}, distance);
    Rect card = list->lens.clip;
    Scenery scenery = {.list = list, .look = look, .daylight = dash_usual_daylight(zone), .is_sparing = true};
    scenery.seen = rect_around((Point){0}, card.width / list->lens.scale, card.height / list->lens.scale);
    dash_draw_distance(&scenery, HIGH_UP);
    draw_restore(list, lens);
    Stance stance = {.at = {-66, GROUND_Y}, .scale = 0.4f, .tint = LEAF, .is_soft = true};
    draw_figure(list, left_prop, stance);
    stance.at.x = 136;
    stance.tint = PINK;
    draw_figure(list, right_prop, stance);
    draw_box(list, (Rect){WIDEST.x, GROUND_Y, WIDEST.width, 100}, 0, (Paint){.fill = look->earth});
    draw_box(list, (Rect){WIDEST.x, GROUND_Y - 1, WIDEST.width, 8}, 0,
             (Paint){.fill = look->turf, .line = INK, .line_width = 1.5f});
}

/* A leap along a trail of bones, over a beetle and on to the first boss. */
static void draw_story(DrawList *list)
{
    draw_zone(list, ZONE_MEADOW, "a-tree", "a-windmill");
    draw_figure(list, "flag", (Stance){.at = {-92, GROUND_Y - 10}, .scale = 0.55f, .tint = TOMATO});
    for (int i = 0; i < 3; i++) {
        Point on_arc = {30 + 20 * (float)i, -34 + 5 * (float)(i * i)};
        draw_figure(list, "bone", (Stance){.at = on_arc, .scale = 0.45f});
    }
    draw_figure(list, "beetle", (Stance){.at = {26, GROUND_Y}, .scale = 0.42f, .mirrored = true});
    draw_figure(list, "beetle-king", (Stance){.at = {94, GROUND_Y}, .scale = 0.5f, .mirrored = true});
    draw_figure(list, "podong-jump", (Stance){.at = {-16, 22}, .scale = 0.66f, .angle = 0.12f});
}

/* A nose ahead of the ghost, with the medal in sight. */
static void draw_time_attack(DrawList *list)
{
    draw_zone(list, ZONE_SKY, "a-bunch", "a-tower");
    for (int i = 0; i < 4; i++) { /* streaks of speed */
        float y = -10 + 11 * (float)i;
        draw_line(list, (Point){-100 - 30 * scatter(i), y}, (Point){-62, y}, 2.5f,
                  (Paint){.fill = color_faded(WHITE, 0.7f)});
    }
    draw_figure(list, "goal", (Stance){.at = {84, GROUND_Y - 10}, .scale = 0.5f});
    Lens lens = draw_fade(list, 0.6f);
    draw_figure(list, "podong-run-3", (Stance){.at = {-32, GROUND_Y}, .scale = 0.6f, .wash = GHOST_WASH});
    draw_restore(list, lens);
    draw_figure(list, "podong-run-1", (Stance){.at = {8, GROUND_Y}, .scale = 0.6f});
    draw_figure(list, "medal", (Stance){.at = {34, -30}, .scale = 0.36f, .angle = 0.2f, .tint = SUN});
}

void dash_draw_mode_picture(Ui *ui, Rect rect, int mode)
{
    DrawList *list = &ui->draw;
    Lens lens = draw_clip(list, rect);
    draw_shift(list, rect_centre(rect).x, rect_centre(rect).y);
    draw_zoom(list, (Point){0}, min_float(rect.width, rect.height) / POSTER_SIZE);
    if (mode == DASH_TIME_ATTACK)
        draw_time_attack(list);
    else
        draw_story(list);
    draw_restore(list, lens);
}
