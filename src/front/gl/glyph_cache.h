/* glyph_cache.h: a texture that is filled with glyphs as they are first needed. */
#pragma once

#include "front/gl/program.h"
#include "media/font.h"

enum {
    GLYPH_TEXTURE_UNIT = 1,
    GLYPH_TEXTURE_SIDE = 2048,
    MOST_CACHED_GLYPHS = 2048,
    GLYPHS_PER_FACE = 1 << 16
};

typedef struct {
    int x, y, width, height; /* in the texture; a blank has no width */
    int left, top;
} CachedGlyph;

typedef struct {
    GLuint texture;
    uint16_t places[FACE_COUNT][GLYPHS_PER_FACE]; /* in `glyphs`, plus 1 */
    CachedGlyph glyphs[MOST_CACHED_GLYPHS];
    int count, x, y, shelf_height;
} GlyphCache;

/* NULL if it is full: draw whatever uses it so far, empty it, and ask again. */
const CachedGlyph *glyph_cache_find(GlyphCache *cache, Glyph glyph);
/* Also what makes a zeroed cache ready. */
void glyph_cache_empty(GlyphCache *cache);
