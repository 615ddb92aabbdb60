/* keys.h: what a player of Blocks can do and be told, and which keys a player is holding. */
#pragma once

#include "games/rules.h"

/* Replays hold these numbers, so their order is fixed. */
typedef enum {
    PLAY_LEFT,
    PLAY_RIGHT,
    PLAY_SOFT, /* drop */
    PLAY_HARD, /* drop */
    PLAY_TURN,
    PLAY_TURN_BACK,
    PLAY_HOLD,
    PLAY_HALF_TURN, /* from rules version 2 */
    PLAY_KEYS
} PlayKey;

enum { VERSION_1_KEYS = PLAY_HALF_TURN };

typedef enum {
    BLOCKS_START,
    BLOCKS_PRESS,   /* a: the key */
    BLOCKS_RELEASE, /* a: the key */
    BLOCKS_FINISH,  /* ends zen or practice */

    /* In practice. */
    BLOCKS_UNDO,
    BLOCKS_REDO,
    BLOCKS_SWITCH_GRAVITY,
} BlocksAction;

typedef enum {
    BLOCKS_READY,
    BLOCKS_GO,
    BLOCKS_SHIFTED,
    BLOCKS_TURNED, /* a: the kick that it took; b: the way */
    BLOCKS_HELD,
    BLOCKS_DROPPED,  /* hard, by a rows */
    BLOCKS_LOCKED,   /* the side's `locked` piece made its `clear`, removing the rows in `set`; in classic, a
                        rows */
    BLOCKS_LEVEL_UP, /* a: the new level */
    BLOCKS_ROSE,     /* by a rows of garbage */
    BLOCKS_ENDED,
    BLOCKS_SPLIT,   /* a: which of the game's `splits` has just been timed, from 0 */
    BLOCKS_FAULTED, /* the piece that is locking took a presses more than it needed */
    BLOCKS_SWEPT,   /* zen topped out, and its field of a rows was emptied */
    BLOCKS_STUCK,   /* practice topped out, and waits for an undo */
    BLOCKS_UNDONE,
    BLOCKS_REDONE,
    BLOCKS_GRAVITY_SWITCHED, /* a: 1 if it is on */
} BlocksEvent;

/* One player's, under the modern rules. */
typedef struct {
    int down;            /* a bit for each key */
    int direction;       /* of the newer of the held arrows: -1 for left, 1 for right, or 0 */
    int direction_ticks; /* for how long that has been held */
} HeldKeys;

static inline bool is_shift_key(int key)
{
    return key == PLAY_LEFT || key == PLAY_RIGHT;
}

/* Of a shift key. */
static inline int direction_of_key(PlayKey key)
{
    return key == PLAY_LEFT ? -1 : 1;
}

static inline bool key_is_down(const HeldKeys *keys, PlayKey key)
{
    return (keys->down & (1 << key)) != 0;
}

/* Once a tick, before its actions. */
void age_keys(HeldKeys *keys);
/* Follows a press or a release of a key that there is. True for a press, unless the key was already down. */
bool follow_key(HeldKeys *keys, PlayKey key, bool down);
