/* memory.h: what the view of bricks keeps from frame to frame. It is a part of HoleView. */
#pragma once

#include "base/rng.h"
#include "base/space.h"

enum { MOST_PUFFS = 160, MOST_TOPPLINGS = 4 };

/* Times are seconds on the view's clock. When a list is full, the oldest gives way. */
typedef struct {
    Vec3 place, drift; /* where it began, and how far it goes in its life */
    float radius;      /* in metres, at its largest; 0 if there is no such puff yet */
    float born;
} Puff;

/* A building that has just come down. */
typedef struct {
    int building, points, chain_factor; /* the points are 0 if there is none yet */
    float at;
} Toppling;

typedef struct {
    Puff puffs[MOST_PUFFS];
    int next_puff;
    Rng rng;
    float rumble;        /* from 0, when all is still, to 1 in the greatest collapse */
    float standing_back; /* from 0 to 1: how far the camera has drawn back to show a great fall */
    Toppling topplings[MOST_TOPPLINGS];
    int next_toppling;
} BricksView;
