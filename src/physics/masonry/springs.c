/* The solver for masonry: four contacts at a time, on every processor.
 *
 * As in solve_wide.h, a contact is a damped spring, and a step is a few substeps. Three things make it
 * cheaper. A block is as hard to turn about one axis as about another. Each contact is worked out in its own
 * directions, where most terms are 0. And a spring answers to the sum of how fast it closes and how far it
 * has closed, so each body keeps just that sum, here called its urge. */
#define LANES 4
#include "physics/masonry/masonry.h"
#include "physics/wide.h"

#include "base/memory.h"

/* See soften in solver.c. With much more damping than this a tower shakes. */
#define DAMPING_RATIO 1.6f
#define DAMPED (2 * DAMPING_RATIO + SPRING_STIFFNESS)
#define RATE (SPRING_STIFFNESS / SUBSTEP / DAMPED)
#define KEPT_SHARE (SPRING_STIFFNESS * DAMPED / (1 + SPRING_STIFFNESS * DAMPED))

/* Of a slow upward speed, after each step. It stills a tower's bounce, and does not hinder its fall. */
static const float KEPT_OF_A_HOP = 0.6f;

enum {
    COLOURS = 31,
    CROWDED = COLOURS, /* for a body with more contacts than there are colours: solved one at a time */
    /* The first figures stand for all that is fixed. There are several, so that batches need not wait for
     * each other. */
    FIXED_FIGURES = 16,
};

/* A mover, as the solver sees it. Each has a linear part and an angular one. */
typedef struct {
    Quad urge[2]; /* speed + RATE * moved. The fourth floats are the inverses of its mass and its inertia */
    Quad moved[2];
    Quad unforced[2]; /* what its speeds would be in this substep with no contacts */
} Figure;

typedef struct {
    Wide u, v; /* from the patch's middle */
    Wide mass, bias, impulse;
} Spring;

/* Arms and impulses are in the contact's own directions: x is u, y is v, and z is the normal. */
typedef struct {
    void *a[LANES], *b[LANES]; /* figures */
    Wide3 u, v, normal;
    Wide3 arm_a, arm_b; /* from each centre to the patch's middle */
    Wide slide_mass, twist_mass, twist_radius;
    Wide slide_u, slide_v, twist; /* impulses */
    Spring springs[MANIFOLD_POINTS];
} Batch;

/* A batch's bodies, while it is being solved. */
typedef struct {
    Wide4 linear_a, linear_b; /* in the world's directions */
    Wide4 spin_a, spin_b;     /* in the contact's */
} Both;

ALWAYS_INLINE Wide3 to_contact(const Batch *batch, Wide3 vector)
{
    return (Wide3){dot(vector, batch->u), dot(vector, batch->v), dot(vector, batch->normal)};
}

ALWAYS_INLINE Wide3 to_world(const Batch *batch, Wide3 vector)
{
    return add(add(scale(batch->u, vector.x), scale(batch->v, vector.y)), scale(batch->normal, vector.z));
}

ALWAYS_INLINE Both gather_both(const Batch *batch)
{
    return (Both){gather(batch->a, 0), gather(batch->b, 0), gather(batch->a, sizeof(Quad)),
                  gather(batch->b, sizeof(Quad))};
}

/* Gives B an impulse at the patch's middle and a turning one, and A the opposite. */
ALWAYS_INLINE void push(const Batch *batch, const Both *both, Wide3 impulse, Wide3 turning)
{
    Wide3 linear = to_world(batch, impulse);
    Wide3 on_a = to_world(batch, add(turning, cross(batch->arm_a, impulse)));
    Wide3 on_b = to_world(batch, add(turning, cross(batch->arm_b, impulse)));
    Wide4 a = both->linear_a, b = both->linear_b, spin_a = both->spin_a, spin_b = both->spin_b;
    scatter(batch->a, 0, (Wide4){{sub(a.xyz, scale(linear, a.w)), a.w}});
    scatter(batch->b, 0, (Wide4){{add(b.xyz, scale(linear, b.w)), b.w}});
    scatter(batch->a, sizeof(Quad), (Wide4){{sub(spin_a.xyz, scale(on_a, spin_a.w)), spin_a.w}});
    scatter(batch->b, sizeof(Quad), (Wide4){{add(spin_b.xyz, scale(on_b, spin_b.w)), spin_b.w}});
}

ALWAYS_INLINE void solve_batch(Batch *batch, float friction)
{
    Both both = gather_both(batch);
    Wide3 spin_a = to_contact(batch, both.spin_a.xyz), spin_b = to_contact(batch, both.spin_b.xyz);
    Wide3 speed = add(to_contact(batch, sub(both.linear_b.xyz, both.linear_a.xyz)),
                      sub(cross(spin_b, batch->arm_b), cross(spin_a, batch->arm_a)));
    Wide3 spin = sub(spin_b, spin_a);

    /* How a push along the normal, and a turning one about u or v, change those speeds. */
    Wide3 a = batch->arm_a, b = batch->arm_b;
    Wide inertia_a = both.spin_a.w, inertia_b = both.spin_b.w, turning_give = inertia_a + inertia_b;
    Wide3 weighed_a = scale(a, inertia_a), weighed_b = scale(b, inertia_b), lever = add(weighed_a, weighed_b);
    Wide give = both.linear_a.w + both.linear_b.w + weighed_a.x * a.x + weighed_a.y * a.y + weighed_b.x * b.x
                + weighed_b.y * b.y;

    Wide total = {0}, added = {0}, about_u = {0}, about_v = {0};
    for (int i = 0; i < MANIFOLD_POINTS; i++) {
        Spring *spring = &batch->springs[i];
        Wide parting = speed.z + spring->bias + (spin.x * spring->v - spin.y * spring->u);
        Wide impulse = larger(KEPT_SHARE * spring->impulse - spring->mass * parting, all(0));
        Wide more = impulse - spring->impulse;
        spring->impulse = impulse;
        speed.z += more * (give + lever.x * spring->u + lever.y * spring->v);
        spin.x += more * (lever.y + turning_give * spring->v);
        spin.y -= more * (lever.x + turning_give * spring->u);
        total += impulse;
        added += more;
        about_u += more * spring->v;
        about_v -= more * spring->u;
    }
    speed.x += about_v * lever.z - added * (weighed_a.x * a.z + weighed_b.x * b.z);
    speed.y -= about_u * lever.z + added * (weighed_a.y * a.z + weighed_b.y * b.z);

    Wide grip = total * friction, most = grip * batch->twist_radius;
    Wide twist = larger(-most, smaller(most, batch->twist - spin.z * batch->twist_mass));
    Wide more_twist = twist - batch->twist;
    Wide u = batch->slide_u - (speed.x - more_twist * lever.y) * batch->slide_mass;
    Wide v = batch->slide_v - (speed.y + more_twist * lever.x) * batch->slide_mass;
    Wide share = grip / larger(larger(grip, all(1e-15f)), root(u * u + v * v));
    Wide3 impulse = {u * share - batch->slide_u, v * share - batch->slide_v, added};
    batch->slide_u = u * share;
    batch->slide_v = v * share;
    batch->twist = twist;
    push(batch, &both, impulse, (Wide3){about_u, about_v, more_twist});
}

ALWAYS_INLINE Wide mass_from(Wide give)
{
    return 1 / larger(give, all(1e-12f)); /* a blank lane has no give at all */
}

ALWAYS_INLINE void set_directions(Batch *batch, Wide3 normal)
{
    WideMask sideways = normal.x * normal.x > 0.4f;
    Wide3 u = {only_if(sideways, normal.y), choose(sideways, -normal.x, normal.z),
               only_if(~sideways, -normal.y)};
    batch->normal = normal;
    batch->u = scale(u, 1 / root(dot(u, u)));
    batch->v = cross(normal, batch->u);
}

/* Friction acts at the patch's middle. A point counts for less the further it is from bearing any weight. */
ALWAYS_INLINE void place_springs(Batch *batch, void *const patches[LANES], Wide mortar)
{
    Wide4 x = gather(patches, offsetof(Patch, x)), y = gather(patches, offsetof(Patch, y));
    Wide4 z = gather(patches, offsetof(Patch, z)), gaps = gather(patches, offsetof(Patch, gaps));
    Wide4 between = gather(patches, offsetof(Patch, between));
    Wide least = smaller(smaller(gaps.each[0], gaps.each[1]), smaller(gaps.each[2], gaps.each[3]));
    Wide weights[MANIFOLD_POINTS], total = {0}, spread = {0};
    Wide3 middle = {all(0)};
    for (int i = 0; i < MANIFOLD_POINTS; i++) {
        weights[i] = larger(1 - 50 * (gaps.each[i] - least), all(0)); /* none at 2 cm */
        total += weights[i];
        middle = add(middle, scale((Wide3){x.each[i], y.each[i], z.each[i]}, weights[i]));
    }
    Wide per_weight = 1 / total;
    middle = scale(middle, per_weight);
    for (int i = 0; i < MANIFOLD_POINTS; i++) {
        Spring *spring = &batch->springs[i];
        Wide3 at = sub((Wide3){x.each[i], y.each[i], z.each[i]}, middle);
        spring->u = dot(at, batch->u);
        spring->v = dot(at, batch->v);
        spring->bias = larger((gaps.each[i] - mortar) * RATE, -between.w);
        spread += weights[i] * (spring->u * spring->u + spring->v * spring->v);
    }
    batch->twist_radius = root(spread * per_weight);
    batch->arm_b = to_contact(batch, middle);
    batch->arm_a = to_contact(batch, add(middle, between.xyz));
}

ALWAYS_INLINE Wide square_of(Wide first, Wide second)
{
    return first * first + second * second;
}

/* Sets a batch up, and pushes as hard as its contacts did in the last step. */
ALWAYS_INLINE void set_up(Batch *batch, void *const contacts[LANES], void *const patches[LANES])
{
    set_directions(batch, gather(contacts, offsetof(Contact, normal)).xyz);
    Wide mortar;
    for (int i = 0; i < LANES; i++)
        mortar[i] = ((const Contact *)contacts[i])->mortar;
    place_springs(batch, patches, mortar);
    Both both = gather_both(batch);
    Wide3 a = batch->arm_a, b = batch->arm_b;
    Wide4 gives = gather(patches, offsetof(Patch, gives));
    Wide give = gives.each[0] + gives.each[2], inertia_a = gives.each[1], inertia_b = gives.each[3];
    /* Both slides get one mass, the smallest in any direction, so that friction opposes a slide squarely. */
    batch->slide_mass = mass_from(give + inertia_a * dot(a, a) + inertia_b * dot(b, b));
    batch->twist_mass = mass_from(inertia_a + inertia_b);

    Wide4 friction = gather(contacts, offsetof(Contact, friction_impulse));
    Wide4 impulses = gather(contacts, offsetof(Contact, impulses));
    batch->slide_u = dot(friction.xyz, batch->u);
    batch->slide_v = dot(friction.xyz, batch->v);
    batch->twist = friction.w;
    Wide3 impulse = {batch->slide_u, batch->slide_v, all(0)}, turning = {all(0), all(0), batch->twist};
    for (int i = 0; i < MANIFOLD_POINTS; i++) {
        Spring *spring = &batch->springs[i];
        spring->mass = KEPT_SHARE
                       * mass_from(give + inertia_a * square_of(a.x + spring->u, a.y + spring->v)
                                   + inertia_b * square_of(b.x + spring->u, b.y + spring->v));
        spring->impulse = only_if(spring->bias < RATE, impulses.each[i]); /* not for a point that it lacks */
        impulse.z += spring->impulse;
        turning.x += spring->impulse * spring->v;
        turning.y -= spring->impulse * spring->u;
    }
    push(batch, &both, impulse, turning);
}

ALWAYS_INLINE void keep_impulses(const Batch *batch, void *const contacts[LANES])
{
    Wide4 impulses;
    for (int i = 0; i < MANIFOLD_POINTS; i++)
        impulses.each[i] = batch->springs[i].impulse;
    Wide3 friction = add(scale(batch->u, batch->slide_u), scale(batch->v, batch->slide_v));
    scatter(contacts, offsetof(Contact, impulses), impulses);
    scatter(contacts, offsetof(Contact, friction_impulse), (Wide4){{friction, batch->twist}});
}

static void *aligned_room(void **room, size_t *bytes, size_t needed)
{
    *room = grow(*room, bytes, needed + 64, 1);
    return (char *)*room + (-(uintptr_t)*room & 63);
}

static void take_figures(const World *world, Figure *figures)
{
    memset(figures, 0, FIXED_FIGURES * sizeof(Figure));
    float decay = world->nature.damping * PHYSICS_STEP, keep = 1 / (1 + decay + decay * decay / 2);
    for (size_t i = 0; i < world->moving.count; i++) {
        const Body *body = &world->bodies[world->moving.ids[i]];
        const Motion3 *motion = &body->state.motion;
        Give give = body->shape->give;
        Vec3 spin = scale3(motion->spin, keep);
        Quad linear = {motion->velocity.x, motion->velocity.y - world->nature.gravity * SUBSTEP,
                       motion->velocity.z, give.moving};
        Quad angular = {spin.x, spin.y, spin.z, give.turning};
        figures[FIXED_FIGURES + i] = (Figure){.urge = {linear, angular}, .unforced = {linear, angular}};
    }
}

/* Moves each through the substep just solved, and starts the next. Contacts should again push as they last
 * did, and what they gave a body is just how far its speeds are from the unforced ones. */
static void advance_figures(Figure *figures, size_t count, float gravity)
{
    const Quad substep = {SUBSTEP, SUBSTEP, SUBSTEP, 0}, falls[2] = {{0, -gravity * SUBSTEP}};
    for (Figure *figure = figures; figure < figures + count; figure++) {
        for (int part = 0; part < 2; part++) {
            Quad speed = figure->urge[part] - figure->moved[part] * RATE;
            Quad pushed = speed - figure->unforced[part];
            figure->moved[part] += speed * substep;
            figure->unforced[part] = speed + falls[part];
            figure->urge[part] = figure->unforced[part] + pushed + figure->moved[part] * RATE;
        }
    }
}

static Vec3 at_most(Quad quad, float limit)
{
    Vec3 vector = {quad[0], quad[1], quad[2]};
    float square = square3(vector);
    if (square <= limit * limit)
        return vector;
    return square < INFINITY ? scale3(vector, limit / sqrtf(square)) : (Vec3){0};
}

/* Through the last substep, and so through the whole step. */
static void move_body(Body *body, const Figure *figure)
{
    Motion3 *motion = &body->state.motion;
    Quad velocity = figure->urge[0] - figure->moved[0] * RATE,
         spin = figure->urge[1] - figure->moved[1] * RATE;
    Vec3 shift = at_most(figure->moved[0] + velocity * SUBSTEP, BLOCK_TOP_SPEED * PHYSICS_STEP);
    Vec3 turn = at_most(figure->moved[1] + spin * SUBSTEP, BLOCK_TOP_SPIN * PHYSICS_STEP);
    Vec3 position = add3(motion->position, shift);
    motion->position = at_most((Quad){position.x, position.y, position.z}, PHYSICS_REACH);
    motion->rotation = quat_turned(motion->rotation, turn);
    motion->velocity = at_most(velocity, BLOCK_TOP_SPEED);
    motion->spin = at_most(spin, BLOCK_TOP_SPIN);
    body->turn = mat3_of(motion->rotation);

    Drift drift = {add3(body->drift.shift, shift), along3(body->drift.swing, turn, body->shape->radius)};
    bool stirs = square3(drift.shift) + square3(drift.swing) > STIR_DISTANCE * STIR_DISTANCE;
    body->drift = stirs ? (Drift){0} : drift;
    body->calm = stirs ? STIRRING : clamp_int(body->calm + 1, 1, MOST_CALM);
    if (!stirs && motion->velocity.y > 0)
        motion->velocity.y *= KEPT_OF_A_HOP;
}

static int figure_of(const World *world, int id, size_t contact)
{
    int slot = id < 0 ? 0 : world->briefs[id].slot;
    return slot ? FIXED_FIGURES + slot - 1 : (int)(contact % FIXED_FIGURES);
}

/* Gives each contact a colour that neither of its bodies has yet, and sorts them by it. Each colour starts a
 * new batch. Returns the number of batches; `order` has 1 + the contact in each lane, or 0. */
static size_t sort_into_lanes(const World *world, Masonry *masonry)
{
    enum { FIGURE_A, FIGURE_B, COLOUR, NOTES };
    size_t count = masonry->contacts.count, places[COLOURS + 1] = {0}, total = 0;
    uint32_t *taken = (uint32_t *)list_of_zeroes(&masonry->colours, FIXED_FIGURES + world->moving.count);
    int *notes = list_of_zeroes(&masonry->slots, NOTES * count);
    for (size_t i = 0; i < count; i++) {
        int a = notes[NOTES * i + FIGURE_A] = figure_of(world, masonry->contacts.list[i].a, i);
        int b = notes[NOTES * i + FIGURE_B] = figure_of(world, masonry->contacts.list[i].b, i);
        int colour = notes[NOTES * i + COLOUR] = __builtin_ctz(~(taken[a] | taken[b]));
        uint32_t bit = (1u << colour) & ~(1u << CROWDED);
        taken[a] |= a < FIXED_FIGURES ? 0 : bit;
        taken[b] |= b < FIXED_FIGURES ? 0 : bit;
        places[colour] += colour == CROWDED ? LANES : 1;
    }
    for (int colour = 0; colour <= COLOURS; colour++) {
        size_t size = places[colour];
        places[colour] = total;
        total += (size + LANES - 1) / LANES * LANES;
    }
    int *order = list_of_zeroes(&masonry->order, total);
    for (size_t i = 0; i < count; i++) {
        int colour = notes[NOTES * i + COLOUR];
        order[places[colour]] = (int)i + 1;
        places[colour] += colour == CROWDED ? LANES : 1;
    }
    return total / LANES;
}

void solve_masonry(World *world)
{
    Masonry *masonry = world->masonry;
    size_t mover_count = world->moving.count, batch_count = sort_into_lanes(world, masonry);
    Figure *figures = aligned_room(&masonry->figures, &masonry->figure_bytes,
                                   (FIXED_FIGURES + mover_count) * sizeof(Figure));
    Batch *batches = aligned_room(&masonry->batches, &masonry->batch_bytes, batch_count * sizeof(Batch));
    take_figures(world, figures);

    Contact blank = {UPWARD};
    Patch nowhere = {.gaps = {NO_GAP, NO_GAP, NO_GAP, NO_GAP}};
    const int *order = masonry->order.ids, *notes = masonry->slots.ids;
    for (size_t i = 0; i < batch_count; i++) {
        void *contacts[LANES], *patches[LANES];
        for (size_t lane = 0; lane < LANES; lane++) {
            int index = order[i * LANES + lane] - 1;
            contacts[lane] = index < 0 ? &blank : &masonry->contacts.list[index];
            patches[lane] = index < 0 ? &nowhere : &masonry->patches[index];
            batches[i].a[lane] = &figures[index < 0 ? 0 : notes[3 * index]];
            batches[i].b[lane] = &figures[index < 0 ? 0 : notes[3 * index + 1]];
        }
        set_up(&batches[i], contacts, patches);
    }
    for (int substep = 0; substep < SUBSTEPS; substep++) {
        if (substep > 0)
            advance_figures(figures + FIXED_FIGURES, mover_count, world->nature.gravity);
        for (size_t i = 0; i < batch_count; i++)
            solve_batch(&batches[i], world->nature.friction);
    }
    for (size_t i = 0; i < batch_count; i++) {
        void *contacts[LANES];
        for (size_t lane = 0; lane < LANES; lane++) {
            int index = order[i * LANES + lane] - 1;
            contacts[lane] = index < 0 ? &blank : &masonry->contacts.list[index];
        }
        keep_impulses(&batches[i], contacts);
    }
    for (size_t i = 0; i < mover_count; i++)
        move_body(&world->bodies[world->moving.ids[i]], &figures[FIXED_FIGURES + i]);
}
