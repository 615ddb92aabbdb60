/* Fruit falls down one of five lanes, and a basket catches it. Three misses end the game. */
#pragma once

#include "games/rules.h"

enum { LANES = 5, FALL_TICKS = 50, MISSES_ALLOWED = 3, FRUIT_TO_WIN = 30 };
enum { CATCH_MOVE };         /* an action: `a` is -1 or 1 */
enum { CATCH_FRUIT_CAUGHT }; /* an event */

typedef struct {
    Rng rng;
    int fall_ticks;
    int basket, lane, height;
    int caught, missed;
} Catch;

extern const Rules CATCH_RULES;
Player catch_bot, catch_random_player, catch_idle_player;
