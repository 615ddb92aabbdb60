/* One program's page on the shelf, where it is renamed, copied, saved as a file or deleted. */
#include "cabinet/playground/shelf.h"

#include "cabinet/parts/naming.h"
#include "cabinet/parts/parts.h"
#include "cabinet/picker/picker.h"

enum { PAGE_HEIGHT = 320, BUTTON_COUNT = 3 };

/* The desk's own text is the newest, even if it could not be saved. False if the program's file has gone, and
 * its page has closed. */
static bool load_chosen(Cabinet *cabinet, Buffer *file, ProgramText *text)
{
    KeptProgram *chosen = &shelf_of(cabinet)->chosen;
    if (is_on_desk(cabinet, chosen)) {
        *text = text_on_desk(cabinet->playground);
        return true;
    }
    if (chosen->file_name.text[0] && program_load(cabinet->host.store, chosen->file_name, file, chosen, text))
        return true;
    close_screen(cabinet);
    report_stale_row(cabinet);
    return false;
}

static void go_back_and_tell(Cabinet *cabinet, const Problem *news)
{
    close_screen(cabinet);
    read_shelf(cabinet);
    cabinet_tell(cabinet, news->text[KOREAN], news->text[ENGLISH]);
}

static void rename_chosen(Cabinet *cabinet)
{
    Shelf *shelf = shelf_of(cabinet);
    Buffer file = {0};
    ProgramText text;
    Problem news;
    Label name;
    if (read_typed_name(cabinet, &shelf->field, &name) && load_chosen(cabinet, &file, &text)) {
        KeptProgram renamed = shelf->chosen;
        renamed.name = name;
        if (!renamed.date) /* it has never been saved */
            renamed.date = cabinet->host.clock();
        tell_program_apart(&renamed, read_programs(cabinet));
        if (program_save(cabinet->host.store, &renamed, text)) {
            if (is_on_desk(cabinet, &shelf->chosen))
                note_shown_program_saved(cabinet, &renamed);
            fail(&news, "이름을 바꿨어요: %s", "It is now called \"%s\"", renamed.name.text);
            go_back_and_tell(cabinet, &news);
        }
    }
    buffer_free(&file);
}

static void copy_chosen(Cabinet *cabinet)
{
    Buffer file = {0};
    ProgramText text;
    if (load_chosen(cabinet, &file, &text)) {
        const KeptProgram *chosen = &shelf_of(cabinet)->chosen;
        KeptProgram copy = {.name = chosen->name, .puzzle = chosen->puzzle, .date = cabinet->host.clock()};
        if (copy.puzzle)
            copy.origin = ANSWER_COPIED;
        tell_program_apart(&copy, read_programs(cabinet));
        if (program_save(cabinet->host.store, &copy, text)) {
            Problem news;
            fail(&news, "복사본을 만들었어요: %s", "The copy is called \"%s\"", copy.name.text);
            go_back_and_tell(cabinet, &news);
            if (!copy.puzzle) /* an answer's copy is listed beside it */
                scroll_to_top(cabinet);
        }
    }
    buffer_free(&file);
}

static void offer_chosen_as_file(Cabinet *cabinet)
{
    Buffer file = {0};
    ProgramText text;
    if (load_chosen(cabinet, &file, &text))
        offer_file(cabinet, file_name_from(shelf_of(cabinet)->chosen.name, ".dh").text, text.code);
    buffer_free(&file);
}

/* Only the version that the player was asked about goes, and not one that another tab has saved since. */
static void delete_chosen(Cabinet *cabinet)
{
    KeptProgram chosen = shelf_of(cabinet)->chosen;
    bool is_there = is_on_desk(cabinet, &chosen);
    if (chosen.file_name.text[0])
        is_there = store_has(cabinet->host.store, chosen.file_name);
    if (!is_there) {
        close_screen(cabinet);
        report_stale_row(cabinet);
    } else if (delete_kept_file(cabinet, chosen.file_name, &chosen.name)) {
        if (is_on_desk(cabinet, &chosen))
            show_another_program(cabinet);
        close_screen(cabinet);
        read_shelf(cabinet);
    }
}

static void draw_program_page(Cabinet *cabinet)
{
    Ui *ui = &cabinet->ui;
    Shelf *shelf = shelf_of(cabinet);
    shelf->field.label = SAY(ui->language, "프로그램 이름", "The program's name");
    Rect page =
        begin_naming_page(cabinet, &shelf->field, shelf->chosen.name.text, PLAYGROUND_COLOR, PAGE_HEIGHT);
    Grid grid = cut_grid(&page, BUTTON_COUNT, page.width, TOUCH_SIZE + GRID_GAP);
    Button copy = {.label = SAY(ui->language, "복사본 만들기", "Make a copy"), .icon = ICON_MODES};
    Button save = {.label = SAY(ui->language, "파일로 저장", "Save as a file"), .icon = ICON_SAVE};
    Button discard = {
        .label = SAY(ui->language, "지우기", "Delete"), .icon = ICON_BIN, .color = WARNING_PINK};
    bool copies = ui_button(ui, "copy", grid_cell(grid, 0), copy);
    bool saves = ui_button(ui, "save-file", grid_cell(grid, 1), save);
    bool deletes = ui_button(ui, "delete", grid_cell(grid, 2), discard);
    ui_end_scroll(ui, page);

    if (copies)
        copy_chosen(cabinet);
    else if (saves)
        offer_chosen_as_file(cabinet);
    else if (deletes)
        ask_to_delete(cabinet, "delete program",
                      SAY(ui->language, "프로그램을 지울까요?", "Delete this program?"), &shelf->chosen.name,
                      delete_chosen);
}

static const Screen PROGRAM_SCREEN = {
    .name = "program", .draw = draw_program_page, .submit = rename_chosen, .leave = clear_shelf_field};

void open_program_page(Cabinet *cabinet, const KeptProgram *program)
{
    Shelf *shelf = shelf_of(cabinet);
    open_screen(cabinet, &PROGRAM_SCREEN);
    shelf->chosen = *program;
    start_naming(&shelf->field, &program->name);
}
