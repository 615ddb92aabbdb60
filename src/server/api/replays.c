/* Replays: putting one in the verifier's queue, asking what became of it, and fetching it to watch. */
#include "server/api/api.h"

#include "server/verifier/verifier.h"

#include <inttypes.h>
#include <time.h>

enum { MOST_PENDING_PER_PLAYER = 2000 };

static void add_replay(Call call)
{
    int64_t player = call.player;
    /* The "+ 0" keeps the database off the index of players, so that it counts through the few replays that
     * are pending, and not through all that this player has ever sent. */
    database_query(call.database,
                   "INSERT INTO replays (player, received_at, file) SELECT CAST($1 AS BIGINT), $2, $3"
                   " WHERE (SELECT COUNT(*) FROM replays WHERE status = 'pending' AND player + 0 = $1) < $4"
                   " RETURNING id",
                   VALUES(NUMBER(player), NUMBER(time(NULL)), BYTES(buffer_span(&call.exchange->body)),
                          NUMBER(MOST_PENDING_PER_PLAYER)));
    if (call.database->row_count == 0) {
        refuse(call.exchange, STATUS_TOO_MANY_REQUESTS, "%d of this player's replays are already waiting",
               MOST_PENDING_PER_PLAYER);
        return;
    }
    call.exchange->status = STATUS_ACCEPTED;
    buffer_printf(&call.exchange->answer, "{\"id\":%" PRId64 "}", database_only_number(call.database));
    verifier_wake();
}

static void show_replay(Call call)
{
    enum { COLUMN_STATUS, COLUMN_SCORE, COLUMN_REASON };
    database_query(call.database,
                   "SELECT status, score, reason FROM replays LEFT JOIN scores ON replay = id WHERE id = $1",
                   VALUES(NUMBER(id_in_path(call))));
    if (call.database->row_count == 0) {
        refuse(call.exchange, STATUS_NOT_FOUND, "there is no such replay");
        return;
    }
    const char *status = buffer_text(database_cell(call.database, 0, COLUMN_STATUS));
    const char *score = buffer_text(database_cell(call.database, 0, COLUMN_SCORE));
    const char *reason = buffer_text(database_cell(call.database, 0, COLUMN_REASON));

    Buffer *answer = &call.exchange->answer;
    buffer_printf(answer, "{\"status\":\"%s\",\"score\":%s,\"reason\":", status, score[0] ? score : "null");
    if (reason[0])
        buffer_add_json(answer, reason);
    else
        buffer_printf(answer, "null");
    buffer_printf(answer, "}");
}

static void send_replay(Call call)
{
    database_query(call.database, "SELECT file FROM replays WHERE id = $1 AND status <> 'rejected'",
                   VALUES(NUMBER(id_in_path(call))));
    if (call.database->row_count == 0) {
        refuse(call.exchange, STATUS_NOT_FOUND, "there is no such replay, or it was rejected");
        return;
    }
    call.exchange->content_type = "application/octet-stream";
    buffer_set(&call.exchange->answer, buffer_span(database_cell(call.database, 0, 0)));
}

const Route REPLAY_ROUTES[] = {
    {.method = "POST", .path = "/api/v1/replays", .access = FOR_PLAYERS, .answer = add_replay},
    {.method = "GET", .path = "/api/v1/replays/*", .access = FOR_ANYONE, .answer = show_replay},
    {.method = "GET", .path = "/api/v1/replays/*/file", .access = FOR_ANYONE, .answer = send_replay},
    {0},
};
