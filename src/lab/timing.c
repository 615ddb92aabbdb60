#include "lab/timing.h"

#include "base/memory.h"
#include "base/numbers.h"

#include <stdlib.h>
#include <time.h>

double milliseconds_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

void timings_add(Timings *timings, double milliseconds)
{
    timings->times = grow(timings->times, &timings->capacity, timings->count + 1, sizeof(double));
    timings->times[timings->count++] = milliseconds;
}

void timings_add_tick(Timings *timings, const Run *run, double began)
{
    timings_add(timings, milliseconds_now() - began);
    if (run->game->rules->count_awake)
        timings->most_awake = max_int(timings->most_awake, run->game->rules->count_awake(run->state));
}

static int compare_times(const void *first, const void *second)
{
    double a = *(const double *)first, b = *(const double *)second;
    return (a > b) - (a < b);
}

TimingSummary timings_finish(Timings *timings)
{
    TimingSummary summary = {.most_awake = timings->most_awake};
    size_t count = timings->count;
    if (count) {
        qsort(timings->times, count, sizeof(double), compare_times);
        summary.p95 = timings->times[(95 * count + 99) / 100 - 1];
        summary.p99 = timings->times[(99 * count + 99) / 100 - 1];
        summary.most = timings->times[count - 1];
    }
    for (size_t i = 0; i < count; i++)
        summary.mean += timings->times[i] / (double)count;
    free(timings->times);
    *timings = (Timings){0};
    return summary;
}
