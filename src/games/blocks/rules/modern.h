/* modern.h: one player's side of a game under the modern rules (docs/blocks.md). */
#pragma once

#include "games/blocks/rules/keys.h"
#include "games/blocks/rules/scoring.h"

enum {
    PREVIEWS = 5,          /* pieces that are shown before they come */
    LOCK_TICKS = 30,       /* that a piece may rest before it locks */
    MOST_RESETS = 15,      /* of that time, by moving: so no one can put a lock off for ever */
    DROP_GUARD_TICKS = 14, /* after a piece locks by itself, a hard drop that was meant for it is ignored */
    MOST_GARBAGE_AT_ONCE = 10, /* rows */
    MICROSECONDS_PER_SECOND = 1000000,
};

/* What a player can adjust, in ticks. The first two have the names that players know them by. */
typedef struct {
    int das;        /* "delayed auto shift": how long an arrow is held before it repeats */
    int arr;        /* "auto repeat rate": the gap between repeats. With 0 a piece slides to the wall */
    int spawn_wait; /* before each piece */
    int clear_wait; /* more, after a clear */
} Handling;

typedef enum {
    STILL_IN,
    BLOCKED_OUT, /* a piece had no room to appear */
    LOCKED_OUT,  /* a piece locked wholly out of sight */
    TOPPED_OUT,  /* garbage pushed a cell out at the top */
} Ending;

typedef struct {
    int seat, first_level;
    Handling handling;
    Well well;
    Rng deal_rng, garbage_rng;     /* two, so that garbage never changes which pieces come */
    int queue[2 * SHAPES], queued; /* the shapes that are coming */
    int held;                      /* a shape, or NO_SHAPE */
    bool has_held;                 /* since the last lock */

    Piece piece;
    int wait;          /* ticks until the next piece; while it is over 0 there is none */
    int fall_progress; /* toward the next row down, in sixtieths of a microsecond */
    int last_kick;     /* if the piece's last move was a turn; otherwise NO_KICK */
    int lowest_row;    /* that it has reached */
    int lock_ticks, resets_used;
    bool has_rested; /* at this depth */

    HeldKeys keys;
    int early_turn; /* asked for while there was no piece: a way to turn, or 0 */
    bool early_hold;
    int guard_ticks; /* see DROP_GUARD_TICKS */

    int64_t score;
    int lines, pieces;
    int clears_in_a_row;
    bool was_difficult; /* the last clear */
    int garbage;        /* rows waiting to come in */
    int outgoing;       /* rows for the rival, if any, who is handed them at the end of the tick */
    Ending ending;

    Piece locked; /* the last lock, for whoever hears of it in the same tick */
    Clear clear;
} Side;

static inline bool side_is_out(const Side *side)
{
    return side->ending != STILL_IN;
}

/* Its first piece comes at its first tick. */
void side_start(Side *side, int seat, int64_t seed, int level, Handling handling);
void side_tick(Side *side, const Actions *actions, Events *events);
/* Follows which keys are down, and nothing else: for the moments before a game starts. */
void side_follow_keys(Side *side, const Actions *actions);
int side_level(const Side *side);
int microseconds_per_row(int level);
/* A piece as it is just after it has appeared. */
Piece piece_spawned(const Well *well, int shape);
