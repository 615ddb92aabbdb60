#include "base/rng.h"

uint64_t rng_next(Rng *rng)
{
    uint64_t bits = rng->state += UINT64_C(0x9e3779b97f4a7c15);
    bits = (bits ^ bits >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94d049bb133111eb);
    return bits ^ bits >> 31;
}

Rng rng_start(uint64_t seed, unsigned stream)
{
    Rng stirred = {seed ^ (uint64_t)stream << 56};
    return (Rng){rng_next(&stirred)};
}

int rng_below(Rng *rng, int limit)
{
    return (int)((rng_next(rng) >> 32) * (uint64_t)limit >> 32);
}

float rng_between(Rng *rng, float lowest, float highest)
{
    float share = (float)(rng_next(rng) >> 40) / (float)(1 << 24);
    return lowest + (highest - lowest) * share;
}
