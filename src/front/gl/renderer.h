/* renderer.h: draws a DrawList with OpenGL ES 3, which in a browser is WebGL 2. */
#pragma once

#include "base/language.h"
#include "media/draw.h"

typedef struct Renderer Renderer;

/* Needs a current context. It keeps nothing that it cannot make again, so after a lost context
 * just destroy it and create another. */
Renderer *renderer_create(Problem *problem);
/* Returns how many draw calls it took. */
int renderer_draw(Renderer *renderer, const DrawList *list, int pixel_width, int pixel_height);
void renderer_destroy(Renderer *renderer);
