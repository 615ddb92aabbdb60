#include "base/buffer.h"

#include "base/memory.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

Span span_of(const char *text)
{
    return (Span){text, strlen(text)};
}

Span span_between(Span whole, size_t from, size_t to)
{
    /* An empty span may be all zeroes, and C allows no arithmetic on a null pointer. */
    return (Span){whole.data ? whole.data + from : "", to - from};
}

Span span_after(Span whole, size_t from)
{
    return span_between(whole, from, whole.size);
}

bool span_equals(Span a, Span b)
{
    return a.size == b.size && (a.size == 0 || memcmp(a.data, b.data, a.size) == 0);
}

bool span_starts_with(Span whole, const char *prefix)
{
    Span wanted = span_of(prefix);
    return whole.size >= wanted.size && span_equals((Span){whole.data, wanted.size}, wanted);
}

size_t span_find(Span whole, const char *part)
{
    for (size_t at = 0; at < whole.size; at++)
        if (whole.data[at] == part[0] && span_starts_with(span_after(whole, at), part))
            return at;
    return whole.size;
}

Span span_cut(Span *rest, char separator)
{
    const char *found = rest->size ? memchr(rest->data, separator, rest->size) : NULL;
    Span piece = {rest->data, found ? (size_t)(found - rest->data) : rest->size};
    *rest = span_after(*rest, found ? piece.size + 1 : piece.size);
    return piece;
}

Span buffer_span(const Buffer *buffer)
{
    return (Span){buffer_text(buffer), buffer->size};
}

const char *buffer_text(const Buffer *buffer)
{
    return buffer->data ? buffer->data : "";
}

void buffer_replace(Buffer *buffer, size_t from, size_t to, Span bytes)
{
    size_t tail = buffer->size - to;
    buffer->size = from + bytes.size + tail;
    buffer->data = grow(buffer->data, &buffer->capacity, buffer->size + 1, 1);
    memmove(buffer->data + from + bytes.size, buffer->data + to, tail);
    if (bytes.size)
        memcpy(buffer->data + from, bytes.data, bytes.size);
    buffer->data[buffer->size] = '\0';
}

void buffer_set(Buffer *buffer, Span bytes)
{
    buffer_replace(buffer, 0, buffer->size, bytes);
}

Span buffer_keep(Buffer *buffer, Span bytes)
{
    if (!bytes.size)
        return (Span){0};
    buffer_set(buffer, bytes);
    return buffer_span(buffer);
}

void buffer_add(Buffer *buffer, Span bytes)
{
    buffer_replace(buffer, buffer->size, buffer->size, bytes);
}

void buffer_add_byte(Buffer *buffer, unsigned byte)
{
    buffer->data = grow(buffer->data, &buffer->capacity, buffer->size + 2, 1);
    buffer->data[buffer->size++] = (char)byte;
    buffer->data[buffer->size] = '\0';
}

void buffer_printf(Buffer *buffer, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    int length = vsnprintf(NULL, 0, format, values);
    va_end(values);
    if (length <= 0)
        return;
    buffer->data = grow(buffer->data, &buffer->capacity, buffer->size + (size_t)length + 1, 1);
    va_start(values, format);
    vsnprintf(buffer->data + buffer->size, (size_t)length + 1, format, values);
    va_end(values);
    buffer->size += (size_t)length;
}

void buffer_add_json(Buffer *buffer, const char *text)
{
    buffer_add_byte(buffer, '"');
    for (const unsigned char *at = (const unsigned char *)text; *at; at++) {
        if (*at < ' ' || *at == '"' || *at == '\\')
            buffer_printf(buffer, "\\u%04x", *at);
        else
            buffer_add_byte(buffer, *at);
    }
    buffer_add_byte(buffer, '"');
}

void buffer_clear(Buffer *buffer)
{
    buffer->size = 0;
    if (buffer->data)
        buffer->data[0] = '\0';
}

void buffer_free(Buffer *buffer)
{
    free(buffer->data);
    *buffer = (Buffer){0};
}
