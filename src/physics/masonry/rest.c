/* Sleeping and waking, one block at a time. A sleeper is fixed in its place, and bears whatever leans on
 * it, until something that touches it stirs. If that was under it, all that it bears wakes with it. */
#include "physics/masonry/masonry.h"

enum {
    ENOUGH_CALM = 30,     /* steps */
    CALM_PER_CONTACT = 8, /* a body is never calmer than this much more than one that it touches */
    CHECK_EVERY = 2,      /* steps */
};
static const float BEARING_SLOPE = 0.4f; /* a contact whose normal rises this much holds something up */
static const float LEVEL_BED = 0.999f;   /* and one whose normal rises this much is still as it was laid */

void list_sleeper(Masonry *masonry, int id, const Body *body)
{
    WholeBox box = whole_box(box_round(body));
    lattice_put(&masonry->sleepers, id, &box);
}

void unlist_sleeper(Masonry *masonry, int id, const Body *body)
{
    WholeBox box = whole_box(box_round(body));
    lattice_remove(&masonry->sleepers, id, &box);
}

void wake_block(World *world, int id, int calm)
{
    Body *body = &world->bodies[id];
    unlist_sleeper(world->masonry, id, body);
    body->state.status = BODY_AWAKE;
    body->untouched = false;
    body->calm = calm;
    body->drift = (Drift){0};
    list_add(&world->moving, id);
    world->briefs[id].slot = (int)world->moving.count;
}

/* Whether a body comes within `reach` of a hole's middle, as seen from above. It may say so of a near miss.
 */
static bool is_within(const Body *body, Opening hole, float reach)
{
    Vec3 centre = body->state.motion.position, toward = {hole.x - centre.x, 0, hole.z - centre.z};
    Vec3 own = mat3_undo(&body->turn, unit3(toward));
    return length3(toward) - dot3(max3(own, negate3(own)), body->shape->half_size) < reach;
}

void undermine_blocks(World *world, Opening hole)
{
    float reach = min_float(hole.radius, LARGEST_IN_MASONRY) + NEAR_GAP;
    Box cut = {{hole.x - reach, -NEAR_GAP, hole.z - reach}, {hole.x + reach, NEAR_GAP, hole.z + reach}};
    WholeBox whole_cut = whole_box(cut);
    lattice_find(&world->masonry->sleepers, &whole_cut, &world->disturbed);
    list_sort(&world->disturbed);
    for (size_t i = 0; i < world->disturbed.count; i++) {
        int id = world->disturbed.ids[i];
        if (is_within(&world->bodies[id], hole, reach))
            wake_block(world, id, JUST_WOKEN);
    }
    /* Nor may one that is awake fall asleep before it has had time to feel the change. */
    for (size_t i = 0; i < world->moving.count; i++) {
        Body *body = &world->bodies[world->moving.ids[i]];
        bool is_low = body->state.motion.position.y < body->shape->radius + NEAR_GAP;
        if (body->calm > JUST_WOKEN && is_low && is_within(body, hole, reach))
            body->calm = JUST_WOKEN;
    }
}

void wake_the_disturbed(World *world, size_t first)
{
    const Contacts *contacts = &world->masonry->contacts;
    for (size_t i = first; i < contacts->count; i++) {
        const Contact *contact = &contacts->list[i];
        if (contact->a < 0 || (world->briefs[contact->a].slot && world->briefs[contact->b].slot))
            continue;
        bool is_a_awake = world->briefs[contact->a].slot;
        int calm = world->bodies[is_a_awake ? contact->a : contact->b].calm;
        int sleeper = is_a_awake ? contact->b : contact->a;
        float rise = is_a_awake ? contact->normal.y : -contact->normal.y; /* toward the sleeper */
        if ((calm <= STIRRING && rise > BEARING_SLOPE) || (calm == UNSEATED && rise < -LEVEL_BED))
            wake_block(world, sleeper, UNSEATED);
        else if (calm == STIRRING)
            wake_block(world, sleeper, JUST_WOKEN);
    }
}

/* The foot of a tower that has begun to lean hardly moves, but must not sleep. */
static void spread_unrest(World *world)
{
    const Contacts *contacts = &world->masonry->contacts;
    for (size_t i = 0; i < contacts->count; i++) {
        const Contact *contact = &contacts->list[i];
        if (contact->a < 0 || !world->briefs[contact->a].slot || !world->briefs[contact->b].slot)
            continue;
        Body *a = &world->bodies[contact->a], *b = &world->bodies[contact->b];
        a->calm = min_int(a->calm, b->calm + CALM_PER_CONTACT);
        b->calm = min_int(b->calm, a->calm + CALM_PER_CONTACT);
    }
}

void settle_blocks(World *world)
{
    wake_the_disturbed(world, 0);
    if (world->nature.never_sleeps || world->steps % CHECK_EVERY)
        return;
    spread_unrest(world);
    for (size_t i = 0; i < world->moving.count; i++) {
        int id = world->moving.ids[i];
        Body *body = &world->bodies[id];
        /* A hole wakes only what crosses the ground's level, so what is down in one must not sleep. */
        if (body->state.status != BODY_AWAKE || body->calm < ENOUGH_CALM || body->state.motion.position.y < 0)
            continue;
        body->state.status = BODY_ASLEEP;
        body->state.motion.velocity = body->state.motion.spin = (Vec3){0};
        body->spin_pace = 0;
        list_sleeper(world->masonry, id, body);
    }
}
