/* timing.h: how long each step of something took. */
#pragma once

#include <stddef.h>

typedef struct {
    double *times; /* milliseconds */
    size_t count, capacity;
} Timings;

typedef struct {
    double mean, p95, most;
} TimingSummary;

double milliseconds_now(void);
void timings_add(Timings *timings, double milliseconds);
/* Frees the timings too. All is 0 if there were none. */
TimingSummary timings_finish(Timings *timings);
