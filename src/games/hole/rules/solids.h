/* solids.h: what the rules know of each thing's body, read from assets/hole/town.solids.
 *
 * A solid was measured from a drawn model once, by `oraksil-lab bake hole`, and then written down. So a model
 * can be drawn again without changing any result. docs/hole.md has the file's format. */
#pragma once

#include "base/assets.h"
#include "base/space.h"

enum {
    SOLIDS_FORMAT = 1, /* the number on the file's first line */
    MOST_SOLIDS = 128,
    MOST_SOLID_POINTS = 60,
    CIRCLE_POINTS = 12, /* that a `circle` line stands for */
};

typedef struct {
    Vec3 low, high;
} Bounds;

/* Lengths are in its model's own units, from the model's origin. */
typedef struct {
    Span name; /* its model's too */
    int index;
    int paint_count;                /* how many colours it comes in; 0 if it is never painted */
    Vec3 full_size;                 /* with leaves, flags and all else that does not collide */
    Bounds bounds;                  /* of what collides */
    Vec3 points[MOST_SOLID_POINTS]; /* it collides as their convex hull */
    int point_count;
    bool is_ball; /* then it collides as a sphere, as tall as its bounds */
    Vec3 centre;  /* of mass */
} Solid;

typedef struct {
    Asset file;
    Solid list[MOST_SOLIDS];
    int count;
} Solids;

/* `solids` arrives zeroed, and goes on pointing into the file. A mistake in that stops the program. */
void read_solids(Solids *solids, Asset file);
/* NULL if there is none. */
const Solid *solid_named(const Solids *solids, Span name);

/* The baker needs these too, to write only what will be read back to the bit. */

/* Reads a number such as -12.375. False if the word is none. */
bool parse_decimal(Span word, float *number);
Vec3 point_on_circle(float y, float radius, int index);
/* Half a turn round the upright axis. */
Vec3 opposite_point(Vec3 point);
/* Of one point or more. */
Bounds bounds_of(const Vec3 *points, int count);
