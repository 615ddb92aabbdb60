/* Choosing a file to open or save, where the platform has no dialog for it. */
#include "cabinet/screen.h"

#include "base/utf8.h"

#include <stdio.h>
#include <string.h>

enum { LONGEST_PATH = 1024, ROW_GAP = 4 };

static void enter_folder(Cabinet *cabinet, Span folder)
{
    FilePicker *picker = &cabinet->picker;
    Buffer path = {0}, entries = {0};
    Problem problem;
    buffer_set(&path, folder);
    if (path.size == 0 || path.data[path.size - 1] != '/')
        buffer_add_byte(&path, '/');
    if (cabinet->host.disk->list(buffer_text(&path), &entries, &problem)) {
        buffer_set(&picker->folder, buffer_span(&path));
        buffer_set(&picker->entries, buffer_span(&entries));
        cabinet->stack[cabinet->depth].scroll.offset = 0;
    } else {
        cabinet_complain(cabinet, &problem);
    }
    buffer_free(&path);
    buffer_free(&entries);
}

void open_file_picker(Cabinet *cabinet, const char *suffix, const char *name_to_save, Span bytes)
{
    FilePicker *picker = &cabinet->picker;
    open_screen(cabinet, &FILES_SCREEN);
    snprintf(picker->suffix, sizeof picker->suffix, "%s", suffix);
    picker->saving = name_to_save != NULL;
    picker->name = (Field){.edit.limit = LONGEST_PATH};
    if (name_to_save) {
        edit_insert(&picker->name.edit, span_of(name_to_save));
        edit_select(&picker->name.edit, 0, strlen(name_to_save) - strlen(suffix));
        buffer_set(&picker->to_save, bytes);
    }
    enter_folder(cabinet, picker->folder.size ? buffer_span(&picker->folder)
                                              : span_of(cabinet->host.disk->first_folder));
    cabinet->typing = cabinet->ui.device != DEVICE_PAD;
}

static void write_file_and_leave(Cabinet *cabinet)
{
    FilePicker *picker = &cabinet->picker;
    Problem problem;
    if (!cabinet->host.disk->write(buffer_text(&picker->path), buffer_span(&picker->to_save), &problem)) {
        cabinet_complain(cabinet, &problem);
        return;
    }
    cabinet_tell(cabinet, "저장했어요", "Saved");
    close_screen(cabinet);
}

static void save_to(Cabinet *cabinet, const char *path)
{
    Language language = cabinet->ui.language;
    Buffer old = {0};
    bool exists = cabinet->host.disk->read(path, 0, &old, &(Problem){0});
    buffer_free(&old);
    buffer_set(&cabinet->picker.path, span_of(path));
    if (exists)
        ask(cabinet,
            (Question){"replace file", SAY(language, "그 이름의 파일이 있어요", "That file exists"),
                       .yes = SAY(language, "덮어쓰기", "Replace it"),
                       .no = SAY(language, "그대로 두기", "Keep it"), .on_yes = write_file_and_leave},
            utf8_excerpt(span_of(strrchr(path, '/') + 1), 60).text);
    else
        write_file_and_leave(cabinet);
}

static void open_from(Cabinet *cabinet, const char *path)
{
    Buffer bytes = {0};
    Problem problem;
    if (cabinet->host.disk->read(path, STORED_SIZE_LIMIT, &bytes, &problem)) {
        close_screen(cabinet);
        take_file(cabinet, strrchr(path, '/') + 1, buffer_span(&bytes));
    } else {
        cabinet_complain(cabinet, &problem);
    }
    buffer_free(&bytes);
}

static void submit(Cabinet *cabinet)
{
    FilePicker *picker = &cabinet->picker;
    const char *name = buffer_text(&picker->name.edit.text);
    Buffer path = {0};
    if (!name[0])
        return;
    buffer_printf(&path, "%s%s", name[0] == '/' ? "" : buffer_text(&picker->folder), name);
    if (path.data[path.size - 1] == '/') {
        enter_folder(cabinet, buffer_span(&path));
        edit_replace_all(&picker->name.edit, span_of(""));
    } else if (!picker->saving) {
        open_from(cabinet, path.data);
    } else {
        buffer_printf(&path, "%s", strchr(strrchr(path.data, '/'), '.') ? "" : picker->suffix);
        save_to(cabinet, path.data);
    }
    buffer_free(&path);
}

/* A text editor may have added ".txt" to its name. */
static bool is_wanted(const FilePicker *picker, Span name)
{
    return name_has_suffix(name, picker->suffix)
           || name_has_suffix(name, text_format("%s.txt", picker->suffix).text);
}

/* Returns the entry that was pressed, if any. Only rows in or next to the window become widgets. */
static Span draw_entries(Cabinet *cabinet, Rect window)
{
    Ui *ui = &cabinet->ui;
    Rect page = begin_page_scroll(cabinet, window);
    Span pressed = {0};
    int index = 0;
    for (Span rest = buffer_span(&cabinet->picker.entries); rest.size; index++) {
        Span name = span_cut(&rest, '\n');
        bool is_folder = name_has_suffix(name, "/");
        if (!is_folder && !is_wanted(&cabinet->picker, name))
            continue;
        Rect row = cut_top(&page, TOUCH_SIZE, ROW_GAP);
        if (rect_overlap(row, rect_inset(window, 0, -TOUCH_SIZE - ROW_GAP)).height <= 0)
            continue;
        Label label = text_elided(utf8_excerpt(name, 60).text, row.width - 50, 14);
        if (ui_button(
                ui, text_format("entry-%d", index).text, row,
                (Button){label.text, is_folder ? ICON_OPEN : ICON_NONE, .color = is_folder ? SAND : WHITE}))
            pressed = name;
    }
    ui_end_scroll(ui, page);
    return pressed;
}

static void go_into(Cabinet *cabinet, Span name)
{
    Buffer path = {0};
    buffer_printf(&path, "%s%.*s", buffer_text(&cabinet->picker.folder), (int)name.size, name.data);
    enter_folder(cabinet, buffer_span(&path));
    buffer_free(&path);
}

static void draw(Cabinet *cabinet)
{
    Ui *ui = &cabinet->ui;
    FilePicker *picker = &cabinet->picker;
    const char *verb = picker->saving ? SAY(ui->language, "저장", "Save") : SAY(ui->language, "열기", "Open");
    Rect page = draw_page(cabinet, verb, ORANGE, 620);
    page = rect_inset(page, 0, 6);
    Rect where = cut_top(&page, TOUCH_SIZE, 4), bottom = cut_bottom(&page, TOUCH_SIZE, 8);
    Span folder = buffer_span(&picker->folder);
    size_t parent = folder.size > 1 ? folder.size - 1 : folder.size;
    while (parent > 0 && folder.data[parent - 1] != '/')
        parent--;
    bool goes_up =
        ui_button(ui, "up", cut_left(&where, 84, 10),
                  (Button){SAY(ui->language, "위로", "Up"), ICON_UNDO, .disabled = folder.size <= 1});
    ui_paragraph(ui, text_elided(utf8_excerpt(folder, 100).text, 1.6f * where.width, 14).text, where,
                 (TextStyle){16, FADED_INK, .align = ALIGN_LEFT});
    Span pressed = draw_entries(cabinet, page);
    cabinet->wants_submit = ui_button(ui, "choose", cut_right(&bottom, 96, 8), (Button){verb, .color = SUN});
    picker->name.label = SAY(ui->language, "파일 이름", "File name");
    draw_field(cabinet, &picker->name, bottom);

    if (goes_up) {
        enter_folder(cabinet, span_between(folder, 0, parent));
    } else if (name_has_suffix(pressed, "/")) {
        go_into(cabinet, pressed);
    } else if (pressed.size) {
        edit_replace_all(&picker->name.edit, pressed);
        cabinet->wants_submit = !picker->saving;
    }
}

static void leave(Cabinet *cabinet)
{
    edit_free(&cabinet->picker.name.edit);
    buffer_free(&cabinet->picker.entries);
    buffer_free(&cabinet->picker.to_save);
    buffer_free(&cabinet->picker.path);
    cabinet->field = NULL;
}

const Screen FILES_SCREEN = {"files", draw, .submit = submit, .leave = leave};
