/* relics.h: what a fighter can carry that changes how the board is played. match.c has what each does. */
#pragma once

#include <stdbool.h>

/* Saves hold these numbers: keep their order. */
typedef enum {
    RELIC_STAMP,     /* a swap may match a square of four */
    RELIC_KITE,      /* or a slanting line */
    RELIC_RING,      /* or a line that leaves one edge and comes in at the other */
    RELIC_KEG,       /* a long match that is no cascade also takes the tiles beside it */
    RELIC_BROOM,     /* a line along an edge takes that whole edge */
    RELIC_ROD,       /* an upright line takes its whole column */
    RELIC_MAGNET,    /* a match of attacks or shields takes the mana beside it */
    RELIC_ROSE,      /* hearts and shields beside an attack match become attacks, and go with it */
    RELIC_SLING,     /* a match of coins also hits */
    RELIC_BELL,      /* cascades count twice */
    RELIC_HOURGLASS, /* a turn's first swap earns another if it matches a corner */
    RELIC_CHERRIES,  /* or if it matches two kinds at once */
    RELIC_ANCHOR,    /* a match of shields locks its rows against the other fighter */
    RELIC_NETTLE,    /* a match of hearts poisons the tiles beside it */
    RELIC_GLOVE,     /* a few swaps in each fight need no match, and cost no turn */
    RELICS,

    /* A hero's trait works as a relic that is never on offer. These are in the order of the heroes. */
    TRAIT_BASH = RELICS, /* a match of shields also hits */
    TRAIT_SPELL,         /* a turn's first swap earns another if it matches mana */
    TRAIT_ARROW,         /* an upright line of any kind also hits */
    RELICS_AND_TRAITS,
} Relic;

enum {
    SLING_TILES = 4, /* a match hits as hard as this many attack tiles */
    BASH_TILES = 2,
    ARROW_TILES = 1,
    FREE_SWAPS = 3, /* that the glove gives in each fight */
};

/* A set of them, with one bit for each. */
typedef unsigned Relics;

static inline Relics only_relic(Relic relic)
{
    return 1u << relic;
}

static inline bool includes_relic(Relics relics, Relic relic)
{
    return (relics & only_relic(relic)) != 0;
}

/* A trait is not counted. */
static inline int count_relics(Relics relics)
{
    return __builtin_popcount(relics & (only_relic(RELICS) - 1));
}
