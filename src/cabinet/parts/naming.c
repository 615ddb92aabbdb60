#include "cabinet/parts/naming.h"

#include "base/utf8.h"
#include "cabinet/parts/parts.h"
#include "cabinet/parts/question.h"
#include "runs/kept.h"

#include <string.h>

enum {
    PAGE_WIDTH = 560,
    KEYPAD_ROOM = 290,
    QUESTION_WIDTH = 300, /* of its text, on the narrowest screen */
    QUESTION_TEXT_SIZE = 17,
    LONGEST_TYPED_NAME = 1024, /* bytes. The real limit is in characters, and is told of afterwards */
};

static const char PAD_LETTERS[] = "abcdefghijklmnopqrstuvwxyz0123456789- ";
static const char PAD_CAPITALS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789! ";

void start_naming(Field *field, const Label *name)
{
    TextEdit *edit = &field->edit;
    edit->limit = LONGEST_TYPED_NAME;
    edit_insert(edit, span_of(name->text));
    edit_select(edit, 0, edit->text.size);
    edit_forget_changes(edit);
}

void stop_naming(Cabinet *cabinet, Field *field)
{
    edit_free(&field->edit);
    *field = (Field){0};
    cabinet->field = NULL;
}

static void complain_of_length(Cabinet *cabinet)
{
    Problem problem;
    fail(&problem, "이름은 %d자까지예요", "A name can have %d characters at most", KEPT_NAME_LIMIT);
    cabinet_complain(cabinet, &problem);
}

static void draw_keypad_for_names(Cabinet *cabinet, Field *field, Rect *page)
{
    Ui *ui = &cabinet->ui;
    Button capitals = {
        .label = SAY(ui->language, "대문자", "Capitals"), .is_switch = true, .on = field->has_capitals};
    if (ui_button(ui, "keypad-capitals", cut_top(page, TOUCH_SIZE, GRID_GAP), capitals))
        field->has_capitals = !field->has_capitals;
    draw_keypad(cabinet, field, field->has_capitals ? PAD_CAPITALS : PAD_LETTERS,
                (int)(page->width / (TOUCH_SIZE + GRID_GAP)), page);
}

Rect begin_naming_page(Cabinet *cabinet, Field *field, const char *title, Color color, float height)
{
    Ui *ui = &cabinet->ui;
    bool has_keypad = ui->has[DEVICE_PAD];
    Rect inside =
        draw_named_page(cabinet, title, color, PAGE_WIDTH, has_keypad ? height + KEYPAD_ROOM : height);
    /* The field is outside the part that scrolls, since a browser lays its own over it. */
    cut_top(&inside, 2 * GRID_GAP, 0);
    draw_field_and_button(cabinet, field, "rename", SAY(ui->language, "바꾸기", "Rename"),
                          cut_top(&inside, TOUCH_SIZE, GRID_GAP));
    ui_prefer(ui, "field");

    Rect page = begin_page_scroll(cabinet, inside);
    if (has_keypad)
        draw_keypad_for_names(cabinet, field, &page);
    if (field->edit.refused)
        complain_of_length(cabinet);
    field->edit.refused = false;
    return page;
}

bool read_typed_name(Cabinet *cabinet, const Field *field, Label *name)
{
    Span typed = buffer_span(&field->edit.text);
    *name = clean_kept_name(typed);
    if (!name->text[0]) {
        Problem problem;
        fail(&problem, "이름을 적어 주세요", "Type a name first");
        cabinet_complain(cabinet, &problem);
        return false;
    }
    if (utf8_count(utf8_trim(typed)) > KEPT_NAME_LIMIT) {
        complain_of_length(cabinet);
        return false;
    }
    return true;
}

Label file_name_from(Label name, const char *suffix)
{
    for (char *letter = name.text; *letter; letter++)
        if (strchr("/\\:*?\"<>|", *letter) || (letter == name.text && *letter == '.'))
            *letter = '_';
    return text_format("%s%s", name.text, suffix);
}

void ask_to_delete(Cabinet *cabinet, const char *question, const char *title, const Label *name,
                   void (*on_yes)(Cabinet *cabinet))
{
    Language language = cabinet->ui.language;
    Label shown = text_elided(name->text, QUESTION_WIDTH, QUESTION_TEXT_SIZE);
    Label text =
        text_format(SAY(language, "%s\n지우면 되돌릴 수 없어요.", "%s\nThis cannot be undone."), shown.text);
    ask(cabinet,
        (Question){.name = question,
                   .title = title,
                   .yes = SAY(language, "지우기", "Delete it"),
                   .no = SAY(language, "그대로 두기", "Keep it"),
                   .on_yes = on_yes},
        text.text);
}

bool delete_kept_file(Cabinet *cabinet, FileName file_name, const Label *name)
{
    Store *store = cabinet->host.store;
    Problem news;
    if (file_name.text[0])
        store->remove(store, file_name.text);
    if (store_has(store, file_name)) {
        fail(&news, "파일을 지우지 못했어요: %s", "Its file could not be removed: %s", file_name.text);
        cabinet_complain(cabinet, &news);
        return false;
    }
    fail(&news, "지웠어요: %s", "\"%s\" is deleted", name->text);
    cabinet_tell(cabinet, news.text[KOREAN], news.text[ENGLISH]);
    return true;
}
