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
    PLAY_KEYS
} PlayKey;

typedef enum {
    BLOCKS_START,
    BLOCKS_PRESS,   /* a: the key */
    BLOCKS_RELEASE, /* a: the key */
} BlocksAction;

typedef enum {
    BLOCKS_READY,
    BLOCKS_GO,
    BLOCKS_SHIFTED,
    BLOCKS_TURNED, /* a: the kick that it took */
    BLOCKS_HELD,
    BLOCKS_DROPPED,  /* hard, by a rows */
    BLOCKS_LOCKED,   /* the side's `locked` piece made its `clear`, removing the rows in `set`; in classic, a
                        rows */
    BLOCKS_LEVEL_UP, /* a: the new level */
    BLOCKS_ROSE,     /* by a rows of garbage */
    BLOCKS_ENDED,
} BlocksEvent;

/* One player's, under the modern rules. */
typedef struct {
    int down;            /* a bit for each key */
    int direction;       /* of the newer of the held arrows: -1 for left, 1 for right, or 0 */
    int direction_ticks; /* for how long that has been held */
} HeldKeys;

/* A tick's fresh presses, in order. A key that is already down cannot be pressed. */
typedef struct {
    PlayKey keys[MOST_ACTIONS];
    int count;
} Presses;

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

static inline bool was_pressed(const Presses *presses, PlayKey key)
{
    for (int i = 0; i < presses->count; i++)
        if (presses->keys[i] == key)
            return true;
    return false;
}

/* Once a tick: brings the keys up to date with one seat's actions, and lists what was pressed. */
void follow_keys(HeldKeys *keys, int seat, const Actions *actions, Presses *presses);
