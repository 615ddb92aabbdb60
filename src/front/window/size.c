/* The window's size, which is remembered from one run to the next. */
#include "front/window/window.h"

#include "runs/settings.h"

enum {
    LARGEST_SIDE = 32767,
    MAXIMIZING_MS = 250, /* X11 may report the new size this long before it reports the reason */
};

static const Setting WIDTH_SETTING = {"window.width", SMALLEST_WINDOW_SIDE, LARGEST_SIDE, 0};
static const Setting HEIGHT_SETTING = {"window.height", SMALLEST_WINDOW_SIDE, LARGEST_SIDE, 0};
static const Setting MAXIMIZED_SETTING = {"window.maximized", 0, 1, 0};

static WindowSize opening, latest, previous;
static Uint32 resized_at;

WindowSize size_recall(Store *store)
{
    Settings settings = {0};
    settings_load(&settings, store);
    SDL_Rect display = {.w = 1280, .h = 720};
    SDL_GetDisplayUsableBounds(0, &display);
    int width = setting_value(&settings, WIDTH_SETTING), height = setting_value(&settings, HEIGHT_SETTING);
    if (!width || !height) {
        height = SDL_min(display.h, SDL_max(720, display.h * 2 / 3));
        width = height * 16 / 9;
    }
    opening = latest = previous = (WindowSize){.width = SDL_min(width, display.w),
                                               .height = SDL_min(height, display.h),
                                               .is_maximized = setting_value(&settings, MAXIMIZED_SETTING)};
    return opening;
}

void size_follow(SDL_Window *window, const SDL_WindowEvent *event)
{
    Uint32 flags = SDL_GetWindowFlags(window);
    if (flags & (SDL_WINDOW_FULLSCREEN | SDL_WINDOW_MINIMIZED))
        return;
    if (event->event == SDL_WINDOWEVENT_RESIZED && !(flags & SDL_WINDOW_MAXIMIZED)) {
        previous = latest;
        latest = (WindowSize){.width = event->data1, .height = event->data2};
        resized_at = event->timestamp;
    } else if (event->event == SDL_WINDOWEVENT_MAXIMIZED) {
        if (event->timestamp - resized_at < MAXIMIZING_MS)
            latest = previous;
        latest.is_maximized = true;
    } else if (event->event == SDL_WINDOWEVENT_RESTORED) {
        latest.is_maximized = flags & SDL_WINDOW_MAXIMIZED;
    }
}

void size_remember(Store *store)
{
    bool was_resized = latest.width != opening.width || latest.height != opening.height;
    if (!was_resized && latest.is_maximized == opening.is_maximized)
        return;
    Settings settings = {0};
    settings_load(&settings, store); /* afresh: the cabinet, or another copy, may have changed the rest */
    if (was_resized) {
        setting_choose(&settings, WIDTH_SETTING, latest.width);
        setting_choose(&settings, HEIGHT_SETTING, latest.height);
    }
    setting_choose(&settings, MAXIMIZED_SETTING, latest.is_maximized);
    settings_save(&settings, store);
}
