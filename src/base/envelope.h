/* envelope.h: the wrapping of every file that the program writes.
 *
 *   8 bytes  what kind of file it is
 *   8 bytes  format version
 *   8 bytes  size of the contents
 *            the contents
 *   8 bytes  hash of all of the above
 *
 * With it a reader can tell a wrong file from a short, a changed or a newer one, and say which. */
#pragma once

#include "base/buffer.h"
#include "base/language.h"

#include <stdint.h>

typedef struct {
    const char *mark; /* exactly eight characters */
    Phrase name;      /* what a player calls this kind of file */
    int version;      /* the one that this program writes; it reads all earlier ones */
    size_t size_limit;
    int dated_from; /* the version from which the contents begin with the time of writing; or 0 */
} FileFormat;

void envelope_seal(const FileFormat *format, Span contents, Buffer *file);
/* The same in steps, for a large file: begin, add the contents, note their size, and add the hash of all. */
void envelope_begin(const FileFormat *format, Buffer *file);
void envelope_note_size(Buffer *file);
void envelope_add_hash(Buffer *file, uint64_t hash);

/* The hash that a file ends with. Nothing is checked. */
uint64_t envelope_claimed_hash(Span file);
bool envelope_has_mark(const FileFormat *format, Span file);
/* True if the file is undamaged, whatever its version. */
bool envelope_is_intact(const FileFormat *format, Span file);
/* `contents` points into `file`. */
bool envelope_open(const FileFormat *format, Span file, Span *contents, Problem *problem);
/* Of a file that has opened. */
int envelope_version(Span file);
/* For contents that make no sense although their envelope was in order. Returns false. */
bool fail_as_malformed(Problem *problem);
