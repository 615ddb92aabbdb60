#include "base/memory.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

static _Noreturn void run_out(void)
{
    fputs("oraksil: out of memory\n", stderr);
    exit(1);
}

void *allocate(size_t count, size_t item_size)
{
    void *items = calloc(count ? count : 1, item_size ? item_size : 1);
    if (!items)
        run_out();
    return items;
}

void *grow(void *items, size_t *capacity, size_t needed, size_t item_size)
{
    if (items && needed <= *capacity)
        return items;
    if (needed > SIZE_MAX / 4 / item_size)
        run_out();
    *capacity = needed + needed / 2 + 8; /* the slack makes a long run of appends cheap */
    items = realloc(items, *capacity * item_size);
    if (!items)
        run_out();
    return items;
}

void *shrink(void *items, size_t *capacity, size_t needed, size_t item_size)
{
    *capacity = 0;
    return grow(items, capacity, needed ? needed : 1, item_size);
}
