/* What a game of stages carries from one run to the next: how far the player has got, and the ghost of their
 * best. */
#include "cabinet/screen.h"

/* Where one press on the machine starts. Unlike the farthest level it can go back, so it is only a setting.
 */
static Setting place_setting(const Game *game, int mode, Label *name)
{
    *name = text_format("%s.%s.level", game->id, game->modes[mode].id);
    return (Setting){name->text, 1, game->modes[mode].last_level, 1};
}

int farthest_level(const Cabinet *cabinet, const Game *game, int mode)
{
    return unlocks_farthest(&cabinet->unlocks, game, mode);
}

int level_to_go_on_from(const Cabinet *cabinet, const Game *game, int mode)
{
    Label name;
    return setting_value(&cabinet->settings, place_setting(game, mode, &name));
}

/* A level is reached by clearing the one before, and not by a flag or a link that starts on it. */
void note_progress(Cabinet *cabinet, const Run *run)
{
    Label name;
    Standing standing = run_standing(run);
    int mode = run->setup.mode, place = standing.won ? 1 : standing.level;
    if (!run->game->modes[mode].keeps_progress || run->setup.map.size
        || (standing.level == run->setup.level && !standing.won))
        return;
    unlocks_add(&cabinet->unlocks, cabinet->host.store, (Unlock){run->game, mode, standing.level});
    if (place != level_to_go_on_from(cabinet, run->game, mode))
        choose_setting(cabinet, place_setting(run->game, mode, &name), place);
}

void ghost_free(Ghost *ghost)
{
    playback_free(&ghost->playback);
    run_free(&ghost->run);
}

void ghost_summon(Cabinet *cabinet, Ghost *ghost, const Run *run)
{
    const Record *best =
        record_to_beat(&cabinet->records, leaderboard_of(run->game, &run->setup), PERIOD_EVER, 0);
    Store *store = cabinet->host.store;
    Buffer file = {0};
    ghost_free(ghost);
    if (run->game->modes[run->setup.mode].has_ghost && setup_is_ranked(run->game, &run->setup) && best
        && store->read(store, best->file_name.text, &file)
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
