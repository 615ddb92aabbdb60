/* leaderboard.h: which results may be compared with one another. */
#pragma once

#include "games/game.h"

typedef struct {
    const Game *game;
    int mode, first_level;
    int rules_version;
} Leaderboard;

Leaderboard leaderboard_of(const Game *game, const Setup *setup);
/* The one that a new game would be on. */
Leaderboard newest_leaderboard(const Game *game, int mode, int first_level);
/* True if newer rules have since given its mode another leaderboard. */
bool leaderboard_is_old(Leaderboard leaderboard);
bool same_leaderboard(Leaderboard a, Leaderboard b);
/* A game that was lost, in a mode that needs a win. It is kept, but is nobody's best. */
bool is_unfinished(Leaderboard leaderboard, Standing standing);

/* "Zoo, Normal, from level 3". */
Label leaderboard_name(Leaderboard leaderboard, Language language);
/* How far a game got: "Level 3". It may be empty. */
Label standing_words(Leaderboard leaderboard, Standing standing, Language language);
