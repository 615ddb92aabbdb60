/* Which games have which ability, for help and messages that follow the catalog. */
#include "games/catalog.h"

bool game_takes_code(const Game *game)
{
    return game->code != NULL;
}

bool game_takes_stages(const Game *game)
{
    return game->check_map != NULL && !game->positions;
}

bool game_has_positions(const Game *game)
{
    return game->positions != NULL;
}

bool game_takes_maps(const Game *game)
{
    return game->check_map != NULL;
}

bool game_takes_typing(const Game *game)
{
    return game->view->hear != NULL;
}

void list_games(GameTest *passes, Buffer *ids)
{
    const char *comma = "";
    for (int i = 0; i < game_count(); i++) {
        if (passes && !passes(game_at(i)))
            continue;
        buffer_printf(ids, "%s%s", comma, game_at(i)->id);
        comma = ", ";
    }
}
