/* light_map.h: the light of all the lamps, painted from above into one small texture. A shader looks it up
 * once for a pixel, so a hundred lamps cost it no more than one. */
#pragma once

#include "front/gl/program.h"
#include "media/land.h"

enum { LIGHT_TEXTURE_UNIT = 3 }; /* for the shaders' `lamplight` */

GLuint make_light_map(void);
/* Paints it afresh. By day there is nothing to do. */
void send_light_map(GLuint texture, const DioramaLand *land);
