#include "front/gl/program.h"

#include "base/assets.h"

enum { SOURCE_PARTS = 3 };

static const char *text_of(const char *asset)
{
    return asset ? asset_named(ASSETS, asset).data : "";
}

static void attach_shader(GLuint program, GLenum stage, const char *const source[SOURCE_PARTS], char *log,
                          int log_size)
{
    GLuint shader = glCreateShader(stage);
    GLint compiled = 0;
    glShaderSource(shader, SOURCE_PARTS, source, NULL);
    glCompileShader(shader);
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    if (!compiled)
        glGetShaderInfoLog(shader, log_size, NULL, log);
    glAttachShader(program, shader);
    glDeleteShader(shader);
}

GLuint load_program(Shaders shaders, Problem *problem)
{
    GLuint program = glCreateProgram();
    GLint linked = 0;
    char log[300] = "";
    const char *prelude = text_of(shaders.prelude);
    const char *vertex[SOURCE_PARTS] = {prelude, text_of(shaders.vertex), ""};
    const char *fragment[SOURCE_PARTS] = {prelude, text_of(shaders.fragment), text_of(shaders.sequel)};
    attach_shader(program, GL_VERTEX_SHADER, vertex, log, sizeof log);
    attach_shader(program, GL_FRAGMENT_SHADER, fragment, log, sizeof log);
    glLinkProgram(program);
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (linked)
        return program;
    glDeleteProgram(program);
    fail(problem, "그래픽 드라이버가 %s 셰이더를 받지 않습니다: %s",
         "the graphics driver refused the shader %s: %s", shaders.fragment, log);
    return 0;
}

GLuint make_texture(int unit, int side, GLenum format, const void *pixels)
{
    GLuint texture;
    glGenTextures(1, &texture);
    glActiveTexture(GL_TEXTURE0 + (GLenum)unit);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexImage2D(GL_TEXTURE_2D, 0, format == GL_RED ? GL_R8 : GL_RGBA8, side, side, 0, format,
                 GL_UNSIGNED_BYTE, pixels);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    return texture;
}

void point_attribute(GLuint index, int count, GLenum type, size_t stride, size_t offset)
{
    glEnableVertexAttribArray(index);
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): GL takes an offset in place of a pointer */
    glVertexAttribPointer(index, count, type, type != GL_FLOAT, (GLsizei)stride, (void *)offset);
}
