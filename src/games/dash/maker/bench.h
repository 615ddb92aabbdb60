/* bench.h: what the parts of the maker's screen share. */
#pragma once

#include "games/dash/maker/draft.h"

typedef struct {
    Draft draft;
    MapCell cursor;
} Bench;
