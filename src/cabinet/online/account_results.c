/* The lists on the account's screen: what has become of the player's results, and the results on this device
 * that are nobody's yet. */
#include "cabinet/online/account_screens.h"

#include "cabinet/online/outbox.h"
#include "cabinet/parts/parts.h"
#include "cabinet/parts/question.h"

enum { MOST_LINES = 12, MOST_EARLIER_LINES = 6 };

/* In the picture's units. */
enum { LINE_PADDING = 6, MARK_RADIUS = 12, PUBLISH_WIDTH = 78 };

static const TextStyle WHAT_STYLE = {.size = 17, .align = ALIGN_LEFT};
static const TextStyle NOTE_STYLE = {.size = 15, .align = ALIGN_LEFT};

/* It differs in shape as well as in colour. */
static void draw_mark(DrawList *list, Point at, ItemState state)
{
    Icon icon = ICON_CLOCK;
    Color color = FADED_INK;
    if (state == ITEM_RANKED) {
        icon = ICON_CHECK;
        color = GOOD_NEWS_GREEN;
    } else if (state == ITEM_REFUSED) {
        icon = ICON_CROSS;
        color = BAD_NEWS_RED;
    }
    draw_circle(list, at, MARK_RADIUS, (Paint){.fill = color});
    draw_icon(list, icon, at, 14, WHITE);
}

static void draw_result(Ui *ui, const OutboxLine *line, int number, Rect *page)
{
    float width = page->width - 2 * MARK_RADIUS - 3 * LINE_PADDING;
    float what_height = paragraph_height(line->what.text, width, WHAT_STYLE);
    float words_height = paragraph_height(line->words.text, width, NOTE_STYLE);
    Rect row = cut_top(page, what_height + words_height + 2 * LINE_PADDING, GRID_GAP);
    draw_well(&ui->draw, row, CREAM);
    row = rect_inset(row, LINE_PADDING, LINE_PADDING);
    draw_mark(&ui->draw, rect_centre(cut_left(&row, 2 * MARK_RADIUS, LINE_PADDING)), line->state);

    Rect what = cut_top(&row, what_height, 0);
    draw_paragraph(&ui->draw, line->what.text, what, WHAT_STYLE);
    draw_paragraph(&ui->draw, line->words.text, row, NOTE_STYLE);
    ui_describe(ui, text_format("result-%d", number).text, line->what.text, what);
    ui_describe(ui, text_format("verdict-%d", number).text, line->words.text, row);
}

void draw_own_results(Cabinet *cabinet, Rect *page)
{
    Ui *ui = &cabinet->ui;
    OutboxLine lines[MOST_LINES];
    int count = outbox_lines(cabinet, lines, MOST_LINES);
    int waiting = outbox_waiting_count(cabinet);
    Section section = begin_section(ui, page, MINT);
    add_section_heading(ui, &section, ICON_TROPHY, SAY(ui->language, "내 기록", "My results"), MINT);
    const char *note = SAY(ui->language, "이 기기에서 한 게임과, 그때의 순위예요.",
                           "Games played on this device, and where each stood at the time.");
    if (count == 0)
        note = SAY(
            ui->language, "이 기기에서 게임을 끝내면 기록이 서버로 가고, 여기에 순위가 나와요.",
            "Finish a game on this device, and its result goes to the server. Your place then shows here.");
    add_paragraph(ui, &section.rest, note, NOTE_STYLE);
    if (waiting > 0)
        add_paragraph(ui, &section.rest,
                      text_format(SAY(ui->language, "기다리는 기록: %d개", "Waiting: %d"), waiting).text,
                      NOTE_STYLE);
    for (int i = 0; i < count; i++)
        draw_result(ui, &lines[i], i + 1, &section.rest);
    end_section(ui, section, page);
}

static void publish_all(Cabinet *cabinet)
{
    publish_earlier_results(cabinet, ALL_EARLIER_RESULTS);
}

void ask_to_publish_earlier_results(Cabinet *cabinet)
{
    Language language = cabinet->ui.language;
    int count = earlier_results(cabinet, NULL, 0);
    if (count == 0)
        return;
    Question question = {
        .name = "publish earlier results",
        .title = SAY(language, "이전 기록도 올릴까요?", "Publish earlier results?"),
        .yes = SAY(language, "모두 올리기", "Publish all"),
        .no = SAY(language, "올리지 않기", "No"),
        .on_yes = publish_all,
    };
    Label text = text_format(
        SAY(language,
            "이 기기에 로그인 없이 세운 기록이 %d개 있어요. 모두 내 기록일 때만 올리세요. 내 계정에서 하나씩 고를 수도 있어요.",
            "Results on this device that were played with nobody signed in: %d. Publish them only if all are "
            "yours. My account lets you pick them one by one."),
        count);
    ask(cabinet, question, text.text);
}

/* True if its button was pressed. */
static bool draw_earlier_result(Ui *ui, const OutboxLine *line, int number, Rect *page)
{
    Rect row = cut_top(page, TOUCH_SIZE, GRID_GAP);
    Rect place = cut_right(&row, PUBLISH_WIDTH, GRID_GAP);
    ui_paragraph(ui, line->what.text, row, NOTE_STYLE);
    Button button = {.label = SAY(ui->language, "올리기", "Publish"), .text_size = 16};
    /* Named after the result, so that the second half of a double tap cannot publish the next one. */
    Label id = text_format("publish-%d-%lld", number, (long long)line->ended_at);
    button.is_final = true;
    return ui_button(ui, id.text, place, button);
}

void draw_earlier_results(Cabinet *cabinet, Rect *page)
{
    Ui *ui = &cabinet->ui;
    int total = earlier_results(cabinet, NULL, 0);
    if (total == 0)
        return;
    OutboxLine lines[MOST_EARLIER_LINES];
    int count = earlier_results(cabinet, lines, MOST_EARLIER_LINES);
    Section section = begin_section(ui, page, ORANGE);
    add_section_heading(ui, &section, ICON_CLOCK, SAY(ui->language, "이전 기록", "Earlier results"), ORANGE);
    add_paragraph(ui, &section.rest,
                  SAY(ui->language, "이 기기에서 로그인 없이 세운 기록이에요. 내 기록만 올리세요.",
                      "These were played here with nobody signed in. Publish only your own."),
                  NOTE_STYLE);
    for (int i = 0; i < count; i++)
        if (draw_earlier_result(ui, &lines[i], i + 1, &section.rest))
            publish_earlier_results(cabinet, i);
    Label all = text_format(SAY(ui->language, "모두 올리기 (%d개)", "Publish all (%d)"), total);
    if (ui_button(ui, "publish-all", cut_top(&section.rest, TOUCH_SIZE, GRID_GAP),
                  (Button){.label = all.text}))
        ask_to_publish_earlier_results(cabinet);
    end_section(ui, section, page);
}
