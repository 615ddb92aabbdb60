/* The shelf: the list of the player's programs, under the ways to get another. */
#include "cabinet/playground/shelf.h"

#include "base/memory.h"
#include "cabinet/parts/naming.h"
#include "cabinet/parts/parts.h"
#include "cabinet/picker/picker.h"
#include "cabinet/playground/puzzle_state.h"
#include "runs/calendar.h"

#include <stdlib.h>

enum {
    PAGE_WIDTH = 620,
    ROW_HEIGHT = 56,
    ROW_PADDING_SIDE = 12,
    ROW_PADDING_END = 4,
    MORE_WIDTH = 52,
    NAME_SIZE = 19,
    LEAST_NAME_SIZE = 14, /* a name that would have to be smaller is cut short */
    DATE_HEIGHT = 17,
    HEADING_HEIGHT = 32,
};

#define DATE_BROWN 0x74461effu

/* The ordinary programs, and then the answers in the order of their puzzles. */
void read_shelf(Cabinet *cabinet)
{
    const Keeping *keeping = cabinet->playground->keeping;
    const Programs *programs = read_programs(cabinet);
    Programs *rows = &keeping->shelf->rows;
    bool shown_has_no_file = keeping->saving_fails && !keeping->shown.file_name.text[0];
    rows->count = 0;
    for (int puzzle = 0; puzzle <= CODE_PUZZLE_COUNT; puzzle++) {
        if (shown_has_no_file && keeping->shown.puzzle == puzzle) /* so that it can be saved as a file */
            programs_add(rows, &keeping->shown);
        for (size_t i = 0; i < programs->count; i++)
            if (programs->list[i].puzzle == puzzle)
                programs_add(rows, &programs->list[i]);
    }
}

void report_stale_row(Cabinet *cabinet)
{
    Problem problem;
    fail(&problem, "그사이에 다른 탭이나 창에서 바뀐 프로그램이에요. 다시 골라 주세요",
         "Another tab or window has just changed that program. Pick it again");
    cabinet_complain(cabinet, &problem);
    playground_catch_up(cabinet);
}

void clear_shelf_field(Cabinet *cabinet)
{
    stop_naming(cabinet, &shelf_of(cabinet)->field);
}

static void open_row(Cabinet *cabinet, KeptProgram program)
{
    if (is_on_desk(cabinet, &program) || show_kept_program(cabinet, program.file_name))
        show_desk(cabinet);
    else if (!cabinet->host.store->troubled) /* else the store has its own word to say */
        report_stale_row(cabinet);
}

/* What sets a row apart from the others, or NULL. */
static const char *remark_on(const Cabinet *cabinet, const KeptProgram *program)
{
    Language language = cabinet->ui.language;
    const Programs *rows = &shelf_of(cabinet)->rows;
    if (is_on_desk(cabinet, program))
        return SAY(language, "열려 있음", "open now");
    if (program->origin == ANSWER_LINKED)
        return SAY(language, "받은 답", "from a link");
    if (program->origin == ANSWER_COPIED)
        return SAY(language, "복사본", "a copy");
    if (program->puzzle == 0)
        return NULL;
    if (program != newest_answer(rows, program->puzzle))
        return SAY(language, "이전 답", "older");
    for (const KeptProgram *later = program + 1; later < rows->list + rows->count; later++)
        if (later->puzzle == program->puzzle && later->origin == ANSWER_OWN)
            return SAY(language, "최신 답", "newest");
    return NULL;
}

static Label small_print(const Cabinet *cabinet, const KeptProgram *program)
{
    Language language = cabinet->ui.language;
    if (is_on_desk(cabinet, program) && cabinet->playground->keeping->saving_fails)
        return text_format("%s", SAY(language, "저장하지 못함", "Could not be saved"));
    Label note = date_text(program->date);
    if (program->puzzle)
        note =
            text_format("%s, %s", note.text, puzzle_measure_text(BY_LENGTH, program->length, language).text);
    const char *remark = remark_on(cabinet, program);
    return remark ? text_format("%s, %s", note.text, remark) : note;
}

static bool draw_name_and_date(Cabinet *cabinet, const KeptProgram *program, const char *id, Rect rect)
{
    Ui *ui = &cabinet->ui;
    Label note = small_print(cabinet, program);
    Label label = text_format("%s, %s", program->name.text, note.text);
    Button button = {.label = label.text, .color = is_on_desk(cabinet, program) ? SUN : WHITE};
    Rect face;
    bool pressed = ui_blank_button(ui, id, rect, button, &face);
    face = rect_inset(face, ROW_PADDING_SIDE, ROW_PADDING_END);
    draw_text(&ui->draw, note.text, cut_bottom(&face, DATE_HEIGHT, 0),
              (TextStyle){.size = 13, .color = DATE_BROWN, .align = ALIGN_LEFT});
    draw_text(&ui->draw, text_elided(program->name.text, face.width, LEAST_NAME_SIZE).text, face,
              (TextStyle){.size = NAME_SIZE, .align = ALIGN_LEFT});
    return pressed;
}

static void draw_answers_heading(Ui *ui, Rect rect)
{
    const char *heading = SAY(ui->language, "퍼즐의 답", "Answers to puzzles");
    draw_text(&ui->draw, heading, rect, (TextStyle){.size = NAME_SIZE, .align = ALIGN_LEFT});
    ui_describe(ui, "answers", heading, rect);
}

/* Only the rows in or next to the window become widgets, since there may be hundreds. */
static void draw_rows(Cabinet *cabinet, Rect window)
{
    Ui *ui = &cabinet->ui;
    const Programs *rows = &shelf_of(cabinet)->rows;
    const KeptProgram *to_open = NULL, *to_manage = NULL;
    Rect page = begin_page_scroll(cabinet, window);
    Rect nearby = rect_inset(window, 0, -ROW_HEIGHT - GRID_GAP - HEADING_HEIGHT);
    if (rows->count == 0)
        add_paragraph(ui, &page, SAY(ui->language, "아직 프로그램이 없어요.", "There are no programs yet."),
                      (TextStyle){.size = 17});
    for (size_t i = 0; i < rows->count; i++) {
        const KeptProgram *program = &rows->list[i];
        if (program->puzzle && (i == 0 || rows->list[i - 1].puzzle == 0))
            draw_answers_heading(ui, cut_top(&page, HEADING_HEIGHT, 0));
        Rect row = cut_top(&page, ROW_HEIGHT, GRID_GAP);
        if (i > 0 && rect_overlap(row, nearby).height <= 0) /* the first is where Tab comes round to */
            continue;
        Rect more_rect = cut_right(&row, MORE_WIDTH, GRID_GAP);
        Label id = text_format("program-%zu", i);
        Label about =
            text_format(SAY(ui->language, "%s: 이름 바꾸기, 복사, 삭제", "%s: rename, copy or delete"),
                        program->name.text);
        Button more = {.label = about.text, .icon = ICON_PENCIL, .icon_only = true};
        if (draw_name_and_date(cabinet, program, id.text, row))
            to_open = program;
        if (ui_button(ui, text_format("more-%zu", i).text, more_rect, more))
            to_manage = program;
        ui_prefer(ui, id.text);
    }
    ui_end_scroll(ui, page);
    if (to_open)
        open_row(cabinet, *to_open);
    else if (to_manage)
        open_program_page(cabinet, to_manage);
}

static void start_new_program(Cabinet *cabinet)
{
    if (show_blank_program(cabinet))
        show_desk(cabinet);
}

static void ask_for_program(Cabinet *cabinet)
{
    ask_for_file(cabinet, ".dh");
}

static const ShelfWay WAYS[SHELF_WAY_COUNT] = {
    {.id = "new", .label = {"새로 쓰기", "New"}, .icon = ICON_CODE, .follow = start_new_program},
    {.id = "examples", .label = {"예제", "Examples"}, .icon = ICON_HELP, .follow = open_examples},
    {.id = "open-file", .label = {"파일 열기", "Open file"}, .icon = ICON_OPEN, .follow = ask_for_program},
    {.id = "paste-link", .label = {"링크", "Link"}, .icon = ICON_GLOBE, .follow = open_pasting},
};

static void draw_shelf(Cabinet *cabinet)
{
    Ui *ui = &cabinet->ui;
    Rect page =
        draw_page(cabinet, SAY(ui->language, "내 프로그램", "My programs"), PLAYGROUND_COLOR, PAGE_WIDTH);
    const ShelfWay *way = draw_ways(ui, WAYS, PLAYGROUND_COLOR, &page);
    draw_rows(cabinet, page);
    ui_prefer(ui, "new");
    if (way)
        way->follow(cabinet);
}

static void leave_shelf(Cabinet *cabinet)
{
    Keeping *keeping = cabinet->playground->keeping;
    programs_free(&keeping->shelf->rows);
    free(keeping->shelf);
    keeping->shelf = NULL;
}

static const Screen SHELF_SCREEN = {.name = "shelf", .draw = draw_shelf, .leave = leave_shelf};

void open_shelf(Cabinet *cabinet)
{
    open_screen(cabinet, &SHELF_SCREEN);
    cabinet->playground->keeping->shelf = allocate(1, sizeof(Shelf));
    playground_catch_up(cabinet); /* which saves the program on the desk, and reads the rest */
}
