/* database.h: one way to ask SQLite or PostgreSQL. A connection belongs to one thread, and opens itself again
 * after a failure. Values are always passed apart from the SQL, as $1, $2 and so on. */
#pragma once

#include "base/buffer.h"
#include "base/language.h"

#include <stdint.h>

typedef struct {
    enum { VALUE_END, VALUE_NUMBER, VALUE_TEXT, VALUE_BYTES } kind;
    int64_t number;
    Span bytes;
} Value;

#define NUMBER(n) ((Value){VALUE_NUMBER, .number = (n)})
#define TEXT(t) ((Value){VALUE_TEXT, .bytes = span_of(t)})
#define BYTES(b) ((Value){VALUE_BYTES, .bytes = (b)})
#define VALUES(...) ((const Value[]){__VA_ARGS__, {VALUE_END}})

/* Start one as {address}. */
typedef struct {
    const char *address;       /* a file, or postgresql://... */
    bool may_lose_last_writes; /* in a power cut: for work that would simply be done again */
    struct sqlite3 *sqlite;
    struct pg_conn *postgres;

    Buffer *cells; /* of the last answer, row after row */
    size_t cell_count, cell_capacity;
    int row_count;
    bool has_failed; /* once set, every query fails until database_settle */
    Problem problem;
} Database;

bool database_is_postgres(const Database *database);
/* One statement; `values` may be NULL. */
bool database_query(Database *database, const char *sql, const Value *values);
const Buffer *database_cell(const Database *database, int row, int column);
int64_t database_number(const Database *database, int row, int column);
/* A transaction that other writers wait for, on any server. End it with COMMIT. */
bool database_begin(Database *database);
/* Ends a piece of work. False if any of it failed, and whatever was uncommitted is then undone. */
bool database_settle(Database *database);
void database_close(Database *database);
