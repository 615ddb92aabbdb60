/* A game's modes, and the setups that are made of them. */
#include "games/game.h"

#include "base/numbers.h"

#include <string.h>

int mode_named(const Game *game, const char *id)
{
    for (int mode = 0; mode < game->mode_count; mode++)
        if (strcmp(game->modes[mode].id, id) == 0)
            return mode;
    return -1;
}

int newest_rules_version(const Game *game, int mode)
{
    return max_int(game->rules->version, game->modes[mode].rules_version);
}

Setup usual_setup(const Game *game, int mode, int64_t seed)
{
    Setup setup = {.rules_version = newest_rules_version(game, mode), .mode = mode, .seed = seed, .level = 1};
    for (int i = 0; i < game->option_count; i++)
        setup.options[i] = game->options[i].usual;
    return setup;
}

bool mode_plays_in_rooms(const Game *game, int mode)
{
    const OnlinePlay *online = game->online;
    if (!online)
        return false;
    return mode == online->mode || (mode < 32 && (online->other_modes & 1u << mode));
}

bool setup_is_ranked(const Game *game, const Setup *setup)
{
    for (int i = 0; i < game->option_count; i++) {
        const Option *option = &game->options[i];
        bool applies = !option->applies || option->applies(setup);
        if (applies && option->unranked_if_changed && setup->options[i] != option->usual)
            return false;
    }
    const Mode *mode = &game->modes[setup->mode];
    bool is_own_stage = setup->map.size > 0;
    bool is_shared = setup->level == mode->shared_level;
    return !mode->is_unranked && !is_own_stage && !is_shared;
}
