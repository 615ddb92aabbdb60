#include "cabinet/data/saves.h"

#include "base/utf8.h"

#include <stdio.h>

const FileFormat SAVE_FORMAT = {"ORKSLsav", {"저장", "saved game"}, .version = 1, .size_limit = 32 << 20};
const FileFormat DRAFT_FORMAT = {"ORKSLdra", {"코드", "code lab"}, .version = 1, .size_limit = 8 << 20};

typedef struct {
    bool left_open;
    Span replay, snapshot;
} Save;

static Key key_for(const char *kind, const Game *game)
{
    Key key;
    snprintf(key.text, sizeof key.text, "%s-%s.dat", kind, game->id);
    return key;
}

static void archive_save(Save *save, Archive *archive)
{
    archive_bool(archive, &save->left_open);
    archive_span(archive, &save->replay);
    archive_span(archive, &save->snapshot);
}

bool save_game(Store *store, Replay *replay, const Run *run, bool left_open)
{
    Buffer file = {0}, snapshot = {0}, contents = {0};
    replay_conclude(replay, run);
    replay_encode(replay, &file);
    run_snapshot(run, &snapshot);
    Archive archive = archive_saving(&contents);
    archive_save(&(Save){left_open, buffer_span(&file), buffer_span(&snapshot)}, &archive);
    bool saved = store_save(store, key_for("save", run->game).text, &SAVE_FORMAT, buffer_span(&contents));
    buffer_free(&file);
    buffer_free(&snapshot);
    buffer_free(&contents);
    return saved;
}

static bool open_save(Save save, const Game *game, Replay *replay, Run *run, Problem *problem)
{
    if (!replay_decode(save.replay, replay, problem))
        return false;
    run_start(run, replay->game, replay->setup);
    bool agrees = replay->game == game && hash_bytes(save.snapshot) == replay->hash;
    return (agrees && run_restore(run, save.snapshot, replay->ticks)) || fail_as_malformed(problem);
}

bool load_game(Store *store, const Game *game, Replay *replay, Run *run, bool *left_open)
{
    Buffer contents = {0};
    Key key = key_for("save", game);
    if (!store_load(store, key.text, &SAVE_FORMAT, &contents))
        return false;
    Archive archive = archive_loading(buffer_span(&contents));
    Save save = {0};
    Problem problem;
    archive_save(&save, &archive);
    bool loaded = archive_finished(&archive) ? open_save(save, game, replay, run, &problem)
                                             : fail_as_malformed(&problem);
    if (!loaded)
        store_reject(store, key.text, problem);
    *left_open = save.left_open;
    buffer_free(&contents);
    return loaded;
}

void forget_game(Store *store, const Replay *replay)
{
    Replay saved = {0};
    Run run = {0};
    if (load_game(store, replay->game, &saved, &run, &(bool){false})
        && saved.setup.seed == replay->setup.seed)
        store->remove(store, key_for("save", replay->game).text);
    replay_free(&saved);
    run_free(&run);
}

bool save_draft(Store *store, const Game *game, Span program)
{
    return store_save(store, key_for("draft", game).text, &DRAFT_FORMAT, program);
}

bool load_draft(Store *store, const Game *game, Buffer *program)
{
    return store_load(store, key_for("draft", game).text, &DRAFT_FORMAT, program)
           && utf8_valid_size(buffer_span(program)) == program->size;
}
