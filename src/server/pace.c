/* The steady clock, and allowances that fill by it. */
#include "server/pace.h"

#include <time.h>

double steady_seconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

bool spend(Allowance *allowance, double per_second, double burst)
{
    double now = steady_seconds();
    allowance->spent -= (now - allowance->counted_at) * per_second;
    if (allowance->spent < 0)
        allowance->spent = 0;
    allowance->counted_at = now;

    if (allowance->spent + 1 > burst)
        return false;
    allowance->spent++;
    return true;
}
