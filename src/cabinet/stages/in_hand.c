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

static void free_bench(const Game *game, void *bench)
{
    if (bench)
        game->maker->release(bench);
    free(bench);
}

void stage_shelf_destroy(StageShelf *shelf)
{
    stages_free(&shelf->rows);
    free_bench(shelf->parked.game, shelf->parked_bench);
    buffer_free(&shelf->parked.text);
    buffer_free(&shelf->to_mend.text);
    free(shelf);
}

/* The maker's memory is parked, since Back is often pressed to mean "oops". A stage that was only looked at
 * does not take an edited one's place. */
void put_down_stage(Cabinet *cabinet)
{
    StageShelf *shelf = cabinet->stage_shelf;
    if (shelf->was_edited && !stage_has_changed(shelf)) {
        free_bench(shelf->parked.game, shelf->parked_bench);
        buffer_free(&shelf->parked.text);
        shelf->parked = shelf->stage;
        shelf->parked_bench = shelf->bench;
    } else {
        free_bench(shelf->stage.game, shelf->bench);
        buffer_free(&shelf->stage.text);
    }
    shelf->left_file = shelf->stage.file_name;
    shelf->bench = NULL;
    shelf->stage = (KeptStage){0};
    shelf->is_unsaved = shelf->was_edited = shelf->has_told_of_times = false;
    shelf->save_at = 0;
    shelf->rows_are_fresh = false;
}

static void write_out(StageShelf *shelf)
{
    KeptStage *stage = &shelf->stage;
    const StageMaker *maker = stage->game->maker;
    if (stage_has_changed(shelf))
        shelf->was_edited = true;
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
    bool is_parked = shelf->parked_bench && shelf->parked.game == stage->game
                     && span_equals(buffer_span(&shelf->parked.text), text);
    void *bench = is_parked ? shelf->parked_bench : allocate(1, maker->size);
    if (is_parked) {
        shelf->parked_bench = NULL;
    } else if (!maker->open(bench, text, &problem)) {
        free_bench(stage->game, bench);
        cabinet_complain(cabinet, &problem);
        return false;
    }
    put_down_stage(cabinet);
    shelf->bench = bench;
    shelf->was_edited = is_parked;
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
    shelf->has_earlier = stage->file_name.text[0] && store_has(cabinet->host.store, earlier_file_name(stage));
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
        if (is_copy)
            shelf->has_earlier = false;
        else if (shelf->has_earlier)
            move_earlier_version(cabinet, &before, stage);
        buffer_free(&before.text);
        return true;
    }
    buffer_free(&stage->text);
    *stage = before;
    shelf->is_unsaved = was_unsaved;
    return false;
}

static bool has_times(Cabinet *cabinet)
{
    KeptStage *stage = &cabinet->stage_shelf->stage;
    look_up_bests(cabinet->host.store, stage);
    return stage->bests[CLEARED_BY_PLAYER].value > 0 || stage->bests[CLEARED_BY_FRIEND].value > 0;
}

static void tell_of_both_versions(Cabinet *cabinet, bool was_friends)
{
    Problem news;
    fail(&news, "둘 다 '내 스테이지'에 두었어요. 이쪽 이름: %s",
         "Both versions are in My stages, and this one is now \"%s\"", cabinet->stage_shelf->stage.name.text);
    if (was_friends)
        fail_at(&news, "친구의 스테이지는 그대로예요. ", "Your friend's stage stays as it came. ");
    else
        fail_at(&news, "다른 탭이나 창에서도 고쳤어요. ", "Another tab or window changed it too. ");
    cabinet_tell(cabinet, news.text[KOREAN], news.text[ENGLISH]);
}

/* A friend's stage stays as it came, to be raced. And if our file has gone, another copy of the arcade has
 * gone on from it. Either way these changes become a stage of their own. */
static bool save_changes(Cabinet *cabinet)
{
    StageShelf *shelf = cabinet->stage_shelf;
    KeptStage *stage = &shelf->stage;
    bool had_file = stage->file_name.text[0] != '\0', was_friends = stage->is_from_friend;
    bool had_times = has_times(cabinet);
    Label old_name = stage->name;
    if (was_friends && stage_has_changed(shelf)) {
        stage->file_name = (FileName){0};
        stage->is_from_friend = false;
    }
    if (!store_has(cabinet->host.store, stage->file_name))
        find_free_name(cabinet);
    Buffer before = stage->text;
    stage->text = (Buffer){0};
    write_out(shelf);
    bool is_saved = write_file_of_stage(cabinet);
    if (is_saved)
        set_aside_if_big_change(cabinet, buffer_span(&before));
    buffer_free(&before);
    if (!is_saved)
        return false;
    if (had_file && strcmp(old_name.text, stage->name.text) != 0) {
        tell_of_both_versions(cabinet, was_friends);
    } else if (had_times && !shelf->has_told_of_times && !has_times(cabinet)) {
        shelf->has_told_of_times = true;
        cabinet_tell(cabinet, "기록은 고치기 전 스테이지의 것이에요. 되돌리면 기록도 돌아와요",
                     "Times belong to the stage as it was. Undo brings them back");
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
    if (newer && take_up_stage(cabinet, newer))
        cabinet_tell(cabinet, "다른 탭이나 창에서 고친 모습이에요",
                     "Another tab or window has changed this stage");
    stages_free(&all);
}
