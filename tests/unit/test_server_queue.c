/* The verifier's queue: who waits for whom, and how long a replay may be. */
#include "heavy_game.h"
#include "judging.h"

#include <unistd.h>

enum { A_MINUTE = 60 * TICKS_PER_SECOND, AN_HOUR = 60 * A_MINUTE };

static Replay short_zoo(int seed)
{
    return played_by(PLAYER_BOT, "zoo", setup_of("zoo", "normal", seed), 10 * TICKS_PER_SECOND);
}

static void test_a_short_replay_waits_for_no_long_one(void **unused)
{
    Replay hole = played_by(PLAYER_BOT, "hole", setup_of("hole", "zen", 1), TICKS_PER_SECOND);
    Replay endless = delayed(&hole, 0, 0);
    endless.ticks = 2 * AN_HOUR; /* it is never played here, so it need not be true */
    for (int i = 0; i < 10; i++)
        queue_replay(new_player(), &endless);
    Replay zoo = short_zoo(1);
    int64_t short_ones[] = {queue_replay(new_player(), &zoo), queue_replay(new_player(), &hole)};

    for (Lane lane = LANE_SHORT; lane < LANE_LONG; lane++)
        while (judge_one(lane) != NOTHING_WAITS)
            continue;
    for (int i = 0; i < COUNT_OF(short_ones); i++)
        assert_string_equal(fate_of(short_ones[i]).text, "verified");
    assert_int_equal(number_from("SELECT COUNT(*) FROM replays WHERE status = 'pending' AND attempts = 0"),
                     10);
    replay_free(&hole);
    replay_free(&endless);
    replay_free(&zoo);
}

static void test_a_long_replay_is_finished_in_its_own_lane(void **unused)
{
    Replay hole = played_by(PLAYER_BOT, "hole", setup_of("hole", "zen", 1), TICKS_PER_SECOND);
    Replay late = delayed(&hole, 0, 11 * A_MINUTE);
    int64_t id = queue_replay(new_player(), &late);
    assert_int_equal(judge_one(LANE_SHORT), MOVED_ON);
    assert_int_equal(judge_one(LANE_MIDDLING), NOTHING_WAITS);
    assert_int_equal(judge_one(LANE_LONG), JUDGED);
    assert_string_equal(fate_of(id).text, "verified");
    replay_free(&hole);
    replay_free(&late);
}

static void test_a_class_in_a_heavy_mode_holds_up_no_other_lane(void **unused)
{
    enum { PUPILS = 30 };
    for (int i = 0; i < PUPILS; i++) {
        Replay replay = played_by(PLAYER_RANDOM, "heavy", setup_of("heavy", "normal", i), A_MINUTE);
        queue_replay(new_player(), &replay);
        replay_free(&replay);
        assert_int_equal(judge_one(LANE_SHORT), MOVED_ON);
    }
    assert_int_equal(judge_one(LANE_MIDDLING), NOTHING_WAITS);
    assert_int_equal(judge_one(LANE_LONG), NOTHING_WAITS);
    for (int i = 0; i < PUPILS; i++)
        assert_int_equal(judge_one(LANE_HEAVY), JUDGED);
    assert_int_equal(number_from("SELECT COUNT(*) FROM replays WHERE status = 'verified'"), PUPILS);
}

static void test_a_heavy_replay_is_given_up_as_soon_as_it_is_too_much_work(void **unused)
{
    enum { TICKS = 100 };
    Replay replay = played_by(PLAYER_RANDOM, "heavy", setup_of("heavy", "normal", 1), A_MINUTE);
    Replay longer = delayed(&replay, 0, A_MINUTE);
    heavy.awake = MOST_BODY_TICKS / TICKS;
    heavy.tick_seconds = 1;
    heavy.clock = 0;
    assert_string_equal(fate_of_new(longer).text, "too-long");
    assert_int_equal((int)heavy.clock, TICKS + 1);
    heavy.awake = MOST_BODY_TICKS / replay.ticks;
    assert_string_equal(fate_of_new(replay).text, "verified");
    heavy.awake = 0;
}

static void test_one_players_flood_does_not_hold_up_a_class(void **unused)
{
    enum { FLOOD = 50, PUPILS = 5 };
    int64_t flooder = new_player();
    for (int i = 0; i < FLOOD; i++)
        queue_file(flooder, span_of("no replay"));
    for (int i = 0; i < PUPILS; i++) {
        Replay zoo = short_zoo(i);
        queue_replay(new_player(), &zoo);
        replay_free(&zoo);
    }
    for (int i = 0; i < 1 + PUPILS; i++)
        assert_int_equal(judge_one(LANE_SHORT), JUDGED);
    assert_int_equal(number_from("SELECT COUNT(*) FROM scores"), PUPILS);
    assert_int_equal(number_from("SELECT COUNT(*) FROM replays WHERE status = 'pending'"), FLOOD - 1);
}

static void test_only_so_many_of_a_players_replays_may_wait(void **unused)
{
    int64_t player = new_player();
    Sending keyed = {.player = player, .key = "first", .file = span_of("x")};
    int64_t first = queue_add(&database, &keyed);
    database_query(&database,
                   "WITH RECURSIVE numbers (n) AS (SELECT 3 UNION ALL SELECT n + 1 FROM numbers WHERE n < $1)"
                   " INSERT INTO replays (player, received_at, file) SELECT $2, 0, 'x' FROM numbers",
                   VALUES(NUMBER(MOST_WAITING_PER_PLAYER), NUMBER(player)));
    assert_true(queue_file(player, keyed.file) > 0);
    assert_int_equal(queue_file(player, keyed.file), 0);
    assert_int_equal(queue_add(&database, &keyed), first);
    assert_true(queue_file(new_player(), keyed.file) > 0);
    assert_int_equal(queue_file(999, keyed.file), 0); /* there is no such player */
}

static void test_a_claimed_replay_is_left_alone_until_the_claim_runs_out(void **unused)
{
    Replay zoo = short_zoo(1);
    int64_t id = queue_replay(new_player(), &zoo);
    Claim claim = {0};
    assert_true(queue_claim(&database, LANE_SHORT, &claim));
    assert_int_equal(judge_one(LANE_SHORT), NOTHING_WAITS);
    number_from("UPDATE replays SET claimed_until = claimed_until - 60");
    assert_int_equal(judge_one(LANE_SHORT), JUDGED);

    /* The first server was only slow, and now comes with its own verdict. */
    Marks marks = {.file = 1};
    assert_int_equal(scores_accept(&database, claim.submission, &zoo, &marks), VERDICT_NONE);
    assert_false(scores_reject(&database, id, "altered", "too late"));
    assert_string_equal(fate_of(id).text, "verified");
    assert_int_equal(number_from("SELECT COUNT(*) FROM scores"), 1);
    buffer_free(&claim.file);
    replay_free(&zoo);
}

static void test_a_verdict_that_cannot_be_stored_is_tried_later_and_holds_up_no_other(void **unused)
{
    char file[] = "/tmp/oraksil-queue-XXXXXX"; /* a failure closes the database, so it cannot be in memory */
    close(mkstemp(file));
    database = (Database){.address = file, .is_background = true};
    assert_true(schema_migrate(&database));
    number_from("CREATE TRIGGER spoil BEFORE INSERT ON scores WHEN NEW.seed = 1"
                " BEGIN SELECT RAISE(ABORT, 'no'); END");
    Replay plays[] = {short_zoo(1), short_zoo(2)};
    for (int i = 0; i < COUNT_OF(plays); i++) {
        queue_replay(new_player(), &plays[i]);
        replay_free(&plays[i]);
        judge_one(LANE_SHORT);
    }
    assert_string_equal(fate_of(2).text, "verified");
    assert_int_equal(number_from("SELECT id FROM replays WHERE status = 'pending' AND attempts = 0"), 1);
    database_close(&database);
    unlink(file);
}

static void test_a_break_of_hours_is_no_reason_to_refuse_an_escape(void **unused)
{
    Replay escape = played_by(PLAYER_BOT, "castle", setup_of("castle", "classic", 1), AN_HOUR);
    assert_string_equal(fate_of_new(delayed(&escape, 20, 2 * AN_HOUR + A_MINUTE)).text, "verified");
    assert_int_equal(number_from("SELECT MAX(merit) FROM bests"), escape.standing.score);
    replay_free(&escape);
}

static void test_play_itself_has_a_limit(void **unused)
{
    /* A game that ends early is not played on, so these cost little. Only the first is short enough. */
    Replay zoo = played_by(PLAYER_IDLE, "zoo", setup_of("zoo", "normal", 1), AN_HOUR);
    zoo.ticks = MOST_HOURS_OF_PLAY * AN_HOUR;
    assert_string_equal(fate_when_sent(&zoo).text, "altered");
    zoo.ticks += A_MINUTE;
    assert_string_equal(fate_of_new(zoo).text, "too-long");

    Replay hole = played_by(PLAYER_IDLE, "hole", usual_setup(game_named("hole"), 0, 1), AN_HOUR);
    hole.ticks = MOST_COSTLY_HOURS * AN_HOUR + A_MINUTE;
    assert_string_equal(fate_of_new(hole).text, "too-long");
}

static void test_a_lost_castle_counts_only_in_an_event(void **unused)
{
    Replay lost = played_by(PLAYER_BOT, "castle", setup_of("castle", "classic", 1), 10 * TICKS_PER_SECOND);
    assert_string_equal(fate_when_sent(&lost).text, "not-ranked");
    int64_t entry = queue_replay(new_player(), &lost);
    number_from("UPDATE replays SET event = 1, round = 1 WHERE status = 'pending'");
    judge_all();
    assert_string_equal(fate_of(entry).text, "verified");
    assert_int_equal(number_from("SELECT replay FROM scores"), entry);
    assert_int_equal(number_from("SELECT COUNT(*) FROM bests"), 0);
    replay_free(&lost);
}

int main(void)
{
    add_heavy_game();
    const struct CMUnitTest tests[] = {
        database_test(test_a_short_replay_waits_for_no_long_one),
        database_test(test_a_long_replay_is_finished_in_its_own_lane),
        database_test(test_a_class_in_a_heavy_mode_holds_up_no_other_lane),
        database_test(test_a_heavy_replay_is_given_up_as_soon_as_it_is_too_much_work),
        database_test(test_one_players_flood_does_not_hold_up_a_class),
        database_test(test_only_so_many_of_a_players_replays_may_wait),
        database_test(test_a_claimed_replay_is_left_alone_until_the_claim_runs_out),
        cmocka_unit_test(test_a_verdict_that_cannot_be_stored_is_tried_later_and_holds_up_no_other),
        database_test(test_a_break_of_hours_is_no_reason_to_refuse_an_escape),
        database_test(test_play_itself_has_a_limit),
        database_test(test_a_lost_castle_counts_only_in_an_event),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
