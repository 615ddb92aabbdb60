/* Answers a request for a file. Each is compressed once and cached for good, so that any number of slow
 * readers can share its bytes. */
#include "server/http/files.h"

#include "base/archive.h"
#include "base/memory.h"
#include "front/native/files.h"
#include "server/thin/made_files.h"

#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#define ZLIB_CONST
#include <zlib.h>

enum {
    FILE_LIMIT = 16 << 20, /* bytes */
    GZIP_WINDOW = 15 + 16, /* zlib's way to say: the largest window, and a gzip header */
};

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

static void gzip(Span plain, Buffer *gzipped)
{
    z_stream stream = {.next_in = (const Bytef *)plain.data, .avail_in = (uInt)plain.size};
    deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, GZIP_WINDOW, MAX_MEM_LEVEL, Z_DEFAULT_STRATEGY);
    stream.avail_out = (uInt)deflateBound(&stream, stream.avail_in);
    char *bytes = allocate(stream.avail_out, 1);
    stream.next_out = (Bytef *)bytes;
    deflate(&stream, Z_FINISH);
    buffer_set(gzipped, (Span){bytes, stream.total_out});
    deflateEnd(&stream);
    free(bytes);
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
    gzip(buffer_span(&bytes), &file.gzipped);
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
    if (strstr(exchange->known_etag, exchange->etag)) {
        exchange->status = STATUS_NOT_MODIFIED;
        return;
    }
    exchange->status = STATUS_OK;
    if (exchange->is_gzipped)
        exchange->cached_answer = buffer_span(&file->gzipped);
    else
        exchange->cached_answer = buffer_span(&file->plain);
}

void answer_with_file(Exchange *exchange)
{
    if (strcmp(exchange->method, "GET") != 0 && strcmp(exchange->method, "HEAD") != 0) {
        refuse(exchange, STATUS_WRONG_METHOD, "a file takes GET or HEAD");
        return;
    }
    char path[sizeof exchange->path + sizeof "index.html"];
    bool names_a_folder = exchange->path[strlen(exchange->path) - 1] == '/';
    snprintf(path, sizeof path, "%s%s", exchange->path, names_a_folder ? "index.html" : "");

    const CachedFile *file = fetch(exchange->config->web_folder, path);
    if (file) {
        exchange->content_type = content_type_of(path);
        answer_from_cache(exchange, file);
    } else if (strcmp(path, "/index.html") == 0) {
        refuse(exchange, STATUS_NOT_FOUND,
               "the browser version is not built: run ./play --web --build-only, or play at /thin/");
    } else {
        refuse(exchange, STATUS_NOT_FOUND, "there is no such file");
    }
}
