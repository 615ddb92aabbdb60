/* Saving and loading a world. What can be worked out again, such as the grid, is not stored. */
#include "physics/world.h"

#include "base/memory.h"
#include "physics/masonry/masonry.h"

#include <stdlib.h>

enum { SNAPSHOT_VERSION = 1, SMALLEST_PAIR_SIZE = 16, SMALLEST_CONTACT_SIZE = 51 };
static const float FAR = 4 * PHYSICS_REACH, LARGEST_IMPULSE = 1e30f, LARGEST_BLOCK_IMPULSE = 1e15f;

static void archive_vec3(Archive *archive, Vec3 *vector, float limit)
{
    float parts[] = {vector->x, vector->y, vector->z};
    archive_floats(archive, parts, COUNT_OF(parts), -limit, limit);
    if (archive_is_loading(archive))
        *vector = (Vec3){parts[0], parts[1], parts[2]};
}

static void archive_direction(Archive *archive, Vec3 *direction)
{
    archive_vec3(archive, direction, 2);
    archive_require(archive, fabsf(square3(*direction) - 1) < 0.01f);
}

static void archive_box(Archive *archive, Box *box)
{
    archive_vec3(archive, &box->low, FAR);
    archive_vec3(archive, &box->high, FAR);
}

static void archive_point(Archive *archive, Manifold *manifold, int i)
{
    float lengths[] = {manifold->x[i], manifold->y[i], manifold->z[i], manifold->gaps[i]};
    archive_floats(archive, lengths, COUNT_OF(lengths), -FAR, FAR);
    archive_float(archive, &manifold->impulses[i], 0, LARGEST_IMPULSE);
    if (!archive_is_loading(archive))
        return;
    manifold->x[i] = lengths[0];
    manifold->y[i] = lengths[1];
    manifold->z[i] = lengths[2];
    manifold->gaps[i] = lengths[3];
}

static void archive_manifold(Archive *archive, Manifold *manifold)
{
    int count = (int)manifold->point_count;
    archive_int(archive, &count, 1, MANIFOLD_POINTS);
    manifold->point_count = (float)count;
    archive_direction(archive, &manifold->normal);
    archive_vec3(archive, &manifold->between, FAR);
    archive_vec3(archive, &manifold->centre, FAR);
    archive_vec3(archive, &manifold->friction_impulse, LARGEST_IMPULSE);
    archive_float(archive, &manifold->twist_impulse, -LARGEST_IMPULSE, LARGEST_IMPULSE);
    archive_float(archive, &manifold->push_speed, 0, FAR);
    archive_float(archive, &manifold->twist_radius, 0, FAR);
    for (int i = 0; i < count; i++)
        archive_point(archive, manifold, i);
}

static void archive_pose(Archive *archive, Body *body)
{
    Quat *rotation = &body->state.motion.rotation;
    float parts[] = {rotation->x, rotation->y, rotation->z, rotation->w};
    archive_vec3(archive, &body->state.motion.position, FAR);
    archive_floats(archive, parts, COUNT_OF(parts), -2, 2);
    if (!archive_is_loading(archive))
        return;
    *rotation = (Quat){.x = parts[0], .y = parts[1], .z = parts[2], .w = parts[3]};
    archive_require(archive, fabsf(quat_square(*rotation) - 1) < 0.01f);
    body->turn = mat3_of(*rotation);
}

void physics_keep_start(World *world)
{
    free(world->starts);
    world->starts = allocate(world->body_count, sizeof(BodyStart));
    for (size_t id = 0; id < world->body_count; id++) {
        world->starts[id] = (BodyStart){world->bodies[id], world->briefs[id]};
        if (!world->masonry)
            world->starts[id].box = world->grid.entries[id].box;
    }
}

static bool is_same_point(Vec3 a, Vec3 b)
{
    return a.x == b.x && a.y == b.y && a.z == b.z;
}

/* Most of a snapshot's bodies lie where they do now, and need not be moved in the grid. */
static void put_in_grid(World *world, int id, Box box)
{
    const GridEntry *entry = &world->grid.entries[id];
    if (entry->level < 0 || !is_same_point(entry->box.low, box.low)
        || !is_same_point(entry->box.high, box.high))
        grid_put(&world->grid, id, box);
}

static void archive_place_in_grid(World *world, Archive *archive, int id)
{
    Box box = world->grid.entries[id].box;
    bool collides = world->bodies[id].state.status <= BODY_AWAKE;
    if (collides)
        archive_box(archive, &box);
    if (!archive_is_loading(archive))
        return;
    if (collides)
        put_in_grid(world, id, box);
    else
        grid_remove(&world->grid, id);
}

/* A body's first byte, and all that there is of one that has never woken: that is 0 or 1. */
static int kind_of(const Body *body)
{
    return 2 * (body->untouched ? 0 : 1 + (int)body->state.status) + body->fenced;
}

static void archive_body(World *world, Archive *archive, int id, int kind)
{
    Body *body = &world->bodies[id];
    bool is_put_back = archive_is_loading(archive) && world->starts && !body->untouched;
    if (is_put_back) {
        *body = world->starts[id].body;
        world->briefs[id] = world->starts[id].brief;
    }
    body->fenced = kind % 2;
    archive_require(archive, kind >= 2 || body->untouched);
    if (kind < 2) {
        if (is_put_back && !world->masonry)
            put_in_grid(world, id, world->starts[id].box);
        return;
    }
    body->untouched = false;
    body->state.status = (BodyStatus)(kind / 2 - 1);
    archive_int(archive, &body->state.hole, body->state.status >= BODY_SINKING ? 0 : -1, MOST_HOLES - 1);
    if (body->state.status != BODY_SWALLOWED)
        archive_pose(archive, body);
    if (archive_is_loading(archive)) {
        body->state.motion.velocity = body->state.motion.spin = (Vec3){0};
        world->briefs[id] = (Brief){.collides = body->state.status <= BODY_AWAKE};
    }
    if (!world->masonry)
        archive_place_in_grid(world, archive, id);
}

static bool is_same_pose(const Body *a, const Body *b)
{
    return is_same_point(a->state.motion.position, b->state.motion.position)
           && is_same_point(a->turn.x, b->turn.x) && is_same_point(a->turn.y, b->turn.y)
           && is_same_point(a->turn.z, b->turn.z);
}

/* A sleeping block is listed by where it lies, and must be listed afresh if that changes. */
static void load_block(World *world, Archive *archive, int id, int kind)
{
    const Body *body = &world->bodies[id], old = *body;
    archive_body(world, archive, id, kind);
    bool slept = old.state.status == BODY_ASLEEP, sleeps = body->state.status == BODY_ASLEEP;
    if (archive->failed || (slept && sleeps && is_same_pose(&old, body)))
        return;
    if (slept)
        unlist_sleeper(world->masonry, id, &old);
    if (sleeps)
        list_sleeper(world->masonry, id, body);
}

/* Returns how many of them are moving. */
static int archive_bodies(World *world, Archive *archive)
{
    int movers = 0;
    for (int id = 0; id < (int)world->body_count && !archive->failed; id++) {
        Body *body = &world->bodies[id];
        int old_kind = kind_of(body), kind = old_kind;
        archive_int(archive, &kind, 0, 2 * (1 + BODY_SWALLOWED) + 1);
        if (body->untouched && kind == old_kind)
            continue;
        if (world->masonry && archive_is_loading(archive))
            load_block(world, archive, id, kind);
        else
            archive_body(world, archive, id, kind);
        BodyStatus status = body->state.status;
        if (status == BODY_AWAKE || status == BODY_SINKING)
            movers++;
    }
    return movers;
}

static void archive_drift(Archive *archive, Body *body)
{
    bool has_drifted =
        !is_same_point(body->drift.shift, (Vec3){0}) || !is_same_point(body->drift.swing, (Vec3){0});
    archive_int(archive, &body->calm, UNSEATED, MOST_CALM);
    archive_bool(archive, &has_drifted);
    if (!has_drifted) {
        body->drift = (Drift){0};
        return;
    }
    archive_vec3(archive, &body->drift.shift, 2 * STIR_DISTANCE);
    archive_vec3(archive, &body->drift.swing, 2 * STIR_DISTANCE);
}

static void archive_mover(World *world, Archive *archive, Body *body)
{
    archive_vec3(archive, &body->state.motion.velocity, 2 * TOP_SPEED);
    archive_vec3(archive, &body->state.motion.spin, 2 * TOP_SPIN);
    if (world->masonry) {
        archive_drift(archive, body);
        return;
    }
    if (body->state.status != BODY_AWAKE)
        return;
    archive_float(archive, &body->travel, 0, FAR);
    archive_float(archive, &body->turned, 0, FAR);
    archive_float(archive, &body->ground_slack, -FAR, FAR);
    archive_box(archive, &body->extent);
    archive_int(archive, &body->calm, 0, 1 << 16);
    archive_int(archive, &body->ground_count, 0, MOST_GROUND_MANIFOLDS);
    Manifolds *grounds = &world->grounds;
    if (archive_is_loading(archive)) {
        body->first_ground = body->ground_count ? (int)grounds->count : 0;
        grounds->list =
            grow(grounds->list, &grounds->capacity, grounds->count + MOST_GROUND_MANIFOLDS, sizeof(Manifold));
        for (int i = 0; i < body->ground_count; i++)
            grounds->list[grounds->count++] = (Manifold){0};
    }
    for (int i = 0; i < body->ground_count; i++)
        archive_manifold(archive, &grounds->list[body->first_ground + i]);
}

static void archive_movers(World *world, Archive *archive, int count)
{
    if (archive_is_loading(archive))
        world->moving.count = world->grounds.count = 0;
    for (int i = 0; i < count && !archive->failed; i++) {
        int id = archive_is_loading(archive) ? 0 : world->moving.ids[i];
        archive_int(archive, &id, 0, (int)world->body_count - 1);
        Body *body = &world->bodies[id];
        if (archive_is_loading(archive)) {
            archive_require(archive, body->state.status == BODY_AWAKE || body->state.status == BODY_SINKING);
            archive_require(archive, !world->briefs[id].slot);
            list_add(&world->moving, id);
            world->briefs[id].slot = i + 1;
        }
        archive_mover(world, archive, body);
    }
}

static void archive_corner(Archive *archive, uint8_t *corner, const Shape *shape)
{
    int number = *corner;
    archive_int(archive, &number, 0, shape->corner_count - 1);
    *corner = (uint8_t)number;
}

static void archive_pair(World *world, Archive *archive, Pair *pair, PairCache *cache)
{
    Hunch *hunch = &cache->hunch;
    int corner_count = hunch->count;
    bool touches = pair->point_count;
    archive_int(archive, &pair->a, 0, (int)world->body_count - 1);
    archive_int(archive, &pair->b, 0, (int)world->body_count - 1);
    archive_require(archive, pair->a != pair->b);
    archive_float(archive, &pair->slack, -FAR, FAR);
    archive_direction(archive, &hunch->axis);
    archive_int(archive, &corner_count, 0, 3);
    hunch->count = (uint8_t)corner_count;
    for (int i = 0; i < corner_count; i++) {
        archive_corner(archive, &hunch->corners_a[i], world->bodies[pair->a].shape);
        archive_corner(archive, &hunch->corners_b[i], world->bodies[pair->b].shape);
    }
    archive_bool(archive, &touches);
    if (!touches)
        return;
    archive_manifold(archive, &cache->manifold);
    pair->point_count = (int)cache->manifold.point_count;
    archive_require(archive, world->bodies[pair->a].state.status != BODY_ASLEEP
                                 || world->bodies[pair->b].state.status != BODY_ASLEEP);
}

static void archive_contact(const World *world, Archive *archive, Contact *contact)
{
    int faces = (int)contact->faces;
    archive_int(archive, &contact->a, -MOST_GROUND_MANIFOLDS, (int)world->body_count - 1);
    archive_int(archive, &contact->b, 0, (int)world->body_count - 1);
    archive_int(archive, &faces, 0, MOST_FACES);
    contact->faces = (float)faces;
    archive_direction(archive, &contact->normal);
    archive_vec3(archive, &contact->friction_impulse, LARGEST_BLOCK_IMPULSE);
    archive_float(archive, &contact->twist_impulse, -LARGEST_BLOCK_IMPULSE, LARGEST_BLOCK_IMPULSE);
    archive_float(archive, &contact->mortar, 0, MOST_MORTAR);
    archive_floats(archive, contact->impulses, MANIFOLD_POINTS, 0, LARGEST_BLOCK_IMPULSE);
}

/* Of masonry. The next step looks only at those that bore a load. */
static void archive_contacts(World *world, Archive *archive)
{
    Contacts *contacts = &world->masonry->contacts;
    bool is_loading = archive_is_loading(archive);
    int count = 0;
    for (size_t i = 0; i < contacts->count; i++)
        if (bears_load(&contacts->list[i]))
            count++;
    archive_int(archive, &count, 0, world->body_count ? INT32_MAX : 0);
    if (is_loading) {
        archive_require(archive, (size_t)count <= archive->in.size / SMALLEST_CONTACT_SIZE);
        contacts->count = archive->failed ? 0 : (size_t)count;
        make_room_for_contacts(world->masonry, 1);
        memset(contacts->list, 0, contacts->count * sizeof(Contact));
    }
    for (size_t i = 0; i < contacts->count && !archive->failed; i++)
        if (is_loading || bears_load(&contacts->list[i]))
            archive_contact(world, archive, &contacts->list[i]);
}

void physics_archive(World *world, Archive *archive)
{
    archive_int(archive, &(int){SNAPSHOT_VERSION}, 1, SNAPSHOT_VERSION);
    archive_int(archive, &(int){(int)world->body_count}, (int)world->body_count, (int)world->body_count);
    archive_int(archive, &world->steps, 0, INT32_MAX / 2);
    archive_float(archive, &world->nature.gravity, 0, FAR);
    archive_float(archive, &world->wall, 0, FAR);
    if (archive_is_loading(archive)) {
        memset(world->holes, 0, sizeof world->holes);
        world->swallowed.count = 0;
    }
    archive_int(archive, &world->hole_count, 0, MOST_HOLES);
    for (int i = 0; i < world->hole_count; i++) {
        archive_float(archive, &world->holes[i].x, -FAR, FAR);
        archive_float(archive, &world->holes[i].z, -FAR, FAR);
        archive_float(archive, &world->holes[i].radius, 0, FAR);
    }
    int movers = archive_bodies(world, archive);
    archive_movers(world, archive, movers);
    if (world->masonry) {
        archive_contacts(world, archive);
        return;
    }

    int count = (int)world->pair_count;
    archive_int(archive, &count, 0, world->body_count ? INT32_MAX : 0);
    if (archive_is_loading(archive)) {
        archive_require(archive, (size_t)count <= archive->in.size / SMALLEST_PAIR_SIZE);
        world->pair_count = archive->failed ? 0 : (size_t)count;
        make_room_for_pairs(world, world->pair_count);
        memset(world->pairs, 0, world->pair_count * sizeof(Pair));
        memset(world->caches, 0, world->pair_count * sizeof(PairCache));
    }
    for (size_t i = 0; i < world->pair_count && !archive->failed; i++)
        archive_pair(world, archive, &world->pairs[i], &world->caches[i]);
}
