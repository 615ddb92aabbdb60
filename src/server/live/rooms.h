/* rooms.h: play between people (docs/wire.md). */
#pragma once

#include "server/live/live.h"

extern const LivePlay ROOM_PLAY;
