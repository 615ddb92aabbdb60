#include "runs/calendar.h"

#include <time.h>

const char *const PERIOD_WORDS[PERIOD_COUNT] = {"day", "week", "all"};
const Phrase PERIOD_NAMES[PERIOD_COUNT] = {{"오늘", "Today"}, {"이번 주", "This week"}, {"역대", "All time"}};

enum {
    SECONDS_PER_DAY = 24 * 60 * 60,
    DAYS_PER_WEEK = 7,
    MONDAY_TO_THURSDAY = 3, /* 1 January 1970 was a Thursday, and we count from the Monday before it */
};

static struct tm local_time(int64_t moment)
{
    time_t seconds = (time_t)moment;
    struct tm local = {0};
    localtime_r(&seconds, &local);
    return local;
}

int64_t local_day(int64_t moment)
{
    int64_t local_seconds = moment + local_time(moment).tm_gmtoff;
    return local_seconds / SECONDS_PER_DAY + MONDAY_TO_THURSDAY;
}

int64_t week_of_day(int64_t day)
{
    return day / DAYS_PER_WEEK;
}

int64_t local_week(int64_t moment)
{
    return week_of_day(local_day(moment));
}

bool is_in_period(int64_t moment, Period period, int64_t now)
{
    switch (period) {
    case PERIOD_TODAY: return local_day(moment) == local_day(now);
    case PERIOD_WEEK: return local_week(moment) == local_week(now);
    default: return true;
    }
}

Label date_text(int64_t moment)
{
    struct tm day = local_time(moment);
    return text_format("%d-%02d-%02d %02d:%02d", day.tm_year + 1900, day.tm_mon + 1, day.tm_mday, day.tm_hour,
                       day.tm_min);
}
