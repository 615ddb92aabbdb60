#include "front/native/folder_store.h"

#include "front/native/files.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct {
    char text[PATH_MAX];
} Path;

static Path path_of(const char *key)
{
    const char *own = getenv("ORAKSIL_HOME"), *data = getenv("XDG_DATA_HOME"), *home = getenv("HOME");
    Path path;
    if (own && own[0])
        snprintf(path.text, sizeof path.text, "%s/%s", own, key);
    else if (data && data[0] == '/')
        snprintf(path.text, sizeof path.text, "%s/oraksil/%s", data, key);
    else
        snprintf(path.text, sizeof path.text, "%s/.local/share/oraksil/%s", home ? home : ".", key);
    return path;
}

/* If one cannot be made, the write that follows says why. */
static void make_folders_for(Path path)
{
    for (char *slash = strchr(path.text + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        mkdir(path.text, 0777);
        *slash = '/';
    }
}

void path_in_data_folder(const char *name, Buffer *path)
{
    make_folders_for(path_of(name));
    buffer_printf(path, "%s", path_of(name).text);
}

static bool read_stored(Store *store, const char *key, Buffer *bytes)
{
    Path path = path_of(key);
    if (access(path.text, F_OK) != 0)
        return false;
    bool readable = read_file(path.text, STORED_SIZE_LIMIT, bytes, &store->trouble);
    store->troubled |= !readable;
    return readable;
}

static bool write_stored(Store *store, const char *key, Span bytes, Problem *problem)
{
    (void)store;
    Path path = path_of(key);
    if (access(path.text, R_OK) != 0 && errno == EACCES) /* what could not be read must not be replaced */
        return fail_with_errno(problem, path.text);
    make_folders_for(path);
    return write_file(path.text, bytes, problem);
}

static void remove_stored(Store *store, const char *key)
{
    (void)store;
    unlink(path_of(key).text);
}

/* A name that ends with a tilde is another copy's unfinished write. */
static void list_stored(Store *store, Buffer *keys)
{
    (void)store;
    Buffer names = {0};
    list_folder(path_of("").text, &names, &(Problem){0});
    for (Span rest = buffer_span(&names); rest.size;) {
        Span name = span_cut(&rest, '\n');
        if (name.size < KEY_SIZE && !strchr("~/", name.data[name.size - 1]))
            buffer_printf(keys, "%.*s\n", (int)name.size, name.data);
    }
    buffer_free(&names);
}

Store *folder_store(void)
{
    static Store store = {
        .read = read_stored, .write = write_stored, .remove = remove_stored, .list = list_stored};
    return &store;
}
