#include "front/gl/glyph_cache.h"

#include "base/memory.h"
#include "base/numbers.h"

#include <stdlib.h>
#include <string.h>

enum { GAP = 2 }; /* the shader looks up to a texel and a half beyond a glyph */

void glyph_cache_empty(GlyphCache *cache)
{
    void *blank = allocate(GLYPH_TEXTURE_SIDE, GLYPH_TEXTURE_SIDE);
    glDeleteTextures(1, &cache->texture);
    memset(cache, 0, sizeof *cache);
    cache->texture = make_texture(GLYPH_TEXTURE_UNIT, GLYPH_TEXTURE_SIDE, GL_RED, blank);
    free(blank);
}

const CachedGlyph *glyph_cache_find(GlyphCache *cache, Glyph glyph)
{
    uint16_t *place = &cache->places[glyph.face][glyph.index];
    if (*place)
        return &cache->glyphs[*place - 1];
    GlyphField field = font_distance_field(glyph);
    if (cache->x + field.width > GLYPH_TEXTURE_SIDE) {
        cache->y += cache->shelf_height + GAP;
        cache->x = cache->shelf_height = 0;
    }
    bool fits = cache->y + field.height <= GLYPH_TEXTURE_SIDE && cache->count < MOST_CACHED_GLYPHS;
    if (fits && field.distances) {
        glActiveTexture(GL_TEXTURE0 + GLYPH_TEXTURE_UNIT);
        glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
        glTexSubImage2D(GL_TEXTURE_2D, 0, cache->x, cache->y, field.width, field.height, GL_RED,
                        GL_UNSIGNED_BYTE, field.distances);
    }
    free(field.distances);
    if (!fits)
        return NULL;
    cache->glyphs[cache->count++] =
        (CachedGlyph){cache->x, cache->y, field.width, field.height, field.left, field.top};
    cache->x += field.width + GAP;
    cache->shelf_height = max_int(cache->shelf_height, field.height);
    *place = (uint16_t)cache->count;
    return &cache->glyphs[*place - 1];
}
