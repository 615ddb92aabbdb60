/* The memory of a world of masonry. */
#include "physics/masonry/masonry.h"

#include "base/memory.h"

#include <stdlib.h>

/* In cells. Sleepers fill a city, and movers a few streets. */
enum { SLEEPERS_SIDE = 64, MOVERS_SIDE = 32 };

Masonry *masonry_create(void)
{
    Masonry *masonry = allocate(1, sizeof *masonry);
    masonry->sleepers = lattice_create(SLEEPERS_SIDE);
    masonry->movers = lattice_create(MOVERS_SIDE);
    return masonry;
}

size_t masonry_memory(const Masonry *masonry)
{
    if (!masonry)
        return 0;
    size_t numbers = masonry->index.capacity + masonry->colours.capacity + masonry->order.capacity;
    return sizeof *masonry + lattice_memory(&masonry->sleepers) + lattice_memory(&masonry->movers)
           + (masonry->contacts.capacity + masonry->old_contacts.capacity) * sizeof(Contact)
           + masonry->patch_capacity * sizeof(Patch) + masonry->pair_capacity * sizeof(BoxPair)
           + masonry->burden_capacity * sizeof(Burden) + masonry->block_capacity * sizeof(Block)
           + masonry->berth_capacity * sizeof(Berth) + numbers * sizeof(int) + masonry->figure_bytes
           + masonry->batch_bytes;
}

void masonry_free(Masonry *masonry)
{
    if (!masonry)
        return;
    lattice_free(&masonry->sleepers);
    lattice_free(&masonry->movers);
    void *parts[] = {masonry->contacts.list,
                     masonry->old_contacts.list,
                     masonry->index.ids,
                     masonry->patches,
                     masonry->pairs,
                     masonry->blocks,
                     masonry->burdens,
                     masonry->berths,
                     masonry->colours.ids,
                     masonry->order.ids,
                     masonry->figures,
                     masonry->batches,
                     masonry};
    for (int i = 0; i < COUNT_OF(parts); i++)
        free(parts[i]);
}

int *list_of_zeroes(BodyList *list, size_t count)
{
    list->count = count;
    list->ids = grow(list->ids, &list->capacity, count + 1, sizeof(int));
    return memset(list->ids, 0, count * sizeof(int));
}
