/* islands.h: movers that touch, directly or through others, make an island. */
#pragma once

#include "physics/world.h"

/* Union-find. `leaders` has an entry for each slot, which names another of its island; the chain ends
 * at the island's lowest slot. */
static inline int island_of(int *leaders, int slot)
{
    while (leaders[slot] != slot)
        slot = leaders[slot] = leaders[leaders[slot]];
    return slot;
}

void join_touching(const World *world, int *leaders);

/* Islands cannot affect each other, so they can be solved a few at a time. A shift is enough of them to
 * fill the SIMD lanes, and few enough to stay in the processor's cache through all its substeps. */
typedef struct {
    BodyList bodies;               /* the movers, shift after shift */
    BodyList pairs;                /* likewise the numbers of the touching pairs */
    BodyList body_ends, pair_ends; /* where each shift ends in those */
    BodyList places;               /* for each slot, its place in `bodies` */
    BodyList leaders, shifts;      /* for each slot */
} Rota;

void plan_shifts(const World *world, Rota *rota);
size_t rota_memory(const Rota *rota);
void rota_free(Rota *rota);
