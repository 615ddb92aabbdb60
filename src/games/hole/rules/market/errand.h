/* errand.h: what one errand asks for, and where, as assets/hole/market.errands has it.
 * docs/hole-market.md has the file's format. Here lengths are metres, and times are ticks. */
#pragma once

#include "base/language.h"
#include "games/hole/rules/solids.h"

enum {
    ERRANDS_FORMAT = 1, /* the number on the file's first line */
    ERRANDS = 12,
    MOST_LISTED = 4, /* solids that an errand wants, and that it forbids */
    MOST_ERRAND_PATCHES = 24,
    LARGEST_SUM = 63, /* so that every sum up to it has a bit in one number */
};

typedef enum {
    GOAL_SWALLOW,    /* all that is wanted */
    GOAL_IN_ORDER,   /* the same, one solid after another */
    GOAL_SUM,        /* wanted things that are worth exactly Errand.sum */
    GOAL_HERD,       /* all that is wanted goes into the pen, and none of it into the hole */
    GOAL_EVERYTHING, /* all that is not forbidden */
} Goal;

typedef struct {
    const Solid *list[MOST_LISTED];
    int count;
} SolidList;

/* A piece of ground. It changes no result, so the rules only keep it for the view. */
typedef struct {
    Span surface; /* "grass", say */
    float x, z, half_width, half_depth, corner_radius, degrees;
} ErrandPatch;

typedef struct {
    int number;                 /* from 1 */
    Span words[LANGUAGE_COUNT]; /* what the player is told */
    Goal goal;
    SolidList wanted, forbidden;
    int sum;
    Vec3 pen;
    float pen_radius;
    int time_limit, quick_time; /* to be done within the second earns a star */

    float wall,
        last_wall; /* its radius at the start, and when time is up. They differ if the dark closes in */
    Vec3 start;
    int level_cost, top_level; /* of the first level, in experience; both are 0 if the hole never grows */

    Span surface; /* wherever there is no patch */
    ErrandPatch patches[MOST_ERRAND_PATCHES];
    int patch_count;
} Errand;
