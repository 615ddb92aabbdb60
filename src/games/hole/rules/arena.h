/* arena.h: survival's arena. It waits, closes in on the next circle, and waits again, until nothing is left
 * of it. Where it is follows from the seed and the clock alone. */
#pragma once

#include "base/rng.h"
#include "base/space.h"

enum { ARENA_STAGES = 5, LAST_STAGE = ARENA_STAGES - 1 };

/* On the ground, in metres. */
typedef struct {
    Vec3 centre;
    float radius;
} Circle;

/* The first is the town's wall. Each lies within the one before. */
typedef struct {
    Circle circles[ARENA_STAGES + 1];
    uint64_t rain_seed; /* see rain.h */
} Arena;

/* The arena at one moment. */
typedef struct {
    int stage;       /* from 0 */
    bool is_closing; /* or else it waits */
    int ticks_gone;  /* of this wait or this closing */
    int ticks_left;
    Circle safe;
    Circle next; /* where it will stop */
} ArenaPhase;

Arena plan_arena(Rng *rng, float wall);
/* How long it takes to close altogether. */
int arena_ticks(void);
/* So many ticks after the start. */
ArenaPhase arena_phase_at(const Arena *arena, int ticks);

/* How far a place is outside a circle. It is negative inside. */
static inline float distance_outside(Circle circle, Vec3 place)
{
    return length2(place.x - circle.centre.x, place.z - circle.centre.z) - circle.radius;
}
