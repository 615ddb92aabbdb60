/* The solver for masonry: four contacts at a time, on every processor.
 *
 * As in solve_wide.h, a contact is a damped spring, and a step is a few substeps. Three things make it
 * cheaper. A block is as hard to turn about one axis as about another. Each contact is worked out in its own
 * directions, where most terms are 0. And a spring answers to the sum of how fast it closes and how far it
 * has closed, so each body keeps just that sum, here called its urge. */
#include "physics/masonry/springs.h"
#include "physics/masonry/wide_patch.h"

#include "base/memory.h"

enum { MOST_TOGETHER = 6 }; /* batches */

typedef struct {
    Wide u, v; /* from the patch's middle */
    Wide mass, bias, impulse;
} Spring;

/* A contact's own directions are u and v along it, and its normal. In those, x is u, y is v, and z the
 * normal. */
typedef struct {
    void *a[LANES], *b[LANES]; /* figures */
    Wide3 u, v, normal;
    Wide3 arm_a, arm_b; /* from each centre to the patch's middle, in the world's directions */
    /* How an impulse changes the speeds there. */
    Wide give, turning_give, skew_u, skew_v;
    Wide3 lever;
    Spring springs[MANIFOLD_POINTS];
    Wide slide_mass, twist_mass, twist_radius;
    Wide slide_u, slide_v, twist; /* impulses */
    void *contacts[LANES];
    int colour;
} Batch;

/* A batch, while it is being solved. All is in the contact's directions. */
typedef struct {
    Wide3 speed, spin;      /* of B at the patch's middle, as A sees it */
    Wide3 impulse, turning; /* what this substep adds to the contact's */
    Wide load;              /* the sum of its springs' impulses */
} Work;

ALWAYS_INLINE Wide3 to_contact(const Batch *batch, Wide3 vector)
{
    return (Wide3){dot(vector, batch->u), dot(vector, batch->v), dot(vector, batch->normal)};
}

ALWAYS_INLINE Wide3 to_world(const Batch *batch, Wide3 vector)
{
    return add(add(scale(batch->u, vector.x), scale(batch->v, vector.y)), scale(batch->normal, vector.z));
}

/* Adds an impulse to one part of each figure's urge, whose fourth float says how much it gives. */
ALWAYS_INLINE void urge_on(void *const figures[LANES], int part, Wide4 changes, float sign)
{
    for (int i = 0; i < LANES; i++) {
        Quad *urge = &((Figure *)figures[i])->urge[part];
        *urge += changes.each[i] * (SHUFFLE(*urge, *urge, 3, 3, 3, 3) * sign);
    }
}

ALWAYS_INLINE Wide4 by_lanes(Wide3 vector)
{
    return transpose(vector.x, vector.y, vector.z, all(0));
}

/* Gives B an impulse at the patch's middle and a turning one, and A the opposite. */
ALWAYS_INLINE void push(const Batch *batch, Wide3 impulse, Wide3 turning)
{
    impulse = to_world(batch, impulse);
    Wide4 linear = by_lanes(impulse);
    urge_on(batch->a, LINEAR, linear, -1);
    urge_on(batch->b, LINEAR, linear, 1);
    turning = to_world(batch, turning);
    urge_on(batch->a, ANGULAR, by_lanes(add(turning, cross(batch->arm_a, impulse))), -1);
    urge_on(batch->b, ANGULAR, by_lanes(add(turning, cross(batch->arm_b, impulse))), 1);
}

ALWAYS_INLINE void find_speeds(const Batch *batch, Work *work)
{
    Wide3 spin_a = gather(batch->a, offsetof(Figure, urge[ANGULAR])).xyz;
    Wide3 spin_b = gather(batch->b, offsetof(Figure, urge[ANGULAR])).xyz;
    work->spin = to_contact(batch, sub(spin_b, spin_a));
    Wide3 swing = sub(cross(spin_b, batch->arm_b), cross(spin_a, batch->arm_a));
    Quad rows[LANES];
    for (int i = 0; i < LANES; i++)
        rows[i] = ((const Figure *)batch->b[i])->urge[LINEAR] - ((const Figure *)batch->a[i])->urge[LINEAR];
    work->speed = to_contact(batch, add(swing, transpose(rows[0], rows[1], rows[2], rows[3]).xyz));
}

ALWAYS_INLINE void solve_springs(Batch *batch, Work *work)
{
    Wide speed = work->speed.z, spin_u = work->spin.x, spin_v = work->spin.y;
    Wide load = {0}, added = {0}, about_u = {0}, about_v = {0};
    for (int i = 0; i < MANIFOLD_POINTS; i++) {
        Spring *spring = &batch->springs[i];
        Wide u = spring->u, v = spring->v, old = spring->impulse;
        Wide parting = speed + spring->bias + (spin_u * v - spin_v * u);
        spring->impulse = larger(KEPT_SHARE * old - spring->mass * parting, all(0));
        Wide more = spring->impulse - old;
        speed += more * (batch->give + batch->lever.x * u + batch->lever.y * v);
        spin_u += more * (batch->lever.y + batch->turning_give * v);
        spin_v -= more * (batch->lever.x + batch->turning_give * u);
        load += spring->impulse;
        added += more;
        about_u += more * v;
        about_v -= more * u;
    }
    work->load = load;
    work->impulse.z = added;
    work->turning.x = about_u;
    work->turning.y = about_v;
}

ALWAYS_INLINE void solve_friction(Batch *batch, Work *work, float friction)
{
    Wide grip = work->load * friction, most = grip * batch->twist_radius;
    Wide twist = larger(-most, smaller(most, batch->twist - work->spin.z * batch->twist_mass));
    work->turning.z = twist - batch->twist;
    batch->twist = twist;

    Wide3 sliding = add(work->speed, cross(work->turning, batch->lever));
    Wide u = batch->slide_u - (sliding.x - work->impulse.z * batch->skew_u) * batch->slide_mass;
    Wide v = batch->slide_v - (sliding.y - work->impulse.z * batch->skew_v) * batch->slide_mass;
    Wide share = grip / larger(larger(grip, all(1e-15f)), root(u * u + v * v));
    work->impulse.x = u * share - batch->slide_u;
    work->impulse.y = v * share - batch->slide_v;
    batch->slide_u = u * share;
    batch->slide_v = v * share;
}

/* Solving a batch is one long chain of sums, each of which waits for the last. So a few batches that share no
 * body go through each stage together, and the processor always has another to get on with. */
static void solve_together(Batch *batches, int count, float friction)
{
    Work works[MOST_TOGETHER];
    for (int i = 0; i < count; i++)
        find_speeds(&batches[i], &works[i]);
    for (int i = 0; i < count; i++)
        solve_springs(&batches[i], &works[i]);
    for (int i = 0; i < count; i++)
        solve_friction(&batches[i], &works[i], friction);
    for (int i = 0; i < count; i++)
        push(&batches[i], works[i].impulse, works[i].turning);
}

static void solve_batches(Batch *batches, size_t count, float friction)
{
    for (Batch *first = batches, *end = batches; first < batches + count; first = end) {
        do
            end++;
        while (end < batches + count && end - first < MOST_TOGETHER && end->colour == first->colour
               && end->colour != CROWDED);
        solve_together(first, (int)(end - first), friction);
    }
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
ALWAYS_INLINE void place_springs(Batch *batch, const WidePatch *patch, Wide mortar)
{
    Wide least = least_of(patch->gaps);
    Wide weights[MANIFOLD_POINTS], total = {0}, spread = {0};
    Wide3 middle = {all(0)};
    for (int i = 0; i < MANIFOLD_POINTS; i++) {
        weights[i] = larger(1 - 50 * (patch->gaps[i] - least), all(0)); /* none at 2 cm */
        total += weights[i];
        middle = add(middle, scale((Wide3){patch->x[i], patch->y[i], patch->z[i]}, weights[i]));
    }
    Wide per_weight = 1 / total;
    middle = scale(middle, per_weight);
    for (int i = 0; i < MANIFOLD_POINTS; i++) {
        Spring *spring = &batch->springs[i];
        Wide3 at = sub((Wide3){patch->x[i], patch->y[i], patch->z[i]}, middle);
        spring->u = dot(at, batch->u);
        spring->v = dot(at, batch->v);
        spring->bias = larger((patch->gaps[i] - mortar) * RATE, -patch->push_speed);
        spread += weights[i] * (spring->u * spring->u + spring->v * spring->v);
    }
    batch->twist_radius = root(spread * per_weight);
    batch->arm_b = middle;
    batch->arm_a = add(middle, patch->between);
}

ALWAYS_INLINE Wide square_of(Wide first, Wide second)
{
    return first * first + second * second;
}

/* From the arms, in the contact's directions. */
ALWAYS_INLINE void find_gives(Batch *batch, Wide3 a, Wide3 b)
{
    Wide turning_a = gather(batch->a, offsetof(Figure, urge[ANGULAR])).w;
    Wide turning_b = gather(batch->b, offsetof(Figure, urge[ANGULAR])).w;
    batch->turning_give = turning_a + turning_b;
    Wide3 lever_a = scale(a, turning_a), lever_b = scale(b, turning_b);
    batch->lever = add(lever_a, lever_b);
    batch->skew_u = lever_a.x * a.z + lever_b.x * b.z;
    batch->skew_v = lever_a.y * a.z + lever_b.y * b.z;
    batch->give = gather(batch->a, offsetof(Figure, urge[LINEAR])).w
                  + gather(batch->b, offsetof(Figure, urge[LINEAR])).w + lever_a.x * a.x + lever_a.y * a.y
                  + lever_b.x * b.x + lever_b.y * b.y;
}

/* Sets a batch up, and pushes as hard as its contacts did in the last step. */
ALWAYS_INLINE void set_up(Batch *batch, void *const patches[LANES])
{
    void *const *contacts = batch->contacts;
    set_directions(batch, gather(contacts, offsetof(Contact, normal)).xyz);
    Wide mortar;
    for (int i = 0; i < LANES; i++)
        mortar[i] = ((const Contact *)contacts[i])->mortar;
    WidePatch patch;
    gather_all(patches, patch.quads, QUADS_IN_A_PATCH);
    place_springs(batch, &patch, mortar);
    Wide3 a = to_contact(batch, batch->arm_a), b = to_contact(batch, batch->arm_b);
    find_gives(batch, a, b);
    Wide give = patch.moving_a + patch.moving_b, inertia_a = patch.turning_a, inertia_b = patch.turning_b;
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
    push(batch, impulse, turning);
}

ALWAYS_INLINE void keep_impulses(const Batch *batch)
{
    Wide4 impulses;
    for (int i = 0; i < MANIFOLD_POINTS; i++)
        impulses.each[i] = batch->springs[i].impulse;
    Wide3 friction = add(scale(batch->u, batch->slide_u), scale(batch->v, batch->slide_v));
    scatter(batch->contacts, offsetof(Contact, impulses), impulses);
    scatter(batch->contacts, offsetof(Contact, friction_impulse), (Wide4){{friction, batch->twist}});
}

static void *aligned_room(void **room, size_t *bytes, size_t needed)
{
    *room = grow(*room, bytes, needed + 64, 1);
    return (char *)*room + (-(uintptr_t)*room & 63);
}

static void set_up_batches(Masonry *masonry, Batch *batches, size_t count, Figure *figures, Contact *blank)
{
    Patch nowhere = {.gaps = {NO_GAP, NO_GAP, NO_GAP, NO_GAP}};
    for (size_t i = 0; i < count; i++) {
        Batch *batch = &batches[i];
        const int *order = &masonry->order.ids[i * LANES];
        void *patches[LANES];
        for (int lane = 0; lane < LANES; lane++) {
            int index = order[lane] - 1;
            Berth berth = index < 0 ? (Berth){0} : masonry->berths[index];
            batch->a[lane] = &figures[berth.a];
            batch->b[lane] = &figures[berth.b];
            batch->contacts[lane] = index < 0 ? blank : &masonry->contacts.list[index];
            patches[lane] = index < 0 ? &nowhere : &masonry->patches[index];
        }
        batch->colour = masonry->berths[order[0] - 1].colour;
        set_up(batch, patches);
    }
}

void solve_masonry(World *world)
{
    Masonry *masonry = world->masonry;
    size_t figure_count = FIXED_FIGURES + world->moving.count, batch_count = colour_blocks(world, LANES);
    Figure *figures = aligned_room(&masonry->figures, &masonry->figure_bytes, figure_count * sizeof(Figure));
    Batch *batches = aligned_room(&masonry->batches, &masonry->batch_bytes, batch_count * sizeof(Batch));
    Contact blank = {UPWARD};
    take_figures(world, figures);
    set_up_batches(masonry, batches, batch_count, figures, &blank);
    for (int substep = 0; substep < SUBSTEPS; substep++) {
        if (substep > 0)
            advance_figures(world, figures);
        solve_batches(batches, batch_count, world->nature.friction);
    }
    for (size_t i = 0; i < batch_count; i++)
        keep_impulses(&batches[i]);
    move_blocks(world, figures);
}
