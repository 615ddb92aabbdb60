/* buffer.h: bytes that are borrowed (Span) or owned and growing (Buffer). Both hold text too. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    const char *data;
    size_t size;
} Span;

/* Start one as {0}. A zero byte always follows the contents, so they can be used as a string. */
typedef struct {
    char *data;
    size_t size, capacity;
} Buffer;

Span span_of(const char *text);
Span span_between(Span whole, size_t from, size_t to);
Span span_after(Span whole, size_t from);
bool span_equals(Span a, Span b);
bool span_starts_with(Span whole, const char *prefix);
/* Where `part` first stands, or whole.size if nowhere. */
size_t span_find(Span whole, const char *part);
/* Takes everything up to the next `separator` off the front of `rest`; the separator is dropped. */
Span span_cut(Span *rest, char separator);

Span buffer_span(const Buffer *buffer);
const char *buffer_text(const Buffer *buffer);
/* Puts `bytes` in place of what lies between `from` and `to`. They must not be the buffer's own. */
void buffer_replace(Buffer *buffer, size_t from, size_t to, Span bytes);
void buffer_set(Buffer *buffer, Span bytes);
/* The same, returning the copy. Nothing is allocated for no bytes. */
Span buffer_keep(Buffer *buffer, Span bytes);
void buffer_add(Buffer *buffer, Span bytes);
void buffer_add_byte(Buffer *buffer, unsigned byte);
void buffer_printf(Buffer *buffer, const char *format, ...) __attribute__((format(printf, 2, 3)));
/* Adds `text` as a JSON string, quotes included. */
void buffer_add_json(Buffer *buffer, const char *text);
void buffer_clear(Buffer *buffer);
void buffer_free(Buffer *buffer);

static inline const char *json_bool(bool value)
{
    return value ? "true" : "false";
}
