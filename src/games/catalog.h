/* catalog.h: what only the arcade's own programs and tests ask of the catalog. Games need only game.h. */
#pragma once

#include "games/game.h"

/* Puts a game at the end of the menu. If it lacks something it is left out, and the problem names the field.
 */
bool catalog_add(const Game *game, Problem *problem);

/* Abilities, to ask the catalog about. */
typedef bool GameTest(const Game *game);
bool game_takes_code(const Game *game);
bool game_takes_stages(const Game *game);
bool game_has_positions(const Game *game);
bool game_takes_maps(const Game *game); /* of either kind */
bool game_takes_typing(const Game *game);

/* Adds the ids of the games that pass the test, with commas between: "zoo, duel". With no test, of all. */
void list_games(GameTest *passes, Buffer *ids);

/* A game that is listed, but lacks something. */
typedef struct {
    const char *id; /* empty if that is what it lacks */
    Problem problem;
} LeftOut;

/* NULL past the last. */
const LeftOut *left_out_at(int index);
