/* A button for each of the language's words, so that a program can be written with a finger or a pad. */
#include "cabinet/editor/editor.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "cabinet/editor/by_words.h"

/* What can be typed besides the language's own words. */
enum {
    NO_WORD = -1,
    TYPE_STRETCH = WORD_SPACE + 1,
    TYPE_NEXT_VARIABLE,
    TYPE_NEW_LINE,
    TYPE_ERASE,
    GO_LEFT,
    GO_RIGHT,
    GO_UP,
    GO_DOWN,
    GO_UNDO,
    GO_REDO,
    ASK_NUMBER,
    ASK_TEXT,
    MOST_BUTTONS_IN_PAD,
};

enum { LEAST_WIDTH = 54, PADDING = 14, GAP = 3, LEAST_SPELLING_SIZE = 13, SPELLING_SIZE = 15 };

/* The most used come first. */
/* clang-format off */
static const int FOR_A_SETUP[] = {
    WORD_PRINT_NUMBER, WORD_NUMBER, TYPE_STRETCH, WORD_PRINT_CHARACTER, WORD_SPACE, TYPE_NEW_LINE, TYPE_ERASE,
    WORD_MINUS_ONE, WORD_STORE, WORD_VARIABLE, TYPE_NEXT_VARIABLE, WORD_INPUT, WORD_DIVIDE, WORD_REMAINDER,
    WORD_IF_ZERO, WORD_IF_NEGATIVE, WORD_THEN, WORD_GO_TO, WORD_OPENING, WORD_CLOSING, WORD_EXIT,
    WORD_PRINT_THOUSANDTHS, WORD_COMMENT, WORD_BREAK,
};
static const int FOR_ANY_PROGRAM[] = {
    WORD_PRINT_NUMBER, WORD_PRINT_CHARACTER, WORD_INPUT, ASK_NUMBER, TYPE_ERASE, WORD_NUMBER, TYPE_STRETCH,
    WORD_MINUS_ONE, WORD_SPACE, TYPE_NEW_LINE, WORD_STORE, WORD_VARIABLE, TYPE_NEXT_VARIABLE, GO_UNDO, GO_UP,
    GO_DOWN, WORD_IF_ZERO, WORD_IF_NEGATIVE, WORD_THEN, WORD_GO_TO, WORD_DIVIDE, WORD_REMAINDER, ASK_TEXT,
    GO_LEFT, GO_RIGHT, GO_REDO, WORD_OPENING, WORD_CLOSING, WORD_EXIT, WORD_PRINT_THOUSANDTHS, WORD_COMMENT,
    WORD_BREAK,
};
/* clang-format on */

typedef struct {
    const int *words;
    int count;
    Language language;
} Pad;

static Keyword face_of(int word)
{
    switch (word) {
    case WORD_SPACE: return (Keyword){.spelling = "_", .meaning = {"빈칸, ×", "space, ×"}};
    case TYPE_STRETCH: return (Keyword){.spelling = "오", .meaning = {"+1", "+1"}};
    case TYPE_NEXT_VARIABLE: return (Keyword){.spelling = "동", .meaning = {"다음 변수", "next var"}};
    case TYPE_NEW_LINE: return (Keyword){.spelling = "↓", .meaning = {"줄 바꿈", "new line"}};
    case TYPE_ERASE: return (Keyword){.spelling = "←", .meaning = {"지우기", "erase"}};
    case GO_LEFT: return (Keyword){.spelling = "", .meaning = {"왼쪽", "left"}};
    case GO_RIGHT: return (Keyword){.spelling = "", .meaning = {"오른쪽", "right"}};
    case GO_UP: return (Keyword){.spelling = "", .meaning = {"윗줄", "up"}};
    case GO_DOWN: return (Keyword){.spelling = "", .meaning = {"아랫줄", "down"}};
    case GO_UNDO: return (Keyword){.spelling = "", .meaning = {"되돌리기", "undo"}};
    case GO_REDO: return (Keyword){.spelling = "", .meaning = {"다시 하기", "redo"}};
    case ASK_NUMBER: return (Keyword){.spelling = "123", .meaning = {"수 만들기", "any number"}};
    case ASK_TEXT: return (Keyword){.spelling = "가A", .meaning = {"글 만들기", "any text"}};
    default: return KEYWORDS[word];
    }
}

static KeywordWish type_word(TextEdit *edit, int word)
{
    switch (word) {
    case ASK_NUMBER: return WANTS_NUMBER;
    case ASK_TEXT: return WANTS_TEXT;
    case GO_LEFT: move_by_word(edit, false); break;
    case GO_RIGHT: move_by_word(edit, true); break;
    case GO_UP: move_to_next_line_end(edit, false); break;
    case GO_DOWN: move_to_next_line_end(edit, true); break;
    case GO_UNDO: edit_undo(edit); break;
    case GO_REDO: edit_redo(edit); break;
    case TYPE_ERASE: erase_word(edit); break;
    case TYPE_STRETCH: stretch_number(edit); break;
    case TYPE_NEXT_VARIABLE: stretch_variable(edit); break;
    case TYPE_NEW_LINE: edit_insert(edit, span_of("\n")); break;
    case WORD_SPACE: edit_insert(edit, span_of(" ")); break;
    default: edit_insert(edit, span_of(face_of(word).spelling)); break;
    }
    return WANTS_NOTHING;
}

/* A paler shade of what the word has in the editor. */
static Color color_of(int word)
{
    if (word == ASK_NUMBER || word == ASK_TEXT)
        return color_lighter(GRAPE, 0.6f);
    if (word >= WORD_SPACE)
        return WHITE;
    Span spelling = span_of(face_of(word).spelling);
    Span piece;
    int ink = (int)take_inked_text(&spelling, &piece);
    return color_lighter(INK_COLORS[ink], 0.4f);
}

/* Some keywords are long, and letters may not shrink, so a button is as wide as its words need. */
static float button_width(Pad pad, int index)
{
    Keyword face = face_of(pad.words[index]);
    float spelling = text_width(span_of(face.spelling), FACE_ROUND, LEAST_SPELLING_SIZE);
    float meaning = text_width(span_of(face.meaning[pad.language]), FACE_ROUND, SMALLEST_TEXT_SIZE);
    return max_float(LEAST_WIDTH, max_float(spelling, meaning) + PADDING);
}

/* The first button that does not fit in a row which starts with `first`. A row takes at least one. */
static int end_of_row(Pad pad, int first, float width)
{
    int end = first;
    while (end < pad.count && (end == first || button_width(pad, end) <= width)) {
        width -= button_width(pad, end) + GAP;
        end++;
    }
    return end;
}

/* Its last row is `kept_width` shorter, for the More button. */
static int end_of_page(Pad pad, int first, float width, int rows, float kept_width)
{
    for (int row = 1; row < rows; row++)
        first = end_of_row(pad, first, width);
    return end_of_row(pad, first, width - kept_width);
}

/* Those that only move about have a picture in place of a spelling. */
static Icon icon_of(int word)
{
    switch (word) {
    case GO_LEFT: return ICON_BACK;
    case GO_RIGHT: return ICON_NEXT;
    case GO_UP: return ICON_UP;
    case GO_DOWN: return ICON_DOWN;
    case GO_UNDO: return ICON_UNDO;
    case GO_REDO: return ICON_REDO;
    default: return ICON_NONE;
    }
}

static bool draw_keyword(Ui *ui, int word, Rect rect)
{
    Keyword face = face_of(word);
    Button button = {.label = face.spelling,
                     .icon = icon_of(word),
                     .color = color_of(word),
                     .note = face.meaning[ui->language],
                     .text_size = SPELLING_SIZE};
    if (word == ASK_NUMBER || word == ASK_TEXT)
        return ui_button(ui, word == ASK_NUMBER ? "write-number" : "write-text", rect, button);
    return ui_button(ui, text_format("keyword-%d", word).text, rect, button);
}

/* The width that is left over is shared out among the buttons. */
static void draw_row(Ui *ui, Pad pad, Rect row, int first, int end, int *pressed)
{
    float spare = row.width + GAP;
    for (int i = first; i < end; i++)
        spare -= button_width(pad, i) + GAP;
    for (int i = first; i < end; i++) {
        float width = button_width(pad, i) + min_float(spare / (float)(end - first), LEAST_WIDTH);
        if (draw_keyword(ui, pad.words[i], cut_left(&row, width, GAP)))
            *pressed = pad.words[i];
    }
}

typedef struct {
    int first_buttons[MOST_BUTTONS_IN_PAD];
    int count;
} Pages;

static Pages share_into_pages(Pad pad, float width, int rows)
{
    bool fits_on_one = end_of_page(pad, 0, width, rows, 0) == pad.count;
    Pages pages = {.count = 1};
    if (fits_on_one)
        return pages;
    int first = end_of_page(pad, 0, width, rows, LEAST_WIDTH + GAP);
    while (first < pad.count) {
        pages.first_buttons[pages.count++] = first;
        first = end_of_page(pad, first, width, rows, LEAST_WIDTH + GAP);
    }
    return pages;
}

float keywords_height(int rows)
{
    return (float)rows * (TOUCH_SIZE + GAP) - GAP;
}

KeywordWish draw_keywords(Ui *ui, Editor *editor, Rect rect, int rows)
{
    Pad pad = {FOR_A_SETUP, COUNT_OF(FOR_A_SETUP), ui->language};
    if (editor->explains)
        pad = (Pad){FOR_ANY_PROGRAM, COUNT_OF(FOR_ANY_PROGRAM), ui->language};
    Pages pages = share_into_pages(pad, rect.width, rows);
    int page = editor->keyword_page % pages.count;
    int first = pages.first_buttons[page];
    int pressed = NO_WORD;
    Rect more = {0};
    for (int i = 0; i < rows; i++) {
        Rect row = rect_part(rect, 1, rows, i, GAP);
        if (pages.count > 1 && i == rows - 1)
            more = cut_right(&row, LEAST_WIDTH, GAP);
        int end = end_of_row(pad, first, row.width);
        draw_row(ui, pad, row, first, end, &pressed);
        first = end;
    }
    Label note = text_format("%d/%d", page + 1, pages.count);
    Button button = {.label = SAY(ui->language, "더", "More"), .note = note.text, .text_size = SPELLING_SIZE};
    if (pages.count > 1 && ui_button(ui, "more-keywords", more, button))
        editor->keyword_page = (page + 1) % pages.count;
    if (pressed == NO_WORD)
        return WANTS_NOTHING;
    return type_word(&editor->field->edit, pressed);
}
