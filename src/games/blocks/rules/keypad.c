/* Classic takes one key every 50 ms. Presses wait in a short queue, so that none is lost, and a held key
 * repeats, as a console's keyboard does. */
#include "games/blocks/rules/keypad.h"

#include <string.h>

enum { REPEAT_DELAY_TICKS = 13 };

/* Classic has one way to turn, and no hold. */
static ClassicKey classic_key_for(int play_key)
{
    switch (play_key) {
    case PLAY_LEFT: return LEFT_KEY;
    case PLAY_RIGHT: return RIGHT_KEY;
    case PLAY_SOFT: return DOWN_KEY;
    case PLAY_HARD: return DROP_KEY;
    case PLAY_TURN:
    case PLAY_TURN_BACK: return TURN_KEY;
    default: return NO_KEY;
    }
}

static void press(Keypad *keypad, int key)
{
    if (keypad->queued < CLASSIC_QUEUE_SIZE)
        keypad->queue[keypad->queued++] = key;
    bool repeats = key != TURN_KEY && key != DROP_KEY;
    if (repeats) {
        keypad->held = key;
        keypad->held_ticks = 0;
    }
}

static void read_keys(Keypad *keypad, const Actions *actions)
{
    if (keypad->held != NO_KEY && keypad->held_ticks < REPEAT_DELAY_TICKS)
        keypad->held_ticks++;
    for (int i = 0; i < actions->count; i++) {
        Action action = actions->list[i];
        int key = (int)classic_key_for(action.a);
        if (action.kind == BLOCKS_PRESS && key != NO_KEY)
            press(keypad, key);
        else if (action.kind == BLOCKS_RELEASE && key == keypad->held)
            keypad->held = NO_KEY;
    }
}

/* The oldest press; or with none waiting, the key that is repeating. */
static ClassicKey take_key(Keypad *keypad)
{
    if (keypad->queued > 0) {
        int key = keypad->queue[0];
        keypad->queued--;
        memmove(&keypad->queue[0], &keypad->queue[1], (size_t)keypad->queued * sizeof keypad->queue[0]);
        return (ClassicKey)key;
    }
    if (keypad->held_ticks >= REPEAT_DELAY_TICKS)
        return (ClassicKey)keypad->held;
    return NO_KEY;
}

/* The rules say nothing of what happened, to stay plain. This tells it from before and after. */
static void tell_changes(const Classic *before, const Classic *after, Events *events)
{
    if (after->pieces != before->pieces)
        add_event(events, (Event){.kind = BLOCKS_LOCKED, .a = after->lines - before->lines});
    else if (after->piece.state != before->piece.state)
        add_event(events, (Event){.kind = BLOCKS_TURNED});
    else if (after->piece.pivot.x != before->piece.pivot.x)
        add_event(events, (Event){.kind = BLOCKS_SHIFTED});
}

void keypad_tick(Keypad *keypad, Classic *classic, const Actions *actions, Events *events)
{
    read_keys(keypad, actions);
    keypad->wait--;
    if (keypad->wait > 0)
        return;
    Classic before = *classic;
    ClassicKey key = take_key(keypad);
    classic_frame(classic, key);
    keypad->wait = TICKS_PER_FRAME + ROW_PAUSE_TICKS * (classic->lines - before.lines);
    tell_changes(&before, classic, events);
}
