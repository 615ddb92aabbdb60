/* Moving a body from outside, as its own legs or wheels would. */
#include "physics/world.h"

static Vec3 no_longer_than(Vec3 vector, float limit)
{
    float length = length3(vector);
    return length > limit ? scale3(vector, limit / length) : vector;
}

void physics_push(World *world, int id, Vec3 velocity, Vec3 spin)
{
    Body *body = &world->bodies[id];
    if (body->state.status == BODY_SINKING || body->state.status == BODY_SWALLOWED)
        return;
    body->state.motion.velocity = no_longer_than(velocity, TOP_SPEED);
    body->state.motion.spin = no_longer_than(spin, TOP_SPIN);
    if (body->state.status == BODY_ASLEEP)
        wake_body(world, id);
    body->calm = 0;
}
