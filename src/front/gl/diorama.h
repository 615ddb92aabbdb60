/* diorama.h: draws a diorama off screen, and copies it into the picture. */
#pragma once

#include "front/gl/program.h"
#include "media/draw.h"

typedef struct Studio Studio;

/* In pixels, from the bottom left. */
typedef struct {
    int x, y, width, height;
} Pixels;

/* NULL if the driver refuses a shader. */
Studio *studio_create(Problem *problem);
void studio_destroy(Studio *studio);
/* Before each picture. */
void studio_begin(Studio *studio, const DrawList *list);
/* The copy obeys `scissor`. Returns how many draw calls it took. It leaves its own program, vertex array,
 * buffer, viewport and blending behind. */
int studio_draw(Studio *studio, const DrawList *list, const DrawItem *item, Pixels place, Pixels scissor);
