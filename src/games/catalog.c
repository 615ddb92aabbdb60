/* The list of games. */
#include "games/catalog.h"

#include "base/memory.h"
#include "games/defaults.h"
#include "games/faults.h"

#include "games/blocks/blocks.h"
#include "games/castle/castle.h"
#include "games/dash/dash.h"
#include "games/duel/duel.h"
#include "games/hole/hole.h"
#include "games/zoo/zoo.h"

#include <string.h>

/* In the order of the menu. ./new-game adds two lines for each game: it declares it above the list, and puts
 * it at the end. The formatter is kept out so that each game has a line of its own, to add or to delete. */
/* clang-format off */
static const Game *const GAMES[] = {
    &ZOO,    /* match three */
    &HOLE,   /* 3D physics */
    &BLOCKS, /* falling blocks */
    &DUEL,   /* a match-three fight */
    &CASTLE, /* a text adventure */
    &DASH,   /* a platformer */
};
/* clang-format on */

/* It is filled at the first question, and kept for as long as the program runs. A program with threads asks
 * its first question before it starts them. */
static struct {
    bool is_open;
    const Game **games;
    size_t game_count, game_capacity;
    LeftOut *left_out;
    size_t left_out_count, left_out_capacity;
} catalog;

static const Game *find(const char *id)
{
    for (size_t i = 0; i < catalog.game_count; i++)
        if (strcmp(catalog.games[i]->id, id) == 0)
            return catalog.games[i];
    return NULL;
}

static bool leave_out(const Game *game, Problem *problem)
{
    const char *id = game->id ? game->id : "";
    fail_at(problem, "'%s' 게임을 넣지 못했습니다: ", "the game '%s' is left out: ", id);
    catalog.left_out =
        grow(catalog.left_out, &catalog.left_out_capacity, catalog.left_out_count + 1, sizeof(LeftOut));
    catalog.left_out[catalog.left_out_count++] = (LeftOut){id, *problem};
    return false;
}

static bool admit(const Game *game, Problem *problem)
{
    if (!game_is_whole(game, problem))
        return leave_out(game, problem);
    if (find(game->id)) {
        fail(problem, "Game.id를 다른 게임이 이미 쓰고 있습니다", "another game has the same Game.id");
        return leave_out(game, problem);
    }
    catalog.games = grow(catalog.games, &catalog.game_capacity, catalog.game_count + 1, sizeof(const Game *));
    catalog.games[catalog.game_count++] = game_with_defaults(game);
    return true;
}

static void open_catalog(void)
{
    if (catalog.is_open)
        return;
    catalog.is_open = true;
    for (int i = 0; i < COUNT_OF(GAMES); i++)
        admit(GAMES[i], &(Problem){0});
}

bool catalog_add(const Game *game, Problem *problem)
{
    open_catalog();
    return admit(game, problem);
}

const LeftOut *left_out_at(int index)
{
    open_catalog();
    return (size_t)index < catalog.left_out_count ? &catalog.left_out[index] : NULL;
}

int game_count(void)
{
    open_catalog();
    return (int)catalog.game_count;
}

const Game *game_at(int index)
{
    return index < game_count() ? catalog.games[index] : NULL;
}

const Game *game_named(const char *id)
{
    open_catalog();
    return find(id);
}

/* By id, since the catalog may hold a copy of the game with its defaults filled in. */
int game_index(const Game *game)
{
    const Game *listed = game ? game_named(game->id) : NULL;
    int index = 0;
    while (game_at(index) != listed)
        index++;
    return index;
}
