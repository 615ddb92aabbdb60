#include "runs/store.h"

#include <inttypes.h>
#include <stdio.h>

bool take_file_name(Span *file_names, FileName *file_name)
{
    if (file_names->size == 0)
        return false;
    Span name = span_cut(file_names, '\n');
    snprintf(file_name->text, sizeof file_name->text, "%.*s", (int)name.size, name.data);
    return name.size > 0;
}

static bool fail_to_save(Store *store)
{
    store->troubled = true;
    return fail_at(&store->trouble, "저장하지 못했습니다: ", "Could not save: ");
}

bool store_write(Store *store, const char *file_name, Span bytes)
{
    if (!store->write(store, file_name, bytes, &store->trouble))
        return fail_to_save(store);
    return true;
}

bool store_write_sealed(Store *store, const char *file_name, const FileFormat *format, Span file)
{
    if (file.size <= format->size_limit)
        return store_write(store, file_name, file);
    envelope_open(format, file, &(Span){0}, &store->trouble); /* for the words that name the limit */
    return fail_to_save(store);
}

int64_t store_date(const Store *store)
{
    int64_t date = store->clock ? store->clock() : 0;
    if (date < 0 || date > END_OF_TIME) /* a wrong clock must not make the file unreadable */
        return 0;
    return date;
}

bool unwrap_file(const FileFormat *format, Span file, Unwrapped *unwrapped, Problem *problem)
{
    *unwrapped = (Unwrapped){0};
    if (!envelope_open(format, file, &unwrapped->contents, problem))
        return false;
    Archive archive = archive_loading(unwrapped->contents);
    unwrapped->version = envelope_version(file);
    if (format->dated_from && unwrapped->version >= format->dated_from)
        archive_int64(&archive, &unwrapped->date, 0, END_OF_TIME);
    unwrapped->contents = archive.in;
    if (archive.failed)
        return fail_as_malformed(problem);
    return true;
}

Archive archive_of(Unwrapped unwrapped)
{
    Archive archive = archive_loading(unwrapped.contents);
    archive.version = unwrapped.version;
    return archive;
}

bool store_save(Store *store, const char *file_name, const FileFormat *format, Span contents)
{
    Buffer dated = {0}, file = {0};
    Archive archive = archive_saving(&dated);
    int64_t date = store_date(store);
    if (format->dated_from)
        archive_int64(&archive, &date, 0, END_OF_TIME);
    buffer_add(&dated, contents);
    envelope_seal(format, buffer_span(&dated), &file);
    bool saved = store_write_sealed(store, file_name, format, buffer_span(&file));
    buffer_free(&dated);
    buffer_free(&file);
    return saved;
}

bool store_load(Store *store, const char *file_name, const FileFormat *format, Buffer *contents)
{
    Buffer file = {0};
    Problem problem;
    Unwrapped unwrapped;
    bool found = store->read(store, file_name, &file);
    bool opened = found && unwrap_file(format, buffer_span(&file), &unwrapped, &problem);
    if (opened)
        buffer_set(contents, unwrapped.contents);
    else if (found)
        store_reject(store, file_name, problem);
    buffer_free(&file);
    return opened;
}

bool store_set_aside(Store *store, const char *file_name)
{
    Buffer file = {0};
    FileName aside;
    bool found = store->read(store, file_name, &file);
    snprintf(aside.text, sizeof aside.text, "aside-%016" PRIx64 "-%.100s", hash_bytes(buffer_span(&file)),
             file_name);
    bool moved = true;
    if (found)
        moved = store_write(store, aside.text, buffer_span(&file));
    if (moved)
        store->remove(store, file_name);
    buffer_free(&file);
    return moved;
}

void store_reject(Store *store, const char *file_name, Problem why)
{
    if (!store_set_aside(store, file_name))
        return;
    store->troubled = true;
    store->trouble = why;
    fail_at(&store->trouble, "%s 파일을 읽지 못해 따로 옮겨 두었습니다: ",
            "%s could not be read and was set aside: ", file_name);
}
