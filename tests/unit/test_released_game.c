/* A game that was written for the first release builds and plays unchanged. See tests/released_game. */
#include "driving.h"

#include "games/catalog.h"
#include "games/catch/catch.h"
#include "runs/playback.h"

static void test_the_catalog_takes_it_as_it_is(void **unused)
{
    assert_ptr_equal(game_named("catch"), &CATCH);
    assert_ptr_equal(game_at(game_index(&CATCH)), &CATCH);
    Setup setup = usual_setup(&CATCH, 0, 1);
    assert_int_equal(setup.rules_version, 2);
    assert_int_equal(setup.options[0], 2);
}

static void test_a_replay_that_the_release_recorded_verifies(void **unused)
{
    Buffer file = {0}, again = {0};
    Playback playback = {0};
    Run run = {0};
    Problem problem;
    assert_true(read_file(RELEASED_GAME_FOLDER "/catch-1.replay", 1 << 20, &file, &problem));
    assert_true(replay_decode(buffer_span(&file), &playback.replay, &problem));
    assert_true(playback_verify(&playback, &run, &problem));
    assert_true(run_standing(&run).won);

    /* Its bot plays the same game today, and it is written as the same bytes. */
    Replay today = {0};
    run_start(&run, &CATCH, playback.replay.setup);
    replay_begin(&today, &run, true);
    Seats seats = seats_for(&run, CATCH.players[PLAYER_BOT]);
    while (!run_standing(&run).over) {
        Actions actions = {0};
        seats_play(&seats, &run, &actions);
        replay_record_tick(&today, &run, &actions);
    }
    replay_conclude(&today, &run);
    replay_encode(&today, &again);
    assert_true(span_equals(buffer_span(&again), buffer_span(&file)));
    replay_free(&today);
    run_free(&run);
    playback_free(&playback);
    buffer_free(&file);
    buffer_free(&again);
}

static void test_it_is_played_resumed_and_recorded_in_the_cabinet(void **unused)
{
    press("play-catch");
    uint64_t before = run_hash(&cabinet->play->viewer.run);
    tap("ArrowRight");
    wait(2);
    assert_int_not_equal(run_hash(&cabinet->play->viewer.run), before);
    let_play(PLAYER_BOT, 5);
    int64_t caught = standing().score;
    assert_true(caught > 0);

    switch_on(NULL);
    assert_int_equal(standing().score, caught);
    press("rules");
    tap("KeyZ");
    press("resume");
    wait_seconds(2);
    let_play(PLAYER_BOT, 60);
    wait_for_end_card();
    assert_int_equal(cabinet->records.count, 1);
    assert_ptr_equal(cabinet->records.list[0].leaderboard.game, &CATCH);
}

int main(void)
{
    install_fonts();
    if (!catalog_add(&CATCH, &(Problem){0}))
        return 1;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_the_catalog_takes_it_as_it_is),
        cmocka_unit_test(test_a_replay_that_the_release_recorded_verifies),
        cmocka_unit_test_setup(test_it_is_played_resumed_and_recorded_in_the_cabinet, start_on_the_menu),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
