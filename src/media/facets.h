/* facets.h: a model at some coarseness, as four-cornered faces, and which of them are worth drawing. */
#pragma once

#include "media/models.h"

/* In the order that a mesh keeps them in, so that each pass draws one run of it. */
typedef enum {
    USE_OUTLINE, /* all are drawn as surfaces; this has an outline too */
    USE_BOTH,    /* an outline and a shadow */
    USE_SHADOW,
    USE_SURFACE,
    USE_NONE, /* it is hidden, or too small to see */
} FacetUse;

typedef struct {
    ModelVertex corners[4]; /* anticlockwise; a triangle has its last twice */
    Vec3 normal;
    float offset; /* of its plane from the origin, along the normal */
    float area;
    FacetUse use;
    int opposite; /* the index of a facet that can never be seen along with it, or NO_FACET */
} Facet;

enum { NO_FACET = -1 };

typedef struct {
    Facet *list;
    size_t count, capacity;
} Facets;

/* `tolerance` is how far it may stray, in the model's units. Free the list afterward. */
Facets facets_of(const Model *model, float tolerance);
