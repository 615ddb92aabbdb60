/* scores.h: the leaderboards in the database. A failure is left in the database, for database_settle. */
#pragma once

#include "runs/records.h"
#include "server/database/database.h"

enum { ANY = -1 };

/* The plays that are ranked against one another. They are always of one version of the rules. */
typedef struct {
    const Game *game;
    int mode, rules_version;
    int64_t level, seed; /* or ANY */
    Period period;
    int64_t moment; /* which day or week */
} Scope;

/* A replay that a player has sent. */
typedef struct {
    int64_t id, player, received_at;
} Submission;

/* The columns of a page. */
enum { PAGE_NAME, PAGE_SCORE, PAGE_REPLAY, PAGE_WON, PAGE_CLOCK, PAGE_LEVEL_REACHED, PAGE_BY_BOT };

/* Leaves each player's best as the database's answer, in order of rank. */
bool scores_ask_for_page(Database *database, Scope scope, int64_t rows_above, int64_t row_count);

/* Each settles a submission that is still pending, and does nothing to any other. One whose fingerprint has
 * been seen before is rejected after all. */
bool scores_accept(Database *database, Submission submission, const Replay *replay, uint64_t fingerprint);
bool scores_reject(Database *database, int64_t replay, const char *reason);

/* False if there is none, or on a failure. */
bool scores_remove(Database *database, int64_t replay);
bool scores_remove_player(Database *database, int64_t player);
