/* Classic takes one key every 50 ms. Presses wait in a short queue, so that none is lost, and a held key
 * repeats, as a console's keyboard does. */
#include "games/blocks/rules/rules.h"

#include <string.h>

enum { REPEAT_DELAY_TICKS = 13 };

static void read_keys(Keypad *keypad, const Actions *actions)
{
    static const ClassicKey meanings[PLAY_KEYS] = {LEFT_KEY, RIGHT_KEY, DOWN_KEY, DROP_KEY,
                                                   TURN_KEY, TURN_KEY,  NO_KEY};
    keypad->held_ticks += keypad->held && keypad->held_ticks < REPEAT_DELAY_TICKS;
    for (const Action *action = actions->list; action < actions->list + actions->count; action++) {
        int key = action->a >= 0 && action->a < PLAY_KEYS ? (int)meanings[action->a] : NO_KEY;
        if (action->kind == BLOCKS_RELEASE && key == keypad->held)
            keypad->held = NO_KEY;
        if (action->kind != BLOCKS_PRESS || key == NO_KEY)
            continue;
        if (keypad->queued < CLASSIC_QUEUE_SIZE)
            keypad->queue[keypad->queued++] = key;
        if (key != TURN_KEY && key != DROP_KEY) {
            keypad->held = key;
            keypad->held_ticks = 0;
        }
    }
}

static ClassicKey take_key(Keypad *keypad)
{
    if (!keypad->queued)
        return keypad->held_ticks >= REPEAT_DELAY_TICKS ? (ClassicKey)keypad->held : NO_KEY;
    int key = keypad->queue[0];
    memmove(keypad->queue, keypad->queue + 1, (size_t)--keypad->queued * sizeof key);
    return (ClassicKey)key;
}

/* The rules say nothing of what happened, to stay plain. This tells it from before and after. */
static void tell_changes(const Classic *before, const Classic *after, Events *events)
{
    if (after->pieces == before->pieces) {
        if (after->piece.state != before->piece.state)
            add_event(events, (Event){.kind = BLOCKS_TURNED});
        else if (after->piece.pivot.x != before->piece.pivot.x)
            add_event(events, (Event){.kind = BLOCKS_SHIFTED});
        return;
    }
    add_event(events, (Event){.kind = BLOCKS_LOCKED, .a = after->lines - before->lines});
}

void keypad_tick(Keypad *keypad, Classic *classic, const Actions *actions, Events *events)
{
    read_keys(keypad, actions);
    if (--keypad->wait > 0)
        return;
    Classic before = *classic;
    classic_frame(classic, take_key(keypad));
    keypad->wait = TICKS_PER_FRAME + ROW_PAUSE_TICKS * (classic->lines - before.lines);
    tell_changes(&before, classic, events);
}
