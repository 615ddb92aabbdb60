/* targets.h: the off-screen surfaces that a diorama is drawn on. */
#pragma once

#include "front/gl/program.h"

enum { SHADOW_TEXTURE_UNIT = 2 };

/* Start it as {0}. */
typedef struct {
    GLuint drawn, resolved, shadow; /* framebuffers; with one sample, only the first of the two is used */
    GLuint buffers[3], shadow_map;
    int width, height, samples, shadow_side;
} Targets;

/* They grow to at least this size, and never shrink. */
void targets_prepare(Targets *targets, int width, int height, int samples, int shadow_side);
void targets_free(Targets *targets);
