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
/* Turns the input method on only while a field has the cursor. */
void follow_typing(Cabinet *cabinet);

/* audio.c */
bool audio_open(void);
void audio_follow(Speaker *speaker);
void audio_close(void);
