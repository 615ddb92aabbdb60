/* judge.h: from a claimed replay to its verdict. It needs no thread, so a test can call it. */
#pragma once

#include "server/database/queue.h"

#include <stdatomic.h>

/* Hours of play. Time in which a game waits for its player with the clock stopped is next to no work, and
 * counts only towards the 24 hours that any replay may last. */
enum { MOST_HOURS_OF_PLAY = 12, MOST_COSTLY_HOURS = 2 /* where Rules.is_costly */ };

/* In a heavy mode: the bodies that are awake, added up over all ticks. It is 6,000 for three minutes. */
enum { MOST_BODY_TICKS = 65000000 };

/* Takes the next replay of a lane, and gives its verdict or moves it to a slower lane. It is left in the
 * queue if `stops` is set meanwhile. */
typedef enum { NOTHING_WAITS, JUDGED, MOVED_ON } Progress;
Progress judge_next(Database *database, Lane lane, const atomic_bool *stops);
