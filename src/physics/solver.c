/* Sorts the contacts into lanes, has them solved, and moves the bodies.
 *
 * Each contact gets a colour that neither of its bodies has yet. Contacts of one colour cannot affect each
 * other, so it makes no difference how many are solved at once: every SIMD width gives the same bits. */
#include "physics/solver.h"

#include "base/memory.h"

#include <stdlib.h>

enum {
    PAIR_COLOURS = 31,
    CROWDED = PAIR_COLOURS, /* for a body with more contacts than there are colours: solved one at a time */
    FIRST_GROUND_COLOUR,    /* last, so that the ground has the last word */
    GROUPS = (FIRST_GROUND_COLOUR + MOST_GROUND_MANIFOLDS) * MANIFOLD_POINTS,
};

/* A contact is a spring, measured here in radians of its swing per substep. Stiffer ones sag less and
 * let taller towers stand, but from about 1.2 up a stack shakes itself apart. The ground can take more. */
static const float BODY_STIFFNESS = 0.9f, GROUND_STIFFNESS = 1.4f;
static const float DAMPING_RATIO = 2.5f; /* over 1, so that an overlap opens without a bounce */
enum { FEWEST_SUBSTEPS = 6, MOST_SUBSTEPS = 16 };

int physics_widest_lanes(void)
{
#ifdef __x86_64__
    return __builtin_cpu_supports("avx2") ? 8 : 4;
#else
    return 4;
#endif
}

/* A damped spring, stepped implicitly, is a rigid contact that aims to close `rate` times its error each
 * second, feels only `mass_scale` of the mass, and lets go of `impulse_scale` of its impulse. */
static Softness soften(float turn, float substep)
{
    float damped = 2 * DAMPING_RATIO + turn, stiffness = turn * damped;
    return (Softness){turn / substep / damped, stiffness / (1 + stiffness), 1 / (1 + stiffness)};
}

typedef struct {
    const int *bodies, *pairs;
    size_t body_count, pair_count;
    int first_place;
} Shift;

static void take_movers(Solver *solver, const World *world, const Shift *shift)
{
    size_t count = solver->mover_count = shift->body_count + 1;
    solver->movers = grow(solver->movers, &solver->mover_capacity, count, sizeof(Mover));
    solver->hefts = grow(solver->hefts, &solver->heft_capacity, count, sizeof(Heft));
    solver->movers[0] = (Mover){0};
    solver->hefts[0] = (Heft){0};
    for (size_t slot = 1; slot < count; slot++) {
        const Body *body = &world->bodies[shift->bodies[slot - 1]];
        const Mat3 *turn = &body->turn, *own = &body->shape->inverse_inertia;
        float inverse_mass = 1 / (body->shape->volume * world->nature.density);
        Vec3 x = {turn->x.x, turn->y.x, turn->z.x}, y = {turn->x.y, turn->y.y, turn->z.y};
        Vec3 z = {turn->x.z, turn->y.z, turn->z.z};
        Vec3 of_x = scale3(mat3_apply(own, x), inverse_mass), of_y = scale3(mat3_apply(own, y), inverse_mass);
        Vec3 of_z = scale3(mat3_apply(own, z), inverse_mass);
        solver->movers[slot] = (Mover){{body->state.motion.velocity, inverse_mass, body->state.motion.spin}};
        solver->hefts[slot] = (Heft){dot3(x, of_x),
                                     dot3(y, of_x),
                                     dot3(z, of_x),
                                     dot3(y, of_y),
                                     dot3(z, of_y),
                                     dot3(z, of_z),
                                     .unforced = solver->movers[slot].speeds};
    }
}

/* Within a colour, those with most points come first, so that a batch seldom works on blanks. */
static int group_of(int colour, int point_count)
{
    return colour * MANIFOLD_POINTS + MANIFOLD_POINTS - point_count;
}

static size_t colour_contacts(Solver *solver, World *world, const Shift *shift)
{
    const int *places = solver->rota.places.ids;
    size_t most = shift->pair_count + shift->body_count * MOST_GROUND_MANIFOLDS, count = 0;
    solver->unsorted = grow(solver->unsorted, &solver->unsorted_capacity, most, sizeof(Lane));
    solver->groups = grow(solver->groups, &solver->group_capacity, most, 1);
    solver->colours = grow(solver->colours, &solver->colour_capacity, solver->mover_count, sizeof(uint32_t));
    uint32_t *colours = memset(solver->colours, 0, solver->mover_count * sizeof(uint32_t));
    for (size_t i = 0; i < shift->pair_count; i++) {
        Pair pair = world->pairs[shift->pairs[i]];
        int a = places[world->briefs[pair.a].slot] - shift->first_place + 1;
        int b = places[world->briefs[pair.b].slot] - shift->first_place + 1;
        int colour = __builtin_ctz(~(colours[a] | colours[b]));
        uint32_t bit = (1u << colour) & ~(1u << CROWDED);
        colours[a] |= bit;
        colours[b] |= bit;
        solver->groups[count] = (uint8_t)group_of(colour, pair.point_count);
        solver->unsorted[count++] = (Lane){&world->caches[shift->pairs[i]].manifold, a, b};
    }
    for (size_t i = 0; i < shift->body_count; i++) {
        const Body *body = &world->bodies[shift->bodies[i]];
        for (int j = 0; j < body->ground_count; j++) {
            Manifold *manifold = &world->grounds.list[body->first_ground + j];
            solver->groups[count] = (uint8_t)group_of(FIRST_GROUND_COLOUR + j, (int)manifold->point_count);
            solver->unsorted[count++] = (Lane){manifold, 0, (int)i + 1};
        }
    }
    return count;
}

/* A counting sort. Each colour starts a new batch, and so does each crowded contact. */
static void sort_into_lanes(Solver *solver, size_t count, size_t width)
{
    size_t places[GROUPS] = {0}, total = 0;
    for (size_t i = 0; i < count; i++)
        places[solver->groups[i]] += solver->groups[i] / MANIFOLD_POINTS == CROWDED ? width : 1;
    for (int group = 0; group < GROUPS; group++) {
        size_t size = places[group];
        places[group] = total;
        total += size;
        if (group % MANIFOLD_POINTS == MANIFOLD_POINTS - 1)
            total = (total + width - 1) & ~(width - 1);
    }
    solver->lane_count = total;
    solver->lanes = grow(solver->lanes, &solver->lane_capacity, total, sizeof(Lane));
    solver->blank = (Manifold){UPWARD};
    for (size_t i = 0; i < total; i++)
        solver->lanes[i] = (Lane){&solver->blank};
    for (size_t i = 0; i < count; i++) {
        solver->lanes[places[solver->groups[i]]] = solver->unsorted[i];
        places[solver->groups[i]] += solver->groups[i] / MANIFOLD_POINTS == CROWDED ? width : 1;
    }
}

/* As an uneven body turns, its angular momentum stays and its spin must change. That is what makes it
 * wobble. A whole step at once can add energy, which is taken away again. */
static Vec3 spin_after_turning(const Shape *shape, const Mat3 *before, const Mat3 *after, Vec3 spin)
{
    Vec3 momentum = mat3_apply(&shape->inertia, mat3_undo(before, spin));
    momentum = mat3_apply(before, momentum);
    Vec3 new = mat3_apply(&shape->inverse_inertia, mat3_undo(after, momentum));
    new = mat3_apply(after, new);
    float energy = dot3(spin, momentum), new_energy = dot3(new, momentum);
    return new_energy > energy ? scale3(new, sqrtf(energy / new_energy)) : new;
}

static void move_body(Body *body, const Mover *mover)
{
    Motion3 *motion = &body->state.motion;
    Mat3 before = body->turn;
    Vec3 shift = at_most(mover->moved.velocity, TOP_SPEED * PHYSICS_STEP);
    Vec3 turn = at_most(mover->moved.spin, TOP_SPIN * PHYSICS_STEP);
    motion->position = at_most(add3(motion->position, shift), PHYSICS_REACH);
    motion->rotation = quat_turned(motion->rotation, turn);
    motion->velocity = at_most(mover->speeds.velocity, TOP_SPEED);
    motion->spin = at_most(mover->speeds.spin, TOP_SPIN);
    body->turn = mat3_of(motion->rotation);
    if (!body->shape->spins_evenly && square3(motion->spin) > 0.25f)
        motion->spin = at_most(spin_after_turning(body->shape, &before, &body->turn, motion->spin), TOP_SPIN);
    float swing = length3(turn) * (body->shape->radius - body->shape->skin);
    body->turned = min_float(body->turned + swing, 2 * body->shape->radius);
    body->travel = length3(shift) + swing;
}

static void solve_shift(Solver *solver, World *world, const Shift *shift)
{
    take_movers(solver, world, shift);
    sort_into_lanes(solver, colour_contacts(solver, world, shift), (size_t)world->nature.lanes);
#ifdef __x86_64__
    (world->nature.lanes == 8 ? solve_8_wide : solve_4_wide)(solver);
#else
    solve_4_wide(solver);
#endif
    for (size_t i = 0; i < shift->body_count; i++)
        move_body(&world->bodies[shift->bodies[i]], &solver->movers[i + 1]);
}

void solve(World *world)
{
    if (!world->moving.count)
        return;
    Solver *solver = world->solver = world->solver ? world->solver : allocate(1, sizeof *solver);
    solver->nature = world->nature;
    /* Shorter substeps make stiffer springs, which heavier gravity needs. */
    solver->substeps = clamp_int((int)(1.15f * sqrtf(world->nature.gravity)), FEWEST_SUBSTEPS, MOST_SUBSTEPS);
    solver->substep = PHYSICS_STEP / (float)solver->substeps;
    solver->between_bodies = soften(BODY_STIFFNESS, solver->substep);
    solver->with_ground = soften(GROUND_STIFFNESS, solver->substep);
    const Rota *rota = &solver->rota;
    plan_shifts(world, &solver->rota);
    for (size_t i = 0; i < rota->body_ends.count; i++) {
        int first_body = i ? rota->body_ends.ids[i - 1] : 0, first_pair = i ? rota->pair_ends.ids[i - 1] : 0;
        solve_shift(solver, world,
                    &(Shift){rota->bodies.ids + first_body, rota->pairs.ids + first_pair,
                             (size_t)(rota->body_ends.ids[i] - first_body),
                             (size_t)(rota->pair_ends.ids[i] - first_pair), first_body});
    }
}

size_t solver_memory(const Solver *solver)
{
    if (!solver)
        return 0;
    return sizeof *solver + solver->mover_capacity * sizeof(Mover) + solver->heft_capacity * sizeof(Heft)
           + (solver->lane_capacity + solver->unsorted_capacity) * sizeof(Lane) + solver->group_capacity
           + solver->colour_capacity * sizeof(uint32_t) + solver->batch_capacity + rota_memory(&solver->rota);
}

void solver_free(Solver *solver)
{
    if (!solver)
        return;
    rota_free(&solver->rota);
    void *parts[] = {solver->movers, solver->hefts,   solver->lanes,   solver->unsorted,
                     solver->groups, solver->colours, solver->batches, solver};
    for (int i = 0; i < COUNT_OF(parts); i++)
        free(parts[i]);
}
