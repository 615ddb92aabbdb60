/* `scores` holds every verified play. `bests` holds each player's best in each of the twelve tables that a
 * play belongs to, so that a page is read straight off an index, however many scores there are. */
#include "server/tables.h"

#include "base/memory.h"
#include "media/text.h"

#include <inttypes.h>

/* Each entry is one version. A released one is never changed: add another. SERIAL_KEY and BYTES differ by
 * database. */
static const char *const MIGRATIONS[] = {
    "CREATE TABLE players (id SERIAL_KEY, name TEXT NOT NULL, token_hash TEXT NOT NULL UNIQUE, created_at BIGINT NOT NULL);"
    "CREATE TABLE replays (id SERIAL_KEY, player BIGINT NOT NULL, received_at BIGINT NOT NULL, status TEXT NOT NULL DEFAULT 'pending',"
    "  reason TEXT NOT NULL DEFAULT '', claimed_until BIGINT NOT NULL DEFAULT 0, attempts BIGINT NOT NULL DEFAULT 0, file BYTES NOT NULL);"
    "CREATE INDEX replays_waiting ON replays (id) WHERE status = 'pending';"
    "CREATE INDEX replays_by_player ON replays (player);"
    "CREATE TABLE scores (replay BIGINT PRIMARY KEY, player BIGINT NOT NULL, play BIGINT NOT NULL UNIQUE, board TEXT NOT NULL,"
    "  level BIGINT NOT NULL, seed BIGINT NOT NULL, day BIGINT NOT NULL, merit BIGINT NOT NULL, score BIGINT NOT NULL,"
    "  won BIGINT NOT NULL, clock BIGINT NOT NULL, reached BIGINT NOT NULL, by_bot BIGINT NOT NULL);"
    "CREATE INDEX scores_by_player ON scores (player);"
    "CREATE TABLE bests (player BIGINT NOT NULL, scope TEXT NOT NULL, merit BIGINT NOT NULL, replay BIGINT NOT NULL, PRIMARY KEY (player, scope));"
    "CREATE INDEX bests_in_order ON bests (scope, merit DESC, replay)",
};

static void replace_word(Buffer *sql, const char *word, const char *with)
{
    for (size_t at; (at = span_find(buffer_span(sql), word)) < sql->size;)
        buffer_replace(sql, at, at + span_of(word).size, span_of(with));
}

bool tables_migrate(Database *database)
{
    bool is_postgres = database_is_postgres(database);
    Buffer sql = {0};
    database_begin(database);
    database_query(database, "CREATE TABLE IF NOT EXISTS schema_versions (version BIGINT PRIMARY KEY)", NULL);
    database_query(database, "SELECT COALESCE(MAX(version), 0) FROM schema_versions", NULL);
    int version = (int)database_number(database, 0, 0);
    if (version > COUNT_OF(MIGRATIONS)) {
        database->has_failed = true;
        return fail(&database->problem, "더 새로운 오락실의 데이터베이스입니다 (버전 %d)",
                    "the database is from a newer Oraksil (version %d)", version);
    }
    for (; version < COUNT_OF(MIGRATIONS); version++) {
        for (Span rest = span_of(MIGRATIONS[version]); rest.size;) {
            buffer_set(&sql, span_cut(&rest, ';'));
            replace_word(&sql, "SERIAL_KEY",
                         is_postgres ? "BIGSERIAL PRIMARY KEY" : "INTEGER PRIMARY KEY AUTOINCREMENT");
            replace_word(&sql, "BYTES", is_postgres ? "BYTEA" : "BLOB");
            database_query(database, buffer_text(&sql), NULL);
        }
        database_query(database, "INSERT INTO schema_versions VALUES ($1)", VALUES(NUMBER(version + 1)));
    }
    buffer_free(&sql);
    return database_query(database, "COMMIT", NULL);
}

static Label board_text(const Game *game, int mode, int rules_version)
{
    return text_format("%s/%s/%d", game->id, game->modes[mode].id, rules_version);
}

/* A scope is written "zoo/normal/1 -1 7 w2973": the board, a level and a seed or -1 for any, and the period.
 */
#define UPDATE_BESTS(which)                                                                                       \
    "INSERT INTO bests (player, scope, merit, replay) SELECT player, scope, merit, replay FROM ("                 \
    "  SELECT *, ROW_NUMBER() OVER (PARTITION BY scope ORDER BY merit DESC, replay) AS place FROM ("              \
    "    SELECT player, merit, replay, board || ' ' || (CASE l WHEN 0 THEN -1 ELSE level END) || ' '"             \
    "      || (CASE s WHEN 0 THEN -1 ELSE seed END) || ' '"                                                       \
    "      || (CASE p WHEN 0 THEN 'd' || day WHEN 1 THEN 'w' || (day / 7) ELSE 'all' END) AS scope"               \
    "    FROM scores, (SELECT 0 AS l UNION SELECT 1) AS ls, (SELECT 0 AS s UNION SELECT 1) AS ss,"                \
    "      (SELECT 0 AS p UNION SELECT 1 UNION SELECT 2) AS ps WHERE " which " = $1) AS scoped) AS ranked"        \
    " WHERE place = 1 ON CONFLICT (player, scope) DO UPDATE SET merit = excluded.merit, replay = excluded.replay" \
    " WHERE excluded.merit > bests.merit OR (excluded.merit = bests.merit AND excluded.replay < bests.replay)"

bool tables_ask_for_page(Database *database, Scope scope, int64_t first, int64_t count)
{
    int64_t day = local_day(scope.moment);
    Label period = scope.period == PERIOD_EVER   ? text_format("all")
                   : scope.period == PERIOD_WEEK ? text_format("w%" PRId64, day / 7)
                                                 : text_format("d%" PRId64, day);
    Label name = text_format("%s %" PRId64 " %" PRId64 " %s",
                             board_text(scope.game, scope.mode, scope.rules_version).text, scope.level,
                             scope.seed, period.text);
    return database_query(
        database,
        "SELECT name, score, page.replay, won, clock, reached, by_bot FROM"
        " (SELECT merit, replay FROM bests WHERE scope = $1 ORDER BY merit DESC, replay LIMIT $2 OFFSET $3) AS page"
        " JOIN scores ON scores.replay = page.replay JOIN players ON players.id = scores.player ORDER BY page.merit DESC, page.replay",
        VALUES(TEXT(name.text), NUMBER(count), NUMBER(first)));
}

/* Higher is better, as the mode ranks. Any win by time beats any score. */
static int64_t merit_of(const Replay *replay)
{
    const int64_t above_scores = INT64_C(1) << 60;
    Ranking ranking = replay->game->modes[replay->setup.mode].ranking;
    if (ranking == RANK_BY_SCORE || !replay->standing.won)
        return replay->standing.score;
    return above_scores + (ranking == RANK_BY_TIME ? -replay->standing.clock : replay->standing.clock);
}

static bool reject(Database *database, int64_t id, const char *reason)
{
    return database_query(database,
                          "UPDATE replays SET status = 'rejected', reason = $2, file = $3 WHERE id = $1",
                          VALUES(NUMBER(id), TEXT(reason), BYTES((Span){0})));
}

/* The player's next best plays then take its places. */
static bool withdraw_score(Database *database, int64_t replay, const char *reason)
{
    if (!database_query(database, "DELETE FROM scores WHERE replay = $1 RETURNING player",
                        VALUES(NUMBER(replay)))
        || !database->row_count)
        return false;
    int64_t player = database_number(database, 0, 0);
    database_query(database, "DELETE FROM bests WHERE player = $1", VALUES(NUMBER(player)));
    database_query(database, UPDATE_BESTS("player"), VALUES(NUMBER(player)));
    return reject(database, replay, reason);
}

static bool begin_if_pending(Database *database, int64_t id)
{
    return database_begin(database)
           && database_query(database, "SELECT 1 FROM replays WHERE id = $1 AND status = 'pending'",
                             VALUES(NUMBER(id)))
           && database->row_count;
}

static bool add_score(Database *database, Submission submission, const Replay *replay, int64_t play)
{
    static const char seen_before[] = "the same play was sent before";
    Standing standing = replay->standing;
    Label board = board_text(replay->game, replay->setup.mode, replay->setup.rules_version);
    database_query(database, "SELECT replay FROM scores WHERE play = $1", VALUES(NUMBER(play)));
    int64_t twin = database_number(database, 0, 0);
    if (twin && twin < submission.id) {
        reject(database, submission.id, seen_before);
        return false;
    }
    if (twin) /* it was sent later, but another server was quicker to verify it */
        withdraw_score(database, twin, seen_before);
    database_query(
        database, "INSERT INTO scores VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13)",
        VALUES(NUMBER(submission.id), NUMBER(submission.player), NUMBER(play), TEXT(board.text),
               NUMBER(replay->setup.level), NUMBER(replay->setup.seed),
               NUMBER(local_day(submission.received_at)), NUMBER(merit_of(replay)), NUMBER(standing.score),
               NUMBER(standing.won), NUMBER(standing.clock), NUMBER(standing.level), NUMBER(replay->by_bot)));
    database_query(database, UPDATE_BESTS("replay"), VALUES(NUMBER(submission.id)));
    return database_query(database, "UPDATE replays SET status = 'verified' WHERE id = $1",
                          VALUES(NUMBER(submission.id)));
}

bool tables_accept(Database *database, Submission submission, const Replay *replay, uint64_t play)
{
    bool is_added = begin_if_pending(database, submission.id)
                    && add_score(database, submission, replay, (int64_t)(play >> 1));
    return database_query(database, "COMMIT", NULL) && is_added;
}

bool tables_reject(Database *database, int64_t id, const char *reason)
{
    bool is_rejected = begin_if_pending(database, id) && reject(database, id, reason);
    return database_query(database, "COMMIT", NULL) && is_rejected;
}

bool tables_remove_score(Database *database, int64_t replay)
{
    bool is_removed =
        database_begin(database) && withdraw_score(database, replay, "it was removed by the operator");
    return database_query(database, "COMMIT", NULL) && is_removed;
}

bool tables_remove_player(Database *database, int64_t player)
{
    static const char *const statements[] = {
        "DELETE FROM bests WHERE player = $1", "DELETE FROM scores WHERE player = $1",
        "DELETE FROM replays WHERE player = $1", "DELETE FROM players WHERE id = $1 RETURNING id"};
    database_begin(database);
    for (int i = 0; i < COUNT_OF(statements); i++)
        database_query(database, statements[i], VALUES(NUMBER(player)));
    bool was_there = database->row_count;
    return database_query(database, "COMMIT", NULL) && was_there;
}
