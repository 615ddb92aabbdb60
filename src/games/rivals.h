/* rivals.h: for games that are played against someone. */
#pragma once

#include "base/language.h"

/* The levels of a versus mode. */
enum { EASY_RIVAL = 1, FAIR_RIVAL, HARD_RIVAL, SECOND_PLAYER, REMOTE_RIVAL /* only ever shown, in a room */ };
/* The first is EASY_RIVAL's. */
extern const Phrase RIVAL_NAMES[REMOTE_RIVAL];

enum { LONGEST_LEAD_TICKS = 36 }; /* how far ahead of a room's server a player may be */
