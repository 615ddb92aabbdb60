/* memory.h: allocation that cannot fail, so callers need no error path for it.
 * Whatever is read from outside has a size limit before it gets here. */
#pragma once

#include <stddef.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

/* Zeroed room for `count` items. Release it with free(). */
void *allocate(size_t count, size_t item_size) __attribute__((returns_nonnull));

/* Makes room for `needed` items in a growing array, and returns its new address. */
void *grow(void *items, size_t *capacity, size_t needed, size_t item_size);

/* Gives back the room that such an array has beyond `needed`, and returns its new address. */
void *shrink(void *items, size_t *capacity, size_t needed, size_t item_size);
