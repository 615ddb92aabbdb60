/* files.h: whole files, and folders. A problem starts with the path. */
#pragma once

#include "base/buffer.h"
#include "base/language.h"

/* Stops one byte past `limit`, which is enough for the caller to refuse it. */
bool read_file(const char *path, size_t limit, Buffer *bytes, Problem *problem);
/* All or nothing: the new file takes the old one's place only once it is safely on the disk. */
bool write_file(const char *path, Span bytes, Problem *problem);
/* A sorted line for each entry that is not hidden, folders first and ending with a slash. */
bool list_folder(const char *folder, Buffer *names, Problem *problem);
bool fail_with_errno(Problem *problem, const char *path);
