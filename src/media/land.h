/* land.h: the ground that a diorama stands on, and the light that falls on it. All zeros is the town by day.
 * Lengths are metres. */
#pragma once

#include "media/color.h"

/* Each is drawn by one of assets/shaders/land_*.glsl. */
typedef enum { LAND_TOWN, LAND_CITY, LAND_MARKET, LAND_PATTERNS } GroundPattern;

/* What the market's ground can be made of. assets/shaders/land_market.glsl counts them in this order. */
typedef enum {
    SURFACE_EARTH, /* a swept courtyard */
    SURFACE_STONE, /* a paved lane, with a kerb */
    SURFACE_GRASS,
    SURFACE_MAT,   /* woven straw */
    SURFACE_WOOD,  /* floorboards, or a bridge */
    SURFACE_WATER, /* a stream or a pond, with pebbles along its edge */
    SURFACE_FIELD, /* furrows, running along x */
    GROUND_SURFACES
} GroundSurface;

enum { MOST_GROUND_PATCHES = 24, MOST_GROUND_LAMPS = 96 };

/* A rectangle with round corners. It is a disc if all three of its sizes are the same. */
typedef struct {
    float x, z; /* its middle */
    float half_width, half_depth, corner_radius;
    float degrees; /* turned about the upright axis, as a thing is */
    GroundSurface surface;
} GroundPatch;

/* A pool of light. */
typedef struct {
    float x, z;
    float reach; /* where it has faded to nothing */
    Color color; /* its alpha is its strength */
} GroundLamp;

typedef struct {
    float x, z, radius;
} GroundCircle;

typedef struct {
    GroundPattern pattern;
    float seconds; /* for ground that moves */

    GroundCircle safe, next_safe; /* survival's rings. All is safe while safe.radius is 0 */

    /* Only the market's pattern has these. */
    GroundSurface surface;                    /* wherever there is no patch */
    GroundPatch patches[MOST_GROUND_PATCHES]; /* a later one lies over an earlier; neighbours of one surface
                                                 join up */
    int patch_count;

    float night; /* from 0, which is day, to 1 */
    float gloom; /* how much darker the night is beyond the wall, from 0 to 1 */
    GroundLamp lamps[MOST_GROUND_LAMPS];
    int lamp_count;
} DioramaLand;
