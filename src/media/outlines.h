/* outlines.h: a font as tools/outlines.py packs it, to make the browser's download smaller.
 *
 * It is a TrueType file but for two tables. "loca", which says where each glyph starts, is all zeros. "glyf"
 * holds these numbers:
 *
 *     for each glyph      how many outlines it has
 *       for each outline    the x and y of its start, and how many arcs it has
 *         for each arc        the steps in x and y to its end, and its bend
 *
 * The bend is how far the arc's middle lies to the left of a straight line. A number is one signed byte, or
 * -128 and then two bytes, the high one first.
 *
 * Only the build writes this, and only the program that it is built into reads it, so it has no version. */
#pragma once

#include "base/buffer.h"

/* Fills `font` with a file that font_install can use, and returns that. It is empty if `packed` is. */
Span unpack_outlines(Span packed, Buffer *font);
