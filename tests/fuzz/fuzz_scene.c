/* A physics scene. A small one is run for a few steps. */
#include "fuzz.h"

#include "lab/scene.h"

void fuzz(Span input)
{
    PhysicsScene scene;
    if (scene_read(input, &scene, &(Problem){0}, &(int){0}) && scene.body_count <= 40) {
        scene.nature.lanes = 4;
        World *world = physics_create(scene.nature);
        for (size_t i = 0; i < scene.body_count; i++)
            physics_add(world, scene.shapes[scene.bodies[i].shape], scene.bodies[i].motion, BODY_AWAKE);
        for (int step = 1; step <= min_int(scene.steps, 20); step++) {
            Opening hole = scene_hole_at(&scene, step);
            physics_set_holes(world, &hole, 1);
            physics_step(world);
        }
        physics_free(world);
    }
    scene_free(&scene);
}
