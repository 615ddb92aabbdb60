/* faults.h: finds what a game has left out or got wrong in its tables, before anything can trip over it. */
#pragma once

#include "games/game.h"

/* The problem names the first field that is at fault, as game.h spells it: "Rules.tick". */
bool game_is_whole(const Game *game, Problem *problem);
