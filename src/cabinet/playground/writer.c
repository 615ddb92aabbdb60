/* The page that writes code for the player: an expression for a number, or statements that print a text. */
#include "cabinet/playground/desk.h"

#include "base/numbers.h"
#include "base/utf8.h"
#include "cabinet/parts/parts.h"
#include "donghyun/writing.h"

enum {
    PAGE_WIDTH = 520,
    NUMBER_PAGE_HEIGHT = 420,
    TEXT_PAGE_HEIGHT = 340,
    TEXT_FIELD_HEIGHT = 96,
    LONGEST_NUMBER = 40,  /* bytes, as typed */
    LONGEST_TEXT = 4000,  /* bytes */
    LONGEST_PREVIEW = 50, /* characters */
    KEYPAD_COLUMNS = 6,
};

/* Commas and spaces may part its digits. */
static bool read_wanted_number(Span typed, int64_t *number, Problem *problem)
{
    Buffer digits = {0};
    for (size_t i = 0; i < typed.size; i++)
        if (typed.data[i] != ',' && typed.data[i] != ' ')
            buffer_add_byte(&digits, (unsigned char)typed.data[i]);
    bool is_integer = parse_integer(digits.data, digits.size, number);
    buffer_free(&digits);
    if (!is_integer)
        return fail(problem, "정수를 써 주세요. 2027이나 -15처럼요.",
                    "Type a whole number, such as 2027 or -15.");
    if (*number > LARGEST_EXACT_INTEGER || *number < -LARGEST_EXACT_INTEGER)
        return fail(problem, "동현랭의 수는 ±9,007,199,254,740,991까지예요.",
                    "Donghyun-lang's numbers go up to ±9,007,199,254,740,991.");
    return true;
}

static bool write_code(const Desk *desk, Buffer *code, Problem *problem)
{
    Span typed = buffer_span(&desk->wanted.edit.text);
    int64_t number = 0;
    if (desk->wish == WANTS_TEXT && typed.size == 0)
        return fail(problem, "출력할 글을 써 주세요. 한 번에 4,000바이트까지예요.",
                    "Type the text to print, up to 4,000 bytes at a time.");
    if (desk->wish == WANTS_TEXT)
        write_printing(typed, code);
    else if (read_wanted_number(typed, &number, problem))
        write_number(number, code);
    return code->size > 0;
}

/* Statements go on lines of their own, after the caret's, and never outside the opening and the closing. */
static void insert_statements(Editor *editor, Buffer *code)
{
    TextEdit *edit = &editor->field->edit;
    Span text = buffer_span(&edit->text);
    const char *opening = KEYWORDS[WORD_OPENING].spelling, *closing = KEYWORDS[WORD_CLOSING].spelling;
    if (utf8_trim(text).size == 0) {
        buffer_replace(code, 0, 0, span_of(text_format("%s\n", opening).text));
        buffer_printf(code, "%s\n", closing);
        edit_replace_all(edit, buffer_span(code));
        return;
    }
    size_t caret = edit->caret;
    if (span_find(text, opening) < text.size && caret < span_find(text, opening))
        caret = span_find(text, opening);
    Span up_to_line_end = utf8_trim(span_between(text, 0, line_end_at(text, caret)));
    size_t last_word = (size_t)(up_to_line_end.data - text.data) + up_to_line_end.size;
    Span last_line = utf8_trim(span_between(text, line_start_at(text, last_word), last_word));
    size_t at = line_end_at(text, caret);
    if (span_starts_with(last_line, closing)) {
        at = line_start_at(text, last_word);
    } else {
        code->size--; /* the line feed that is there ends the last of them */
        if (line_start_at(text, caret) < at)
            buffer_replace(code, 0, 0, span_of("\n"));
    }
    edit_select(edit, at, at);
    edit_insert(edit, buffer_span(code));
}

static void insert(Cabinet *cabinet)
{
    Desk *desk = desk_of(cabinet);
    Buffer code = {0};
    Problem problem;
    if (write_code(desk, &code, &problem)) {
        if (desk->wish == WANTS_TEXT)
            insert_statements(&desk->editor, &code);
        else
            edit_insert(&cabinet->playground->code.edit, buffer_span(&code));
        close_screen(cabinet);
        desk->input_has_keys = false;
        start_typing_if_at_keys(cabinet);
    } else {
        play_sound(&cabinet->ui.speaker, "refuse", 0);
    }
    buffer_free(&code);
}

static Label preview_of(const Desk *desk, Span code, Language language)
{
    if (desk->wish == WANTS_NUMBER)
        return text_format("%s", utf8_excerpt(code, LONGEST_PREVIEW).text);
    int lines = 0;
    while (code.size > 0) {
        span_cut(&code, '\n');
        lines++;
    }
    return text_format(
        SAY(language, "이 글을 출력하는 문장 %d개를 넣어요.", "Statements that will print it: %d."), lines);
}

static void draw_writer(Cabinet *cabinet)
{
    Ui *ui = &cabinet->ui;
    Language language = ui->language;
    Desk *desk = desk_of(cabinet);
    bool is_number = desk->wish == WANTS_NUMBER;
    const char *title =
        is_number ? SAY(language, "수 만들기", "Any number") : SAY(language, "글 만들기", "Any text");
    Rect room = draw_short_page(cabinet, title, PLAYGROUND_COLOR, PAGE_WIDTH,
                                is_number ? NUMBER_PAGE_HEIGHT : TEXT_PAGE_HEIGHT);
    Rect page = begin_page_scroll(cabinet, room);

    desk->wanted.label =
        is_number ? SAY(language, "정수", "A whole number") : SAY(language, "출력할 글", "The text to print");
    if (desk->wanted.edit.refused)
        play_sound(&ui->speaker, "refuse", 0);
    desk->wanted.edit.refused = false;
    draw_field(cabinet, &desk->wanted, cut_top(&page, is_number ? TOUCH_SIZE : TEXT_FIELD_HEIGHT, GRID_GAP));
    if (is_number)
        draw_keypad(cabinet, &desk->wanted, "1234567890-", KEYPAD_COLUMNS, &page);

    Buffer code = {0};
    Problem problem;
    bool is_ready = write_code(desk, &code, &problem);
    Button button = {.label = SAY(language, "프로그램에 넣기", "Put it in the program"),
                     .icon = ICON_PENCIL,
                     .color = is_ready ? SUN : SAND};
    if (ui_button(ui, "insert", cut_top(&page, TOUCH_SIZE, GRID_GAP), button))
        cabinet->wants_submit = true;
    if (is_ready)
        add_paragraph(ui, &page, preview_of(desk, buffer_span(&code), language).text,
                      (TextStyle){.size = 17, .color = GRAPE});
    else
        add_paragraph(ui, &page, problem.text[language], (TextStyle){.size = 17});
    if (is_number)
        add_paragraph(
            ui, &page,
            SAY(language, "식은 왼쪽부터 계산하니, 긴 수는 식의 맨 앞에 넣거나 먼저 변수에 저장하세요.",
                "Expressions go from left to right, so put a long number first, or store it in a variable."),
            (TextStyle){.size = 14, .color = FADED_INK});
    ui_end_scroll(ui, page);
    buffer_free(&code);
}

static void leave_writer(Cabinet *cabinet)
{
    edit_free(&desk_of(cabinet)->wanted.edit);
    cabinet->field = NULL;
}

static const Screen WRITER_SCREEN = {
    .name = "writer", .draw = draw_writer, .submit = insert, .leave = leave_writer};

void open_writer(Cabinet *cabinet, KeywordWish wish)
{
    Desk *desk = desk_of(cabinet);
    desk->wish = wish;
    desk->wanted = (Field){.edit.limit = LONGEST_NUMBER};
    if (wish == WANTS_TEXT)
        desk->wanted = (Field){.edit.limit = LONGEST_TEXT, .has_lines = true};
    open_screen(cabinet, &WRITER_SCREEN);
    start_typing_if_at_keys(cabinet);
}
