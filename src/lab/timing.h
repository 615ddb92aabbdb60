/* timing.h: how long each step of something took. */
#pragma once

#include "runs/run.h"

#include <stddef.h>

typedef struct {
    double *times; /* milliseconds */
    size_t count, capacity;
    int most_awake; /* bodies, after any one step */
} Timings;

typedef struct {
    double mean, p95, p99, most;
    int most_awake;
} TimingSummary;

double milliseconds_now(void);
void timings_add(Timings *timings, double milliseconds);
/* For the tick that a run has just played, which began at `began`. */
void timings_add_tick(Timings *timings, const Run *run, double began);
/* Frees the timings too. All is 0 if there were none. */
TimingSummary timings_finish(Timings *timings);
