/* What the cabinet does for a mode whose snapshots are megabytes, and whose ticks take milliseconds. */
#include "driving.h"
#include "heavy_game.h"

#include "cabinet/records/watch.h"

enum { LARGE = 3 << 19, HEAVY_AUTOSAVE_TICKS = 4 * TICKS_PER_SECOND, FRAMES_TO_SAVE = 8 };

static const Game *game;

static double steady_clock(void)
{
    return heavy.clock;
}

static int start_heavy_game(void **unused)
{
    heavy.snapshot_size = 0;
    start_on_the_menu(NULL);
    switch_on("heavy");
    heavy.snapshot_size = LARGE;
    heavy.tick_seconds = 0;
    tap("Space");
    wait(1);
    return 0;
}

/* The tick of the only save, which must load; or -1 if there is none. */
static int saved_tick(void)
{
    Saves saves = {0};
    Replay replay = {0};
    Run run = {0};
    int tick = -1;
    saves_load(&saves, &memory.store);
    assert_in_range(saves.count, 0, 1);
    if (saves.count) {
        assert_true(load_game(&memory.store, saves.list[0].bookmark.file_name, &(Save){0}, &replay, &run));
        assert_int_equal(run_standing(&run).score, replay.input_count);
        tick = run.tick;
    }
    saves_free(&saves);
    replay_free(&replay);
    run_free(&run);
    return tick;
}

static void wait_for_autosave_to_begin(void)
{
    wait(HEAVY_AUTOSAVE_TICKS - ticks_played() % HEAVY_AUTOSAVE_TICKS);
    assert_true(play_is_saving(cabinet));
}

static void test_a_large_save_takes_several_frames_and_holds_the_moment_that_it_began(void **unused)
{
    for (int round = 1; round <= 2; round++) {
        int before = saved_tick();
        wait_for_autosave_to_begin();
        tap("Space");
        wait(1);
        assert_int_equal(saved_tick(), before);
        wait(FRAMES_TO_SAVE);
        assert_int_equal(saved_tick(), round * HEAVY_AUTOSAVE_TICKS);
    }
}

static void test_a_small_save_is_written_at_once(void **unused)
{
    heavy.snapshot_size = 1000;
    tap("Escape");
    assert_int_equal(saved_tick(), ticks_played());
}

static void test_a_pause_is_saved_before_the_frames_stop(void **unused)
{
    tap("Escape");
    assert_true(play_is_saving(cabinet));
    while (!cabinet_is_idle(cabinet))
        cabinet_frame(cabinet, 1);
    assert_int_equal(saved_tick(), ticks_played());
}

static void test_hiding_or_quitting_needs_no_more_frames(void **unused)
{
    wait_for_autosave_to_begin();
    wait(1);
    cabinet_lose_focus(cabinet);
    assert_int_equal(saved_tick(), ticks_played());

    play_resume(cabinet);
    wait_seconds(2);
    tap("Escape");
    int ticks = ticks_played();
    switch_off();
    assert_int_equal(saved_tick(), ticks);
}

static void test_a_game_that_ends_or_restarts_while_it_is_being_saved_leaves_no_save(void **unused)
{
    wait_for_autosave_to_begin();
    for (int i = 1; i < HEAVY_GAME_PRESSES; i++)
        tap("Space");
    wait(FRAMES_TO_SAVE);
    assert_int_equal(cabinet->play->phase, PLAY_ENDED);
    assert_int_equal(saved_tick(), -1);

    start_heavy_game(NULL);
    tap("Escape");
    play_restart(cabinet, false);
    wait(FRAMES_TO_SAVE);
    assert_int_equal(saved_tick(), -1);
}

static void test_a_large_save_that_another_copy_has_played_on_is_not_written_over(void **unused)
{
    cabinet_lose_focus(cabinet);
    Cabinet *first = cabinet;
    cabinet = new_copy((LaunchWords){0});
    enter_phase(cabinet, PLAY_RUNNING);
    tap("Space");
    wait(1);
    switch_off();

    cabinet = first;
    enter_phase(cabinet, PLAY_RUNNING);
    tap("Space");
    wait(2);
    cabinet_lose_focus(cabinet);
    saves_load(&cabinet->saves, &memory.store);
    assert_int_equal(cabinet->saves.count, 2);
}

static void test_a_save_too_large_to_be_read_again_spares_the_last_good_one(void **unused)
{
    play_save(cabinet, true);
    int good = ticks_played();
    wait(1);
    heavy.snapshot_size = SAVE_FORMAT.size_limit;
    play_save(cabinet, true);
    heavy.snapshot_size = LARGE;
    assert_mentions(memory.store.trouble.text[ENGLISH], "Could not save: the file is too large");
    assert_int_equal(saved_tick(), good);
}

/* ---- Replays ------------------------------------------------------------------------------------------- */

static void watch_a_game_of(int ticks)
{
    Run run = {0};
    Replay replay = {0};
    Buffer file = {0};
    run_start(&run, game, usual_setup(game, 0, 1));
    replay_begin(&replay, &run, false);
    while (run.tick < ticks)
        replay_record_tick(&replay, &run, &(Actions){.count = run.tick == 0});
    replay_conclude(&replay, &run);
    replay_encode(&replay, &file);
    start_on_the_menu(NULL);
    cabinet->host.steady_clock = steady_clock;
    cabinet_receive_file(cabinet, "heavy.replay", buffer_span(&file));
    run_free(&run);
    replay_free(&replay);
    buffer_free(&file);
}

static int watched_tick(void)
{
    return watched_run(cabinet)->tick;
}

static void seek_and_wait(int tick)
{
    watch_seek(cabinet, tick);
    while (cabinet->watch->is_seeking)
        wait(1);
    const Tapper *tapper = watched_run(cabinet)->state;
    assert_int_equal(watched_tick(), tick);
    assert_int_equal(tapper->quiet_ticks, max_int(0, tick - 1));
}

static void test_a_seek_goes_as_far_in_a_frame_as_there_is_time_for_and_says_so(void **unused)
{
    static const struct {
        double tick_seconds;
        int ticks_a_frame;
    } paces[] = {{0.001, 5}, {0.004, 2}, {0.05, 1}};
    heavy.snapshot_size = 0;
    for (int i = 0; i < COUNT_OF(paces); i++) {
        watch_a_game_of(900);
        heavy.tick_seconds = paces[i].tick_seconds;
        for (int drag = 0; drag < 10; drag++)
            cabinet_activate(cabinet, "seek", 0.2f);
        wait(1);
        assert_false(shows("seeking"));
        wait(19);
        assert_int_equal(watched_tick(), 20 * paces[i].ticks_a_frame);
        assert_string_equal(label_of("seeking"), "Catching up to 0:03");
        seek_and_wait(180);
        assert_false(shows("seeking"));
    }
}

static void test_fast_forward_slows_down_sooner_than_stall(void **unused)
{
    heavy.snapshot_size = 0;
    watch_a_game_of(900);
    while (watch_speed(cabinet->watch).rate != 8)
        watch_next_speed(cabinet->watch);
    wait(1);
    assert_int_equal(watched_tick(), 8);
    heavy.tick_seconds = 0.004;
    cabinet_frame(cabinet, 5.0 / 60);
    assert_int_equal(watched_tick(), 8 + 2);
}

static void test_an_altered_replay_is_still_found_out_at_its_end(void **unused)
{
    heavy.snapshot_size = 0;
    watch_a_game_of(300);
    cabinet->watch->playback.replay.hash++;
    seek_and_wait(300);
    wait(1);
    assert_mentions(cabinet->notice.text.text[ENGLISH], "altered");
}

static void test_keyframes_stay_within_their_limit_and_load_with_no_new_start(void **unused)
{
    enum { TICKS = 3 * 60 * TICKS_PER_SECOND };
    watch_a_game_of(TICKS);
    int starts = heavy.starts;
    seek_and_wait(TICKS - 1);
    const Playback *playback = &cabinet->watch->playback;
    size_t bytes = 0;
    for (size_t i = 0; i < playback->keyframe_count; i++)
        bytes += playback->keyframes[i].capacity;
    assert_in_range(bytes, MOST_KEYFRAME_BYTES / 2, MOST_KEYFRAME_BYTES);
    for (int tick = 0; tick < TICKS; tick += 997) {
        seek_and_wait(TICKS - 1 - tick);
        seek_and_wait(tick);
    }
    assert_int_equal(heavy.starts, starts);

    seek_and_wait(TICKS - 1);
    watch_seek(cabinet, 0);
    wait(1);
    assert_in_range(watched_tick(), TICKS - 30 * TICKS_PER_SECOND, TICKS - 2); /* a leap at a time */
}

int main(void)
{
    install_fonts();
    game = add_heavy_game();
#define heavy_test(test) cmocka_unit_test_setup(test, start_heavy_game)
    const struct CMUnitTest tests[] = {
        heavy_test(test_a_large_save_takes_several_frames_and_holds_the_moment_that_it_began),
        heavy_test(test_a_small_save_is_written_at_once),
        heavy_test(test_a_pause_is_saved_before_the_frames_stop),
        heavy_test(test_hiding_or_quitting_needs_no_more_frames),
        heavy_test(test_a_game_that_ends_or_restarts_while_it_is_being_saved_leaves_no_save),
        heavy_test(test_a_large_save_that_another_copy_has_played_on_is_not_written_over),
        heavy_test(test_a_save_too_large_to_be_read_again_spares_the_last_good_one),
        heavy_test(test_a_seek_goes_as_far_in_a_frame_as_there_is_time_for_and_says_so),
        heavy_test(test_fast_forward_slows_down_sooner_than_stall),
        heavy_test(test_an_altered_replay_is_still_found_out_at_its_end),
        heavy_test(test_keyframes_stay_within_their_limit_and_load_with_no_new_start),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
