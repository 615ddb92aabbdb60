#include "front/native/folder_store.h"

#include "front/native/files.h"

#include <errno.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

enum { LONGEST_WRITE_SECONDS = 60 };

typedef struct {
    char text[PATH_MAX];
} Path;

static Path path_of(const char *file_name)
{
    const char *own = getenv("ORAKSIL_HOME"), *data = getenv("XDG_DATA_HOME"), *home = getenv("HOME");
    Path path;
    if (own && own[0])
        snprintf(path.text, sizeof path.text, "%s/%s", own, file_name);
    else if (data && data[0] == '/')
        snprintf(path.text, sizeof path.text, "%s/oraksil/%s", data, file_name);
    else
        snprintf(path.text, sizeof path.text, "%s/.local/share/oraksil/%s", home ? home : ".", file_name);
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

static bool read_stored(Store *store, const char *file_name, Buffer *bytes)
{
    Path path = path_of(file_name);
    if (access(path.text, F_OK) != 0 && (errno == ENOENT || errno == ENOTDIR))
        return false;
    bool readable = read_file(path.text, STORED_SIZE_LIMIT, bytes, &store->trouble);
    store->troubled |= !readable;
    return readable;
}

static bool write_stored(Store *store, const char *file_name, Span bytes, Problem *problem)
{
    (void)store;
    Path path = path_of(file_name);
    if (access(path.text, R_OK) != 0 && errno == EACCES) /* what could not be read must not be replaced */
        return fail_with_errno(problem, path.text);
    make_folders_for(path);
    return write_file(path.text, bytes, problem);
}

static void remove_stored(Store *store, const char *file_name)
{
    (void)store;
    unlink(path_of(file_name).text);
}

/* NAME.PID~ is an unfinished write. If its program is gone, it was killed in the middle. So it was if it is
 * old, and another program has since been given that number. */
static void clear_if_abandoned(const char *name)
{
    const char *dot = strrchr(name, '.');
    if (!strstr(name, ".dat.") && !strstr(name, ".replay.")) /* it is not ours */
        return;
    char *end = NULL;
    long writer = dot ? strtol(dot + 1, &end, 10) : 0;
    struct stat status;
    if (writer <= 0 || writer > INT_MAX || strcmp(end, "~") != 0 || stat(path_of(name).text, &status) != 0)
        return;
    bool is_gone = kill((pid_t)writer, 0) != 0 && errno == ESRCH;
    if (is_gone || time(NULL) - status.st_mtime > LONGEST_WRITE_SECONDS)
        unlink(path_of(name).text);
}

static void list_stored(Store *store, Buffer *file_names)
{
    Buffer names = {0};
    FileName file_name;
    Problem problem;
    if (!list_folder(path_of("").text, &names, &problem) && errno == EACCES) {
        store->troubled = true;
        store->trouble = problem;
    }
    for (Span rest = buffer_span(&names); take_file_name(&rest, &file_name);) {
        size_t length = strlen(file_name.text);
        if (file_name.text[length - 1] == '~')
            clear_if_abandoned(file_name.text);
        else if (file_name.text[length - 1] != '/' && length < FILE_NAME_SIZE - 1)
            buffer_printf(file_names, "%s\n", file_name.text);
    }
    buffer_free(&names);
}

static int64_t wall_clock(void)
{
    return time(NULL);
}

Store *folder_store(void)
{
    static Store store = {.read = read_stored,
                          .write = write_stored,
                          .remove = remove_stored,
                          .list = list_stored,
                          .clock = wall_clock};
    return &store;
}
