/* Finding a step's contacts: which bodies are near each other and the ground, and where they touch. */
#include "physics/ground.h"
#include "physics/masonry/masonry.h"

#include "base/memory.h"

static const float HOLE_PUSH_SPEED = 5; /* metres a second: a hole's wall herds what is in it */
static const float MOVERS_ROOM =
    0.005f; /* metres: two movers need no contact until they are twice this near */
enum { FLOOR = -1, SPARE_PAIRS = 4 /* for collide_boxes to fill up its last lanes */ };

static Vec3 magnitudes(Vec3 vector)
{
    return (Vec3){fabsf(vector.x), fabsf(vector.y), fabsf(vector.z)};
}

Box box_round(const Body *body)
{
    const Mat3 *turn = &body->turn;
    Mat3 sizes = {magnitudes(turn->x), magnitudes(turn->y), magnitudes(turn->z)};
    Vec3 reach = mat3_apply(&sizes, body->shape->half_size);
    reach = add3(reach, (Vec3){NEAR_GAP / 2, NEAR_GAP / 2, NEAR_GAP / 2});
    return (Box){sub3(body->state.motion.position, reach), add3(body->state.motion.position, reach)};
}

/* Round all the places where it can be in this step. */
static Box box_round_path(const Body *body)
{
    Box box = box_round(body);
    Vec3 top = {BLOCK_TOP_SPEED, BLOCK_TOP_SPEED, BLOCK_TOP_SPEED};
    Vec3 way = scale3(max3(negate3(top), min3(body->state.motion.velocity, top)), PHYSICS_STEP);
    float stray = body->spin_pace / 2;
    Vec3 swing = {stray, stray, stray};
    return (Box){sub3(add3(box.low, min3(way, (Vec3){0})), swing),
                 add3(add3(box.high, max3(way, (Vec3){0})), swing)};
}

void make_room_for_contacts(Masonry *masonry, size_t more)
{
    Contacts *contacts = &masonry->contacts;
    size_t needed = contacts->count + more;
    if (needed > contacts->capacity)
        contacts->list = grow(contacts->list, &contacts->capacity, needed, sizeof(Contact));
    if (needed > masonry->patch_capacity)
        masonry->patches = grow(masonry->patches, &masonry->patch_capacity, needed, sizeof(Patch));
}

static Patch *add_contact(World *world, int a, int b, Vec3 normal, const Touch *touches, int count)
{
    Masonry *masonry = world->masonry;
    Touch chosen[MANIFOLD_POINTS];
    if (count > MANIFOLD_POINTS) {
        count = choose_four(touches, count, normal, chosen);
        touches = chosen;
    }
    make_room_for_contacts(masonry, 1);
    Patch *patch = &masonry->patches[masonry->contacts.count];
    Contact *contact = &masonry->contacts.list[masonry->contacts.count++];
    contact->normal = normal;
    contact->faces = (float)count;
    contact->a = a;
    contact->b = b;
    for (int i = 0; i < MANIFOLD_POINTS; i++) {
        Touch touch = i < count ? touches[i] : (Touch){.gap = NO_GAP};
        patch->x[i] = touch.at.x;
        patch->y[i] = touch.at.y;
        patch->z[i] = touch.at.z;
        patch->gaps[i] = touch.gap;
    }
    patch->between = (Vec3){0};
    patch->push_speed = PUSH_SPEED;
    patch->gives[0] = a < 0 ? (Give){0} : world->bodies[a].shape->give;
    patch->gives[1] = world->bodies[b].shape->give;
    return patch;
}

/* The entry of the index that names this contact, or else the empty one where it would go. */
static int *index_entry(const Masonry *masonry, int a, int b)
{
    size_t wrap = masonry->index.count - 1,
           place = ((uint32_t)a * 0x9e3779b1u + (uint32_t)b * 0x85ebca6bu) >> 12;
    for (;; place++) {
        int *entry = &masonry->index.ids[place & wrap];
        if (!*entry)
            return entry;
        const Contact *old = &masonry->old_contacts.list[*entry - 1];
        if (old->a == a && old->b == b)
            return entry;
    }
}

static void retire_contacts(Masonry *masonry)
{
    Contacts old = masonry->contacts;
    masonry->contacts = (Contacts){masonry->old_contacts.list, 0, masonry->old_contacts.capacity};
    masonry->old_contacts = old;
    size_t size = 1;
    while (size <= 3 * old.count)
        size *= 2;
    list_of_zeroes(&masonry->index, size);
    for (size_t i = 0; i < old.count; i++)
        if (bears_load(&old.list[i]))
            *index_entry(masonry, old.list[i].a, old.list[i].b) = (int)i + 1;
}

/* A contact starts by pushing as hard as it last did. If other faces now meet, the deepest points share
 * the load. */
static void recall_impulses(const Masonry *masonry, Contact *contact, const Patch *patch)
{
    int entry = *index_entry(masonry, contact->a, contact->b);
    const Contact *old = entry ? &masonry->old_contacts.list[entry - 1] : NULL;
    if (!old || dot3(old->normal, contact->normal) < 0.7f) {
        *(Quad *)&contact->friction_impulse = *(Quad *)contact->impulses = (Quad){0};
        contact->mortar = 0;
        return;
    }
    *(Quad *)&contact->friction_impulse = *(const Quad *)&old->friction_impulse;
    *(Quad *)contact->impulses = *(const Quad *)old->impulses;
    contact->mortar = old->mortar;
    if (old->faces == contact->faces)
        return;
    float total = 0, least = least_gap(patch), sharers = 0;
    for (int i = 0; i < MANIFOLD_POINTS; i++) {
        total += old->impulses[i];
        contact->impulses[i] = patch->gaps[i] < least + STIR_DISTANCE ? 1 : 0;
        sharers += contact->impulses[i];
    }
    *(Quad *)contact->impulses *= total / max_float(sharers, 1);
}

/* For a pair that is not two boxes. */
static void collide_hulls(World *world, int id_a, int id_b)
{
    Masonry *masonry = world->masonry;
    if (world->bodies[id_a].shape->radius < world->bodies[id_b].shape->radius) { /* A must be the larger */
        int larger = id_b;
        id_b = id_a;
        id_a = larger;
    }
    const Body *a = &world->bodies[id_a], *b = &world->bodies[id_b];
    Meeting meeting = meeting_of(a, b);
    Vec3 between = sub3(b->state.motion.position, a->state.motion.position);
    int entry = *index_entry(masonry, id_a, id_b);
    Vec3 guess = entry ? masonry->old_contacts.list[entry - 1].normal : between;
    Hunch hunch = {unit3(mat3_undo(&a->turn, guess))};
    float closing = length3(sub3(b->state.motion.velocity, a->state.motion.velocity)) * PHYSICS_STEP;
    float margin = NEAR_GAP + closing + a->spin_pace + b->spin_pace;
    float far = margin + a->shape->skin + b->shape->skin;
    Nearest nearest = find_nearest(&meeting, &hunch, far);
    if (nearest.gap > far)
        return;
    Touch touches[MOST_TOUCHES];
    int count = find_touches(&meeting, nearest, &hunch.axis, margin, touches);
    for (int i = 0; i < count; i++)
        touches[i].at = mat3_apply(&a->turn, touches[i].at);
    add_contact(world, id_a, id_b, mat3_apply(&a->turn, hunch.axis), touches, count)->between = between;
}

/* Returns its place. */
static int add_block(World *world, int id)
{
    Masonry *masonry = world->masonry;
    if (masonry->block_count == masonry->block_capacity)
        masonry->blocks =
            grow(masonry->blocks, &masonry->block_capacity, masonry->block_count + 1, sizeof(Block));
    const Body *body = &world->bodies[id];
    const Shape *shape = body->shape;
    Vec3 half = shape->half_size;
    masonry->blocks[masonry->block_count] = (Block){
        .axes = {{body->turn.x, half.x}, {body->turn.y, half.y}, {body->turn.z, half.z}},
        .centre = body->state.motion.position,
        .spin_pace = body->spin_pace,
        .velocity = body->state.motion.velocity,
        .room = world->briefs[id].slot ? MOVERS_ROOM : NEAR_GAP - MOVERS_ROOM,
        .radius = shape->is_box ? shape->radius : 0,
        .give = shape->give,
        .id = id,
    };
    return (int)masonry->block_count++;
}

/* Of one block with each of those that have been found. */
static void add_pairs(World *world, int place)
{
    Masonry *masonry = world->masonry;
    size_t needed = masonry->pair_count + world->found.count + SPARE_PAIRS;
    if (needed > masonry->pair_capacity)
        masonry->pairs = grow(masonry->pairs, &masonry->pair_capacity, needed, sizeof(BoxPair));
    const Block *block = &masonry->blocks[place];
    for (size_t i = 0; i < world->found.count; i++) {
        int others_place = world->found.ids[i];
        const Block *other = &masonry->blocks[others_place];
        if (block->radius == 0 || other->radius == 0) {
            collide_hulls(world, min_int(block->id, other->id), max_int(block->id, other->id));
            continue;
        }
        /* With no branch, since which of them leads is a toss-up. */
        bool leads =
            (block->radius > other->radius) | ((block->radius == other->radius) & (block->id < other->id));
        int a = leads ? place : others_place;
        masonry->pairs[masonry->pair_count++] = (BoxPair){a, place + others_place - a};
    }
}

/* On plain ground a box stands on the corners of its lowest face. */
static void stand_on_floor(World *world, int id)
{
    const Body *body = &world->bodies[id];
    Vec3 half = body->shape->half_size;
    Vec3 ways[3] = {scale3(body->turn.x, half.x), scale3(body->turn.y, half.y), scale3(body->turn.z, half.z)};
    Vec3 rises = magnitudes((Vec3){body->turn.x.y, body->turn.y.y, body->turn.z.y});
    int steepest = rises.y >= rises.z ? 1 : 2;
    if (rises.x > max_float(rises.y, rises.z))
        steepest = 0;
    Vec3 middle = scale3(ways[steepest], ways[steepest].y > 0 ? -1 : 1);
    Vec3 u = ways[(steepest + 1) % 3], v = ways[(steepest + 2) % 3];
    Touch touches[MANIFOLD_POINTS] = {{add3(middle, add3(u, v))},
                                      {add3(middle, sub3(u, v))},
                                      {sub3(middle, add3(u, v))},
                                      {sub3(middle, sub3(u, v))}};
    for (int i = 0; i < MANIFOLD_POINTS; i++)
        touches[i].gap = body->state.motion.position.y + touches[i].at.y;
    add_contact(world, FLOOR, id, UPWARD, touches, MANIFOLD_POINTS);
}

static void collide_with_edges(World *world, int id, float margin)
{
    Footing footing; /* its arrays are large, and are left unset */
    start_footing(&footing, &world->bodies[id], margin);
    touch_ground(world, &footing);
    if (footing.floor_count)
        add_contact(world, FLOOR, id, UPWARD, footing.floor, footing.floor_count);
    for (int i = 0; i < footing.side_count; i++) {
        const SideTouch *side = &footing.sides[i];
        Patch *patch = add_contact(world, FLOOR - 1 - i, id, side->normal, &side->touch, 1);
        patch->push_speed = mix(HOLE_PUSH_SPEED, PUSH_SPEED, side->normal.y);
    }
}

static void meet_ground(World *world, int id, float lowest)
{
    const Body *body = &world->bodies[id];
    Vec3 centre = body->state.motion.position;
    float margin = NEAR_GAP + length3(body->state.motion.velocity) * PHYSICS_STEP + body->spin_pace;
    float reach = body->shape->radius + margin, outside;
    bool is_near_wall = body->fenced && length2(centre.x, centre.z) + reach > world->wall;
    if (lowest > NEAR_GAP / 2 && !is_near_wall)
        return;
    nearest_hole(world, centre, &outside);
    if (outside < -reach && !is_near_wall)
        return; /* it is over a hole, and clear of the rim */
    if (outside > reach && !is_near_wall && body->state.hole < 0 && body->shape->is_box)
        stand_on_floor(world, id);
    else
        collide_with_edges(world, id, margin);
}

static void find_neighbours(World *world, int id)
{
    Masonry *masonry = world->masonry;
    Body *body = &world->bodies[id];
    /* Half of what it could be: a corner seldom swings straight at a neighbour. */
    body->spin_pace = min_float(length3(body->state.motion.spin), BLOCK_TOP_SPIN) * body->shape->radius
                      * (PHYSICS_STEP / 2);
    Box box = box_round_path(body);
    WholeBox bounds = whole_box(box);
    int place = add_block(world, id);
    BodyList *found = &world->found;
    lattice_find(&masonry->movers, &bounds, found);
    add_pairs(world, place);
    lattice_put(&masonry->movers, place, &bounds);
    lattice_find(&masonry->sleepers, &bounds, found);
    if (found->count) {
        list_sort(found); /* a loaded world has put them in another order */
        for (size_t i = 0; i < found->count; i++)
            found->ids[i] = add_block(world, found->ids[i]);
        add_pairs(world, place);
    }
    meet_ground(world, id, box.low.y);
}

/* It goes in waves, since those that one wave wakes need their own contacts too. They have already met the
 * movers of earlier waves, as sleepers. */
void find_contacts(World *world)
{
    Masonry *masonry = world->masonry;
    retire_contacts(masonry);
    for (size_t done = 0; done < world->moving.count;) {
        size_t first_contact = masonry->contacts.count;
        lattice_clear(&masonry->movers);
        masonry->block_count = 0;
        for (; done < world->moving.count; done++)
            if (world->briefs[world->moving.ids[done]].collides)
                find_neighbours(world, world->moving.ids[done]);
        collide_boxes(masonry);
        wake_the_disturbed(world, first_contact);
    }
    for (size_t i = 0; i < masonry->contacts.count; i++)
        recall_impulses(masonry, &masonry->contacts.list[i], &masonry->patches[i]);
    hand_down_burdens(world);
}
