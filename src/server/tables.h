/* tables.h: the schema, and the score tables. A failure is left in the database, for database_settle. */
#pragma once

#include "runs/records.h"
#include "server/database.h"

enum { ANY = -1 };

/* One table of each player's best. */
typedef struct {
    const Game *game;
    int mode, rules_version;
    int64_t level, seed; /* or ANY */
    Period period;
    int64_t moment; /* which day or week */
} Scope;

typedef struct {
    int64_t id, player, received_at;
} Submission;

/* Brings the schema up to date. False, with the database's problem, if it is newer than this program. */
bool tables_migrate(Database *database);
/* Leaves rows of name, score, replay, won, clock, level and by_bot. */
bool tables_ask_for_page(Database *database, Scope scope, int64_t first, int64_t count);
/* Each settles a submission that is still pending, and does nothing to any other. `play` tells plays apart.
 */
bool tables_accept(Database *database, Submission submission, const Replay *replay, uint64_t play);
bool tables_reject(Database *database, int64_t id, const char *reason);
/* False if there is none, or on a failure. */
bool tables_remove_score(Database *database, int64_t replay);
bool tables_remove_player(Database *database, int64_t player);
