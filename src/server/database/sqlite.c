/* The driver for SQLite, whose database is a file. */
#include "server/database/drivers.h"

#include "base/memory.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <sqlite3.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { KEPT_STATEMENTS = 64 };

/* Compiling a statement takes longer than running it, so the latest ones are kept. */
typedef struct Sqlite {
    sqlite3 *connection;
    sqlite3_stmt *kept[KEPT_STATEMENTS];
    int next_to_replace;
    int64_t busy_since;
} Sqlite;

static bool note_failure(Database *database)
{
    return database_fail(database, sqlite3_errmsg(database->sqlite->connection));
}

/* ---- Opening ------------------------------------------------------------------------------------------- */

static bool exists(const char *path)
{
    return faccessat(AT_FDCWD, path, F_OK, AT_EACCESS) == 0 || errno != ENOENT;
}

/* What does not exist yet passes. */
static bool check_writable(Database *database, const char *path)
{
    if (faccessat(AT_FDCWD, path, R_OK | W_OK, AT_EACCESS) == 0 || errno == ENOENT)
        return true;
    database->has_failed = true;
    return fail(
        &database->problem,
        "데이터베이스(%s)에 쓸 수 없어요. 서버를 돌리는 사용자가 %s에 쓸 수 있게 해 주세요 (chown, chmod u+w)",
        "the database %s is read-only: let the user that runs the server write to %s "
        "(with chown, or chmod u+w)",
        database->address, path);
}

/* SQLite would open a read-only file without a word, and fail at the first score. It also keeps two files of
 * its own beside the database, so the folder must be writable too. */
static bool check_files(Database *database)
{
    static const char *const endings[] = {"", "-wal", "-shm"};
    if (strcmp(database->address, ":memory:") == 0 || span_starts_with(span_of(database->address), "file:"))
        return true; /* SQLite reads these in its own way, and they are no paths */
    if (database->must_exist && !exists(database->address))
        return database_fail(database, "there is no such file");

    Buffer path = {0};
    buffer_printf(&path, "%s", database->address);
    const char *folder = dirname(path.data);
    bool is_well = exists(folder) || database_fail(database, "its folder does not exist");
    is_well = is_well && check_writable(database, folder);
    for (int i = 0; i < COUNT_OF(endings) && is_well; i++) {
        buffer_clear(&path);
        buffer_printf(&path, "%s%s", database->address, endings[i]);
        is_well = check_writable(database, path.data);
    }
    buffer_free(&path);
    return is_well;
}

/* SQLite calls this while another writer has the file, and gives up once it returns false. */
static int wait_for_other_writer(void *context, int calls_before)
{
    Database *database = context;
    if (calls_before == 0)
        database->sqlite->busy_since = steady_milliseconds();
    sqlite3_sleep(1);
    return !is_out_of_patience(database, database->sqlite->busy_since);
}

/* With a write-ahead log (WAL), readers need not wait for a writer. */
static bool open_file(Database *database)
{
    const char *settings = "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL";
    if (database->is_background)
        settings = "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL";
    int flags = SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX;
    if (!database->must_exist)
        flags |= SQLITE_OPEN_CREATE;
    if (!check_files(database))
        return false;

    database->sqlite = allocate(1, sizeof(Sqlite));
    if (sqlite3_open_v2(database->address, &database->sqlite->connection, flags, NULL) != SQLITE_OK)
        return note_failure(database);
    sqlite3_busy_handler(database->sqlite->connection, wait_for_other_writer, database);
    if (sqlite3_exec(database->sqlite->connection, settings, NULL, NULL, NULL) != SQLITE_OK)
        return note_failure(database);
    return true;
}

void sqlite_close(Database *database)
{
    if (!database->sqlite)
        return;
    for (int i = 0; i < KEPT_STATEMENTS; i++)
        sqlite3_finalize(database->sqlite->kept[i]);
    sqlite3_close(database->sqlite->connection);
    free(database->sqlite);
    database->sqlite = NULL;
}

/* ---- Asking -------------------------------------------------------------------------------------------- */

/* SQLite would go on writing to a file that nobody could ever open again. */
static bool file_is_gone(const Sqlite *sqlite)
{
    int has_moved = 0;
    int status = sqlite3_file_control(sqlite->connection, "main", SQLITE_FCNTL_HAS_MOVED, &has_moved);
    return status == SQLITE_OK && has_moved;
}

/* NULL on a failure. */
static sqlite3_stmt *statement_for(Sqlite *sqlite, const char *sql)
{
    for (int i = 0; i < KEPT_STATEMENTS; i++)
        if (sqlite->kept[i] && strcmp(sqlite3_sql(sqlite->kept[i]), sql) == 0)
            return sqlite->kept[i];

    sqlite3_stmt **place = &sqlite->kept[sqlite->next_to_replace];
    sqlite->next_to_replace = (sqlite->next_to_replace + 1) % KEPT_STATEMENTS;
    sqlite3_finalize(*place);
    sqlite3_prepare_v3(sqlite->connection, sql, -1, SQLITE_PREPARE_PERSISTENT, place, NULL);
    return *place;
}

static void bind_value(sqlite3_stmt *statement, int number, Value value)
{
    int place = sqlite3_bind_parameter_index(statement, text_format("$%d", number).text);
    if (value.kind == VALUE_NUMBER)
        sqlite3_bind_int64(statement, place, value.number);
    else if (value.kind == VALUE_TEXT)
        sqlite3_bind_text(statement, place, bytes_of(value), (int)value.bytes.size, SQLITE_STATIC);
    else
        sqlite3_bind_blob(statement, place, bytes_of(value), (int)value.bytes.size, SQLITE_STATIC);
}

static void add_row(Database *database, sqlite3_stmt *statement)
{
    for (int column = 0; column < sqlite3_column_count(statement); column++) {
        const char *bytes = sqlite3_column_blob(statement, column);
        size_t size = (size_t)sqlite3_column_bytes(statement, column);
        add_cell(database, (Span){bytes ? bytes : "", size});
    }
    database->row_count++;
}

bool sqlite_ask(Database *database, const char *sql, const Value *values)
{
    if (!database->sqlite && !open_file(database))
        return false;
    if (!database->is_in_transaction && file_is_gone(database->sqlite))
        return database_fail(database, "its file has been moved or removed");
    sqlite3_stmt *statement = statement_for(database->sqlite, sql);
    if (!statement)
        return note_failure(database);
    for (int i = 0; values && values[i].kind != VALUE_END; i++)
        bind_value(statement, i + 1, values[i]);

    int status = sqlite3_step(statement);
    while (status == SQLITE_ROW) {
        add_row(database, statement);
        status = sqlite3_step(statement);
    }
    if (status != SQLITE_DONE)
        note_failure(database);
    sqlite3_reset(statement);
    sqlite3_clear_bindings(statement);
    return status == SQLITE_DONE;
}

bool sqlite_begin(Database *database)
{
    return sqlite_ask(database, "BEGIN IMMEDIATE", NULL);
}
