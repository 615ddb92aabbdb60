/* Answers a request for a file. Each is compressed once and cached for good, so that any number of slow
 * readers can share its bytes. */
#include "server/http/files.h"

#include "base/archive.h"
#include "base/memory.h"
#include "front/native/files.h"
#include "server/http/gzip.h"
#include "server/http/missing.h"
#include "server/thin/made_files.h"

#include <ctype.h>
#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum { FILE_LIMIT = 16 << 20 }; /* bytes */

static const char MADE_FOLDER[] = "/thin/made/";

typedef struct {
    Buffer name;
    int64_t stamp; /* differs once the file has been changed */
    Buffer plain, gzipped;
    uint64_t hash;
} CachedFile;

static struct {
    CachedFile *files;
    size_t count, capacity;
} cache;

static const struct {
    const char *suffix, *type;
} CONTENT_TYPES[] = {
    {".html", "text/html; charset=utf-8"},
    {".js", "text/javascript"},
    {".css", "text/css"},
    {".wasm", "application/wasm"},
    {".json", "application/json"},
    {".svg", "image/svg+xml"},
    {".png", "image/png"},
    {".ttf", "font/ttf"},
    {".wav", "audio/wav"},
    {".webmanifest", "application/manifest+json"},
};

static const char *content_type_of(const char *path)
{
    const char *suffix = strrchr(path, '.');
    for (int i = 0; suffix && i < COUNT_OF(CONTENT_TYPES); i++)
        if (strcmp(suffix, CONTENT_TYPES[i].suffix) == 0)
            return CONTENT_TYPES[i].type;
    return "text/plain; charset=utf-8";
}

static const CachedFile *find_in_cache(const char *name, int64_t stamp)
{
    for (size_t i = 0; i < cache.count; i++)
        if (cache.files[i].stamp == stamp && strcmp(cache.files[i].name.data, name) == 0)
            return &cache.files[i];
    return NULL;
}

/* The cache takes over `bytes`. */
static const CachedFile *add_to_cache(const char *name, int64_t stamp, Buffer bytes)
{
    CachedFile file = {.stamp = stamp, .plain = bytes, .hash = hash_bytes(buffer_span(&bytes))};
    buffer_set(&file.name, span_of(name));
    gzip_well(buffer_span(&bytes), &file.gzipped);
    cache.files = grow(cache.files, &cache.capacity, cache.count + 1, sizeof(CachedFile));
    cache.files[cache.count++] = file;
    return &cache.files[cache.count - 1];
}

/* Finds where a path really leads, links and all. False if that is outside the folder, or is hidden. */
static bool resolve_inside(const char *folder, const char *path, char real_path[PATH_MAX])
{
    char real_folder[PATH_MAX];
    if (strstr(path, "/.") || !realpath(folder, real_folder))
        return false;
    Buffer joined = {0};
    buffer_printf(&joined, "%s%s", folder, path);
    bool exists = realpath(joined.data, real_path) != NULL;
    buffer_free(&joined);
    return exists && span_starts_with(span_of(real_path), real_folder)
           && real_path[strlen(real_folder)] == '/';
}

/* When it was last written, in nanoseconds, and its size. */
static int64_t stamp_of(const struct stat *facts)
{
    return facts->st_mtim.tv_sec * 1000000000 + facts->st_mtim.tv_nsec + facts->st_size;
}

static const CachedFile *fetch_from_folder(const char *folder, const char *path)
{
    char real_path[PATH_MAX];
    struct stat facts;
    if (!resolve_inside(folder, path, real_path) || stat(real_path, &facts) != 0)
        return NULL;
    if (!S_ISREG(facts.st_mode) || facts.st_size > FILE_LIMIT)
        return NULL;
    const CachedFile *cached = find_in_cache(real_path, stamp_of(&facts));
    if (cached)
        return cached;

    Buffer bytes = {0};
    Problem ignored;
    if (read_file(real_path, FILE_LIMIT, &bytes, &ignored))
        return add_to_cache(real_path, stamp_of(&facts), bytes);
    buffer_free(&bytes);
    return NULL;
}

static const CachedFile *fetch_made_file(const char *path)
{
    enum { NEVER_CHANGED = 0 };
    const CachedFile *cached = find_in_cache(path, NEVER_CHANGED);
    if (cached)
        return cached;

    Buffer bytes = {0};
    if (make_file(path + strlen(MADE_FOLDER), &bytes))
        return add_to_cache(path, NEVER_CHANGED, bytes);
    buffer_free(&bytes);
    return NULL;
}

/* NULL if there is no such file. */
static const CachedFile *fetch(const char *folder, const char *path)
{
    if (span_starts_with(span_of(path), MADE_FOLDER))
        return fetch_made_file(path);
    return fetch_from_folder(folder, path);
}

static void answer_from_cache(Exchange *exchange, const CachedFile *file)
{
    exchange->is_gzipped = exchange->takes_gzip && file->gzipped.size < file->plain.size;
    snprintf(exchange->etag, sizeof exchange->etag, "\"%016" PRIx64 "%s\"", file->hash,
             exchange->is_gzipped ? "z" : "");
    bool has_it_already =
        strstr(exchange->known_etags, exchange->etag) || strcmp(exchange->known_etags, "*") == 0;
    exchange->status = has_it_already ? STATUS_NOT_MODIFIED : STATUS_OK;
    exchange->cached_answer = buffer_span(exchange->is_gzipped ? &file->gzipped : &file->plain);
}

/* A page's links are relative to its folder, so "/thin" must become "/thin/" in the browser too. The new
 * address is relative as well, since a proxy may have put the whole site in a folder. */
static void send_on_to_folder(Exchange *exchange)
{
    for (const char *at = strrchr(exchange->path, '/') + 1; *at; at++) {
        unsigned char byte = (unsigned char)*at;
        buffer_printf(&exchange->moved_to, isalnum(byte) || byte == '-' ? "%c" : "%%%02X", byte);
    }
    buffer_add_byte(&exchange->moved_to, '/');
    if (exchange->query.size > 0)
        buffer_printf(&exchange->moved_to, "?%s", exchange->query.data);
    exchange->status = STATUS_MOVED;
}

void answer_with_file(Exchange *exchange)
{
    if (strcmp(exchange->method, "GET") != 0 && strcmp(exchange->method, "HEAD") != 0) {
        allow_method(exchange, "GET");
        answer_other_method(exchange);
        return;
    }
    const char *folder = exchange->config->web_folder;
    bool names_a_folder = exchange->path[strlen(exchange->path) - 1] == '/';
    char index[sizeof exchange->path + sizeof "/index.html"];
    snprintf(index, sizeof index, "%s%sindex.html", exchange->path, names_a_folder ? "" : "/");
    const char *path = names_a_folder ? index : exchange->path;

    const CachedFile *file = fetch(folder, path);
    if (file) {
        exchange->content_type = content_type_of(path);
        answer_from_cache(exchange, file);
    } else if (!names_a_folder && fetch(folder, index)) {
        send_on_to_folder(exchange);
    } else {
        answer_missing_file(exchange);
    }
}
