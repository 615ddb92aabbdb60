/* bot.h: Duel's players that are not people. They take a person's seat; rivals belong to the rules. */
#pragma once

#include "games/rules.h"

Player duel_bot, duel_random_player, duel_idle_player;
