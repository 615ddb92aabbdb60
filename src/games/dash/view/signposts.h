/* signposts.h: what the view remembers of a stage's signs. signs.c works it. */
#pragma once

#include "games/dash/rules/course.h"

enum { MOST_SIGNS = 32 };

typedef struct {
    Spot foot;
    Spot thing; /* the first that it tells of */
    int lesson; /* its place in DASH_LESSONS */
} Signpost;

/* Start as {0}. */
typedef struct {
    int stage; /* that they were put up in */
    Signpost list[MOST_SIGNS];
    int count;
    int open;                   /* the one that the hero was last near */
    int open_ticks, ticks_left; /* for which its bubble has been open, and will stay so */
} Signposts;
