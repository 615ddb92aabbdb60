/* Drawing the code lab: tools, examples, the editor, keyword buttons and the program's output. */
#include "cabinet/code/state.h"

#include "base/numbers.h"
#include "base/utf8.h"
#include "cabinet/parts/parts.h"
#include "cabinet/picker/picker.h"
#include "cabinet/playground/playground.h"

/* What shape of panel gets which layout. */
enum {
    LEAST_SIDEWAYS_WIDTH = 500,
    MOST_SIDEWAYS_HEIGHT = 470,
    MOST_SQUEEZED_HEIGHT = 420,
    LEAST_TITLED_HEIGHT = 600,
    LEAST_HEIGHT_FOR_ALL_KEYWORDS = 400,
};

enum {
    PANEL_PADDING = 9,
    TITLE_HEIGHT = 26,
    TITLE_GAP = 4,
    SIDE_WIDTH = 256, /* for the buttons, on a phone on its side */
    SIDE_GAP = 8,
    TOOL_COUNT = 5,
    TOOL_GAP = 4,
    TOOLS_WIDTH = TOOL_COUNT * (TOUCH_SIZE + TOOL_GAP) - TOOL_GAP,
    LEAST_OWN_TAB_WIDTH = 56,
    LEAST_EXAMPLE_TAB_WIDTH = 70,
    RUN_WIDTH = 92,
    OUTPUT_HEIGHT = 62,
    OUTPUT_PADDING_SIDE = 8,
    OUTPUT_PADDING_END = 3,
    LONGEST_SHOWN_OUTPUT = 40, /* characters */
};

enum { SQUEEZED_KEYWORD_ROWS = 1, FEW_KEYWORD_ROWS = 2, SIDEWAYS_KEYWORD_ROWS = 3, ALL_KEYWORD_ROWS = 4 };

static const float MOST_OUTPUT_SHARE = 0.36f; /* of the height that it shares with the editor */

static bool draw_tool(Ui *ui, const char *id, Rect tools, int index, Button button)
{
    button.icon_only = true;
    return ui_button(ui, id, rect_part(tools, TOOL_COUNT, 1, index, TOOL_GAP), button);
}

static void draw_tools(Cabinet *cabinet, Rect tools)
{
    Ui *ui = &cabinet->ui;
    Language language = ui->language;
    TextEdit *edit = &cabinet->code_lab->field.edit;
    Button undo = {
        .label = SAY(language, "되돌리기", "Undo"), .icon = ICON_UNDO, .disabled = edit->done == 0};
    Button redo = {.label = SAY(language, "다시 하기", "Redo"),
                   .icon = ICON_REDO,
                   .disabled = edit->done == edit->change_count};
    Button open = {.label = SAY(language, "열기", "Open"), .icon = ICON_OPEN};
    Button save = {.label = SAY(language, "저장", "Save"), .icon = ICON_SAVE};
    Button playground = {.label = SAY(language, "놀이터에서 열기", "Open in the playground"),
                         .icon = ICON_CODE,
                         .color = GOLD_PAPER};
    if (draw_tool(ui, "undo", tools, 0, undo))
        edit_undo(edit);
    if (draw_tool(ui, "redo", tools, 1, redo))
        edit_redo(edit);
    if (draw_tool(ui, "open-code", tools, 2, open))
        ask_for_file(cabinet, ".dh");
    if (draw_tool(ui, "save-code", tools, 3, save))
        offer_file(cabinet, "program.dh", buffer_span(&edit->text));
    if (draw_tool(ui, "to-playground", tools, 4, playground)) {
        code_lab_save(cabinet);
        stop_clocks(cabinet);
        open_playground_on_program(cabinet, cabinet->code_lab->game->name[language],
                                   buffer_span(&edit->text));
    }
}

static bool is_example(int page)
{
    return page != PAGE_MINE && page != PAGE_FILE;
}

static Label tab_id(int page)
{
    if (is_example(page))
        return text_format("example-%d", page - PAGE_FIRST_EXAMPLE);
    return text_format("%s", page == PAGE_MINE ? "my-code" : "opened-code");
}

/* An example that has been changed has a star. */
static Label tab_name(const CodeLab *code_lab, int page, Language language)
{
    if (page == PAGE_MINE)
        return text_format("%s", SAY(language, "내 코드", "Mine"));
    if (page == PAGE_FILE)
        return text_format("%s", SAY(language, "파일", "File"));
    const char *name = code_lab->game->code->examples[page - PAGE_FIRST_EXAMPLE].name[language];
    return text_format("%s%s", name, code_lab->has_draft[page] ? " *" : "");
}

/* Pressing a changed example again offers to put it back. */
static void draw_page_tab(Cabinet *cabinet, int page, Rect rect)
{
    CodeLab *code_lab = cabinet->code_lab;
    Label name = tab_name(code_lab, page, cabinet->ui.language);
    Color color = is_example(page) ? CREAM : pale(MINT);
    Button tab = {
        .label = name.text, .color = color, .is_switch = true, .on = page == code_lab->page, .text_size = 16};
    if (!ui_button(&cabinet->ui, tab_id(page).text, rect, tab))
        return;
    code_lab_save(cabinet);
    if (page != code_lab->page)
        turn_to_page(cabinet, page);
    else if (is_example(page) && code_lab->has_draft[page])
        ask_to_restore_example(cabinet);
}

/* The player's own pages stand beside the tools if there is room, and else before the examples. */
static void draw_page_tabs(Cabinet *cabinet, Rect beside_tools, Rect *rest)
{
    const CodeLab *code_lab = cabinet->code_lab;
    bool has_file = code_lab->file.size || code_lab->has_draft[PAGE_FILE] || code_lab->page == PAGE_FILE;
    int own_count = has_file ? 2 : 1;
    int example_count = PAGE_FILE - PAGE_FIRST_EXAMPLE;
    bool own_fit_beside = beside_tools.width >= (float)own_count * LEAST_OWN_TAB_WIDTH;
    int first_example_cell = own_fit_beside ? 0 : own_count;
    Grid examples = cut_grid(rest, first_example_cell + example_count, LEAST_EXAMPLE_TAB_WIDTH, TOUCH_SIZE);
    Grid own = examples;
    if (own_fit_beside)
        own = (Grid){.rect = beside_tools, .columns = own_count, .rows = 1};

    draw_page_tab(cabinet, PAGE_MINE, grid_cell(own, 0));
    if (has_file)
        draw_page_tab(cabinet, PAGE_FILE, grid_cell(own, 1));
    for (int i = 0; i < example_count; i++)
        draw_page_tab(cabinet, PAGE_FIRST_EXAMPLE + i, grid_cell(examples, first_example_cell + i));
}

/* What was printed, on one line: a line feed shows as a space. */
static Excerpt printed_words(const Buffer *output)
{
    Buffer line = {0};
    Span text = utf8_trim(buffer_span(output));
    size_t at = 0;
    while (at < text.size && line.size < sizeof(Excerpt)) {
        uint32_t character = utf8_next(text, &at);
        utf8_add(&line, is_white_space(character) ? ' ' : character);
    }
    Excerpt excerpt = utf8_excerpt(buffer_span(&line), LONGEST_SHOWN_OUTPUT);
    buffer_free(&line);
    return excerpt;
}

static bool has_failed(const CodeLab *code_lab)
{
    return code_lab->machine && donghyun_report(code_lab->machine)->progress == FAILED
           && !code_lab->has_ended_well;
}

/* What the program printed and how it stands, or before it has run, the game's help. */
static void write_output(const CodeLab *code_lab, Language language, Buffer *text)
{
    if (!code_lab->machine) {
        buffer_printf(text, "%s", code_lab->game->code->help[language]);
        return;
    }
    const Report *report = donghyun_report(code_lab->machine);
    if (report->output.size)
        buffer_printf(text, SAY(language, "출력: %s\n", "Output: %s\n"), printed_words(&report->output).text);
    else if (report->progress != FAILED)
        buffer_printf(text, "%s\n", SAY(language, "출력: (없음)", "Output: (none)"));
    if (report->progress == FAILED && code_lab->has_ended_well)
        buffer_printf(
            text,
            SAY(language,
                "프로그램은 잘 돌았지만, 이 출력으로는 게임을 시작할 수 없어요. %s. 입력과 긴 출력은 </> 버튼의 놀이터에서 해 보세요.",
                "It ran well, but is no setup: %s. For input and whole output, press </> for the playground."),
            report->problem.text[language]);
    else if (report->progress == FAILED)
        buffer_printf(text, SAY(language, "%d줄 %d칸, %s", "Line %d, column %d, %s"), report->place.line,
                      report->place.column, report->problem.text[language]);
    else if (report->progress == RUNNING)
        buffer_printf(text, SAY(language, "도는 중: %s걸음", "Running: %s steps"),
                      text_number(report->steps).text);
}

/* A long message takes room from the editor rather than shrinking. */
static float output_height(const char *text, Rect room)
{
    float width = room.width - RUN_WIDTH - GRID_GAP - 2 * OUTPUT_PADDING_SIDE;
    float needed = paragraph_height(text, width, (TextStyle){.size = 14}) + 2 * OUTPUT_PADDING_END;
    return clamp_float(needed, OUTPUT_HEIGHT, max_float(OUTPUT_HEIGHT, room.height * MOST_OUTPUT_SHARE));
}

static void draw_output(Ui *ui, const char *text, bool failed, Rect rect)
{
    Color paper = SAND;
    TextStyle style = {.size = 15, .color = INK, .align = ALIGN_LEFT};
    if (failed) { /* dark red on pale red */
        paper = 0xffdcd4ffu;
        style.color = 0xa8161cffu;
    }
    draw_well(&ui->draw, rect, paper);
    draw_paragraph(&ui->draw, text, rect_inset(rect, OUTPUT_PADDING_SIDE, OUTPUT_PADDING_END), style);
    ui_describe(ui, "output", text, rect);
}

static void draw_run_button(Cabinet *cabinet, Rect rect)
{
    Ui *ui = &cabinet->ui;
    bool running = program_is_running(cabinet->code_lab);
    Button button = {
        .label = SAY(ui->language, "시작", "Start"), .icon = ICON_PLAY, .color = MINT, .text_size = 19};
    if (running)
        button = (Button){
            .label = SAY(ui->language, "멈춤", "Stop"), .icon = ICON_PAUSE, .color = PINK, .text_size = 19};
    else if (ui->has[DEVICE_KEYBOARD])
        button.note = "Ctrl+Enter";
    if (!ui_button(ui, "run-code", rect, button))
        return;
    drop_machine(cabinet->code_lab);
    cabinet->wants_submit = !running;
}

typedef enum {
    PANEL_UPRIGHT,
    PANEL_SIDEWAYS, /* on a phone on its side, the buttons stand beside the editor */
    PANEL_SQUEEZED, /* with a phone's keyboard up, there is room for little but the text */
} PanelShape;

static PanelShape shape_of(Rect rect)
{
    if (rect.width > LEAST_SIDEWAYS_WIDTH && rect.height < MOST_SIDEWAYS_HEIGHT)
        return PANEL_SIDEWAYS;
    return rect.height < MOST_SQUEEZED_HEIGHT ? PANEL_SQUEEZED : PANEL_UPRIGHT;
}

static int keyword_rows(const Ui *ui, PanelShape shape, float height_left)
{
    if (shape == PANEL_SIDEWAYS)
        return SIDEWAYS_KEYWORD_ROWS;
    if (shape == PANEL_SQUEEZED)
        return SQUEEZED_KEYWORD_ROWS;
    if (ui->has[DEVICE_TOUCH] || height_left < LEAST_HEIGHT_FOR_ALL_KEYWORDS)
        return FEW_KEYWORD_ROWS;
    return ALL_KEYWORD_ROWS;
}

static void draw_tabs_and_tools(Cabinet *cabinet, PanelShape shape, Rect *column)
{
    Rect top = cut_top(column, TOUCH_SIZE, GRID_GAP);
    float tools_width = shape == PANEL_SIDEWAYS ? top.width : TOOLS_WIDTH;
    Rect tools = cut_right(&top, tools_width, GRID_GAP);
    draw_page_tabs(cabinet, top, column);
    draw_tools(cabinet, tools);
}

void draw_code_lab(Cabinet *cabinet, Rect rect)
{
    Ui *ui = &cabinet->ui;
    CodeLab *code_lab = cabinet->code_lab;
    PanelShape shape = shape_of(rect);
    Rect rest = rect_inset(rect, PANEL_PADDING, PANEL_PADDING); /* the editor gets what is left of it */
    Rect side;
    Rect *buttons = &rest; /* what the buttons are cut from */
    if (shape == PANEL_SIDEWAYS) {
        side = cut_right(&rest, SIDE_WIDTH, SIDE_GAP);
        buttons = &side;
    }
    draw_panel(&ui->draw, rect, CREAM);
    const char *title =
        SAY(ui->language, "코드 랩: 동현랭으로 판 짜기", "Code lab: set the game up in Donghyun-lang");
    if (rect.height > LEAST_TITLED_HEIGHT)
        ui_text(ui, title, cut_top(&rest, TITLE_HEIGHT, TITLE_GAP),
                (TextStyle){.size = 20, .align = ALIGN_LEFT});
    if (shape != PANEL_SQUEEZED)
        draw_tabs_and_tools(cabinet, shape, buttons);

    Buffer output = {0};
    write_output(code_lab, ui->language, &output);
    Rect bottom = cut_bottom(&rest, output_height(buffer_text(&output), rest), GRID_GAP);
    Rect run = cut_right(&bottom, RUN_WIDTH, GRID_GAP);
    int rows = keyword_rows(ui, shape, rest.height);
    Rect keywords = cut_bottom(buttons, keywords_height(rows), GRID_GAP);

    code_lab->field.label = SAY(ui->language, "동현랭 프로그램", "Donghyun-lang program");
    draw_editor(cabinet, &code_lab->editor, rest, NULL);
    draw_keywords(ui, &code_lab->editor, keywords, rows);
    draw_output(ui, buffer_text(&output), has_failed(code_lab), bottom);
    draw_run_button(cabinet, cut_bottom(&run, OUTPUT_HEIGHT, 0));
    cabinet->notice.area = rest;
    buffer_free(&output);
}
