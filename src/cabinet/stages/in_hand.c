/* The stage in hand: taking one up, saving it, and following what another copy of the arcade does to it. */
#include "cabinet/stages/state.h"

#include "base/memory.h"
#include "cabinet/parts/question.h"

#include <stdlib.h>
#include <string.h>

StageShelf *stage_shelf_create(void)
{
    return allocate(1, sizeof(StageShelf));
}

void stage_shelf_destroy(StageShelf *shelf)
{
    stages_free(&shelf->rows);
    buffer_free(&shelf->to_mend.text);
    free(shelf);
}

void put_down_stage(Cabinet *cabinet)
{
    StageShelf *shelf = cabinet->stage_shelf;
    if (shelf->bench)
        shelf->stage.game->maker->release(shelf->bench);
    free(shelf->bench);
    buffer_free(&shelf->stage.text);
    shelf->bench = NULL;
    shelf->stage = (KeptStage){0};
    shelf->is_unsaved = false;
    shelf->save_at = 0;
    shelf->rows_are_fresh = false;
}

static void write_out(StageShelf *shelf)
{
    KeptStage *stage = &shelf->stage;
    const StageMaker *maker = stage->game->maker;
    buffer_clear(&stage->text);
    maker->write(shelf->bench, span_of(stage->name.text), &stage->text);
    shelf->written_changes = maker->count_changes(shelf->bench);
    stage->knows_bests = false;
}

bool take_up_stage(Cabinet *cabinet, const KeptStage *stage)
{
    StageShelf *shelf = cabinet->stage_shelf;
    const StageMaker *maker = stage->game->maker;
    Span text = buffer_span(&stage->text);
    Problem problem;
    if (!save_stage_in_hand(cabinet))
        return false;
    void *bench = allocate(1, maker->size);
    if (!maker->open(bench, text, &problem)) {
        maker->release(bench);
        free(bench);
        cabinet_complain(cabinet, &problem);
        return false;
    }
    put_down_stage(cabinet);
    shelf->bench = bench;
    shelf->written_changes = maker->count_changes(bench);
    shelf->stage = *stage;
    shelf->stage.text = (Buffer){0};
    buffer_set(&shelf->stage.text, text);

    Label *name = &shelf->stage.name;
    if (!name->text[0])
        *name = clean_kept_name(span_of(maker->name_of(text).text));
    if (!name->text[0])
        *name = text_format("%s", SAY(cabinet->ui.language, "새 스테이지", "New stage"));
    if (text.size == 0)
        write_out(shelf);
    return true;
}

bool stage_has_changed(const StageShelf *shelf)
{
    return shelf->bench && shelf->stage.game->maker->count_changes(shelf->bench) != shelf->written_changes;
}

static void find_free_name(Cabinet *cabinet)
{
    KeptStage *stage = &cabinet->stage_shelf->stage;
    Stages all = {0};
    stages_load(&all, cabinet->host.store, stage->game);
    tell_stage_apart(stage, &all);
    stages_free(&all);
}

static bool write_file_of_stage(Cabinet *cabinet)
{
    StageShelf *shelf = cabinet->stage_shelf;
    shelf->stage.date = store_date(cabinet->host.store);
    shelf->is_unsaved = !stage_save(cabinet->host.store, &shelf->stage);
    return !shelf->is_unsaved;
}

bool store_stage_in_hand(Cabinet *cabinet)
{
    find_free_name(cabinet);
    return write_file_of_stage(cabinet);
}

bool save_stage_as(Cabinet *cabinet, Label name, bool is_copy)
{
    StageShelf *shelf = cabinet->stage_shelf;
    KeptStage before = shelf->stage, *stage = &shelf->stage;
    bool was_unsaved = shelf->is_unsaved;
    stage->text = (Buffer){0};
    stage->name = name;
    if (is_copy) {
        stage->file_name = (FileName){0};
        stage->is_from_friend = false;
    }
    find_free_name(cabinet);
    write_out(shelf);
    if (write_file_of_stage(cabinet)) {
        buffer_free(&before.text);
        return true;
    }
    buffer_free(&stage->text);
    *stage = before;
    shelf->is_unsaved = was_unsaved;
    return false;
}

/* A friend's stage stays as it came, to be raced. And if our file has gone, another copy of the arcade has
 * gone on from it. Either way these changes become a stage of their own. */
static bool save_changes(Cabinet *cabinet)
{
    StageShelf *shelf = cabinet->stage_shelf;
    KeptStage *stage = &shelf->stage;
    bool had_file = stage->file_name.text[0] != '\0';
    Label old_name = stage->name;
    if (stage->is_from_friend && stage_has_changed(shelf)) {
        stage->file_name = (FileName){0};
        stage->is_from_friend = false;
    }
    if (!store_has(cabinet->host.store, stage->file_name))
        find_free_name(cabinet);
    write_out(shelf);
    if (!write_file_of_stage(cabinet))
        return false;
    if (had_file && strcmp(old_name.text, stage->name.text) != 0) {
        Problem news;
        fail(&news, "둘 다 '내 스테이지'에 두었어요. 이쪽 이름: %s",
             "Both versions are in My stages, and this one is now \"%s\"", stage->name.text);
        cabinet_tell(cabinet, news.text[KOREAN], news.text[ENGLISH]);
    }
    return true;
}

bool save_stage_in_hand(Cabinet *cabinet)
{
    StageShelf *shelf = cabinet->stage_shelf;
    shelf->save_at = 0;
    if (shelf->is_unsaved || stage_has_changed(shelf))
        return save_changes(cabinet);
    return true;
}

void stages_catch_up(Cabinet *cabinet)
{
    StageShelf *shelf = cabinet->stage_shelf;
    KeptStage *stage = &shelf->stage;
    Store *store = cabinet->host.store;
    shelf->rows_are_fresh = false;
    stage->knows_bests = false;
    if (!save_stage_in_hand(cabinet) || !stage->file_name.text[0] || store_has(store, stage->file_name))
        return;
    Stages all = {0};
    stages_load(&all, store, stage->game);
    const KeptStage *newer = stage_named(&all, &stage->name);
    withdraw_question(cabinet); /* it was about the stage as it stood */
    if (newer)
        take_up_stage(cabinet, newer);
    stages_free(&all);
}
