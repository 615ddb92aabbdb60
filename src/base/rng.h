/* rng.h: random numbers that mean the same on every platform (the SplitMix64 generator).
 * Replays depend on every bit of this: it can never change. */
#pragma once

#include <stdint.h>

typedef struct {
    uint64_t state;
} Rng;

/* One seed gives unrelated streams, so that a bot's dice or a puff of confetti cannot move a deal. */
typedef enum { STREAM_RULES, STREAM_VIEW, STREAM_BOT } Stream;

Rng rng_start(uint64_t seed, unsigned stream);
uint64_t rng_next(Rng *rng);
/* From 0 to limit - 1. */
int rng_below(Rng *rng, int limit);
float rng_between(Rng *rng, float lowest, float highest);
