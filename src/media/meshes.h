/* meshes.h: every model at every level of detail, in one array that assets/shaders/thing.vert reads as a
 * texture. That is what lets one call draw copies of many models. Each mesh is built when it is first wanted.
 *
 * A mesh is a run of slots, and each slot is drawn as two triangles. It holds one facet, or two that stand
 * back to back, of which the shader takes the one that it can see. */
#pragma once

#include "media/models.h"

typedef enum { PASS_SHADOW, PASS_OUTLINE, PASS_SURFACE, PASS_COUNT } Pass;

enum {
    DETAIL_LEVELS = 10, /* 0 is the model as it was described */
    SLOTS_AT_ONCE = 2,  /* slots are drawn in multiples of this, so a mesh ends with spare ones */
    TEXELS_IN_A_ROW = 2048,
};

/* Sixteen bytes. Lengths are in Mesh.step, and directions run from -127 to 127 unless they say otherwise. */
typedef union {
    struct {
        int16_t place[3];
        int8_t normal[3], outward[3];
        uint8_t color[3], is_painted;
    } corner;
    struct {
        int16_t normal[3], offset; /* the front facet's plane; this normal runs to 32,767 */
        int32_t front, back;       /* where each facet's four corners are */
    } slot;
} Texel;

typedef struct {
    float step; /* in the model's units; 0 until it is built */
    int first_slot[PASS_COUNT], slot_count[PASS_COUNT];
} Mesh;

/* Start it as {0}. */
typedef struct {
    Texel *texels; /* there is room for whole rows */
    size_t count, capacity;
    Mesh meshes[MOST_MODELS][DETAIL_LEVELS];
} Meshes;

/* Half the way from one corner of its bounds to the other, in its own units. */
float model_radius(const Model *model);
/* How far a level may stray from the model, as a share of that radius. */
extern const float LEVEL_ERRORS[DETAIL_LEVELS];

const Mesh *mesh_for(Meshes *meshes, int model, int level);
