/* shaping.h: from the description of a model's part to its triangles, as finely or as coarsely as is asked.
 */
#pragma once

#include "media/loft.h"

typedef enum { FORM_BOX, FORM_ROUND, FORM_BALL, FORM_RING, FORM_PRISM } PartForm;

typedef struct {
    int count;
    Vec3 step;
} PartRepeat;

/* One line of a .models file. See models.h. */
typedef struct ModelPart {
    PartForm form;
    ModelVertex look; /* with only its colour, and whether it is loose */
    Vec3 place;
    float size[1 + 2 * MOST_SIDES]; /* a prism has most: a depth, and two numbers a corner */
    int size_count;
    Mat3 tilt;
    int sides, around;
    PartRepeat first_repeat, second_repeat;
    bool mirrors_x, mirrors_z, is_flat;
} ModelPart;

/* Adds the triangles of one of `model`'s parts to `shaped`, and returns how many copies of it that made. Each
 * has as many triangles. They may stray by `tolerance`, in the model's units; with 0 they are exact. */
int shape_part(const Model *model, const ModelPart *part, float tolerance, Model *shaped);
