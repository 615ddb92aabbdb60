/* A rank that is added up from bands must be the one that counting every row would give. */
#include "judging.h"

#include "server/database/ranks.h"

enum { ROWS = 7 * BAND_ROWS };

static void assert_ranks_are_true(void)
{
    for (int player = ROWS; player > 0; player -= 331) {
        database_query(
            &database,
            "SELECT merit, 1 + (SELECT COUNT(*) FROM bests AS other WHERE other.scope = 'big' AND"
            "   (other.merit > own.merit OR (other.merit = own.merit AND other.replay < own.replay)))"
            " FROM bests AS own WHERE scope = 'big' AND player = $1",
            VALUES(NUMBER(player)));
        int64_t merit = database_number(&database, 0, 0);
        int64_t counted = database_number(&database, 0, 1);
        if (database.row_count > 0)
            assert_int_equal(rank_in_scope(&database, "big", merit, player), counted);
    }
}

static void test_ranks_stay_true_as_rows_come_change_and_go(void **unused)
{
    database_query(&database,
                   "WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < $1)"
                   " INSERT INTO bests SELECT n, 'big', n * 7919 % 1500, n FROM numbers",
                   VALUES(NUMBER(ROWS)));
    assert_ranks_are_true();
    int64_t bands = number_from("SELECT COUNT(*) FROM bands");
    assert_in_range(bands, 4, 7);

    static const char *const changes[] = {
        "INSERT INTO bests SELECT player, 'other', merit, replay FROM bests WHERE player % 9 = 0",
        "UPDATE bests SET merit = merit + 700 WHERE player % 2 = 0", /* the top band grows too wide */
        "DELETE FROM bests WHERE player % 5 = 0",
        "INSERT INTO bests SELECT -player, scope, 600 + player % 50, 9000 + player FROM bests",
    };
    for (int i = 0; i < COUNT_OF(changes); i++) {
        number_from(changes[i]);
        assert_ranks_are_true();
    }
    assert_true(number_from("SELECT COUNT(*) FROM bands") > bands);
    number_from("DELETE FROM bests");
    assert_int_equal(number_from("SELECT COUNT(*) FROM bands WHERE size <> 0"), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {database_test(test_ranks_stay_true_as_rows_come_change_and_go)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
