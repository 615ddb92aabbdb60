/* moves.h: Zoo for outside bots (docs/zoo.md). */
#pragma once

#include "games/bot_play.h"

extern const BotPlay ZOO_BOT_PLAY;
