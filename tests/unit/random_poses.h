/* random_poses.h: seeded places and turns, for the tests of the physics. */
#pragma once

#include "base/rng.h"
#include "base/space.h"

static inline Vec3 random_vector(Rng *rng, float size)
{
    Vec3 vector;
    vector.x = rng_between(rng, -size, size);
    vector.y = rng_between(rng, -size, size);
    vector.z = rng_between(rng, -size, size);
    return vector;
}

static inline Quat random_turn(Rng *rng)
{
    Vec3 axis = random_vector(rng, 1);
    return quat_unit((Quat){axis.x, axis.y, axis.z, rng_between(rng, -1, 1)});
}
