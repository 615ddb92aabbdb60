#include "server/database.h"

#include "base/memory.h"
#include "base/utf8.h"

#include <inttypes.h>
#include <libpq-fe.h>
#include <sqlite3.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { PATIENCE_MILLISECONDS = 5000, MOST_VALUES = 16, BYTEA_TYPE = 17 };

bool database_is_postgres(const Database *database)
{
    Span address = span_of(database->address);
    return span_starts_with(address, "postgresql://") || span_starts_with(address, "postgres://");
}

static bool note_failure(Database *database, const char *cause)
{
    Span rest = span_of(cause);
    Excerpt line = utf8_excerpt(span_cut(&rest, '\n'), 150);
    database->has_failed = true;
    return fail(&database->problem, "데이터베이스: %s", "the database failed: %s", line.text);
}

static void add_cell(Database *database, Span bytes)
{
    database->cells =
        grow(database->cells, &database->cell_capacity, database->cell_count + 1, sizeof(Buffer));
    database->cells[database->cell_count] = (Buffer){0};
    buffer_set(&database->cells[database->cell_count++], bytes);
}

static void forget_answer(Database *database)
{
    while (database->cell_count)
        buffer_free(&database->cells[--database->cell_count]);
    database->row_count = 0;
}

static bool open_sqlite(Database *database)
{
    const char *setup = database->may_lose_last_writes
                            ? "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL"
                            : "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL";
    return (sqlite3_open(database->address, &database->sqlite) == SQLITE_OK
            && sqlite3_busy_timeout(database->sqlite, PATIENCE_MILLISECONDS) == SQLITE_OK
            && sqlite3_exec(database->sqlite, setup, NULL, NULL, NULL) == SQLITE_OK)
           || note_failure(database, sqlite3_errmsg(database->sqlite));
}

static void bind_value(sqlite3_stmt *statement, int number, Value value)
{
    char name[16];
    snprintf(name, sizeof name, "$%d", number);
    int place = sqlite3_bind_parameter_index(statement, name);
    if (value.kind == VALUE_NUMBER)
        sqlite3_bind_int64(statement, place, value.number);
    else if (value.kind == VALUE_TEXT)
        sqlite3_bind_text(statement, place, value.bytes.data, (int)value.bytes.size, SQLITE_STATIC);
    else
        sqlite3_bind_blob(statement, place, value.bytes.size ? value.bytes.data : "", (int)value.bytes.size,
                          SQLITE_STATIC);
}

static bool ask_sqlite(Database *database, const char *sql, const Value *values)
{
    sqlite3_stmt *statement;
    int status, has_moved = 0;
    if (!database->sqlite && !open_sqlite(database))
        return false;
    /* Else it would go on writing to a file that nobody could ever open again. */
    if (sqlite3_file_control(database->sqlite, "main", SQLITE_FCNTL_HAS_MOVED, &has_moved) == SQLITE_OK
        && has_moved)
        return note_failure(database, "its file has been moved or removed");
    if (sqlite3_prepare_v2(database->sqlite, sql, -1, &statement, NULL) != SQLITE_OK)
        return note_failure(database, sqlite3_errmsg(database->sqlite));
    for (int i = 0; values && values[i].kind; i++)
        bind_value(statement, i + 1, values[i]);
    for (; (status = sqlite3_step(statement)) == SQLITE_ROW; database->row_count++) {
        for (int column = 0; column < sqlite3_column_count(statement); column++) {
            const char *bytes = sqlite3_column_blob(statement, column);
            add_cell(database, (Span){bytes ? bytes : "", (size_t)sqlite3_column_bytes(statement, column)});
        }
    }
    bool is_done = status == SQLITE_DONE || note_failure(database, sqlite3_errmsg(database->sqlite));
    sqlite3_finalize(statement);
    return is_done;
}

static void ignore_notice(void *unused, const char *notice)
{
    (void)unused, (void)notice;
}

/* The address comes last, so that what it says beats these defaults. */
static bool open_postgres(Database *database)
{
    const char *options =
        database->may_lose_last_writes
            ? "-c statement_timeout=5000 -c idle_in_transaction_session_timeout=5000 -c synchronous_commit=off"
            : "-c statement_timeout=5000 -c idle_in_transaction_session_timeout=5000";
    const char *const keys[] = {"connect_timeout", "tcp_user_timeout", "client_encoding",
                                "options",         "dbname",           NULL};
    database->postgres = PQconnectdbParams(
        keys, (const char *const[]){"3", "5000", "UTF8", options, database->address, NULL}, true);
    PQsetNoticeProcessor(database->postgres, ignore_notice, NULL);
    return PQstatus(database->postgres) == CONNECTION_OK
           || note_failure(database, PQerrorMessage(database->postgres));
}

static void add_postgres_cell(Database *database, const PGresult *result, int row, int column)
{
    const char *text = PQgetvalue(result, row, column);
    size_t size = strlen(text);
    unsigned char *bytes =
        PQftype(result, column) == BYTEA_TYPE ? PQunescapeBytea((const unsigned char *)text, &size) : NULL;
    add_cell(database, (Span){bytes ? (const char *)bytes : text, size});
    PQfreemem(bytes);
}

static bool ask_postgres(Database *database, const char *sql, const Value *values)
{
    char numbers[MOST_VALUES][24];
    const char *pointers[MOST_VALUES];
    int sizes[MOST_VALUES], is_binary[MOST_VALUES], count = 0;
    if (!database->postgres && !open_postgres(database))
        return false;
    for (; values && values[count].kind; count++) {
        snprintf(numbers[count], sizeof numbers[0], "%" PRId64, values[count].number);
        pointers[count] = values[count].kind == VALUE_NUMBER ? numbers[count]
                          : values[count].bytes.size         ? values[count].bytes.data
                                                             : "";
        sizes[count] = (int)values[count].bytes.size;
        is_binary[count] = values[count].kind == VALUE_BYTES;
    }
    PGresult *result = PQexecParams(database->postgres, sql, count, NULL, pointers, sizes, is_binary, 0);
    bool is_done = PQresultStatus(result) == PGRES_COMMAND_OK || PQresultStatus(result) == PGRES_TUPLES_OK
                   || note_failure(database, PQerrorMessage(database->postgres));
    for (; is_done && database->row_count < PQntuples(result); database->row_count++)
        for (int column = 0; column < PQnfields(result); column++)
            add_postgres_cell(database, result, database->row_count, column);
    PQclear(result);
    return is_done;
}

bool database_query(Database *database, const char *sql, const Value *values)
{
    forget_answer(database);
    return !database->has_failed
           && (database_is_postgres(database) ? ask_postgres : ask_sqlite)(database, sql, values);
}

const Buffer *database_cell(const Database *database, int row, int column)
{
    static const Buffer nothing;
    return row < database->row_count
               ? &database->cells[(size_t)row * (database->cell_count / (size_t)database->row_count)
                                  + (size_t)column]
               : &nothing;
}

int64_t database_number(const Database *database, int row, int column)
{
    return strtoll(buffer_text(database_cell(database, row, column)), NULL, 10);
}

bool database_begin(Database *database)
{
    if (!database_is_postgres(database))
        return database_query(database, "BEGIN IMMEDIATE", NULL);
    return database_query(database, "BEGIN", NULL)
           && database_query(database, "SELECT pg_advisory_xact_lock(5197)", NULL);
}

void database_close(Database *database)
{
    forget_answer(database);
    sqlite3_close(database->sqlite);
    PQfinish(database->postgres);
    free(database->cells);
    *database = (Database){database->address, database->may_lose_last_writes, .problem = database->problem};
}

bool database_settle(Database *database)
{
    bool has_failed = database->has_failed;
    if (has_failed)
        database_close(database);
    return !has_failed;
}
