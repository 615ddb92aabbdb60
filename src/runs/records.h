/* records.h: the best games of today, this week and all time.
 *
 * There is no table to keep up: each record is a replay in a file of its own, and the tables are
 * worked out from those. So two copies of the arcade can never overwrite each other's records. */
#pragma once

#include "runs/replay.h"
#include "runs/store.h"

enum { RECORDS_KEPT = 5 }; /* for each board and period */

typedef enum { PERIOD_TODAY, PERIOD_WEEK, PERIOD_EVER, PERIOD_COUNT } Period;

extern const Phrase PERIOD_NAMES[PERIOD_COUNT];
extern const char *const PERIOD_WORDS[PERIOD_COUNT]; /* as a server knows them */

/* Results that may be compared. */
typedef struct {
    const Game *game;
    int mode, first_level;
    int rules_version;
} Leaderboard;

typedef struct {
    FileName file_name;
    Leaderboard leaderboard;
    Standing standing;

    int64_t played_at;
} Record;

/* Sorted by board, and the best first. Start as {0}. */
typedef struct {
    Record *list;
    size_t count, capacity;
} Records;

Leaderboard leaderboard_of(const Game *game, const Setup *setup);
/* The one that a new game would be on. */
Leaderboard newest_leaderboard(const Game *game, int mode, int first_level);
/* True if newer rules have since given its mode another leaderboard. */
bool leaderboard_is_old(Leaderboard leaderboard);
bool same_leaderboard(Leaderboard a, Leaderboard b);
/* Days and weeks (from Monday) follow local time. */
int64_t local_day(int64_t moment);
bool is_in_period(int64_t moment, Period period, int64_t now);

bool replay_sets_record(const Replay *replay);
void records_load(Records *records, Store *store);
/* Fills `best` and returns how many there are. */
int records_best(const Records *records, Leaderboard leaderboard, Period period, int64_t now,
                 const Record *best[RECORDS_KEPT]);
/* The best that is not unfinished, or NULL. */
const Record *record_to_beat(const Records *records, Leaderboard leaderboard, Period period, int64_t now);
/* A game that was lost, in a mode that needs a win. It is kept, but is nobody's best. */
bool is_unfinished(Leaderboard leaderboard, Standing standing);
/* Stores a finished game, drops those of its board that can be in no table any more, and loads the rest. */
FileName records_add(Records *records, Store *store, Replay *replay);
void records_free(Records *records);

/* A score or a time, as the mode ranks. */
Label record_result(const Record *record);
Label leaderboard_name(Leaderboard leaderboard, Language language);
/* How far a game got: "Level 3". It may be empty. */
Label standing_words(Leaderboard leaderboard, Standing standing, Language language);
/* "2026-12-26 14:05", in local time. */
Label date_text(int64_t moment);
