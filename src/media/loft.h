/* loft.h: every part of a model is a stack of rings with a skin stretched over it. */
#pragma once

#include "media/models.h"

enum { MOST_RINGS = 16, MOST_SIDES = 24 };

/* Rings go from the bottom up, and each anticlockwise as seen from the top. */
typedef struct {
    Vec3 points[MOST_RINGS][MOST_SIDES];
    int rings, sides;
    bool is_open; /* it has no lid or bottom */
    /* However sharply its faces meet, round a ring or from one ring to the next, they are shaded as one. */
    bool is_smooth_round, is_smooth_upward;
    int8_t extra_outline; /* per cent: sharp corners need it, to get as bold a line as the blunt ones that
                             they replace */
} Loft;

/* `size` is a part's numbers, as models.h lists them. */
Loft loft_box(const float *size, int count, float tolerance); /* see shaping.h */
Loft loft_round(const float *size, int count, int sides);
Loft loft_ball(const float *size, int count, int sides);
Loft loft_ring(const float *size, int count, int sides);
Loft loft_prism(const float *size, int count);

/* Of a lathed one: leaves out the rings without which its outline moves by less than `tolerance`. */
void loft_drop_rings(Loft *loft, float tolerance);
void loft_stretch(Loft *loft, Vec3 factors);
/* Multiplies its points by `signs`, which flip one axis, and keeps it right side out. */
void loft_mirror(Loft *loft, Vec3 signs);
/* Each vertex starts as `look`. Without `outlined` they get no outward direction. */
void loft_add_to(const Loft *loft, Model *model, ModelVertex look, bool outlined);
