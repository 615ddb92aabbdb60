/* The buttons that run the program, and the line that says how it stands. */
#include "cabinet/playground/desk.h"

#include "base/numbers.h"
#include "cabinet/parts/parts.h"

#include <inttypes.h>

enum {
    CONTROL_COUNT = 6,
    CONTROL_GAP = 3,
    STATUS_SIZE = 14,
    STATUS_PADDING_SIDE = 9,
    STATUS_PADDING_END = 2,
    LEAST_STATUS_HEIGHT = 30,
    STATUS_GAP = 4,
};

static const Color GOOD_PAPER = 0xd3f5e2ffu, BAD_PAPER = 0xffdcd4ffu, BAD_INK = 0xa8161cffu;

static bool draw_control(Ui *ui, const char *id, Rect *row, float width, Button button)
{
    button.is_stacked = true;
    return ui_button(ui, id, cut_left(row, width, CONTROL_GAP), button);
}

/* None is ever disabled: the keys would then jump to another, which the next press would work. */
void draw_run_controls(Cabinet *cabinet, Rect row)
{
    Ui *ui = &cabinet->ui;
    Language language = ui->language;
    Desk *desk = desk_of(cabinet);
    Button run = {.label = SAY(language, "실행", "Run"), .icon = ICON_PLAY, .color = MINT};
    Button slow = {.label = SAY(language, "천천히", "Slow"), .icon = ICON_SNAIL, .color = pale(MINT)};
    Button back = {.label = SAY(language, "되감기", "Rewind"), .icon = ICON_STEP_BACK, .color = pale(SKY)};
    Button step = {.label = SAY(language, "한 걸음", "Step"), .icon = ICON_STEP, .color = pale(SKY)};
    Button reset = {.label = SAY(language, "처음으로", "Reset"), .icon = ICON_STOP};
    Button mark = {.label = SAY(language, "멈춤점", "Break"), .icon = ICON_DOT, .color = WARNING_PINK};
    if (desk->trial.pace != PACE_PAUSED)
        run = (Button){.label = SAY(language, "멈춤", "Pause"), .icon = ICON_PAUSE, .color = PINK};
    if (desk->trial.pace == PACE_SLOW)
        slow.label = SAY(language, "빠르기", "Speed");

    float width = rect_part(row, CONTROL_COUNT, 1, 0, CONTROL_GAP).width;
    if (draw_control(ui, "run", &row, width, run))
        run_or_pause(cabinet);
    if (draw_control(ui, "slow", &row, width, slow))
        run_slowly(cabinet);
    if (draw_control(ui, "step-back", &row, width, back))
        step_back(cabinet);
    if (draw_control(ui, "step", &row, width, step))
        step_on(cabinet);
    if (draw_control(ui, "reset", &row, width, reset))
        drop_trial(desk);
    if (draw_control(ui, "breakpoint", &row, width, mark))
        toggle_breakpoint_at(cabinet, statement_at_caret(&desk->editor));
}

typedef struct {
    Buffer text;
    Color paper, ink;
    bool is_passing; /* it changes too quickly to be read aloud */
} Status;

static void add_statement(const Editor *editor, int number, Language language, Buffer *text)
{
    buffer_printf(text, SAY(language, "%d번 문장: ", "statement %d: "), number);
    size_t size_before = text->size;
    explain_statement(&editor->listing, number, language, text);
    if (text->size == size_before)
        buffer_add(text, span_of(SAY(language, "빈 문장", "empty")));
}

static void tell_of_trial(const Desk *desk, Language language, Status *status)
{
    const Trial *trial = &desk->trial;
    const Report *report = debugger_report(trial->debugger);
    Label steps = text_format(SAY(language, "%s걸음", "%s steps"), text_number(report->steps).text);
    if (report->steps == 1 && language == ENGLISH)
        steps = text_format("1 step");
    status->is_passing = trial_is_moving(desk);
    if (trial->pace == PACE_SLOW) {
        buffer_printf(&status->text,
                      SAY(language, "1초에 %d걸음씩 도는 중 · %s", "Running at %d steps a second · %s"),
                      slow_steps_per_second(trial), steps.text);
    } else if (status->is_passing) {
        buffer_printf(&status->text, SAY(language, "도는 중 · %s", "Running · %s"), steps.text);
    } else if (report->progress == FAILED) {
        buffer_printf(&status->text, SAY(language, "오류 · %s", "Error · %s"),
                      report->problem.text[language]);
        status->paper = BAD_PAPER;
        status->ink = BAD_INK;
    } else if (report->progress == FINISHED) {
        buffer_printf(
            &status->text,
            SAY(language, "끝났어요 · 종료 코드 %" PRId64 " · %s", "Finished · exit code %" PRId64 " · %s"),
            report->exit_code, steps.text);
        status->paper = GOOD_PAPER;
    } else {
        buffer_printf(&status->text, SAY(language, "%s 가고 멈춤 · 다음은 ", "Paused after %s · next is "),
                      steps.text);
        add_statement(&desk->editor, debugger_next_statement(trial->debugger), language, &status->text);
        status->paper = pale(SUN);
    }
    if (debugger_has_run_out_of_input(trial->debugger))
        buffer_add(&status->text, span_of(SAY(language, " · 입력이 더 없어서 꽥꽥이 0을 읽었어요",
                                              " · the input ran out, so 꽥꽥 read 0")));
}

/* The caret's if it has one, and else the first. 0 if there is none. */
static int mistake_to_tell(const Editor *editor)
{
    int at_caret = statement_at_caret(editor);
    if (at_caret && statement_numbered(editor, at_caret)->has_mistake)
        return at_caret;
    for (int number = 1; number <= editor->listing.count && editor->listing.mistake_count > 0; number++)
        if (statement_numbered(editor, number)->has_mistake)
            return number;
    return 0;
}

static void tell_of_text(const Editor *editor, Language language, Status *status)
{
    int mistaken = mistake_to_tell(editor), at_caret = statement_at_caret(editor);
    Problem problem;
    Place place;
    if (mistaken && find_mistake(&editor->listing, mistaken, &problem, &place)) {
        buffer_printf(&status->text, SAY(language, "%d번 문장: %s", "Statement %d: %s"), mistaken,
                      problem.text[language]);
        status->paper = BAD_PAPER;
        status->ink = BAD_INK;
    } else if (at_caret) {
        buffer_add(&status->text, span_of(SAY(language, "틀린 곳 없음 · ", "No mistakes · ")));
        add_statement(editor, at_caret, language, &status->text);
    }
}

static Status find_status(const Cabinet *cabinet)
{
    const Desk *desk = desk_of(cabinet);
    Status status = {.paper = SAND, .ink = INK};
    if (trial_is_current(cabinet->playground))
        tell_of_trial(desk, cabinet->ui.language, &status);
    else
        tell_of_text(&desk->editor, cabinet->ui.language, &status);
    return status;
}

/* A long message takes room from the editor rather than shrinking. */
Rect cut_status(Cabinet *cabinet, Rect *room)
{
    Status status = find_status(cabinet);
    float width = room->width - 2 * STATUS_PADDING_SIDE;
    float needed = paragraph_height(buffer_text(&status.text), width, (TextStyle){.size = STATUS_SIZE});
    buffer_free(&status.text);
    return cut_bottom(room, max_float(LEAST_STATUS_HEIGHT, needed + 2 * STATUS_PADDING_END), STATUS_GAP);
}

void draw_status(Cabinet *cabinet, Rect rect)
{
    Ui *ui = &cabinet->ui;
    Status status = find_status(cabinet);
    const char *text = buffer_text(&status.text);
    draw_well(&ui->draw, rect, status.paper);
    draw_paragraph(&ui->draw, text, rect_inset(rect, STATUS_PADDING_SIDE, STATUS_PADDING_END),
                   (TextStyle){.size = STATUS_SIZE, .color = status.ink, .align = ALIGN_LEFT});
    ui_describe(ui, status.is_passing ? "run-progress" : "run-status", text, rect);
    buffer_free(&status.text);
}
