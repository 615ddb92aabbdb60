/* The database's tables, and how an older database is given the newer ones. */
#include "server/database/schema.h"

#include "base/memory.h"

/* Each entry takes the schema up by one version. A released one is never changed: add another.
 * SERIAL_KEY and BYTES stand for words that differ between SQLite and PostgreSQL. */
static const char *const MIGRATIONS[] = {
    "CREATE TABLE players (id SERIAL_KEY, name TEXT NOT NULL, token_hash TEXT NOT NULL UNIQUE,"
    " created_at BIGINT NOT NULL);"

    /* Every replay that was sent. Those that are pending are the verifier's queue. */
    "CREATE TABLE replays (id SERIAL_KEY, player BIGINT NOT NULL, received_at BIGINT NOT NULL,"
    " status TEXT NOT NULL DEFAULT 'pending',  reason TEXT NOT NULL DEFAULT '',"
    " claimed_until BIGINT NOT NULL DEFAULT 0, attempts BIGINT NOT NULL DEFAULT 0, file BYTES NOT NULL);"
    "CREATE INDEX replays_waiting ON replays (id) WHERE status = 'pending';"
    "CREATE INDEX replays_by_player ON replays (player);"

    /* Every verified play. `play` is its fingerprint, and `board` names its leaderboard: "GAME/MODE/RULES".
     * `level` is the one that it started on, and `merit` is what it is ranked by. */
    "CREATE TABLE scores (replay BIGINT PRIMARY KEY, player BIGINT NOT NULL, play BIGINT NOT NULL UNIQUE,"
    " board TEXT NOT NULL,  level BIGINT NOT NULL, seed BIGINT NOT NULL, day BIGINT NOT NULL,"
    " merit BIGINT NOT NULL, score BIGINT NOT NULL,  won BIGINT NOT NULL, clock BIGINT NOT NULL,"
    " reached BIGINT NOT NULL, by_bot BIGINT NOT NULL);"
    "CREATE INDEX scores_by_player ON scores (player);"

    /* Each player's best in each scope: see scores.c. */
    "CREATE TABLE bests (player BIGINT NOT NULL, scope TEXT NOT NULL, merit BIGINT NOT NULL,"
    " replay BIGINT NOT NULL, PRIMARY KEY (player, scope));"
    "CREATE INDEX bests_in_order ON bests (scope, merit DESC, replay)",

    /* A player has a token for each device, and a code by which to sign in on another. */
    "CREATE TABLE tokens (hash TEXT PRIMARY KEY, player BIGINT NOT NULL);"
    "CREATE INDEX tokens_by_player ON tokens (player);"
    "INSERT INTO tokens SELECT token_hash, id FROM players;"
    "CREATE TABLE sign_in_codes (player BIGINT PRIMARY KEY, hash TEXT NOT NULL UNIQUE);"

    /* What the host has chosen, and the hash of the host's key. */
    "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);"

    /* `ends_at` is 0 while an event waits to be started. A round's `seed` is -1 if any will do. */
    "CREATE TABLE events (id SERIAL_KEY, code TEXT NOT NULL UNIQUE, title TEXT NOT NULL,"
    " minutes BIGINT NOT NULL, tries BIGINT NOT NULL, allows_bots BIGINT NOT NULL,"
    " created_at BIGINT NOT NULL, ends_at BIGINT NOT NULL);"
    "CREATE TABLE rounds (event BIGINT NOT NULL, number BIGINT NOT NULL, game TEXT NOT NULL,"
    " mode TEXT NOT NULL, rules BIGINT NOT NULL, level BIGINT NOT NULL, seed BIGINT NOT NULL,"
    " PRIMARY KEY (event, number));"
    "CREATE TABLE entrants (event BIGINT NOT NULL, player BIGINT NOT NULL, joined_at BIGINT NOT NULL,"
    " PRIMARY KEY (event, player));"

    /* `event` is 0 for a replay that was entered in none. `sender_key` is what its sender knows it by. */
    "ALTER TABLE replays ADD COLUMN event BIGINT NOT NULL DEFAULT 0;"
    "ALTER TABLE replays ADD COLUMN round BIGINT NOT NULL DEFAULT 0;"
    "ALTER TABLE replays ADD COLUMN sender_key TEXT NOT NULL DEFAULT '';"
    "CREATE INDEX replays_by_event ON replays (event, player) WHERE event <> 0",
};

static void replace_word(Buffer *sql, const char *word, const char *with)
{
    size_t at = span_find(buffer_span(sql), word);
    while (at < sql->size) {
        buffer_replace(sql, at, at + span_of(word).size, span_of(with));
        at = span_find(buffer_span(sql), word);
    }
}

static void run_migration(Database *database, const char *statements)
{
    Buffer sql = {0};
    Span rest = span_of(statements);
    while (rest.size > 0) {
        buffer_set(&sql, span_cut(&rest, ';'));
        if (database_is_postgres(database)) {
            replace_word(&sql, "SERIAL_KEY", "BIGSERIAL PRIMARY KEY");
            replace_word(&sql, "BYTES", "BYTEA");
        } else {
            replace_word(&sql, "SERIAL_KEY", "INTEGER PRIMARY KEY AUTOINCREMENT");
            replace_word(&sql, "BYTES", "BLOB");
        }
        database_query(database, buffer_text(&sql), NULL);
    }
    buffer_free(&sql);
}

bool schema_migrate(Database *database)
{
    database_begin(database);
    database_query(database, "CREATE TABLE IF NOT EXISTS schema_versions (version BIGINT PRIMARY KEY)", NULL);
    database_query(database, "SELECT COALESCE(MAX(version), 0) FROM schema_versions", NULL);
    int found_version = (int)database_only_number(database);
    if (found_version > COUNT_OF(MIGRATIONS)) {
        database->has_failed = true;
        return fail(&database->problem, "더 새로운 오락실의 데이터베이스입니다 (버전 %d)",
                    "the database is from a newer Oraksil (version %d)", found_version);
    }
    for (int version = found_version; version < COUNT_OF(MIGRATIONS); version++) {
        run_migration(database, MIGRATIONS[version]);
        database_query(database, "INSERT INTO schema_versions VALUES ($1)", VALUES(NUMBER(version + 1)));
    }
    return database_commit(database);
}
