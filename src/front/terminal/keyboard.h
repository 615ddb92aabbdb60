/* keyboard.h: from a terminal's reports to the cabinet's keys. */
#pragma once

#include "cabinet/cabinet.h"
#include "front/terminal/reports.h"

/* Most terminals never say that a key was let go, so a stroke is held for a moment and then released. Nor do
 * they say which strokes are only the repeats of a key that is held down. */
typedef struct {
    int held;
    int last_key;
    double struck_at; /* seconds */
    bool space_is_repeating;
    bool space_is_in_doubt; /* it counts as a press unless another follows at once */
} Keyboard;

void keyboard_pass_on(Keyboard *keyboard, Cabinet *cabinet, const InputReport *report, double now);
/* Does what has been waiting for time to pass. */
void keyboard_catch_up(Keyboard *keyboard, Cabinet *cabinet, double now);
/* Something is still waiting for that. */
bool keyboard_is_busy(const Keyboard *keyboard);
