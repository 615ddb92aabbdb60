/* Files: those of the web folder, and the thin page's fonts, sprites and sounds, which are made from the
 * assets. Each is compressed once and kept for good, so that any number of slow readers can share its bytes.
 * Only one thread ever comes here. */
#include "server/server.h"

#include "base/archive.h"
#include "base/assets.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "front/native/files.h"
#include "media/sounds.h"
#include "media/sprites.h"
#include "media/synth.h"
#include "media/text.h"

#include <inttypes.h>
#include <limits.h>
#include <stb/stb_image_write.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#define ZLIB_CONST
#include <zlib.h>

enum { FILE_LIMIT = 16 << 20, SOUND_RATE = 22050, CHUNK = 441, GZIP_WINDOW = 15 + 16 };

typedef struct {
    Buffer name, plain, packed;
    int64_t stamp; /* when the file was changed, and how large it is */
    uint64_t hash;
} Kept;

static Kept *kept;
static size_t kept_count, kept_capacity;

static const char *type_of(const char *path)
{
    static const char *const types[][2] = {{".html", "text/html; charset=utf-8"},
                                           {".js", "text/javascript"},
                                           {".css", "text/css"},
                                           {".wasm", "application/wasm"},
                                           {".svg", "image/svg+xml"},
                                           {".png", "image/png"},
                                           {".ttf", "font/ttf"},
                                           {".wav", "audio/wav"},
                                           {".webmanifest", "application/manifest+json"}};
    const char *dot = strrchr(path, '.');
    for (int i = 0; i < COUNT_OF(types) && dot; i++)
        if (strcmp(dot, types[i][0]) == 0)
            return types[i][1];
    return "text/plain; charset=utf-8";
}

static void pack(Kept *file)
{
    z_stream stream = {.next_in = (const Bytef *)file->plain.data, .avail_in = (uInt)file->plain.size};
    deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, GZIP_WINDOW, MAX_MEM_LEVEL, Z_DEFAULT_STRATEGY);
    stream.avail_out = (uInt)deflateBound(&stream, stream.avail_in);
    char *packed = allocate(stream.avail_out, 1);
    stream.next_out = (Bytef *)packed;
    deflate(&stream, Z_FINISH);
    buffer_set(&file->packed, (Span){packed, stream.total_out});
    deflateEnd(&stream);
    free(packed);
    file->hash = hash_bytes(buffer_span(&file->plain));
}

static void add_little_endian(Buffer *out, uint32_t number, int bytes)
{
    for (int i = 0; i < bytes; i++)
        buffer_add_byte(out, number >> 8 * i & 0xff);
}

/* A WAV file in mono: an effect until it has died away, or a tune once round. */
static void render_sound(const Sound *score, bool is_tune, Buffer *file)
{
    Synth *synth = synth_create(SOUND_RATE);
    Buffer samples = {0};
    float chunk[2 * CHUNK];
    int frames = (int)((int64_t)score->step_count * score->step_milliseconds * SOUND_RATE / 1000);
    synth_follow(synth, is_tune ? &(Speaker){.tune = score->name, 1, 1}
                                : &(Speaker){{{score->name}}, 1, .effects_volume = 1});
    for (int done = 0; is_tune ? done < frames : synth_is_sounding(synth); done += CHUNK) {
        synth_render(synth, chunk, CHUNK);
        for (size_t i = 0; i < CHUNK && (!is_tune || done + (int)i < frames); i++)
            add_little_endian(&samples, (uint32_t)(int)((chunk[2 * i] + chunk[2 * i + 1]) * 16383), 2);
    }
    buffer_printf(file, "RIFF");
    add_little_endian(file, (uint32_t)samples.size + 36, 4);
    buffer_printf(file, "WAVEfmt ");
    const uint32_t format[] = {16, 1 | 1 << 16 /* plain samples, one channel */, SOUND_RATE, 2 * SOUND_RATE,
                               2 | 16 << 16 /* of 16 bits */};
    for (int i = 0; i < COUNT_OF(format); i++)
        add_little_endian(file, format[i], 4);
    buffer_printf(file, "data");
    add_little_endian(file, (uint32_t)samples.size, 4);
    buffer_add(file, buffer_span(&samples));
    buffer_free(&samples);
    free(synth);
}

static void collect(void *file, void *bytes, int size)
{
    buffer_add(file, (Span){bytes, (size_t)size});
}

static bool make_asset(const char *name, Buffer *file)
{
    if (strcmp(name, "sprites.png") == 0)
        stbi_write_png_to_func(collect, file, SHEET_SIDE, SHEET_SIDE, 4, sprite_sheet()->pixels, 0);
    else if (asset_named(FONT_ASSETS, name).size)
        buffer_set(file, asset_named(FONT_ASSETS, name));
    for (int i = 0; sound_at(i / 2); i++)
        if (strcmp(name, text_format("%s/%s.wav", i % 2 ? "tunes" : "effects", sound_at(i / 2)->name).text)
            == 0)
            render_sound(sound_at(i / 2), i % 2, file);
    return file->size;
}

/* Where a path really leads, links and all; false unless that is a plain file inside the web folder. */
static bool locate(const char *folder, const char *path, char real[PATH_MAX], int64_t *stamp)
{
    char root[PATH_MAX];
    struct stat facts;
    Buffer joined = {0};
    buffer_printf(&joined, "%s%s", folder, path);
    bool is_inside = !strstr(path, "/.") && realpath(folder, root) && realpath(joined.data, real)
                     && span_starts_with(span_of(real), root) && real[strlen(root)] == '/'
                     && stat(real, &facts) == 0 && S_ISREG(facts.st_mode) && facts.st_size <= FILE_LIMIT;
    *stamp = is_inside ? facts.st_mtim.tv_sec * 1000000000 + facts.st_mtim.tv_nsec + facts.st_size : 0;
    buffer_free(&joined);
    return is_inside;
}

static const Kept *fetch(const char *folder, const char *path)
{
    static const char made[] = "/thin/made/";
    char real[PATH_MAX];
    int64_t stamp = 0;
    bool is_made = span_starts_with(span_of(path), made);
    if (!is_made && !locate(folder, path, real, &stamp))
        return NULL;
    for (size_t i = 0; i < kept_count; i++)
        if (kept[i].stamp == stamp && strcmp(kept[i].name.data, is_made ? path : real) == 0)
            return &kept[i];
    Buffer bytes = {0};
    if (!(is_made ? make_asset(path + sizeof made - 1, &bytes)
                  : read_file(real, FILE_LIMIT, &bytes, &(Problem){0}))) {
        buffer_free(&bytes);
        return NULL;
    }
    kept = grow(kept, &kept_capacity, kept_count + 1, sizeof *kept);
    Kept *file = &kept[kept_count++];
    *file = (Kept){.plain = bytes, .stamp = stamp};
    buffer_set(&file->name, span_of(is_made ? path : real));
    pack(file);
    return file;
}

void answer_with_file(Exchange *exchange)
{
    char path[sizeof exchange->path + 16];
    snprintf(path, sizeof path, "%s%s", exchange->path,
             exchange->path[strlen(exchange->path) - 1] == '/' ? "index.html" : "");
    const Kept *file = fetch(exchange->config->web_folder, path);
    if (strcmp(exchange->method, "GET") != 0 && strcmp(exchange->method, "HEAD") != 0) {
        refuse(exchange, 405, "a file takes GET or HEAD");
    } else if (!file) {
        refuse(exchange, 404,
               strcmp(path, "/index.html")
                   ? "there is no such file"
                   : "the browser version is not built: run ./play --web --build-only, or play at /thin/");
    } else {
        exchange->is_gzipped = exchange->takes_gzip && file->packed.size < file->plain.size;
        snprintf(exchange->version, sizeof exchange->version, "\"%016" PRIx64 "%s\"", file->hash,
                 exchange->is_gzipped ? "z" : "");
        exchange->status = strstr(exchange->known_version, exchange->version) ? 304 : 200;
        exchange->type = type_of(path);
        exchange->lent = exchange->status == 200
                             ? buffer_span(exchange->is_gzipped ? &file->packed : &file->plain)
                             : (Span){0};
    }
}
