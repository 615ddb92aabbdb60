/* wide_patch.h: four patches side by side, as the code that works on four at once sees them. */
#pragma once

#define LANES 4
#include "physics/masonry/masonry.h"
#include "physics/wide.h"

enum { QUADS_IN_A_PATCH = sizeof(Patch) / sizeof(Quad) };

/* Its fields are a Patch's, in the same order. */
typedef union {
    struct {
        Wide x[MANIFOLD_POINTS], y[MANIFOLD_POINTS], z[MANIFOLD_POINTS], gaps[MANIFOLD_POINTS];
        Wide3 between;
        Wide push_speed;
        Wide moving_a, turning_a, moving_b, turning_b; /* the gives */
    };
    Wide4 quads[QUADS_IN_A_PATCH];
} WidePatch;

ALWAYS_INLINE Wide least_of(const Wide gaps[MANIFOLD_POINTS])
{
    return smaller(smaller(gaps[0], gaps[1]), smaller(gaps[2], gaps[3]));
}
