/* window.h: the parts of the SDL front end. */
#pragma once

#include "cabinet/cabinet.h"

#include <SDL.h>

/* input.c */
void find_input_devices(Cabinet *cabinet);
void pass_on_event(Cabinet *cabinet, SDL_Window *window, const SDL_Event *event);

/* typing.c: true if a text field took the key. */
bool type_key(Cabinet *cabinet, SDL_Keysym key);
void type_text(Cabinet *cabinet, const char *text, bool is_final);
/* Turns the input method on only while a field has the cursor, or a game's line is on screen. */
void follow_typing(Cabinet *cabinet);

/* size.c */
enum { SMALLEST_WINDOW_SIDE = 320 };
typedef struct {
    int width, height; /* when it is not maximized */
    bool is_maximized;
} WindowSize;
/* As the player last left it, or the usual size, and no larger than the display. */
WindowSize size_recall(Store *store);
void size_follow(SDL_Window *window, const SDL_WindowEvent *event);
/* Stores nothing unless it has changed. */
void size_remember(Store *store);

/* audio.c */
bool audio_open(void);
void audio_follow(Speaker *speaker);
void audio_close(void);
