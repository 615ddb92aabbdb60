/* memory_store.h: a store that forgets: for screenshots and tests, and as the browser's working copy. */
#pragma once

#include "runs/store.h"

typedef struct {
    FileName file_name;
    Buffer bytes;
} StoredFile;

typedef struct {
    Store store; /* first, so that a pointer to it is a pointer to the whole */
    StoredFile *files;
    size_t count, capacity;
} MemoryStore;

MemoryStore memory_store(void);
void memory_store_free(MemoryStore *memory);
