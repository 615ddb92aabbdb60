/* Following which keys are down. */
#include "games/blocks/rules/keys.h"

static void set_direction(HeldKeys *keys, int direction)
{
    keys->direction = direction;
    keys->direction_ticks = 0;
}

static void press(HeldKeys *keys, PlayKey key, Presses *presses)
{
    if (key_is_down(keys, key))
        return;
    keys->down |= 1 << key;
    presses->keys[presses->count++] = key;
    if (is_shift_key((int)key))
        set_direction(keys, direction_of_key(key));
}

/* Letting go of the newer arrow hands over to the other, if that is still down. */
static void release(HeldKeys *keys, PlayKey key)
{
    if (!key_is_down(keys, key))
        return;
    keys->down &= ~(1 << key);
    if (!is_shift_key((int)key) || keys->direction != direction_of_key(key))
        return;
    PlayKey other = key == PLAY_LEFT ? PLAY_RIGHT : PLAY_LEFT;
    if (key_is_down(keys, other))
        set_direction(keys, direction_of_key(other));
    else
        set_direction(keys, 0);
}

void follow_keys(HeldKeys *keys, int seat, const Actions *actions, Presses *presses)
{
    presses->count = 0;
    if (keys->direction != 0)
        keys->direction_ticks++;
    else
        keys->direction_ticks = 0;
    for (int i = 0; i < actions->count; i++) {
        Action action = actions->list[i];
        if (action.seat != seat || action.a < 0 || action.a >= PLAY_KEYS)
            continue;
        if (action.kind == BLOCKS_PRESS)
            press(keys, (PlayKey)action.a, presses);
        else if (action.kind == BLOCKS_RELEASE)
            release(keys, (PlayKey)action.a);
    }
}
