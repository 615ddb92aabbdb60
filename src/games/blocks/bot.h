#pragma once

#include "games/rules.h"

Player blocks_bot, blocks_random_player, blocks_idle_player;
