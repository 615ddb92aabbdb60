/* One program's page on the shelf, where it is renamed, copied, saved as a file or deleted. */
#include "cabinet/playground/shelf.h"

#include "base/utf8.h"
#include "cabinet/parts/parts.h"
#include "cabinet/parts/question.h"
#include "cabinet/picker/picker.h"

#include <string.h>

enum {
    PAGE_WIDTH = 560,
    PAGE_HEIGHT = 320,
    PAGE_HEIGHT_WITH_KEYPAD = 560,
    BUTTON_COUNT = 3,
    QUESTION_WIDTH = 300, /* of its text, on the narrowest screen */
    QUESTION_TEXT_SIZE = 17,
    LONGEST_TYPED_NAME = 1024, /* bytes. The real limit is in characters, and is told of afterwards */
};

static const char PAD_LETTERS[] = "abcdefghijklmnopqrstuvwxyz0123456789-";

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

static bool read_typed_name(Span typed, Label *name, Problem *problem)
{
    *name = clean_program_name(typed);
    if (!name->text[0])
        return fail(problem, "이름을 적어 주세요", "Type a name first");
    if (utf8_count(utf8_trim(typed)) > PROGRAM_NAME_LIMIT)
        return fail(problem, "이름은 %d자까지예요", "A name can have %d characters at most",
                    PROGRAM_NAME_LIMIT);
    return true;
}

static void rename_chosen(Cabinet *cabinet)
{
    Shelf *shelf = shelf_of(cabinet);
    Buffer file = {0};
    ProgramText text;
    Problem news;
    Label name;
    if (!read_typed_name(buffer_span(&shelf->field.edit.text), &name, &news)) {
        cabinet_complain(cabinet, &news);
    } else if (load_chosen(cabinet, &file, &text)) {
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

/* Without what would lead to another folder, hide the file, or be refused by Windows. */
static Label file_name_for(const KeptProgram *program)
{
    Label name = program->name;
    for (char *letter = name.text; *letter; letter++)
        if (strchr("/\\:*?\"<>|", *letter) || (letter == name.text && *letter == '.'))
            *letter = '_';
    return text_format("%s.dh", name.text);
}

static void offer_chosen_as_file(Cabinet *cabinet)
{
    Buffer file = {0};
    ProgramText text;
    if (load_chosen(cabinet, &file, &text))
        offer_file(cabinet, file_name_for(&shelf_of(cabinet)->chosen).text, text.code);
    buffer_free(&file);
}

/* Only the version that the player was asked about goes, and not one that another tab has saved since. */
static void delete_chosen(Cabinet *cabinet)
{
    Store *store = cabinet->host.store;
    KeptProgram chosen = shelf_of(cabinet)->chosen;
    Buffer file = {0};
    bool was_there = is_on_desk(cabinet, &chosen), is_still_there = false;
    if (chosen.file_name.text[0]) {
        was_there = store->read(store, chosen.file_name.text, &file);
        store->remove(store, chosen.file_name.text);
        is_still_there = store->read(store, chosen.file_name.text, &file);
    }
    buffer_free(&file);

    Problem news;
    if (!was_there) {
        close_screen(cabinet);
        report_stale_row(cabinet);
    } else if (is_still_there) {
        fail(&news, "파일을 지우지 못했어요: %s", "Its file could not be removed: %s", chosen.file_name.text);
        cabinet_complain(cabinet, &news);
    } else {
        if (is_on_desk(cabinet, &chosen))
            show_another_program(cabinet);
        fail(&news, "지웠어요: %s", "\"%s\" is deleted", chosen.name.text);
        go_back_and_tell(cabinet, &news);
    }
}

static void ask_to_delete(Cabinet *cabinet)
{
    Language language = cabinet->ui.language;
    Question question = {.name = "delete program",
                         .title = SAY(language, "프로그램을 지울까요?", "Delete this program?"),
                         .yes = SAY(language, "지우기", "Delete it"),
                         .no = SAY(language, "그대로 두기", "Keep it"),
                         .on_yes = delete_chosen};
    Label name = text_elided(shelf_of(cabinet)->chosen.name.text, QUESTION_WIDTH, QUESTION_TEXT_SIZE);
    ask(cabinet, question,
        text_format(SAY(language, "%s\n지우면 되돌릴 수 없어요.", "%s\nThis cannot be undone."), name.text)
            .text);
}

static void draw_program_page(Cabinet *cabinet)
{
    Ui *ui = &cabinet->ui;
    Shelf *shelf = shelf_of(cabinet);
    bool has_keypad = ui->has[DEVICE_PAD];
    Rect inside = draw_short_page(cabinet, shelf->chosen.name.text, PLAYGROUND_COLOR, PAGE_WIDTH,
                                  has_keypad ? PAGE_HEIGHT_WITH_KEYPAD : PAGE_HEIGHT);
    /* The field is outside the part that scrolls, since a browser lays its own over it. */
    cut_top(&inside, 2 * GRID_GAP, 0);
    shelf->field.label = SAY(ui->language, "프로그램 이름", "The program's name");
    draw_field_and_button(cabinet, &shelf->field, "rename", SAY(ui->language, "바꾸기", "Rename"),
                          cut_top(&inside, TOUCH_SIZE, GRID_GAP));
    ui_prefer(ui, "field");

    Rect page = begin_page_scroll(cabinet, inside);
    if (has_keypad)
        draw_keypad(cabinet, &shelf->field, PAD_LETTERS, (int)(page.width / (TOUCH_SIZE + GRID_GAP)), &page);
    Grid grid = cut_grid(&page, BUTTON_COUNT, page.width, TOUCH_SIZE + GRID_GAP);
    Button copy = {.label = SAY(ui->language, "복사본 만들기", "Make a copy"), .icon = ICON_MODES};
    Button save = {.label = SAY(ui->language, "파일로 저장", "Save as a file"), .icon = ICON_SAVE};
    Button discard = {
        .label = SAY(ui->language, "지우기", "Delete"), .icon = ICON_BIN, .color = WARNING_PINK};
    bool copies = ui_button(ui, "copy", grid_cell(grid, 0), copy);
    bool saves = ui_button(ui, "save-file", grid_cell(grid, 1), save);
    bool deletes = ui_button(ui, "delete", grid_cell(grid, 2), discard);
    ui_end_scroll(ui, page);

    if (shelf->field.edit.refused) {
        Problem problem;
        fail(&problem, "이름은 %d자까지예요", "A name can have %d characters at most", PROGRAM_NAME_LIMIT);
        cabinet_complain(cabinet, &problem);
    }
    shelf->field.edit.refused = false;
    if (copies)
        copy_chosen(cabinet);
    else if (saves)
        offer_chosen_as_file(cabinet);
    else if (deletes)
        ask_to_delete(cabinet);
}

static const Screen PROGRAM_SCREEN = {
    .name = "program", .draw = draw_program_page, .submit = rename_chosen, .leave = clear_shelf_field};

/* The name is selected, ready to be typed over. */
void open_program_page(Cabinet *cabinet, const KeptProgram *program)
{
    Shelf *shelf = shelf_of(cabinet);
    TextEdit *edit = &shelf->field.edit;
    open_screen(cabinet, &PROGRAM_SCREEN);
    shelf->chosen = *program;
    edit->limit = LONGEST_TYPED_NAME;
    edit_insert(edit, span_of(program->name.text));
    edit_select(edit, 0, edit->text.size);
    edit_forget_changes(edit);
}
