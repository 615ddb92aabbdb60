/* The driver for PostgreSQL.
 *
 * A database that is frozen keeps its connections open and says nothing, and libpq's simple calls would wait
 * for it for ever. So this uses those that never wait, and does the waiting itself, with an eye on the clock.
 *
 * Nothing is left in a connection from one transaction to the next: no setting, lock or prepared statement.
 * That lets a pool such as PgBouncer give each transaction a different one. */
#include "server/database/drivers.h"

#include "base/memory.h"

#include <inttypes.h>
#include <libpq-fe.h>
#include <poll.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    LOOK_AT_CLOCK_MS = 50,
    TYPE_OF_BYTES = 17, /* PostgreSQL's number for BYTEA */
};

typedef struct Postgres {
    PGconn *connection;
    PostgresPollingStatusType opening; /* what opening waits for next, until it is PGRES_POLLING_OK */
} Postgres;

/* Set when a wait runs out, and cleared by any answer. Meanwhile a request is given only a moment, so that a
 * queue of them does not take four seconds each. Background work waits as long as ever, and so finds out when
 * even a slow database is back. */
static atomic_bool is_away;

/* ---- Messages ------------------------------------------------------------------------------------------ */

static const char *option_named(const PQconninfoOption *options, const char *name)
{
    for (const PQconninfoOption *option = options; option->keyword; option++)
        if (strcmp(option->keyword, name) == 0 && option->val)
            return option->val;
    return "";
}

static const char UNCLEAR_ADDRESS[] = "postgresql://...";

/* A password with a bare @ or / in it spills into the other parts, which are then not safe to show. */
Label postgres_name(const char *address)
{
    PQconninfoOption *options = PQconninfoParse(address, NULL);
    if (!options)
        return text_format("%s", UNCLEAR_ADDRESS);
    const char *port = option_named(options, "port");
    Label name = text_format("postgresql://%s%s%s/%s", option_named(options, "host"), port[0] ? ":" : "",
                             port, option_named(options, "dbname"));
    PQconninfoFree(options);
    if (strchr(name.text, '@'))
        return text_format("%s", UNCLEAR_ADDRESS);
    return name;
}

/* libpq quotes the part of an address that it cannot make out, which may be the password. */
static bool note_failure(Database *database)
{
    bool is_open = database->postgres->opening == PGRES_POLLING_OK;
    if (!is_open && strcmp(postgres_name(database->address).text, UNCLEAR_ADDRESS) == 0)
        return database_fail(database, "write its address as postgresql://USER:PASSWORD@HOST:PORT/NAME, with "
                                       "%40, %2F and %25 for any @, / and % in the password");
    return database_fail(database, PQerrorMessage(database->postgres->connection));
}

static void ignore_notice(void *unused, const char *notice)
{
    (void)unused;
    (void)notice;
}

/* ---- Waiting ------------------------------------------------------------------------------------------- */

/* Until the socket can be read (POLLIN) or written (POLLOUT). False, with the failure noted, if time runs
 * out.
 */
static bool wait_for(Database *database, short readiness, int64_t began)
{
    struct pollfd socket = {.fd = PQsocket(database->postgres->connection), .events = readiness};
    bool is_hurried = is_away && !database->is_background && !database->is_in_transaction;
    while (poll(&socket, 1, LOOK_AT_CLOCK_MS) <= 0) {
        if (is_hurried && is_away && steady_milliseconds() - began > SHORT_PATIENCE_MS)
            return database_fail(database, "it is still not answering");
        if (is_out_of_patience(database, began)) {
            is_away = true;
            return database_fail(database, "it does not answer");
        }
    }
    return true;
}

/* ---- Opening ------------------------------------------------------------------------------------------- */

static void start_opening(Database *database)
{
    /* Two lists, each ending with NULL. The address is last, so that what it says beats the others. */
    const char *const names[] = {"tcp_user_timeout", "client_encoding", "dbname", NULL};
    const char *const values[] = {"5000" /* milliseconds */, "UTF8", database->address, NULL};
    Postgres *postgres = allocate(1, sizeof(Postgres));
    postgres->connection = PQconnectStartParams(names, values, true);
    postgres->opening = PGRES_POLLING_WRITING;
    if (PQstatus(postgres->connection) == CONNECTION_BAD)
        postgres->opening = PGRES_POLLING_FAILED;
    PQsetNoticeProcessor(postgres->connection, ignore_notice, NULL);
    database->postgres = postgres;
}

static bool is_opening(const Postgres *postgres)
{
    return postgres->opening == PGRES_POLLING_READING || postgres->opening == PGRES_POLLING_WRITING;
}

/* Goes on from where the last try ran out of time, if one did. */
static bool open_connection(Database *database)
{
    if (!database->postgres)
        start_opening(database);
    Postgres *postgres = database->postgres;
    int64_t began = steady_milliseconds();
    while (is_opening(postgres)) {
        short readiness = postgres->opening == PGRES_POLLING_READING ? POLLIN : POLLOUT;
        if (!wait_for(database, readiness, began))
            return false;
        postgres->opening = PQconnectPoll(postgres->connection);
    }
    if (postgres->opening != PGRES_POLLING_OK || PQsetnonblocking(postgres->connection, true) != 0)
        return note_failure(database);
    return true;
}

void postgres_close(Database *database)
{
    if (!database->postgres)
        return;
    PQfinish(database->postgres->connection);
    free(database->postgres);
    database->postgres = NULL;
}

/* Knocking again for every request would leave a crowd at the door for when the database wakes. */
void postgres_recover(Database *database)
{
    if (database->postgres && !is_opening(database->postgres))
        postgres_close(database);
}

/* ---- Asking -------------------------------------------------------------------------------------------- */

/* Numbers travel as digits, and bytes as they are. With no values, `sql` may be several statements. */
static bool send_query(PGconn *connection, const char *sql, const Value *values)
{
    enum { AS_TEXT, AS_BINARY };
    if (!values)
        return PQsendQuery(connection, sql);
    char digits[MOST_VALUES][24];
    const char *contents[MOST_VALUES];
    int sizes[MOST_VALUES];
    int formats[MOST_VALUES];
    int value_count = count_values(values);
    for (int i = 0; i < value_count; i++) {
        if (values[i].kind == VALUE_NUMBER) {
            snprintf(digits[i], sizeof digits[i], "%" PRId64, values[i].number);
            contents[i] = digits[i];
        } else {
            contents[i] = bytes_of(values[i]);
        }
        sizes[i] = (int)values[i].bytes.size;
        formats[i] = values[i].kind == VALUE_BYTES ? AS_BINARY : AS_TEXT;
    }
    return PQsendQueryParams(connection, sql, value_count, NULL, contents, sizes, formats, AS_TEXT);
}

/* Sends what is still unsent, and reads, until PQgetResult would not have to wait. */
static bool wait_for_result(Database *database, int64_t began)
{
    PGconn *connection = database->postgres->connection;
    while (PQisBusy(connection)) {
        int unsent = PQflush(connection);
        if (unsent < 0)
            return note_failure(database);
        if (!wait_for(database, unsent ? POLLIN | POLLOUT : POLLIN, began))
            return false;
        if (!PQconsumeInput(connection))
            return note_failure(database);
    }
    return true;
}

static void add_postgres_cell(Database *database, const PGresult *result, int row, int column)
{
    const char *text = PQgetvalue(result, row, column);
    if (PQftype(result, column) != TYPE_OF_BYTES) {
        add_cell(database, span_of(text));
        return;
    }
    size_t size = 0;
    unsigned char *bytes = PQunescapeBytea((const unsigned char *)text, &size);
    add_cell(database, (Span){bytes ? (const char *)bytes : "", size});
    PQfreemem(bytes);
}

static void take_result(Database *database, const PGresult *result)
{
    if (PQresultStatus(result) != PGRES_COMMAND_OK && PQresultStatus(result) != PGRES_TUPLES_OK) {
        note_failure(database);
        return;
    }
    database->row_count = PQntuples(result);
    for (int row = 0; row < database->row_count; row++)
        for (int column = 0; column < PQnfields(result); column++)
            add_postgres_cell(database, result, row, column);
}

static bool ask_once(Database *database, const char *sql, const Value *values)
{
    if (!open_connection(database))
        return false;
    PGconn *connection = database->postgres->connection;
    int64_t began = steady_milliseconds();
    if (!send_query(connection, sql, values))
        return note_failure(database);
    while (wait_for_result(database, began)) {
        PGresult *result = PQgetResult(connection);
        if (!result) {
            is_away = false;
            break;
        }
        take_result(database, result);
        PQclear(result);
    }
    return !database->has_failed;
}

/* A write whose answer was lost may have happened, so it is never sent again. */
static bool is_safe_to_repeat(const Database *database, const char *sql)
{
    bool only_looks = span_starts_with(span_of(sql), "SELECT") || span_starts_with(span_of(sql), "BEGIN");
    return only_looks && !database->is_in_transaction;
}

/* A connection from before the database restarted is found dead only when it is next used. That is not the
 * asker's fault, so the question is put again on a new one. */
bool postgres_ask(Database *database, const char *sql, const Value *values)
{
    bool is_old_connection = database->postgres != NULL;
    if (ask_once(database, sql, values))
        return true;
    bool is_dead = PQstatus(database->postgres->connection) == CONNECTION_BAD;
    if (!is_old_connection || !is_dead || !is_safe_to_repeat(database, sql))
        return false;
    database_settle(database);
    return ask_once(database, sql, values);
}

/* The database gives up on a statement a little before we would, so that being busy is not taken for being
 * away. It also ends the transaction of a server that has frozen, which would hold up all the others. The
 * lock's number means nothing, but every server must use the same one. */
#define BEGIN_AND_LOCK                                                                                       \
    "BEGIN; SET LOCAL statement_timeout = 3500; SET LOCAL idle_in_transaction_session_timeout = 5000;"       \
    " SELECT pg_advisory_xact_lock(5197)"

bool postgres_begin(Database *database)
{
    if (database->is_background)
        return postgres_ask(database, BEGIN_AND_LOCK "; SET LOCAL synchronous_commit = off", NULL);
    return postgres_ask(database, BEGIN_AND_LOCK, NULL);
}
