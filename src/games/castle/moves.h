/* moves.h: Castle for outside bots (docs/castle.md).
 *   moves.c  the commands that may be given, and carrying one out
 *   sight.c  what the player has been shown, as JSON */
#pragma once

#include "games/bot_play.h"
#include "games/castle/rules/rules.h"
#include "media/text.h"

extern const BotPlay CASTLE_BOT_PLAY;

void castle_tell_state(const void *state, int seat, JsonWriter *json);
/* "great hall". One that no light has shown goes by its place on the map: "dark room 2 1 0". */
Label castle_room_label(const Castle *castle, int room);
