/* Playing a round of an event: its own save, its clock, and that no try is free. */
#include "stand_in.h"

static const char CODE[] = "123456";
enum { SECOND_ROUND = 1, SEED = 7, FIVE_MINUTES = 300, TRIES = 2 };

static Round round_of(const char *game_id)
{
    const Game *game = game_named(game_id);
    return (Round){.code = CODE,
                   .round = SECOND_ROUND,
                   .game = game,
                   .setup = usual_setup(game, 0, SEED),
                   .seconds_left = FIVE_MINUTES,
                   .tries_left = TRIES - event_tries_used(cabinet, CODE, SECOND_ROUND, 0)};
}

static void start_round(const char *game_id)
{
    if (!signed_in(cabinet))
        join_as("Mina");
    play_round(cabinet, round_of(game_id));
    wait(1);
}

static void assert_entered_once(void)
{
    let_it_go_through();
    assert_int_equal(server.data.replay_count, 1);
    assert_string_equal(server.data.replays[1].event.text, "123456/2");
    assert_int_equal(count_files("round-"), 0);
}

static void test_a_round_is_entered_and_leaves_the_ordinary_save_alone(void **unused)
{
    start_game("blocks", SEED);
    let_play(PLAYER_BOT, 20);
    close_all_screens(cabinet);
    Bookmark own = cabinet->saves.list[0].bookmark;

    start_round("blocks");
    assert_string_equal(question(), "");
    assert_true(ticks_played() <= 1);
    play_to_the_end();
    assert_entered_once();
    assert_string_equal(label_of("verdict"), "2nd in this round, 7 points. 1st overall");
    assert_false(shows("again"));
    tap("KeyR");
    assert_true(play_is_in(cabinet, PLAY_ENDED));
    assert_true(save_is_where_we_left_it(&memory.store, own));
}

static void test_no_setting_makes_a_round_unranked(void **unused)
{
    join_as("Mina");
    int options_changed = 0;
    for (int i = 0; i < game_count(); i++) {
        const Game *game = game_at(i);
        for (int each = 0; each < game->option_count; each++) {
            const Option *option = &game->options[each];
            Label name;
            if (!is_a_setting(option) || !option->unranked_if_changed)
                continue;
            int other = option->usual == option->lowest ? option->highest : option->lowest;
            choose_setting(cabinet, option_setting(game, option, &name), other);
            options_changed++;
            Round round = round_of(game->id);
            round.round = options_changed;
            play_round(cabinet, round);
            assert_true(setup_is_ranked(game, &play_run(cabinet)->setup));
        }
    }
    assert_true(options_changed > 0);
    start_round("zoo");
    assert_false(has_code_lab(cabinet));
}

static void test_the_clock_runs_through_a_pause_and_ends_the_game_as_it_stands(void **unused)
{
    start_round("blocks");
    assert_mentions(label_of("event-time"), "Event ends in 5:00");
    let_play(PLAYER_BOT, 10);
    press("pause");
    wait_seconds(1);
    assert_true(cabinet_is_idle(cabinet));
    assert_true(cabinet_seconds_to_rest(cabinet) <= 1);
    press("settings");
    cabinet_set_hidden(cabinet, true);
    rest(FIVE_MINUTES - 1);
    assert_int_equal(server.data.replay_count, 0);
    rest(1);
    assert_entered_once();
    assert_false(server.data.replays[1].is_over);
    assert_int_equal(server.data.replays[1].score, standing().score);
    assert_true(standing().score > 0);
    assert_in_range(server.data.replays[1].ago, FIVE_MINUTES, FIVE_MINUTES + 1); /* when it was last played */
    assert_mentions(label_of("reason"), "time is up");
}

static void test_the_host_can_extend_it_and_end_it(void **unused)
{
    start_round("blocks");
    let_play(PLAYER_BOT, 5);
    rounds_hear_time_left(cabinet, "654321", 0);
    rounds_hear_time_left(cabinet, CODE, 2 * FIVE_MINUTES);
    rest(FIVE_MINUTES + 60);
    wait(1);
    assert_mentions(label_of("event-time"), "Event ends in 4:00");
    assert_true(rounds_next_work(cabinet) > 200);
    rounds_hear_time_left(cabinet, CODE, 0);
    assert_entered_once();
    assert_string_equal(label_of("notice"), "The event is over!");
    wait_for_end_card();
    assert_mentions(label_of("reason"), "The host has ended the event");
}

static void test_it_resumes_after_a_closed_tab_with_the_time_that_is_left(void **unused)
{
    start_round("blocks");
    let_play(PLAYER_BOT, 5);
    uint64_t hash = run_hash(play_run(cabinet));
    close_tab();
    now += 60;
    open_tab();
    assert_true(play_is_in(cabinet, PLAY_PAUSED));
    assert_true(run_hash(play_run(cabinet)) == hash);
    assert_mentions(label_of("event-time"), "Event ends in 4:00");
}

static void test_a_try_whose_tab_was_closed_at_time_up_is_entered_at_the_next_visit(void **unused)
{
    start_round("blocks");
    let_play(PLAYER_BOT, 5);
    close_tab();
    now += FIVE_MINUTES + 60;
    open_tab();
    assert_null(play_game(cabinet));
    assert_entered_once();
    assert_true(server.data.replays[1].ago >= 60);
    assert_mentions(label_of("notice"), "2nd in this round");
}

static void test_quitting_keeps_the_same_try_even_before_its_first_move(void **unused)
{
    join_as("Mina");
    Round round = round_of("blocks");
    round.takes_any_seed = true;
    play_round(cabinet, round);
    int64_t seed = play_run(cabinet)->setup.seed;
    close_all_screens(cabinet);
    assert_int_equal(cabinet->saves.count, 0); /* where it could be discarded */
    reopen_tab();
    assert_true(round_can_be_continued(cabinet, CODE, SECOND_ROUND));
    rounds_hear_time_left(cabinet, CODE, 2 * FIVE_MINUTES);
    reopen_tab();
    rest(FIVE_MINUTES + 60);
    play_round(cabinet, round);
    assert_int_equal(play_run(cabinet)->setup.seed, seed);
    assert_int_equal(count_files("round-"), 1);
}

static void test_restarting_is_asked_about_and_uses_the_try(void **unused)
{
    join_as("Mina");
    server.is_away = true;
    for (int used = 1; used <= TRIES; used++) {
        start_round("blocks");
        let_play(PLAYER_BOT, used);
        tap("KeyR");
        wait_seconds(1);
        assert_string_equal(question(), "give up");
        press("yes");
        assert_mentions(label_of("reason"), "You ended this try");
        assert_int_equal(event_tries_used(cabinet, CODE, SECOND_ROUND, 0), used);
        press("quit");
    }
    start_round("blocks");
    assert_null(play_game(cabinet));
    assert_mentions(label_of("notice"), "all your tries");
    server.is_away = false;
    rest(10);
    assert_int_equal(event_tries_used(cabinet, CODE, SECOND_ROUND, TRIES), TRIES);
}

static void test_a_stage_cannot_be_played_again_within_a_try(void **unused)
{
    start_round("dash");
    let_play(PLAYER_BOT, 36);
    assert_int_equal(standing().level, 2);
    play_restart(cabinet, false);
    assert_string_equal(question(), "give up");
}

static void test_two_tabs_cannot_make_two_tries_of_one(void **unused)
{
    start_round("blocks");
    let_play(PLAYER_BOT, 5);
    cabinet_lose_focus(cabinet);
    Cabinet *first = cabinet;
    open_tab();
    play_resume(cabinet);
    wait_seconds(2);
    play_to_the_end();
    let_it_go_through();
    close_tab();
    cabinet = first;
    cabinet_gain_focus(cabinet);
    wait(1);
    assert_mentions(label_of("notice"), "ended in another window");
    rest(2 * FIVE_MINUTES);
    assert_entered_once();
}

static void test_the_next_pupil_does_not_get_the_last_ones_try(void **unused)
{
    start_round("blocks");
    let_play(PLAYER_BOT, 5);
    account_sign_out(cabinet);
    reopen_tab();
    join_as("Juno");
    assert_null(play_game(cabinet));
    assert_false(round_can_be_continued(cabinet, CODE, SECOND_ROUND));
    rest(FIVE_MINUTES + 10);
    assert_entered_once();
    assert_mentions(counted(), "Mina ");
}

static void test_an_entry_goes_before_the_rest(void **unused)
{
    join_as("Mina");
    server.is_away = true;
    score_in_zoo(100);
    score_in_zoo(200);
    rest(1);
    start_round("blocks");
    play_to_the_end();
    server.is_away = false;
    let_it_go_through();
    assert_int_equal(server.data.replay_count, 3);
    assert_string_equal(server.data.replays[1].event.text, "123456/2");
}

static void test_a_refused_entry_goes_to_the_ordinary_board_and_says_so(void **unused)
{
    server.refuses_entries = "event-ended";
    start_round("blocks");
    play_to_the_end();
    let_it_go_through();
    assert_string_equal(server.data.replays[1].event.text, "");
    assert_string_equal(label_of("event-refusal"),
                        "Not in the event: the event had ended. It goes on the ordinary leaderboard.");
    assert_string_equal(label_of("verdict"), "3rd today, 12th of all time");
    assert_int_equal(event_tries_used(cabinet, CODE, SECOND_ROUND, 0), 0);
}

static void lose_in_the_castle(void)
{
    start_round("castle");
    play_to_the_end();
    assert_false(standing().won);
    assert_int_equal(cabinet->records.count, 0);
}

static void test_a_lost_castle_is_entered_but_is_on_no_ordinary_board(void **unused)
{
    lose_in_the_castle();
    assert_entered_once();
    server.refuses_entries = "no-tries";
    lose_in_the_castle();
    let_it_go_through();
    assert_int_equal(server.data.replay_count, 1);
    assert_string_equal(label_of("event-refusal"), "Not in the event: you had used all your tries.");
}

static void test_the_golden_try_resumes(void **unused)
{
    Buffer file = {0};
    assert_true(read_file(GOLDEN_FOLDER "/round-3.dat", 1 << 20, &file, &(Problem){0}));
    Save save;
    assert_true(save_read((FileName){"round"}, buffer_span(&file), &save));
    join_as("Mina");
    store_write(&memory.store, text_format("round-123456-%016" PRIx64 ".dat", save.occasion.event.key).text,
                buffer_span(&file));
    buffer_free(&file);
    reopen_tab();
    assert_int_equal(save.occasion.tries_after, 1);
    assert_mentions(label_of("event-time"), "Event ends in 5:00");
    play_resume(cabinet);
    wait_seconds(2);
    play_to_the_end();
    assert_entered_once();
}

int main(void)
{
    install_fonts();
    const struct CMUnitTest tests[] = {
        WITH_A_SERVER(test_a_round_is_entered_and_leaves_the_ordinary_save_alone),
        WITH_A_SERVER(test_no_setting_makes_a_round_unranked),
        WITH_A_SERVER(test_the_clock_runs_through_a_pause_and_ends_the_game_as_it_stands),
        WITH_A_SERVER(test_the_host_can_extend_it_and_end_it),
        WITH_A_SERVER(test_it_resumes_after_a_closed_tab_with_the_time_that_is_left),
        WITH_A_SERVER(test_a_try_whose_tab_was_closed_at_time_up_is_entered_at_the_next_visit),
        WITH_A_SERVER(test_quitting_keeps_the_same_try_even_before_its_first_move),
        WITH_A_SERVER(test_restarting_is_asked_about_and_uses_the_try),
        WITH_A_SERVER(test_a_stage_cannot_be_played_again_within_a_try),
        WITH_A_SERVER(test_two_tabs_cannot_make_two_tries_of_one),
        WITH_A_SERVER(test_the_next_pupil_does_not_get_the_last_ones_try),
        WITH_A_SERVER(test_an_entry_goes_before_the_rest),
        WITH_A_SERVER(test_a_refused_entry_goes_to_the_ordinary_board_and_says_so),
        WITH_A_SERVER(test_a_lost_castle_is_entered_but_is_on_no_ordinary_board),
        WITH_A_SERVER(test_the_golden_try_resumes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
