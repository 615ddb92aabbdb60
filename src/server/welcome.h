/* welcome.h: what the server says as it starts: where to play, and how others get in. */
#pragma once

#include "server/server.h"

/* To standard error. Programs take the first address in it as the one to play at. */
void say_welcome(const Config *config);
