/* The rows of `replays` whose status is 'pending'. */
#include "server/database/queue.h"

#include <time.h>

int64_t queue_find_key(Database *database, int64_t player, const char *key)
{
    if (!key[0])
        return 0;
    /* The last condition is the index's own, and lets the database use it. */
    database_query(database, "SELECT id FROM replays WHERE player = $1 AND sender_key = $2 AND sender_key <> ''",
                   VALUES(NUMBER(player), TEXT(key)));
    return database_only_number(database);
}

int64_t queue_count_waiting(Database *database, int64_t player)
{
    database_query(database, "SELECT COUNT(*) FROM replays WHERE status = 'pending' AND player = $1",
                   VALUES(NUMBER(player)));
    return database_only_number(database);
}

int64_t queue_add(Database *database, const Sending *sending)
{
    database_query(database,
                   "INSERT INTO replays (player, received_at, ago, sender_key, event, round, file, turn)"
                   " VALUES ($1, $2, $3, $4, $5, $6, $7,"
                   "   (SELECT COALESCE(MAX(turn) + 1, 0) FROM replays WHERE status = 'pending' AND player = $1))"
                   " RETURNING id",
                   VALUES(NUMBER(sending->player), NUMBER(time(NULL)), NUMBER(sending->ago), TEXT(sending->key),
                          NUMBER(sending->event), NUMBER(sending->round), BYTES(sending->file)));
    return database_only_number(database);
}

bool queue_claim(Database *database, Lane lane, Claim *claim)
{
    enum { ID, PLAYER, RECEIVED_AT, AGO, EVENT, ATTEMPTS, CONTENTS };
    int64_t now = time(NULL);
    database_begin(database);
    database_query(database,
                   "UPDATE replays SET claimed_until = $3, attempts = attempts + 1 WHERE id = ("
                   "  SELECT id FROM replays WHERE status = 'pending' AND lane = $1 AND claimed_until < $2"
                   "  ORDER BY turn, id LIMIT 1"
                   ") RETURNING id, player, received_at, ago, event, attempts, file",
                   VALUES(NUMBER(lane), NUMBER(now), NUMBER(now + CLAIM_SECONDS)));
    bool is_claimed = database->row_count > 0;
    claim->submission = (Submission){
        .id = database_number(database, 0, ID),
        .player = database_number(database, 0, PLAYER),
        .received_at = database_number(database, 0, RECEIVED_AT),
        .ago = database_number(database, 0, AGO),
    };
    claim->is_entry = database_number(database, 0, EVENT) != 0;
    claim->attempts = (int)database_number(database, 0, ATTEMPTS);
    if (is_claimed)
        buffer_set(&claim->file, buffer_span(database_cell(database, 0, CONTENTS)));
    bool is_committed = database_commit(database);
    return is_claimed && is_committed;
}

void queue_renew_claim(Database *database, int64_t replay)
{
    database_begin(database);
    database_query(database, "UPDATE replays SET claimed_until = $2 WHERE id = $1",
                   VALUES(NUMBER(replay), NUMBER(time(NULL) + CLAIM_SECONDS)));
    database_commit(database);
}

void queue_put_back(Database *database, int64_t replay, Lane lane)
{
    database_begin(database);
    database_query(database, "UPDATE replays SET lane = $2, claimed_until = 0, attempts = 0 WHERE id = $1",
                   VALUES(NUMBER(replay), NUMBER(lane)));
    database_commit(database);
}
