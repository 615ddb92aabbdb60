#include "runs/saver.h"

#include "runs/save_file.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { BYTES_HASHED_A_FRAME = 1 << 20 }; /* about a millisecond and a half */

static void begin_hashing(Saver *saver, SaverStage stage)
{
    saver->stage = stage;
    saver->hash = hash_bytes((Span){0});
    saver->hashed = 0;
}

/* True once all of it is hashed. */
static bool hash_some(Saver *saver, const Buffer *buffer)
{
    Span rest = span_after(buffer_span(buffer), saver->hashed);
    if (rest.size > BYTES_HASHED_A_FRAME)
        rest.size = BYTES_HASHED_A_FRAME;
    saver->hash = hash_more_bytes(saver->hash, rest);
    saver->hashed += rest.size;
    return saver->hashed == buffer->size;
}

static bool has_new_moves(const Saver *saver)
{
    return saver->as_it_stood.input_count != saver->bookmark->inputs;
}

/* A look must not make a save newer than one that was played. */
static int64_t date_to_give(const Saver *saver)
{
    int64_t date = 0;
    if (!has_new_moves(saver) && find_at_bookmark(saver->store, *saver->bookmark, &date))
        return date;
    return store_date(saver->store);
}

/* All of the file but its last eight bytes, which are its hash. */
static void put_file_together(Saver *saver)
{
    Buffer replay_file = {0};
    saver->as_it_stood.hash = saver->hash;
    saver->as_it_stood.inputs = saver->replay->inputs; /* they may have moved, in growing */
    replay_encode(&saver->as_it_stood, &replay_file);
    saver->date = date_to_give(saver);

    SaveFile contents = {.left_open = saver->left_open,
                         .replay = buffer_span(&replay_file),
                         .snapshot = buffer_span(&saver->snapshot),
                         .occasion = saver->occasion};
    Archive archive = archive_saving(&saver->file);
    archive.version = SAVE_FORMAT.version;
    envelope_begin(&SAVE_FORMAT, &saver->file);
    archive_int64(&archive, &saver->date, 0, END_OF_TIME);
    archive_save(&contents, &archive);
    envelope_note_size(&saver->file);
    buffer_free(&replay_file);
}

/* A try has one file, even if two copies play on from it. */
static FileName name_for_try(const EventTry *event)
{
    FileName file_name;
    snprintf(file_name.text, sizeof file_name.text, "round-%s-%016" PRIx64 ".dat", event->code, event->key);
    return file_name;
}

/* Version 1 kept one file for each game. An arcade of that age may still be open, and would write over it. */
static bool is_shared_name(FileName file_name, const Game *game)
{
    return strcmp(file_name.text, text_format("save-%s.dat", game->id).text) == 0;
}

/* If another copy has played on from the same save, the game goes to a new file and both are kept. */
static bool write_save(Saver *saver)
{
    Store *store = saver->store;
    Bookmark *bookmark = saver->bookmark;
    const Replay *replay = &saver->as_it_stood;
    Span file = buffer_span(&saver->file);
    bool is_ours = save_is_where_we_left_it(store, *bookmark);
    if (!is_ours && bookmark->file_name.text[0] && !has_new_moves(saver))
        return true; /* nothing was done here, so the other copy's word stands */

    FileName file_name = bookmark->file_name;
    bool needs_own_name = is_ours && is_shared_name(file_name, replay->game);
    if (saver->occasion.origin == ORIGIN_EVENT)
        file_name = name_for_try(&saver->occasion.event);
    else if (!is_ours || needs_own_name)
        file_name = new_save_name(store, replay->game, replay->setup.mode, file);

    if (!store_write_sealed(store, file_name.text, &SAVE_FORMAT, file))
        return false;
    if (needs_own_name)
        store->remove(store, bookmark->file_name.text);
    *bookmark = bookmark_of(file_name, replay, file, saver->date);
    return true;
}

void saver_work(Saver *saver)
{
    if (saver->stage == SAVER_HASHING_SNAPSHOT && hash_some(saver, &saver->snapshot)) {
        put_file_together(saver);
        begin_hashing(saver, SAVER_HASHING_FILE);
    } else if (saver->stage == SAVER_HASHING_FILE && hash_some(saver, &saver->file)) {
        envelope_add_hash(&saver->file, saver->hash);
        saver->stage = SAVER_WRITING;
    } else if (saver->stage == SAVER_WRITING) {
        saver->has_failed = !write_save(saver);
        saver->stage = SAVER_IDLE;
    }
}

void saver_begin(Saver *saver, Store *store, Bookmark *bookmark, Occasion occasion, const Replay *replay,
                 const Run *run, bool left_open)
{
    saver->store = store;
    saver->bookmark = bookmark;
    saver->replay = replay;
    saver->as_it_stood = *replay;
    saver->as_it_stood.standing = run_standing(run);
    saver->occasion = occasion;
    saver->left_open = left_open;
    run_snapshot(run, &saver->snapshot);
    begin_hashing(saver, SAVER_HASHING_SNAPSHOT);
    if (saver->snapshot.size <= LARGE_SAVE_SIZE)
        saver_finish(saver);
}

bool saver_is_busy(const Saver *saver)
{
    return saver->stage != SAVER_IDLE;
}

void saver_finish(Saver *saver)
{
    while (saver_is_busy(saver))
        saver_work(saver);
}

void saver_free(Saver *saver)
{
    buffer_free(&saver->snapshot);
    buffer_free(&saver->file);
    *saver = (Saver){0};
}

bool save_game(Store *store, Bookmark *bookmark, Occasion occasion, Replay *replay, const Run *run,
               bool left_open)
{
    Saver saver = {0};
    saver_begin(&saver, store, bookmark, occasion, replay, run, left_open);
    saver_finish(&saver);
    bool is_saved = !saver.has_failed;
    saver_free(&saver);
    return is_saved;
}
