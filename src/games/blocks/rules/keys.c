/* Following which keys are down. */
#include "games/blocks/rules/keys.h"

static void set_direction(HeldKeys *keys, int direction)
{
    keys->direction = direction;
    keys->direction_ticks = 0;
}

static void press(HeldKeys *keys, PlayKey key)
{
    keys->down |= 1 << key;
    if (is_shift_key((int)key))
        set_direction(keys, direction_of_key(key));
}

/* Letting go of the newer arrow hands over to the other, if that is still down. */
static void release(HeldKeys *keys, PlayKey key)
{
    keys->down &= ~(1 << key);
    if (!is_shift_key((int)key) || keys->direction != direction_of_key(key))
        return;
    PlayKey other = key == PLAY_LEFT ? PLAY_RIGHT : PLAY_LEFT;
    if (key_is_down(keys, other))
        set_direction(keys, direction_of_key(other));
    else
        set_direction(keys, 0);
}

void age_keys(HeldKeys *keys)
{
    if (keys->direction != 0)
        keys->direction_ticks++;
    else
        keys->direction_ticks = 0;
}

bool follow_key(HeldKeys *keys, PlayKey key, bool down)
{
    if (down == key_is_down(keys, key))
        return false;
    if (down)
        press(keys, key);
    else
        release(keys, key);
    return down;
}
