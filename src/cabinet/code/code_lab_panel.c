/* Drawing the code lab: tools, examples, the editor, keyword buttons and the program's output. */
#include "cabinet/screen.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "base/utf8.h"

/* Keys that are not keywords. With them a program can be written with no keyboard at all. */
enum { KEY_STRETCH = WORD_SPACE + 1, KEY_NEXT_VARIABLE, KEY_NEW_LINE, KEY_ERASE };

static const float RUN_WIDTH = 92, OUTPUT_HEIGHT = 62, LEAST_KEY_WIDTH = 54, KEY_GAP = 3;

static const int KEYBOARD[] = {
    WORD_PRINT_NUMBER, WORD_NUMBER,    KEY_STRETCH,  WORD_PRINT_CHARACTER,   WORD_SPACE,        KEY_NEW_LINE,
    KEY_ERASE,         WORD_MINUS_ONE, WORD_STORE,   WORD_VARIABLE,          KEY_NEXT_VARIABLE, WORD_INPUT,
    WORD_DIVIDE,       WORD_REMAINDER, WORD_IF_ZERO, WORD_IF_NEGATIVE,       WORD_THEN,         WORD_GO_TO,
    WORD_OPENING,      WORD_CLOSING,   WORD_EXIT,    WORD_PRINT_THOUSANDTHS, WORD_COMMENT,      WORD_BREAK,
};

static Keyword key_face(int key)
{
    switch (key) {
    case WORD_SPACE: return (Keyword){"_", {"띄기, ×", "space, ×"}};
    case KEY_STRETCH: return (Keyword){"오", {"+1", "+1"}};
    case KEY_NEXT_VARIABLE: return (Keyword){"동", {"다음 변수", "next var"}};
    case KEY_NEW_LINE: return (Keyword){"↓", {"줄 바꿈", "new line"}};
    case KEY_ERASE: return (Keyword){"←", {"지우기", "erase"}};
    default: return KEYWORDS[key];
    }
}

/* 오 goes inside the number that the caret stands after, which makes it one larger. */
static void stretch_number(TextEdit *edit)
{
    Span text = buffer_span(&edit->text);
    size_t before = utf8_previous(text, edit->caret);
    bool after_number =
        edit->caret == edit->anchor && span_equals(span_between(text, before, edit->caret), span_of("옹"));
    if (after_number)
        edit_move(edit, MOVE_LEFT, true);
    edit_insert(edit, span_of(after_number ? "오옹" : "오"));
}

static void press_key(TextEdit *edit, int key)
{
    if (key == KEY_ERASE)
        edit_erase(edit, MOVE_LEFT);
    else if (key == KEY_STRETCH)
        stretch_number(edit);
    else
        edit_insert(edit, span_of(key == WORD_SPACE     ? " "
                                  : key == KEY_NEW_LINE ? "\n"
                                                        : key_face(key).spelling));
}

/* Some keywords are long, and letters may not shrink, so a key is as wide as its words need. */
static float key_width(int index, Language language)
{
    Keyword face = key_face(KEYBOARD[index]);
    float letters = max_float(text_width(span_of(face.spelling), FACE_ROUND, 13),
                              text_width(span_of(face.meaning[language]), FACE_ROUND, SMALLEST_TEXT_SIZE));
    return max_float(LEAST_KEY_WIDTH, letters + 14);
}

/* The first key that does not fit in a row which starts with `first`. */
static int end_of_row(int first, float width, Language language)
{
    int end = first;
    while (end < COUNT_OF(KEYBOARD) && key_width(end, language) <= width)
        width -= key_width(end++, language) + KEY_GAP;
    return max_int(end, min_int(first + 1, COUNT_OF(KEYBOARD)));
}

/* Its last row is `kept_width` shorter, for the More button. */
static int end_of_page(int first, float width, int rows, float kept_width, Language language)
{
    for (int row = 1; row <= rows; row++)
        first = end_of_row(first, row == rows ? width - kept_width : width, language);
    return first;
}

static void draw_key_row(Cabinet *cabinet, Rect row, int first, int end)
{
    Ui *ui = &cabinet->ui;
    float spare = row.width + KEY_GAP;
    for (int i = first; i < end; i++)
        spare -= key_width(i, ui->language) + KEY_GAP;
    for (int i = first; i < end; i++) {
        int key = KEYBOARD[i];
        Keyword face = key_face(key);
        Span line = span_of(face.spelling), word;
        Color color =
            key < WORD_SPACE ? color_lighter(INK_COLORS[take_inked_text(&line, &word)], 0.4f) : WHITE;
        Button button = {face.spelling, .color = color, .note = face.meaning[ui->language], .text_size = 15};
        float width = key_width(i, ui->language) + min_float(spare / (float)(end - first), LEAST_KEY_WIDTH);
        if (ui_button(ui, text_format("keyword-%d", key).text, cut_left(&row, width, KEY_GAP), button))
            press_key(&cabinet->code_lab->field.edit, key);
    }
}

static void draw_keyboard(Cabinet *cabinet, Rect rect, int rows)
{
    Language language = cabinet->ui.language;
    CodeLab *code_lab = cabinet->code_lab;
    bool has_pages = end_of_page(0, rect.width, rows, 0, language) < COUNT_OF(KEYBOARD);
    float kept_width = has_pages ? LEAST_KEY_WIDTH + KEY_GAP : 0;
    int page_starts[COUNT_OF(KEYBOARD)], pages = 0;
    for (int key = 0; key < COUNT_OF(KEYBOARD);
         key = end_of_page(key, rect.width, rows, kept_width, language))
        page_starts[pages++] = key;
    int page = code_lab->keyword_page % pages, first = page_starts[page];
    Rect more = {0};
    for (int i = 0; i < rows; i++) {
        Rect row = rect_part(rect, 1, rows, i, KEY_GAP);
        if (has_pages && i == rows - 1)
            more = cut_right(&row, LEAST_KEY_WIDTH, KEY_GAP);
        int end = end_of_row(first, row.width, language);
        draw_key_row(cabinet, row, first, end);
        first = end;
    }
    Label count = text_format("%d/%d", page + 1, pages);
    if (has_pages
        && ui_button(&cabinet->ui, "more-keywords", more,
                     (Button){SAY(language, "더", "More"), .note = count.text, .text_size = 15}))
        code_lab->keyword_page = (page + 1) % pages;
}

static void draw_tools(Cabinet *cabinet, Rect tools)
{
    Ui *ui = &cabinet->ui;
    Language language = ui->language;
    TextEdit *edit = &cabinet->code_lab->field.edit;
    Button undo = {SAY(language, "되돌리기", "Undo"), ICON_UNDO, .icon_only = true,
                   .disabled = edit->done == 0};
    Button redo = {SAY(language, "다시 하기", "Redo"), ICON_REDO, .icon_only = true,
                   .disabled = edit->done == edit->change_count};
    if (ui_button(ui, "undo", rect_part(tools, 4, 1, 0, 4), undo))
        edit_undo(edit);
    if (ui_button(ui, "redo", rect_part(tools, 4, 1, 1, 4), redo))
        edit_redo(edit);
    if (ui_button(ui, "open-code", rect_part(tools, 4, 1, 2, 4),
                  (Button){SAY(language, "열기", "Open"), ICON_OPEN, .icon_only = true}))
        ask_for_file(cabinet, ".dh");
    if (ui_button(ui, "save-code", rect_part(tools, 4, 1, 3, 4),
                  (Button){SAY(language, "저장", "Save"), ICON_SAVE, .icon_only = true}))
        offer_file(cabinet, "program.dh", buffer_span(&edit->text));
}

static int page_count(const CodeLab *code_lab)
{
    return code_lab->file.size || code_lab->has_draft[PAGE_FILE] || code_lab->page == PAGE_FILE ? CODE_PAGES
                                                                                                : PAGE_FILE;
}

/* An example that has been changed has a star, and pressing it again offers to put it back. */
static void draw_page_tab(Cabinet *cabinet, int page, Rect rect)
{
    Ui *ui = &cabinet->ui;
    CodeLab *code_lab = cabinet->code_lab;
    bool is_example = page != PAGE_MINE && page != PAGE_FILE;
    Label id = text_format(page == PAGE_MINE ? "my-code" : "opened-code");
    Label name = text_format("%s", page == PAGE_MINE ? SAY(ui->language, "내 코드", "Mine")
                                                     : SAY(ui->language, "파일", "File"));
    if (is_example) {
        int example = page - PAGE_FIRST_EXAMPLE;
        id = text_format("example-%d", example);
        name = text_format("%s%s", cabinet->play->replay.game->code->examples[example].name[ui->language],
                           code_lab->has_draft[page] ? " *" : "");
    }
    Button tab = {name.text, .color = is_example ? CREAM : pale(MINT), .is_switch = true,
                  .on = page == code_lab->page, .text_size = 16};
    if (!ui_button(ui, id.text, rect, tab))
        return;
    code_lab_save(cabinet);
    if (page != code_lab->page)
        code_lab_turn_to(cabinet, page);
    else if (is_example && code_lab->has_draft[page])
        code_lab_ask_to_restore(cabinet);
}

/* The player's own pages stand beside the tools if there is room, and else among the examples. */
static void draw_pages(Cabinet *cabinet, Rect beside_tools, Rect *rest)
{
    int own_count = page_count(cabinet->code_lab) - COUNT_OF(cabinet->play->replay.game->code->examples);
    bool fit_beside = beside_tools.width >= 2 * 56;
    Grid examples =
        cut_grid(rest, PAGE_FILE - PAGE_FIRST_EXAMPLE + (fit_beside ? 0 : own_count), 70, TOUCH_SIZE);
    Grid own = {beside_tools, own_count, 1};
    int cell = 0;
    draw_page_tab(cabinet, PAGE_MINE, fit_beside ? grid_cell(own, 0) : grid_cell(examples, cell++));
    if (own_count > 1)
        draw_page_tab(cabinet, PAGE_FILE, fit_beside ? grid_cell(own, 1) : grid_cell(examples, cell++));
    for (int page = PAGE_FIRST_EXAMPLE; page < PAGE_FILE; page++)
        draw_page_tab(cabinet, page, grid_cell(examples, cell++));
}

/* What was printed, on one line: a line feed shows as a space. */
static Excerpt printed_words(const Buffer *output)
{
    Buffer line = {0};
    Span text = utf8_trim(buffer_span(output));
    for (size_t at = 0; at < text.size && line.size < sizeof(Excerpt);) {
        uint32_t character = utf8_next(text, &at);
        utf8_add(&line, is_white_space(character) ? ' ' : character);
    }
    Excerpt excerpt = utf8_excerpt(buffer_span(&line), 40);
    buffer_free(&line);
    return excerpt;
}

/* True if it tells of a fault. */
static bool write_output(const Cabinet *cabinet, const CodeSetup *code, Buffer *text)
{
    Language language = cabinet->ui.language;
    const Report *report = cabinet->code_lab->machine ? donghyun_report(cabinet->code_lab->machine) : NULL;
    bool failed = report && report->progress == FAILED;
    if (!report)
        buffer_printf(text, "%s", code->help[language]);
    else if (report->output.size || !failed)
        buffer_printf(text, "%s %s\n", SAY(language, "출력:", "Output:"),
                      report->output.size ? printed_words(&report->output).text
                                          : SAY(language, "(없음)", "(none)"));
    if (failed)
        buffer_printf(text, SAY(language, "%d줄 %d칸, %s", "Line %d, column %d, %s"), report->place.line,
                      report->place.column, report->problem.text[language]);
    else if (report && report->progress == RUNNING)
        buffer_printf(text, SAY(language, "도는 중: %s걸음", "Running: %s steps"),
                      text_number(report->steps).text);
    return failed;
}

/* A long message takes room from the editor rather than shrinking. */
static float output_height(const char *text, Rect room)
{
    float needed = paragraph_height(text, room.width - RUN_WIDTH - 6 - 16, (TextStyle){.size = 14}) + 6;
    return clamp_float(needed, OUTPUT_HEIGHT, max_float(OUTPUT_HEIGHT, room.height * 0.36f));
}

static void draw_output(Ui *ui, const char *text, bool failed, Rect rect)
{
    draw_well(&ui->draw, rect, failed ? 0xffdcd4ffu : SAND);
    draw_paragraph(&ui->draw, text, rect_inset(rect, 8, 3),
                   (TextStyle){15, failed ? 0xa8161cffu : INK, .align = ALIGN_LEFT});
    ui_describe(ui, "output", text, rect);
}

static void draw_run_button(Cabinet *cabinet, Rect rect)
{
    Ui *ui = &cabinet->ui;
    CodeLab *code_lab = cabinet->code_lab;
    bool running = code_lab_is_running(code_lab);
    Button button = {running ? SAY(ui->language, "멈춤", "Stop") : SAY(ui->language, "시작", "Start"),
                     running ? ICON_PAUSE : ICON_PLAY, running ? PINK : MINT,
                     .note = ui->has[DEVICE_KEYBOARD] && !running ? "Ctrl+Enter" : NULL, .text_size = 19};
    if (!ui_button(ui, "run-code", rect, button))
        return;
    donghyun_free(code_lab->machine);
    code_lab->machine = NULL;
    cabinet->wants_submit = !running;
}

void draw_code_lab(Cabinet *cabinet, Rect rect)
{
    Ui *ui = &cabinet->ui;
    const CodeSetup *code = cabinet->play->replay.game->code;
    Rect rest = rect_inset(rect, 9, 9);
    draw_panel(&ui->draw, rect, CREAM);
    /* On a phone on its side the buttons stand beside the editor. With a phone's keyboard up there
     * is room for little but the text. */
    bool sideways = rect.width > 500 && rect.height < 470, squeezed = !sideways && rect.height < 420;
    Rect column = sideways ? cut_right(&rest, 256, 8) : rest, *controls = sideways ? &column : &rest;
    if (rect.height > 600)
        ui_text(
            ui,
            SAY(ui->language, "코드 랩: 동현랭으로 판 짜기", "Code lab: set the game up in Donghyun-lang"),
            cut_top(&rest, 26, 4), (TextStyle){20, .align = ALIGN_LEFT});
    if (!squeezed) {
        Rect top = cut_top(controls, TOUCH_SIZE, GRID_GAP),
             tools = cut_right(&top, sideways ? top.width : 4 * TOUCH_SIZE + 12, GRID_GAP);
        draw_pages(cabinet, top, controls);
        draw_tools(cabinet, tools);
    }
    Buffer output = {0};
    bool failed = write_output(cabinet, code, &output);
    Rect bottom = cut_bottom(&rest, output_height(buffer_text(&output), rest), 6);
    bool by_touch = ui->has[DEVICE_TOUCH];
    int rows = sideways ? 3 : squeezed ? 1 : by_touch || rest.height < 400 ? 2 : 4;
    Rect keyboard = cut_bottom(controls, (float)rows * (TOUCH_SIZE + KEY_GAP) - KEY_GAP, 6);
    cabinet->code_lab->field.label = SAY(ui->language, "동현랭 프로그램", "Donghyun-lang program");
    draw_field(cabinet, &cabinet->code_lab->field, rest);
    draw_keyboard(cabinet, keyboard, rows);
    Rect run = cut_right(&bottom, RUN_WIDTH, 6);
    draw_output(ui, buffer_text(&output), failed, bottom);
    draw_run_button(cabinet, cut_bottom(&run, OUTPUT_HEIGHT, 0));
    cabinet->notice.area = rest;
    buffer_free(&output);
}
