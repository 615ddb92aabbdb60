/* What a game of stages carries from one run to the next: how far the player has got. */
#include "cabinet/play/state.h"

/* Where one press on the machine starts. Unlike the farthest level it can go back, so it is only a setting.
 * The setting points into `name`. */
static Setting place_setting(const Game *game, int mode, Label *name)
{
    *name = text_format("%s.%s.level", game->id, game->modes[mode].id);
    return (Setting){.name = name->text, .lowest = 1, .highest = game->modes[mode].last_level, .usual = 1};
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

/* One that is given up opens the next too, so that nobody is stuck; unless a link led to it while it was
 * closed, or it is played for stars. */
static void open_next_level(Cabinet *cabinet, const Run *run)
{
    Standing standing = run_standing(run);
    int mode = run->setup.mode;
    int level = run->setup.level;
    bool may_be_skipped =
        !run->game->modes[mode].count_stars && level <= farthest_level(cabinet, run->game, mode);
    if (standing.won || (standing.over && may_be_skipped))
        unlocks_add(&cabinet->unlocks, cabinet->host.store,
                    (Unlock){.game = run->game, .mode = mode, .level = level + 1});
}

void note_progress(Cabinet *cabinet, const Run *run)
{
    int mode = run->setup.mode;
    if (!run->game->modes[mode].keeps_progress || run->setup.map.size)
        return;
    if (run->game->modes[mode].is_one_level_a_game) {
        open_next_level(cabinet, run);
        return;
    }
    /* A level is reached by clearing the one before, and not by a flag or a link that starts on it. */
    Standing standing = run_standing(run);
    if (standing.level == run->setup.level && !standing.won)
        return;
    unlocks_add(&cabinet->unlocks, cabinet->host.store,
                (Unlock){.game = run->game, .mode = mode, .level = standing.level});

    Label name;
    int place = standing.won ? 1 : standing.level; /* whoever has won starts from the beginning next time */
    if (place != level_to_go_on_from(cabinet, run->game, mode))
        choose_setting(cabinet, place_setting(run->game, mode, &name), place);
}
