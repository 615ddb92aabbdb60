/* made_files.h: the thin page's fonts, sprites and sounds, as files that a browser can read. */
#pragma once

#include "base/buffer.h"

/* The name is "sprites.png", a font's, "effects/NAME.wav" or "tunes/NAME.wav". False for any other. */
bool make_file(const char *name, Buffer *file);
