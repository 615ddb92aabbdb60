#include "runs/memory_store.h"

#include "base/memory.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static StoredFile *find(Store *store, const char *file_name)
{
    MemoryStore *memory = (MemoryStore *)store;
    for (size_t i = 0; i < memory->count; i++)
        if (strcmp(memory->files[i].file_name.text, file_name) == 0)
            return &memory->files[i];
    return NULL;
}

static bool read_stored(Store *store, const char *file_name, Buffer *bytes)
{
    StoredFile *file = find(store, file_name);
    if (file)
        buffer_set(bytes, buffer_span(&file->bytes));
    return file != NULL;
}

static bool write_stored(Store *store, const char *file_name, Span bytes, Problem *problem)
{
    (void)problem;
    MemoryStore *memory = (MemoryStore *)store;
    StoredFile *file = find(store, file_name);
    if (!file) {
        memory->files = grow(memory->files, &memory->capacity, memory->count + 1, sizeof *file);
        file = &memory->files[memory->count++];
        *file = (StoredFile){0};
        snprintf(file->file_name.text, sizeof file->file_name.text, "%s", file_name);
    }
    buffer_set(&file->bytes, bytes);
    return true;
}

static void remove_stored(Store *store, const char *file_name)
{
    MemoryStore *memory = (MemoryStore *)store;
    StoredFile *file = find(store, file_name);
    if (!file)
        return;
    buffer_free(&file->bytes);
    memory->count--;
    *file = memory->files[memory->count]; /* the last one fills the gap */
}

static void list_stored(Store *store, Buffer *file_names)
{
    MemoryStore *memory = (MemoryStore *)store;
    for (size_t i = 0; i < memory->count; i++)
        buffer_printf(file_names, "%s\n", memory->files[i].file_name.text);
}

MemoryStore memory_store(void)
{
    return (MemoryStore){
        .store = {.read = read_stored, .write = write_stored, .remove = remove_stored, .list = list_stored}};
}

void memory_store_free(MemoryStore *memory)
{
    for (size_t i = 0; i < memory->count; i++)
        buffer_free(&memory->files[i].bytes);
    free(memory->files);
    *memory = memory_store();
}
