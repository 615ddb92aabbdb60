/* database.h: one way to ask SQLite or PostgreSQL. A connection belongs to one thread, and opens itself again
 * after a failure. Nothing here waits more than four seconds for an answer, unless it is told to.
 *
 * Values are always passed apart from the SQL, so that no name that a player picks can be taken for SQL:
 *     database_query(database, "SELECT id FROM players WHERE name = $1", VALUES(TEXT(name))); */
#pragma once

#include "base/buffer.h"
#include "base/language.h"
#include "media/text.h"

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
    const char *address; /* a file, or postgresql://... */
    bool must_exist;     /* a file that is missing is a failure, and is not made */
    /* Nobody waits for its work, which would simply be done again if a power cut lost the last of it. */
    bool is_background;

    struct Sqlite *sqlite;
    struct Postgres *postgres;
    bool is_in_transaction, is_long_job;

    Buffer *cells; /* of the last answer, row after row */
    size_t cell_count, cell_capacity;
    int row_count;
    bool has_failed; /* once set, every query fails, and has no rows, until database_settle */
    Problem problem; /* it names the database */
} Database;

bool database_is_postgres(const Database *database);
/* For messages: the file, or the address without its password. */
Label database_name(const Database *database);

/* One statement; `values` may be NULL. */
bool database_query(Database *database, const char *sql, const Value *values);
/* From the last answer. Past its last row a cell is empty, and a number is 0. */
const Buffer *database_cell(const Database *database, int row, int column);
const char *database_text(const Database *database, int row, int column);
int64_t database_number(const Database *database, int row, int column);
/* For an answer that is one number. */
int64_t database_only_number(const Database *database);

/* A transaction: all that lies between a begin and a commit happens, or none of it. Other writers wait, on
 * any server. A long job, such as one that goes through every score, may take as long as it needs. */
void database_begin(Database *database);
void database_begin_long_job(Database *database);
bool database_commit(Database *database);
/* In place of a commit: none of it happens. */
void database_roll_back(Database *database);

/* Spoils the piece of work as a failed query would. Returns false. */
bool database_fail(Database *database, const char *cause);
/* Ends a piece of work. False if any of it failed, and whatever was uncommitted is then undone. */
bool database_settle(Database *database);
void database_close(Database *database);

/* For a server that is stopping: from now on, no thread waits more than a moment for any database. */
void database_stop_waiting(void);
