/* The parts that every mode's panels are made of: pills, the clock, banners and the invitation to move. */
#include "games/hole/view/view.h"

#include "media/motion.h"

/* In the screen's units. */
static const float STRIP_HEIGHT = 54, BAR_WIDTH = 380, BAR_HEIGHT = 46, MARGIN = 8;

static const float PILL_SWELLING = 0.15f; /* of its size: at a new level, and with each of the last seconds */

Rect hole_cut_bar(const Scene *scene, Rect *area)
{
    Rect bar = scene->bar;
    if (bar.width <= 0)
        bar = rect_inset(cut_top(area, STRIP_HEIGHT, 0), MARGIN, MARGIN / 2);
    return rect_centred(bar, BAR_WIDTH, BAR_HEIGHT);
}

void hole_draw_pill(Ui *ui, const char *id, Rect rect, Color color, const char *caption, const char *value)
{
    Rect inside = rect_inset(rect, 7, 4);
    Rect caption_rect = cut_top(&inside, 13, 0);
    draw_box(&ui->draw, rect, 14,
             (Paint){.fill = color_lighter(color, 0.5f), .low = color, .line = INK, .line_width = 3});
    draw_text(&ui->draw, caption, caption_rect, (TextStyle){.size = 12, .color = color_faded(INK, 0.75f)});
    draw_text(&ui->draw, value, inside, (TextStyle){.size = 25});
    ui_describe(ui, id, text_format("%s %s", caption, value).text, rect);
}

void hole_draw_clock(const HoleGame *game, Ui *ui, Rect rect)
{
    int seconds = (game->clock + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND; /* rounded up */
    bool is_short = seconds <= LAST_SECONDS;
    float beat = 0;
    if (is_short && !ui->calm)
        beat = (float)(game->clock % TICKS_PER_SECOND) / TICKS_PER_SECOND;
    hole_draw_pill(ui, "clock", rect_scaled(rect, 1 + PILL_SWELLING * beat * beat), is_short ? ALARM : CREAM,
                   SAY(ui->language, "남은 시간", "Time"), text_clock(seconds).text);
}

void hole_draw_level(const HoleView *view, const Scene *scene, Rect rect)
{
    const float swelling_seconds = 0.3f;
    const HoleGame *game = scene->state;
    float swelling = hump(progress(hole_now(view, scene) - view->grew_at, swelling_seconds));
    hole_draw_pill(scene->ui, "level", rect_scaled(rect, 1 + PILL_SWELLING * swelling), SUN,
                   SAY(scene->ui->language, "단계", "Level"),
                   text_format("%d", game->holes[view->followed].level).text);
}

Rect hole_draw_seat_row(DrawList *list, Rect row, int seat, Color paper, Color ink)
{
    draw_box(list, row, row.height / 2, (Paint){.fill = paper});
    Rect dot = cut_left(&row, row.height, 0);
    draw_circle(list, rect_centre(dot), 6, (Paint){.fill = SEAT_COLORS[seat], .line = ink, .line_width = 1});
    row.width -= MARGIN;
    return row;
}

Rect hole_clear_of_corners(Rect area, float width, float height)
{
    const float least_width = 220;
    if (area.width - 2 * width >= least_width)
        return rect_inset(area, width, 0);
    cut_top(&area, height, 0);
    return area;
}

/* On a low screen it is smaller, or it would reach the hole. */
static Rect place_banner(Rect area)
{
    const float widest = 420, usual_height = 88, low_height = 56, low_area = 460, usual_drop = 0.06f;
    float width = min_float(area.width - 3 * MARGIN, widest);
    Rect rect = rect_centred(area, width, area.height);
    if (area.height < low_area)
        return rect_moved(cut_top(&rect, low_height, 0), 0, MARGIN / 2);
    return rect_moved(cut_top(&rect, usual_height, 0), 0, usual_drop * area.height);
}

void hole_draw_banner(Ui *ui, Rect area, const Banner *banner)
{
    const float fade_in_seconds = 0.1f, fade_out_seconds = 0.2f, popping_seconds = 0.35f;
    const float title_share = 0.64f, line_share = 0.29f; /* of its height */
    float age = banner->age;
    float opacity = progress(age, fade_in_seconds) * progress(banner->life - age, fade_out_seconds);
    if (opacity <= 0)
        return;
    float scale = 1;
    if (!ui->calm)
        scale = 0.7f + 0.3f * ease_pop(progress(age, popping_seconds));
    Rect rect = place_banner(area);
    Lens lens = draw_zoom(&ui->draw, rect_centre(rect), scale);
    draw_fade(&ui->draw, opacity);
    Rect title = {rect.x, rect.y, rect.width, title_share * rect.height};
    Rect line = cut_bottom(&rect, line_share * rect.height, 0);
    draw_title(&ui->draw, banner->title, title, (Color[]){SUN, PINK, SKY, MINT, 0}, ui->calm ? 0 : age);
    draw_text(&ui->draw, banner->line.text, line,
              (TextStyle){.size = line.height, .color = WHITE, .outline = INK});
    draw_restore(&ui->draw, lens);
}

/* Under the hole; or on a low screen, beside it. */
static Rect place_invitation(Rect area, int legend_rows)
{
    const float row_height = 27, heading_room = 52, lift = 12;
    const float low_screen = 400, width_beside = 240, width_under = 320;
    bool is_low = area.height < low_screen;
    Rect strip = cut_bottom(&area, row_height * (float)legend_rows + heading_room, 0);
    if (is_low)
        return rect_moved(cut_left(&strip, width_beside, 0), MARGIN, -lift);
    return rect_moved(rect_centred(strip, width_under, strip.height), 0, -lift);
}

void hole_draw_invitation(const Scene *scene, Rect area, const char *words)
{
    const HoleGame *game = scene->state;
    Ui *ui = scene->ui;
    if (game->has_begun || scene->showing != SHOW_PLAYING || scene->paused)
        return;
    Rect card = place_invitation(area, scene->legend->count);
    draw_panel(&ui->draw, card, CREAM);
    Rect inside = rect_inset(card, 12, 10);
    Rect heading = cut_top(&inside, 26, 4);
    ui_text(ui, words, heading, (TextStyle){.size = 20});
    ui_legend(ui, scene->legend, inside, INK);
}
