/* What a game of stages carries from one run to the next: how far the player has got, and the ghost of their
 * best. */
#include "cabinet/inside.h"

#include "base/numbers.h"

static Setting progress_setting(const Game *game, int mode, const char *what, Label *name)
{
    *name = text_format("%s.%s.%s", game->id, game->modes[mode].id, what);
    return (Setting){name->text, 1, game->modes[mode].last_level, 1};
}

int farthest_level(const Cabinet *cabinet, const Game *game, int mode)
{
    Label name;
    return game->modes[mode].keeps_progress
               ? setting_value(&cabinet->settings, progress_setting(game, mode, "farthest", &name))
               : game->modes[mode].last_level;
}

int level_to_go_on_from(const Cabinet *cabinet, const Game *game, int mode)
{
    Label name;
    return setting_value(&cabinet->settings, progress_setting(game, mode, "level", &name));
}

void note_progress(Cabinet *cabinet, const Run *run)
{
    Label name;
    Standing standing = run_standing(run);
    int mode = run->setup.mode, level = standing.won ? 1 : standing.level;
    if (!run->game->modes[mode].keeps_progress || run->setup.map.size
        || standing.level + standing.won == run->setup.level
        || level == level_to_go_on_from(cabinet, run->game, mode))
        return;
    setting_choose(&cabinet->settings, progress_setting(run->game, mode, "farthest", &name),
                   max_int(standing.level, farthest_level(cabinet, run->game, mode)));
    choose_setting(cabinet, progress_setting(run->game, mode, "level", &name), level);
}

void ghost_free(Ghost *ghost)
{
    playback_free(&ghost->playback);
    run_free(&ghost->run);
}

void ghost_summon(Cabinet *cabinet, Ghost *ghost, const Run *run)
{
    const Record *best[RECORDS_KEPT];
    Store *store = cabinet->host.store;
    Buffer file = {0};
    ghost_free(ghost);
    if (run->game->modes[run->setup.mode].has_ghost && setup_is_ranked(run->game, &run->setup)
        && records_best(&cabinet->records, board_of(run->game, &run->setup), PERIOD_EVER, 0, best)
        && store->read(store, best[0]->key.text, &file)
        && replay_decode(buffer_span(&file), &ghost->playback.replay, &(Problem){0}))
        playback_rewind(&ghost->playback, &ghost->run);
    buffer_free(&file);
    ghost_keep_up(ghost, run);
}

/* By the race's clock, since either may have stood at the start for any time. */
void ghost_keep_up(Ghost *ghost, const Run *run)
{
    while (ghost->run.game && !playback_is_over(&ghost->playback, &ghost->run)
           && run_standing(&ghost->run).clock < run_standing(run).clock)
        playback_tick(&ghost->playback, &ghost->run);
}
