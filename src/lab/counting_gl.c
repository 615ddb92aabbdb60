#include "lab/counting_gl.h"

#include "base/memory.h"

#include <GLES3/gl3.h>
#include <string.h>

/* NOLINTBEGIN(misc-unused-parameters): each takes what OpenGL's own does, and needs little of it */
#pragma GCC diagnostic ignored "-Wunused-parameter"

static Drawn drawn;

Drawn take_drawn(void)
{
    Drawn taken = drawn;
    drawn = (Drawn){0};
    return taken;
}

static void count_draw(GLenum mode, long vertices, long instances)
{
    drawn.calls++;
    drawn.triangles += instances * (mode == GL_TRIANGLES ? vertices / 3 : vertices - 2);
}

/* As a driver would, so that it is timed. */
static void copy(const void *data, size_t size)
{
    static void *room;
    static size_t capacity;
    room = grow(room, &capacity, size, 1);
    memcpy(room, data, size);
}

static void name_all(GLsizei n, GLuint *names)
{
    for (int i = 0; i < n; i++)
        names[i] = 1;
}

void glBufferData(GLenum target, GLsizeiptr size, const void *data, GLenum usage)
{
    copy(data, (size_t)size);
}

GLuint glCreateProgram(void)
{
    return 1;
}

GLuint glCreateShader(GLenum type)
{
    return 1;
}

void glDrawArrays(GLenum mode, GLint first, GLsizei count)
{
    count_draw(mode, count, 1);
}

void glDrawArraysInstanced(GLenum mode, GLint first, GLsizei count, GLsizei instancecount)
{
    count_draw(mode, count, instancecount);
}

void glDrawElementsInstanced(GLenum mode, GLsizei count, GLenum type, const void *indices,
                             GLsizei instancecount)
{
    count_draw(mode, count, instancecount);
}

void glGenBuffers(GLsizei n, GLuint *buffers)
{
    name_all(n, buffers);
}

void glGenFramebuffers(GLsizei n, GLuint *framebuffers)
{
    name_all(n, framebuffers);
}

void glGenRenderbuffers(GLsizei n, GLuint *renderbuffers)
{
    name_all(n, renderbuffers);
}

void glGenTextures(GLsizei n, GLuint *textures)
{
    name_all(n, textures);
}

void glGenVertexArrays(GLsizei n, GLuint *arrays)
{
    name_all(n, arrays);
}

void glGetProgramiv(GLuint program, GLenum pname, GLint *params)
{
    *params = GL_TRUE;
}

void glGetShaderInfoLog(GLuint shader, GLsizei bufSize, GLsizei *length, GLchar *infoLog)
{
    infoLog[0] = '\0';
}

void glGetShaderiv(GLuint shader, GLenum pname, GLint *params)
{
    *params = GL_TRUE;
}

GLuint glGetUniformBlockIndex(GLuint program, const GLchar *uniformBlockName)
{
    return 0;
}

GLint glGetUniformLocation(GLuint program, const GLchar *name)
{
    return 0;
}

/* The rest do nothing. */
/* clang-format off */
void glActiveTexture(GLenum texture) {}
void glAttachShader(GLuint program, GLuint shader) {}
void glBindBuffer(GLenum target, GLuint buffer) {}
void glBindBufferBase(GLenum target, GLuint index, GLuint buffer) {}
void glBindFramebuffer(GLenum target, GLuint framebuffer) {}
void glBindRenderbuffer(GLenum target, GLuint renderbuffer) {}
void glBindTexture(GLenum target, GLuint texture) {}
void glBindVertexArray(GLuint array) {}
void glBlendFunc(GLenum sfactor, GLenum dfactor) {}
void glBlitFramebuffer(GLint srcX0, GLint srcY0, GLint srcX1, GLint srcY1, GLint dstX0, GLint dstY0, GLint dstX1, GLint dstY1, GLbitfield mask, GLenum filter) {}
void glClear(GLbitfield mask) {}
void glClearColor(GLfloat red, GLfloat green, GLfloat blue, GLfloat alpha) {}
void glCompileShader(GLuint shader) {}
void glCullFace(GLenum mode) {}
void glDeleteBuffers(GLsizei n, const GLuint *buffers) {}
void glDeleteFramebuffers(GLsizei n, const GLuint *framebuffers) {}
void glDeleteProgram(GLuint program) {}
void glDeleteRenderbuffers(GLsizei n, const GLuint *renderbuffers) {}
void glDeleteShader(GLuint shader) {}
void glDeleteTextures(GLsizei n, const GLuint *textures) {}
void glDeleteVertexArrays(GLsizei n, const GLuint *arrays) {}
void glDisable(GLenum cap) {}
void glEnable(GLenum cap) {}
void glEnableVertexAttribArray(GLuint index) {}
void glFramebufferRenderbuffer(GLenum target, GLenum attachment, GLenum renderbuffertarget, GLuint renderbuffer) {}
void glFramebufferTexture2D(GLenum target, GLenum attachment, GLenum textarget, GLuint texture, GLint level) {}
void glLinkProgram(GLuint program) {}
void glPixelStorei(GLenum pname, GLint param) {}
void glRenderbufferStorageMultisample(GLenum target, GLsizei samples, GLenum internalformat, GLsizei width, GLsizei height) {}
void glScissor(GLint x, GLint y, GLsizei width, GLsizei height) {}
void glShaderSource(GLuint shader, GLsizei count, const GLchar *const*string, const GLint *length) {}
void glTexImage2D(GLenum target, GLint level, GLint internalformat, GLsizei width, GLsizei height, GLint border, GLenum format, GLenum type, const void *pixels) {}
void glTexParameteri(GLenum target, GLenum pname, GLint param) {}
void glTexStorage2D(GLenum target, GLsizei levels, GLenum internalformat, GLsizei width, GLsizei height) {}
void glTexSubImage2D(GLenum target, GLint level, GLint xoffset, GLint yoffset, GLsizei width, GLsizei height, GLenum format, GLenum type, const void *pixels) {}
void glUniform1i(GLint location, GLint v0) {}
void glUniform2f(GLint location, GLfloat v0, GLfloat v1) {}
void glUniformBlockBinding(GLuint program, GLuint uniformBlockIndex, GLuint uniformBlockBinding) {}
void glUseProgram(GLuint program) {}
void glVertexAttribDivisor(GLuint index, GLuint divisor) {}
void glVertexAttribPointer(GLuint index, GLint size, GLenum type, GLboolean normalized, GLsizei stride, const void *pointer) {}
void glViewport(GLint x, GLint y, GLsizei width, GLsizei height) {}
/* clang-format on */

/* NOLINTEND(misc-unused-parameters) */
