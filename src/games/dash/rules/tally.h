/* tally.h: how long a story waits between two stages, while the view counts up the one that was cleared. */
#pragma once

#include "games/rules.h"

enum {
    TALLY_TICKS_OF_RULES_1 = 3 * TICKS_PER_SECOND, /* which no button shortens */
    TALLY_TICKS = 8 * TICKS_PER_SECOND,
    TALLY_COUNTING_TICKS = 150, /* after these, a press of Jump goes on */
    TALLY_LEAVING_TICKS = 30,   /* from that press, so that it is over before it could start the next clock */
};
