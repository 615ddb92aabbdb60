/* Passes a query to sqlite.c or to postgres.c, and keeps the answer in one shape for both. */
#include "server/database/drivers.h"

#include "base/memory.h"
#include "base/utf8.h"
#include "server/server.h"

#include <stdatomic.h>
#include <stdlib.h>

static atomic_bool is_stopping;

void database_stop_waiting(void)
{
    is_stopping = true;
}

int64_t steady_milliseconds(void)
{
    return (int64_t)(steady_seconds() * 1000);
}

bool is_out_of_patience(const Database *database, int64_t began)
{
    int64_t waited = steady_milliseconds() - began;
    if (is_stopping)
        return waited > SHORT_PATIENCE_MS;
    return !database->is_long_job && waited > USUAL_PATIENCE_MS;
}

bool database_is_postgres(const Database *database)
{
    Span address = span_of(database->address);
    return span_starts_with(address, "postgresql://") || span_starts_with(address, "postgres://");
}

Label database_name(const Database *database)
{
    if (database_is_postgres(database))
        return postgres_name(database->address);
    return text_format("%s", database->address);
}

bool database_fail(Database *database, const char *cause)
{
    enum { LONGEST_CAUSE = 150 /* characters */ };
    if (database->has_failed) /* the first failure is the one to tell of */
        return false;
    Span lines = span_of(cause);
    Excerpt first_line = utf8_excerpt(span_cut(&lines, '\n'), LONGEST_CAUSE);
    database->has_failed = true;
    return fail(&database->problem, "데이터베이스(%s)를 쓸 수 없어요: %s", "the database %s failed: %s",
                database_name(database).text, first_line.text);
}

/* ---- Asking -------------------------------------------------------------------------------------------- */

int count_values(const Value *values)
{
    int count = 0;
    while (values && values[count].kind != VALUE_END)
        count++;
    return count;
}

const char *bytes_of(Value value)
{
    if (value.bytes.size == 0)
        return "";
    return value.bytes.data;
}

void add_cell(Database *database, Span bytes)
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

bool database_query(Database *database, const char *sql, const Value *values)
{
    forget_answer(database);
    if (database->has_failed)
        return false;
    if (count_values(values) > MOST_VALUES)
        return database_fail(database, "a statement has too many values");
    bool is_answered;
    if (database_is_postgres(database))
        is_answered = postgres_ask(database, sql, values);
    else
        is_answered = sqlite_ask(database, sql, values);
    if (!is_answered)
        forget_answer(database);
    return is_answered;
}

const Buffer *database_cell(const Database *database, int row, int column)
{
    static const Buffer nothing;
    if (row >= database->row_count)
        return &nothing;
    size_t column_count = database->cell_count / (size_t)database->row_count;
    return &database->cells[(size_t)row * column_count + (size_t)column];
}

const char *database_text(const Database *database, int row, int column)
{
    return buffer_text(database_cell(database, row, column));
}

int64_t database_number(const Database *database, int row, int column)
{
    return strtoll(database_text(database, row, column), NULL, 10);
}

int64_t database_only_number(const Database *database)
{
    return database_number(database, 0, 0);
}

/* ---- Pieces of work ------------------------------------------------------------------------------------ */

void database_begin(Database *database)
{
    forget_answer(database);
    if (database->has_failed)
        return;
    if (database_is_postgres(database))
        database->is_in_transaction = postgres_begin(database);
    else
        database->is_in_transaction = sqlite_begin(database);
}

/* It begins as any other does, so that a database that is away is still noticed. */
void database_begin_long_job(Database *database)
{
    database_begin(database);
    if (database_is_postgres(database))
        database_query(database, "SET LOCAL statement_timeout = 0", NULL);
    database->is_long_job = true;
}

static bool end_transaction(Database *database, const char *sql)
{
    bool is_ended = database_query(database, sql, NULL);
    database->is_in_transaction = false;
    database->is_long_job = false;
    return is_ended;
}

bool database_commit(Database *database)
{
    return end_transaction(database, "COMMIT");
}

void database_roll_back(Database *database)
{
    end_transaction(database, "ROLLBACK");
}

static void start_over(Database *database)
{
    forget_answer(database);
    database->is_in_transaction = false;
    database->is_long_job = false;
    database->has_failed = false;
}

/* Both databases undo the transaction of a connection that closes. */
bool database_settle(Database *database)
{
    if (!database->has_failed)
        return true;
    sqlite_close(database);
    postgres_recover(database);
    start_over(database);
    return false;
}

void database_close(Database *database)
{
    sqlite_close(database);
    postgres_close(database);
    start_over(database);
    free(database->cells);
    database->cells = NULL;
    database->cell_capacity = 0;
}
