/* race.h: how a race's flags count, and how it ends, in each version of the rules. */
#pragma once

#include "games/dash/rules/rules.h"

enum { POST_REACH = 5 }; /* tiles: flags and the goal count from this far above, so none is jumped */

/* The goal never does: a stage may well lead high over its own goal before it comes down to it. */
static inline bool dash_flags_count_from_any_height(const Dash *dash)
{
    return dash->rules_version >= 2;
}

/* No flag or goal counts through it. */
static inline bool hides_posts(CourseTile tile)
{
    return tile.kind == ROCK || tile.kind == ICE;
}

static inline bool dash_tally_waits_for_jump(const Dash *dash)
{
    return dash->rules_version >= 2;
}
