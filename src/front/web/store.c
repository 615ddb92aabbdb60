/* IndexedDB only answers later, and the cabinet wants answers now. So the cabinet works on a copy in
 * memory, which the page fills at the start and is told of every change to. */
#include "front/web/page.h"

#include "runs/memory_store.h"

static MemoryStore copy;

static bool write_through(Store *store, const char *file_name, Span bytes, Problem *problem)
{
    page_store(file_name, bytes.data, bytes.size);
    return memory_store().store.write(store, file_name, bytes, problem);
}

static void remove_through(Store *store, const char *file_name)
{
    page_remove(file_name);
    memory_store().store.remove(store, file_name);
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
FOR_PAGE void web_stored(const char *file_name, const char *bytes, size_t size)
{
    if (bytes)
        memory_store().store.write(web_store(), file_name, (Span){bytes, size}, &(Problem){0});
    else
        memory_store().store.remove(web_store(), file_name);
}
