/* springs.h: what the parts of masonry's solver share. springs.c says how it works. */
#pragma once

#include "physics/masonry/masonry.h"

/* See soften in solver.c. With much more damping than this a tower shakes. */
#define DAMPING_RATIO 1.6f
#define DAMPED (2 * DAMPING_RATIO + SPRING_STIFFNESS)
#define RATE (SPRING_STIFFNESS / SUBSTEP / DAMPED) /* the share of an overlap that opens in a second */
#define KEPT_SHARE (SPRING_STIFFNESS * DAMPED / (1 + SPRING_STIFFNESS * DAMPED))

enum {
    COLOURS = 31,
    CROWDED = COLOURS, /* for a body with more contacts than there are colours: solved one at a time */
    /* The first figures stand for all that is fixed. There are several, so that one batch need not wait for
     * another to have done with them. */
    FIXED_FIGURES = 16,
};

enum { LINEAR, ANGULAR, PARTS };

/* A mover, as the solver sees it. */
typedef struct {
    Quad urge[PARTS]; /* speed + RATE * moved. The fourth floats are its give */
    Quad moved[PARTS];
    Quad unforced[PARTS]; /* what its speeds would be in this substep with no contacts */
} Figure;

/* figures.c */
void take_figures(const World *world, Figure *figures);
/* Moves each through the substep just solved, and starts the next. */
void advance_figures(const World *world, Figure *figures);
/* Through the last substep, and so through the whole step. */
void move_blocks(World *world, const Figure *figures);
/* Gives each contact its berth, and fills `order`. Returns the number of batches. */
size_t colour_blocks(const World *world, size_t lanes);
