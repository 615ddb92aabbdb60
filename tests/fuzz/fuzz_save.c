/* A game, a mode, a front end, and a snapshot, made into a saved game whose hashes are all in order. */
#include "fuzz.h"

#include "runs/saves.h"

static void store_game(const Run *run, Span snapshot)
{
    Replay replay = {0};
    Buffer file = {0}, contents = {0};
    replay_begin(&replay, run, false);
    replay.hash = hash_bytes(snapshot);
    replay_encode(&replay, &file);
    Archive archive = archive_saving(&contents);
    archive_bool(&archive, &(bool){true});
    archive_span(&archive, &(Span){file.data, file.size});
    archive_span(&archive, &snapshot);
    FileFormat first_version = SAVE_FORMAT; /* which ends here */
    first_version.version = 1;
    first_version.dated_from = 0;
    store_save(&fuzz_memory.store, text_format("save-%s.dat", run->game->id).text, &first_version,
               buffer_span(&contents));
    replay_free(&replay);
    buffer_free(&file);
    buffer_free(&contents);
}

void fuzz(Span input)
{
    const Game *game = game_at(take_choice(&input, game_count()));
    Setup setup = usual_setup(game, take_choice(&input, game->mode_count), 1);
    bool is_terminal = take_choice(&input, 2) && game->view->draw_cells;
    Run run = {0};
    if (run_resume(&run, game, setup, input, 0)) {
        play_at_random(&run, game->rules->is_costly ? 10 : 200);
        store_game(&run, input);
        Cabinet *cabinet = switch_on(game, setup, is_terminal);
        show(cabinet, 1);
        if (cabinet->play->phase == PLAY_PAUSED)
            cabinet->play->phase = PLAY_RUNNING; /* sparing the countdown */
        show(cabinet, 10);
        cabinet_destroy(cabinet);
    }
    run_free(&run);
}
