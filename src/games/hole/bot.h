/* bot.h: Hole's players that are not people. */
#pragma once

#include "games/rules.h"

Player hole_bot, hole_random_player, hole_idle_player;
