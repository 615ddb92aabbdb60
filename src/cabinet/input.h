/* input.h: what the files that take the player's input share. No screen needs it. */
#pragma once

#include "cabinet/held.h"

/* input.c */
/* The game that has the keys, or NULL. Its own buttons only count then. */
const Game *running_game(const Cabinet *cabinet);
/* Makes it the device in hand, whose controls the help then shows. */
void take_up_device(Cabinet *cabinet, Device device);
/* Once a tick. */
void repeat_held_button(Cabinet *cabinet);

/* flurry.c: is told of every press. True if the end card must not hear of it. */
bool flurry_takes_press(Cabinet *cabinet);
