#include "front/native/files.h"

#include "base/utf8.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

bool fail_with_errno(Problem *problem, const char *path)
{
    const char *cause = strerror(errno);
    if (errno == ENOENT)
        fail(problem, "그런 파일이나 폴더가 없습니다", "no such file or folder");
    else if (errno == EISDIR)
        fail(problem, "파일이 아니라 폴더입니다", "this is a folder, not a file");
    else
        fail(problem, "%s", "%s", cause);
    return fail_at(problem, "%s: ", "%s: ", utf8_excerpt(span_of(path), 150).text);
}

bool read_file(const char *path, size_t limit, Buffer *bytes, Problem *problem)
{
    int file = open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0)
        return fail_with_errno(problem, path);
    char chunk[1 << 14];
    ssize_t size = 0;
    buffer_clear(bytes);
    while (bytes->size <= limit && (size = read(file, chunk, sizeof chunk)) > 0)
        buffer_add(bytes, (Span){chunk, (size_t)size});
    bool whole = size >= 0 || fail_with_errno(problem, path);
    close(file);
    return whole;
}

static bool write_and_close(int file, Span bytes, bool to_disk)
{
    for (ssize_t size; bytes.size && (size = write(file, bytes.data, bytes.size)) > 0;)
        bytes = span_after(bytes, (size_t)size);
    bool written = bytes.size == 0 && (!to_disk || fsync(file) == 0);
    int cause = errno;
    if (close(file) != 0)
        return false;
    errno = cause;
    return written;
}

bool write_file(const char *path, Span bytes, Problem *problem)
{
    struct stat old;
    if (lstat(path, &old) == 0
        && !S_ISREG(old.st_mode)) { /* a device, pipe or link is written through, not replaced */
        int file = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
        return (file >= 0 && write_and_close(file, bytes, false)) || fail_with_errno(problem, path);
    }
    Buffer draft = {0};
    buffer_printf(&draft, "%s.%ld~", path, (long)getpid());
    int file = open(draft.data, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
    bool written = file >= 0 && write_and_close(file, bytes, true) && rename(draft.data, path) == 0;
    if (!written) {
        fail_with_errno(problem, path);
        unlink(draft.data);
    }
    buffer_free(&draft);
    return written;
}

bool list_folder(const char *folder, Buffer *names, Problem *problem)
{
    struct dirent **entries;
    int count = scandir(folder, &entries, NULL, alphasort);
    if (count < 0)
        return fail_with_errno(problem, folder);
    Buffer path = {0}, files = {0};
    for (int i = 0; i < count; i++) {
        const char *name = entries[i]->d_name;
        struct stat status;
        buffer_clear(&path);
        buffer_printf(&path, "%s/%s", folder, name);
        bool is_folder = stat(path.data, &status) == 0 && S_ISDIR(status.st_mode);
        if (name[0] != '.' && !strchr(name, '\n'))
            buffer_printf(is_folder ? names : &files, "%s%s\n", name, is_folder ? "/" : "");
        free(entries[i]);
    }
    buffer_add(names, buffer_span(&files));
    buffer_free(&path);
    buffer_free(&files);
    free(entries);
    return true;
}
