#include "cabinet/screen.h"

#include <stdio.h>
#include <string.h>

static const float CARD_WIDTH = 400, TITLE_HEIGHT = 40, ANSWER_HEIGHT = 50, GAP = 10;

void ask(Cabinet *cabinet, Question question, const char *text)
{
    Asking *asking = &cabinet->asking;
    release_all_buttons(cabinet);
    *asking = (Asking){question, .since = cabinet->ui.seconds, .asked_at = cabinet->ui.last_press.at};
    snprintf(asking->text, sizeof asking->text, "%s", text);
    memcpy(asking->focused_before, cabinet->ui.focused, ID_SIZE);
    cabinet->ui.focused[0] = '\0';
    cabinet->typing = false;
    cabinet->stirred_at = cabinet->ui.seconds;
    cabinet->notice.until = 0;
}

bool is_asking(const Cabinet *cabinet)
{
    return cabinet->asking.question.on_yes != NULL;
}

void withdraw_question(Cabinet *cabinet)
{
    if (!is_asking(cabinet))
        return;
    ui_focus(&cabinet->ui, cabinet->asking.focused_before);
    cabinet->asking = (Asking){0};
}

typedef enum { ANSWER_NONE, ANSWER_NO, ANSWER_YES, ANSWER_OTHER } Answer;

static Answer draw_answers(Ui *ui, const Asking *asking, Rect rect)
{
    const Question *question = &asking->question;
    Answer answer = ANSWER_NONE;
    if (question->other
        && ui_button(ui, "other", cut_top(&rect, ANSWER_HEIGHT, GAP),
                     (Button){question->other, .color = SUN}))
        answer = ANSWER_OTHER;
    /* Yes is never under the finger that brought the question up, however slow its second tap. */
    int yes_column = rect_contains(rect_part(rect, 2, 1, 1, GAP), asking->asked_at) ? 0 : 1;
    if (ui_button(ui, "no", rect_part(rect, 2, 1, 1 - yes_column, GAP),
                  (Button){question->no, .color = question->other ? CREAM : SUN}))
        answer = ANSWER_NO;
    if (ui_button(ui, "yes", rect_part(rect, 2, 1, yes_column, GAP),
                  (Button){question->yes, .color = WARNING_PINK}))
        answer = ANSWER_YES;
    ui_prefer(ui, question->other ? "other" : "no");
    return answer;
}

static Answer draw_card(Cabinet *cabinet)
{
    Ui *ui = &cabinet->ui;
    const Asking *asking = &cabinet->asking;
    TextStyle style = {.size = 17};
    float text_width = min_float(CARD_WIDTH, cabinet->safe.width - 2 * CARD_MARGIN) - 2 * CARD_PADDING;
    float text_height = paragraph_height(asking->text, text_width, style);
    float answers_height = asking->question.other ? 2 * ANSWER_HEIGHT + GAP : ANSWER_HEIGHT;
    Lens lens;
    Rect inside = begin_card(cabinet, cabinet->safe, CARD_WIDTH,
                             TITLE_HEIGHT + text_height + answers_height + 3 * GAP + 2 * CARD_PADDING,
                             ui->seconds - asking->since, &lens);
    draw_heading(ui, asking->question.title, cut_top(&inside, TITLE_HEIGHT, GAP), (Color[]){ORANGE, 0});
    Rect answers = cut_bottom(&inside, answers_height, 2 * GAP);
    cabinet->notice.area = inside;
    ui_paragraph(ui, asking->text, inside, style);
    announce(ui, text_format("%s %s", asking->question.title, asking->text).text);
    Answer answer = draw_answers(ui, asking, answers);
    draw_restore(&ui->draw, lens);
    return answer;
}

void draw_question_over(Cabinet *cabinet, void (*draw_screen)(Cabinet *cabinet))
{
    Ui *ui = &cabinet->ui;
    char fired[ID_SIZE];
    memcpy(fired, ui->fired, ID_SIZE); /* the press is the question's, even if the screen has a "yes" too */
    ui->fired[0] = '\0';
    ui->shows_focus = false;
    draw_screen(cabinet);
    memcpy(ui->fired, fired, ID_SIZE);
    ui->shows_focus = true;
    cabinet->field = NULL;
    cover_screen(cabinet);

    Question question = cabinet->asking.question;
    Answer answer = draw_card(cabinet);
    if (answer == ANSWER_NONE || ui->seconds < cabinet->asking.since + DEAF_SECONDS)
        return;
    withdraw_question(cabinet);
    if (answer == ANSWER_YES)
        question.on_yes(cabinet);
    if (answer == ANSWER_OTHER)
        question.on_other(cabinet);
}
