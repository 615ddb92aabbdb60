/* A list of the plans that have been read. It only ever grows, at its front, so it needs no lock. */
#include "games/hole/plan_cache.h"

#include "base/memory.h"

#include <stdatomic.h>

typedef struct CachedPlan {
    int rules_version;
    const Plan *plan;
    struct CachedPlan *next;
} CachedPlan;

static _Atomic(CachedPlan *) newest;

const Plan *hole_cached_plan(int rules_version)
{
    CachedPlan *front = atomic_load(&newest);
    for (const CachedPlan *cached = front; cached; cached = cached->next)
        if (cached->rules_version == rules_version)
            return cached->plan;

    /* Two threads that get here together both add a plan. The two are equal, so either will do. */
    CachedPlan *added = allocate(1, sizeof *added);
    *added = (CachedPlan){.rules_version = rules_version, .plan = read_plan(ASSETS, rules_version)};
    do {
        added->next = front;
    } while (!atomic_compare_exchange_weak(&newest, &front, added)); /* if it fails, it updates `front` */
    return added->plan;
}
