#include "lab/photograph.h"

#include "base/memory.h"
#include "front/gl/renderer.h"
#include "front/native/files.h"

#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <GLES3/gl3.h>
#include <stb/stb_image_write.h>
#include <stdlib.h>

static bool open_surface(Size size, Problem *problem)
{
    const EGLint wanted[] = {EGL_SURFACE_TYPE,
                             EGL_PBUFFER_BIT,
                             EGL_RENDERABLE_TYPE,
                             EGL_OPENGL_ES3_BIT,
                             EGL_RED_SIZE,
                             8,
                             EGL_ALPHA_SIZE,
                             8,
                             EGL_NONE};
    EGLDisplay display = eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, NULL, NULL);
    EGLConfig config;
    EGLint count = 0;
    if (eglInitialize(display, NULL, NULL) && eglChooseConfig(display, wanted, &config, 1, &count) && count) {
        EGLSurface surface = eglCreatePbufferSurface(
            display, config, (EGLint[]){EGL_WIDTH, size.width, EGL_HEIGHT, size.height, EGL_NONE});
        EGLContext context = eglCreateContext(display, config, EGL_NO_CONTEXT,
                                              (EGLint[]){EGL_CONTEXT_MAJOR_VERSION, 3, EGL_NONE});
        if (context && eglMakeCurrent(display, surface, surface, context))
            return true;
    }
    return fail(problem, "OpenGL ES 3을 쓸 수 없습니다 (EGL 오류 %x)",
                "OpenGL ES 3 is not available (EGL error %x)", eglGetError());
}

static void collect(void *png, void *bytes, int size)
{
    buffer_add(png, (Span){bytes, (size_t)size});
}

bool photograph(const DrawList *picture, Size size, const char *path, Problem *problem)
{
    Renderer *renderer = open_surface(size, problem) ? renderer_create(problem) : NULL;
    if (!renderer)
        return false;
    void *pixels = allocate((size_t)size.width * (size_t)size.height, 4);
    Buffer png = {0};
    renderer_draw(renderer, picture, size.width, size.height);
    glReadPixels(0, 0, size.width, size.height, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    stbi_flip_vertically_on_write(1);
    stbi_write_png_to_func(collect, &png, size.width, size.height, 4, pixels, 0);
    bool written = write_file(path, buffer_span(&png), problem);
    buffer_free(&png);
    free(pixels);
    renderer_destroy(renderer);
    eglDestroySurface(eglGetCurrentDisplay(), eglGetCurrentSurface(EGL_DRAW));
    eglDestroyContext(eglGetCurrentDisplay(), eglGetCurrentContext());
    return written;
}
