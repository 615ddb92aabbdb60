/* kinds.h: a kind of thing is a model at one size, with the shape that hugs it. */
#pragma once

#include "media/models.h"
#include "physics/physics.h"

enum { EXPERIENCE_PARTS = 100 }; /* experience is counted in hundredths, since an apple is worth little */

typedef struct {
    const Model *model;
    float scale; /* metres for each of the model's units */
    Shape *shape;
    Vec3 centre;  /* of mass, from the model's origin, in metres */
    Vec3 size;    /* of its shape: what stacks go by */
    float bottom; /* of its shape, from the model's origin */
    float girth;  /* the radius of the smallest hole that it drops straight into */
    float reach;  /* all that is drawn is this near its centre */
    int64_t experience;
} Kind;

/* Made on first use and kept. `width` is its longer side on the ground. */
const Kind *kind_for(const Model *model, float width);
