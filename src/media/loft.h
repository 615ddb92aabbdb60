/* loft.h: every part of a model is a stack of rings with a skin stretched over it. */
#pragma once

#include "media/models.h"

enum { MOST_RINGS = 16, MOST_SIDES = 24 };

/* Rings go from the bottom up, and each anticlockwise as seen from the top. */
typedef struct {
    Vec3 points[MOST_RINGS][MOST_SIDES];
    int rings, sides;
    bool is_open; /* it has no lid or bottom */
} Loft;

/* `size` is a part's numbers, as models.h lists them. */
Loft loft_box(const float *size, int count);
Loft loft_round(const float *size, int count, int sides);
Loft loft_ball(const float *size, int count, int sides);
Loft loft_ring(const float *size, int count, int sides);
Loft loft_prism(const float *size, int count);

/* Multiplies its points by `signs`, which flip one axis, and keeps it right side out. */
void loft_mirror(Loft *loft, Vec3 signs);
/* Each vertex starts as `look`. Without `outlined` they get no outward direction. */
void loft_add_to(const Loft *loft, Model *model, ModelVertex look, bool outlined);
