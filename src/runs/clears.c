/* The best runs on players' own stages: the player's, and a friend's. stages.h says how they are found. */
#include "runs/stages.h"

#include "runs/playback.h"

#include <inttypes.h>
#include <string.h>

Setup setup_for_stage(const Game *game, Span text)
{
    Setup setup = usual_setup(game, game->mode_count - 1, 1);
    setup.map = text;
    return setup;
}

const Mode *mode_for_stages(const Game *game)
{
    return &game->modes[game->mode_count - 1];
}

static Label prefix_for(const Game *game, Span text, Clearer clearer)
{
    return text_format(CLEAR_FILE_PREFIX "%s-%s-%d-%016" PRIx64 "-",
                       clearer == CLEARED_BY_FRIEND ? "friend" : "own", game->id,
                       setup_for_stage(game, text).rules_version, game->maker->fingerprint(text));
}

static const Mode *mode_of(const Replay *replay)
{
    return &replay->game->modes[replay->setup.mode];
}

static Target result_of(const Replay *replay)
{
    return target_of(mode_of(replay), replay->standing);
}

/* `best` may be empty. */
static bool beats(const Replay *replay, const Replay *best)
{
    if (!replay->standing.won)
        return false;
    if (!best->game)
        return true;
    return target_compare(mode_of(replay), result_of(replay), result_of(best)) > 0;
}

/* There is more than one file only after an import, or if two copies have each set a best. Returns the name
 * of the best one's. */
static FileName find_best(Store *store, const Game *game, const char *prefix, Replay *best)
{
    Buffer file_names = {0}, file = {0};
    FileName file_name, found = {0};
    replay_free(best);
    store->list(store, &file_names);
    for (Span rest = buffer_span(&file_names); take_file_name_with(prefix, &rest, &file_name);) {
        Replay replay = {0};
        Problem problem;
        if (!store->read(store, file_name.text, &file))
            continue;
        if (!replay_decode(buffer_span(&file), &replay, &problem)) {
            reject_if_damaged(store, &REPLAY_FORMAT, file_name, buffer_span(&file), problem);
        } else if (replay.game == game && beats(&replay, best)) {
            Replay beaten = *best;
            *best = replay;
            replay = beaten;
            found = file_name;
        }
        replay_free(&replay);
    }
    buffer_free(&file_names);
    buffer_free(&file);
    return found;
}

bool load_best_clear(Store *store, const Game *game, Span text, Clearer clearer, Replay *best)
{
    find_best(store, game, prefix_for(game, text, clearer).text, best);
    return best->game != NULL;
}

Target best_result(Store *store, const Game *game, Span text, Clearer clearer)
{
    Replay best = {0};
    Target result = {0};
    if (load_best_clear(store, game, text, clearer, &best))
        result = result_of(&best);
    replay_free(&best);
    return result;
}

void look_up_bests(Store *store, KeptStage *stage)
{
    for (Clearer clearer = 0; clearer < CLEARERS && !stage->knows_bests; clearer++)
        stage->bests[clearer] = best_result(store, stage->game, buffer_span(&stage->text), clearer);
    stage->knows_bests = true;
}

/* `restated` borrows the inputs and the stage, so it is not freed. */
static void restate(const Replay *replay, Playback *restated)
{
    Setup setup = setup_for_stage(replay->game, replay->setup.map);
    restated->replay = *replay;
    if (setup.mode == replay->setup.mode && setup.rules_version == replay->setup.rules_version)
        return;
    Run run = {0};
    restated->replay.setup = setup;
    run_start(&run, replay->game, setup);
    while (run.tick < replay->ticks && !run_standing(&run).over)
        playback_step(restated, &run);
    replay_cut(&restated->replay, run.tick);
    replay_conclude(&restated->replay, &run);
    run_free(&run);
}

static void remove_all_but(Store *store, const char *prefix, FileName kept)
{
    Buffer file_names = {0};
    FileName file_name;
    store->list(store, &file_names);
    for (Span rest = buffer_span(&file_names); take_file_name_with(prefix, &rest, &file_name);)
        if (strcmp(file_name.text, kept.text) != 0)
            store->remove(store, file_name.text);
    buffer_free(&file_names);
}

bool keep_clear(Store *store, const Replay *replay, Clearer clearer)
{
    Label prefix = prefix_for(replay->game, replay->setup.map, clearer);
    Playback restated = {0};
    Replay best = {0};
    Buffer file = {0};
    bool is_kept = false;
    restate(replay, &restated);
    FileName file_name = {0};
    if (clearer == CLEARED_BY_PLAYER)
        file_name = find_best(store, replay->game, prefix.text, &best);
    if (beats(&restated.replay, &best)) {
        replay_encode(&restated.replay, &file);
        is_kept = keep_in_new_file(store, prefix.text, buffer_span(&file), &file_name);
    }
    if (is_kept && clearer == CLEARED_BY_FRIEND)
        remove_all_but(store, prefix.text, file_name);
    replay_free(&best);
    buffer_free(&file);
    return is_kept;
}
