/* The bodies' side of masonry's solver: taking them in, sorting their contacts, and moving them. */
#include "physics/masonry/springs.h"

#include "base/memory.h"

/* Of a slow upward speed, after each step. It stills a tower's bounce, and does not hinder its fall. */
static const float KEPT_OF_A_HOP = 0.6f;

void take_figures(const World *world, Figure *figures)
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
        Figure *figure = &figures[FIXED_FIGURES + i];
        figure->urge[LINEAR] = figure->unforced[LINEAR] = linear;
        figure->urge[ANGULAR] = figure->unforced[ANGULAR] = angular;
        figure->moved[LINEAR] = figure->moved[ANGULAR] = (Quad){0};
    }
}

/* Contacts should again push as they last
 * did, and what they gave a body is just how far its speeds are from the unforced ones. */
void advance_figures(const World *world, Figure *figures)
{
    const Quad substep = {SUBSTEP, SUBSTEP, SUBSTEP, 0},
               falls[PARTS] = {{0, -world->nature.gravity * SUBSTEP}};
    for (size_t i = 0; i < world->moving.count; i++) {
        Figure *figure = &figures[FIXED_FIGURES + i];
        for (int part = 0; part < PARTS; part++) {
            Quad speed = figure->urge[part] - figure->moved[part] * RATE;
            Quad pushed = speed - figure->unforced[part];
            figure->moved[part] += speed * substep;
            figure->unforced[part] = speed + falls[part];
            figure->urge[part] = figure->unforced[part] + pushed + figure->moved[part] * RATE;
        }
    }
}

static Vec3 vec3_of(Quad quad)
{
    return (Vec3){quad[0], quad[1], quad[2]};
}

static void move_body(Body *body, const Figure *figure)
{
    Motion3 *motion = &body->state.motion;
    Quad velocity = figure->urge[LINEAR] - figure->moved[LINEAR] * RATE,
         spin = figure->urge[ANGULAR] - figure->moved[ANGULAR] * RATE;
    Vec3 shift = at_most(vec3_of(figure->moved[LINEAR] + velocity * SUBSTEP), BLOCK_TOP_SPEED * PHYSICS_STEP);
    Vec3 turn = at_most(vec3_of(figure->moved[ANGULAR] + spin * SUBSTEP), BLOCK_TOP_SPIN * PHYSICS_STEP);
    motion->position = at_most(add3(motion->position, shift), PHYSICS_REACH);
    motion->rotation = quat_turned(motion->rotation, turn);
    motion->velocity = at_most(vec3_of(velocity), BLOCK_TOP_SPEED);
    motion->spin = at_most(vec3_of(spin), BLOCK_TOP_SPIN);
    body->turn = mat3_of(motion->rotation);

    Drift drift = {add3(body->drift.shift, shift), along3(body->drift.swing, turn, body->shape->radius)};
    bool stirs = square3(drift.shift) + square3(drift.swing) > STIR_DISTANCE * STIR_DISTANCE;
    body->drift = stirs ? (Drift){0} : drift;
    body->calm = stirs ? STIRRING : clamp_int(body->calm + 1, 1, MOST_CALM);
    if (!stirs && motion->velocity.y > 0)
        motion->velocity.y *= KEPT_OF_A_HOP;
}

void move_blocks(World *world, const Figure *figures)
{
    for (size_t i = 0; i < world->moving.count; i++)
        move_body(&world->bodies[world->moving.ids[i]], &figures[FIXED_FIGURES + i]);
}

static int figure_of(const World *world, int id, size_t contact)
{
    int slot = slot_of(world, id);
    return slot ? FIXED_FIGURES + slot - 1 : (int)(contact % FIXED_FIGURES);
}

/* As in solver.c, each contact gets a colour that neither of its bodies has yet, and a counting sort puts
 * them in order. Each colour starts a new batch, and so does each crowded contact. */
size_t colour_blocks(const World *world, size_t lanes)
{
    Masonry *masonry = world->masonry;
    size_t count = masonry->contacts.count, places[COLOURS + 1] = {0}, total = 0;
    uint32_t *taken = (uint32_t *)list_of_zeroes(&masonry->colours, FIXED_FIGURES + world->moving.count);
    masonry->berths = grow(masonry->berths, &masonry->berth_capacity, count, sizeof(Berth));
    for (size_t i = 0; i < count; i++) {
        int a = figure_of(world, masonry->contacts.list[i].a, i),
            b = figure_of(world, masonry->contacts.list[i].b, i);
        int colour = __builtin_ctz(~(taken[a] | taken[b]));
        uint32_t bit = (1u << colour) & ~(1u << CROWDED);
        taken[a] |= a < FIXED_FIGURES ? 0 : bit;
        taken[b] |= b < FIXED_FIGURES ? 0 : bit;
        masonry->berths[i] = (Berth){.a = a, .b = b, .colour = colour};
        places[colour] += colour == CROWDED ? lanes : 1;
    }
    for (int colour = 0; colour <= COLOURS; colour++) {
        size_t size = places[colour];
        places[colour] = total;
        total += (size + lanes - 1) / lanes * lanes;
    }
    int *order = list_of_zeroes(&masonry->order, total);
    for (size_t i = 0; i < count; i++) {
        int colour = masonry->berths[i].colour;
        order[places[colour]] = (int)i + 1;
        places[colour] += colour == CROWDED ? lanes : 1;
    }
    return total / lanes;
}
