/* A button for each of the language's words, so that a program can be written with a finger or a pad. */
#include "cabinet/code/state.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "base/utf8.h"

/* What can be typed besides the language's own words. */
enum { TYPE_STRETCH = WORD_SPACE + 1, TYPE_NEXT_VARIABLE, TYPE_NEW_LINE, TYPE_ERASE };

enum { LEAST_WIDTH = 54, PADDING = 14, GAP = 3, LEAST_SPELLING_SIZE = 13, SPELLING_SIZE = 15 };

/* The most used come first. */
static const int WORDS[] = {
    WORD_PRINT_NUMBER,  WORD_NUMBER,
    TYPE_STRETCH,       WORD_PRINT_CHARACTER,
    WORD_SPACE,         TYPE_NEW_LINE,
    TYPE_ERASE,         WORD_MINUS_ONE,
    WORD_STORE,         WORD_VARIABLE,
    TYPE_NEXT_VARIABLE, WORD_INPUT,
    WORD_DIVIDE,        WORD_REMAINDER,
    WORD_IF_ZERO,       WORD_IF_NEGATIVE,
    WORD_THEN,          WORD_GO_TO,
    WORD_OPENING,       WORD_CLOSING,
    WORD_EXIT,          WORD_PRINT_THOUSANDTHS,
    WORD_COMMENT,       WORD_BREAK,
};
enum { BUTTON_COUNT = COUNT_OF(WORDS) };

static Keyword face_of(int word)
{
    switch (word) {
    case WORD_SPACE: return (Keyword){.spelling = "_", .meaning = {"띄기, ×", "space, ×"}};
    case TYPE_STRETCH: return (Keyword){.spelling = "오", .meaning = {"+1", "+1"}};
    case TYPE_NEXT_VARIABLE: return (Keyword){.spelling = "동", .meaning = {"다음 변수", "next var"}};
    case TYPE_NEW_LINE: return (Keyword){.spelling = "↓", .meaning = {"줄 바꿈", "new line"}};
    case TYPE_ERASE: return (Keyword){.spelling = "←", .meaning = {"지우기", "erase"}};
    default: return KEYWORDS[word];
    }
}

/* 오 goes inside the number that the caret stands after, which makes it one larger. */
static void stretch_number(TextEdit *edit)
{
    Span text = buffer_span(&edit->text);
    Span last_letter = span_between(text, utf8_previous(text, edit->caret), edit->caret);
    if (edit->caret == edit->anchor && span_equals(last_letter, span_of("옹"))) {
        edit_move(edit, MOVE_LEFT, true);
        edit_insert(edit, span_of("오옹"));
    } else {
        edit_insert(edit, span_of("오"));
    }
}

static void type_word(TextEdit *edit, int word)
{
    switch (word) {
    case TYPE_ERASE: edit_erase(edit, MOVE_LEFT); break;
    case TYPE_STRETCH: stretch_number(edit); break;
    case TYPE_NEW_LINE: edit_insert(edit, span_of("\n")); break;
    case WORD_SPACE: edit_insert(edit, span_of(" ")); break;
    default: edit_insert(edit, span_of(face_of(word).spelling)); break;
    }
}

/* A paler shade of what the word has in the editor. */
static Color color_of(int word)
{
    if (word >= WORD_SPACE)
        return WHITE;
    Span spelling = span_of(face_of(word).spelling);
    Span piece;
    int ink = (int)take_inked_text(&spelling, &piece);
    return color_lighter(INK_COLORS[ink], 0.4f);
}

/* Some keywords are long, and letters may not shrink, so a button is as wide as its words need. */
static float button_width(int index, Language language)
{
    Keyword face = face_of(WORDS[index]);
    float spelling = text_width(span_of(face.spelling), FACE_ROUND, LEAST_SPELLING_SIZE);
    float meaning = text_width(span_of(face.meaning[language]), FACE_ROUND, SMALLEST_TEXT_SIZE);
    return max_float(LEAST_WIDTH, max_float(spelling, meaning) + PADDING);
}

/* The first button that does not fit in a row which starts with `first`. A row takes at least one. */
static int end_of_row(int first, float width, Language language)
{
    int end = first;
    while (end < BUTTON_COUNT && (end == first || button_width(end, language) <= width)) {
        width -= button_width(end, language) + GAP;
        end++;
    }
    return end;
}

/* Its last row is `kept_width` shorter, for the More button. */
static int end_of_page(int first, float width, int rows, float kept_width, Language language)
{
    for (int row = 1; row < rows; row++)
        first = end_of_row(first, width, language);
    return end_of_row(first, width - kept_width, language);
}

/* The width that is left over is shared out among the buttons. */
static void draw_row(Ui *ui, TextEdit *edit, Rect row, int first, int end)
{
    float spare = row.width + GAP;
    for (int i = first; i < end; i++)
        spare -= button_width(i, ui->language) + GAP;
    for (int i = first; i < end; i++) {
        int word = WORDS[i];
        Keyword face = face_of(word);
        Button button = {.label = face.spelling,
                         .color = color_of(word),
                         .note = face.meaning[ui->language],
                         .text_size = SPELLING_SIZE};
        float width = button_width(i, ui->language) + min_float(spare / (float)(end - first), LEAST_WIDTH);
        if (ui_button(ui, text_format("keyword-%d", word).text, cut_left(&row, width, GAP), button))
            type_word(edit, word);
    }
}

typedef struct {
    int first_buttons[BUTTON_COUNT];
    int count;
} Pages;

static Pages share_into_pages(float width, int rows, Language language)
{
    bool fits_on_one = end_of_page(0, width, rows, 0, language) == BUTTON_COUNT;
    Pages pages = {.count = 1};
    if (fits_on_one)
        return pages;
    int first = end_of_page(0, width, rows, LEAST_WIDTH + GAP, language);
    while (first < BUTTON_COUNT) {
        pages.first_buttons[pages.count++] = first;
        first = end_of_page(first, width, rows, LEAST_WIDTH + GAP, language);
    }
    return pages;
}

float keywords_height(int rows)
{
    return (float)rows * (TOUCH_SIZE + GAP) - GAP;
}

void draw_keywords(Ui *ui, CodeLab *code_lab, Rect rect, int rows)
{
    Pages pages = share_into_pages(rect.width, rows, ui->language);
    int page = code_lab->keyword_page % pages.count;
    int first = pages.first_buttons[page];
    Rect more = {0};
    for (int i = 0; i < rows; i++) {
        Rect row = rect_part(rect, 1, rows, i, GAP);
        if (pages.count > 1 && i == rows - 1)
            more = cut_right(&row, LEAST_WIDTH, GAP);
        int end = end_of_row(first, row.width, ui->language);
        draw_row(ui, &code_lab->field.edit, row, first, end);
        first = end;
    }
    if (pages.count == 1)
        return;
    Label note = text_format("%d/%d", page + 1, pages.count);
    Button button = {.label = SAY(ui->language, "더", "More"), .note = note.text, .text_size = SPELLING_SIZE};
    if (ui_button(ui, "more-keywords", more, button))
        code_lab->keyword_page = (page + 1) % pages.count;
}
