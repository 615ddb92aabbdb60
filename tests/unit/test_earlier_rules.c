/* What the cabinet does with records, saves, replays and challenges from before a mode's rules changed. */
#include "driving.h"

#include "core_game.h"

#define EARLIER "Earlier rules (version 1)"

static int64_t old_score; /* of the first release's quest */

static Replay old_quest(void)
{
    Buffer file = {0};
    Replay replay = {0};
    assert_true(read_file(GOLDEN_FOLDER "/zoo-1-quest.replay", 1 << 20, &file, &(Problem){0}));
    assert_true(replay_decode(buffer_span(&file), &replay, &(Problem){0}));
    assert_true(has_earlier_rules(replay.game, &replay.setup));
    buffer_free(&file);
    old_score = replay.standing.score;
    return replay;
}

static int start_with_an_old_record(void **unused)
{
    start_on_the_menu(NULL);
    Replay replay = old_quest();
    replay.played_at = NOON - 30 * 24 * 60 * 60;
    records_add(&cabinet->records, &memory.store, &replay);
    replay_free(&replay);
    switch_on(NULL);
    return 0;
}

/* The replay stops in the middle of its game, so it can be saved there. Its seed is 1. */
static int start_with_an_old_save(void **unused)
{
    start_on_the_menu(NULL);
    Playback playback = {.replay = old_quest()};
    Run run = {0};
    assert_true(playback_verify(&playback, &run, &(Problem){0}));
    assert_true(save_game(&memory.store, &(Bookmark){0}, (Occasion){0}, &playback.replay, &run, false));
    playback_free(&playback);
    run_free(&run);
    switch_on(NULL);
    return 0;
}

static int version_in_hand(void)
{
    return play_run(cabinet)->setup.rules_version;
}

static int newest_quest(void)
{
    const Game *zoo = game_named("zoo");
    return newest_rules_version(zoo, mode_named(zoo, "quest"));
}

/* Among the screen's widgets, or -1. */
static int place_of_words(const char *words)
{
    for (int i = 0; i < cabinet->ui.widget_count; i++)
        if (strstr(ui_label(&cabinet->ui, &cabinet->ui.widgets[i]), words))
            return i;
    return -1;
}

/* The bot scores a little, and then the time runs out. */
static void play_to_the_end(void)
{
    let_play(PLAYER_BOT, 10);
    let_play(PLAYER_IDLE, 20 * 60);
    wait_for_end_card();
}

static void resume(void)
{
    press("resume");
    wait_seconds(2);
}

static void test_old_records_have_a_table_of_their_own_with_replays(void **unused)
{
    open_address((LaunchWords){.game = "zoo", .mode = "quest", .seed = "7"});
    play_to_the_end();
    Label new_score = text_format("1. %s", label_of("score"));
    assert_true(standing().score < old_score);
    assert_mentions(label_of("best-2"), "New best!"); /* though the old record is higher */
    assert_false(shows("earlier-rules"));
    press("quit");
    press("records");
    assert_mentions(label_of("watch-0"), new_score.text);
    assert_mentions(label_of("watch-1"), text_format("1. %s", text_number(old_score).text).text);
    assert_in_range(place_of_words(EARLIER), place_of_words(new_score.text),
                    place_of_words(text_number(old_score).text));
    press("watch-1");
    assert_string_equal(label_of("earlier-rules"), EARLIER);
    press("back");
    press("watch-0");
    assert_false(shows("earlier-rules"));
}

static void test_an_old_table_shows_only_when_it_has_rows(void **unused)
{
    press("records");
    assert_true(place_of_words(EARLIER) >= 0);
    press("period-0"); /* today */
    assert_int_equal(place_of_words(EARLIER), -1);
}

static void test_a_new_game_is_never_set_against_an_old_record(void **unused)
{
    press("modes-zoo");
    assert_null(strstr(label_of("mode-quest"), "★"));
    press("mode-quest");
    assert_int_equal(version_in_hand(), newest_quest());
    assert_int_equal(place_of_words("earlier rules"), -1);
}

static void test_an_old_game_is_set_against_old_records(void **unused)
{
    open_address((LaunchWords){.game = "zoo", .mode = "quest", .seed = "7", .rules = "1"});
    play_to_the_end();
    assert_mentions(label_of("best-2"), text_number(old_score).text);
    assert_null(strstr(label_of("best-2"), "New best!"));
}

static void test_an_old_save_says_so_and_goes_on_by_its_rules(void **unused)
{
    assert_true(place_of_words("Earlier rules") >= 0);
    press("modes-zoo");
    assert_mentions(label_of("continue-0"), "Earlier rules");
    press("mode-quest");
    assert_mentions(label_of("news"), "Earlier rules");
    press("other");
    assert_int_equal(version_in_hand(), 1);
    assert_mentions(label_of("notice"), "earlier rules (version 1)");
    resume();
    play_to_the_end();
    assert_string_equal(label_of("earlier-rules"), EARLIER);
    assert_mentions(label_of("news"), EARLIER);
    assert_int_equal(cabinet->records.list[0].leaderboard.rules_version, 1);
    press("again");
    assert_int_equal(version_in_hand(), newest_quest());
}

static void test_a_restart_of_an_old_save_has_the_newest_rules(void **unused)
{
    press("play-zoo");
    assert_int_equal(version_in_hand(), 1);
    press("restart");
    press("yes");
    assert_int_equal(version_in_hand(), newest_quest());
}

static void test_a_seed_resumes_only_a_save_of_the_same_rules(void **unused)
{
    open_address((LaunchWords){.game = "zoo", .mode = "quest", .seed = "1"});
    assert_int_equal(version_in_hand(), newest_quest());
    assert_int_equal(standing().score, 0);
    open_address((LaunchWords){.game = "zoo", .mode = "quest", .seed = "1", .rules = "1"});
    assert_int_equal(standing().score, old_score);
    open_address((LaunchWords){.game = "zoo", .mode = "quest"});
    assert_int_equal(standing().score, old_score);
}

static void test_a_challenge_keeps_its_rules(void **unused)
{
    LaunchWords old_link = {.game = "zoo", .mode = "quest", .seed = "7", .beat = "1,001"};
    LaunchWords new_link = {.game = "zoo", .mode = "quest", .seed = "7", .beat = "1,001", .rules = "2"};
    open_address(old_link);
    assert_int_equal(version_in_hand(), 1);
    let_play(PLAYER_BOT, 15);
    int64_t score = standing().score;
    assert_true(score > 0);

    open_address(new_link);
    assert_true(version_in_hand() == 2 && standing().score == 0);
    open_address(old_link);
    assert_true(version_in_hand() == 1 && standing().score == score);
    press("restart");
    press("yes");
    assert_true(version_in_hand() == 1 && standing().score == 0);
    play_to_the_end();
    press("again");
    assert_int_equal(version_in_hand(), 1);
}

static void test_a_dropped_replay_says_that_its_rules_are_earlier(void **unused)
{
    drop_golden("zoo-1-quest.replay");
    assert_string_equal(label_of("earlier-rules"), EARLIER);
    drop_golden("zoo-1-tokoton.replay");
    assert_false(shows("earlier-rules"));
    cabinet->host.is_terminal = true;
    drop_golden("zoo-1-quest.replay");
    assert_string_equal(label_of("notice"), EARLIER);
}

static void test_a_ghost_races_only_under_its_own_rules(void **unused)
{
    static const Mode race = {.id = "race", .name = {"경주", "Race"}, .has_ghost = true, .rules_version = 2};
    Game *game = new_core_game(0);
    game->modes = &race;
    game->mode_count = 1;
    assert_true(catalog_add(game, &(Problem){0}));
    open_address((LaunchWords){.game = game->id, .rules = "1"});
    tap("Enter");
    wait_seconds(3);
    wait_for_end_card();
    press("again");
    assert_int_equal(version_in_hand(), 2);
    assert_null(cabinet->play->ghost.run.game);
    open_address((LaunchWords){.game = game->id, .rules = "1"});
    assert_non_null(cabinet->play->ghost.run.game);
}

int main(void)
{
    install_fonts();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(test_old_records_have_a_table_of_their_own_with_replays,
                               start_with_an_old_record),
        cmocka_unit_test_setup(test_an_old_table_shows_only_when_it_has_rows, start_with_an_old_record),
        cmocka_unit_test_setup(test_a_new_game_is_never_set_against_an_old_record, start_with_an_old_record),
        cmocka_unit_test_setup(test_an_old_game_is_set_against_old_records, start_with_an_old_record),
        cmocka_unit_test_setup(test_an_old_save_says_so_and_goes_on_by_its_rules, start_with_an_old_save),
        cmocka_unit_test_setup(test_a_restart_of_an_old_save_has_the_newest_rules, start_with_an_old_save),
        cmocka_unit_test_setup(test_a_seed_resumes_only_a_save_of_the_same_rules, start_with_an_old_save),
        cmocka_unit_test_setup(test_a_challenge_keeps_its_rules, start_on_the_menu),
        cmocka_unit_test_setup(test_a_dropped_replay_says_that_its_rules_are_earlier, start_on_the_menu),
        cmocka_unit_test_setup(test_a_ghost_races_only_under_its_own_rules, start_on_the_menu),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
