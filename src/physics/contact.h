/* contact.h: where two things touch, or are about to. */
#pragma once

#include "physics/shape.h"

enum { MANIFOLD_POINTS = 4 };

/* A patch of contact between bodies A and B; A may be the ground. Directions are the world's.
 * The solver reads it four floats at a time, and that sets the order of the fields. */
typedef struct {
    Vec3 normal; /* from A to B */
    float point_count;
    Vec3 between; /* from A's centre to B's; on the ground, from B's centre to the corner that it turns on */
    float push_speed; /* the fastest that an overlap is pushed apart */
    Vec3 centre;      /* where friction acts, from B's centre */
    float twist_radius;
    float x[MANIFOLD_POINTS], y[MANIFOLD_POINTS], z[MANIFOLD_POINTS]; /* the points, from B's centre */
    /* The solver keeps these up to date, and starts from them in the next step. */
    float gaps[MANIFOLD_POINTS]; /* negative where they overlap */
    float impulses[MANIFOLD_POINTS];
    Vec3 friction_impulse;
    float twist_impulse;
} Manifold;

typedef struct {
    Vec3 at; /* from B's centre */
    float gap;
} Touch;

/* Of more than four touches, those that hold the patch best. Returns how many. */
int choose_four(const Touch *touches, int count, Vec3 normal, Touch chosen[MANIFOLD_POINTS]);

/* Keeps the four touches that hold the patch best, and hands what impulses it had on to them. */
void renew_manifold(Manifold *manifold, Vec3 normal, const Touch *touches, int count);

/* For a body that will move further than its own size: struck on a corner, it could swing round that and
 * on through. `centre_gap` is how far B's centre is from A. */
void guard_centre(Manifold *manifold, const Shape *shape, float centre_gap);

/* What the last search for the gap between two shapes found, which is where the next one starts. */
typedef struct {
    Vec3 axis; /* from A to B, in A's own directions */
    uint8_t count, corners_a[3], corners_b[3];
} Hunch;

/* Two shapes, seen from A. */
typedef struct {
    const Shape *a, *b;
    Mat3 turn;  /* B's */
    Vec3 place; /* B's centre */
} Meeting;

typedef struct {
    float gap;              /* along the hunch's axis, skins left out */
    int corner_a, corner_b; /* each the furthest toward the other */
    Vec3 on_a;              /* the point of A nearest to B */
} Nearest;

/* nearest.c: improves the hunch. It gives up early, with only `gap` set, once that is over `far`. */
Nearest find_nearest(const Meeting *meeting, Hunch *hunch, float far);

enum { MOST_TOUCHES = 2 * MOST_HULL_POINTS + 1 };

/* clip.c: the touches with a gap under `margin`, all as seen from A. */
int find_touches(const Meeting *meeting, Nearest nearest, Vec3 *normal, float margin, Touch *touches);
