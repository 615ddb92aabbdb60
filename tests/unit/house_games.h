/* house_games.h: the games that come with the arcade. Tests ask more of these than of a game that someone has
 * added: a picture for each mode, say. test_every_game.c has what is asked of all. */
#pragma once

#include "games/game.h"

enum { HOUSE_GAME_COUNT = 6 };

static inline const Game *house_game(int index)
{
    static const char *const ids[HOUSE_GAME_COUNT] = {"zoo", "hole", "blocks", "duel", "castle", "dash"};
    return game_named(ids[index]);
}

static inline bool is_house_game(const Game *game)
{
    for (int index = 0; index < HOUSE_GAME_COUNT; index++)
        if (house_game(index) == game)
            return true;
    return false;
}
