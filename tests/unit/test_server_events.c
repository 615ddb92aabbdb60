/* An event's clock, which round a game counts in, and the standings. */
#include "unit.h"

#include "base/memory.h"
#include "server/events/parser.h"
#include "server/events/standings.h"

enum { START = 1000000, LENGTH = 600 /* seconds */, END = START + LENGTH };

static HostedEvent event_from(const char *description)
{
    HostedEvent event;
    Mistake mistake;
    assert_true(parse_event(span_of(description), START, &event, &mistake));
    return event;
}

static HostedEvent ten_minutes_of_zoo(void)
{
    return event_from("{\"minutes\":10,\"rounds\":[{\"game\":\"zoo\"}]}");
}

/* ---- The clock ----------------------------------------------------------------------------------------- */

static void test_an_event_is_open_until_its_last_second(void **unused)
{
    HostedEvent event = ten_minutes_of_zoo();
    assert_int_equal(event_seconds_to_go(&event, START), LENGTH);
    assert_int_equal(event_state(&event, END - 1), EVENT_OPEN);
    assert_int_equal(event_seconds_to_go(&event, END - 1), 1);
    assert_int_equal(event_state(&event, END), EVENT_ENDED);
    assert_int_equal(event_seconds_to_go(&event, END + 100), 0);
}

static void test_a_late_entry_counts_only_if_its_game_ended_in_time(void **unused)
{
    HostedEvent event = ten_minutes_of_zoo();
    assert_true(event_is_in_time(&event, END - 1, AGO_UNKNOWN));
    assert_false(event_is_in_time(&event, END, AGO_UNKNOWN));
    assert_true(event_is_in_time(&event, END + 5, 0));
    assert_false(event_is_in_time(&event, END + 6, 0));
    assert_true(event_is_in_time(&event, END + 600, 595));
    assert_false(event_is_in_time(&event, END + 600, 594));
    assert_false(event_is_in_time(&event, END + 601, 700));
}

static void test_the_clock_stands_still_while_an_event_waits(void **unused)
{
    HostedEvent event = event_from("{\"minutes\":9,\"waits\":true,\"rounds\":[{\"game\":\"zoo\"}]}");
    assert_true(event_extend(&event, 1, START));
    assert_int_equal(event_state(&event, END + 1), EVENT_WAITING);
    assert_int_equal(event_seconds_to_go(&event, END + 1), LENGTH);
    assert_false(event_is_in_time(&event, START, 0));

    event_start(&event, START);
    event_start(&event, START + 30);
    assert_int_equal(event.ends_at, END);
}

static void test_ending_twice_gives_latecomers_no_more_time(void **unused)
{
    HostedEvent event = ten_minutes_of_zoo();
    event_end(&event, START + 10);
    event_end(&event, START + 500);
    event_start(&event, START + 500);
    assert_int_equal(event.ends_at, START + 10);
}

static void test_extending_adds_to_what_is_left(void **unused)
{
    HostedEvent event = ten_minutes_of_zoo();
    assert_true(event_extend(&event, 1, START + 100));
    assert_int_equal(event.ends_at, END + 60);
    assert_true(event_extend(&event, 2, END + 5000));
    assert_int_equal(event_seconds_to_go(&event, END + 5000), 120);
    assert_int_equal(event.minutes, 13);

    assert_false(event_extend(&event, MOST_EVENT_MINUTES - 1, END + 5000));
    assert_int_equal(event_seconds_to_go(&event, END + 5000), 120);
    assert_true(event_extend(&event, MOST_EVENT_MINUTES - 2, END + 5000));
}

/* ---- Rounds -------------------------------------------------------------------------------------------- */

static const int NO_TRIES[MOST_ROUNDS];

static void test_a_game_counts_only_in_a_round_of_its_own_setup(void **unused)
{
    HostedEvent event = event_from("{\"rounds\":[{\"game\":\"blocks\",\"seed\":7},"
                                   "{\"game\":\"zoo\",\"mode\":\"quest\",\"seed\":7},"
                                   "{\"game\":\"zoo\",\"level\":2,\"seed\":7}]}");
    const Game *zoo = game_named("zoo");
    Setup quest = usual_setup(zoo, mode_named(zoo, "quest"), 7);
    assert_int_equal(event_round_for(&event, zoo, &quest, NO_ROUND, NO_TRIES), 1);
    assert_int_equal(event_round_for(&event, zoo, &quest, 0, NO_TRIES), 1); /* whatever was meant */

    Setup wrong[] = {quest, quest, quest, quest, quest};
    wrong[0].seed++;
    wrong[1].rules_version--;
    wrong[2].mode = 0;     /* its round is at level 2 */
    wrong[3].options[0]++; /* more binoculars */
    wrong[4].map = span_of("a stage of one's own");
    for (int i = 0; i < COUNT_OF(wrong); i++)
        assert_int_equal(event_round_for(&event, zoo, &wrong[i], NO_ROUND, NO_TRIES), NO_ROUND);
}

static void test_players_keep_their_own_settings_unless_those_change_the_rules(void **unused)
{
    HostedEvent event = event_from("{\"rounds\":[{\"game\":\"blocks\"}]}");
    const Game *blocks = game_named("blocks");
    for (int i = 0; i < blocks->option_count; i++) {
        Setup setup = usual_setup(blocks, 0, 1);
        setup.options[i]--;
        int round = blocks->options[i].unranked_if_changed ? NO_ROUND : 0;
        assert_int_equal(event_round_for(&event, blocks, &setup, NO_ROUND, NO_TRIES), round);
    }
}

static void test_a_seed_that_a_round_names_is_no_use_in_another(void **unused)
{
    HostedEvent event = event_from(
        "{\"rounds\":[{\"game\":\"zoo\"},{\"game\":\"zoo\",\"seed\":0},{\"game\":\"zoo\",\"seed\":2}]}");
    const Game *zoo = game_named("zoo");
    const int round_of_seed[] = {1, 0, 2};
    for (int seed = 0; seed < COUNT_OF(round_of_seed); seed++) {
        Setup setup = usual_setup(zoo, 0, seed);
        assert_int_equal(event_round_for(&event, zoo, &setup, 0, NO_TRIES), round_of_seed[seed]);
    }
}

static void test_rounds_that_are_alike_take_turns_unless_one_is_meant(void **unused)
{
    HostedEvent event = event_from("{\"rounds\":[{\"game\":\"zoo\"},{\"game\":\"zoo\"}]}");
    const Game *zoo = game_named("zoo");
    Setup setup = usual_setup(zoo, 0, 5);
    assert_int_equal(event_round_for(&event, zoo, &setup, NO_ROUND, NO_TRIES), 0);
    assert_int_equal(event_round_for(&event, zoo, &setup, NO_ROUND, (int[MOST_ROUNDS]){1, 0}), 1);
    assert_int_equal(event_round_for(&event, zoo, &setup, NO_ROUND, (int[MOST_ROUNDS]){1, 1}), 0);
    assert_int_equal(event_round_for(&event, zoo, &setup, 1, (int[MOST_ROUNDS]){0, 2}), 1);
}

/* ---- Standings ----------------------------------------------------------------------------------------- */

enum { NONE = -1 };

static void add_entrant(Standings *standings, int64_t player, int first_merit, int second_merit)
{
    Entrant *entrant = standings_add(standings, player, "name");
    if (first_merit != NONE)
        offer_attempt(&entrant->rounds[0], (Attempt){.replay = player, .merit = first_merit});
    if (second_merit != NONE)
        offer_attempt(&entrant->rounds[1], (Attempt){.replay = player, .merit = second_merit});
}

static void test_places_give_points_and_equals_share_them(void **unused)
{
    Standings standings = {0};
    add_entrant(&standings, 1, NONE, NONE);
    add_entrant(&standings, 2, 50, NONE); /* 3 + 0 */
    add_entrant(&standings, 3, 0, 10);    /* 1 + 3 */
    add_entrant(&standings, 4, 90, NONE); /* 4 + 0 */
    add_entrant(&standings, 5, 50, 20);   /* 3 + 4 */
    standings_rank(&standings, 2);

    const Entrant wanted[] = {
        {.rank = 1, .player = 5, .points = 7}, {.rank = 2, .player = 3, .points = 4},
        {.rank = 2, .player = 4, .points = 4}, {.rank = 4, .player = 2, .points = 3},
        {.rank = 5, .player = 1, .points = 0},
    };
    for (int i = 0; i < COUNT_OF(wanted); i++) {
        assert_int_equal(standings.entrants[i].player, wanted[i].player);
        assert_int_equal(standings.entrants[i].rank, wanted[i].rank);
        assert_int_equal(standings.entrants[i].points, wanted[i].points);
    }
    standings_free(&standings);
}

static void test_the_best_attempt_is_kept_in_whatever_order_they_come(void **unused)
{
    const Attempt attempts[] = {
        {.replay = 1, .merit = 900, .falls_short = true},
        {.replay = 2, .merit = 10},
        {.replay = 3, .merit = 20},
        {.replay = 4, .merit = 20},
    };
    for (int first = 0; first < COUNT_OF(attempts); first++) {
        RoundResult result = {0};
        for (int i = 0; i < COUNT_OF(attempts); i++)
            offer_attempt(&result, attempts[(first + i) % COUNT_OF(attempts)]);
        assert_int_equal(result.best.replay, 3);
    }
}

/* There are few different merits, so that ties are common. */
static Standings random_standings(Rng *rng, int round_count)
{
    Standings standings = {0};
    for (int player = rng_below(rng, 25); player > 0; player--) {
        Entrant *entrant = standings_add(&standings, player, "name");
        for (int tries = rng_below(rng, 2 * round_count); tries > 0; tries--) {
            Attempt attempt = {.replay = tries, .merit = rng_below(rng, 6)};
            attempt.falls_short = rng_below(rng, 4) == 0;
            offer_attempt(&entrant->rounds[rng_below(rng, round_count)], attempt);
        }
    }
    return standings;
}

static bool beats(Attempt a, Attempt b)
{
    if (a.falls_short != b.falls_short)
        return b.falls_short;
    return a.merit > b.merit;
}

/* The rules said another way, with no sorting: a place is one more than the number who did better. */
static void check_by_counting(const Standings *standings, const Entrant *entrant, int round_count)
{
    int with_a_result = 0;
    int with_more_points = 0;
    int better_in[MOST_ROUNDS] = {0};
    for (size_t i = 0; i < standings->count; i++) {
        const Entrant *other = &standings->entrants[i];
        bool has_result = false;
        for (int round = 0; round < round_count; round++) {
            if (!other->rounds[round].best.replay)
                continue;
            has_result = true;
            if (beats(other->rounds[round].best, entrant->rounds[round].best))
                better_in[round]++;
        }
        if (has_result)
            with_a_result++;
        if (other->points > entrant->points)
            with_more_points++;
    }
    int points = 0;
    for (int round = 0; round < round_count; round++) {
        const RoundResult *result = &entrant->rounds[round];
        assert_int_equal(result->place, result->best.replay ? better_in[round] + 1 : 0);
        assert_int_equal(result->points, result->best.replay ? with_a_result - better_in[round] : 0);
        points += result->points;
    }
    assert_int_equal(entrant->points, points);
    assert_int_equal(entrant->rank, with_more_points + 1);
}

static void test_any_standings_agree_with_plain_counting(void **unused)
{
    for (int seed = 0; seed < seed_count(300); seed++) {
        Rng rng = rng_start((uint64_t)seed, 0);
        int round_count = 1 + rng_below(&rng, MOST_ROUNDS);
        Standings standings = random_standings(&rng, round_count);
        standings_rank(&standings, round_count);
        for (size_t i = 0; i < standings.count; i++) {
            const Entrant *entrant = &standings.entrants[i];
            check_by_counting(&standings, entrant, round_count);
            if (i > 0 && entrant[-1].rank == entrant->rank)
                assert_true(entrant[-1].player < entrant->player);
            else
                assert_int_equal(entrant->rank, i + 1);
        }
        standings_free(&standings);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_an_event_is_open_until_its_last_second),
        cmocka_unit_test(test_a_late_entry_counts_only_if_its_game_ended_in_time),
        cmocka_unit_test(test_the_clock_stands_still_while_an_event_waits),
        cmocka_unit_test(test_ending_twice_gives_latecomers_no_more_time),
        cmocka_unit_test(test_extending_adds_to_what_is_left),
        cmocka_unit_test(test_a_game_counts_only_in_a_round_of_its_own_setup),
        cmocka_unit_test(test_players_keep_their_own_settings_unless_those_change_the_rules),
        cmocka_unit_test(test_a_seed_that_a_round_names_is_no_use_in_another),
        cmocka_unit_test(test_rounds_that_are_alike_take_turns_unless_one_is_meant),
        cmocka_unit_test(test_places_give_points_and_equals_share_them),
        cmocka_unit_test(test_the_best_attempt_is_kept_in_whatever_order_they_come),
        cmocka_unit_test(test_any_standings_agree_with_plain_counting),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
