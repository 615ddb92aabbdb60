/* Sleeping and waking. Bodies that touch make an island, and an island sleeps once all of it is still.
 * A sleeper keeps no contacts, only its place in the grid, so it costs no time and little memory. */
#include "physics/islands.h"
#include "physics/masonry/masonry.h"

enum {
    /* An island sleeps after a quarter of a second of stillness, or three seconds of mere trembling. */
    ENOUGH_CALM = 180,
    CALM_OF_STILL_STEP = 12,
    TREMBLE = 3,     /* times the still speed */
    CHECK_EVERY = 4, /* steps */
};
static const float STILL_SPEED = 0.015f; /* of a body's natural speed: 4 cm/s for one a metre across */

void start_moving(World *world, int id)
{
    Body *body = &world->bodies[id];
    body->state.status = BODY_AWAKE;
    body->untouched = false;
    body->travel = 0;
    body->calm = body->ground_count = 0;
    body->ground_slack = -1;
    list_add(&world->moving, id);
    world->briefs[id].slot = (int)world->moving.count;
    ready_body(world, id);
    fit_box(world, id); /* for its extent; it keeps the box that its pairs were found with */
}

void wake_body(World *world, int id)
{
    if (world->masonry) {
        wake_block(world, id, JUST_WOKEN);
        return;
    }
    start_moving(world, id);
    add_pairs_of(world, id, true);
}

void disturb_ground(World *world, Opening hole)
{
    if (hole.radius <= 0)
        return;
    if (world->masonry) {
        undermine_blocks(world, hole);
        return;
    }
    float reach = hole.radius + contact_margin(world);
    Box column = {{hole.x - reach, -PHYSICS_REACH, hole.z - reach}, {hole.x + reach, 0, hole.z + reach}};
    grid_find(&world->grid, column, &world->disturbed);
    list_sort(&world->disturbed);
    for (size_t i = 0; i < world->disturbed.count; i++) {
        int id = world->disturbed.ids[i];
        Body *body = &world->bodies[id];
        const Box *box = &world->grid.entries[id].box;
        Vec3 centre = body->state.motion.position;
        float to_box = length2(clamp_float(hole.x, box->low.x, box->high.x) - hole.x,
                               clamp_float(hole.z, box->low.z, box->high.z) - hole.z);
        if (to_box > reach || length2(centre.x - hole.x, centre.z - hole.z) > reach + body->shape->radius)
            continue;
        if (body->state.status == BODY_ASLEEP)
            wake_body(world, id);
        body->ground_slack = -1;
        body->calm = 0;
    }
}

/* Slot 0 leads the island of all that must stay awake. False if that is everything. */
static bool find_restless(World *world)
{
    bool any_still = false;
    world->islands.count = 0;
    list_add(&world->islands, 0);
    for (size_t i = 0; i < world->moving.count; i++) {
        const Body *body = &world->bodies[world->moving.ids[i]];
        bool is_still = body->state.status == BODY_AWAKE && body->calm >= ENOUGH_CALM;
        list_add(&world->islands, is_still ? (int)i + 1 : 0);
        any_still |= is_still;
    }
    return any_still;
}

void put_islands_to_sleep(World *world)
{
    if (world->nature.never_sleeps)
        return;
    for (size_t i = 0; i < world->moving.count; i++) {
        Body *body = &world->bodies[world->moving.ids[i]];
        float still = STILL_SPEED * PHYSICS_STEP * natural_speed(world, body->shape);
        int calm = body->calm + (body->travel < still ? CALM_OF_STILL_STEP : 1);
        body->calm = body->travel < TREMBLE * still ? min_int(calm, ENOUGH_CALM) : 0;
    }
    if (world->steps % CHECK_EVERY || !find_restless(world))
        return;
    int *leaders = world->islands.ids;
    join_touching(world, leaders);
    bool any_slept = false;
    for (size_t i = 0; i < world->moving.count; i++) {
        BodyState *state = &world->bodies[world->moving.ids[i]].state;
        if (island_of(leaders, (int)i + 1) == 0)
            continue;
        state->status = BODY_ASLEEP;
        state->motion.velocity = state->motion.spin = (Vec3){0};
        any_slept = true;
    }
    if (any_slept)
        drop_sleeping_pairs(world);
}
