/* solve_wide.h: the contact solver, LANES manifolds at a time. It is compiled once for each width.
 *
 * A step is a few substeps. In each, every contact in turn corrects its impulse and so its bodies' speeds,
 * and then the bodies move. A last pass takes back the speed that was added only to open overlaps.
 * Arms and inertia are held fixed through the step, so all that depends on them is worked out once.
 *
 * A blank point adds exactly 0, which can only change the sign of a zero. Nothing may depend on that. */
#pragma once

#include "base/memory.h"
#include "physics/solver.h"
#include "physics/wide.h"

static const float LEAST_BOUNCE = 1; /* metres a second; slower meetings do not rebound, so things settle */

static const float HARD_BLOW = 0.4f, SETTLED = 0.01f; /* of a contact's push speed */
enum { MOST_SWEEPS = 12 };

/* One direction in which a contact can push. */
typedef struct {
    Wide3 lever_a, lever_b; /* how much each body's spin moves the point that way */
    Wide3 spin_a, spin_b;   /* the spin that a unit of impulse gives each */
    Wide impulse;
} Row;

typedef struct {
    Row row;
    Wide mass, gap;
} WidePoint;

typedef struct {
    void *a[LANES], *b[LANES]; /* movers */
    int point_count;
    bool grounded; /* every A is the ground, so half the work can be left out */
    Wide3 normal, tangents[2], pivot;
    Wide push_speed, slide_mass, twist_mass, twist_radius, twist_impulse;
    Wide3 twist_a, twist_b;
    Row slides[2];
    WidePoint points[MANIFOLD_POINTS];
    /* Only for bouncing: closing speeds before the step, and impulses over all of it. */
    Wide approach[MANIFOLD_POINTS], blows[MANIFOLD_POINTS];
} Batch;

typedef struct {
    Wide4 linear_a, linear_b; /* w is the inverse mass */
    Wide3 spin_a, spin_b;
} Both;

typedef struct {
    Wide xx, xy, xz, yy, yz, zz;
} Inertia;

ALWAYS_INLINE Both gather_both(const Batch *batch, size_t offset, bool grounded)
{
    size_t spin = offset + offsetof(Speeds, spin);
    Both both = {.linear_b = gather(batch->b, offset), .spin_b = gather(batch->b, spin).xyz};
    if (!grounded) {
        both.linear_a = gather(batch->a, offset);
        both.spin_a = gather(batch->a, spin).xyz;
    }
    return both;
}

ALWAYS_INLINE void scatter_both(const Batch *batch, const Both *both, bool grounded)
{
    scatter(batch->b, 0, both->linear_b);
    scatter(batch->b, offsetof(Speeds, spin), (Wide4){.xyz = both->spin_b});
    if (!grounded) {
        scatter(batch->a, 0, both->linear_a);
        scatter(batch->a, offsetof(Speeds, spin), (Wide4){.xyz = both->spin_a});
    }
}

ALWAYS_INLINE Wide3 linear_part(const Both *both, bool grounded)
{
    return grounded ? both->linear_b.xyz : sub(both->linear_b.xyz, both->linear_a.xyz);
}

ALWAYS_INLINE Wide angular_part(const Both *both, const Row *row, bool grounded)
{
    Wide of_b = dot(both->spin_b, row->lever_b);
    return grounded ? of_b : of_b - dot(both->spin_a, row->lever_a);
}

ALWAYS_INLINE void push_linear(Both *both, Wide3 impulse, bool grounded)
{
    both->linear_b.xyz = add(both->linear_b.xyz, scale(impulse, both->linear_b.w));
    if (!grounded)
        both->linear_a.xyz = sub(both->linear_a.xyz, scale(impulse, both->linear_a.w));
}

ALWAYS_INLINE void push_angular(Both *both, const Wide3 *spin_a, const Wide3 *spin_b, Wide impulse,
                                bool grounded)
{
    both->spin_b = add(both->spin_b, scale(*spin_b, impulse));
    if (!grounded)
        both->spin_a = sub(both->spin_a, scale(*spin_a, impulse));
}

ALWAYS_INLINE Wide3 spin_from(const Inertia *m, Wide3 a)
{
    return (Wide3){m->xx * a.x + m->xy * a.y + m->xz * a.z, m->xy * a.x + m->yy * a.y + m->yz * a.z,
                   m->xz * a.x + m->yz * a.y + m->zz * a.z};
}

ALWAYS_INLINE Inertia gather_inertia(void *const hefts[LANES])
{
    Wide4 first = gather(hefts, 0), second = gather(hefts, offsetof(Heft, yz));
    return (Inertia){first.each[0], first.each[1],  first.each[2],
                     first.each[3], second.each[0], second.each[1]};
}

typedef struct {
    Inertia a, b;
    Wide3 between;
    Wide inverse_masses;
} Setting3;

/* Returns how much a unit of impulse changes the speed in that direction. */
ALWAYS_INLINE Wide set_up_row(Row *row, const Setting3 *setting, Wide3 at, Wide3 direction, bool grounded)
{
    row->lever_b = cross(at, direction);
    row->spin_b = spin_from(&setting->b, row->lever_b);
    Wide give = setting->inverse_masses + dot(row->lever_b, row->spin_b);
    if (grounded)
        return give;
    row->lever_a = cross(add(at, setting->between), direction);
    row->spin_a = spin_from(&setting->a, row->lever_a);
    return give + dot(row->lever_a, row->spin_a);
}

ALWAYS_INLINE Wide mass_from(Wide give)
{
    return 1 / larger(give, all(1e-30f)); /* a blank lane has no give at all */
}

/* Both slides get one mass, the smallest in any direction, so that friction opposes a slide squarely. */
ALWAYS_INLINE void set_up_friction(Batch *batch, const Setting3 *setting, void *const manifolds[LANES],
                                   bool grounded)
{
    Wide4 centre = gather(manifolds, offsetof(Manifold, centre));
    Wide4 old = gather(manifolds, offsetof(Manifold, friction_impulse));
    Wide3 n = batch->normal;
    WideMask sideways = n.x * n.x > 0.4f;
    Wide3 tangent = {only_if(sideways, n.y), choose(sideways, -n.x, n.z), only_if(~sideways, -n.y)};
    batch->tangents[0] = scale(tangent, 1 / root(dot(tangent, tangent)));
    batch->tangents[1] = cross(n, batch->tangents[0]);
    Row *slides = batch->slides;
    Wide first = set_up_row(&slides[0], setting, centre.xyz, batch->tangents[0], grounded);
    Wide second = set_up_row(&slides[1], setting, centre.xyz, batch->tangents[1], grounded);
    slides[0].impulse = dot(old.xyz, batch->tangents[0]);
    slides[1].impulse = dot(old.xyz, batch->tangents[1]);
    batch->twist_b = spin_from(&setting->b, n);
    Wide shared = dot(slides[0].lever_b, slides[1].spin_b), twist = dot(n, batch->twist_b);
    if (!grounded) {
        batch->twist_a = spin_from(&setting->a, n);
        shared += dot(slides[0].lever_a, slides[1].spin_a);
        twist += dot(n, batch->twist_a);
    }
    batch->slide_mass = mass_from(larger(first, second) + larger(shared, -shared));
    batch->twist_mass = mass_from(twist);
    batch->twist_radius = centre.w;
    batch->twist_impulse = old.w;
}

/* Sets a batch up, and pushes as hard as its contacts did in the last step. */
ALWAYS_INLINE void set_up(Solver *solver, Batch *batch, const Lane *lanes, bool grounded)
{
    void *manifolds[LANES], *hefts_a[LANES], *hefts_b[LANES];
    for (int i = 0; i < LANES; i++) {
        manifolds[i] = lanes[i].manifold;
        batch->a[i] = &solver->movers[lanes[i].a];
        batch->b[i] = &solver->movers[lanes[i].b];
        hefts_a[i] = &solver->hefts[lanes[i].a];
        hefts_b[i] = &solver->hefts[lanes[i].b];
    }
    Both both = gather_both(batch, 0, grounded);
    Wide4 normal = gather(manifolds, 0), between = gather(manifolds, offsetof(Manifold, between));
    Setting3 setting = {.b = gather_inertia(hefts_b), between.xyz, both.linear_a.w + both.linear_b.w};
    if (!grounded)
        setting.a = gather_inertia(hefts_a);
    batch->grounded = grounded;
    batch->point_count = (int)lanes[0].manifold->point_count;
    batch->normal = normal.xyz;
    if (grounded)
        batch->pivot = between.xyz;
    batch->push_speed = between.w;
    set_up_friction(batch, &setting, manifolds, grounded);

    Wide4 x = gather(manifolds, offsetof(Manifold, x)), y = gather(manifolds, offsetof(Manifold, y));
    Wide4 z = gather(manifolds, offsetof(Manifold, z)), gaps = gather(manifolds, offsetof(Manifold, gaps));
    Wide4 impulses = gather(manifolds, offsetof(Manifold, impulses));
    Wide total = {0};
    for (int i = 0; i < batch->point_count; i++) {
        WidePoint *point = &batch->points[i];
        Wide give =
            set_up_row(&point->row, &setting, (Wide3){x.each[i], y.each[i], z.each[i]}, normal.xyz, grounded);
        point->mass = only_if(normal.w > (float)i, mass_from(give));
        point->gap = gaps.each[i];
        total += point->row.impulse = impulses.each[i];
        push_angular(&both, &point->row.spin_a, &point->row.spin_b, impulses.each[i], grounded);
    }
    Wide3 linear = scale(normal.xyz, total);
    for (int i = 0; i < 2; i++) {
        const Row *slide = &batch->slides[i];
        linear = add(linear, scale(batch->tangents[i], slide->impulse));
        push_angular(&both, &slide->spin_a, &slide->spin_b, slide->impulse, grounded);
    }
    push_angular(&both, &batch->twist_a, &batch->twist_b, batch->twist_impulse, grounded);
    push_linear(&both, linear, grounded);
    scatter_both(batch, &both, grounded);
}

ALWAYS_INLINE void solve_friction(Batch *batch, Both *both, Wide grip, bool grounded)
{
    Wide twisting = dot(batch->normal, grounded ? both->spin_b : sub(both->spin_b, both->spin_a));
    Wide most = grip * batch->twist_radius;
    Wide twist = larger(-most, smaller(most, batch->twist_impulse - twisting * batch->twist_mass));
    push_angular(both, &batch->twist_a, &batch->twist_b, twist - batch->twist_impulse, grounded);
    batch->twist_impulse = twist;

    Wide3 sliding = linear_part(both, grounded);
    Row *u = &batch->slides[0], *v = &batch->slides[1];
    Wide along_u =
        u->impulse - (dot(sliding, batch->tangents[0]) + angular_part(both, u, grounded)) * batch->slide_mass;
    Wide along_v =
        v->impulse - (dot(sliding, batch->tangents[1]) + angular_part(both, v, grounded)) * batch->slide_mass;
    Wide share = grip / larger(larger(grip, all(1e-15f)), root(along_u * along_u + along_v * along_v));
    Wide more_u = along_u * share - u->impulse, more_v = along_v * share - v->impulse;
    u->impulse = along_u * share;
    v->impulse = along_v * share;
    push_angular(both, &u->spin_a, &u->spin_b, more_u, grounded);
    push_angular(both, &v->spin_a, &v->spin_b, more_v, grounded);
    push_linear(both, add(scale(batch->tangents[0], more_u), scale(batch->tangents[1], more_v)), grounded);
}

typedef enum {
    FIRST_PASS, /* nothing has moved yet */
    LATER_PASS,
    LAST_PASS, /* rigid, and opens no overlap; the gaps that it finds are kept */
} Pass;

ALWAYS_INLINE void find_gaps(const Batch *batch, Wide gaps[MANIFOLD_POINTS], bool grounded)
{
    Both moved = gather_both(batch, offsetof(Mover, moved), grounded);
    Wide parted = dot(linear_part(&moved, grounded), batch->normal);
    if (grounded) { /* A corner swings in an arc. Taken as straight, it would lift a rolling body a little
                       each step. */
        Wide3 turn = moved.spin_b;
        parted += 0.5f * dot(cross(turn, batch->pivot), cross(batch->normal, turn));
    }
    for (int i = 0; i < batch->point_count; i++)
        gaps[i] = batch->points[i].gap + parted + angular_part(&moved, &batch->points[i].row, grounded);
}

typedef struct {
    Wide total; /* of the points' impulses */
    Wide jolt;  /* the most that one of them changed a speed */
} Sweep;

/* Corrects each point's impulse in turn: in all lanes, or with `only` in those that it names. */
ALWAYS_INLINE Sweep sweep_points(const Solver *solver, Batch *batch, Both *both, const Wide *gaps,
                                 const WideMask *only, Pass pass, bool grounded)
{
    Softness soft = grounded ? solver->with_ground : solver->between_bodies;
    float per_substep = 1 / solver->substep;
    Wide parting = dot(linear_part(both, grounded), batch->normal), added = {0}, total = {0}, most = {0};
    Wide inverse_masses = grounded ? both->linear_b.w : both->linear_a.w + both->linear_b.w;
    for (int i = 0; i < batch->point_count; i++) {
        WidePoint *point = &batch->points[i];
        Wide old = point->row.impulse, mass = point->mass, kept = old;
        Wide allowed =
            larger(gaps[i], all(0)) * per_substep; /* apart, they may close just fast enough to meet */
        if (pass != LAST_PASS) {
            WideMask overlaps = gaps[i] <= 0;
            allowed += larger(smaller(gaps[i], all(0)) * soft.rate, -batch->push_speed);
            mass = choose(overlaps, mass * soft.mass_scale, mass);
            kept -= only_if(overlaps, old * soft.impulse_scale);
        }
        Wide speed = parting + allowed + added * inverse_masses + angular_part(both, &point->row, grounded);
        Wide impulse = larger(kept - mass * speed, all(0));
        point->row.impulse = impulse = only ? choose(*only, impulse, old) : impulse;
        push_angular(both, &point->row.spin_a, &point->row.spin_b, impulse - old, grounded);
        most = larger(most, larger(impulse - old, old - impulse));
        added += impulse - old;
        total += impulse;
    }
    push_linear(both, scale(batch->normal, added), grounded);
    return (Sweep){total, most * inverse_masses};
}

/* One sweep leaves a hard blow lopsided, and a box that lands flat would fly off sideways. So such lanes
 * alone are swept until they settle: which others share their batch must make no difference. */
__attribute__((noinline)) static Wide settle_blows(const Solver *solver, Batch *batch, const Wide *gaps,
                                                   WideMask struck, Pass pass)
{
    Both both = gather_both(batch, 0, batch->grounded);
    Sweep sweep;
    int sweeps = 0;
    do {
        sweep = sweep_points(solver, batch, &both, gaps, &struck, pass, batch->grounded);
        struck &= sweep.jolt > SETTLED * batch->push_speed;
    } while (any(struck) && ++sweeps < MOST_SWEEPS);
    scatter_both(batch, &both, batch->grounded);
    return sweep.total;
}

ALWAYS_INLINE void solve_batch(const Solver *solver, Batch *batch, Pass pass, bool grounded)
{
    Wide gaps[MANIFOLD_POINTS];
    if (pass != FIRST_PASS)
        find_gaps(batch, gaps, grounded);
    for (int i = 0; i < batch->point_count; i++) {
        if (pass == FIRST_PASS)
            gaps[i] = batch->points[i].gap;
        else if (pass == LAST_PASS)
            batch->points[i].gap = gaps[i];
    }
    Both both = gather_both(batch, 0, grounded);
    Sweep sweep = sweep_points(solver, batch, &both, gaps, NULL, pass, grounded);
    WideMask struck = (sweep.jolt > HARD_BLOW * batch->push_speed) & (batch->twist_radius > 0);
    if (__builtin_expect(any(struck), false)) {
        scatter_both(batch, &both, grounded);
        sweep.total = settle_blows(solver, batch, gaps, struck, pass);
        both = gather_both(batch, 0, grounded);
    }
    solve_friction(batch, &both, sweep.total * solver->nature.friction, grounded);
    scatter_both(batch, &both, grounded);
}

ALWAYS_INLINE void solve_all(const Solver *solver, Batch *batches, size_t count, Pass pass)
{
    size_t i = 0;
    for (; i < count && !batches[i].grounded; i++)
        solve_batch(solver, &batches[i], pass, false);
    for (; i < count; i++)
        solve_batch(solver, &batches[i], pass, true);
}

static Wide parting_speed(const Batch *batch, const Both *both, int point)
{
    return dot(linear_part(both, batch->grounded), batch->normal)
           + angular_part(both, &batch->points[point].row, batch->grounded);
}

/* After each substep: adds up what the points that came in fast have pushed. */
static void note_blows(Batch *batches, size_t count)
{
    for (Batch *batch = batches; batch < batches + count; batch++)
        for (int i = 0; i < batch->point_count; i++)
            batch->blows[i] += only_if(batch->approach[i] > LEAST_BOUNCE, batch->points[i].row.impulse);
}

/* Returns the parting speeds afterwards, each weighed by its point's blow. */
static Wide repeat_blows(const Batch *batch, Both *both, Wide share)
{
    Wide parting = {0};
    for (int i = 0; i < batch->point_count; i++) {
        const Row *row = &batch->points[i].row;
        push_angular(both, &row->spin_a, &row->spin_b, batch->blows[i] * share, batch->grounded);
        push_linear(both, scale(batch->normal, batch->blows[i] * share), batch->grounded);
    }
    for (int i = 0; i < batch->point_count; i++)
        parting += batch->blows[i] * parting_speed(batch, both, i);
    return parting;
}

/* Repeats the blows by the share that gives back restitution squared of the energy that they took.
 * Aiming at each point's speed instead is simpler, but makes energy when several points hit at once. */
static void bounce(const Solver *solver, Batch *batch)
{
    Wide total = {0}, taken = {0}; /* twice the energy, for each unit of the total */
    for (int i = 0; i < batch->point_count; i++)
        total += batch->blows[i];
    for (int i = 0; i < batch->point_count; i++) {
        batch->blows[i] /= larger(total, all(1e-30f));
        taken += batch->blows[i] * batch->approach[i];
    }
    Both both = gather_both(batch, 0, batch->grounded), still = both;
    still.linear_a.xyz = still.linear_b.xyz = still.spin_a = still.spin_b = (Wide3){all(0)};
    Wide parting = repeat_blows(batch, &both, all(0)), give = repeat_blows(batch, &still, all(1));
    Wide closing = smaller(parting, all(0)), opening = larger(parting, all(0));
    float kept = solver->nature.restitution * solver->nature.restitution;
    Wide spent = larger(all(0), give * total * (taken - parting));
    Wide wanted = root(opening * opening + kept * (closing * closing + spent));
    repeat_blows(batch, &both, only_if(total > 0, (wanted - parting) * mass_from(give)));
    scatter_both(batch, &both, batch->grounded);
}

/* Moves every body through the substep just solved, if there was one, and starts the next, if there is one.
 * Contacts should again push as they last did. Each need not be visited for that: what they gave a body
 * in all is just how far its speeds are from the unforced ones. */
ALWAYS_INLINE void advance_movers(Solver *solver, bool has_solved, bool goes_on)
{
    float substep = solver->substep, decay = solver->nature.damping * substep,
          keep = 1 / (1 + decay + decay * decay / 2);
    const Quad fall = {0, -solver->nature.gravity * substep};
    for (size_t slot = 1; slot < solver->mover_count; slot++) {
        Quad *speeds = (Quad *)&solver->movers[slot].speeds, *moved = (Quad *)&solver->movers[slot].moved;
        Quad *unforced = (Quad *)&solver->hefts[slot].unforced;
        Quad velocity = speeds[0], spin = speeds[1];
        if (has_solved) {
            moved[0] += velocity * substep;
            moved[1] += spin * substep;
        }
        if (goes_on) {
            speeds[0] = velocity + fall + (velocity - unforced[0]);
            speeds[1] = spin * keep + (spin - unforced[1]);
            unforced[0] = velocity + fall;
            unforced[1] = spin * keep;
        }
    }
}

static void keep_results(const Batch *batch, const Lane *lanes)
{
    void *manifolds[LANES];
    Wide4 gaps = {0}, impulses = {0};
    for (int i = 0; i < LANES; i++)
        manifolds[i] = lanes[i].manifold;
    for (int i = 0; i < batch->point_count; i++) {
        gaps.each[i] = only_if(batch->points[i].mass > 0, batch->points[i].gap);
        impulses.each[i] = batch->points[i].row.impulse;
    }
    Wide3 friction = add(scale(batch->tangents[0], batch->slides[0].impulse),
                         scale(batch->tangents[1], batch->slides[1].impulse));
    scatter(manifolds, offsetof(Manifold, gaps), gaps);
    scatter(manifolds, offsetof(Manifold, impulses), impulses);
    scatter(manifolds, offsetof(Manifold, friction_impulse), (Wide4){{friction, batch->twist_impulse}});
}

static void swap_in_unforced(Solver *solver)
{
    for (size_t slot = 1; slot < solver->mover_count; slot++) {
        Speeds pushed = solver->movers[slot].speeds;
        solver->movers[slot].speeds = solver->hefts[slot].unforced;
        solver->hefts[slot].unforced = pushed;
    }
}

/* The speeds that a bounce starts from are those before any contact has pushed. */
static void note_approach(Solver *solver, Batch *batches, size_t count)
{
    swap_in_unforced(solver);
    for (Batch *batch = batches; batch < batches + count; batch++) {
        Both both = gather_both(batch, 0, batch->grounded);
        for (int i = 0; i < batch->point_count; i++) {
            batch->approach[i] = -parting_speed(batch, &both, i);
            batch->blows[i] = all(0);
        }
    }
    swap_in_unforced(solver);
}

static void solve_wide(Solver *solver)
{
    size_t count = solver->lane_count / LANES;
    size_t bouncing = solver->nature.restitution > 0 ? count : 0;
    solver->batches = grow(solver->batches, &solver->batch_capacity, count * sizeof(Batch) + sizeof(Wide), 1);
    Batch *batches = (Batch *)(solver->batches + (-(uintptr_t)solver->batches & (sizeof(Wide) - 1)));

    advance_movers(solver, false, true);
    for (size_t i = 0; i < count; i++) {
        if (solver->lanes[i * LANES].a)
            set_up(solver, &batches[i], &solver->lanes[i * LANES], false);
        else
            set_up(solver, &batches[i], &solver->lanes[i * LANES], true);
    }
    if (bouncing)
        note_approach(solver, batches, count);
    solve_all(solver, batches, count, FIRST_PASS);
    for (int substep = 1; substep < solver->substeps; substep++) {
        note_blows(batches, bouncing);
        advance_movers(solver, true, true);
        solve_all(solver, batches, count, LATER_PASS);
    }
    advance_movers(solver, true, false);
    solve_all(solver, batches, count, LAST_PASS);
    note_blows(batches, bouncing);
    for (size_t i = 0; i < bouncing; i++)
        bounce(solver, &batches[i]);
    for (size_t i = 0; i < count; i++)
        keep_results(&batches[i], &solver->lanes[i * LANES]);
}
