#include "media/planner.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

const int STRIP_LENGTHS[BATCH_SIZES] = {LONGEST_STRIP, 16, 8, 4, SLOTS_AT_ONCE};

/* How far a prop may stray from its model. On a screen so fine that its pixels cannot be told apart, that is
 * a share of its shorter side. */
static const float ERROR_PIXELS = 0.7f, ERROR_SHARE = 1.0f / 1300;
static const float SHADOW_ERROR_TEXELS = 0.8f;
/* A prop whose radius is under two errors shrinks, and at one it is gone. */
static const float SHRINKING_ERROR = 0.5f;
static const float NEAREST_DEPTH = 0.1f; /* of the distance to what the camera looks at */
static const float WIDEST_OUTLINE = 5;   /* in a model's units: what is tiny gets a thinner line */

/* Strain rises at once, by as many steps as it takes. It eases a little each frame while there is room to
 * spare, so that things do not flicker between two levels. Plenty of room means a new scene, and it starts
 * afresh. */
static const float STRAIN_STEP = 1.04f, STRAIN_EASING = 0.997f;
static const float ROOM_TO_SPARE = 0.94f, PLENTY_OF_ROOM = 0.6f; /* shares of the allowance */

enum {
    LEAST_ALLOWANCE = 40000, /* triangles, however small a share of the picture a diorama has */
    SLOT_TRIANGLES = 2,
};

void planner_begin(Planner *planner, const DrawList *list)
{
    /* A shape is a square, and a byte of text is at most two: a letter, and its outline. */
    size_t squares = list->count + 2 * list->texts.size;
    planner->triangles_left = MOST_TRIANGLES - 2 * (int)squares - list->diorama_count;
}

/* The coarsest whose error is within `error`, which is a share of the model's radius. */
static int level_within(float error)
{
    int level = 0;
    while (level + 1 < DETAIL_LEVELS && LEVEL_ERRORS[level + 1] <= error)
        level++;
    return level;
}

/* `error` is in metres, at a depth of one metre. */
static Choice choose(Planner *planner, const Camera *camera, const Prop *prop, float error,
                     float shadow_error)
{
    if (planner->radii[prop->model] == 0) {
        const Model *model = model_at(prop->model);
        planner->radii[prop->model] = model_radius(model);
        planner->reaches[prop->model] = length3(max3(model->high, negate3(model->low)));
    }
    float radius = planner->radii[prop->model] * prop->scale;
    float depth = dot3(sub3(prop->origin, camera->eye), camera->forward) - radius;
    error *= max_float(depth, NEAREST_DEPTH * camera->distance);
    bool can_be_seen = error < radius;
    if (!can_be_seen)
        return (Choice){0};

    Choice choice = {.scale = prop->scale * min_float(1, (1 - error / radius) / (1 - SHRINKING_ERROR))};
    if (camera_sees(camera, prop->origin, planner->reaches[prop->model] * prop->scale)) {
        choice.meshes[PASS_SURFACE] = mesh_for(&planner->meshes, prop->model, level_within(error / radius));
        choice.meshes[PASS_OUTLINE] = choice.meshes[PASS_SURFACE];
    }
    if (shadow_error > 0)
        choice.meshes[PASS_SHADOW] =
            mesh_for(&planner->meshes, prop->model, level_within(shadow_error / radius));
    return choice;
}

/* Returns how many triangles they come to. */
static int choose_all(Planner *planner, const Diorama *diorama, const Prop *props, Film film, float strain)
{
    const Camera *camera = &diorama->camera;
    float pixels = max_float(ERROR_PIXELS, ERROR_SHARE * (float)min_int(film.width, film.height));
    float error = (1 + strain) * pixels * 2 * camera->spread_y / (float)film.height;
    /* Shadows bear less strain: a near thing is still drawn finely, and a coarse caster would shade it. */
    float shadow_error = SHADOW_ERROR_TEXELS * film.shadow_texel * sqrtf(1 + strain);
    int slots = 0;
    for (size_t i = 0; i < diorama->prop_count; i++) {
        planner->choices[i] = choose(planner, camera, &props[i], error, shadow_error);
        for (int pass = 0; pass < PASS_COUNT; pass++)
            if (planner->choices[i].meshes[pass])
                slots += planner->choices[i].meshes[pass]->slot_count[pass];
    }
    return SLOT_TRIANGLES * slots;
}

/* Changes `strain` until they fit the allowance. */
static int choose_within(Planner *planner, const Diorama *diorama, const Prop *props, Film film,
                         float *strain, int allowance)
{
    planner->choices = grow(planner->choices, &planner->choice_capacity, diorama->prop_count, sizeof(Choice));
    int triangles = choose_all(planner, diorama, props, film, *strain);
    if (*strain > 0 && (float)triangles <= PLENTY_OF_ROOM * (float)allowance) {
        *strain = 0;
        triangles = choose_all(planner, diorama, props, film, *strain);
    }
    while (triangles > allowance) {
        float excess = (float)triangles / (float)(allowance + 1);
        *strain = (1 + *strain) * clamp_float(excess, STRAIN_STEP, 2) - 1;
        triangles = choose_all(planner, diorama, props, film, *strain);
    }
    if ((float)triangles <= ROOM_TO_SPARE * (float)allowance)
        *strain = max_float(0, (1 + *strain) * STRAIN_EASING - 1);
    return triangles;
}

/* Cuts each prop's slots into strips, the longest first. It counts them, and writes them too if `writes`. */
static void cut_into_strips(Planner *planner, const Prop *props, size_t count, bool writes)
{
    for (size_t i = 0; i < count; i++) {
        const Choice *choice = &planner->choices[i];
        const Prop *prop = &props[i];
        for (int pass = 0; pass < PASS_COUNT; pass++) {
            const Mesh *mesh = choice->meshes[pass];
            if (!mesh)
                continue;
            int slot = mesh->first_slot[pass], end = slot + mesh->slot_count[pass];
            for (int size = 0; slot < end; slot += STRIP_LENGTHS[size]) {
                while (slot + STRIP_LENGTHS[size] > end)
                    size++;
                Batch *batch = &planner->batches[pass][size];
                if (writes)
                    planner->strips[batch->first + batch->count] = (Strip){
                        .origin = prop->origin,
                        .step = mesh->step * choice->scale,
                        .rotation = prop->rotation,
                        .first_slot = (float)slot,
                        .widest_outline = WIDEST_OUTLINE * choice->scale,
                        .paint = {prop->paint[0], prop->paint[1], prop->paint[2]},
                        .veil = prop->veil,
                    };
                batch->count++;
            }
        }
    }
}

static void fill_batches(Planner *planner, const Prop *props, size_t count)
{
    memset(planner->batches, 0, sizeof planner->batches);
    cut_into_strips(planner, props, count, false);
    int total = 0;
    for (int pass = 0; pass < PASS_COUNT; pass++) {
        for (int size = 0; size < BATCH_SIZES; size++) {
            int strips = planner->batches[pass][size].count;
            planner->batches[pass][size] = (Batch){.first = total};
            total += strips;
        }
    }
    planner->strip_count = (size_t)total;
    planner->strips = grow(planner->strips, &planner->strip_capacity, planner->strip_count, sizeof(Strip));
    cut_into_strips(planner, props, count, true);
}

/* Blocks have no coarser level. Of too many, the last lose their shadows, and then are left out. */
static int plan_blocks(Planner *planner, const Diorama *diorama, Film film, int allowance)
{
    planner->blocks_shown = min_int((int)diorama->block_count, allowance / BLOCK_TRIANGLES);
    int triangles = BLOCK_TRIANGLES * planner->blocks_shown;
    planner->blocks_casting = 0;
    if (film.shadow_texel > 0)
        planner->blocks_casting =
            min_int(planner->blocks_shown, (allowance - triangles) / BLOCK_SHADOW_TRIANGLES);
    return triangles + BLOCK_SHADOW_TRIANGLES * planner->blocks_casting;
}

void planner_plan(Planner *planner, const DrawList *list, const DrawItem *item, Film film)
{
    int index = item->diorama;
    float share = item->rect.width * item->rect.height / (list->width * list->height);
    const Diorama *diorama = &list->dioramas[index];
    const Prop *props = diorama->prop_count > 0 ? &list->props[diorama->first_prop] : NULL;
    int kept_for_later = LEAST_ALLOWANCE * (list->diorama_count - 1 - index);
    int allowance = max_int(LEAST_ALLOWANCE, (int)(MOST_TRIANGLES * min_float(share, 1)));
    allowance = max_int(0, min_int(allowance, planner->triangles_left - kept_for_later));

    int kept_for_props = 0;
    if (diorama->prop_count > 0)
        kept_for_props = allowance / 10;
    int block_triangles = plan_blocks(planner, diorama, film, allowance - kept_for_props);
    allowance -= block_triangles;

    int triangles = choose_within(planner, diorama, props, film, &planner->strain[index], allowance);
    fill_batches(planner, props, diorama->prop_count);
    planner->triangles_left -= triangles + block_triangles;
}

void planner_free(Planner *planner)
{
    free(planner->meshes.texels);
    free(planner->strips);
    free(planner->choices);
}
