#include "physics/islands.h"

#include "base/memory.h"

#include <stdlib.h>

enum { SHIFT_BODIES = 200 }; /* their contacts take about 300 KB */

void join_touching(const World *world, int *leaders)
{
    for (size_t i = 0; i < world->pair_count; i++) {
        Pair pair = world->pairs[i];
        if (!pair.point_count)
            continue;
        int first = island_of(leaders, world->briefs[pair.a].slot);
        int second = island_of(leaders, world->briefs[pair.b].slot);
        leaders[max_int(first, second)] = min_int(first, second);
    }
}

static int *zeroes(BodyList *list, size_t count)
{
    list->ids = grow(list->ids, &list->capacity, list->count = count, sizeof(int));
    return memset(list->ids, 0, count * sizeof(int));
}

static void plan_bodies(const World *world, Rota *rota)
{
    int count = (int)world->moving.count, total = 0, shift_start = 0;
    int *leaders = zeroes(&rota->leaders, (size_t)count + 1),
        *shifts = zeroes(&rota->shifts, (size_t)count + 1);
    int *places = zeroes(&rota->places, (size_t)count + 1), *bodies = zeroes(&rota->bodies, (size_t)count);
    for (int slot = 1; slot <= count; slot++)
        leaders[slot] = count > SHIFT_BODIES ? slot : 1;
    if (count > SHIFT_BODIES)
        join_touching(world, leaders);
    /* A leader's entry in `places` first counts its island, and then counts down from the island's end. */
    for (int slot = 1; slot <= count; slot++)
        places[leaders[slot] = leaders[leaders[slot]]]++;
    rota->body_ends.count = 0;
    for (int slot = 1; slot <= count; slot++) {
        shifts[slot] = leaders[slot] == slot ? (int)rota->body_ends.count : shifts[leaders[slot]];
        if (leaders[slot] != slot)
            continue;
        places[slot] = total += places[slot];
        if (total - shift_start >= SHIFT_BODIES || total == count)
            list_add(&rota->body_ends, shift_start = total);
    }
    for (int slot = count; slot >= 1; slot--) {
        int place = --places[leaders[slot]];
        places[slot] = place;
        bodies[place] = world->moving.ids[slot - 1];
    }
}

void plan_shifts(const World *world, Rota *rota)
{
    plan_bodies(world, rota);
    int *ends = zeroes(&rota->pair_ends, rota->body_ends.count), total = 0;
    const int *shifts = rota->shifts.ids;
    for (size_t i = 0; i < world->pair_count; i++)
        if (world->pairs[i].point_count)
            ends[shifts[world->briefs[world->pairs[i].a].slot]]++;
    for (size_t shift = 0; shift < rota->pair_ends.count; shift++) {
        int size = ends[shift];
        ends[shift] = total;
        total += size;
    }
    int *pairs = zeroes(&rota->pairs, (size_t)total);
    for (size_t i = 0; i < world->pair_count; i++)
        if (world->pairs[i].point_count)
            pairs[ends[shifts[world->briefs[world->pairs[i].a].slot]]++] = (int)i;
}

size_t rota_memory(const Rota *rota)
{
    return sizeof(int)
           * (rota->bodies.capacity + rota->pairs.capacity + rota->body_ends.capacity
              + rota->pair_ends.capacity + rota->places.capacity + rota->leaders.capacity
              + rota->shifts.capacity);
}

void rota_free(Rota *rota)
{
    BodyList lists[] = {rota->bodies, rota->pairs,   rota->body_ends, rota->pair_ends,
                        rota->places, rota->leaders, rota->shifts};
    for (int i = 0; i < COUNT_OF(lists); i++)
        free(lists[i].ids);
}
