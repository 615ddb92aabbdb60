/* program.h: GL objects that take more than a line to make. */
#pragma once

#include "base/language.h"

#include <GLES3/gl3.h>
#include <stddef.h>

/* From two shaders in assets/, each put after the `prelude` there unless that is NULL. 0 if they do not
 * compile. */
GLuint load_program(const char *prelude, const char *vertex_asset, const char *fragment_asset,
                    Problem *problem);
/* A square, smoothly sampled texture on the given unit. `format` is GL_RED or GL_RGBA. */
GLuint make_texture(int unit, int side, GLenum format, const void *pixels);
/* Turns an attribute on, and points it into the bound buffer. Bytes are read as shares of their range. */
void point_attribute(GLuint index, int count, GLenum type, size_t stride, size_t offset);
