/* physics.h: rigid bodies on flat ground (y = 0) with round holes in it. It knows no game.
 *
 *     Shape *cube = shape_box((Vec3){0.5f, 0.5f, 0.5f});
 *     World *world = physics_create((Nature){.gravity = 14, .friction = 0.6f, .density = 1000});
 *     int id = physics_add(world, cube, (Motion3){{0, 3, 0}, NO_TURN}, BODY_AWAKE);
 *     physics_set_holes(world, &(Opening){0, 0, 2}, 1);
 *     while (physics_body(world, id)->status != BODY_SWALLOWED)
 *         physics_step(world);
 *
 * Units are metres, seconds and kilograms. The same calls give the same bits on every platform and
 * at every SIMD width. docs/physics.md says how it works. */
#pragma once

#include "base/archive.h"
#include "base/space.h"

#define PHYSICS_STEP (1.0f / 60) /* seconds */
#define PHYSICS_REACH 1e5f       /* metres from the origin; nothing gets further */
enum { MOST_HULL_POINTS = 128, MOST_HOLES = 8 };
enum { LARGEST_IN_MASONRY = 16 }; /* metres: the radius of a shape or a hole, with Nature.is_masonry */

/* A convex solid about its centre of mass. Bodies share one, so it must outlive their world. */
typedef struct Shape Shape;

Shape *shape_box(Vec3 half_size);
Shape *shape_sphere(float radius);
/* The origin is its centre of mass. NULL if the points are flat, or the origin is not among them. */
Shape *shape_hull(const Vec3 *points, int count);
/* Where the centre of mass of such points' hull is: subtract it from them first. */
Vec3 hull_centre(const Vec3 *points, int count);
void shape_free(Shape *shape);

typedef struct {
    float gravity;                        /* downward */
    float friction, restitution, density; /* of everything, the ground too */
    float damping;                        /* spin decays as e^(-damping * time) */
    bool never_sleeps;
    int lanes;       /* 4 or 8 contacts are solved at once; 0 for the most that this processor can */
    bool is_masonry; /* tuned for thousands of blocks that rest on each other: see docs/physics.md */
} Nature;

typedef struct {
    Vec3 position;
    Quat rotation;
    Vec3 velocity, spin; /* spin is in radians a second, about its direction */
} Motion3;

typedef enum {
    BODY_ASLEEP, /* at rest, and free of cost until something touches it or a hole comes */
    BODY_AWAKE,
    BODY_SINKING, /* too deep in a hole to collide */
    BODY_SWALLOWED,
} BodyStatus;

typedef struct {
    Motion3 motion;
    BodyStatus status;
    int hole; /* the one that its centre is down, or -1 */
} BodyState;

/* A hole. Its rim and wall push what they meet, but the ground round it stays still and drags nothing. */
typedef struct {
    float x, z, radius; /* with a radius of 0 it is shut */
} Opening;

/* How deep a body's centre must be to stop colliding, and to be swallowed. */
static inline float sinking_depth(float hole_radius)
{
    return max_float(1.5f * hole_radius, 2);
}

static inline float swallowing_depth(float hole_radius)
{
    return max_float(4 * hole_radius, 5);
}

/* Bodies by number. It is the world's own, and good until the next call that changes the world. */
typedef struct {
    int *ids;
    size_t count, capacity;
} BodyList;

typedef struct World World;

World *physics_create(Nature nature);
void physics_free(World *world);
int physics_widest_lanes(void);

/* Bodies are numbered from 0. Add one asleep only if it stands as it is put. */
int physics_add(World *world, const Shape *shape, Motion3 motion, BodyStatus status);
void physics_set_gravity(World *world, float gravity);
void physics_set_holes(World *world, const Opening *holes, int count);
/* A round wall about the origin that keeps in the bodies now inside it; 0 for none. */
void physics_set_wall(World *world, float radius);
void physics_step(World *world);

const BodyState *physics_body(const World *world, int id);
/* Those that are awake or sinking. */
const BodyList *physics_moving(const World *world);
/* In the last step. */
const BodyList *physics_swallowed(const World *world);
/* The bytes that the world holds, its shapes aside. */
size_t physics_memory(const World *world);

/* Saves or loads all that changes. Load into a world that was given the same bodies and has never
 * been stepped; if that fails, the world is only good for freeing. */
void physics_archive(World *world, Archive *archive);

/* How many of those that are moving still collide. A step's time goes by this. */
int physics_awake_count(const World *world);

/* Gives a body this velocity and spin, and wakes it. One that is sinking or swallowed is past pushing. */
void physics_push(World *world, int id, Vec3 velocity, Vec3 spin);

/* Call it once all bodies are added, and before the first step. The world then remembers how they stood, so
 * physics_archive can load into it at any time, and not only while it has never been stepped. */
void physics_keep_start(World *world);
