#include "base/archive.h"

#include "base/memory.h"

#include <string.h>

enum { LONGEST_INT_SIZE = 10, FLOAT_SIZE = 4 }; /* bytes */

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

/* A world of bodies saves a million numbers, so these two write straight into the buffer. The first gives
 * the place where at most `size` bytes may go, and the second is told where they ended. */
static unsigned char *begin_writing(Buffer *out, size_t size)
{
    if (out->size + size >= out->capacity)
        out->data = grow(out->data, &out->capacity, out->size + size + 1, 1);
    return (unsigned char *)out->data + out->size;
}

static void end_writing(Buffer *out, unsigned char *end)
{
    out->size = (size_t)((char *)end - out->data);
    *end = '\0';
}

/* Seven bits a byte, and the eighth says that more follow. The sign moves to the lowest bit,
 * so that -1 is as short as 1. */
void archive_int64(Archive *archive, int64_t *value, int64_t lowest, int64_t highest)
{
    if (!archive_is_loading(archive)) {
        uint64_t bits = *value < 0 ? ~((uint64_t)*value << 1) : (uint64_t)*value << 1;
        unsigned char *at = begin_writing(archive->out, LONGEST_INT_SIZE);
        for (; bits >= 0x80; bits >>= 7)
            *at++ = (unsigned char)(bits | 0x80);
        *at++ = (unsigned char)bits;
        end_writing(archive->out, at);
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

static void save_floats(Buffer *out, const float *values, size_t count)
{
    unsigned char *at = begin_writing(out, count * FLOAT_SIZE);
    for (size_t i = 0; i < count; i++, at += FLOAT_SIZE) {
        float number = values[i] + 0.0f; /* which turns -0 into 0 */
        memcpy(at, &number, FLOAT_SIZE);
    }
    end_writing(out, at);
}

static void load_floats(Archive *archive, float *values, size_t count, float lowest, float highest)
{
    bool is_sound = !archive->failed && count <= archive->in.size / FLOAT_SIZE;
    for (size_t i = 0; i < count && is_sound; i++) {
        memcpy(&values[i], archive->in.data + i * FLOAT_SIZE, FLOAT_SIZE);
        is_sound = values[i] >= lowest && values[i] <= highest;
    }
    if (is_sound) {
        archive->in.data += count * FLOAT_SIZE;
        archive->in.size -= count * FLOAT_SIZE;
        return;
    }
    archive->failed = true;
    for (size_t i = 0; i < count; i++)
        values[i] = lowest;
}

void archive_floats(Archive *archive, float *values, size_t count, float lowest, float highest)
{
    _Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "a float is stored with its lowest byte first");
    if (archive_is_loading(archive))
        load_floats(archive, values, count, lowest, highest);
    else
        save_floats(archive->out, values, count);
}

void archive_float(Archive *archive, float *value, float lowest, float highest)
{
    archive_floats(archive, value, 1, lowest, highest);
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
    return hash_more_bytes(UINT64_C(0xcbf29ce484222325), bytes);
}

uint64_t hash_more_bytes(uint64_t hash, Span bytes)
{
    for (size_t i = 0; i < bytes.size; i++)
        hash = (hash ^ (unsigned char)bytes.data[i]) * UINT64_C(0x100000001b3);
    return hash;
}
