/* plain_online.h: oraksil GAME --plain --server URL. A cabinet that nobody sees sends the result. */
#pragma once

#include "front/native/arguments.h"
#include "runs/launch.h"

/* Returns the exit status. */
int play_plain_online(const Arguments *arguments, Launch launch);
