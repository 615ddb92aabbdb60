#include "runs/stages.h"

#include "base/memory.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const FileFormat STAGE_FORMAT = {.mark = "ORKSLstg",
                                 .name = {"스테이지", "stage"},
                                 .version = 1,
                                 .size_limit = (size_t)2 * MAP_FILE_LIMIT,
                                 .dated_from = 1};

static void archive_stage(Archive *archive, KeptStage *stage, Label *game_id, Span *name, Span *text)
{
    archive_int64(archive, &stage->date, 0, END_OF_TIME);
    archive_name(archive, game_id->text, sizeof game_id->text);
    archive_span(archive, name);
    archive_bool(archive, &stage->is_from_friend);
    archive_span(archive, text);
}

bool stage_read(Span file, KeptStage *stage, Problem *problem)
{
    Span contents, name = {0}, text = {0};
    Label game_id = {0};
    *stage = (KeptStage){0};
    if (!envelope_open(&STAGE_FORMAT, file, &contents, problem))
        return false;
    Archive archive = archive_loading(contents);
    archive_stage(&archive, stage, &game_id, &name, &text);
    stage->game = game_named(game_id.text);
    stage->name = clean_kept_name(name);
    if (!archive_finished(&archive) || !stage->game || !stage->game->maker || !stage->name.text[0]
        || text.size > MAP_FILE_LIMIT)
        return fail_as_malformed(problem);
    buffer_set(&stage->text, text);
    return true;
}

bool stage_save(Store *store, KeptStage *stage)
{
    Buffer contents = {0}, file = {0};
    Label game_id = text_format("%s", stage->game->id);
    Span name = span_of(stage->name.text), text = buffer_span(&stage->text);
    Archive archive = archive_saving(&contents);
    archive_stage(&archive, stage, &game_id, &name, &text);
    envelope_seal(&STAGE_FORMAT, buffer_span(&contents), &file);
    bool is_saved = keep_in_new_file(store, STAGE_FILE_PREFIX, buffer_span(&file), &stage->file_name);
    buffer_free(&contents);
    buffer_free(&file);
    return is_saved;
}

static int newest_first(const void *first, const void *second)
{
    const KeptStage *a = first, *b = second;
    if (a->date != b->date)
        return a->date > b->date ? -1 : 1;
    return strcmp(b->name.text, a->name.text); /* "Name (2)" came after "Name" */
}

void stages_add(Stages *stages, const KeptStage *stage)
{
    stages->list = grow(stages->list, &stages->capacity, stages->count + 1, sizeof *stage);
    stages->list[stages->count++] = *stage;
}

void stages_load(Stages *stages, Store *store, const Game *game)
{
    Buffer file_names = {0}, file = {0};
    FileName file_name;
    stages_free(stages);
    store->list(store, &file_names);
    for (Span rest = buffer_span(&file_names); take_file_name_with(STAGE_FILE_PREFIX, &rest, &file_name);) {
        KeptStage stage;
        Problem problem;
        if (!store->read(store, file_name.text, &file))
            continue;
        if (!stage_read(buffer_span(&file), &stage, &problem)) {
            reject_if_damaged(store, &STAGE_FORMAT, file_name, buffer_span(&file), problem);
        } else if (game && stage.game != game) {
            buffer_free(&stage.text);
        } else {
            stage.file_name = file_name;
            stages_add(stages, &stage);
        }
    }
    if (stages->count)
        qsort(stages->list, stages->count, sizeof(KeptStage), newest_first);
    buffer_free(&file_names);
    buffer_free(&file);
}

void stages_free(Stages *stages)
{
    for (size_t i = 0; i < stages->count; i++)
        buffer_free(&stages->list[i].text);
    free(stages->list);
    *stages = (Stages){0};
}

const KeptStage *stage_named(const Stages *stages, const Label *name)
{
    for (size_t i = 0; i < stages->count; i++)
        if (strcmp(stages->list[i].name.text, name->text) == 0)
            return &stages->list[i];
    return NULL;
}

const KeptStage *stage_with_text(const Stages *stages, Span text)
{
    for (size_t i = 0; i < stages->count; i++)
        if (span_equals(buffer_span(&stages->list[i].text), text))
            return &stages->list[i];
    return NULL;
}

void tell_stage_apart(KeptStage *stage, const Stages *stages)
{
    Label stem = stem_of_name(&stage->name);
    for (int number = 2;; number++) {
        const KeptStage *other = stage_named(stages, &stage->name);
        if (!other || strcmp(other->file_name.text, stage->file_name.text) == 0)
            return;
        stage->name = text_format("%s (%d)", stem.text, number);
    }
}
