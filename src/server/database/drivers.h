/* drivers.h: what database.c, sqlite.c and postgres.c say to one another. Nothing else includes it. */
#pragma once

#include "server/database/database.h"

enum {
    MOST_VALUES = 24,         /* in one statement */
    USUAL_PATIENCE_MS = 4000, /* for one answer */
    SHORT_PATIENCE_MS = 300,  /* while the server is stopping, or the database is known to be away */
};

/* Each driver adds the cells of its answer to the database, or fails. */
bool sqlite_ask(Database *database, const char *sql, const Value *values);
bool sqlite_begin(Database *database);
void sqlite_close(Database *database);

bool postgres_ask(Database *database, const char *sql, const Value *values);
bool postgres_begin(Database *database);
void postgres_recover(Database *database); /* closes, unless it is still waiting to be let in */
void postgres_close(Database *database);
Label postgres_name(const char *address);

void add_cell(Database *database, Span bytes);
int count_values(const Value *values);
/* Never NULL, which to both databases means something else than no bytes. */
const char *bytes_of(Value value);

/* On a clock that nobody can set. */
int64_t steady_milliseconds(void);
/* Has a wait that began at this time gone on too long? */
bool is_out_of_patience(const Database *database, int64_t began);
