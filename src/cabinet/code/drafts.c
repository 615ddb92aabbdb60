/* The code lab's pages, and keeping what the player writes on each. */
#include "cabinet/code/state.h"

#include "cabinet/parts/question.h"

/* The setting points into `name`. */
static Setting page_setting(const Game *game, Label *name)
{
    *name = text_format("%s.code-page", game->id);
    return (Setting){.name = name->text, .lowest = PAGE_MINE, .highest = PAGE_FILE, .usual = PAGE_MINE};
}

/* What a page says until the player changes it. Their own starts as the first example. */
static Span original_of(const CodeLab *code_lab, int page)
{
    if (page == PAGE_FILE)
        return buffer_span(&code_lab->file);
    int example = page == PAGE_MINE ? 0 : page - PAGE_FIRST_EXAMPLE;
    return asset_named(ASSETS, code_lab->game->code->examples[example].asset);
}

/* Returns its hash, or 0 if the page has no draft. */
static uint64_t read_draft(Cabinet *cabinet, int page, Buffer *draft)
{
    CodeLab *code_lab = cabinet->code_lab;
    code_lab->has_draft[page] = load_draft(cabinet->host.store, code_lab->game, page, draft);
    if (!code_lab->has_draft[page])
        return 0;
    return hash_bytes(buffer_span(draft));
}

static void look_for_drafts(Cabinet *cabinet)
{
    Buffer draft = {0};
    for (int page = 0; page < CODE_PAGES; page++)
        read_draft(cabinet, page, &draft);
    buffer_free(&draft);
}

static bool was_written_elsewhere(Cabinet *cabinet)
{
    Buffer draft = {0};
    uint64_t hash = read_draft(cabinet, cabinet->code_lab->page, &draft);
    buffer_free(&draft);
    return hash != cabinet->code_lab->draft_hash;
}

static void drop_draft(Cabinet *cabinet, int page)
{
    Store *store = cabinet->host.store;
    store->remove(store, draft_name(cabinet->code_lab->game, page).text);
    cabinet->code_lab->has_draft[page] = false;
}

static void show_page(Cabinet *cabinet, int page)
{
    CodeLab *code_lab = cabinet->code_lab;
    TextEdit *edit = &code_lab->field.edit;
    Buffer draft = {0};
    code_lab->page = page;
    code_lab->draft_hash = read_draft(cabinet, page, &draft);
    if (code_lab->has_draft[page])
        edit_replace_all(edit, buffer_span(&draft));
    else
        edit_replace_all(edit, original_of(code_lab, page));
    edit_select(edit, 0, 0);
    edit_forget_changes(edit);
    code_lab->saved_revision = edit->revision;
    buffer_free(&draft);
}

void open_last_page(Cabinet *cabinet)
{
    Label name;
    int page = setting_value(&cabinet->settings, page_setting(cabinet->code_lab->game, &name));
    look_for_drafts(cabinet);
    show_page(cabinet, cabinet->code_lab->has_draft[page] ? page : PAGE_MINE);
}

bool has_unsaved_text(const CodeLab *code_lab)
{
    return code_lab->saved_revision != code_lab->field.edit.revision;
}

/* An example or a file that is just as it came needs no draft. */
static void write_draft(Cabinet *cabinet)
{
    CodeLab *code_lab = cabinet->code_lab;
    int page = code_lab->page;
    Span text = buffer_span(&code_lab->field.edit.text);
    code_lab->saved_revision = code_lab->field.edit.revision;
    code_lab->saving_fails = false;
    if (page != PAGE_MINE && span_equals(text, original_of(code_lab, page))) {
        drop_draft(cabinet, page);
        code_lab->draft_hash = 0;
    } else if (save_draft(cabinet->host.store, code_lab->game, page, text)) {
        code_lab->has_draft[page] = true;
        code_lab->draft_hash = hash_bytes(text);
    } else {
        code_lab->saving_fails = true;
    }
}

/* If another copy has written this page meanwhile, its text is set aside rather than written over. */
void code_lab_save(Cabinet *cabinet)
{
    CodeLab *code_lab = cabinet->code_lab;
    if (!has_unsaved_text(code_lab) && !code_lab->saving_fails)
        return;
    if (was_written_elsewhere(cabinet))
        store_set_aside(cabinet->host.store, draft_name(code_lab->game, code_lab->page).text);
    write_draft(cabinet);

    Label name;
    Setting last_page = page_setting(code_lab->game, &name);
    if (code_lab->page != setting_value(&cabinet->settings, last_page))
        choose_setting(cabinet, last_page, code_lab->page);
}

void turn_to_page(Cabinet *cabinet, int page)
{
    code_lab_save(cabinet);
    if (!cabinet->code_lab->saving_fails) /* else the text would be lost */
        show_page(cabinet, page);
}

void code_lab_catch_up(Cabinet *cabinet)
{
    CodeLab *code_lab = cabinet->code_lab;
    if (!code_lab->game || has_unsaved_text(code_lab) || code_lab->saving_fails)
        return;
    look_for_drafts(cabinet);
    if (was_written_elsewhere(cabinet))
        show_page(cabinet, code_lab->page);
}

static void restore_example(Cabinet *cabinet)
{
    drop_draft(cabinet, cabinet->code_lab->page);
    show_page(cabinet, cabinet->code_lab->page);
}

void ask_to_restore_example(Cabinet *cabinet)
{
    Language language = cabinet->ui.language;
    Question question = {.name = "restore example",
                         .title = SAY(language, "예제를 되돌릴까요?", "Put the example back?"),
                         .yes = SAY(language, "되돌리기", "Put it back"),
                         .no = SAY(language, "그대로 두기", "Keep my changes"),
                         .on_yes = restore_example};
    stop_clocks(cabinet);
    ask(cabinet, question,
        SAY(language, "이 예제에서 고친 것이 사라져요.", "Your changes to this example will be lost."));
}

static void show_next_file(Cabinet *cabinet)
{
    CodeLab *code_lab = cabinet->code_lab;
    buffer_set(&code_lab->file, buffer_span(&code_lab->next_file));
    buffer_free(&code_lab->next_file);
    drop_draft(cabinet, PAGE_FILE);
    turn_to_page(cabinet, PAGE_FILE);
}

void code_lab_open_file(Cabinet *cabinet, Span program)
{
    Language language = cabinet->ui.language;
    if (!cabinet->code_lab->game)
        return;
    buffer_set(&cabinet->code_lab->next_file, program);
    code_lab_save(cabinet);
    look_for_drafts(cabinet);
    if (!cabinet->code_lab->has_draft[PAGE_FILE]) {
        show_next_file(cabinet);
        return;
    }
    Question question = {.name = "open program",
                         .title = SAY(language, "이 파일을 열까요?", "Open this file?"),
                         .yes = SAY(language, "그래도 열기", "Open it anyway"),
                         .no = SAY(language, "그만두기", "Cancel"),
                         .on_yes = show_next_file};
    stop_clocks(cabinet);
    ask(cabinet, question,
        SAY(language, "지난번에 연 파일에서 고친 것이 사라져요. '내 코드'는 그대로예요.",
            "Your changes to the file that you opened last will be lost. Your own program stays."));
}
