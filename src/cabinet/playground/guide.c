/* The language and the desk on one page, for someone who has seen neither. */
#include "cabinet/playground/desk.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "cabinet/parts/parts.h"

enum {
    PAGE_WIDTH = 960,
    LEAST_COLUMN_WIDTH = 380,
    CODE_SIZE = 15,
    CODE_HEIGHT = 24,
    CODE_PADDING = 7,
    ENTRY_GAP = 3
};

typedef struct {
    const char *code;
    Phrase meaning;
} Entry;

static const Entry VALUES[] = {
    {"도옹  도오옹  도오오옹  ㅠ", {"1, 2, 3, 그리고 -1이에요.", "1, 2, 3 and -1."}},
    {"동현  동동현", {"변수1, 변수2. 처음에는 0이에요.", "Variables 1 and 2. They start at 0."}},
    {"꽥꽥", {"입력 칸의 다음 정수. 더 없으면 0이에요.", "The next integer of the input, or 0 at its end."}},
    {"도오오옹ㅠ", {"붙여 쓰면 더해요: 3 - 1.", "Written together, they are added: 3 - 1."}},
    {"도오옹 도오오옹", {"띄어 쓰면 곱해요: 2 × 3.", "A space multiplies: 2 × 3."}},
    {"동현 뚱띠 도오옹",
     {"뚱띠는 몫, 또치는 나머지예요. 언제나 왼쪽부터 계산해요.",
      "뚱띠 divides, and 또치 gives the remainder. All go from left to right."}},
};

static const Entry STATEMENTS[] = {
    {"나는 동현이냐?  동현이구나",
     {"첫 문장과 마지막 문장. 문장은 줄 바꿈이나 ~로 나눠요.",
      "The first statement and the last. A new line or ~ ends a statement."}},
    {"뿡뿡 도오옹",
     {"수를 출력해요. 포동이는 1000으로 나눠서 소수로 출력해요.",
      "Prints a number. 포동이 prints a thousandth of it, with decimals."}},
    {"뿡뿡뿡 동현",
     {"그 번호의 글자를 출력해요. 혼자 쓰면 줄을 바꿔요.",
      "Prints the character with that code. Alone, it starts a new line."}},
    {"동동현아 꽥꽥", {"변수2에 저장해요.", "Stores in variable 2."}},
    {"신중동역 도오오옹",
     {"3번 문장으로 가요. 빈 줄에도 번호가 있어요.", "Goes to statement 3. Empty lines have numbers too."}},
    {"신중동 동현? 뿡뿡 도옹",
     {"0이면 ? 뒤의 문장을 해요. 뭉치는 음수일 때 해요.",
      "Does what follows the ? if the value is 0. 뭉치 does it if the value is negative."}},
    {"오겡끼데스까 도옹", {"그 종료 코드로 끝내요.", "Ends with that exit code."}},
    {"ㅋㅋ", {"여기부터 문장 끝까지는 주석이에요.", "The rest of the statement is a comment."}},
};

static const Entry BUTTONS[] = {
    {"오  동",
     {"방금 쓴 낱말을 늘려요. 도옹은 도오옹이, 동현은 동동현이 돼요.",
      "These stretch the word just written: 도옹 to 도오옹, and 동현 to 동동현."}},
    {"123  가A",
     {"원하는 수나 글을 말하면 코드를 대신 써 줘요.",
      "Give them a number or a text, and they write the code for it."}},
    {"1  2  3",
     {"문장 번호를 누르면 멈춤점이 생겨서, 그 문장 앞에서 멈춰요.",
      "Press a statement's number for a breakpoint, and a run pauses before it."}},
};

static const Entry KEYS[] = {
    {"Ctrl+Enter", {"실행하거나 멈춰요.", "Runs, or pauses."}},
    {"F7  F8", {"한 걸음 되감기, 한 걸음 가기.", "One step back, and one step on."}},
    {"F9", {"커서가 있는 문장에 멈춤점을 찍어요.", "Sets a breakpoint on the caret's statement."}},
    {"Esc",
     {"글쓰기를 마쳐요. 그러면 화살표로 버튼을 골라요.",
      "Stops typing, so that the arrows go to the buttons."}},
};

static void add_code(Ui *ui, Rect *page, const char *code)
{
    Rect row = cut_top(page, CODE_HEIGHT, ENTRY_GAP);
    row.width = min_float(row.width, text_width(span_of(code), FACE_CODE, CODE_SIZE) + 2 * CODE_PADDING + 1);
    draw_box(&ui->draw, row, 7, (Paint){.fill = FIELD_PAPER});
    TextStyle style = {.size = CODE_SIZE, .color = INK_COLORS[INK_KEYWORD], .face = FACE_CODE};
    ui_text(ui, code, rect_inset(row, CODE_PADDING, 0), style);
}

static void add_entries(Ui *ui, Rect *column, Icon icon, const char *title, Color color, const Entry *entries,
                        int count)
{
    Section section = begin_section(ui, column, color);
    add_section_heading(ui, &section, icon, title, color);
    for (int i = 0; i < count; i++) {
        add_code(ui, &section.rest, entries[i].code);
        add_paragraph(ui, &section.rest, entries[i].meaning[ui->language],
                      (TextStyle){.size = 16, .align = ALIGN_LEFT});
    }
    end_section(ui, section, column);
}

static void draw_guide(Cabinet *cabinet)
{
    Ui *ui = &cabinet->ui;
    Language language = ui->language;
    Rect room =
        draw_page(cabinet, SAY(language, "동현랭 안내", "Donghyun-lang"), PLAYGROUND_COLOR, PAGE_WIDTH);
    Rect page = begin_page_scroll(cabinet, room);
    PageColumns columns = begin_columns(page, LEAST_COLUMN_WIDTH);
    add_entries(ui, left_column(&columns), ICON_CODE, SAY(language, "문장", "Statements"), ORANGE, STATEMENTS,
                COUNT_OF(STATEMENTS));
    add_entries(ui, right_column(&columns), ICON_DICE, SAY(language, "값", "Values"), SKY, VALUES,
                COUNT_OF(VALUES));
    add_entries(ui, right_column(&columns), ICON_TOUCH, SAY(language, "버튼", "Buttons"), MINT, BUTTONS,
                COUNT_OF(BUTTONS));
    if (ui->has[DEVICE_KEYBOARD])
        add_entries(ui, left_column(&columns), ICON_KEYBOARD, SAY(language, "키", "Keys"), PINK, KEYS,
                    COUNT_OF(KEYS));
    end_columns(&columns, &page);
    ui_end_scroll(ui, page);
}

static const Screen GUIDE_SCREEN = {.name = "guide", .draw = draw_guide};

void open_guide(Cabinet *cabinet)
{
    open_screen(cabinet, &GUIDE_SCREEN);
}
