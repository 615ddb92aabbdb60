/* The panels round a board: its time bar, its score and its binoculars. */
#include "games/zoo/view/view.h"

#include "media/motion.h"

static const Color EMPTY_BAR = 0x5d4468ffu;
static const Color CLOCK_RED = 0xc22f35ffu;
static const Color BINOCULARS_BLUE = 0x9bdcffffu;

/* ---- The time bar ---- */

/* Green when it is well over half full, yellow at half, and red at a quarter. */
static Color color_of_share(float share)
{
    if (share > 0.5f)
        return color_mix(SUN, LEAF, (share - 0.5f) * 6);
    return color_mix(TOMATO, SUN, (share - 0.25f) * 6);
}

/* How much lighter it is: it throbs when time is short, and flashes when it is refilled. */
static float glow_of_bar(const ZooView *view, const Zoo *zoo, float now)
{
    const float flash_seconds = 0.35f;
    float throb = 0;
    if (zoo_is_short_of_time(zoo))
        throb = 0.2f + 0.2f * wave(now, 2);
    float flash = 0.6f * (1 - progress(now - view->refilled_at, flash_seconds));
    return max_float(throb, flash);
}

/* A small clock, whose red hand goes round once as the bar drains. */
static void draw_clock(DrawList *list, Point centre, float radius, float share)
{
    float angle = 2 * PI * (1 - share);
    float hand = radius * 0.6f;
    Point tip = {centre.x + hand * sinf(angle), centre.y - hand * cosf(angle)};
    draw_circle(list, centre, radius + 3, (Paint){.fill = WHITE, .line = INK, .line_width = 3});
    draw_line(list, centre, (Point){centre.x, centre.y - hand * 0.8f}, 2.5f, (Paint){.fill = INK});
    draw_line(list, centre, tip, 2.5f, (Paint){.fill = TOMATO});
}

/* Zen's bar is no clock, and wears a blossom instead. */
static void draw_blossom(DrawList *list, Point centre, float radius)
{
    draw_star(list, centre, radius + 7, 6, 0.74f,
              (Paint){.fill = WHITE, .low = PINK, .line = INK, .line_width = 2.5f});
    draw_circle(list, centre, radius * 0.4f, (Paint){.fill = SUN, .line = INK, .line_width = 1.5f});
}

/* A tube of liquid with a streak of light on it. It drains toward the clock, at its left or its bottom. */
static void draw_bar(const ZooView *view, const Scene *scene, ZooLayout layout, float now)
{
    const float rim = 4;
    const Zoo *zoo = scene->state;
    DrawList *list = &scene->ui->draw;
    Rect bar = layout.bar;
    float share = view->shown_bar;
    float radius = min_float(bar.width, bar.height) / 2;
    bool is_zen = zoo->mode == ZOO_ZEN;
    Color color = is_zen ? ZOO_BLOSSOM : color_of_share(share);
    if (!scene->ui->calm)
        color = color_lighter(color, glow_of_bar(view, zoo, now));

    Rect tube = rect_inset(bar, rim, rim);
    Rect drained = tube;
    Rect liquid, shine;
    Point clock;
    if (layout.upright) {
        liquid = cut_left(&drained, tube.width * share, 0);
        shine = (Rect){tube.x + 7, tube.y + 2.5f, tube.width - 14, 3};
        clock = (Point){bar.x + radius, bar.y + radius};
    } else {
        liquid = cut_bottom(&drained, tube.height * share, 0);
        shine = (Rect){tube.x + 4, tube.y + 9, 4, tube.height - 18};
        clock = (Point){bar.x + radius, rect_bottom(bar) - radius};
    }

    draw_box(list, rect_moved(bar, 0, 4), radius, (Paint){.fill = color_faded(INK, 0.28f)}); /* its shadow */
    draw_box(list, bar, radius, (Paint){.fill = EMPTY_BAR, .line = INK, .line_width = 3});
    Lens lens = draw_clip(list, liquid);
    draw_box(list, tube, radius - rim, (Paint){.fill = color_lighter(color, 0.2f), .low = color});
    draw_box(list, shine, 2, (Paint){.fill = color_faded(WHITE, 0.55f)});
    draw_restore(list, lens);
    if (is_zen)
        draw_blossom(list, clock, radius);
    else
        draw_clock(list, clock, radius, share);
}

/* ---- The score ---- */

/* Whose board it is and the score, in very little room. */
static void draw_tag(const Scene *scene, Rect rect)
{
    const TextStyle name_style = {.size = 19, .color = WHITE};
    const Zoo *zoo = scene->state;
    Ui *ui = scene->ui;
    draw_box(&ui->draw, rect, 12,
             (Paint){.fill = ZOO_SEAT_COLORS[zoo->seat], .line = INK, .line_width = 2.5f});
    Rect inside = rect_inset(rect, 6, 4);
    if (rect.width < ZOO_WIDEST_TAG) { /* the board's size matters more than the score */
        ui_text(ui, text_format("%dP", zoo->seat + 1).text, inside, name_style);
        return;
    }
    Rect name;
    if (rect.height > rect.width / 2)
        name = cut_top(&inside, inside.height / 2, 0);
    else
        name = cut_left(&inside, inside.width / 2, 0);
    ui_text(ui, zoo_heading_in(scene, zoo, name.width).text, name, name_style);
    ui_text(ui, text_number(zoo->score).text, inside, (TextStyle){.size = 17, .color = CREAM});
}

/* The last part of the score's panel: what presses on the player, or else the score to beat. */
static void draw_footnote(const Scene *scene, int64_t score, Rect rect)
{
    const TextStyle urgent = {.size = 19, .color = CLOCK_RED};
    const TextStyle quiet = {.size = 14, .color = FADED_INK};
    const Zoo *zoo = scene->state;
    Ui *ui = scene->ui;
    Label time_left = zoo_time_left(zoo);
    if (zoo->mode == ZOO_VERSUS) {
        ui_text(ui, text_format(SAY(ui->language, "%d단계", "Level %d"), zoo->level).text, rect, urgent);
    } else if (time_left.text[0] != '\0') {
        ui_text(ui, time_left.text, rect, urgent);
    } else if (scene->showing == SHOW_WATCHING) {
        ui_text(ui, SAY(ui->language, "리플레이 ", "Replay "), rect, quiet);
    } else {
        Label best = text_number(scene->best_score > score ? scene->best_score : score);
        ui_text(ui, text_format(SAY(ui->language, "최고 %s", "Best %s"), best.text).text, rect, quiet);
    }
}

/* The heading, the score and a footnote: in a row above an upright board, or else in a column. */
static void draw_score(const ZooView *view, const Scene *scene, ZooLayout layout)
{
    enum { MARGIN = 8, LARGEST_SCORE_SIZE = 36 };
    const Zoo *zoo = scene->state;
    Ui *ui = scene->ui;
    int64_t score = zoo->score; /* once it has rolled up, since a float would round a large one */
    if (view->shown_score < (float)zoo->score)
        score = (int64_t)view->shown_score;

    Rect middle, heading, footnote;
    if (layout.upright) {
        middle = rect_inset(layout.score, MARGIN, MARGIN - 1);
        heading = cut_left(&middle, middle.width * 0.26f, MARGIN);
        footnote = cut_right(&middle, middle.width * 0.42f, MARGIN);
    } else {
        middle = rect_inset(layout.score, MARGIN, MARGIN);
        heading = cut_top(&middle, middle.height * 0.3f, 2);
        footnote = cut_bottom(&middle, middle.height * 0.3f, 0);
    }

    draw_panel(&ui->draw, layout.score, CREAM);
    draw_box(&ui->draw, heading, 11, (Paint){.fill = ZOO_SEAT_COLORS[zoo->seat]});
    heading = rect_inset(heading, 5, 0);
    ui_text(ui, zoo_heading_in(scene, zoo, heading.width).text, heading,
            (TextStyle){.size = heading.height * 0.68f, .color = WHITE});
    float score_size = min_float(LARGEST_SCORE_SIZE, middle.height * 0.9f);
    draw_text(&ui->draw, text_number(score).text, middle, (TextStyle){.size = score_size});
    Label spoken = text_format(SAY(ui->language, "%s점", "Score %s"), text_number(zoo->score).text);
    ui_describe(ui, "score", spoken.text, middle);
    draw_footnote(scene, score, footnote);
}

/* ---- The binoculars ---- */

/* Their picture, which swells as a pair is earned; their name, if it fits; and how many there are. */
static void draw_binoculars_button(const ZooView *view, const Scene *scene, Rect rect, float now)
{
    enum { MARGIN = 8, PICTURE_WIDTH = 32, PICTURE_SIZE = 29, COUNT_WIDTH = 18 };
    const float swell_seconds = 0.5f;
    const Zoo *zoo = scene->state;
    Ui *ui = scene->ui;
    const char *name = SAY(ui->language, "쌍안경", "Binoculars");
    bool are_counted = zoo->mode != ZOO_ZEN;
    Label label = text_format("%s %d", name, zoo->binoculars);
    Button button = {.label = are_counted ? label.text : name,
                     .color = BINOCULARS_BLUE,
                     .disabled = are_counted && zoo->binoculars == 0};

    int widgets_before = ui->widget_count;
    Rect front;
    if (ui_blank_button(ui, "binoculars", rect, button, &front))
        add_action(scene->actions, (Action){.kind = ZOO_BINOCULARS});
    if (scene->showing != SHOW_PLAYING)
        ui->widget_count = widgets_before; /* in a replay it is only a picture of a button */

    Rect middle = rect_inset(front, MARGIN, 0);
    Rect picture = cut_left(&middle, PICTURE_WIDTH, 5);
    float swell = 1 + 0.4f * hump(progress(now - view->earned_at, swell_seconds));
    Color color = button.disabled ? FADED_INK : INK;
    if (are_counted)
        draw_text(&ui->draw, text_format("%d", zoo->binoculars).text, cut_right(&middle, COUNT_WIDTH, 3),
                  (TextStyle){.size = 26, .color = color});
    if (middle.width >= text_width(span_of(name), FACE_ROUND, SMALLEST_TEXT_SIZE))
        draw_text(&ui->draw, name, middle, (TextStyle){.size = 19, .color = color});
    else if (!are_counted)
        picture = front; /* it is alone on the button */
    zoo_draw_binoculars(&ui->draw, rect_centre(picture), PICTURE_SIZE * swell, button.disabled);
}

void zoo_draw_panels(const ZooView *view, const Scene *scene, ZooLayout layout)
{
    const Zoo *zoo = scene->state;
    float now = zoo_now(view, scene);
    if (layout.score.height > 0)
        draw_score(view, scene, layout);
    if (layout.tag.height > 0)
        draw_tag(scene, layout.tag);
    if (layout.goals.height > 0)
        zoo_draw_goals(view, scene, layout, now);
    draw_bar(view, scene, layout, now);
    if (zoo->rival != SECOND_PLAYER)
        draw_binoculars_button(view, scene, layout.binoculars, now);
}
