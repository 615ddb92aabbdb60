#include "cabinet/data/backup.h"

#include "base/archive.h"

#include <string.h>

const FileFormat BACKUP_FORMAT = {
    "ORKSLall", {"백업", "backup"}, .version = 1, .size_limit = STORED_SIZE_LIMIT};

/* Nothing else in the folder is ours to carry, and no other name is ours to write. */
static bool is_player_data(const char *key)
{
    Span name = span_of(key);
    return strspn(key, "abcdefghijklmnopqrstuvwxyz0123456789.-") == name.size
           && (span_starts_with(name, "record-") || span_starts_with(name, "save-")
               || span_starts_with(name, "draft-") || span_starts_with(name, "online-")
               || strcmp(key, "settings.dat") == 0);
}

static void archive_file(Archive *archive, Key *key, Span *bytes)
{
    archive_name(archive, key->text, sizeof key->text);
    archive_span(archive, bytes);
    archive_require(archive, is_player_data(key->text));
}

bool backup_export(Store *store, Buffer *file, Problem *problem)
{
    Buffer keys = {0}, contents = {0}, bytes = {0};
    Archive archive = archive_saving(&contents);
    Key key;
    store->list(store, &keys);
    for (Span rest = buffer_span(&keys); take_key(&rest, &key);)
        if (is_player_data(key.text) && store->read(store, key.text, &bytes))
            archive_file(&archive, &key, &(Span){bytes.data, bytes.size});
    envelope_seal(&BACKUP_FORMAT, buffer_span(&contents), file);
    buffer_free(&keys);
    buffer_free(&contents);
    buffer_free(&bytes);
    return envelope_open(&BACKUP_FORMAT, buffer_span(file), &(Span){0},
                         problem); /* it may be over the limit */
}

static bool import_file(Store *store, const char *key, Span bytes)
{
    Buffer old = {0};
    bool differs = store->read(store, key, &old) && !span_equals(buffer_span(&old), bytes);
    buffer_free(&old);
    return (!differs || store_set_aside(store, key)) && store_write(store, key, bytes);
}

bool backup_import(Store *store, Span file, Problem *problem)
{
    Span contents;
    if (!envelope_open(&BACKUP_FORMAT, file, &contents, problem))
        return false;
    for (int writing = 0; writing < 2; writing++) { /* all of it is checked before any is written */
        for (Archive archive = archive_loading(contents); archive.in.size;) {
            Key key = {0};
            Span bytes = {0};
            archive_file(&archive, &key, &bytes);
            if (archive.failed)
                return fail_as_malformed(problem);
            if (writing && !import_file(store, key.text, bytes)) {
                *problem = store->trouble;
                return false;
            }
        }
    }
    return true;
}
