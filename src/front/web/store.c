/* IndexedDB only answers later, and the cabinet wants answers now. So the cabinet works on a copy in
 * memory, which the page fills at the start and is told of every change to. */
#include "front/web/page.h"

#include "cabinet/data/memory_store.h"

static MemoryStore copy;

static bool write_through(Store *store, const char *key, Span bytes, Problem *problem)
{
    page_store(key, bytes.data, bytes.size);
    return memory_store().store.write(store, key, bytes, problem);
}

static void remove_through(Store *store, const char *key)
{
    page_remove(key);
    memory_store().store.remove(store, key);
}

Store *web_store(void)
{
    if (!copy.store.read) {
        copy = memory_store();
        copy.store.write = write_through;
        copy.store.remove = remove_through;
    }
    return &copy.store;
}

/* What the database holds, or what another tab has changed. No bytes means that it is gone. */
FOR_PAGE void web_stored(const char *key, const char *bytes, size_t size)
{
    if (bytes)
        memory_store().store.write(web_store(), key, (Span){bytes, size}, &(Problem){0});
    else
        memory_store().store.remove(web_store(), key);
}
