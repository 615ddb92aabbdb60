/* planner.h: decides how finely each prop of a diorama is drawn, and gathers the work into a few batches.
 * A picture never takes more than MOST_TRIANGLES: one that would is planned more coarsely. */
#pragma once

#include "media/draw.h"
#include "media/meshes.h"

enum {
    MOST_TRIANGLES = 400000, /* in all passes of all dioramas, and the flat shapes and letters too */
    BATCH_SIZES = 5,         /* a pass draws its strips in one call for each length */
    LONGEST_STRIP = 64,
    BLOCK_TRIANGLES = 6,
    BLOCK_SHADOW_TRIANGLES = 4,
};
/* In slots. The last divides all the others. */
extern const int STRIP_LENGTHS[BATCH_SIZES];

/* A run of a mesh's slots, for one prop. As assets/shaders/thing.vert reads it. */
typedef struct {
    Vec3 origin;
    float step; /* the mesh's, in metres */
    Quat rotation;
    float first_slot, widest_outline;
    uint8_t paint[3], veil;
} Strip;

/* Where a diorama is drawn. */
typedef struct {
    int width, height;  /* in pixels */
    float shadow_texel; /* in metres, or 0 for no shadows */
} Film;

typedef struct {
    int first, count; /* among the strips */
} Batch;

typedef struct {
    const Mesh *meshes[PASS_COUNT]; /* NULL for a pass that it is not in */
    float scale;
} Choice;

/* Start it as {0}, and keep it from frame to frame. */
typedef struct {
    Meshes meshes;
    float strain[MOST_DIORAMAS]; /* how much more error than usual each must bear: 1 is twice as much */
    int triangles_left;          /* for this picture */

    /* The plan for the latest diorama. */
    Strip *strips;
    size_t strip_count, strip_capacity;
    Batch batches[PASS_COUNT][BATCH_SIZES];
    int blocks_shown, blocks_casting; /* its first so many */

    Choice *choices; /* for each prop */
    size_t choice_capacity;
    float radii[MOST_MODELS], reaches[MOST_MODELS]; /* of each model: from its middle, and from its origin */
} Planner;

/* Before a picture's first diorama. */
void planner_begin(Planner *planner, const DrawList *list);
void planner_plan(Planner *planner, const DrawList *list, const DrawItem *item, Film film);
void planner_free(Planner *planner);
