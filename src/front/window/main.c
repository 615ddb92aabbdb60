/* oraksil-window: the arcade in a window. `oraksil` hands over to it, with the same arguments. */
#include "base/numbers.h"
#include "front/gl/renderer.h"
#include "front/link/curl_link.h"
#include "front/native/arcade.h"
#include "front/native/files.h"
#include "front/native/requests.h"
#include "front/window/window.h"
#include "media/sprites.h"

enum { IDLE_WAIT_MS = 500 };

static struct {
    SDL_Window *window;
    Renderer *renderer;
    Cabinet *cabinet;
    bool quitting, unfocused;
} app;

static void toggle_fullscreen(void)
{
    bool is_full = SDL_GetWindowFlags(app.window) & SDL_WINDOW_FULLSCREEN;
    SDL_SetWindowFullscreen(app.window, is_full ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
}

static void copy_to_clipboard(const char *text)
{
    cabinet_report_copy(app.cabinet, SDL_SetClipboardText(text) == 0);
}

static void set_icon(void)
{
    const SpriteSheet *sheet = sprite_sheet();
    const Sprite *face = &sheet->sprites[sprite_named("puppy")];
    SDL_Surface *small =
        SDL_CreateRGBSurfaceWithFormatFrom((void *)sheet->pixels[face->y][face->x], face->width, face->height,
                                           32, sizeof sheet->pixels[0], SDL_PIXELFORMAT_RGBA32);
    SDL_Surface *icon = SDL_CreateRGBSurfaceWithFormat(0, 64, 64, 32, SDL_PIXELFORMAT_RGBA32);
    if (small && icon && SDL_BlitScaled(small, NULL, icon, NULL) == 0)
        SDL_SetWindowIcon(app.window, icon);
    SDL_FreeSurface(small);
    SDL_FreeSurface(icon);
}

static bool open_window(Store *store, Problem *problem)
{
    SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");
    /* With no display SDL would pick a driver that shows nothing, and the game would run unseen. */
    if (SDL_Init(SDL_INIT_VIDEO) != 0 || SDL_strcmp(SDL_GetCurrentVideoDriver(), "offscreen") == 0
        || SDL_strcmp(SDL_GetCurrentVideoDriver(), "dummy") == 0)
        return fail_for_want_of_display(problem);
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_ES);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 0);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0); /* a diorama has a depth buffer of its own */
    WindowSize size = size_recall(store);
    Uint32 flags = SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI;
    if (size.is_maximized)
        flags |= SDL_WINDOW_MAXIMIZED;
    app.window = SDL_CreateWindow("오락실 Oraksil", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                  size.width, size.height, flags);
    if (!app.window || !SDL_GL_CreateContext(app.window))
        return fail(
            problem, "OpenGL ES 3 창을 열지 못했습니다 (%s). ./play --web 으로 브라우저에서 할 수 있습니다",
            "could not open an OpenGL ES 3 window (%s); ./play --web plays in a browser", SDL_GetError());
    SDL_SetWindowMinimumSize(app.window, SMALLEST_WINDOW_SIDE, SMALLEST_WINDOW_SIDE);
    SDL_GL_SetSwapInterval(1);
    SDL_StopTextInput();
    set_icon();
    app.renderer = renderer_create(problem);
    return app.renderer != NULL;
}

static void fit_to_window(void)
{
    int width, height;
    SDL_GetWindowSize(app.window, &width, &height);
    cabinet_resize(app.cabinet, (float)width, (float)height, (Insets){0});
}

static void handle(const SDL_Event *event)
{
    int change = event->type == SDL_WINDOWEVENT ? event->window.event : SDL_WINDOWEVENT_NONE;
    if (event->type == SDL_WINDOWEVENT)
        size_follow(app.window, &event->window);
    if (event->type == SDL_QUIT)
        app.quitting = true;
    else if (change == SDL_WINDOWEVENT_FOCUS_LOST || change == SDL_WINDOWEVENT_MINIMIZED)
        cabinet_lose_focus(app.cabinet);
    else if (change == SDL_WINDOWEVENT_FOCUS_GAINED)
        cabinet_gain_focus(app.cabinet);
    else if (change == SDL_WINDOWEVENT_SIZE_CHANGED || change == SDL_WINDOWEVENT_EXPOSED)
        fit_to_window();
    else
        pass_on_event(app.cabinet, app.window, event);
    if (change == SDL_WINDOWEVENT_FOCUS_LOST || change == SDL_WINDOWEVENT_FOCUS_GAINED)
        app.unfocused = change == SDL_WINDOWEVENT_FOCUS_LOST;
}

/* Tests of the real window read its state from the file that this variable names. */
static void write_test_state(void)
{
    const char *path = getenv("ORAKSIL_TEST_STATE");
    Buffer json = {0};
    if (!path)
        return;
    cabinet_describe(app.cabinet, true, &json);
    write_file(path, buffer_span(&json), &(Problem){0});
    buffer_free(&json);
}

static void show_frame(double seconds)
{
    int width, height;
    SDL_GL_GetDrawableSize(app.window, &width, &height);
    renderer_draw(app.renderer, cabinet_frame(app.cabinet, seconds), width, height);
    SDL_GL_SwapWindow(app.window);
    if (cabinet_is_playing(app.cabinet))
        SDL_DisableScreenSaver();
    else
        SDL_EnableScreenSaver();
    write_test_state();
}

/* Where swapping does not wait for the display, this keeps the loop from spinning. */
static void wait_out_frame(double began)
{
    SDL_DisplayMode mode = {0};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(app.window), &mode);
    double spare = 0.8 / (mode.refresh_rate ? mode.refresh_rate : 60) - (steady_seconds() - began);
    if (spare > 0.001)
        SDL_Delay((Uint32)(spare * 1000));
}

static bool is_minimized(void)
{
    return SDL_GetWindowFlags(app.window) & SDL_WINDOW_MINIMIZED;
}

static bool should_rest(void)
{
    return cabinet_is_idle(app.cabinet) || is_minimized();
}

static void run_until_quit(void)
{
    for (double last = steady_seconds(); !app.quitting && !arcade_is_closing();) {
        cabinet_set_hidden(app.cabinet, is_minimized());
        if (should_rest()) {
            SDL_WaitEventTimeout(NULL, min_int(IDLE_WAIT_MS, milliseconds_to_rest(app.cabinet)));
            cabinet_work(app.cabinet);
            last = steady_seconds();
        }
        for (SDL_Event event; SDL_PollEvent(&event);)
            handle(&event);
        follow_typing(app.cabinet);
        double now = steady_seconds();
        if (!should_rest())
            show_frame(now - last);
        Speaker *speaker = cabinet_speaker(app.cabinet);
        speaker->tempo = app.unfocused ? 0 : speaker->tempo;
        audio_follow(speaker);
        wait_out_frame(now);
        last = now;
    }
}

static int run_arcade(const Arguments *arguments, const Request *request)
{
    Problem problem;
    Host host = arcade_host(arguments);
    if (!open_window(host.store, &problem))
        return report_failure(arguments, &problem);
    host.toggle_fullscreen = toggle_fullscreen;
    host.copy = copy_to_clipboard;
    app.cabinet = cabinet_create(host);
    fit_to_window();
    find_input_devices(app.cabinet);
    link_to_server(app.cabinet, arguments->flags[FLAG_SERVER]);
    arcade_open(app.cabinet, request);
    if (!audio_open())
        cabinet_tell(app.cabinet, "소리 장치가 없어서 조용히 놀아요",
                     "There is no sound device, so the arcade is silent");
    run_until_quit();
    link_take_leave();
    int status = arcade_close();
    size_remember(host.store);
    if (status == EXIT_OK && host.store->troubled)
        status = report_failure(arguments, &host.store->trouble);
    renderer_destroy(app.renderer);
    audio_close();
    SDL_Quit();
    return status;
}

int main(int argc, char **argv)
{
    (void)argc;
    return arcade_main(argv, run_arcade);
}
