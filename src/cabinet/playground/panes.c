/* The panes beside the editor: the input, the variables and a puzzle's task. output.c has the fourth. */
#include "cabinet/playground/desk.h"

#include "base/numbers.h"
#include "cabinet/parts/parts.h"
#include "media/motion.h"

#include <inttypes.h>

enum {
    PANE_PADDING = 10,
    NAME_HEIGHT = 24,
    INPUT_NAME_WIDTH = 48,
    MOST_KEYPAD_COLUMNS = 7,
    LEAST_WIDTH_FOR_WHOLE_NAME = 200,
    VARIABLE_HEIGHT = 24,
    VARIABLE_GAP = 2,
    VARIABLE_PADDING = 6,
    VARIABLE_SIZE = 15,
    MOST_DESCRIBED_VARIABLES = 30,
};

static const char INPUT_LETTERS[] = "1234567890- ";
static const float FLASH_SECONDS = 0.4f;

Rect draw_pane(Ui *ui, const char *name, Rect rect)
{
    draw_box(&ui->draw, rect, FIELD_CORNER_RADIUS,
             (Paint){.fill = 0xfffbefffu, .low = CREAM, .line = INK, .line_width = 2.5f});
    Rect inside = rect_inset(rect, PANE_PADDING, FIELD_BORDER);
    if (name)
        draw_text(&ui->draw, name, cut_top(&inside, NAME_HEIGHT, 0),
                  (TextStyle){.size = 15, .color = FADED_INK, .align = ALIGN_LEFT});
    return inside;
}

/* What the program has read of it is tinted. */
void draw_input(Cabinet *cabinet, Rect rect)
{
    Ui *ui = &cabinet->ui;
    Playground *playground = cabinet->playground;
    Desk *desk = playground->desk;
    Field *input = &playground->input;
    bool has_keys = cabinet->field == NULL;
    input->label = SAY(ui->language, "꽥꽥이 읽을 정수들", "Integers for 꽥꽥 to read");
    ui_focus_ring(ui, has_keys ? "field" : "input-field", rect, FIELD_CORNER_RADIUS);
    draw_field_box(ui, rect, has_keys && cabinet->typing);
    Rect name = cut_left(&rect, INPUT_NAME_WIDTH, 0);
    field_place(input, rect, FIELD_LINE_HEIGHT, cabinet->scale);
    cut_left(&name, PANE_PADDING, 0);
    draw_text(&ui->draw, SAY(ui->language, "입력", "Input"),
              cut_top(&name, FIELD_LINE_HEIGHT + 2 * FIELD_PADDING, 0),
              (TextStyle){.size = 15, .color = INK_COLORS[INK_VARIABLE], .align = ALIGN_LEFT});
    if (trial_is_current(playground) && debugger_input_used(desk->trial.debugger) > 0)
        field_mark(input, &ui->draw, 0, debugger_input_used(desk->trial.debugger), color_faded(MINT, 0.35f),
                   0);
    if (has_keys)
        draw_field_contents(cabinet, input);
    else if (draw_resting_field_contents(cabinet, input, "input-field"))
        desk->input_has_keys = true;
}

static int keypad_columns(float width)
{
    return clamp_int((int)((width + GRID_GAP) / (TOUCH_SIZE + GRID_GAP)), 1, MOST_KEYPAD_COLUMNS);
}

float input_keypad_height(float width)
{
    return keypad_height(INPUT_LETTERS, keypad_columns(width));
}

void draw_input_keypad(Cabinet *cabinet, Rect *room)
{
    draw_keypad(cabinet, &cabinet->playground->input, INPUT_LETTERS, keypad_columns(room->width), room);
}

static Label value_of(Variable variable)
{
    if (variable.has_just_changed)
        return text_format("%" PRId64 " → %" PRId64, variable.old_value, variable.value);
    return text_format("%" PRId64, variable.value);
}

/* The old value is left out where there is no room for it, and a long number goes under its name. */
static void draw_variable(Ui *ui, Variable variable, float flash, Rect *page)
{
    Label name = text_format(SAY(ui->language, "변수%d", "variable %d"), variable.number);
    if (page->width < LEAST_WIDTH_FOR_WHOLE_NAME)
        name = text_format(SAY(ui->language, "변수%d", "var %d"), variable.number);
    Label value = value_of(variable);
    float room = page->width - 2 * VARIABLE_PADDING;
    float name_width = text_width(span_of(name.text), FACE_ROUND, VARIABLE_SIZE) + VARIABLE_PADDING;
    if (text_width(span_of(value.text), FACE_CODE, SMALLEST_TEXT_SIZE) > room - name_width)
        value = text_format("%" PRId64, variable.value);
    bool takes_two_rows = text_width(span_of(value.text), FACE_CODE, SMALLEST_TEXT_SIZE) > room - name_width;

    Rect row = cut_top(page, takes_two_rows ? 2 * VARIABLE_HEIGHT : VARIABLE_HEIGHT, VARIABLE_GAP);
    Paint paint = {.fill = color_lighter(SAND, 0.3f)};
    if (variable.has_just_changed)
        paint = (Paint){.fill = color_mix(GOLD_PAPER, ORANGE, flash), .line = INK, .line_width = 1.5f};
    draw_box(&ui->draw, row, 7, paint);
    row = rect_inset(row, VARIABLE_PADDING, 0);
    Rect name_place = takes_two_rows ? cut_top(&row, VARIABLE_HEIGHT, 0) : cut_left(&row, name_width, 0);
    draw_text(&ui->draw, name.text, name_place, (TextStyle){.size = VARIABLE_SIZE, .align = ALIGN_LEFT});
    draw_text(&ui->draw, value.text, row,
              (TextStyle){.size = VARIABLE_SIZE, .align = ALIGN_RIGHT, .face = FACE_CODE});
}

static void describe_variables(Ui *ui, const Debugger *debugger, Rect rect)
{
    Buffer text = {0};
    for (int i = 0; i < min_int(debugger_variable_count(debugger), MOST_DESCRIBED_VARIABLES); i++) {
        Variable variable = debugger_variable(debugger, i);
        buffer_printf(&text, SAY(ui->language, "변수%d: %s\n", "variable %d: %s\n"), variable.number,
                      value_of(variable).text);
    }
    ui_describe(ui, "variables", buffer_text(&text), rect);
    buffer_free(&text);
}

/* For the next drawing, since it is known only now where the row is. */
static void bring_into_view(Scroll *scroll, float top, float bottom)
{
    scroll->offset +=
        min_float(0, top - scroll->window.y) + max_float(0, bottom - rect_bottom(scroll->window));
}

void draw_variables(Cabinet *cabinet, Rect rect)
{
    Ui *ui = &cabinet->ui;
    Desk *desk = desk_of(cabinet);
    const Debugger *debugger = desk->trial.debugger;
    Rect window = draw_pane(ui, SAY(ui->language, "변수", "Variables"), rect);
    if (!debugger)
        return;
    describe_variables(ui, debugger, rect);
    float flash = 1 - progress(ui->seconds - desk->trial.stepped_at, FLASH_SECONDS);

    Lens lens = draw_as_scenery(&ui->draw);
    draw_fade(&ui->draw, trial_is_current(cabinet->playground) ? 1 : 0.5f);
    Rect page = ui_begin_scroll(ui, &desk->variables_scroll, window);
    for (int i = 0; i < debugger_variable_count(debugger); i++) {
        Variable variable = debugger_variable(debugger, i);
        float top = page.y;
        variable.has_just_changed = variable.has_just_changed && !debugger_is_busy(debugger);
        draw_variable(ui, variable, ui->calm ? 0 : flash, &page);
        if (variable.has_just_changed && flash > 0)
            bring_into_view(&desk->variables_scroll, top, page.y);
    }
    ui_end_scroll(ui, page);
    ui->scroll = NULL;
    draw_restore(&ui->draw, lens);
}

void draw_task(Cabinet *cabinet, Rect rect)
{
    Ui *ui = &cabinet->ui;
    Rect page = ui_begin_scroll(ui, &desk_of(cabinet)->task_scroll, draw_pane(ui, NULL, rect));
    draw_puzzle_task(cabinet, &page);
    ui_end_scroll(ui, page);
}
