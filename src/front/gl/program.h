/* program.h: GL objects that take more than a line to make. */
#pragma once

#include "base/language.h"

#include <GLES3/gl3.h>

/* From two shaders in assets/. 0 if they do not compile. */
GLuint load_program(const char *vertex_asset, const char *fragment_asset, Problem *problem);
/* A square, smoothly sampled texture on the given unit. `format` is GL_RED or GL_RGBA. */
GLuint make_texture(int unit, int side, GLenum format, const void *pixels);
