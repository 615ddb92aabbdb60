/* program.h: GL objects that take more than a line to make. */
#pragma once

#include "base/language.h"

#include <GLES3/gl3.h>
#include <stddef.h>

/* Files in assets/. Each shader is put after the prelude, and the fragment shader before its sequel. */
typedef struct {
    const char *vertex, *fragment;
    const char *prelude, *sequel; /* or NULL */
} Shaders;

/* 0 if they do not compile. */
GLuint load_program(Shaders shaders, Problem *problem);
/* A square, smoothly sampled texture on the given unit. `format` is GL_RED or GL_RGBA. */
GLuint make_texture(int unit, int side, GLenum format, const void *pixels);
/* Turns an attribute on, and points it into the bound buffer. Bytes are read as shares of their range. */
void point_attribute(GLuint index, int count, GLenum type, size_t stride, size_t offset);
