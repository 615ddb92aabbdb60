#include "media/font.h"

#include <stb/stb_truetype.h>

enum { EMPTY_BOX = 0x25A1 };

static struct {
    stbtt_fontinfo info;
    float em_scale; /* 0 until it is installed */
} faces[FACE_COUNT];

static int misses;

bool font_install(Face face, Span file)
{
    if (file.size < 12 || !stbtt_InitFont(&faces[face].info, (const unsigned char *)file.data, 0))
        return false;
    faces[face].em_scale = stbtt_ScaleForMappingEmToPixels(&faces[face].info, 1);
    return true;
}

void font_install_assets(const Asset *fonts)
{
    font_install(FACE_ROUND, asset_named(fonts, "round.ttf"));
    font_install(FACE_CODE, asset_named(fonts, "code.ttf"));
    font_install(FACE_SPARE, asset_named(fonts, "spare.ttf"));
}

static bool look_up(Face face, uint32_t character, Glyph *glyph)
{
    int index = faces[face].em_scale > 0 ? stbtt_FindGlyphIndex(&faces[face].info, (int)character) : 0,
        advance;
    if (!index)
        return false;
    stbtt_GetGlyphHMetrics(&faces[face].info, index, &advance, NULL);
    *glyph = (Glyph){face, index, (float)advance * faces[face].em_scale};
    return true;
}

Glyph font_glyph(Face preferred, uint32_t character)
{
    Glyph glyph = {FACE_CODE, 0, 0.5f};
    if (character < ' ')
        character = ' ';
    for (Face face = preferred; face < FACE_COUNT; face++)
        if (look_up(face, character, &glyph))
            return glyph;
    misses++;
    look_up(FACE_CODE, EMPTY_BOX, &glyph);
    return glyph;
}

int font_misses(void)
{
    return misses;
}

GlyphField font_distance_field(Glyph glyph)
{
    GlyphField field = {0};
    if (glyph.index)
        field.distances = stbtt_GetGlyphSDF(
            &faces[glyph.face].info, faces[glyph.face].em_scale * FIELD_FONT_SIZE, glyph.index, FIELD_REACH,
            128, 128.0f / FIELD_REACH, &field.width, &field.height, &field.left, &field.top);
    return field;
}
