/* calendar.h: today, this week and all time. Days and weeks (from Monday) follow local time.
 * A moment is in seconds since 1970. */
#pragma once

#include "base/language.h"
#include "media/text.h"

typedef enum { PERIOD_TODAY, PERIOD_WEEK, PERIOD_EVER, PERIOD_COUNT } Period;

extern const Phrase PERIOD_NAMES[PERIOD_COUNT];
extern const char *const PERIOD_WORDS[PERIOD_COUNT]; /* as a server knows them */

/* These two number the days and the weeks. */
int64_t local_day(int64_t moment);
int64_t local_week(int64_t moment);
int64_t week_of_day(int64_t day);
bool is_in_period(int64_t moment, Period period, int64_t now);
/* "2026-12-26 14:05". */
Label date_text(int64_t moment);
