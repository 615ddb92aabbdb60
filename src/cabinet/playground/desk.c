/* Setting the desk out: for a computer, a phone either way up, and a phone whose keyboard is showing. */
#include "cabinet/playground/desk.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "cabinet/editor/by_words.h"
#include "cabinet/parts/parts.h"

/* What size of screen gets which layout. */
enum {
    LEAST_ROOMY_WIDTH = 860,
    LEAST_ROOMY_HEIGHT = 520,
    LEAST_SIDEWAYS_WIDTH = 580,
    LEAST_UPRIGHT_HEIGHT = 440, /* with less, a keyboard has come up */
    LEAST_SIDEWAYS_HEIGHT = 300,
};

enum {
    WIDEST_DESK = 1500,
    DESK_MARGIN = 3,
    DESK_PADDING = 5,
    GAP = 5,
    TAB_GAP = 3,
    ROOMY_SIDE_WIDTH = 380,
    SIDEWAYS_SIDE_WIDTH = 312,
    CONTROLS_HEIGHT = 48,
    ROOMY_CONTROLS_HEIGHT = 56,
    INPUT_HEIGHT = 85,
    SHORT_INPUT_HEIGHT = 62,
    LEAST_TITLED_WIDTH = 560, /* of the row of buttons at the top, for them to have words */
    TITLED_BUTTON_WIDTH = 100,
    JUDGE_WIDTH = 64,
    MOST_KEYWORD_ROWS = 5,
};

static const float OUTPUT_SHARE = 0.56f; /* of what it shares with the variables */
static const float TASK_SHARE = 0.56f;
static const float TABS_SHARE = 0.3f; /* of an upright phone's height */

/* The program's name is the button that leads to the others. */
static void draw_top_row(Cabinet *cabinet, Rect row)
{
    Ui *ui = &cabinet->ui;
    Language language = ui->language;
    bool has_words = row.width >= LEAST_TITLED_WIDTH;
    note_title(ui, SAY(language, "동현랭 놀이터", "Donghyun-lang playground"), (Rect){0});
    draw_back_button(cabinet, cut_left(&row, TOUCH_SIZE, GAP));

    float width = has_words ? TITLED_BUTTON_WIDTH : TOUCH_SIZE;
    Rect guide_place = cut_right(&row, width, GAP);
    Rect share_place = cut_right(&row, width, GAP);
    Rect puzzles_place = cut_right(&row, width, GAP);
    Label name = text_elided(shown_program_name(cabinet), row.width - TOUCH_SIZE, SMALLEST_TEXT_SIZE + 2);
    Button shelf = {.label = name.text,
                    .icon = ICON_OPEN,
                    .note = SAY(language, "내 프로그램", "My programs"),
                    .text_size = 17};
    Button puzzles = {.label = SAY(language, "퍼즐", "Puzzles"), .icon = ICON_TROPHY, .color = GOLD_PAPER};
    Button share = {.label = SAY(language, "공유", "Share"), .icon = ICON_SHARE};
    Button guide = {.label = SAY(language, "안내", "Guide"), .icon = ICON_HELP};
    puzzles.icon_only = share.icon_only = guide.icon_only = !has_words;
    if (ui_button(ui, "programs", row, shelf))
        open_shelf(cabinet);
    if (ui_button(ui, "puzzles", puzzles_place, puzzles))
        open_puzzle_list(cabinet);
    if (ui_button(ui, "share", share_place, share))
        share_program(cabinet);
    if (ui_button(ui, "guide", guide_place, guide))
        open_guide(cabinet);
}

static void draw_code(Cabinet *cabinet, Rect room, bool input_is_shown)
{
    Desk *desk = desk_of(cabinet);
    if (!input_is_shown && desk->input_has_keys) {
        desk->input_has_keys = false;
        cabinet->typing = false;
    }
    Rect status = cut_status(cabinet, &room);
    if (draw_editor(cabinet, &desk->editor, room, desk->input_has_keys ? "code-field" : NULL))
        desk->input_has_keys = false;
    draw_status(cabinet, status);
    cabinet->notice.area = room;
}

static void draw_keyword_buttons(Cabinet *cabinet, Rect rect)
{
    Desk *desk = desk_of(cabinet);
    int rows = 1, revision = cabinet->playground->code.edit.revision;
    while (rows < MOST_KEYWORD_ROWS && keywords_height(rows + 1) <= rect.height)
        rows++;
    KeywordWish wish = draw_keywords(&cabinet->ui, &desk->editor, rect, rows);
    if (wish != WANTS_NOTHING)
        open_writer(cabinet, wish);
    if (cabinet->playground->code.edit.revision != revision)
        desk->input_has_keys = false;
}

static void draw_results_side_by_side(Cabinet *cabinet, Rect rect)
{
    draw_output(cabinet, cut_left(&rect, rect.width * OUTPUT_SHARE, GAP));
    draw_variables(cabinet, rect);
}

static void draw_judge_button(Cabinet *cabinet, Rect rect)
{
    Desk *desk = desk_of(cabinet);
    Button judge = {.label = SAY(cabinet->ui.language, "채점", "Judge"),
                    .icon = ICON_CHECK,
                    .color = ORANGE,
                    .is_stacked = true};
    if (!ui_button(&cabinet->ui, "judge", rect, judge))
        return;
    start_judging(cabinet);
    desk->tab = TAB_TASK;
    desk->task_scroll.offset = 0;
    if (cabinet->ui.device == DEVICE_TOUCH)
        cabinet->typing = false;
}

static void draw_roomy(Cabinet *cabinet, Rect room)
{
    bool has_task = cabinet->playground->puzzle != 0;
    Rect side = cut_right(&room, ROOMY_SIDE_WIDTH, 2 * GAP);
    draw_top_row(cabinet, cut_top(&room, TOUCH_SIZE, GAP));
    Rect keywords = cut_bottom(&room, keywords_height(3), GAP);
    draw_code(cabinet, room, true);
    if (desk_of(cabinet)->input_has_keys && cabinet->ui.has[DEVICE_PAD])
        draw_input_keypad(cabinet, &keywords);
    else
        draw_keyword_buttons(cabinet, keywords);

    draw_run_controls(cabinet, cut_top(&side, ROOMY_CONTROLS_HEIGHT, GAP));
    if (!has_task) {
        draw_input(cabinet, cut_top(&side, INPUT_HEIGHT, GAP));
        draw_output(cabinet, cut_top(&side, side.height * OUTPUT_SHARE, GAP));
        draw_variables(cabinet, side);
        return;
    }
    Rect task = cut_bottom(&side, side.height * TASK_SHARE, GAP);
    Rect input = cut_top(&side, SHORT_INPUT_HEIGHT, GAP);
    Rect judge = cut_right(&input, JUDGE_WIDTH, GAP);
    draw_input(cabinet, input);
    draw_judge_button(cabinet, judge);
    draw_results_side_by_side(cabinet, side);
    draw_task(cabinet, task);
}

static void draw_tab_row(Cabinet *cabinet, Rect row)
{
    static const struct {
        const char *id;
        Phrase name;
    } tabs[] = {
        [TAB_KEYWORDS] = {"tab-keywords", {"낱말", "Words"}},
        [TAB_INPUT] = {"tab-input", {"입력", "Input"}},
        [TAB_RESULT] = {"tab-result", {"출력", "Output"}},
        [TAB_TASK] = {"tab-task", {"문제", "Task"}},
    };
    Ui *ui = &cabinet->ui;
    Desk *desk = desk_of(cabinet);
    bool has_task = cabinet->playground->puzzle != 0;
    int count = has_task ? COUNT_OF(tabs) : TAB_TASK;
    int places = has_task ? count + 1 : count;
    for (int i = 0; i < count; i++) {
        Button button = {.label = tabs[i].name[ui->language],
                         .is_switch = true,
                         .on = desk->tab == (Tab)i,
                         .text_size = 16};
        if (ui_button(ui, tabs[i].id, rect_part(row, places, 1, i, TAB_GAP), button))
            desk->tab = (Tab)i;
    }
    if (has_task)
        draw_judge_button(cabinet, rect_part(row, places, 1, count, TAB_GAP));
}

static void draw_input_tab(Cabinet *cabinet, Rect rect)
{
    Rect keypad = cut_bottom(&rect, input_keypad_height(rect.width), GAP);
    draw_input(cabinet, rect);
    draw_input_keypad(cabinet, &keypad);
}

static void draw_tabs(Cabinet *cabinet, Tab tab, Rect rect)
{
    draw_run_controls(cabinet, cut_top(&rect, CONTROLS_HEIGHT, GAP));
    draw_tab_row(cabinet, cut_top(&rect, TOUCH_SIZE, GAP));
    if (tab == TAB_KEYWORDS)
        draw_keyword_buttons(cabinet, rect);
    else if (tab == TAB_INPUT)
        draw_input_tab(cabinet, rect);
    else if (tab == TAB_RESULT)
        draw_results_side_by_side(cabinet, rect);
    else
        draw_task(cabinet, rect);
}

static void draw_upright(Cabinet *cabinet, Rect room)
{
    Tab tab = desk_of(cabinet)->tab;
    float least_pane_height = input_keypad_height(room.width) + GAP + TOUCH_SIZE;
    float pane_height = max_float(least_pane_height, room.height * TABS_SHARE);
    draw_top_row(cabinet, cut_top(&room, TOUCH_SIZE, GAP));
    Rect tabs = cut_bottom(&room, CONTROLS_HEIGHT + TOUCH_SIZE + 2 * GAP + pane_height, GAP);
    draw_code(cabinet, room, tab == TAB_INPUT);
    draw_tabs(cabinet, tab, tabs);
}

static void draw_sideways(Cabinet *cabinet, Rect room)
{
    Tab tab = desk_of(cabinet)->tab;
    Rect side = cut_right(&room, SIDEWAYS_SIDE_WIDTH, GAP);
    draw_top_row(cabinet, cut_top(&room, TOUCH_SIZE, GAP));
    draw_code(cabinet, room, tab == TAB_INPUT);
    draw_tabs(cabinet, tab, side);
}

/* There is room for little but what is being typed. */
static void draw_squeezed(Cabinet *cabinet, Rect room)
{
    Ui *ui = &cabinet->ui;
    Rect row = cut_bottom(&room, TOUCH_SIZE, GAP);
    Button done = {.label = SAY(ui->language, "다 썼어요", "Done"),
                   .icon = ICON_CHECK,
                   .color = MINT,
                   .icon_only = true};
    Rect done_place = cut_right(&row, TOUCH_SIZE, GAP);
    if (desk_of(cabinet)->input_has_keys) {
        draw_input(cabinet, room);
        draw_run_controls(cabinet, row);
    } else {
        draw_code(cabinet, room, false);
        draw_keyword_buttons(cabinet, row);
    }
    if (ui_button(ui, "done-typing", done_place, done))
        cabinet->typing = false;
}

/* Nothing of the last program's run, breakpoints or scrolling carries over. */
static void notice_another_program(Cabinet *cabinet)
{
    Playground *playground = cabinet->playground;
    Desk *desk = playground->desk;
    if (desk->programs_seen == playground->programs_shown)
        return;
    desk->programs_seen = playground->programs_shown;
    drop_trial(desk);
    editor_forget(&desk->editor);
    desk->editor.keyword_page = 0;
    if (!take_work_up_again(cabinet)) {
        size_t caret = end_of_program_body(buffer_span(&playground->code.edit.text));
        edit_select(&playground->code.edit, caret, caret);
    }
    field_start_at_top(&playground->code);
    field_start_at_top(&playground->input);
    desk->input_has_keys = false;
    desk->task_scroll.offset = 0;
    desk->tab = playground->puzzle ? TAB_TASK : TAB_KEYWORDS;
}

static void complain_of_size(Cabinet *cabinet)
{
    TextEdit *code = &cabinet->playground->code.edit, *input = &cabinet->playground->input.edit;
    if (!code->refused && !input->refused)
        return;
    Problem problem;
    fail(&problem, "프로그램은 %d MiB, 입력은 %d KiB까지예요",
         "A program can be %d MiB at most, and its input %d KiB", PROGRAM_SIZE_LIMIT >> 20,
         PLAYGROUND_INPUT_LIMIT >> 10);
    cabinet_complain(cabinet, &problem);
    code->refused = input->refused = false;
}

void draw_desk(Cabinet *cabinet)
{
    Ui *ui = &cabinet->ui;
    Playground *playground = cabinet->playground;
    Desk *desk = playground->desk;
    keep_program(cabinet);
    notice_another_program(cabinet);
    complain_of_size(cabinet);
    if (desk->is_work_owed)
        judge_a_slice(cabinet);
    work_on_trial(cabinet);
    desk->is_work_owed = false;
    playground->code.label = SAY(ui->language, "동현랭 프로그램", "Donghyun-lang program");
    desk->output_scroll.window = desk->variables_scroll.window = (Rect){0};

    Rect body =
        rect_centred(rect_inset(cabinet->safe, DESK_MARGIN, DESK_MARGIN), WIDEST_DESK, cabinet->safe.height);
    draw_hall(cabinet);
    draw_box(&ui->draw, body, 18,
             (Paint){.fill = PLAYGROUND_COLOR,
                     .low = color_darker(PLAYGROUND_COLOR, 0.3f),
                     .line = INK,
                     .line_width = 3});
    Rect room = rect_inset(body, DESK_PADDING, DESK_PADDING);
    bool is_wide = room.width >= LEAST_SIDEWAYS_WIDTH && room.width > room.height;
    bool is_low = room.height < LEAST_SIDEWAYS_HEIGHT || (!is_wide && room.height < LEAST_UPRIGHT_HEIGHT);
    if (room.width >= LEAST_ROOMY_WIDTH && room.height >= LEAST_ROOMY_HEIGHT)
        draw_roomy(cabinet, room);
    else if (cabinet->typing && is_low)
        draw_squeezed(cabinet, room);
    else if (is_wide)
        draw_sideways(cabinet, room);
    else
        draw_upright(cabinet, room);
    ui_prefer(ui, "run");
    if (cabinet->wants_back && asks_before_leaving(cabinet))
        cabinet->wants_back = false;
}
