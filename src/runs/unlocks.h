/* unlocks.h: how far the player has got, in the modes whose levels open one by one.
 *
 * Each level that is reached is a small file of its own, which is never changed or removed. So progress can
 * only grow, however many copies of the arcade write it, and whatever is imported. */
#pragma once

#include "games/game.h"
#include "runs/settings.h"

typedef struct {
    const Game *game;
    int mode, level;
} Unlock;

/* Start as {0}. */
typedef struct {
    Unlock *list;
    size_t count, capacity;
} Unlocks;

extern const FileFormat UNLOCK_FORMAT;

/* Adds what the store has. */
void unlocks_load(Unlocks *unlocks, Store *store);
/* The last level that can be chosen. */
int unlocks_farthest(const Unlocks *unlocks, const Game *game, int mode);
/* Does nothing if that level is open already. */
void unlocks_add(Unlocks *unlocks, Store *store, Unlock unlock);
/* Version 1 of the settings held progress too. */
void unlocks_take_from_settings(Unlocks *unlocks, Store *store, const Settings *settings);
void unlocks_free(Unlocks *unlocks);
