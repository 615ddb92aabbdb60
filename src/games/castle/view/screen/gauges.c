/* The gauges of strength, gold and food. */
#include "games/castle/view/screen/screen.h"

#include "media/figures.h"
#include "media/motion.h"

/* Pixels. A gauge that is taller than NAMED_FROM has its name over its number. */
enum { GAUGE_GAP = 4, NAMED_FROM = 32, NAME_HEIGHT = 15, ICON_WIDTH = 24, ICON_AND_NUMBER_WIDTH = 76 };

static const Color LOW_COLOR = 0xffc2b8ffu;

static const struct {
    const char *figure;
    Phrase name;
} GAUGE_LOOKS[GAUGES] = {
    [GAUGE_STRENGTH] = {.figure = "heart", .name = {"힘", "Strength"}},
    [GAUGE_WEALTH] = {.figure = "coin", .name = {"금화", "Gold"}},
    [GAUGE_FOOD] = {.figure = "loaf", .name = {"음식", "Food"}},
};

/* One that is low turns red, and its heart beats. */
static void draw_gauge(Ui *ui, Rect place, int gauge, float value, bool is_low)
{
    const char *figure = GAUGE_LOOKS[gauge].figure;
    const char *name = GAUGE_LOOKS[gauge].name[ui->language];
    Label number = text_number(lroundf(value));
    Paint paint = {.fill = CREAM, .line = INK, .line_width = 2.5f};
    TextStyle style = {.size = 21, .color = INK};
    float beat = 1;
    if (is_low) {
        paint.fill = LOW_COLOR;
        style.color = TOMATO;
        if (!ui->calm)
            beat += 0.12f * wave(ui->seconds, 2);
    }
    ui_describe(ui, figure, text_format("%s %s", name, number.text).text, place);
    draw_box(&ui->draw, place, 12, paint);
    Rect rest = rect_inset(place, 5, 3);
    if (rest.height > NAMED_FROM)
        draw_text(&ui->draw, name, cut_top(&rest, NAME_HEIGHT, -1),
                  (TextStyle){.size = 13, .color = OLD_INK});
    rest = rect_centred(rest, ICON_AND_NUMBER_WIDTH, rest.height);
    Rect icon = cut_left(&rest, ICON_WIDTH, 0);
    draw_emblem(&ui->draw, figure, rect_scaled(icon, beat), 0);
    draw_text(&ui->draw, number.text, rest, style);
}

void castle_draw_gauges(const CastleView *view, const Scene *scene, Rect rect)
{
    const Castle *castle = scene->state;
    for (int gauge = 0; gauge < GAUGES; gauge++) {
        bool is_low = gauge == GAUGE_STRENGTH && castle->strength < LOW_STRENGTH;
        draw_gauge(scene->ui, rect_part(rect, GAUGES, 1, gauge, GAUGE_GAP), gauge, view->gauges[gauge],
                   is_low);
    }
}
