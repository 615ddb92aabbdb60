/* bot.h: Zoo's players that are not people. */
#pragma once

#include "games/rules.h"

Player zoo_bot, zoo_random_player, zoo_idle_player;
