/* rounds.h: playing a round of an event. A try has a save of its own, which no list of saves shows. It ends
 * by itself when the event does, and however it ends it is entered. So there is no free try: giving up enters
 * it as it stands, and quitting keeps it to be continued.
 *
 * Start it from the event's screen, which its end card then leads back to. */
#pragma once

#include "cabinet/screen.h"

typedef struct {
    const char *code;
    int round; /* from 0 */
    const Game *game;
    Setup setup; /* usual_setup, with the round's level and rules */
    bool takes_any_seed;
    int seconds_left; /* of the event */
    int tries_left;   /* this one included: see event_tries_used */
} Round;

/* Goes on with the signed-in player's try at that round if there is one, and else starts one. If it can do
 * neither, it says why in a notice. */
void play_round(Cabinet *cabinet, Round round);
bool round_can_be_continued(const Cabinet *cabinet, const char *code, int round);
/* Pass on each answer about an event that has started, with 0 once it has ended or is gone. */
void rounds_hear_time_left(Cabinet *cabinet, const char *code, int seconds_left);

/* ---- For cabinet.c ---- */

/* Ends and enters every try whose time is up. True if the screen has changed. */
bool rounds_work(Cabinet *cabinet);
/* Seconds until rounds_work has something to do, or NEVER. */
double rounds_next_work(const Cabinet *cabinet);
/* The signed-in player's try that was on screen when the arcade was closed, or NULL. */
const Save *round_left_open(const Cabinet *cabinet);
