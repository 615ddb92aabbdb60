/* modern.h: one player's side of a game under the modern rules (docs/blocks.md). */
#pragma once

#include "games/blocks/rules/scoring.h"
#include "games/rules.h"

enum {
    PREVIEWS = 5,
    LOCK_TICKS = 30,
    MOST_RESETS = 15,
    DROP_GUARD_TICKS = 14, /* after a piece locks by itself, a hard drop that was meant for it is ignored */
    MOST_GARBAGE_AT_ONCE = 10,
};

typedef enum {
    PLAY_LEFT,
    PLAY_RIGHT,
    PLAY_SOFT,
    PLAY_HARD,
    PLAY_TURN,
    PLAY_TURN_BACK,
    PLAY_HOLD,
    PLAY_KEYS
} PlayKey;

typedef enum { BLOCKS_START, BLOCKS_PRESS, BLOCKS_RELEASE /* both of the key a */ } BlocksAction;

typedef enum {
    BLOCKS_READY,
    BLOCKS_GO,
    BLOCKS_SHIFTED,
    BLOCKS_TURNED,
    BLOCKS_HELD,
    BLOCKS_DROPPED, /* hard, by a rows */
    BLOCKS_LOCKED,  /* the side's `locked` piece made its `clear`, removing the rows in `set` */
    BLOCKS_LEVEL_UP,
    BLOCKS_ROSE, /* by a rows of garbage */
    BLOCKS_ENDED,
} BlocksEvent;

/* In ticks. The order is that of the game's options. */
typedef struct {
    int das, arr, spawn_wait, clear_wait;
} Handling;

typedef enum { STILL_IN, BLOCKED_OUT, LOCKED_OUT, TOPPED_OUT } Ending;

typedef struct {
    int seat, first_level;
    Handling handling;
    Well well;
    Rng deal, garbage_dice;
    int queue[2 * SHAPES], queued;
    int held; /* a shape, or NO_SHAPE */
    bool has_held;

    Piece piece;
    int wait;     /* ticks until the next piece; while it is over 0 there is none */
    int progress; /* toward the next row down, in sixtieths of a microsecond */
    int last_kick, lowest_row, lock_ticks, resets_used;
    bool has_rested;

    int keys_down;      /* a bit for each */
    int way, way_ticks; /* the newer of the held directions (-1, 0 or 1), and for how long */
    int early_turn;     /* asked for while there was no piece */
    bool early_hold;
    int guard_ticks;

    int64_t score;
    int lines, pieces, run; /* `run` counts the clears in a row */
    bool was_difficult;
    int garbage;  /* rows waiting to come in */
    int outgoing; /* rows for the rival, who is handed them at the end of the tick */
    Ending ending;

    Piece locked; /* the last lock, for whoever hears of it in the same tick */
    Clear clear;
} Side;

/* Its first piece comes at its first tick. */
void side_start(Side *side, int seat, int64_t seed, int level, Handling handling);
void side_tick(Side *side, const Actions *actions, Events *events);
/* Follows which keys are down, and nothing else: for the moments before a game starts. */
void side_follow_keys(Side *side, const Actions *actions);
int side_level(const Side *side);
int microseconds_per_row(int level);
/* A piece as it is just after it has appeared. */
Piece piece_spawned(const Well *well, int shape);
