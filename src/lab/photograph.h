/* photograph.h: draws a picture with the real renderer, on a surface that no display shows, and saves it. */
#pragma once

#include "base/language.h"
#include "media/draw.h"

typedef struct {
    int width, height;
} Size;

/* As a PNG file. */
bool photograph(const DrawList *picture, Size size, const char *path, Problem *problem);
