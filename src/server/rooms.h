/* rooms.h: play between people (docs/wire.md). */
#pragma once

#include "server/server.h"

extern const LivePlay ROOM_PLAY;
