/* solver.h: what solver.c hands to the code that solves several contacts at once. */
#pragma once

#include "physics/islands.h"

/* These three are read four floats at a time. Slot 0 is the ground, which nothing can move. */
typedef struct {
    Vec3 velocity;
    float inverse_mass;
    Vec3 spin;
    float unused;
} Speeds;

typedef struct {
    Speeds speeds;
    Speeds moved; /* so far in this step: each speed times the time that it lasted */
} Mover;

typedef struct {
    float xx, xy, xz, yy, yz, zz, unused[2]; /* the inverse of its inertia */
    Speeds unforced;                         /* what its speeds would be in this substep with no contacts */
} Heft;

/* Manifolds are solved in this order, `lanes` at a time. Those solved together share no body. */
typedef struct {
    Manifold *manifold;
    int a, b; /* slots */
} Lane;

/* How stiff a contact is, as three numbers: see soften in solver.c. */
typedef struct {
    float rate, mass_scale, impulse_scale;
} Softness;

struct Solver {
    Rota rota;
    /* The rest holds one shift, whose bodies take the slots from 1 up. */
    Mover *movers;
    Heft *hefts;
    size_t mover_count, mover_capacity, heft_capacity;
    Lane *lanes, *unsorted;
    size_t lane_count, lane_capacity, unsorted_capacity;
    uint8_t *groups;
    uint32_t *colours; /* for each slot, a bit for each colour that it is in */
    size_t group_capacity, colour_capacity;
    char *batches;
    size_t batch_capacity; /* in bytes */
    Manifold blank;        /* for the lanes that are left over */

    Nature nature;
    int substeps;
    float substep; /* seconds */
    Softness between_bodies, with_ground;
};

/* Each leaves the movers' speeds and moves, and the manifolds' gaps and impulses, as after the step. */
void solve_4_wide(Solver *solver);
void solve_8_wide(Solver *solver);
