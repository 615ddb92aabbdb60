/* view_block.h: what every shader of a diorama is told: the camera, the light, the ground and its pits. */
#pragma once

#include "front/gl/program.h"
#include "media/diorama.h"

/* Fills the buffer, and binds it as the shaders' View. A `shadow_side` of 0 means no shadows.
 * Returns the width of a texel of the shadow map, in metres, or 0. */
float send_view(GLuint buffer, const Diorama *diorama, int shadow_side);
