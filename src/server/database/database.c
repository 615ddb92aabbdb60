/* Passes a query to SQLite or to PostgreSQL, and keeps the answer in one shape for both. */
#include "server/database/database.h"

#include "base/memory.h"
#include "base/utf8.h"

#include <inttypes.h>
#include <libpq-fe.h>
#include <sqlite3.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    PATIENCE_MILLISECONDS = 5000, /* with another writer of the same file */
    MOST_VALUES = 16,
    LONGEST_CAUSE = 150,        /* characters */
    POSTGRES_TYPE_OF_BYTES = 17 /* its number for BYTEA */
};

/* Returns false. */
static bool note_failure(Database *database, const char *cause)
{
    Span lines = span_of(cause);
    Excerpt first_line = utf8_excerpt(span_cut(&lines, '\n'), LONGEST_CAUSE);
    database->has_failed = true;
    return fail(&database->problem, "데이터베이스: %s", "the database failed: %s", first_line.text);
}

static void add_cell(Database *database, Span bytes)
{
    Buffer cell = {0};
    buffer_set(&cell, bytes);
    database->cells =
        grow(database->cells, &database->cell_capacity, database->cell_count + 1, sizeof(Buffer));
    database->cells[database->cell_count++] = cell;
}

static void forget_answer(Database *database)
{
    for (size_t i = 0; i < database->cell_count; i++)
        buffer_free(&database->cells[i]);
    database->cell_count = 0;
    database->row_count = 0;
}

static int count_values(const Value *values)
{
    int count = 0;
    while (values && values[count].kind != VALUE_END)
        count++;
    return count;
}

/* To both databases a null pointer means NULL, which is not the same as no bytes. */
static const char *bytes_of(Value value)
{
    return value.bytes.size > 0 ? value.bytes.data : "";
}

/* ---- SQLite -------------------------------------------------------------------------------------------- */

static bool note_sqlite_failure(Database *database)
{
    return note_failure(database, sqlite3_errmsg(database->sqlite));
}

/* With a write-ahead log (WAL), readers need not wait for a writer. */
static bool open_sqlite(Database *database)
{
    const char *settings = "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL";
    if (database->may_lose_last_writes)
        settings = "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL";

    if (sqlite3_open(database->address, &database->sqlite) != SQLITE_OK)
        return note_sqlite_failure(database);
    sqlite3_busy_timeout(database->sqlite, PATIENCE_MILLISECONDS);
    if (sqlite3_exec(database->sqlite, settings, NULL, NULL, NULL) != SQLITE_OK)
        return note_sqlite_failure(database);
    return true;
}

/* SQLite would go on writing to a file that nobody could ever open again. */
static bool sqlite_file_is_gone(const Database *database)
{
    int has_moved = 0;
    int status = sqlite3_file_control(database->sqlite, "main", SQLITE_FCNTL_HAS_MOVED, &has_moved);
    return status == SQLITE_OK && has_moved;
}

static void bind_sqlite_value(sqlite3_stmt *statement, int number, Value value)
{
    char name[16];
    snprintf(name, sizeof name, "$%d", number);
    int place = sqlite3_bind_parameter_index(statement, name);
    if (value.kind == VALUE_NUMBER)
        sqlite3_bind_int64(statement, place, value.number);
    else if (value.kind == VALUE_TEXT)
        sqlite3_bind_text(statement, place, bytes_of(value), (int)value.bytes.size, SQLITE_STATIC);
    else
        sqlite3_bind_blob(statement, place, bytes_of(value), (int)value.bytes.size, SQLITE_STATIC);
}

static void add_sqlite_row(Database *database, sqlite3_stmt *statement)
{
    for (int column = 0; column < sqlite3_column_count(statement); column++) {
        const char *bytes = sqlite3_column_blob(statement, column);
        size_t size = (size_t)sqlite3_column_bytes(statement, column);
        add_cell(database, (Span){bytes ? bytes : "", size});
    }
    database->row_count++;
}

static bool ask_sqlite(Database *database, const char *sql, const Value *values)
{
    if (!database->sqlite && !open_sqlite(database))
        return false;
    if (sqlite_file_is_gone(database))
        return note_failure(database, "its file has been moved or removed");
    sqlite3_stmt *statement;
    if (sqlite3_prepare_v2(database->sqlite, sql, -1, &statement, NULL) != SQLITE_OK)
        return note_sqlite_failure(database);
    int value_count = count_values(values);
    for (int i = 0; i < value_count; i++)
        bind_sqlite_value(statement, i + 1, values[i]);

    int status = sqlite3_step(statement);
    while (status == SQLITE_ROW) {
        add_sqlite_row(database, statement);
        status = sqlite3_step(statement);
    }
    if (status != SQLITE_DONE) {
        note_sqlite_failure(database);
        forget_answer(database);
    }
    sqlite3_finalize(statement);
    return status == SQLITE_DONE;
}

/* ---- PostgreSQL ---------------------------------------------------------------------------------------- */

static void ignore_notice(void *unused, const char *notice)
{
    (void)unused;
    (void)notice;
}

#define POSTGRES_TIMEOUTS "-c statement_timeout=5000 -c idle_in_transaction_session_timeout=5000"

static bool open_postgres(Database *database)
{
    const char *options = POSTGRES_TIMEOUTS;
    if (database->may_lose_last_writes)
        options = POSTGRES_TIMEOUTS " -c synchronous_commit=off";
    const struct {
        const char *name, *value;
    } settings[] = {
        {.name = "connect_timeout", .value = "3"},     /* seconds */
        {.name = "tcp_user_timeout", .value = "5000"}, /* milliseconds */
        {.name = "client_encoding", .value = "UTF8"},   {.name = "options", .value = options},
        {.name = "dbname", .value = database->address}, /* last, so that what it says beats the others */
    };
    /* libpq wants two lists, each ending with NULL. */
    const char *names[COUNT_OF(settings) + 1] = {0};
    const char *values[COUNT_OF(settings) + 1] = {0};
    for (int i = 0; i < COUNT_OF(settings); i++) {
        names[i] = settings[i].name;
        values[i] = settings[i].value;
    }
    database->postgres = PQconnectdbParams(names, values, true);
    PQsetNoticeProcessor(database->postgres, ignore_notice, NULL);
    if (PQstatus(database->postgres) != CONNECTION_OK)
        return note_failure(database, PQerrorMessage(database->postgres));
    return true;
}

/* Numbers travel as digits, and bytes as they are. */
static PGresult *send_to_postgres(Database *database, const char *sql, const Value *values)
{
    enum { AS_TEXT, AS_BINARY };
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
    return PQexecParams(database->postgres, sql, value_count, NULL, contents, sizes, formats, AS_TEXT);
}

static void add_postgres_cell(Database *database, const PGresult *result, int row, int column)
{
    const char *text = PQgetvalue(result, row, column);
    if (PQftype(result, column) != POSTGRES_TYPE_OF_BYTES) {
        add_cell(database, span_of(text));
        return;
    }
    size_t size = 0;
    unsigned char *bytes = PQunescapeBytea((const unsigned char *)text, &size);
    add_cell(database, (Span){bytes ? (const char *)bytes : "", size});
    PQfreemem(bytes);
}

static bool ask_postgres(Database *database, const char *sql, const Value *values)
{
    if (!database->postgres && !open_postgres(database))
        return false;
    PGresult *result = send_to_postgres(database, sql, values);
    bool is_done = PQresultStatus(result) == PGRES_COMMAND_OK || PQresultStatus(result) == PGRES_TUPLES_OK;
    if (is_done) {
        database->row_count = PQntuples(result);
        for (int row = 0; row < database->row_count; row++)
            for (int column = 0; column < PQnfields(result); column++)
                add_postgres_cell(database, result, row, column);
    } else {
        note_failure(database, PQerrorMessage(database->postgres));
    }
    PQclear(result);
    return is_done;
}

/* ---- Either -------------------------------------------------------------------------------------------- */

bool database_is_postgres(const Database *database)
{
    Span address = span_of(database->address);
    return span_starts_with(address, "postgresql://") || span_starts_with(address, "postgres://");
}

bool database_query(Database *database, const char *sql, const Value *values)
{
    forget_answer(database);
    if (database->has_failed)
        return false;
    if (database_is_postgres(database))
        return ask_postgres(database, sql, values);
    return ask_sqlite(database, sql, values);
}

const Buffer *database_cell(const Database *database, int row, int column)
{
    static const Buffer nothing;
    if (row >= database->row_count)
        return &nothing;
    size_t column_count = database->cell_count / (size_t)database->row_count;
    return &database->cells[(size_t)row * column_count + (size_t)column];
}

int64_t database_number(const Database *database, int row, int column)
{
    const char *digits = buffer_text(database_cell(database, row, column));
    return strtoll(digits, NULL, 10);
}

int64_t database_only_number(const Database *database)
{
    return database_number(database, 0, 0);
}

void database_begin(Database *database)
{
    if (database_is_postgres(database)) {
        database_query(database, "BEGIN", NULL);
        /* The lock's number means nothing, but every server must use the same one. */
        database_query(database, "SELECT pg_advisory_xact_lock(5197)", NULL);
    } else {
        database_query(database, "BEGIN IMMEDIATE", NULL);
    }
}

bool database_commit(Database *database)
{
    return database_query(database, "COMMIT", NULL);
}

void database_close(Database *database)
{
    forget_answer(database);
    sqlite3_close(database->sqlite);
    PQfinish(database->postgres);
    free(database->cells);
    *database = (Database){
        .address = database->address,
        .may_lose_last_writes = database->may_lose_last_writes,
        .problem = database->problem,
    };
}

bool database_settle(Database *database)
{
    if (!database->has_failed)
        return true;
    database_close(database);
    return false;
}
