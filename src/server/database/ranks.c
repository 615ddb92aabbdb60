/* Counting the rows above the last of a million takes a tenth of a second. So a long leaderboard is cut into
 * bands of merit, and the table `bands` says how many rows each has:
 *
 *     lowest  size
 *       9000  1000     all from 9000 up
 *       7250  1012     from 7250 to 8999
 *                      the rest are in no band yet
 *
 * A row with a merit of 7100 then has 2012 above it, and those from 7101 to 7249, which are few to count.
 * Triggers keep each size true as `bests` changes (schema.c). Bands are cut here, when someone has had to
 * count too far, so a short leaderboard has none. */
#include "server/database/ranks.h"

enum {
    LONGEST_COUNT = 2 * BAND_ROWS,
    MOST_CUTS_AT_ONCE = 100, /* since other writers wait meanwhile */
};

/* Where the bands above the merit $2 begin. If there are none, it is more than any merit. */
#define CEILING                                                                                              \
    "COALESCE((SELECT MIN(lowest) FROM bands WHERE scope = $1 AND lowest > $2), 9223372036854775807)"

/* Makes a band of the highest rows that lie between a merit and the bands above it. False if they are few. */
static bool cut_band(Database *database, const char *scope, int64_t merit)
{
    database_query(database,
                   "SELECT merit FROM bests WHERE scope = $1 AND merit > $2 AND merit < " CEILING
                   " ORDER BY merit DESC LIMIT 1 OFFSET $3",
                   VALUES(TEXT(scope), NUMBER(merit), NUMBER(BAND_ROWS - 1)));
    if (database->row_count == 0)
        return false;
    int64_t lowest = database_only_number(database);

    database_query(database,
                   "INSERT INTO bands (scope, lowest, size)"
                   " SELECT CAST($1 AS TEXT), CAST($2 AS BIGINT), COUNT(*) FROM bests"
                   " WHERE scope = $1 AND merit >= $2 AND merit < " CEILING " RETURNING size",
                   VALUES(TEXT(scope), NUMBER(lowest)));
    int64_t size = database_only_number(database);

    /* Until now those rows were in the band below, if there is one. */
    return database_query(database,
                          "UPDATE bands SET size = size - $3 WHERE scope = $1"
                          " AND lowest = (SELECT MAX(lowest) FROM bands WHERE scope = $1 AND lowest < $2)",
                          VALUES(TEXT(scope), NUMBER(lowest), NUMBER(size)));
}

static void cut_bands_above(Database *database, const char *scope, int64_t merit)
{
    int cuts = 0;
    database_begin(database);
    while (cuts < MOST_CUTS_AT_ONCE && cut_band(database, scope, merit))
        cuts++;
    database_commit(database);
}

int64_t rank_in_scope(Database *database, const char *scope, int64_t merit, int64_t replay)
{
    enum { COLUMN_IN_BANDS, COLUMN_COUNTED, COLUMN_EQUAL_BUT_EARLIER };
    database_query(database,
                   "SELECT (SELECT SUM(size) FROM bands WHERE scope = $1 AND lowest > $2),"
                   " (SELECT COUNT(*) FROM bests WHERE scope = $1 AND merit > $2 AND merit < " CEILING "),"
                   " (SELECT COUNT(*) FROM bests WHERE scope = $1 AND merit = $2 AND replay < $3)",
                   VALUES(TEXT(scope), NUMBER(merit), NUMBER(replay)));
    int64_t counted = database_number(database, 0, COLUMN_COUNTED);
    int64_t above = database_number(database, 0, COLUMN_IN_BANDS) + counted
                    + database_number(database, 0, COLUMN_EQUAL_BUT_EARLIER);
    if (counted > LONGEST_COUNT)
        cut_bands_above(database, scope, merit);
    return above + 1;
}
