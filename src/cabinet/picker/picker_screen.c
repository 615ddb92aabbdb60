/* Choosing a file to open or save, where the platform has no dialog for it. */
#include "cabinet/picker/picker_screen.h"

#include "base/utf8.h"
#include "cabinet/parts/parts.h"
#include "cabinet/parts/question.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

enum {
    LONGEST_PATH = 1024,     /* bytes */
    LONGEST_SHOWN_NAME = 60, /* characters */
    LONGEST_SHOWN_FOLDER = 100,
};

enum {
    PAGE_WIDTH = 620,
    ROW_GAP = 4,
    ICON_ROOM = 50, /* in an entry, beside its name */
    UP_WIDTH = 84,
    UP_GAP = 10,
    CHOOSE_WIDTH = 96,
    CHOOSE_GAP = 8,
    LEAST_NAME_SIZE = 14, /* a name that would have to be smaller is cut short */
};

static const float FOLDER_LINES = 1.6f; /* its path may take a second line, which wrapping never fills */

bool name_has_suffix(Span name, const char *suffix)
{
    size_t length = strlen(suffix);
    return name.size >= length && strncasecmp(name.data + name.size - length, suffix, length) == 0;
}

static bool is_folder(Span name)
{
    return name_has_suffix(name, "/");
}

const char *last_part_of_path(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

static void enter_folder(Cabinet *cabinet, Span folder)
{
    FilePicker *picker = cabinet->picker;
    Buffer path = {0}, entries = {0};
    Problem problem;
    buffer_set(&path, folder);
    if (!is_folder(folder))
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

static void write_file_and_leave(Cabinet *cabinet)
{
    FilePicker *picker = cabinet->picker;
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
    buffer_set(&cabinet->picker->path, span_of(path));
    if (!exists) {
        write_file_and_leave(cabinet);
        return;
    }
    Question question = {.name = "replace file",
                         .title = SAY(language, "그 이름의 파일이 있어요", "That file exists"),
                         .yes = SAY(language, "덮어쓰기", "Replace it"),
                         .no = SAY(language, "그대로 두기", "Keep it"),
                         .on_yes = write_file_and_leave};
    ask(cabinet, question, utf8_excerpt(span_of(last_part_of_path(path)), LONGEST_SHOWN_NAME).text);
}

static void open_from(Cabinet *cabinet, const char *path)
{
    Buffer bytes = {0};
    Problem problem;
    if (cabinet->host.disk->read(path, STORED_SIZE_LIMIT, &bytes, &problem)) {
        close_screen(cabinet);
        cabinet->picker->take_file(cabinet, path, buffer_span(&bytes));
    } else {
        cabinet_complain(cabinet, &problem);
    }
    buffer_free(&bytes);
}

/* What was typed may be a name in this folder, a whole path, or another folder. */
static void submit(Cabinet *cabinet)
{
    FilePicker *picker = cabinet->picker;
    const char *name = buffer_text(&picker->name.edit.text);
    if (!name[0])
        return;
    Buffer path = {0};
    if (name[0] != '/')
        buffer_add(&path, buffer_span(&picker->folder));
    buffer_printf(&path, "%s", name);
    if (is_folder(buffer_span(&path))) {
        enter_folder(cabinet, buffer_span(&path));
        edit_replace_all(&picker->name.edit, span_of(""));
    } else if (picker->saving) {
        if (!strchr(last_part_of_path(path.data), '.'))
            buffer_printf(&path, "%s", picker->suffix);
        save_to(cabinet, path.data);
    } else {
        open_from(cabinet, path.data);
    }
    buffer_free(&path);
}

/* A text editor may have added ".txt" to its name. */
static bool is_listed(const FilePicker *picker, Span name)
{
    for (Span rest = span_of(picker->suffix); rest.size > 0;) {
        Span part = span_cut(&rest, ',');
        Label suffix = text_format("%.*s", (int)part.size, part.data);
        if (name_has_suffix(name, suffix.text)
            || name_has_suffix(name, text_format("%s.txt", suffix.text).text))
            return true;
    }
    return is_folder(name);
}

static bool draw_entry(Ui *ui, Span name, int index, Rect row)
{
    Excerpt start = utf8_excerpt(name, LONGEST_SHOWN_NAME);
    Label label = text_elided(start.text, row.width - ICON_ROOM, LEAST_NAME_SIZE);
    Button button = {.label = label.text, .color = WHITE};
    if (is_folder(name)) {
        button.icon = ICON_OPEN;
        button.color = SAND;
    }
    return ui_button(ui, text_format("entry-%d", index).text, row, button);
}

/* Returns the entry that was pressed, if any. Only rows in or next to the window become widgets. */
static Span draw_entries(Cabinet *cabinet, Rect window)
{
    Rect page = begin_page_scroll(cabinet, window);
    Rect nearby = rect_inset(window, 0, -TOUCH_SIZE - ROW_GAP);
    Span rest = buffer_span(&cabinet->picker->entries);
    Span pressed = {0};
    bool is_first = true; /* that row is where Tab comes round to, so it is listed even when out of sight */
    for (int index = 0; rest.size; index++) {
        Span name = span_cut(&rest, '\n');
        if (!is_listed(cabinet->picker, name))
            continue;
        Rect row = cut_top(&page, TOUCH_SIZE, ROW_GAP);
        if (!is_first && rect_overlap(row, nearby).height <= 0)
            continue;
        is_first = false;
        if (draw_entry(&cabinet->ui, name, index, row))
            pressed = name;
    }
    ui_end_scroll(&cabinet->ui, page);
    return pressed;
}

static void go_into(Cabinet *cabinet, Span name)
{
    Buffer path = {0};
    buffer_set(&path, buffer_span(&cabinet->picker->folder));
    buffer_add(&path, name);
    enter_folder(cabinet, buffer_span(&path));
    buffer_free(&path);
}

/* From "/home/mina/" to "/home/". */
static void go_up(Cabinet *cabinet)
{
    Span folder = buffer_span(&cabinet->picker->folder);
    size_t end = folder.size - 1;
    while (end > 0 && folder.data[end - 1] != '/')
        end--;
    enter_folder(cabinet, span_between(folder, 0, end));
}

/* True if Up was pressed. */
static bool draw_folder_row(Ui *ui, Span folder, Rect row)
{
    Button up = {.label = SAY(ui->language, "위로", "Up"), .icon = ICON_UNDO, .disabled = folder.size <= 1};
    bool goes_up = ui_button(ui, "up", cut_left(&row, UP_WIDTH, UP_GAP), up);
    Excerpt start = utf8_excerpt(folder, LONGEST_SHOWN_FOLDER);
    Label path = text_elided(start.text, FOLDER_LINES * row.width, LEAST_NAME_SIZE);
    ui_paragraph(ui, path.text, row, (TextStyle){.size = 16, .color = FADED_INK, .align = ALIGN_LEFT});
    return goes_up;
}

static void draw(Cabinet *cabinet)
{
    Ui *ui = &cabinet->ui;
    FilePicker *picker = cabinet->picker;
    const char *verb = picker->saving ? SAY(ui->language, "저장", "Save") : SAY(ui->language, "열기", "Open");
    Rect page = rect_inset(draw_page(cabinet, verb, ORANGE, PAGE_WIDTH), 0, GRID_GAP);
    Rect top = cut_top(&page, TOUCH_SIZE, ROW_GAP);
    Rect bottom = cut_bottom(&page, TOUCH_SIZE, CHOOSE_GAP);
    Rect choose = cut_right(&bottom, CHOOSE_WIDTH, CHOOSE_GAP);

    bool goes_up = draw_folder_row(ui, buffer_span(&picker->folder), top);
    Span pressed = draw_entries(cabinet, page);
    cabinet->wants_submit = ui_button(ui, "choose", choose, (Button){.label = verb, .color = SUN});
    picker->name.label = SAY(ui->language, "파일 이름", "File name");
    draw_field(cabinet, &picker->name, bottom);

    if (goes_up) {
        go_up(cabinet);
    } else if (is_folder(pressed)) {
        go_into(cabinet, pressed);
    } else if (pressed.size) {
        edit_replace_all(&picker->name.edit, pressed);
        cabinet->wants_submit = !picker->saving;
    }
}

static void leave(Cabinet *cabinet)
{
    FilePicker *picker = cabinet->picker;
    edit_free(&picker->name.edit);
    buffer_free(&picker->entries);
    buffer_free(&picker->to_save);
    buffer_free(&picker->path);
    cabinet->field = NULL;
}

static const Screen FILES_SCREEN = {.name = "files", .draw = draw, .submit = submit, .leave = leave};

static void open_picker(Cabinet *cabinet, const char *suffix, bool saving)
{
    FilePicker *picker = cabinet->picker;
    open_screen(cabinet, &FILES_SCREEN);
    snprintf(picker->suffix, sizeof picker->suffix, "%s", suffix);
    picker->saving = saving;
    picker->name = (Field){.edit.limit = LONGEST_PATH};
    if (picker->folder.size)
        enter_folder(cabinet, buffer_span(&picker->folder));
    else
        enter_folder(cabinet, span_of(cabinet->host.disk->first_folder));
    cabinet->typing = cabinet->ui.device != DEVICE_PAD;
}

void pick_file_to_open(Cabinet *cabinet, const char *suffix)
{
    open_picker(cabinet, suffix, false);
}

/* The name is selected up to its suffix, ready to be typed over. */
void pick_place_to_save(Cabinet *cabinet, const char *name, Span bytes)
{
    FilePicker *picker = cabinet->picker;
    const char *suffix = strrchr(name, '.');
    if (name_has_suffix(span_of(name), RACE_FILE_SUFFIX))
        suffix = name + strlen(name) - strlen(RACE_FILE_SUFFIX);
    open_picker(cabinet, suffix, true);
    edit_insert(&picker->name.edit, span_of(name));
    edit_select(&picker->name.edit, 0, (size_t)(suffix - name));
    buffer_set(&picker->to_save, bytes);
}
