/* moves.h: Hole for outside bots (docs/hole.md). */
#pragma once

#include "games/bot_play.h"

extern const BotPlay HOLE_BOT_PLAY;

/* sight.c */
void hole_tell_state(const void *state, int seat, JsonWriter *json);
