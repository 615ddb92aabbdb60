/* keypad.h: what stands between sixty ticks a second and classic's one key a frame. */
#pragma once

#include "games/blocks/rules/classic.h"
#include "games/blocks/rules/keys.h"

enum {
    TICKS_PER_FRAME = 3,  /* 50 ms */
    ROW_PAUSE_TICKS = 12, /* 200 ms for each row that is removed */
    CLASSIC_QUEUE_SIZE = 6,
};

/* Its keys are ClassicKeys. */
typedef struct {
    int queue[CLASSIC_QUEUE_SIZE], queued;
    int held, held_ticks; /* the key that repeats, or NO_KEY */
    int wait;             /* ticks until the next frame */
} Keypad;

void keypad_tick(Keypad *keypad, Classic *classic, const Actions *actions, Events *events);
