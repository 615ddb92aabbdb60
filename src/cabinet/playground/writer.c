/* The page that writes code for the player: an expression for a number, or statements that print a text. */
#include "cabinet/playground/desk.h"

#include "base/numbers.h"
#include "base/utf8.h"
#include "cabinet/parts/parts.h"
#include "donghyun/writing.h"

enum {
    PAGE_WIDTH = 520,
    NUMBER_PAGE_HEIGHT = 380,
    TEXT_PAGE_HEIGHT = 290,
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

static bool plan(Writer *writer, const TextEdit *program)
{
    Span typed = buffer_span(&writer->field.edit.text);
    int64_t number = 0;
    if (writer->wish == WANTS_NUMBER) {
        if (!read_wanted_number(typed, &number, &writer->problem))
            return false;
        plan_number(program, number, &writer->insertion);
        return true;
    }
    if (typed.size == 0)
        return fail(&writer->problem, "출력할 글을 써 주세요.", "Type the text to print.");
    plan_printing(typed, &writer->insertion);
    return true;
}

static Writer *current_writer(Cabinet *cabinet)
{
    Writer *writer = &desk_of(cabinet)->writer;
    TextEdit *edit = &writer->field.edit;
    if (writer->planned_revision != edit->revision)
        writer->is_ready = plan(writer, &cabinet->playground->code.edit);
    writer->planned_revision = edit->revision;
    if (edit->refused) {
        Problem problem;
        fail(&problem, "한 번에 %zu바이트까지 쓸 수 있어요", "This takes up to %zu bytes at a time",
             edit->limit);
        cabinet_complain(cabinet, &problem);
        edit->refused = false;
    }
    return writer;
}

static void insert(Cabinet *cabinet)
{
    const Writer *writer = current_writer(cabinet);
    if (!writer->is_ready) {
        play_sound(&cabinet->ui.speaker, "refuse", 0);
        return;
    }
    carry_out_insertion(&cabinet->playground->code.edit, &writer->insertion);
    close_screen(cabinet);
    desk_of(cabinet)->input_has_keys = false;
    start_typing_if_at_keys(cabinet);
}

/* The expression, and under it the same in figures. */
static Label preview_of_number(Span expression)
{
    Buffer figures = {0};
    explain_number(expression, &figures);
    Label preview = text_format("%s\n%s", utf8_excerpt(expression, LONGEST_PREVIEW).text,
                                utf8_excerpt(buffer_span(&figures), LONGEST_PREVIEW).text);
    buffer_free(&figures);
    return preview;
}

static Label preview_of(const Insertion *insertion, Language language)
{
    int count = inserted_statement_count(insertion);
    if (count == 0)
        return preview_of_number(buffer_span(&insertion->at_caret));
    if (!insertion->variable)
        return text_format(
            SAY(language, "이 글을 출력하는 문장 %d개를 넣어요.", "Statements that will print it: %d."),
            count);
    return text_format(
        SAY(language,
            "여기에 바로 쓰기에는 길어서, 앞 문장에서 변수%d에 저장해요. 뒤의 문장 번호가 %d씩 커지니 이동을 확인하세요.",
            "It is too long to stand here, so it is first stored in variable %d. Later statements' numbers go up by %d, so check your jumps."),
        insertion->variable, count);
}

static Rect draw_writers_page(Cabinet *cabinet, Writer *writer)
{
    Language language = cabinet->ui.language;
    if (writer->wish == WANTS_TEXT) {
        Rect room = draw_short_page(cabinet, SAY(language, "글 만들기", "Any text"), PLAYGROUND_COLOR,
                                    PAGE_WIDTH, TEXT_PAGE_HEIGHT);
        Rect page = begin_page_scroll(cabinet, room);
        writer->field.label = SAY(language, "출력할 글", "The text to print");
        draw_field(cabinet, &writer->field, cut_top(&page, TEXT_FIELD_HEIGHT, GRID_GAP));
        return page;
    }
    Rect room = draw_short_page(cabinet, SAY(language, "수 만들기", "Any number"), PLAYGROUND_COLOR,
                                PAGE_WIDTH, NUMBER_PAGE_HEIGHT);
    Rect page = begin_page_scroll(cabinet, room);
    writer->field.label = SAY(language, "정수", "A whole number");
    draw_field(cabinet, &writer->field, cut_top(&page, TOUCH_SIZE, GRID_GAP));
    draw_keypad(cabinet, &writer->field, "1234567890-", KEYPAD_COLUMNS, &page);
    return page;
}

static void draw_writer(Cabinet *cabinet)
{
    Ui *ui = &cabinet->ui;
    Language language = ui->language;
    Writer *writer = current_writer(cabinet);
    Rect page = draw_writers_page(cabinet, writer);
    Button button = {.label = SAY(language, "프로그램에 넣기", "Put it in the program"),
                     .icon = ICON_PENCIL,
                     .color = writer->is_ready ? SUN : SAND};
    if (ui_button(ui, "insert", cut_top(&page, TOUCH_SIZE, 2 * GRID_GAP), button))
        cabinet->wants_submit = true;
    if (writer->is_ready)
        add_paragraph(ui, &page, preview_of(&writer->insertion, language).text,
                      (TextStyle){.size = 17, .color = GRAPE});
    else
        add_paragraph(ui, &page, writer->problem.text[language], (TextStyle){.size = 17});
    ui_end_scroll(ui, page);
}

static void leave_writer(Cabinet *cabinet)
{
    Writer *writer = &desk_of(cabinet)->writer;
    edit_free(&writer->field.edit);
    insertion_free(&writer->insertion);
    cabinet->field = NULL;
}

static const Screen WRITER_SCREEN = {
    .name = "writer", .draw = draw_writer, .submit = insert, .leave = leave_writer};

void open_writer(Cabinet *cabinet, KeywordWish wish)
{
    Writer *writer = &desk_of(cabinet)->writer;
    *writer = (Writer){.wish = wish, .field.edit.limit = LONGEST_NUMBER, .planned_revision = -1};
    if (wish == WANTS_TEXT)
        writer->field = (Field){.edit.limit = LONGEST_TEXT, .has_lines = true};
    open_screen(cabinet, &WRITER_SCREEN);
    start_typing_if_at_keys(cabinet);
}
