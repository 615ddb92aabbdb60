/* motion.h: curves for things that move on screen. Not for rules: sinf differs between platforms. */
#pragma once

#include "base/numbers.h"

#include <math.h>

/* How much of `duration` has passed, from 0 to 1. */
static inline float progress(float age, float duration)
{
    return clamp_float(age / duration, 0, 1);
}

static inline float ease_out(float t)
{
    return 1 - (1 - t) * (1 - t) * (1 - t);
}

static inline float ease_in_out(float t)
{
    return t * t * (3 - 2 * t);
}

/* Overshoots a little before it settles: how things pop into place. */
static inline float ease_pop(float t)
{
    return 1 + (t - 1) * (t - 1) * (2.7f * (t - 1) + 1.7f);
}

/* Up from 0 to 1 and down again. */
static inline float hump(float t)
{
    return 4 * t * (1 - t);
}

/* Between -1 and 1, so many times a second. */
static inline float wave(float seconds, float hertz)
{
    return sinf(seconds * hertz * 2 * PI);
}

/* A fixed number from 0 to 1 for each `n`: scatters scenery without keeping any state. */
static inline float scatter(int n)
{
    uint32_t bits = ((uint32_t)n + 1) * 2654435761u;
    bits = (bits ^ bits >> 15) * 2246822519u;
    return (float)((bits ^ bits >> 13) & 0xffff) / 65536;
}
