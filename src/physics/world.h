/* world.h: a world's insides, and what the stages of a step ask of one another. */
#pragma once

#include "physics/contact.h"
#include "physics/grid.h"

#define TOP_SPEED 1000.0f /* metres a second */
#define TOP_SPIN 90.0f    /* radians a second: a step and a half of this is all that quat_turned can take */

enum { MOST_GROUND_MANIFOLDS = 7 }; /* of one body: one for the floor, the rest for rims and walls */

/* How far a block of masonry has moved since it last stirred, in metres. */
typedef struct {
    Vec3 shift, swing;
} Drift;

typedef struct {
    BodyState state;
    const Shape *shape;
    bool untouched; /* it has never woken, so a snapshot need not hold it */
    bool fenced;    /* the wall keeps it in */
    /* The rest means something only while it is awake. Lengths are metres in a step. */
    Mat3 turn;
    float travel;    /* the most that any point of it moved in the last step */
    float spin_pace; /* how far its spin will carry its furthest corner in this one */
    union {
        Box extent;  /* round its centre, as of the last fit */
        Drift drift; /* in masonry, instead */
    };
    float turned;       /* how far a corner may have strayed from `extent` since */
    int calm;           /* builds up toward sleep */
    float ground_slack; /* as a pair's slack */
    int first_ground, ground_count;
} Body;

/* The little that the loop over all pairs needs of a body, packed so that it stays in the cache. */
typedef struct {
    float pace; /* how far any point of it may move in this step */
    int slot;   /* among the movers; 0 unless it is awake or sinking */
    int refit;  /* 1 + its place among those whose box has changed in this step, or 0 */
    bool collides;
} Brief;

/* Two bodies whose boxes overlap, and of which at least one is awake. `a` is the larger. */
typedef struct {
    int a, b;
    float slack; /* how far they may yet move before they must be looked at again */
    int point_count;
} Pair;

typedef struct {
    Manifold manifold;
    Hunch hunch;
} PairCache;

typedef struct {
    int id;
    Box old_box;
} Refit;

typedef struct {
    Manifold *list;
    size_t count, capacity;
} Manifolds;

/* A body as it was before the first step. */
typedef struct {
    Body body;
    Brief brief;
    Box box;
} BodyStart;

typedef struct Solver Solver;
typedef struct Masonry Masonry;

struct World {
    Nature nature;
    int steps;
    Opening holes[MOST_HOLES];
    int hole_count;
    float wall;

    Body *bodies;
    Brief *briefs;
    size_t body_count, body_capacity, brief_capacity;
    BodyList moving, swallowed;
    Grid3 grid; /* of boxes with room to move in */
    Pair *pairs;
    PairCache *caches; /* one for each pair */
    size_t pair_count, pair_capacity, cache_capacity;
    Manifolds grounds;
    BodyStart *starts; /* one for each body, or NULL: see physics_keep_start */
    Masonry *masonry;  /* or NULL. It takes the place of the grid, the pairs and the grounds */

    /* Room to work in, kept so that a steady step allocates nothing. */
    Manifolds old_grounds;
    Refit *refits;
    size_t refit_count, refit_capacity;
    BodyList found, disturbed, islands;
    Solver *solver;
};

/* A contact is made this far ahead, besides what speed adds: more than a fall from rest covers in a step. */
static inline float contact_margin(const World *world)
{
    return 0.015f + world->nature.gravity * PHYSICS_STEP * PHYSICS_STEP;
}

/* How far touching bodies may move before their manifold is made afresh. */
static inline float reuse_slack(const Shape *smaller)
{
    return min_float(0.02f * smaller->radius, 0.015f);
}

/* A speed that suits a body: about what it gains in falling its own size. */
static inline float natural_speed(const World *world, const Shape *shape)
{
    return sqrtf(max_float(world->nature.gravity, 1) * shape->radius);
}

static inline Vec3 at_most(Vec3 vector, float limit)
{
    float square = square3(vector);
    if (square <= limit * limit)
        return vector;
    return square < INFINITY ? scale3(vector, limit / sqrtf(square)) : (Vec3){0};
}

static inline Meeting meeting_of(const Body *a, const Body *b)
{
    const Mat3 *turn = &a->turn;
    return (Meeting){a->shape,
                     b->shape,
                     {mat3_undo(turn, b->turn.x), mat3_undo(turn, b->turn.y), mat3_undo(turn, b->turn.z)},
                     mat3_undo(turn, sub3(b->state.motion.position, a->state.motion.position))};
}

/* pairs.c */
void ready_body(World *world, int id);
Box fit_box(World *world, int id);
/* With every body that its box overlaps, or only with the sleeping ones. */
void add_pairs_of(World *world, int id, bool only_sleepers);
void make_room_for_pairs(World *world, size_t count);
void find_new_pairs(World *world);
void collide_pairs(World *world);
void drop_sleeping_pairs(World *world);

/* ground.c */
void collide_with_ground(World *world);
/* The hole that a point is most inside, or least outside, and how far outside. -1 if all are shut. */
int nearest_hole(const World *world, Vec3 point, float *outside);

/* sleep.c */
void start_moving(World *world, int id);
void wake_body(World *world, int id);
void disturb_ground(World *world, Opening hole);
void put_islands_to_sleep(World *world);

/* solver.c: moves every mover through one step. */
void solve(World *world);
size_t solver_memory(const Solver *solver);
void solver_free(Solver *solver);
