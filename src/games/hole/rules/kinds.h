/* kinds.h: a kind of thing is a solid at one size: a small apple, say, or a giant's. */
#pragma once

#include "games/hole/rules/solids.h"
#include "physics/physics.h"

enum { EXPERIENCE_PARTS = 100 }; /* experience is counted in hundredths, since an apple is worth little */

/* Lengths are metres. */
typedef struct {
    const Solid *solid;
    float scale;  /* metres for each of the solid's units */
    Shape *shape; /* what the physics collides, and weighs */
    Vec3 centre;  /* of mass, from the solid's origin */
    Vec3 size;    /* of its shape: what stacks go by */
    float bottom; /* of its shape, from the solid's origin */
    float girth;  /* the radius of the smallest hole that it drops straight into */
    int64_t experience;
} Kind;

/* The scale at which its longer side on the ground is `width` metres. */
float scale_for_width(const Solid *solid, float width);
/* Its shape is the caller's to free. That is NULL if the solid is flat. */
Kind make_kind(const Solid *solid, float scale);
