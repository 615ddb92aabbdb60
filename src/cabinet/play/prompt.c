/* The line that a game with typed commands is played through. */
#include "cabinet/play/state.h"

#include "cabinet/controls/keys.h"
#include "cabinet/parts/parts.h"
#include "cabinet/text/line_cells.h"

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
    remember_line(&cabinet->play->history, buffer_span(&edit->text));
    edit_replace_all(edit, (Span){0});
    edit_forget_changes(edit);
}

/* The buttons are above the line, whichever arrow has led off it. */
static void go_to_buttons(Cabinet *cabinet)
{
    cabinet->ui.device = DEVICE_KEYBOARD; /* only then is the focus shown */
    cabinet->typing = false;
    ui_focus(&cabinet->ui, "field");
    ui_step(&cabinet->ui, DIRECTION_UP);
}

static void tap_games_key(Cabinet *cabinet, int key)
{
    Viewer *viewer = &cabinet->play->viewer;
    int button = button_for_key(&cabinet->settings, viewer->run.game, key);
    if (button < BUTTON_OWN)
        return;
    Scene scene = viewer_scene(viewer, &cabinet->ui);
    viewer->run.game->view->button(viewer->view, &scene, button, true);
    viewer->run.game->view->button(viewer->view, &scene, button, false);
}

bool prompt_takes_key(Cabinet *cabinet, int key)
{
    SentLines *history = &cabinet->play->history;
    TextEdit *edit = &cabinet->play->prompt.edit;
    if (!cabinet->typing || !prompt_is_open(cabinet))
        return false;
    if (key == KEY_UP && history->count > 0) {
        recall_earlier_line(history, edit);
    } else if (key == KEY_DOWN && history->steps_back > 0) {
        recall_later_line(history, edit);
    } else if (key == KEY_UP || key == KEY_DOWN) {
        if (!cabinet->host.is_terminal) /* which has none */
            go_to_buttons(cabinet);
    } else if (key == KEY_PAGE_UP || key == KEY_PAGE_DOWN) {
        tap_games_key(cabinet, key);
    } else {
        return false;
    }
    refresh(cabinet);
    return true;
}

/* A phone has no Up, and shows no Enter until its keyboard is up. Past the oldest line comes an empty one. */
static void draw_history_buttons(Cabinet *cabinet, Rect *row)
{
    Ui *ui = &cabinet->ui;
    SentLines *history = &cabinet->play->history;
    TextEdit *edit = &cabinet->play->prompt.edit;
    Button earlier = {
        .label = SAY(ui->language, "앞서 쓴 명령", "Earlier command"), .icon = ICON_UNDO, .icon_only = true};
    Button send = {
        .label = SAY(ui->language, "보내기", "Send"), .icon = ICON_NEXT, .icon_only = true, .color = SUN};
    if (ui_button(ui, "earlier", cut_right(row, TOUCH_SIZE, GRID_GAP), earlier)
        && !recall_earlier_line(history, edit)) {
        while (recall_later_line(history, edit))
            continue;
    }
    if (edit->text.size > 0 && ui_button(ui, "send", cut_right(row, TOUCH_SIZE, GRID_GAP), send))
        cabinet->wants_submit = true;
}

void draw_prompt(Cabinet *cabinet, Rect rect)
{
    Field *field = &cabinet->play->prompt;
    if (cabinet->ui.has[DEVICE_TOUCH] && cabinet->play->history.count > 0)
        draw_history_buttons(cabinet, &rect);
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
    canvas_text(canvas, MARK_COLUMN, PROMPT_ROW, ">", (Pen){.ink = SUN, .is_bold = true});
    draw_line_cells(canvas, TEXT_COLUMN, PROMPT_ROW, CANVAS_COLUMNS - 2 * TEXT_COLUMN,
                    &cabinet->play->prompt.edit, (Pen){.ink = WHITE, .is_bold = true});
}
