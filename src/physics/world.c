/* A world, and the stages of its step. */
#include "physics/world.h"

#include "base/memory.h"
#include "physics/masonry/masonry.h"

#include <stdlib.h>

enum { KEPT_PAIRS = 4096 };
/* Metres. A block of masonry stops colliding once all of it is this far down a hole. */
static const float OUT_OF_THE_WAY = 0.4f;

World *physics_create(Nature nature)
{
    World *world = allocate(1, sizeof *world);
    world->nature = nature;
    world->nature.lanes = nature.lanes == 4 ? 4 : physics_widest_lanes();
    if (nature.is_masonry)
        world->masonry = masonry_create();
    return world;
}

void physics_free(World *world)
{
    if (!world)
        return;
    grid_free(&world->grid);
    solver_free(world->solver);
    masonry_free(world->masonry);
    void *parts[] = {world->bodies,        world->briefs,
                     world->starts,        world->moving.ids,
                     world->swallowed.ids, world->pairs,
                     world->caches,        world->grounds.list,
                     world->refits,        world->old_grounds.list,
                     world->found.ids,     world->islands.ids,
                     world->disturbed.ids, world};
    for (int i = 0; i < COUNT_OF(parts); i++)
        free(parts[i]);
}

size_t physics_memory(const World *world)
{
    size_t ids = world->moving.capacity + world->swallowed.capacity + world->found.capacity
                 + world->islands.capacity + world->disturbed.capacity;
    size_t starts = world->starts ? world->body_count * sizeof(BodyStart) : 0;
    return sizeof *world + starts + world->body_capacity * sizeof(Body)
           + world->brief_capacity * sizeof(Brief) + ids * sizeof(int) + world->pair_capacity * sizeof(Pair)
           + world->cache_capacity * sizeof(PairCache)
           + (world->grounds.capacity + world->old_grounds.capacity) * sizeof(Manifold)
           + world->refit_capacity * sizeof(Refit) + grid_memory(&world->grid) + solver_memory(world->solver)
           + masonry_memory(world->masonry);
}

static bool is_inside_wall(const World *world, Vec3 point)
{
    return length2(point.x, point.z) < world->wall;
}

int physics_add(World *world, const Shape *shape, Motion3 motion, BodyStatus status)
{
    int id = (int)world->body_count++;
    bool sleeps = status == BODY_ASLEEP && !world->nature.never_sleeps;
    world->bodies = grow(world->bodies, &world->body_capacity, world->body_count, sizeof(Body));
    world->briefs = grow(world->briefs, &world->brief_capacity, world->body_count, sizeof(Brief));
    motion.rotation = quat_unit(motion.rotation);
    world->bodies[id] =
        (Body){{sleeps ? (Motion3){motion.position, motion.rotation} : motion, BODY_ASLEEP, -1},
               shape,
               .untouched = true,
               .fenced = is_inside_wall(world, motion.position),
               .turn = mat3_of(motion.rotation)};
    world->briefs[id] = (Brief){.collides = true};
    if (world->masonry) {
        list_sleeper(world->masonry, id, &world->bodies[id]);
        if (!sleeps)
            wake_body(world, id);
        return id;
    }
    grid_put(&world->grid, id, fit_box(world, id));
    if (!sleeps)
        start_moving(world, id);
    if (world->moving.count)
        add_pairs_of(world, id, false);
    return id;
}

void physics_set_gravity(World *world, float gravity)
{
    world->nature.gravity = gravity;
}

void physics_set_holes(World *world, const Opening *holes, int count)
{
    for (int i = 0; i < MOST_HOLES; i++) {
        Opening old = world->holes[i], new = i < count ? holes[i] : (Opening){0};
        if (old.x == new.x && old.z == new.z &&old.radius == new.radius)
            continue;
        world->holes[i] = new;
        disturb_ground(world, new);
        disturb_ground(world, old);
    }
    world->hole_count = min_int(count, MOST_HOLES);
}

void physics_set_wall(World *world, float radius)
{
    float old = world->wall;
    world->wall = radius;
    for (int id = 0; id < (int)world->body_count && radius != old; id++) {
        Body *body = &world->bodies[id];
        Vec3 centre = body->state.motion.position;
        bool may_lean =
            body->fenced && !body->untouched && length2(centre.x, centre.z) + body->shape->radius > old;
        body->fenced = is_inside_wall(world, centre);
        body->ground_slack = -1;
        if (may_lean && body->state.status == BODY_ASLEEP)
            wake_body(world, id);
    }
}

/* A block that is further out of its hole than it is wide has been left behind under the ground. If it still
 * collided, the hole's wall would draw it along, with all that lay on it. */
static bool is_left_behind(const World *world, const Body *body)
{
    Opening hole = world->holes[body->state.hole];
    Vec3 centre = body->state.motion.position;
    return length2(centre.x - hole.x, centre.z - hole.z) > hole.radius + body->shape->radius;
}

/* Sees how far down a hole a body has got. */
static void follow_fall(World *world, int id)
{
    BodyState *state = &world->bodies[id].state;
    float depth = -state->motion.position.y, outside;
    if (state->status == BODY_AWAKE) {
        int hole = depth > 0 ? nearest_hole(world, state->motion.position, &outside) : -1;
        /* Under solid ground and never in a hole, it has been crushed in, and must come up again. */
        if (depth <= 0 || (hole >= 0 && (state->hole >= 0 || outside < world->bodies[id].shape->radius)))
            state->hole = hole;
    }
    if (state->hole < 0)
        return;
    float radius = world->holes[state->hole].radius;
    float deep_enough = sinking_depth(radius);
    if (world->masonry)
        deep_enough = min_float(deep_enough, world->bodies[id].shape->radius + OUT_OF_THE_WAY);
    bool is_gone = depth > deep_enough || (world->masonry && is_left_behind(world, &world->bodies[id]));
    if (state->status == BODY_AWAKE && is_gone) {
        state->status = BODY_SINKING;
        world->briefs[id].collides = false;
        if (!world->masonry)
            grid_remove(&world->grid, id);
    }
    if (depth > swallowing_depth(radius)) {
        state->status = BODY_SWALLOWED;
        list_add(&world->swallowed, id);
    }
}

static void drop_those_that_stopped(World *world)
{
    size_t kept = 0;
    for (size_t i = 0; i < world->moving.count; i++) {
        int id = world->moving.ids[i];
        BodyStatus status = world->bodies[id].state.status;
        if (status == BODY_ASLEEP || status == BODY_SWALLOWED) {
            world->briefs[id] = (Brief){.collides = status == BODY_ASLEEP};
        } else {
            world->moving.ids[kept++] = id;
            world->briefs[id].slot = (int)kept;
        }
    }
    world->moving.count = kept;
}

/* After a great commotion has died down. A small one keeps its room, or each would allocate anew. */
static void give_back_room(World *world)
{
    if (world->pair_capacity < KEPT_PAIRS || world->pair_count > world->pair_capacity / 16)
        return;
    world->pairs = shrink(world->pairs, &world->pair_capacity, world->pair_count, sizeof(Pair));
    world->caches = shrink(world->caches, &world->cache_capacity, world->pair_count, sizeof(PairCache));
    world->grounds.list =
        shrink(world->grounds.list, &world->grounds.capacity, world->grounds.count, sizeof(Manifold));
    world->old_grounds.list =
        shrink(world->old_grounds.list, &world->old_grounds.capacity, 0, sizeof(Manifold));
    solver_free(world->solver);
    world->solver = NULL;
}

void physics_step(World *world)
{
    world->swallowed.count = 0;
    world->steps = (world->steps + 1) & INT32_MAX / 2;
    if (world->masonry) {
        find_contacts(world);
        solve_masonry(world);
    } else {
        find_new_pairs(world);
        collide_pairs(world);
        collide_with_ground(world);
        solve(world);
    }
    for (size_t i = 0; i < world->moving.count; i++)
        follow_fall(world, world->moving.ids[i]);
    if (world->masonry)
        settle_blocks(world);
    else
        put_islands_to_sleep(world);
    drop_those_that_stopped(world);
    give_back_room(world);
}

const BodyState *physics_body(const World *world, int id)
{
    return &world->bodies[id].state;
}

const BodyList *physics_moving(const World *world)
{
    return &world->moving;
}

const BodyList *physics_swallowed(const World *world)
{
    return &world->swallowed;
}

int physics_awake_count(const World *world)
{
    int count = 0;
    for (size_t i = 0; i < world->moving.count; i++)
        if (world->briefs[world->moving.ids[i]].collides)
            count++;
    return count;
}
