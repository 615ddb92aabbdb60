/* The database's tables, and how an older database is given the newer ones.
 *
 * Each version is a list of statements, and one that has been released is never changed: add another.
 * SERIAL_KEY and BYTES stand for words that differ between SQLite and PostgreSQL. */
#include "server/database/schema.h"

#include "base/memory.h"
#include "server/database/names.h"

/* NOLINTBEGIN(bugprone-suspicious-missing-comma): a long statement goes on over several lines */

static const char *const VERSION_1[] = {
    "CREATE TABLE players (id SERIAL_KEY, name TEXT NOT NULL, token_hash TEXT NOT NULL UNIQUE,"
    " created_at BIGINT NOT NULL)",

    /* Every replay that was sent. Those that are pending are the verifier's queue. */
    "CREATE TABLE replays (id SERIAL_KEY, player BIGINT NOT NULL, received_at BIGINT NOT NULL,"
    " status TEXT NOT NULL DEFAULT 'pending',  reason TEXT NOT NULL DEFAULT '',"
    " claimed_until BIGINT NOT NULL DEFAULT 0, attempts BIGINT NOT NULL DEFAULT 0, file BYTES NOT NULL)",
    "CREATE INDEX replays_waiting ON replays (id) WHERE status = 'pending'",
    "CREATE INDEX replays_by_player ON replays (player)",

    /* Every verified play. `play` is a mark of it (copies.h), and `board` names its leaderboard:
     * "GAME/MODE/RULES". `level` is the one that it started on, and `merit` is what it is ranked by. */
    "CREATE TABLE scores (replay BIGINT PRIMARY KEY, player BIGINT NOT NULL, play BIGINT NOT NULL UNIQUE,"
    " board TEXT NOT NULL,  level BIGINT NOT NULL, seed BIGINT NOT NULL, day BIGINT NOT NULL,"
    " merit BIGINT NOT NULL, score BIGINT NOT NULL,  won BIGINT NOT NULL, clock BIGINT NOT NULL,"
    " reached BIGINT NOT NULL, by_bot BIGINT NOT NULL)",
    "CREATE INDEX scores_by_player ON scores (player)",

    /* Each player's best in each scope: see bests.c. */
    "CREATE TABLE bests (player BIGINT NOT NULL, scope TEXT NOT NULL, merit BIGINT NOT NULL,"
    " replay BIGINT NOT NULL, PRIMARY KEY (player, scope))",
    "CREATE INDEX bests_in_order ON bests (scope, merit DESC, replay)",
    NULL,
};

static const char *const VERSION_2[] = {
    /* A player has a token for each device, and a code by which to sign in on another. */
    "CREATE TABLE tokens (hash TEXT PRIMARY KEY, player BIGINT NOT NULL)",
    "INSERT INTO tokens SELECT token_hash, id FROM players",
    "CREATE INDEX tokens_by_player ON tokens (player)",
    "CREATE TABLE sign_in_codes (player BIGINT PRIMARY KEY, hash TEXT NOT NULL UNIQUE)",
    "ALTER TABLE players ADD COLUMN name_is_locked BIGINT NOT NULL DEFAULT 0",

    /* What the host has chosen, and the hash of the host's key. */
    "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL)",

    /* `ends_at` is 0 while an event waits to be started. Its `revision` rises whenever its standings may
     * have changed. A round's `seed` is -1 if any will do. */
    "CREATE TABLE events (id SERIAL_KEY, code TEXT NOT NULL UNIQUE, title TEXT NOT NULL,"
    " minutes BIGINT NOT NULL, tries BIGINT NOT NULL, allows_bots BIGINT NOT NULL,"
    " created_at BIGINT NOT NULL, ends_at BIGINT NOT NULL, revision BIGINT NOT NULL DEFAULT 0)",
    "CREATE TABLE rounds (event BIGINT NOT NULL, number BIGINT NOT NULL, game TEXT NOT NULL,"
    " mode TEXT NOT NULL, rules BIGINT NOT NULL, level BIGINT NOT NULL, seed BIGINT NOT NULL,"
    " PRIMARY KEY (event, number))",
    "CREATE TABLE entrants (event BIGINT NOT NULL, player BIGINT NOT NULL, joined_at BIGINT NOT NULL,"
    " PRIMARY KEY (event, player))",
    "CREATE INDEX entrants_by_player ON entrants (player)",

    /* `event` is 0 for a replay that was entered in none. `sender_key` is what its sender knows it by. */
    "ALTER TABLE replays ADD COLUMN event BIGINT NOT NULL DEFAULT 0",
    "ALTER TABLE replays ADD COLUMN round BIGINT NOT NULL DEFAULT 0",
    "CREATE INDEX replays_by_event ON replays (event, player, round, status) WHERE event <> 0",
    "ALTER TABLE replays ADD COLUMN sender_key TEXT NOT NULL DEFAULT ''",
    "CREATE UNIQUE INDEX replays_by_key ON replays (player, sender_key) WHERE sender_key <> ''",
    "ALTER TABLE replays ADD COLUMN ago BIGINT NOT NULL DEFAULT -1",

    /* The queue has lanes, and players take turns in it: see queue.h. */
    "ALTER TABLE replays ADD COLUMN lane BIGINT NOT NULL DEFAULT 0",
    "ALTER TABLE replays ADD COLUMN turn BIGINT NOT NULL DEFAULT 0",
    "DROP INDEX replays_waiting",
    "CREATE INDEX replays_in_turn ON replays (lane, turn, id) WHERE status = 'pending'",
    "CREATE INDEX replays_waiting_by_player ON replays (player, turn) WHERE status = 'pending'",

    /* `cause` is the reason in one word. */
    "ALTER TABLE replays ADD COLUMN cause TEXT NOT NULL DEFAULT ''",
    "UPDATE replays SET cause = CASE"
    "   WHEN reason LIKE '%sent before%' THEN 'copy' WHEN reason LIKE '%removed%' THEN 'removed'"
    "   WHEN reason LIKE '%was altered%' THEN 'altered' WHEN reason LIKE '%not ranked%' THEN 'not-ranked'"
    "   WHEN reason LIKE '%too long%' OR reason LIKE '%never finished%' THEN 'too-long'"
    "   WHEN reason LIKE '%newer%' THEN 'newer' ELSE 'unreadable' END"
    " WHERE status = 'rejected'",

    /* A play that is not ranked counts in its event, but is on no leaderboard. For the marks, see copies.h.
     */
    "ALTER TABLE scores ADD COLUMN is_ranked BIGINT NOT NULL DEFAULT 1",
    "ALTER TABLE scores ADD COLUMN steps BIGINT",
    "ALTER TABLE scores ADD COLUMN moves BIGINT",
    "UPDATE scores SET steps = score WHERE won = 1",
    "CREATE INDEX scores_by_steps ON scores (steps)",
    "CREATE INDEX scores_by_moves ON scores (moves)",
    "CREATE TABLE removed_plays (replay BIGINT PRIMARY KEY, play BIGINT NOT NULL, steps BIGINT, moves BIGINT,"
    " merit BIGINT NOT NULL, file BYTES NOT NULL)",
    "CREATE INDEX removed_by_play ON removed_plays (play)",
    "CREATE INDEX removed_by_steps ON removed_plays (steps)",
    "CREATE INDEX removed_by_moves ON removed_plays (moves)",

    /* How many rows of `bests` lie in each band of merit: see ranks.c. */
    "CREATE TABLE bands (scope TEXT NOT NULL, lowest BIGINT NOT NULL, size BIGINT NOT NULL,"
    " PRIMARY KEY (scope, lowest))",
    NULL,
};

/* A trigger is SQL that the database runs by itself whenever a table changes. In it, OLD is a row as it was,
 * and NEW is the row as it has become. */
#define LEAVE_BAND                                                                                           \
    "UPDATE bands SET size = size - 1 WHERE scope = OLD.scope"                                               \
    " AND lowest = (SELECT MAX(lowest) FROM bands WHERE scope = OLD.scope AND lowest <= OLD.merit);"
#define ENTER_BAND                                                                                           \
    "UPDATE bands SET size = size + 1 WHERE scope = NEW.scope"                                               \
    " AND lowest = (SELECT MAX(lowest) FROM bands WHERE scope = NEW.scope AND lowest <= NEW.merit);"

static const char *const VERSION_2_IN_SQLITE[] = {
    /* WITHOUT ROWID keeps the rows in their key's own index, so each is stored twice and not three times. */
    "ALTER TABLE bests RENAME TO old_bests",
    "CREATE TABLE bests (player BIGINT NOT NULL, scope TEXT NOT NULL, merit BIGINT NOT NULL,"
    " replay BIGINT NOT NULL, PRIMARY KEY (player, scope)) WITHOUT ROWID",
    "INSERT INTO bests SELECT * FROM old_bests ORDER BY player, scope",
    "DROP TABLE old_bests",
    "CREATE INDEX bests_in_order ON bests (scope, merit DESC, replay)",

    "CREATE TRIGGER best_added AFTER INSERT ON bests BEGIN " ENTER_BAND " END",
    "CREATE TRIGGER best_changed AFTER UPDATE ON bests BEGIN " LEAVE_BAND ENTER_BAND " END",
    "CREATE TRIGGER best_removed AFTER DELETE ON bests BEGIN " LEAVE_BAND " END",
    NULL,
};

static const char *const VERSION_2_IN_POSTGRES[] = {
    "CREATE OR REPLACE FUNCTION keep_bands() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN"
    " IF TG_OP <> 'INSERT' THEN " LEAVE_BAND " END IF;"
    " IF TG_OP <> 'DELETE' THEN " ENTER_BAND " END IF;"
    " RETURN NULL; END $$",
    "CREATE TRIGGER best_changed AFTER INSERT OR UPDATE OR DELETE ON bests"
    " FOR EACH ROW EXECUTE FUNCTION keep_bands()",
    NULL,
};

/* NOLINTEND(bugprone-suspicious-missing-comma) */

static void replace_word(Buffer *sql, const char *word, const char *with)
{
    size_t at = span_find(buffer_span(sql), word);
    while (at < sql->size) {
        buffer_replace(sql, at, at + span_of(word).size, span_of(with));
        at = span_find(buffer_span(sql), word);
    }
}

static void run_statements(Database *database, const char *const *statements)
{
    Buffer sql = {0};
    for (int i = 0; statements[i]; i++) {
        buffer_set(&sql, span_of(statements[i]));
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

/* Leaves in `name` the next name that today's rules would change, as they would have it, and returns whose it
 * is: 0 after the last. One that shows nothing becomes a question mark, which its player can change. */
static int64_t find_untidy_name(Database *database, int64_t after, Buffer *name)
{
    enum { COLUMN_ID, COLUMN_NAME };
    do {
        database_query(database, "SELECT id, name FROM players WHERE id > $1 ORDER BY id LIMIT 100",
                       VALUES(NUMBER(after)));
        for (int row = 0; row < database->row_count; row++) {
            Span stored = buffer_span(database_cell(database, row, COLUMN_NAME));
            Problem ignored;
            after = database_number(database, row, COLUMN_ID);
            if (!tidy_player_name(stored, name, &ignored))
                buffer_set(name, span_of("?"));
            if (!span_equals(stored, buffer_span(name)))
                return after;
        }
    } while (database->row_count > 0);
    return 0;
}

static void tidy_stored_names(Database *database)
{
    Buffer name = {0};
    int64_t player = find_untidy_name(database, 0, &name);
    while (player) {
        database_query(database, "UPDATE players SET name = $2 WHERE id = $1",
                       VALUES(NUMBER(player), TEXT(buffer_text(&name))));
        player = find_untidy_name(database, player, &name);
    }
    buffer_free(&name);
}

static void make_version_1(Database *database)
{
    run_statements(database, VERSION_1);
}

static void make_version_2(Database *database)
{
    run_statements(database, VERSION_2);
    if (database_is_postgres(database))
        run_statements(database, VERSION_2_IN_POSTGRES);
    else
        run_statements(database, VERSION_2_IN_SQLITE);
    tidy_stored_names(database);
}

/* Each takes the schema up by one version. */
static void (*const MIGRATIONS[])(Database *database) = {make_version_1, make_version_2};

bool schema_migrate(Database *database)
{
    database_begin_long_job(database);
    database_query(database, "CREATE TABLE IF NOT EXISTS schema_versions (version BIGINT PRIMARY KEY)", NULL);
    database_query(database, "SELECT COALESCE(MAX(version), 0) FROM schema_versions", NULL);
    int found_version = (int)database_only_number(database);
    if (found_version > COUNT_OF(MIGRATIONS)) {
        database->has_failed = true;
        return fail(&database->problem, "%s: 더 새로운 오락실의 데이터베이스예요 (버전 %d)",
                    "the database %s is from a newer Oraksil (version %d)", database_name(database).text,
                    found_version);
    }
    for (int version = found_version; version < COUNT_OF(MIGRATIONS); version++) {
        MIGRATIONS[version](database);
        database_query(database, "INSERT INTO schema_versions VALUES ($1)", VALUES(NUMBER(version + 1)));
    }
    return database_commit(database);
}
