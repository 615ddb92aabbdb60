/* Which bodies are near each other, and where those touch.
 *
 * A pair exists exactly while two boxes overlap and one of the bodies is awake. So a pair is new only if
 * its boxes did not overlap before, and no table of pairs is ever searched. */
#include "physics/world.h"

#include "base/memory.h"

static const float BOX_ROOM = 0.12f;  /* of a body's radius. More makes fewer refits, and more pairs */
static const float BOX_FORESIGHT = 4; /* steps of its present motion that a box has room for */

void ready_body(World *world, int id)
{
    Body *body = &world->bodies[id];
    const Motion3 *motion = &body->state.motion;
    body->spin_pace = length3(motion->spin) * (body->shape->radius - body->shape->skin) * PHYSICS_STEP;
    world->briefs[id].pace =
        max_float(body->travel, length3(motion->velocity) * PHYSICS_STEP + body->spin_pace);
}

/* Where the body can be in the next few steps, with `room` to spare all round. */
static Box swept_box(const Body *body, float steps, float room)
{
    Vec3 centre = body->state.motion.position;
    Vec3 ahead = along3(centre, body->state.motion.velocity, steps * PHYSICS_STEP);
    float stray = body->turned + steps * body->spin_pace, radius = body->shape->radius;
    Vec3 strays = {stray, stray, stray}, radii = {radius, radius, radius}, rooms = {room, room, room};
    Vec3 low = max3(sub3(body->extent.low, strays), negate3(radii));
    Vec3 high = min3(add3(body->extent.high, strays), radii);
    return (Box){add3(min3(centre, ahead), sub3(low, rooms)), add3(max3(centre, ahead), add3(high, rooms))};
}

static void find_extent(const Shape *shape, Vec3 axis, float *low, float *high)
{
    *low = dot3(axis, shape->corners[furthest_corner(shape, negate3(axis))]) - shape->skin;
    *high = dot3(axis, shape->corners[furthest_corner(shape, axis)]) + shape->skin;
}

Box fit_box(World *world, int id)
{
    Body *body = &world->bodies[id];
    const Mat3 *turn = &body->turn;
    Box *extent = &body->extent;
    find_extent(body->shape, (Vec3){turn->x.x, turn->y.x, turn->z.x}, &extent->low.x, &extent->high.x);
    find_extent(body->shape, (Vec3){turn->x.y, turn->y.y, turn->z.y}, &extent->low.y, &extent->high.y);
    find_extent(body->shape, (Vec3){turn->x.z, turn->y.z, turn->z.z}, &extent->low.z, &extent->high.z);
    body->turned = 0;
    return swept_box(body, BOX_FORESIGHT, contact_margin(world) / 2 + BOX_ROOM * body->shape->radius);
}

static bool box_holds(const Box *outer, Box inner)
{
    return (outer->low.x <= inner.low.x) & (outer->low.y <= inner.low.y) & (outer->low.z <= inner.low.z)
           & (outer->high.x >= inner.high.x) & (outer->high.y >= inner.high.y)
           & (outer->high.z >= inner.high.z);
}

void make_room_for_pairs(World *world, size_t count)
{
    world->pairs = grow(world->pairs, &world->pair_capacity, count, sizeof(Pair));
    world->caches = grow(world->caches, &world->cache_capacity, count, sizeof(PairCache));
}

static void add_pair(World *world, int first, int second)
{
    float difference = world->bodies[first].shape->radius - world->bodies[second].shape->radius;
    bool first_leads = difference > 0 || (difference == 0 && first < second);
    Pair pair = {first_leads ? first : second, first_leads ? second : first, .slack = -1};
    const Body *a = &world->bodies[pair.a], *b = &world->bodies[pair.b];
    Vec3 axis = mat3_undo(&a->turn, sub3(b->state.motion.position, a->state.motion.position));
    make_room_for_pairs(world, world->pair_count + 1);
    world->caches[world->pair_count] = (PairCache){.hunch = {unit3(axis)}};
    world->pairs[world->pair_count++] = pair;
}

static void drop_pair(World *world, size_t index)
{
    world->pairs[index] = world->pairs[--world->pair_count];
    world->caches[index] = world->caches[world->pair_count];
}

void add_pairs_of(World *world, int id, bool only_sleepers)
{
    bool is_awake = world->briefs[id].slot;
    grid_find(&world->grid, world->grid.entries[id].box, &world->found);
    list_sort(&world->found);
    for (size_t i = 0; i < world->found.count; i++) {
        int other = world->found.ids[i];
        if (other != id && (world->briefs[other].slot ? !only_sleepers : is_awake))
            add_pair(world, id, other);
    }
}

static void add_pairs_after_refit(World *world, const Refit *refit)
{
    BodyList *found = &world->found;
    size_t kept = 0;
    grid_find(&world->grid, world->grid.entries[refit->id].box, found);
    for (size_t i = 0; i < found->count; i++) {
        int other = found->ids[i], place = world->briefs[other].refit;
        const Box *old_box = place ? &world->refits[place - 1].old_box : &world->grid.entries[other].box;
        if ((!place || other > refit->id) && !boxes_overlap(&refit->old_box, old_box))
            found->ids[kept++] = other;
    }
    found->count = kept;
    list_sort(found);
    for (size_t i = 0; i < kept; i++)
        add_pair(world, refit->id, found->ids[i]);
}

void find_new_pairs(World *world)
{
    float room = contact_margin(world) / 2;
    world->refit_count = 0;
    for (size_t i = 0; i < world->moving.count; i++) {
        int id = world->moving.ids[i];
        const Box *box = &world->grid.entries[id].box;
        ready_body(world, id);
        if (!world->briefs[id].collides || box_holds(box, swept_box(&world->bodies[id], 1, room)))
            continue;
        world->refits = grow(world->refits, &world->refit_capacity, world->refit_count + 1, sizeof(Refit));
        world->refits[world->refit_count++] = (Refit){id, *box};
        world->briefs[id].refit = (int)world->refit_count;
        grid_put(&world->grid, id, fit_box(world, id));
    }
    for (size_t i = 0; i < world->refit_count; i++)
        add_pairs_after_refit(world, &world->refits[i]);
}

static void collide_pair(const World *world, Pair *pair, PairCache *cache)
{
    const Body *a = &world->bodies[pair->a], *b = &world->bodies[pair->b];
    Vec3 between = sub3(b->state.motion.position, a->state.motion.position);
    Meeting meeting = meeting_of(a, b);
    float closing = length3(sub3(b->state.motion.velocity, a->state.motion.velocity)) * PHYSICS_STEP;
    float margin = contact_margin(world) + closing + a->spin_pace + b->spin_pace;
    float skins = a->shape->skin + b->shape->skin;
    Nearest nearest = find_nearest(&meeting, &cache->hunch, margin + skins);
    if (nearest.gap > margin + skins) {
        pair->slack = nearest.gap - skins - contact_margin(world);
        pair->point_count = 0;
        return;
    }
    Touch touches[MOST_TOUCHES];
    Vec3 normal = cache->hunch.axis;
    int count = find_touches(&meeting, nearest, &normal, margin, touches);
    for (int i = 0; i < count; i++)
        touches[i].at = mat3_apply(&a->turn, touches[i].at);
    Manifold *manifold = &cache->manifold;
    manifold->point_count = (float)pair->point_count;
    if (!pair->point_count)
        manifold->normal = (Vec3){0}; /* whatever it held is stale */
    renew_manifold(manifold, mat3_apply(&a->turn, normal), touches, count);
    if (closing > b->shape->radius)
        guard_centre(manifold, b->shape,
                     dot3(normal, sub3(meeting.place, a->shape->corners[furthest_corner(a->shape, normal)]))
                         - a->shape->skin);
    manifold->between = between;
    manifold->push_speed = natural_speed(world, b->shape);
    pair->point_count = (int)manifold->point_count;
    pair->slack = reuse_slack(b->shape);
}

/* A body that wakes adds its own pairs at the end, so a whole stack wakes within this one loop. */
void collide_pairs(World *world)
{
    for (size_t i = 0; i < world->pair_count;) {
        Pair *pair = &world->pairs[i];
        const Brief *a = &world->briefs[pair->a], *b = &world->briefs[pair->b];
        if (!a->collides || !b->collides
            || ((a->refit || b->refit)
                && !boxes_overlap(&world->grid.entries[pair->a].box, &world->grid.entries[pair->b].box))) {
            drop_pair(world, i);
            continue;
        }
        float pace = a->pace + b->pace;
        pair->slack -= pace;
        if (pair->slack < pace)
            collide_pair(world, pair, &world->caches[i]);
        if (pair->point_count && !(a->slot && b->slot))
            wake_body(world, a->slot ? pair->b : pair->a);
        i++;
    }
    for (size_t i = 0; i < world->refit_count; i++)
        world->briefs[world->refits[i].id].refit = 0;
}

void drop_sleeping_pairs(World *world)
{
    for (size_t i = 0; i < world->pair_count;) {
        Pair pair = world->pairs[i];
        if (world->bodies[pair.a].state.status == BODY_AWAKE
            || world->bodies[pair.b].state.status == BODY_AWAKE)
            i++;
        else
            drop_pair(world, i);
    }
}
