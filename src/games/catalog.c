/* The table of games. */
#include "games/game.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "games/blocks/blocks.h"
#include "games/castle/castle.h"
#include "games/dash/dash.h"
#include "games/duel/duel.h"
#include "games/hole/hole.h"
#include "games/zoo/zoo.h"

#include <string.h>

static const Game *const GAMES[] = {
    &ZOO, &HOLE, &BLOCKS, &DUEL, &CASTLE, &DASH,
};

const Phrase RIVAL_NAMES[REMOTE_RIVAL] = {{"쉬운 봇", "Easy bot"},
                                          {"보통 봇", "Fair bot"},
                                          {"센 봇", "Hard bot"},
                                          {"둘이서", "Two players"},
                                          {"상대", "Rival"}};

int game_count(void)
{
    return COUNT_OF(GAMES);
}

const Game *game_at(int index)
{
    return index < game_count() ? GAMES[index] : NULL;
}

int game_index(const Game *game)
{
    int index = 0;
    while (game_at(index) != game)
        index++;
    return index;
}

const Game *game_named(const char *id)
{
    int index = 0;
    while (game_at(index) && strcmp(game_at(index)->id, id) != 0)
        index++;
    return game_at(index);
}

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

bool setup_is_ranked(const Game *game, const Setup *setup)
{
    for (int i = 0; i < game->option_count; i++)
        if (game->options[i].unranked_if_changed && setup->options[i] != game->options[i].usual)
            return false;
    return !setup->map.size && setup->level != game->modes[setup->mode].shared_level;
}
