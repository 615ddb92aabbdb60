/* held.h: the keys, buttons and fingers that are down, and whether the top screen knows of them.
 * Whatever hears of a press is owed its release, even if screens or bindings have changed since. */
#pragma once

#include "cabinet/screen.h"

/* Each source has a number: first the keys, then a pad's buttons, then the ways of its stick. */
enum {
    FIRST_PAD_SOURCE = KEY_COUNT,
    FIRST_STICK_SOURCE = FIRST_PAD_SOURCE + PAD_BUTTON_COUNT,
    SOURCE_COUNT = FIRST_STICK_SOURCE + PAD_BUTTON_COUNT,
    MOST_FINGERS = 10,
};

/* A key, a pad's button, or one way of a stick. */
typedef struct {
    bool is_down;
    bool is_sent;  /* as `button`, which is owed a release */
    bool is_spent; /* on a menu, so a game must not hear of it too */
    int button;
} Source;

typedef struct {
    bool is_down, is_sent;
    Pointer pointer;
} Finger;

/* The presses that run on from a game into its end card. It ends at the earlier of these times. */
typedef struct {
    float lull_at, over_at;
} Flurry;

typedef struct Held {
    Source sources[SOURCE_COUNT];
    Finger fingers[MOST_FINGERS]; /* those that no widget took */
    bool stick_pushed[PAD_BUTTON_COUNT];
    int repeating;    /* the direction that is held, or NO_BUTTON */
    int repeat_ticks; /* until it presses again */
    Flurry flurry;
} Held;

/* What a source means in `game`, or with NULL in a menu. It may be NO_BUTTON. */
int button_of_source(const Cabinet *cabinet, const Game *game, int source);
/* The caller then tells the screen. */
void note_press(Held *held, Source *source, int button);
void send_release(Cabinet *cabinet, Source *source);

/* The keys themselves may still be down: press_what_is_held goes by that. */
void release_all_buttons(Cabinet *cabinet);
/* Tells the top screen's game of the keys and fingers that went down before it could hear. With no game
 * it does nothing. */
void press_what_is_held(Cabinet *cabinet, const Game *game);
