/* The line that a game with typed commands is played through. */
#include "cabinet/screen.h"

enum { PROMPT_ROW = CANVAS_ROWS - 1 };

bool prompt_is_open(const Cabinet *cabinet)
{
    return top_screen(cabinet) == &PLAY_SCREEN && cabinet->play->phase == PLAY_RUNNING && !is_asking(cabinet)
           && cabinet->play->viewer.run.game->view->hear;
}

/* A phone's keyboard is not brought up unasked. */
void prompt_invite(Cabinet *cabinet)
{
    const Ui *ui = &cabinet->ui;
    cabinet->play->prompt.edit.limit = LONGEST_COMMAND;
    if (prompt_is_open(cabinet) && ui->has[DEVICE_KEYBOARD] && ui->device <= DEVICE_MOUSE)
        cabinet->typing = true;
}

bool prompt_take_key(Cabinet *cabinet, int key)
{
    if (!prompt_is_open(cabinet) || !key_types_a_word(&cabinet->hardware, key))
        return false;
    cabinet_set_typing(cabinet, true);
    return true;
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
    Ui *ui = &cabinet->ui;
    Field *field = &cabinet->play->prompt;
    field->label = SAY(ui->language, "하고 싶은 일을 써도 돼요", "Or type what you do");
    field->keeps_keys = true;
    draw_field(cabinet, field, rect);
    if (field->edit.refused) {
        Problem problem;
        fail(&problem, "한 줄은 %d바이트까지예요", "A line can be at most %d bytes long", LONGEST_COMMAND);
        cabinet_complain(cabinet, &problem);
    }
    field->edit.refused = false;
}

void draw_prompt_cells(const Cabinet *cabinet, Canvas *canvas)
{
    Span text = canvas_tail(canvas, buffer_span(&cabinet->play->prompt.edit.text), CANVAS_COLUMNS - 6);
    canvas_text(canvas, 1, PROMPT_ROW, ">", (Pen){SUN, .is_bold = true});
    int end = canvas_span(canvas, 3, PROMPT_ROW, text, (Pen){WHITE, .is_bold = true});
    canvas_text(canvas, end, PROMPT_ROW, "_", (Pen){.ink = SUN});
}
