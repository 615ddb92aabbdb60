/* ranks.h: how far down a leaderboard a row is, without counting all that stand above it. */
#pragma once

#include "server/database/database.h"

enum { BAND_ROWS = 1000 /* fewer would mean more bands to add up, and more would mean more rows to count */ };

/* Of a row of `bests`, from 1. Not for use inside a transaction, since it may need one of its own. */
int64_t rank_in_scope(Database *database, const char *scope, int64_t merit, int64_t replay);
