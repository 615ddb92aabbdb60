/* Compresses with zlib. */
#include "server/http/gzip.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>
#define ZLIB_CONST
#include <zlib.h>

enum {
    GZIP_WINDOW = 15 + 16,       /* zlib's way to say: the largest window, and a gzip header */
    SMALLEST_WORTH_IT = 1 << 10, /* bytes: less than this is one packet either way */
    USUAL_MEMORY_LEVEL = 8,
};

static void gzip(Span plain, int level, Buffer *gzipped)
{
    z_stream stream = {.next_in = (const Bytef *)plain.data, .avail_in = (uInt)plain.size};
    deflateInit2(&stream, level, Z_DEFLATED, GZIP_WINDOW, USUAL_MEMORY_LEVEL, Z_DEFAULT_STRATEGY);
    stream.avail_out = (uInt)deflateBound(&stream, stream.avail_in);
    char *bytes = allocate(stream.avail_out, 1);
    stream.next_out = (Bytef *)bytes;
    deflate(&stream, Z_FINISH);
    buffer_set(gzipped, (Span){bytes, stream.total_out});
    deflateEnd(&stream);
    free(bytes);
}

void gzip_well(Span plain, Buffer *gzipped)
{
    gzip(plain, Z_DEFAULT_COMPRESSION, gzipped);
}

static bool is_text(const char *content_type)
{
    return content_type
           && (strstr(content_type, "text/") || strstr(content_type, "json") || strstr(content_type, "svg"));
}

void gzip_answer(Exchange *exchange)
{
    if (!exchange->takes_gzip || exchange->answer.size < SMALLEST_WORTH_IT
        || !is_text(exchange->content_type))
        return;
    Buffer gzipped = {0};
    gzip(buffer_span(&exchange->answer), Z_BEST_SPEED, &gzipped);
    buffer_free(&exchange->answer);
    exchange->answer = gzipped;
    exchange->is_gzipped = true;
}
