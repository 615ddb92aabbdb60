#include "media/meshes.h"

#include "base/memory.h"
#include "media/facets.h"

#include <stdlib.h>
#include <string.h>

const float LEVEL_ERRORS[DETAIL_LEVELS] = {0,      0.014f, 0.021f, 0.031f, 0.046f,
                                           0.068f, 0.1f,   0.14f,  0.2f,   0.3f};

enum {
    STEPS_TO_FURTHEST_CORNER = 20000, /* which leaves room for a coarse level to bulge */
    CORNERS = 4,
    LONGEST_OUTWARD = 130, /* per cent; thing.vert has it too */
};

float model_radius(const Model *model)
{
    return length3(sub3(model->high, model->low)) / 2;
}

/* Returns where they start. They are all zeros, and a slot of zeros draws nothing. */
static int add_texels(Meshes *meshes, int count)
{
    size_t first = meshes->count;
    meshes->count += (size_t)count;
    meshes->texels = grow(meshes->texels, &meshes->capacity, meshes->count + TEXELS_IN_A_ROW, sizeof(Texel));
    memset(&meshes->texels[first], 0, (size_t)count * sizeof(Texel));
    return (int)first;
}

static void pack(int16_t to[3], Vec3 vector, float factor)
{
    to[0] = (int16_t)rintf(vector.x * factor);
    to[1] = (int16_t)rintf(vector.y * factor);
    to[2] = (int16_t)rintf(vector.z * factor);
}

static int add_corners(Meshes *meshes, const Facet *facet, float step)
{
    int first = add_texels(meshes, CORNERS);
    for (int i = 0; i < CORNERS; i++) {
        const ModelVertex *vertex = &facet->corners[i];
        Texel *texel = &meshes->texels[first + i];
        pack(texel->corner.place, vertex->place, 1 / step);
        memcpy(texel->corner.normal, vertex->normal, sizeof vertex->normal);
        for (int axis = 0; axis < 3; axis++)
            texel->corner.outward[axis] =
                (int8_t)(vertex->outward[axis] * (100 + vertex->unused) / LONGEST_OUTWARD);
        memcpy(texel->corner.color, vertex->color, sizeof vertex->color);
        texel->corner.is_painted = vertex->is_painted;
    }
    return first;
}

static Texel slot_for(Meshes *meshes, const Facets *facets, const Facet *facet, float step)
{
    Texel texel = {.slot = {.offset = (int16_t)rintf(facet->offset / step)}};
    pack(texel.slot.normal, facet->normal, INT16_MAX);
    texel.slot.front = add_corners(meshes, facet, step);
    texel.slot.back = texel.slot.front;
    if (facet->opposite != NO_FACET)
        texel.slot.back = add_corners(meshes, &facets->list[facet->opposite], step);
    return texel;
}

/* Of two opposite facets, the later one does. */
static bool needs_a_slot(const Facets *facets, size_t index)
{
    return facets->list[index].use != USE_NONE && facets->list[index].opposite < (int)index;
}

static void build(Meshes *meshes, Mesh *mesh, const Model *model, int level)
{
    if (meshes->count == 0)
        add_texels(meshes, CORNERS); /* for the slots of zeros */
    Facets facets = facets_of(model, LEVEL_ERRORS[level] * model_radius(model));
    mesh->step = length3(max3(model->high, negate3(model->low))) / STEPS_TO_FURTHEST_CORNER;
    int slots = 0;
    for (size_t i = 0; i < facets.count; i++)
        if (needs_a_slot(&facets, i))
            slots++;

    int next = add_texels(meshes, slots + SLOTS_AT_ONCE), starts[USE_NONE + 1];
    for (FacetUse use = 0; use <= USE_NONE; use++) {
        starts[use] = next;
        for (size_t i = 0; i < facets.count; i++) {
            if (facets.list[i].use != use || !needs_a_slot(&facets, i))
                continue;
            Texel slot =
                slot_for(meshes, &facets, &facets.list[i], mesh->step); /* this may move the texels */
            meshes->texels[next++] = slot;
        }
    }
    free(facets.list);

    static const struct {
        FacetUse first, last;
    } runs[PASS_COUNT] = {
        [PASS_SHADOW] = {USE_BOTH, USE_SHADOW},
        [PASS_OUTLINE] = {USE_OUTLINE, USE_BOTH},
        [PASS_SURFACE] = {USE_OUTLINE, USE_SURFACE},
    };
    for (int pass = 0; pass < PASS_COUNT; pass++) {
        int count = starts[runs[pass].last + 1] - starts[runs[pass].first];
        mesh->first_slot[pass] = starts[runs[pass].first];
        mesh->slot_count[pass] = (count + SLOTS_AT_ONCE - 1) / SLOTS_AT_ONCE * SLOTS_AT_ONCE;
    }
}

const Mesh *mesh_for(Meshes *meshes, int model, int level)
{
    Mesh *mesh = &meshes->meshes[model][level];
    if (mesh->step == 0)
        build(meshes, mesh, model_at(model), level);
    return mesh;
}
