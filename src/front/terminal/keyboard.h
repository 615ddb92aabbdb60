/* keyboard.h: from a terminal's reports to the cabinet's keys. */
#pragma once

#include "cabinet/cabinet.h"
#include "front/terminal/reports.h"

/* Most terminals never say that a key was let go, so a stroke is held for a moment and then released. */
typedef struct {
    int held;
    double struck_at; /* seconds */
} Keyboard;

void keyboard_pass_on(Keyboard *keyboard, Cabinet *cabinet, const InputReport *report, double now);
void keyboard_release_when_due(Keyboard *keyboard, Cabinet *cabinet, double now);
