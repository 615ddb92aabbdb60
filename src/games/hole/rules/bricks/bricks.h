/* bricks.h: the rules of `bricks`: three minutes in a city that is built of separate pieces.
 * Each piece that falls in scores, and so does each building that is brought down. */
#pragma once

#include "games/hole/rules/bricks/demolition.h"
#include "games/hole/rules/state.h"

enum {
    BRICKS_CLOCK = 3 * MINUTE,
    BRICKS_FIRST_LEVEL = 25,            /* a radius of 2.3 m: the corner of a house */
    BRICKS_LAST_LEVEL = 60,             /* 7.6 m: the foot of a tower */
    CHAIN_TICKS = 4 * TICKS_PER_SECOND, /* a building that follows another this soon lengthens the chain */
    MOST_CHAIN_FACTOR = 5,
};

typedef enum {
    BRICKS_TOPPLED = HOLE_MODES_OWN_EVENT, /* a: the building; b: the points for it */
} BricksEvent;

typedef struct Bricks {
    City city;
    Demolition demolition;
    int64_t bonuses[MOST_BUILDINGS]; /* for bringing each down, before the chain multiplies it */

    bool is_down[MOST_BUILDINGS];
    int64_t bonus;          /* all that buildings have earned. Like experience, it is in hundredths */
    int chain, chain_ticks; /* buildings in a row, and the time that is left for the next */
    int longest_chain;
} Bricks;

extern const ModeRules BRICKS_RULES;

/* In whole points. */
int64_t bricks_score(const HoleGame *game);
int bricks_count_down(const Bricks *bricks);
/* What the latest building's bonus was multiplied by. */
int bricks_chain_factor(const Bricks *bricks);
/* How far a player sees here, in metres: further than in the town, since buildings are tall. */
float bricks_sight(float size);
/* How much the rubble that is on the move slows the hole, from 0 to 1. */
float bricks_clogging(const HoleGame *game);
