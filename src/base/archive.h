/* archive.h: turns fields into bytes and back, the same on every platform.
 *
 * One function lists a struct's fields, and the archive's direction decides whether they are saved
 * or loaded, so the two can never disagree. Loading checks each value against its range: after the
 * first fault `failed` is set and every further field comes out as its lowest value. */
#pragma once

#include "base/buffer.h"

#include <stdint.h>

typedef struct {
    Buffer *out; /* NULL when loading */
    Span in;     /* what is still to be loaded */
    bool failed;
    /* Of the rules, for a game's state; of the format, for a file. A field that version 2 adds goes under
     * `if (archive->version >= 2)`, and so what version 1 wrote still loads, with the same hash. */
    int version;
} Archive;

Archive archive_saving(Buffer *out);
Archive archive_loading(Span bytes);
bool archive_is_loading(const Archive *archive);
/* True if loading met no fault and used every byte. */
bool archive_finished(const Archive *archive);

/* Small numbers take one byte, large ones up to ten. */
void archive_int(Archive *archive, int *value, int lowest, int highest);
void archive_int64(Archive *archive, int64_t *value, int64_t lowest, int64_t highest);
void archive_bool(Archive *archive, bool *value);
/* Always four bytes. A zero loses its sign, which nothing may depend on. */
void archive_float(Archive *archive, float *value, float lowest, float highest);
/* Always eight bytes, the lowest first. */
void archive_bits(Archive *archive, uint64_t *value);
/* A loaded span points into the archive's own bytes. */
void archive_span(Archive *archive, Span *bytes);
/* A short name of lower-case letters, digits, dots and hyphens: safe in a file name or a message. */
void archive_name(Archive *archive, char *name, size_t capacity);
/* For rules that tie several fields together. */
void archive_require(Archive *archive, bool condition);

/* 64-bit FNV-1a. It notices accidents; it is no defence against someone who means harm. */
uint64_t hash_bytes(Span bytes);
/* For bytes that come in parts: `hash` is that of all before these. */
uint64_t hash_more_bytes(uint64_t hash, Span bytes);

/* The same bytes as archive_float gives for each in turn, but much sooner. */
void archive_floats(Archive *archive, float *values, size_t count, float lowest, float highest);
