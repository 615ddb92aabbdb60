#include "base/archive.h"

#include <string.h>

Archive archive_saving(Buffer *out)
{
    return (Archive){.out = out};
}

Archive archive_loading(Span bytes)
{
    return (Archive){.in = bytes};
}

bool archive_is_loading(const Archive *archive)
{
    return !archive->out;
}

bool archive_finished(const Archive *archive)
{
    return !archive->failed && archive->in.size == 0;
}

void archive_require(Archive *archive, bool condition)
{
    if (!condition)
        archive->failed = true;
}

static uint64_t take_byte(Archive *archive)
{
    archive_require(archive, archive->in.size > 0);
    if (archive->failed)
        return 0;
    archive->in.size--;
    return (unsigned char)*archive->in.data++;
}

/* Seven bits a byte, and the eighth says that more follow. The sign moves to the lowest bit,
 * so that -1 is as short as 1. */
void archive_int64(Archive *archive, int64_t *value, int64_t lowest, int64_t highest)
{
    if (!archive_is_loading(archive)) {
        uint64_t bits = *value < 0 ? ~((uint64_t)*value << 1) : (uint64_t)*value << 1;
        for (; bits >= 0x80; bits >>= 7)
            buffer_add_byte(archive->out, (bits & 0x7F) | 0x80);
        buffer_add_byte(archive->out, (unsigned)bits);
        return;
    }
    uint64_t bits = 0, byte = 0x80;
    for (int shift = 0; shift < 64 && byte & 0x80; shift += 7) {
        byte = take_byte(archive);
        bits |= (byte & 0x7F) << shift;
    }
    int64_t loaded = (int64_t)(bits & 1 ? ~(bits >> 1) : bits >> 1);
    archive_require(archive, !(byte & 0x80) && loaded >= lowest && loaded <= highest);
    *value = archive->failed ? lowest : loaded;
}

void archive_int(Archive *archive, int *value, int lowest, int highest)
{
    int64_t wide = *value;
    archive_int64(archive, &wide, lowest, highest);
    *value = (int)wide;
}

void archive_bool(Archive *archive, bool *value)
{
    int number = *value;
    archive_int(archive, &number, 0, 1);
    *value = number;
}

void archive_float(Archive *archive, float *value, float lowest, float highest)
{
    union {
        float number;
        uint32_t bits;
    } both = {0};
    if (!archive_is_loading(archive)) {
        both.number = *value + 0.0f;
        char bytes[] = {(char)both.bits, (char)(both.bits >> 8), (char)(both.bits >> 16),
                        (char)(both.bits >> 24)};
        buffer_add(archive->out, (Span){bytes, sizeof bytes});
        return;
    }
    for (int shift = 0; shift < 32; shift += 8)
        both.bits |= (uint32_t)take_byte(archive) << shift;
    archive_require(archive, both.number >= lowest && both.number <= highest);
    *value = archive->failed ? lowest : both.number;
}

void archive_bits(Archive *archive, uint64_t *value)
{
    uint64_t loaded = 0;
    for (int shift = 0; shift < 64; shift += 8) {
        if (archive_is_loading(archive))
            loaded |= take_byte(archive) << shift;
        else
            buffer_add_byte(archive->out, *value >> shift & 0xFF);
    }
    if (archive_is_loading(archive))
        *value = loaded;
}

void archive_span(Archive *archive, Span *bytes)
{
    int64_t size = (int64_t)bytes->size;
    archive_int64(archive, &size, 0, INT32_MAX);
    if (!archive_is_loading(archive)) {
        buffer_add(archive->out, *bytes);
        return;
    }
    archive_require(archive, (size_t)size <= archive->in.size);
    *bytes = (Span){archive->in.data, archive->failed ? 0 : (size_t)size};
    archive->in = span_after(archive->in, bytes->size);
}

void archive_name(Archive *archive, char *name, size_t capacity)
{
    Span text = span_of(archive_is_loading(archive) ? "" : name);
    archive_span(archive, &text);
    if (!archive_is_loading(archive))
        return;
    memset(name, 0, capacity);
    archive_require(archive, text.size < capacity);
    if (!archive->failed)
        memcpy(name, text.data, text.size);
    archive_require(archive, strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789.-") == text.size);
    if (archive->failed)
        name[0] = '\0';
}

uint64_t hash_bytes(Span bytes)
{
    uint64_t hash = UINT64_C(0xcbf29ce484222325);
    for (size_t i = 0; i < bytes.size; i++)
        hash = (hash ^ (unsigned char)bytes.data[i]) * UINT64_C(0x100000001b3);
    return hash;
}
