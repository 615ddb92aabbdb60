/* bot.h: Blocks' players that are not people. */
#pragma once

#include "games/rules.h"

Player blocks_bot, blocks_random_player, blocks_idle_player;
