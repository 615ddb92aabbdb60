#include "media/font.h"

#include "media/outlines.h"

#include <stb/stb_truetype.h>
#include <string.h>

enum { EMPTY_BOX = 0x25A1, REMEMBERED = 512 };
enum {
    FIRST_LOOSE_ACCENT = 0x300,
    LAST_LOOSE_ACCENT = 0x36F,
    FIRST_SYLLABLE = 0xAC00,
    LAST_SYLLABLE = 0xD7A3
};

/* Jua's syllables are this much smaller than those that stand in for the ones it lacks. */
static const float STAND_IN_SHRINKAGE = 0.18f;

static struct {
    stbtt_fontinfo info;
    float em_scale; /* 0 until it is installed */
    struct {
        uint32_t character;
        Glyph glyph;
    } recent[REMEMBERED]; /* searching a font is slow */
} faces[FACE_COUNT];

static int misses;

bool font_install(Face face, Span file)
{
    if (file.size < 12 || !stbtt_InitFont(&faces[face].info, (const unsigned char *)file.data, 0))
        return false;
    memset(faces[face].recent, 0, sizeof faces[face].recent);
    faces[face].em_scale = stbtt_ScaleForMappingEmToPixels(&faces[face].info, 1);
    return true;
}

void font_install_assets(const Asset *fonts)
{
    static Buffer unpacked;
    Span round = asset_named(fonts, "round.ttf");
    if (!round.size) /* the browser's build has it packed */
        round = unpack_outlines(asset_named(fonts, "round.packed"), &unpacked);
    font_install(FACE_ROUND, round);
    font_install(FACE_CODE, asset_named(fonts, "code.ttf"));
    font_install(FACE_SPARE, asset_named(fonts, "spare.ttf"));
}

static bool look_up(Face face, uint32_t character, Glyph *glyph)
{
    Glyph *recent = &faces[face].recent[character % REMEMBERED].glyph;
    if (faces[face].em_scale > 0 && faces[face].recent[character % REMEMBERED].character != character) {
        int index = stbtt_FindGlyphIndex(&faces[face].info, (int)character), advance;
        stbtt_GetGlyphHMetrics(&faces[face].info, index, &advance, NULL);
        faces[face].recent[character % REMEMBERED].character = character;
        *recent = (Glyph){.face = face, .index = index, .advance = (float)advance * faces[face].em_scale};
    }
    if (recent->index)
        *glyph = *recent;
    return recent->index;
}

Glyph font_glyph(Face preferred, uint32_t character)
{
    Glyph glyph = {.face = FACE_CODE, .advance = 0.5f};
    if (character < ' ')
        character = ' ';
    if (character >= FIRST_LOOSE_ACCENT && character <= LAST_LOOSE_ACCENT) /* its letter is drawn plain */
        return (Glyph){.face = preferred};
    for (Face face = preferred; face < FACE_COUNT; face++) {
        if (!look_up(face, character, &glyph))
            continue;
        bool is_syllable = character >= FIRST_SYLLABLE && character <= LAST_SYLLABLE;
        if (is_syllable && preferred == FACE_ROUND && face != FACE_ROUND) {
            glyph.shrinkage = STAND_IN_SHRINKAGE;
            glyph.advance *= 1 - STAND_IN_SHRINKAGE;
        }
        return glyph;
    }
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
