/* The line that a game with typed commands is played through. */
#include "cabinet/play/state.h"

#include "cabinet/parts/parts.h"

/* In a terminal it looks like " > open the door_". */
enum { PROMPT_ROW = CANVAS_ROWS - 1, MARK_COLUMN = 1, TEXT_COLUMN = 3 };

/* A phone's keyboard is not brought up unasked. */
void prompt_invite(Cabinet *cabinet)
{
    const Ui *ui = &cabinet->ui;
    bool is_at_a_desk = ui->device == DEVICE_KEYBOARD || ui->device == DEVICE_MOUSE;
    cabinet->play->prompt.edit.limit = LONGEST_COMMAND;
    if (prompt_is_open(cabinet) && ui->has[DEVICE_KEYBOARD] && is_at_a_desk)
        cabinet->typing = true;
}

void prompt_send(Cabinet *cabinet)
{
    Viewer *viewer = &cabinet->play->viewer;
    TextEdit *edit = &cabinet->play->prompt.edit;
    Scene scene = viewer_scene(viewer, &cabinet->ui);
    viewer->run.game->view->hear(viewer->view, &scene, buffer_span(&edit->text));
    edit_replace_all(edit, (Span){0});
    edit_forget_changes(edit);
}

void draw_prompt(Cabinet *cabinet, Rect rect)
{
    Field *field = &cabinet->play->prompt;
    field->label = SAY(cabinet->ui.language, "하고 싶은 일을 써도 돼요", "Or type what you do");
    field->keeps_keys = true;
    draw_field(cabinet, field, rect);
    cabinet->sheet.foot_is_taken = true;
    if (field->edit.refused) {
        Problem problem;
        fail(&problem, "한 줄은 %d바이트까지예요", "A line can be at most %d bytes long", LONGEST_COMMAND);
        cabinet_complain(cabinet, &problem);
    }
    field->edit.refused = false;
}

void draw_prompt_cells(const Cabinet *cabinet, Canvas *canvas)
{
    Span line = buffer_span(&cabinet->play->prompt.edit.text);
    Span shown = canvas_tail(canvas, line, CANVAS_COLUMNS - 2 * TEXT_COLUMN);
    canvas_text(canvas, MARK_COLUMN, PROMPT_ROW, ">", (Pen){.ink = SUN, .is_bold = true});
    int end = canvas_span(canvas, TEXT_COLUMN, PROMPT_ROW, shown, (Pen){.ink = WHITE, .is_bold = true});
    canvas_text(canvas, end, PROMPT_ROW, "_", (Pen){.ink = SUN});
}
