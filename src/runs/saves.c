#include "runs/saves.h"

#include "base/memory.h"
#include "base/numbers.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const FileFormat SAVE_FORMAT = {.mark = "ORKSLsav",
                                .name = {"저장", "saved game"},
                                .version = 3,
                                .size_limit = 32 << 20,
                                .dated_from = 2};

typedef struct {
    bool left_open;
    Span replay, snapshot;
    Occasion occasion;
} SaveFile;

static void archive_whose(Occasion *occasion, Archive *archive)
{
    archive_owner(archive, &occasion->owner);
    archive_bool(archive, &occasion->is_older_than_outbox);
    if (occasion->origin != ORIGIN_EVENT)
        return;
    archive_event_try(archive, &occasion->event);
    archive_int64(archive, &occasion->event_ends_at, 0, END_OF_TIME);
    archive_int(archive, &occasion->tries_after, 0, INT32_MAX);
    archive_require(archive, occasion->event.code[0] != '\0');
}

static void archive_save(SaveFile *file, Archive *archive)
{
    int origin = (int)file->occasion.origin;
    archive_bool(archive, &file->left_open);
    archive_span(archive, &file->replay);
    archive_span(archive, &file->snapshot);
    if (archive->version < 3)
        file->occasion.is_older_than_outbox = true;
    if (archive->version < 2)
        return;
    archive_int(archive, &origin, 0, ORIGINS - 1);
    archive_bool(archive, &file->occasion.keeps_seed);
    archive_bool(archive, &file->occasion.target.is_time);
    archive_int64(archive, &file->occasion.target.value, 0,
                  file->occasion.target.is_time ? INT32_MAX : LARGEST_EXACT_INTEGER);
    file->occasion.origin = (Origin)origin;
    if (archive->version >= 3)
        archive_whose(&file->occasion, archive);
    else
        archive_require(archive, origin != ORIGIN_EVENT);
}

static Bookmark bookmark_of(FileName file_name, const Replay *replay)
{
    return (Bookmark){file_name, replay->ticks, replay->input_count, replay->hash};
}

/* The snapshot points into `bytes`. */
static bool open_save(FileName file_name, Span bytes, Save *save, Replay *replay, Span *snapshot,
                      Problem *problem)
{
    Unwrapped unwrapped;
    SaveFile file = {0};
    if (!unwrap_file(&SAVE_FORMAT, bytes, &unwrapped, problem))
        return false;
    Archive archive = archive_of(unwrapped);
    archive_save(&file, &archive);
    if (!archive_finished(&archive))
        return fail_as_malformed(problem);
    if (!replay_decode(file.replay, replay, problem))
        return false;
    *snapshot = file.snapshot;
    *save = (Save){.bookmark = bookmark_of(file_name, replay),
                   .game = replay->game,
                   .setup = replay->setup,
                   .occasion = file.occasion,
                   .standing = replay->standing,
                   .date = unwrapped.date,
                   .left_open = file.left_open,
                   .is_slight = replay_is_slight(replay, 0)};
    if (save->setup.map.size)
        save->occasion.origin = ORIGIN_STAGE; /* which version 1 does not say */
    save->setup.map = (Span){0};
    return true;
}

bool save_read(FileName file_name, Span file, Save *save)
{
    Replay replay = {0};
    bool opened = open_save(file_name, file, save, &replay, &(Span){0}, &(Problem){0});
    replay_free(&replay);
    return opened;
}

/* An undamaged file that cannot be read comes from another Oraksil, and is left for that one. */
static bool look_at_file(Store *store, FileName file_name, Save *save)
{
    Buffer file = {0};
    if (!store->read(store, file_name.text, &file))
        return false;
    Span bytes = buffer_span(&file), contents;
    Problem problem;
    bool opened = save_read(file_name, bytes, save);
    if (!opened && !envelope_is_intact(&SAVE_FORMAT, bytes)) {
        envelope_open(&SAVE_FORMAT, bytes, &contents, &problem); /* to learn what is wrong with it */
        store_reject(store, file_name.text, problem);
    }
    buffer_free(&file);
    return opened;
}

static int compare_saves(const void *first, const void *second)
{
    const Save *a = first, *b = second;
    if (a->date != b->date)
        return a->date > b->date ? -1 : 1;
    return strcmp(a->bookmark.file_name.text, b->bookmark.file_name.text);
}

static void load_saves_named(Saves *saves, Store *store, const char *prefix)
{
    Buffer file_names = {0};
    FileName file_name;
    Save save;
    saves->count = 0;
    store->list(store, &file_names);
    for (Span rest = buffer_span(&file_names); take_file_name(&rest, &file_name);) {
        if (!span_starts_with(span_of(file_name.text), prefix) || !look_at_file(store, file_name, &save))
            continue;
        saves->list = grow(saves->list, &saves->capacity, saves->count + 1, sizeof save);
        saves->list[saves->count++] = save;
    }
    if (saves->count)
        qsort(saves->list, saves->count, sizeof save, compare_saves);
    buffer_free(&file_names);
}

void saves_load(Saves *saves, Store *store)
{
    load_saves_named(saves, store, "save-");
}

void saves_load_rounds(Saves *saves, Store *store)
{
    load_saves_named(saves, store, "round-");
}

void saves_free(Saves *saves)
{
    free(saves->list);
    *saves = (Saves){0};
}

bool is_same_place(Bookmark a, Bookmark b)
{
    return a.ticks == b.ticks && a.inputs == b.inputs && a.hash == b.hash;
}

static bool find_at_bookmark(Store *store, Bookmark bookmark, Save *stored)
{
    return bookmark.file_name.text[0] && look_at_file(store, bookmark.file_name, stored)
           && is_same_place(stored->bookmark, bookmark);
}

bool save_is_where_we_left_it(Store *store, Bookmark bookmark)
{
    return find_at_bookmark(store, bookmark, &(Save){0});
}

FileName new_save_name(Store *store, const Game *game, int mode, Span contents)
{
    FileName file_name;
    Buffer other = {0};
    uint64_t number = hash_bytes(contents);
    do {
        snprintf(file_name.text, sizeof file_name.text, "save-%s-%s-%016" PRIx64 ".dat", game->id,
                 game->modes[mode].id, number);
        number++;
    } while (store->read(store, file_name.text, &other));
    buffer_free(&other);
    return file_name;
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

static void encode_save(Occasion occasion, Replay *replay, const Run *run, bool left_open, Buffer *contents)
{
    Buffer replay_file = {0}, snapshot = {0};
    replay_conclude(replay, run);
    replay_encode(replay, &replay_file);
    run_snapshot(run, &snapshot);
    SaveFile file = {.left_open = left_open,
                     .replay = buffer_span(&replay_file),
                     .snapshot = buffer_span(&snapshot),
                     .occasion = occasion};
    Archive archive = archive_saving(contents);
    archive.version = SAVE_FORMAT.version;
    archive_save(&file, &archive);
    buffer_free(&replay_file);
    buffer_free(&snapshot);
}

bool save_game(Store *store, Bookmark *bookmark, Occasion occasion, Replay *replay, const Run *run,
               bool left_open)
{
    Save stored = {0};
    bool is_ours = find_at_bookmark(store, *bookmark, &stored);
    bool has_new_moves = replay->input_count != bookmark->inputs;
    if (!is_ours && bookmark->file_name.text[0] && !has_new_moves)
        return true; /* nothing was done here, so the other copy's word stands */

    Buffer contents = {0};
    encode_save(occasion, replay, run, left_open, &contents);
    FileName file_name = bookmark->file_name;
    bool needs_own_name = is_ours && is_shared_name(file_name, run->game);
    if (occasion.origin == ORIGIN_EVENT)
        file_name = name_for_try(&occasion.event);
    else if (!is_ours || needs_own_name)
        file_name = new_save_name(store, run->game, run->setup.mode, buffer_span(&contents));

    bool saved;
    if (is_ours && !has_new_moves) /* a look must not make it newer than one that was played */
        saved = store_save_dated(store, file_name.text, &SAVE_FORMAT, buffer_span(&contents), stored.date);
    else
        saved = store_save(store, file_name.text, &SAVE_FORMAT, buffer_span(&contents));
    buffer_free(&contents);
    if (!saved)
        return false;
    if (needs_own_name)
        store->remove(store, bookmark->file_name.text);
    *bookmark = bookmark_of(file_name, replay);
    return true;
}

static bool restore_saved_run(Run *run, const Replay *replay, Span snapshot, Problem *problem)
{
    run_start(run, replay->game, replay->setup);
    if (hash_bytes(snapshot) != replay->hash || !run_restore(run, snapshot, replay->ticks))
        return fail_as_malformed(problem);
    return true;
}

bool load_game(Store *store, FileName file_name, Save *save, Replay *replay, Run *run)
{
    Buffer file = {0};
    Span snapshot = {0};
    Problem problem;
    if (!store->read(store, file_name.text, &file))
        return false;
    bool loaded = open_save(file_name, buffer_span(&file), save, replay, &snapshot, &problem);
    if (loaded)
        loaded = restore_saved_run(run, replay, snapshot, &problem);
    if (!loaded)
        store_reject(store, file_name.text, problem);
    buffer_free(&file);
    return loaded;
}

void forget_game(Store *store, Bookmark bookmark)
{
    if (save_is_where_we_left_it(store, bookmark))
        store->remove(store, bookmark.file_name.text);
}

Label save_name(const Save *save, Language language)
{
    static const Phrase origins[ORIGINS] = {
        [ORIGIN_OWN] = {"", ""},
        [ORIGIN_SEED] = {"정해진 판: ", "Set seed: "},
        [ORIGIN_CHALLENGE] = {"도전장: ", "Challenge: "},
        [ORIGIN_DAILY] = {"오늘의 판: ", "Daily seed: "},
        [ORIGIN_CODE] = {"코드 랩: ", "Code lab: "},
        [ORIGIN_STAGE] = {"내 스테이지: ", "Own stage: "},
        [ORIGIN_EVENT] = {"대회: ", "Event: "},
    };
    const Mode *mode = &save->game->modes[save->setup.mode];
    const char *origin = origins[save->occasion.origin][language];
    if (save->occasion.origin == ORIGIN_STAGE && save->game->positions)
        origin = SAY(language, "가져온 판: ", "From a board: ");
    if (mode->shared_level && mode->level_names)
        return text_format("%s%s, %s", origin, mode->name[language],
                           mode->level_names[save->setup.level - 1][language]);
    return text_format("%s%s", origin, mode->name[language]);
}

Label save_standing(const Save *save, Language language)
{
    Label how_far = standing_words(leaderboard_of(save->game, &save->setup), save->standing, language);
    Label amount = text_format(SAY(language, "%s점", "%s points"), text_number(save->standing.score).text);
    if (save->game->modes[save->setup.mode].ranking == RANK_BY_TIME)
        amount = text_format(SAY(language, "%s 지남", "%s in"),
                             text_clock(save->standing.clock / TICKS_PER_SECOND).text);
    if (!how_far.text[0] || save->occasion.origin == ORIGIN_STAGE)
        return amount;
    return text_format("%s (%s)", how_far.text, amount.text);
}
