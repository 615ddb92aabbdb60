/* font.h: the typefaces, and which of them draws a character. Lengths are shares of the font size. */
#pragma once

#include "base/assets.h"
#include "base/buffer.h"

#include <stdint.h>

typedef enum {
    FACE_ROUND, /* Jua, cut down to our own texts */
    FACE_CODE,  /* Nanum Gothic Coding, cut down to the editor's needs and to what Jua lacks */
    FACE_SPARE, /* all of Nanum Gothic Coding's Hangul, for whatever a player types */
    FACE_COUNT,
} Face;

typedef struct {
    Face face;
    int index;
    float advance;
    float shrinkage; /* the share of its size that it is drawn without; `advance` allows for that */
} Glyph;

/* The bytes must stay for as long as the program runs. False if they are no font. */
bool font_install(Face face, Span file);
void font_install_assets(const Asset *fonts);
/* From the first face that has the character, starting with `preferred`; failing all, an empty box. */
Glyph font_glyph(Face preferred, uint32_t character);
/* How often a character has been asked for that no installed face has. A browser then fetches FACE_SPARE. */
int font_misses(void);

/* A glyph as a distance field: 128 on its edge, more inside, less outside, fading to 0 at
 * FIELD_REACH pixels. One small picture then draws the glyph sharply at any size, outline and all. */
enum { FIELD_FONT_SIZE = 48, FIELD_REACH = 10 };

typedef struct {
    uint8_t *distances; /* NULL for a blank; release with free() */
    int width, height;
    int left, top; /* from the pen on the baseline */
} GlyphField;

GlyphField font_distance_field(Glyph glyph);
