/* unlocks.h: how far the player has got, in the modes whose levels open one by one, and the prizes that
 * have been won on the way (games/world.h).
 *
 * Each level that is reached, and each prize, is a small file of its own, which is never changed or removed.
 * So progress can only grow, however many copies of the arcade write it, and whatever is imported. */
#pragma once

#include "games/game.h"
#include "runs/settings.h"

typedef struct {
    const Game *game;
    int mode, level;
    unsigned
        prize; /* the bit of one that was won on that level, in any mode; 0 for a level that is reached */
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
/* A bit for each that has been won there. */
unsigned unlocks_prizes(const Unlocks *unlocks, const Game *game, int level);
/* Does nothing if that level is open already, or that prize has been won. */
void unlocks_add(Unlocks *unlocks, Store *store, Unlock unlock);
/* Version 1 of the settings held progress too. */
void unlocks_take_from_settings(Unlocks *unlocks, Store *store, const Settings *settings);
void unlocks_free(Unlocks *unlocks);
