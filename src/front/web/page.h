/* page.h: what the browser's C files share. The page's side of all this is web/oraksil.d.ts. */
#pragma once

#include "cabinet/cabinet.h"

#include <emscripten.h>

/* Marks a function that the page calls. */
#define FOR_PAGE EMSCRIPTEN_KEEPALIVE
#pragma GCC diagnostic ignored "-Wmissing-prototypes"

extern Cabinet *web_cabinet;

/* These are the page's, by way of imports.js. */
void page_store(const char *key, const char *bytes, size_t size);
void page_remove(const char *key);
void page_ask_for_file(const char *suffix);
void page_offer_file(const char *name, const char *bytes, size_t size);
void page_share(const char *query, const char *message);
void page_copy(const char *text);
void page_toggle_fullscreen(void);
/* Writes UTF-8 to `out`, and returns its size or -1. */
int page_decode(const char *label, const char *bytes, size_t size, char *out);
void page_play(const char *name, int semitones);
double page_now(void);
double page_steady_now(void);
void page_request(const char *method, const char *path, const char *token, const char *body, size_t size);
void page_connect(const char *code);
void page_send(const char *bytes, size_t size);
void page_show_code(const char *code, bool copies_link);

Store *web_store(void);
/* Hands the speaker's cues to the page, and its tune to the synthesizer. */
void web_follow_speaker(void);
