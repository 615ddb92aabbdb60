/* unpack.c: the small program that a browser downloads as oraksil.wasm. The arcade is inside it, packed by
 * tools/pack.py, and web/unpack.js asks for it.
 *
 * A host sends files with gzip at best, and LZMA makes the arcade a sixth smaller than that. */
#include <emscripten.h>
#include <lzma/LzmaDec.h>
#include <stdlib.h>

#include "front/web/unpack/unpack.h"

/* A .lzma file starts with how it was packed, and then eight bytes for a size that Python does not fill in.
 */
enum { HEADER_SIZE = LZMA_PROPS_SIZE + 8 };

static void *allocate(void *allocator, size_t size)
{
    (void)allocator;
    return malloc(size);
}

static void release(void *allocator, void *memory)
{
    (void)allocator;
    free(memory);
}

EMSCRIPTEN_KEEPALIVE size_t arcade_size(void)
{
    return ARCADE_SIZE;
}

EMSCRIPTEN_KEEPALIVE const uint8_t *unpack_arcade(void)
{
    const Byte *header = (const Byte *)PACKED_ARCADE;
    size_t size = ARCADE_SIZE;
    size_t packed_size = PACKED_ARCADE_SIZE - HEADER_SIZE;
    ISzAlloc allocator = {.Alloc = allocate, .Free = release};
    ELzmaStatus status;

    uint8_t *arcade = malloc(size);
    if (!arcade)
        return NULL;
    SRes result = LzmaDecode(arcade, &size, header + HEADER_SIZE, &packed_size, header, LZMA_PROPS_SIZE,
                             LZMA_FINISH_END, &status, &allocator);
    if (result != SZ_OK || status != LZMA_STATUS_FINISHED_WITH_MARK || size != ARCADE_SIZE) {
        free(arcade);
        return NULL;
    }
    return arcade;
}
