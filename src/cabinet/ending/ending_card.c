/* The card on which an ending is shown. Its words scroll if the screen is too short for them. */
#include "cabinet/ending/ending.h"
#include "cabinet/screen.h"

#include "media/motion.h"

enum { FIGURES_IN_A_ROW = 3 };
static const float TITLE_HEIGHT = 42, RESULT_HEIGHT = 44, FIGURE_HEIGHT = 42, BEST_HEIGHT = 56,
                   TABLE_HEAD_HEIGHT = 18;
static const float LEAST_PICTURE_HEIGHT = 100, MOST_PICTURE_HEIGHT = 210, PICTURE_SHARE = 0.38f;
static const TextStyle REASON_STYLE = {.size = 16}, CHALLENGE_STYLE = {15, .color = WHITE},
                       NOTE_STYLE = {14, .color = FADED_INK};

static float seat_height(const Outcome *outcome)
{
    return outcome->seat_count > 2 ? 24 : 38;
}

static int figure_rows(const Outcome *outcome)
{
    return (outcome->figure_count + FIGURES_IN_A_ROW - 1) / FIGURES_IN_A_ROW;
}

static float challenge_height(const Ending *ending, float width)
{
    return paragraph_height(ending->challenge.text, width - 16, CHALLENGE_STYLE) + 10;
}

static float words_height(const Ending *ending, float width)
{
    const Outcome *outcome = &ending->outcome;
    float height = paragraph_height(outcome->reason.text, width, REASON_STYLE) + GRID_GAP;
    height += (float)figure_rows(outcome) * (FIGURE_HEIGHT + GRID_GAP);
    if (ending->result.text[0])
        height += RESULT_HEIGHT + GRID_GAP;
    if (ending->challenge.text[0])
        height += challenge_height(ending, width) + GRID_GAP;
    if (outcome->seat_count > 1)
        height += TABLE_HEAD_HEIGHT + (float)outcome->seat_count * (seat_height(outcome) + 2) + GRID_GAP;
    if (ending->shows_bests)
        height += BEST_HEIGHT;
    return height + paragraph_height(ending->why_no_record.text, width, NOTE_STYLE);
}

static void draw_result(Ui *ui, const Ending *ending, Rect rect, float age)
{
    float swell = ui->calm ? 1 : 0.6f + 0.4f * ease_pop(progress(age - 0.1f, 0.4f));
    draw_text(&ui->draw, ending->result.text, rect, (TextStyle){.size = rect.height * swell});
    ui_describe(ui, "score", ending->result.text, rect);
}

static void draw_challenge(Ui *ui, const Ending *ending, Rect *page)
{
    Rect band = cut_top(page, challenge_height(ending, page->width), GRID_GAP);
    draw_box(
        &ui->draw, band, 12,
        (Paint){.fill = ending->beat_challenge ? 0x23806affu : 0x6a4a9cffu, .line = INK, .line_width = 2});
    draw_paragraph(&ui->draw, ending->challenge.text, rect_inset(band, 8, 4), CHALLENGE_STYLE);
    ui_describe(ui, "challenge", ending->challenge.text, band);
}

/* Cuts the columns off the right of a row, the last first. */
static void cut_columns(const Outcome *outcome, Rect *row, Rect columns[MOST_COLUMNS])
{
    float width = min_float(80, row->width * 0.19f);
    for (int i = MOST_COLUMNS - 1; i >= 0; i--)
        columns[i] = outcome->columns[i] ? cut_right(row, width, 2) : (Rect){0};
}

static void draw_seat(Ui *ui, const Ending *ending, int seat, Rect row)
{
    const Outcome *outcome = &ending->outcome;
    const SeatOutcome *entry = &outcome->seats[seat];
    float size = min_float(19, row.height * 0.64f);
    Rect columns[MOST_COLUMNS];
    Color paper = entry->result == RESULT_WIN ? GOLD_PAPER : SAND;
    ui_describe(ui, text_format("seat-%d", seat).text, seat_in_words(outcome, seat).text, row);
    draw_box(&ui->draw, row, 10,
             (Paint){.fill = paper, .line = seat == ending->own_seat ? INK : 0, .line_width = 2});
    row = rect_inset(row, 3, 0);
    cut_columns(outcome, &row, columns);
    draw_medal(&ui->draw, rect_centre(cut_left(&row, row.height - 2, 3)), row.height / 2 - 3, entry->place);
    if (entry->color)
        draw_circle(&ui->draw, rect_centre(cut_left(&row, 12, 3)), 6,
                    (Paint){entry->color, .line = INK, .line_width = 1.5f});
    draw_text(&ui->draw, text_elided(entry->name.text, row.width, SMALLEST_TEXT_SIZE).text, row,
              (TextStyle){size, .align = ALIGN_LEFT});
    for (int i = 0; i < MOST_COLUMNS && outcome->columns[i]; i++)
        draw_text(&ui->draw, entry->values[i].text, columns[i], (TextStyle){.size = size});
}

static void draw_standings(Ui *ui, const Ending *ending, Rect *page)
{
    const Outcome *outcome = &ending->outcome;
    Rect head = rect_inset(cut_top(page, TABLE_HEAD_HEIGHT, 0), 3, 0), columns[MOST_COLUMNS];
    cut_columns(outcome, &head, columns);
    for (int i = 0; i < MOST_COLUMNS && outcome->columns[i]; i++)
        draw_text(&ui->draw, outcome->columns[i], columns[i], (TextStyle){13, .color = FADED_INK});
    for (int place = 1; place <= outcome->seat_count; place++)
        for (int seat = 0; seat < outcome->seat_count; seat++)
            if (outcome->seats[seat].place == place)
                draw_seat(ui, ending, seat, cut_top(page, seat_height(outcome), 2));
    cut_top(page, GRID_GAP, 0);
}

static void draw_tile(DrawList *list, Rect rect, Color paper, const char *label, const char *value)
{
    draw_well(list, rect, paper);
    rect = rect_inset(rect, 4, 3);
    draw_text(list, label, cut_top(&rect, rect.height * 0.42f, 0),
              (TextStyle){13, .color = color_faded(INK, 0.8f)});
    draw_text(list, value, rect, (TextStyle){.size = 19});
}

static void draw_figures(Ui *ui, const Outcome *outcome, Rect *page)
{
    int rows = figure_rows(outcome), in_a_row = rows ? (outcome->figure_count + rows - 1) / rows : 1;
    for (int first = 0; first < outcome->figure_count; first += in_a_row) {
        int count = min_int(in_a_row, outcome->figure_count - first);
        Rect row = cut_top(page, FIGURE_HEIGHT, GRID_GAP);
        Label words = {0};
        for (int i = 0; i < count; i++) {
            const LabelledFigure *figure = &outcome->figures[first + i];
            draw_tile(&ui->draw, rect_part(row, count, 1, i, GRID_GAP), WHITE, figure->label,
                      figure->value.text);
            words = text_format("%s%s%s: %s", words.text, i ? ", " : "", figure->label, figure->value.text);
        }
        ui_describe(ui, text_format("figures-%d", first / in_a_row).text, words.text, row);
    }
}

static void draw_bests(Ui *ui, const Ending *ending, Rect row)
{
    const char *badge = SAY(ui->language, "신기록!", "New best!");
    cut_top(&row, 10, 0);
    for (Period period = 0; period < PERIOD_COUNT; period++) {
        const char *name = PERIOD_NAMES[period][ui->language], *result = ending->bests[period].result.text;
        bool is_new = ending->bests[period].is_new;
        Rect place = rect_part(row, PERIOD_COUNT, 1, (int)period, GRID_GAP);
        draw_tile(&ui->draw, place, is_new ? GOLD_PAPER : SAND, text_format("★ %s", name).text, result);
        ui_describe(ui, text_format("best-%d", period).text,
                    text_format("%s %s %s", name, result, is_new ? badge : "").text, place);
        if (!is_new)
            continue;
        Rect tag = rect_around((Point){rect_centre(place).x, place.y - 4}, 70, 16);
        draw_box(&ui->draw, tag, 8, (Paint){.fill = TOMATO, .line = INK, .line_width = 1.5f});
        draw_text(&ui->draw, badge, rect_inset(tag, 3, 0), (TextStyle){13, .color = WHITE});
    }
}

static void draw_words(Ui *ui, const Ending *ending, Rect *page, float age)
{
    const Outcome *outcome = &ending->outcome;
    Rect reason = cut_top(page, paragraph_height(outcome->reason.text, page->width, REASON_STYLE), GRID_GAP);
    draw_paragraph(&ui->draw, outcome->reason.text, reason, REASON_STYLE);
    ui_describe(ui, "reason", outcome->reason.text, reason);
    if (ending->result.text[0])
        draw_result(ui, ending, cut_top(page, RESULT_HEIGHT, GRID_GAP), age);
    if (ending->challenge.text[0])
        draw_challenge(ui, ending, page);
    if (outcome->seat_count > 1)
        draw_standings(ui, ending, page);
    draw_figures(ui, outcome, page);
    if (ending->shows_bests)
        draw_bests(ui, ending, cut_top(page, BEST_HEIGHT, 0));
    if (ending->why_no_record.text[0]) {
        Rect note = cut_top(page, paragraph_height(ending->why_no_record.text, page->width, NOTE_STYLE), 0);
        draw_paragraph(&ui->draw, ending->why_no_record.text, note, NOTE_STYLE);
        ui_describe(ui, "no-record", ending->why_no_record.text, note);
    }
}

static void draw_picture(Ui *ui, Viewer *viewer, Rect rect)
{
    Scene scene = viewer_scene(viewer, ui);
    Lens lens = draw_as_scenery(&ui->draw);
    game_draw_ending(viewer->run.game, viewer->view, &scene, rect);
    draw_restore(&ui->draw, lens);
}

static void read_out(Ui *ui, const Ending *ending)
{
    Buffer words = {0};
    ending_in_words(ending, ui->language, &words);
    announce(ui, buffer_text(&words));
    buffer_free(&words);
}

/* The picture stands beside the words, or else above them if there is height to spare. */
Rect begin_ending_card(Cabinet *cabinet, const Ending *ending, Viewer *viewer, float age, float foot_height,
                       Lens *lens)
{
    const float scroll_margins = 16;
    Ui *ui = &cabinet->ui;
    Rect room = rect_inset(viewer->area, CARD_MARGIN + CARD_PADDING, CARD_MARGIN + CARD_PADDING);
    bool is_wide = room.width > 480 && room.width > room.height;
    float width = min_float(room.width, is_wide ? 680 : 380),
          picture_width = is_wide ? width * PICTURE_SHARE : 0;
    float words = words_height(ending, width - picture_width) + scroll_margins;
    float height = is_wide ? max_float(words, MOST_PICTURE_HEIGHT + TITLE_HEIGHT) + foot_height
                           : TITLE_HEIGHT + words + foot_height;
    float picture_height = min_float(room.height - height, MOST_PICTURE_HEIGHT);
    if (is_wide || picture_height < LEAST_PICTURE_HEIGHT || !run_standing(&viewer->run).over)
        picture_height = 0;
    Rect inside = begin_card(cabinet, viewer->area, width + 2 * CARD_PADDING,
                             height + picture_height + 2 * CARD_PADDING, age, lens);
    Rect foot = cut_bottom(&inside, foot_height, 0), side = cut_left(&inside, picture_width, 0);
    cut_right(&side, CARD_PADDING, 0);
    draw_heading(ui, ending->title.text,
                 rect_inset(cut_top(is_wide ? &side : &inside, TITLE_HEIGHT, 0), 0, 1),
                 ending->is_happy ? (Color[]){SUN, LEAF, SKY, PINK, 0} : (Color[]){ORANGE, 0});
    read_out(ui, ending);
    if (is_wide && run_standing(&viewer->run).over)
        draw_picture(ui, viewer, rect_inset(side, 0, 8));
    else if (picture_height > 0)
        draw_picture(ui, viewer, rect_inset(cut_top(&inside, picture_height, 0), 0, 3));
    Rect page = begin_page_scroll(cabinet, inside);
    cut_top(&page, max_float(0, (inside.height - words) / 2), 0);
    draw_words(ui, ending, &page, age);
    ui_end_scroll(ui, page);
    return foot;
}
