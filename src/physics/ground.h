/* ground.h: one body's touches with the ground, while they are being gathered. */
#pragma once

#include "physics/world.h"

enum { MOST_SIDE_TOUCHES = 48 };

/* With a rim or a wall. Each has a direction of its own, and so becomes a manifold of its own. */
typedef struct {
    Touch touch;
    Vec3 normal;
} SideTouch;

typedef struct {
    const Body *body;
    Vec3 centre;
    float margin;
    Vec3 corners[MOST_HULL_POINTS]; /* from the centre, in the world's directions */
    Opening holes[MOST_HOLES];      /* those near it, measured from its centre too */
    int hole_count;

    Touch floor[MOST_TOUCHES];
    SideTouch sides[MOST_SIDE_TOUCHES];
    int floor_count, side_count;
} Footing;

void start_footing(Footing *footing, const Body *body, float margin);
/* Finds all its touches, with the floor, the holes and the wall. */
void touch_ground(const World *world, Footing *footing);

/* Both leave out a touch whose gap is over the margin. */
void touch_floor(Footing *footing, Vec3 at, float gap);
void touch_side(Footing *footing, Vec3 at, float gap, Vec3 normal);

/* rim.c: all the touches of a body that is near a hole. */
void touch_holed_ground(Footing *footing);
