/* The code lab's work: keeping the player's program, and running it to set a game up. */
#include "cabinet/screen.h"

static const float QUIET_SECONDS = 1; /* without typing, before the text is saved */

static Setting page_setting(const Game *game, Label *name)
{
    *name = text_format("%s.code-page", game->id);
    return (Setting){name->text, PAGE_MINE, PAGE_FILE, PAGE_MINE};
}

/* What a page says until the player changes it. Their own starts as the first example. */
static Span original_of(const Cabinet *cabinet, int page)
{
    if (page == PAGE_FILE)
        return buffer_span(&cabinet->code_lab->file);
    int example = page == PAGE_MINE ? 0 : page - PAGE_FIRST_EXAMPLE;
    return asset_named(ASSETS, cabinet->play->replay.game->code->examples[example].asset);
}

/* 0 if the page has no draft. */
static uint64_t hash_of_draft(Cabinet *cabinet, int page, Buffer *draft)
{
    bool is_there = load_draft(cabinet->host.store, cabinet->play->replay.game, page, draft);
    cabinet->code_lab->has_draft[page] = is_there;
    return is_there ? hash_bytes(buffer_span(draft)) : 0;
}

static void show_page(Cabinet *cabinet, int page)
{
    CodeLab *code_lab = cabinet->code_lab;
    TextEdit *edit = &code_lab->field.edit;
    Buffer draft = {0};
    code_lab->page = page;
    code_lab->draft_hash = hash_of_draft(cabinet, page, &draft);
    edit_replace_all(edit, code_lab->has_draft[page] ? buffer_span(&draft) : original_of(cabinet, page));
    edit_select(edit, 0, 0);
    edit_forget_changes(edit);
    code_lab->saved_revision = edit->revision;
    buffer_free(&draft);
}

static void look_for_drafts(Cabinet *cabinet)
{
    Buffer draft = {0};
    for (int page = 0; page < CODE_PAGES; page++)
        hash_of_draft(cabinet, page, &draft);
    buffer_free(&draft);
}

void code_lab_open(Cabinet *cabinet, const Game *game)
{
    Label name;
    if (!game->code)
        return;
    int page = setting_value(&cabinet->settings, page_setting(game, &name));
    cabinet->code_lab->field = (Field){.edit.limit = PROGRAM_SIZE_LIMIT, .is_code = true};
    look_for_drafts(cabinet);
    show_page(cabinet, cabinet->code_lab->has_draft[page] ? page : PAGE_MINE);
}

static bool has_unsaved_text(const CodeLab *code_lab)
{
    return code_lab->saved_revision != code_lab->field.edit.revision;
}

void code_lab_turn_to(Cabinet *cabinet, int page)
{
    code_lab_save(cabinet);
    if (!cabinet->code_lab->saving_fails) /* else the text would be lost */
        show_page(cabinet, page);
}

void code_lab_catch_up(Cabinet *cabinet)
{
    CodeLab *code_lab = cabinet->code_lab;
    Buffer draft = {0};
    if (!code_lab->field.is_code || has_unsaved_text(code_lab) || code_lab->saving_fails)
        return;
    look_for_drafts(cabinet);
    if (hash_of_draft(cabinet, code_lab->page, &draft) != code_lab->draft_hash)
        show_page(cabinet, code_lab->page);
    buffer_free(&draft);
}

static void drop_draft(Cabinet *cabinet, int page)
{
    cabinet->host.store->remove(cabinet->host.store, draft_name(cabinet->play->replay.game, page).text);
    cabinet->code_lab->has_draft[page] = false;
}

static void restore_page(Cabinet *cabinet)
{
    drop_draft(cabinet, cabinet->code_lab->page);
    show_page(cabinet, cabinet->code_lab->page);
}

void code_lab_ask_to_restore(Cabinet *cabinet)
{
    Language language = cabinet->ui.language;
    play_stop_clock(cabinet);
    ask(cabinet,
        (Question){"restore example", SAY(language, "예제를 되돌릴까요?", "Put the example back?"),
                   .yes = SAY(language, "되돌리기", "Put it back"),
                   .no = SAY(language, "그대로 두기", "Keep my changes"), .on_yes = restore_page},
        SAY(language, "이 예제에서 고친 것이 사라져요.", "Your changes to this example will be lost."));
}

static void show_next_file(Cabinet *cabinet)
{
    CodeLab *code_lab = cabinet->code_lab;
    buffer_set(&code_lab->file, buffer_span(&code_lab->next_file));
    buffer_free(&code_lab->next_file);
    drop_draft(cabinet, PAGE_FILE);
    code_lab_turn_to(cabinet, PAGE_FILE);
}

void code_lab_open_file(Cabinet *cabinet, Span program)
{
    Language language = cabinet->ui.language;
    buffer_set(&cabinet->code_lab->next_file, program);
    code_lab_save(cabinet);
    look_for_drafts(cabinet);
    if (!cabinet->code_lab->has_draft[PAGE_FILE]) {
        show_next_file(cabinet);
        return;
    }
    play_stop_clock(cabinet);
    ask(cabinet,
        (Question){"open program", SAY(language, "이 파일을 열까요?", "Open this file?"),
                   .yes = SAY(language, "그래도 열기", "Open it anyway"),
                   .no = SAY(language, "그만두기", "Cancel"), .on_yes = show_next_file},
        SAY(language, "지난번에 연 파일에서 고친 것이 사라져요. '내 코드'는 그대로예요.",
            "Your changes to the file that you opened last will be lost. Your own program stays."));
}

bool code_lab_is_running(const CodeLab *code_lab)
{
    return code_lab->machine && donghyun_report(code_lab->machine)->progress == RUNNING;
}

static void mark_fault(Cabinet *cabinet, Place place)
{
    Field *field = &cabinet->code_lab->field;
    field->fault_line = place.line;
    field->fault_from = place.from;
    field->fault_to = place.to;
    edit_select(&field->edit, place.to, place.to);
    play_sound(&cabinet->ui.speaker, "refuse", 0);
}

static void run_a_slice(Cabinet *cabinet)
{
    Play *play = cabinet->play;
    const Game *game = play->replay.game;
    Setup setup = play->replay.setup;
    Progress progress = run_setup_program(cabinet->code_lab->machine, game, &setup);
    cabinet->stirred_at = cabinet->ui.seconds;
    if (progress == FAILED)
        mark_fault(cabinet, donghyun_report(cabinet->code_lab->machine)->place);
    if (progress == FINISHED)
        play_from_code(cabinet, setup);
}

void code_lab_run(Cabinet *cabinet)
{
    CodeLab *code_lab = cabinet->code_lab;
    donghyun_free(code_lab->machine);
    code_lab->machine = donghyun_start(buffer_span(&code_lab->field.edit.text), STEP_LIMIT, NULL, NULL);
    code_lab->ran_revision = code_lab->field.edit.revision;
    code_lab->field.fault_line = 0;
    code_lab_save(cabinet);
    run_a_slice(cabinet);
}

/* If another copy has written this page meanwhile, its text is set aside rather than written over. */
void code_lab_save(Cabinet *cabinet)
{
    CodeLab *code_lab = cabinet->code_lab;
    const Game *game = cabinet->play->replay.game;
    Store *store = cabinet->host.store;
    Span text = buffer_span(&code_lab->field.edit.text);
    Buffer stored = {0};
    Label name;
    if (!has_unsaved_text(code_lab) && !code_lab->saving_fails)
        return;
    if (hash_of_draft(cabinet, code_lab->page, &stored) != code_lab->draft_hash)
        store_set_aside(store, draft_name(game, code_lab->page).text);
    buffer_free(&stored);
    code_lab->saved_revision = code_lab->field.edit.revision;
    code_lab->saving_fails = false;
    if (code_lab->page != PAGE_MINE && span_equals(text, original_of(cabinet, code_lab->page))) {
        drop_draft(cabinet, code_lab->page);
        code_lab->draft_hash = 0;
    } else if (save_draft(store, game, code_lab->page, text)) {
        code_lab->has_draft[code_lab->page] = true;
        code_lab->draft_hash = hash_bytes(text);
    } else {
        code_lab->saving_fails = true;
    }
    if (code_lab->page != setting_value(&cabinet->settings, page_setting(game, &name)))
        choose_setting(cabinet, page_setting(game, &name),
                       code_lab->page); /* the lab opens where they last wrote */
}

void code_lab_work(Cabinet *cabinet)
{
    CodeLab *code_lab = cabinet->code_lab;
    TextEdit *edit = &code_lab->field.edit;
    if (edit->revision != code_lab->seen_revision) {
        code_lab->seen_revision = edit->revision;
        code_lab->changed_at = cabinet->ui.seconds;
    }
    if (edit->revision != code_lab->ran_revision) { /* a report is about the text as it was */
        donghyun_free(code_lab->machine);
        code_lab->machine = NULL;
        code_lab->field.fault_line = 0;
    }
    if (edit->refused) {
        Problem problem;
        fail(&problem, "프로그램은 %d MiB까지예요", "A program can be %d MiB at most",
             PROGRAM_SIZE_LIMIT >> 20);
        cabinet_complain(cabinet, &problem);
        edit->refused = false;
    }
    if (code_lab_is_running(code_lab))
        run_a_slice(cabinet);
    if (has_unsaved_text(code_lab) && cabinet->ui.seconds > code_lab->changed_at + QUIET_SECONDS)
        code_lab_save(cabinet);
}

void code_lab_close(Cabinet *cabinet)
{
    code_lab_save(cabinet);
    donghyun_free(cabinet->code_lab->machine);
    edit_free(&cabinet->code_lab->field.edit);
    buffer_free(&cabinet->code_lab->file);
    buffer_free(&cabinet->code_lab->next_file);
    *cabinet->code_lab = (CodeLab){0};
    cabinet->field = NULL;
}

bool has_code_lab(const Cabinet *cabinet, const Game *game)
{
    return game->modes[cabinet->play->replay.setup.mode].takes_code && !cabinet->host.is_terminal
           && !cabinet->host.is_thin;
}
