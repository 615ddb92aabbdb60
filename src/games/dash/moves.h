/* moves.h: Dash for outside bots (docs/dash.md). */
#pragma once

#include "games/bot_play.h"

extern const BotPlay DASH_BOT_PLAY;
/* NULL if no move holds just these HOLD_ buttons. */
const char *dash_move_name(int buttons);

/* sight.c */
void dash_tell_state(const void *state, int seat, JsonWriter *json);
