/* Playing on players' own stages: trials, bests, ghosts, races, and a file that changes. */
#include "stage_driving.h"

#include "runs/playback.h"

static const char *file_on_disk;

static bool is_new_best(void)
{
    return strstr(label_of(text_format("best-%d", PERIOD_EVER).text), "New best!") != NULL;
}

static int ghosts_time(void)
{
    const Ghost *ghost = &cabinet->play->ghost;
    return ghost->run.game ? ghost->playback.replay.standing.clock : 0;
}

static int64_t own_best(void)
{
    refresh(cabinet);
    return in_hand(cabinet)->bests[CLEARED_BY_PLAYER].value;
}

static void test_one_press_comes_back_from_a_trial_which_leaves_no_save(void **unused)
{
    cabinet_receive_file(cabinet, "a.stage", span_of(HILL));
    dawdle(30);
    keep_and_edit_stage(cabinet, dash(), span_of(HILL));
    assert_int_equal(count_files("save-"), 1); /* a slight one, which any other new game would drop */
    put_bone(cabinet, 3);
    for (int way = 0; way < 4; way++) {
        wish(MAKER_WISH_PLAY);
        assert_true(play_is_in(cabinet, PLAY_RUNNING));
        assert_string_equal(mode_in_hand(cabinet->play)->id, "time-attack");
        dawdle(4 * TICKS_PER_SECOND);
        if (way == 0) {
            tap("Escape");
        } else if (way == 1) {
            cabinet_pad(cabinet, PAD_PLUS, true);
            cabinet_pad(cabinet, PAD_PLUS, false);
        } else if (way == 2) {
            choose("to-maker");
        } else {
            cabinet_go_back(cabinet);
        }
        assert_string_equal(screen_name(), "maker");
        assert_int_equal(count_files("save-"), 1);
    }
    assert_true(cabinet_undo(cabinet, false)); /* the maker is just as it was */
    wish(MAKER_WISH_LEAVE);
    assert_string_equal(stored().text, "Hill=0;");
}

static void test_only_a_faster_clear_is_a_best_and_it_is_the_next_ghost(void **unused)
{
    wish(MAKER_WISH_PLAY);
    assert_int_equal(ghosts_time(), 0);
    clear_after(40);
    int first = standing().clock;
    assert_true(is_new_best());
    choose("again");
    assert_int_equal(ghosts_time(), first);
    clear_after(60);
    assert_false(is_new_best());
    choose("again");
    clear_after(20);
    assert_true(is_new_best());
    choose("again");
    assert_int_equal(ghosts_time(), first - 20);
    assert_int_equal(count_files(CLEAR_FILE_PREFIX), 1);
    assert_int_equal(count_files("record-") + count_files("result-") + count_files("progress-"), 0);
}

static void test_a_win_from_elsewhere_is_no_best(void **unused)
{
    wish(MAKER_WISH_PLAY_HERE);
    clear_after(1);
    assert_mentions(label_of("no-record"), "Only a clear from the start");
    assert_false(shows("share"));
    choose("edit");
    assert_string_equal(screen_name(), "maker");
    assert_int_equal(count_files(CLEAR_FILE_PREFIX), 0);
}

static void test_a_best_belongs_to_the_stage_as_it_plays(void **unused)
{
    wish(MAKER_WISH_PLAY);
    clear_after(1);
    choose("edit");
    int64_t best = own_best();
    assert_true(best > 0);
    put_bone(cabinet, 3);
    save_stage_in_hand(cabinet);
    assert_int_equal(own_best(), 0);
    assert_mentions(notice_in(cabinet), "Undo brings them back");
    cabinet_undo(cabinet, false);
    assert_true(save_stage_as(cabinet, text_format("Another name"), false));
    assert_int_equal(own_best(), best);
}

static bool read_from_disk(const char *path, size_t limit, Buffer *bytes, Problem *problem)
{
    assert_string_equal(path, "/home/mine.stage");
    if (!file_on_disk)
        return fail(problem, "없음", "there is no such file");
    buffer_set(bytes, span_of(file_on_disk));
    return true;
}

static const Disk DISK = {.read = read_from_disk};

static void launch_with_map(void)
{
    Launch launch = {.game = dash(), .setup = usual_setup(dash(), 0, 1), .map_path = "/home/mine.stage"};
    launch.setup.map = span_of(HILL);
    file_on_disk = HILL;
    close_all_screens(cabinet);
    cabinet->host.disk = &DISK;
    cabinet_launch(cabinet, &launch, (Span){0});
}

static void test_a_clear_in_the_story_mode_is_a_best_that_verifies(void **unused)
{
    Playback best = {0};
    Run run = {0};
    launch_with_map();
    clear_after(10);
    assert_true(is_new_best());
    assert_true(load_best_clear(&memory.store, dash(), span_of(HILL), CLEARED_BY_PLAYER, &best.replay));
    assert_true(playback_verify(&best, &run, &(Problem){0}));
    assert_string_equal(dash()->modes[run.setup.mode].id, "time-attack");
    assert_int_equal(run_standing(&run).clock, standing().clock);
    choose("again");
    assert_int_equal(ghosts_time(), run_standing(&run).clock);
    playback_free(&best);
    run_free(&run);
}

static int bones_in_play(void)
{
    return bones_in(play_run(cabinet)->setup.map);
}

static void test_each_restart_reads_a_changed_file_again(void **unused)
{
    launch_with_map();
    file_on_disk = "oraksil-stage 1\nmap\n\nP o G\n#####\n";
    dawdle(4 * TICKS_PER_SECOND); /* after which any other story would ask first */
    tap("KeyR");
    assert_int_equal(bones_in_play(), 1);
    file_on_disk = "\xef\xbb\xbf"
                   "oraksil-stage 1\r\nmap\r\n\r\nP oo G\r\n######\r\n";
    tap("Escape");
    choose("restart");
    assert_int_equal(bones_in_play(), 2);
    clear_after(1);
    file_on_disk = "oraksil-stage 1\nmap\n\nP ooo G\n#######\n";
    choose("again");
    assert_int_equal(bones_in_play(), 3);
    assert_int_equal(ghosts_time(), 0);
}

static void test_a_file_that_has_gone_wrong_leaves_the_last_good_stage(void **unused)
{
    cabinet->host.disk = &DISK;
    cabinet_receive_file(cabinet, "/home/mine.stage", span_of(HILL));
    file_on_disk = "oraksil-stage 1\nmap\n\nP o Q G\n#######\n";
    tap("KeyR");
    assert_mentions(label_of("notice"), "mine.stage:4:5: ");
    file_on_disk = NULL;
    tap("KeyR");
    assert_mentions(label_of("notice"), "no such file (playing the last good version)");
    assert_true(span_equals(play_run(cabinet)->setup.map, span_of(HILL)));
    file_on_disk = HILL;
    tap("KeyR");
    assert_false(shows("notice"));

    file_on_disk = "oraksil-stage 1\nmap\n\nP o G\n#####\n";
    keep_and_edit_stage(cabinet, dash(), span_of(HILL));
    wish(MAKER_WISH_PLAY);
    tap("KeyR");
    assert_int_equal(bones_in_play(), 0); /* a kept stage has no more to do with the file */
}

static Label sent_message;

static void note_message(const char *query, const char *message)
{
    sent_message = text_format("%s", message);
}

static Label answer(void)
{
    cabinet->host.share = note_message;
    choose("share");
    choose("send-link");
    choose("back");
    return sent_message;
}

static void test_a_race_says_who_won_and_by_how_much(void **unused)
{
    Target theirs = receive(HILL, 40);
    choose("race");
    assert_mentions(label_of("target"), target_text(theirs).text);
    int friends_ticks = ghosts_time();
    clear_after(70);
    assert_int_equal(standing().clock, friends_ticks + 30);
    assert_mentions(label_of("title"), "Your friend wins");
    assert_mentions(label_of("challenge"), "0.50 s slower");
    assert_false(is_new_best()); /* it is one, but a lost race is not cheered */
    assert_mentions(answer().text, text_format("your %s beat my", target_text(theirs).text).text);
    choose("again");
    clear_after(10);
    assert_mentions(label_of("title"), "You win!");
    assert_mentions(label_of("challenge"), "0.50 s faster");
    assert_mentions(answer().text, text_format("I beat your %s with", target_text(theirs).text).text);
    assert_string_equal(label_of("share"), "Answer");
    choose("again");
    assert_int_equal(ghosts_time(), friends_ticks);
    clear_after(40);
    assert_mentions(label_of("title"), "A tie");
    choose("quit");
    assert_true(span_find(buffer_span(&cabinet->ui.labels), "you are faster!") < cabinet->ui.labels.size);
    choose("play");
    assert_false(shows("target"));
    assert_int_equal(ghosts_time(), friends_ticks - 30);
}

static void test_a_reload_comes_back_to_a_race(void **unused)
{
    receive(HILL, 300);
    choose("race");
    dawdle(4 * TICKS_PER_SECOND);
    reload();
    assert_true(play_is_in(cabinet, PLAY_PAUSED) && shows("target"));
    choose("quit");
    assert_string_equal(screen_name(), "stage");
}

static void test_a_race_goes_on_from_its_save(void **unused)
{
    Target theirs = receive(HILL, 300);
    choose("race");
    dawdle(4 * TICKS_PER_SECOND);
    int clock = standing().clock;
    for (int i = 0; i < 2; i++) {
        if (i == 0) {
            switch_on(NULL);
        } else {
            receive(HILL, 300);
            choose("race");
        }
        assert_true(play_is_in(cabinet, PLAY_PAUSED));
        assert_mentions(label_of("target"), target_text(theirs).text);
        assert_int_equal(run_standing(&cabinet->play->ghost.run).clock, clock);
    }
    assert_int_equal(count_files("save-"), 1);
}

int main(void)
{
    install_fonts();
    const struct CMUnitTest tests[] = {
        IN_THE_MAKER(test_one_press_comes_back_from_a_trial_which_leaves_no_save),
        IN_THE_MAKER(test_only_a_faster_clear_is_a_best_and_it_is_the_next_ghost),
        IN_THE_MAKER(test_a_win_from_elsewhere_is_no_best),
        IN_THE_MAKER(test_a_best_belongs_to_the_stage_as_it_plays),
        IN_THE_MAKER(test_a_clear_in_the_story_mode_is_a_best_that_verifies),
        IN_THE_MAKER(test_each_restart_reads_a_changed_file_again),
        IN_THE_MAKER(test_a_file_that_has_gone_wrong_leaves_the_last_good_stage),
        IN_THE_MAKER(test_a_race_says_who_won_and_by_how_much),
        IN_THE_MAKER(test_a_reload_comes_back_to_a_race),
        IN_THE_MAKER(test_a_race_goes_on_from_its_save),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    switch_off();
    return failures;
}
