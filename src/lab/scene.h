/* scene.h: a physics scene, read from text. The format is in docs/physics.md. */
#pragma once

#include "base/language.h"
#include "physics/physics.h"

enum { SCENE_SIZE_LIMIT = 64 << 20 };

typedef struct {
    int shape;
    Motion3 motion;
    bool has_velocity;
} SceneBody;

typedef struct {
    int step;
    Opening hole;
} HoleKey;

typedef struct {
    Nature nature;
    int steps, warmup;
    bool starts_asleep; /* those bodies that are given no velocity */
    Shape **shapes;
    SceneBody *bodies;
    HoleKey *keys;
    size_t shape_count, shape_capacity, body_count, body_capacity, key_count, key_capacity;
    bool has_version;
    int64_t hull_work;
    float largest_radius; /* of a shape or a hole */
} PhysicsScene;

/* On failure `line` says where. Free the scene either way. */
bool scene_read(Span text, PhysicsScene *scene, Problem *problem, int *line);
Opening scene_hole_at(const PhysicsScene *scene, int step);
void scene_free(PhysicsScene *scene);
