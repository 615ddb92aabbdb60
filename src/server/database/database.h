/* database.h: one way to ask SQLite or PostgreSQL. A connection belongs to one thread, and opens itself again
 * after a failure.
 *
 * Values are always passed apart from the SQL, so that no name that a player picks can be taken for SQL:
 *     database_query(database, "SELECT id FROM players WHERE name = $1", VALUES(TEXT(name))); */
#pragma once

#include "base/buffer.h"
#include "base/language.h"

#include <stdint.h>

typedef struct {
    enum { VALUE_END, VALUE_NUMBER, VALUE_TEXT, VALUE_BYTES } kind;
    int64_t number;
    Span bytes;
} Value;

#define NUMBER(n) ((Value){.kind = VALUE_NUMBER, .number = (n)})
#define TRUTH(t) NUMBER((t) ? 1 : 0)
#define TEXT(t) ((Value){.kind = VALUE_TEXT, .bytes = span_of(t)})
#define BYTES(b) ((Value){.kind = VALUE_BYTES, .bytes = (b)})
#define VALUES(...) ((const Value[]){__VA_ARGS__, {.kind = VALUE_END}})

/* Start one as {.address = ...}. */
typedef struct {
    const char *address;       /* a file, or postgresql://... */
    bool may_lose_last_writes; /* in a power cut: for work that would simply be done again */
    struct sqlite3 *sqlite;
    struct pg_conn *postgres;

    Buffer *cells; /* of the last answer, row after row */
    size_t cell_count, cell_capacity;
    int row_count;
    bool has_failed; /* once set, every query fails, and has no rows, until database_settle */
    Problem problem;
} Database;

bool database_is_postgres(const Database *database);
/* One statement; `values` may be NULL. */
bool database_query(Database *database, const char *sql, const Value *values);
/* From the last answer. Past its last row a cell is empty, and a number is 0. */
const Buffer *database_cell(const Database *database, int row, int column);
int64_t database_number(const Database *database, int row, int column);
/* For an answer that is one number. */
int64_t database_only_number(const Database *database);

/* A transaction: all that lies between these two happens, or none of it. Other writers wait, on any server.
 */
void database_begin(Database *database);
bool database_commit(Database *database);

/* Ends a piece of work. False if any of it failed, and whatever was uncommitted is then undone. */
bool database_settle(Database *database);
void database_close(Database *database);
