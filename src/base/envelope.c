#include "base/envelope.h"

#include "base/archive.h"

#include <inttypes.h>
#include <stdio.h>

enum { MARK_SIZE = 8, HEAD_SIZE = 24, HASH_SIZE = 8, VERSION_AT = 8, SIZE_AT = 16 };

void envelope_begin(const FileFormat *format, Buffer *file)
{
    Archive archive = archive_saving(file);
    buffer_set(file, span_of(format->mark));
    archive_bits(&archive, &(uint64_t){(uint64_t)format->version});
    archive_bits(&archive, &(uint64_t){0});
}

void envelope_note_size(Buffer *file)
{
    uint64_t size = file->size - HEAD_SIZE;
    for (size_t at = SIZE_AT; at < HEAD_SIZE; at++, size >>= 8)
        file->data[at] = (char)(size & 0xFF);
}

void envelope_add_hash(Buffer *file, uint64_t hash)
{
    Archive archive = archive_saving(file);
    archive_bits(&archive, &hash);
}

void envelope_seal(const FileFormat *format, Span contents, Buffer *file)
{
    envelope_begin(format, file);
    buffer_add(file, contents);
    envelope_note_size(file);
    envelope_add_hash(file, hash_bytes(buffer_span(file)));
}

static uint64_t number_at(Span file, size_t at)
{
    Archive archive = archive_loading(span_after(file, at));
    uint64_t number = 0;
    archive_bits(&archive, &number);
    return number;
}

uint64_t envelope_claimed_hash(Span file)
{
    return file.size < HASH_SIZE ? 0 : number_at(file, file.size - HASH_SIZE);
}

bool envelope_has_mark(const FileFormat *format, Span file)
{
    return span_starts_with(file, format->mark);
}

bool envelope_is_intact(const FileFormat *format, Span file)
{
    if (!envelope_has_mark(format, file) || file.size < HEAD_SIZE + HASH_SIZE)
        return false;
    size_t hashed = file.size - HASH_SIZE;
    return number_at(file, SIZE_AT) == hashed - HEAD_SIZE
           && number_at(file, hashed) == hash_bytes(span_between(file, 0, hashed));
}

static bool fail_as_other_kind(const FileFormat *format, Problem *problem)
{
    snprintf(problem->text[KOREAN], sizeof problem->text[0], "오락실의 %s 파일이 아닙니다",
             format->name[KOREAN]);
    snprintf(problem->text[ENGLISH], sizeof problem->text[0], "not an Oraksil %s file",
             format->name[ENGLISH]);
    return false;
}

bool envelope_open(const FileFormat *format, Span file, Span *contents, Problem *problem)
{
    if (file.size > format->size_limit)
        return fail(problem, "파일이 너무 큽니다 (한도 %zu MiB)",
                    "the file is too large (the limit is %zu MiB)", format->size_limit >> 20);
    if (!span_equals(span_between(file, 0, file.size < MARK_SIZE ? file.size : MARK_SIZE),
                     (Span){format->mark, file.size < MARK_SIZE ? file.size : MARK_SIZE}))
        return fail_as_other_kind(format, problem);
    if (file.size < HEAD_SIZE + HASH_SIZE)
        return fail(problem, "파일이 잘렸습니다 (%zu바이트뿐입니다)",
                    "the file is truncated (only %zu bytes)", file.size);

    uint64_t version = number_at(file, VERSION_AT), size = number_at(file, SIZE_AT);
    size_t present = file.size - HEAD_SIZE - HASH_SIZE;
    if (version > (uint64_t)format->version)
        return fail(problem, "더 새로운 형식(버전 %" PRIu64 ")입니다. 이 오락실은 버전 %d까지 읽습니다",
                    "the file has a newer format (version %" PRIu64 "); this Oraksil reads up to version %d",
                    version, format->version);
    if (size > present && size <= format->size_limit)
        return fail(problem, "파일이 잘렸습니다 (%zu바이트가 모자랍니다)",
                    "the file is truncated (%zu bytes are missing)", (size_t)size - present);
    if (version == 0 || !envelope_is_intact(format, file))
        return fail(problem, "파일이 바뀌었거나 손상되었습니다 (체크섬이 다릅니다)",
                    "the file was altered or damaged (its checksum differs)");
    *contents = span_between(file, HEAD_SIZE, HEAD_SIZE + present);
    return true;
}

int envelope_version(Span file)
{
    return (int)number_at(file, VERSION_AT);
}

bool fail_as_malformed(Problem *problem)
{
    return fail(problem, "파일이 바뀌었습니다 (있을 수 없는 값이 들어 있습니다)",
                "the file was altered (it holds a value that cannot be)");
}
