/* Moving a body from outside, as its own legs or wheels would. */
#include "physics/world.h"

void physics_push(World *world, int id, Vec3 velocity, Vec3 spin)
{
    Body *body = &world->bodies[id];
    if (body->state.status == BODY_SINKING || body->state.status == BODY_SWALLOWED)
        return;
    body->state.motion.velocity = at_most(velocity, TOP_SPEED);
    body->state.motion.spin = at_most(spin, TOP_SPIN);
    if (body->state.status == BODY_ASLEEP)
        wake_body(world, id);
    body->calm = 0;
}
