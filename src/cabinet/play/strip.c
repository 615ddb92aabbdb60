/* The strip that stands over a game all the while: a challenge's target, or an event's time left. */
#include "cabinet/play/state.h"

#include "cabinet/parts/parts.h"

enum { HURRY_SECONDS = 30 }; /* from here on an event's strip is red */

bool has_strip(const Play *play)
{
    return play->occasion.origin == ORIGIN_CHALLENGE || play->occasion.origin == ORIGIN_EVENT
           || is_race(play);
}

typedef struct {
    const char *id;
    Label words;
    const char *heading; /* where it is narrow, this stands over the value */
    Label value;
    bool is_urgent;
} Strip;

static Strip strip_of_challenge(const Cabinet *cabinet)
{
    Language language = cabinet->ui.language;
    Label result = target_text(cabinet->play->occasion.target);
    return (Strip){
        .id = "target",
        .words =
            text_format(SAY(language, "도전장! 넘어야 할 기록: %s", "Challenge! To beat: %s"), result.text),
        .heading = SAY(language, "목표", "To beat"),
        .value = result,
    };
}

static Strip strip_of_event(const Cabinet *cabinet)
{
    Language language = cabinet->ui.language;
    int seconds = round_seconds_left(cabinet);
    Label time = text_clock(seconds);
    Label words = text_format(SAY(language, "대회 끝까지 %s", "Event ends in %s"), time.text);
    if (cabinet->play->phase == PLAY_PAUSED)
        words = text_format(SAY(language, "멈춰도 대회 시간은 가요: %s", "Event ends in %s, paused or not"),
                            time.text);
    return (Strip){
        .id = "event-time",
        .words = words,
        .heading = SAY(language, "대회", "Event"),
        .value = time,
        .is_urgent = seconds <= HURRY_SECONDS,
    };
}

void draw_strip(Cabinet *cabinet, Rect rect, bool is_narrow)
{
    Ui *ui = &cabinet->ui;
    Strip strip;
    if (round_is_in_hand(cabinet->play)) {
        strip = strip_of_event(cabinet);
        redraw_after(cabinet, 1); /* it goes on through a pause */
    } else if (cabinet->play->occasion.origin == ORIGIN_CHALLENGE || is_race(cabinet->play)) {
        strip = strip_of_challenge(cabinet);
    } else {
        return;
    }
    TextStyle style = {.size = 14, .color = strip.is_urgent ? WHITE : SUN};
    draw_box(&ui->draw, rect, 9, (Paint){.fill = strip.is_urgent ? BAD_NEWS_RED : INK});
    ui_describe(ui, strip.id, strip.words.text, rect);
    if (is_narrow) {
        draw_text(&ui->draw, strip.heading, cut_top(&rect, rect.height / 2, 0), style);
        draw_text(&ui->draw, strip.value.text, rect, style);
    } else {
        draw_text(&ui->draw, strip.words.text, rect, style);
    }
}

/* In the top right corner, which no game needs. */
void draw_strip_cells(const Cabinet *cabinet, Canvas *canvas)
{
    if (!round_is_in_hand(cabinet->play))
        return;
    Strip strip = strip_of_event(cabinet);
    Label words = text_format(" %s %s ", strip.heading, strip.value.text);
    Pen pen = {
        .ink = INK, .paper = strip.is_urgent ? WARNING_PINK : SUN, .is_bold = true, .stands_out = true};
    canvas_text(canvas, CANVAS_COLUMNS - canvas_width(canvas, span_of(words.text)), 0, words.text, pen);
}
