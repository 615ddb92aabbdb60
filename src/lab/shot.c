/* oraksil-shot: `oraksil-lab shot`, apart because it alone needs OpenGL. It draws with the real
 * cabinet and renderer, on a surface that no display shows. */
#include "base/memory.h"
#include "base/numbers.h"
#include "cabinet/cabinet.h"
#include "cabinet/data/memory_store.h"
#include "front/gl/renderer.h"
#include "front/native/files.h"
#include "lab/lab.h"

#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <GLES3/gl3.h>
#include <stb/stb_image_write.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { USUAL_TICKS = 600, SMALLEST_SIDE = 64, LARGEST_SIDE = 8192, LONGEST_MENU_TICKS = 36000 };

typedef struct {
    int width, height;
} Size;

static bool read_size(const char *text, Size *size, Problem *problem)
{
    Span height = span_of(text), width = span_cut(&height, 'x');
    int64_t across, down;
    if (!parse_integer(width.data, width.size, &across) || !parse_integer(height.data, height.size, &down)
        || across < SMALLEST_SIDE || down < SMALLEST_SIDE || across > LARGEST_SIDE || down > LARGEST_SIDE)
        return fail(problem, "--size는 1280x720처럼 쓰고, 한 변은 %d부터 %d까지입니다",
                    "--size must look like 1280x720, with each side from %d to %d", SMALLEST_SIDE,
                    LARGEST_SIDE);
    *size = (Size){(int)across, (int)down};
    return true;
}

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

static bool photograph(const DrawList *picture, Size size, const char *path, Problem *problem)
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
    return written;
}

static int64_t wall_clock(void)
{
    return time(NULL);
}

static int set_scene(const Arguments *arguments, Cabinet *cabinet)
{
    if (strcmp(arguments->words[1], "menu") == 0) {
        int64_t ticks = TICKS_PER_SECOND;
        Problem problem;
        const char *given = arguments->flags[FLAG_TICKS];
        if (given && !read_number("--ticks", given, 0, LONGEST_MENU_TICKS, &ticks, &problem))
            return report_misuse(arguments, &problem);
        for (int64_t tick = 0; tick < ticks; tick++)
            cabinet_frame(cabinet, 1.0 / TICKS_PER_SECOND);
        return EXIT_OK;
    }
    Run run = {0};
    Replay replay = {0};
    Buffer program = {0};
    int status = simulate(arguments, USUAL_TICKS, &run, &replay, &program, NULL);
    if (status == EXIT_OK)
        cabinet_pose(cabinet, &replay, run.game->code ? buffer_span(&program) : (Span){0});
    run_free(&run);
    replay_free(&replay);
    buffer_free(&program);
    return status;
}

static int shot(const Arguments *arguments)
{
    Size size = {1280, 720};
    Problem problem;
    if (!arguments->flags[FLAG_OUT]) {
        fail(&problem, "shot에는 --out FILE.png가 필요합니다", "shot needs --out FILE.png");
        return report_misuse(arguments, &problem);
    }
    if (arguments->flags[FLAG_SIZE] && !read_size(arguments->flags[FLAG_SIZE], &size, &problem))
        return report_misuse(arguments, &problem);
    font_install_assets(FONT_ASSETS);
    MemoryStore memory = memory_store();
    Cabinet *cabinet =
        cabinet_create((Host){.store = &memory.store, .language = arguments->language, .clock = wall_clock});
    cabinet_set_device(cabinet, size.height > size.width ? DEVICE_TOUCH : DEVICE_MOUSE, true);
    cabinet_set_device(cabinet, DEVICE_KEYBOARD, size.height <= size.width);
    cabinet_resize(cabinet, (float)size.width, (float)size.height, (Insets){0});
    int status = set_scene(arguments, cabinet);
    if (status == EXIT_OK
        && !photograph(cabinet_frame(cabinet, 0), size, arguments->flags[FLAG_OUT], &problem))
        status = report_failure(arguments, &problem);
    cabinet_destroy(cabinet);
    memory_store_free(&memory);
    return status;
}

int main(int argc, char **argv)
{
    (void)argc;
    static const Command commands[] = {{"shot", 2, 2, SHOT_FLAGS, shot}, {0}};
    return run_command_line("oraksil-lab", argv, commands,
                            (Phrase){"oraksil-lab --help 를 보세요.\n", "See oraksil-lab --help.\n"});
}
