/* How Zoo teaches a newcomer, in the real cabinet. */
#include "zoo_driving.h"

/* ---- The lesson ---- */

static void test_a_newcomer_tries_the_move_on_the_card_with_the_clock_stopped(void **unused)
{
    open_mode("normal", NULL, "7");
    uint64_t hash = run_hash(play_run(cabinet));
    assert_true(shows_practice());
    Rect place = view()->practice.place;
    Rect from = rect_part(place, PRACTICE_COLUMNS, PRACTICE_ROWS, PRACTICE_COLUMNS + 3, 0);
    drag(from, rect_moved(from, -from.width, 0));
    assert_false(picture_says("That's it!"));
    drag(from, rect_moved(from, 0, -from.height));
    assert_true(picture_says("That's it!"));
    assert_true(rect_bottom(widget_that_says("That's it!")->rect) <= place.y);
    pass(60);
    assert_int_equal(run_hash(play_run(cabinet)), hash);
}

static void test_the_first_move_catches_on_any_board_and_the_tips_follow(void **unused)
{
    for (int seed = 1; seed <= seed_count(6); seed++) {
        open_mode("normal", NULL, text_format("%d", seed).text);
        cabinet_resize(cabinet, 360, 560, (Insets){0});
        start();
        assert_mentions(label_of("news"), "Move row");
        drag_on_board(view()->lesson.move.from, view()->lesson.move.to);
        assert_true(zoo()->score > 0);
        assert_mentions(label_of("coach"), "this many of each face");
        assert_true(rect_bottom(ui_find(&cabinet->ui, "coach")->rect)
                    < ui_find(&cabinet->ui, "board")->rect.y);
        pass(5);
        assert_mentions(label_of("coach"), "This is your time");
        pass(5);
        assert_mentions(label_of("coach"), "binoculars");
        pass(5);
        assert_int_equal(shows("coach"), view()->lesson.has_seen_a_chain);
        pass(5);
        assert_false(shows("coach"));
        assert_true(zoo_bar_percent(zoo()) > 75);
    }
    zoo()->tiles[0].kind = TILE_SPARKLE;
    pass(0.1f);
    assert_mentions(label_of("coach"), "sparkle");
}

static void test_the_keys_that_it_names_make_the_move(void **unused)
{
    static const char *const ARROWS[] = {"ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"};
    static const char *const CAPS[] = {"↑", "↓", "←", "→"};
    open_mode("normal", NULL, "7");
    start();
    ZooMove move = view()->lesson.move;
    while (view()->cursor != move.from) {
        assert_mentions(label_of("coach"), "Go to the face");
        tap(ARROWS[zoo_direction_of((ZooMove){.from = view()->cursor, .to = move.from})]);
    }
    Direction way = zoo_direction_of(move);
    assert_mentions(label_of("coach"), text_format("X picks it up, %s swaps it", CAPS[way]).text);
    assert_true(terminal_says("X picks it up"));
    tap("KeyX");
    tap(ARROWS[way]);
    pass(0.25f);
    assert_true(zoo()->score > 0);
}

static void test_it_is_skipped_by_touch_key_pad_and_a_terminals_mouse(void **unused)
{
    enum { BY_TOUCH, BY_KEY, BY_PAD, BY_TERMINAL, WAYS };
    for (int way = BY_TOUCH; way < WAYS; way++) {
        for (int is_on_card = 0; is_on_card <= 1; is_on_card++) {
            open_mode("normal", NULL, "7");
            cabinet_set_pad_make(cabinet, PAD_NINTENDO);
            if (!is_on_card)
                start();
            const char *id = is_on_card ? "skip-lesson" : "coach-skip";
            Point at = centre_of(id);
            if (way == BY_TOUCH) {
                touch(POINTER_DOWN, at);
                touch(POINTER_UP, at);
            } else if (way == BY_KEY) {
                tap("KeyZ");
            } else if (way == BY_PAD) {
                cabinet_pad(cabinet, PAD_B, true);
                cabinet_pad(cabinet, PAD_B, false);
            } else {
                click_in_terminal("[ Skip ]");
            }
            if (is_on_card) {
                assert_false(shows_practice());
                start();
            }
            pass(10);
            assert_int_equal(zoo()->phase, PHASE_PLAYING);
            assert_true(zoo()->clock >= 10 * TICKS_PER_SECOND);
            assert_false(shows("coach"));
        }
    }
}

static void test_whoever_has_played_here_is_helped_only_after_a_wait_and_only_once(void **unused)
{
    open_as_an_old_hand("normal");
    assert_false(shows_practice());
    start();
    pass(5);
    assert_false(shows("coach"));
    pass(1);
    assert_true(shows("coach-skip"));

    open_as_an_old_hand("normal");
    tap("KeyS");
    assert_true(shows_practice());
    start();
    assert_false(shows("coach"));
    pass(2.5f);
    assert_true(shows("coach-skip"));

    let_play(PLAYER_BOT, 2);
    zoo_set_out_level(zoo(), 2);
    tap("KeyS");
    assert_true(shows_practice());
    start();
    pass(20);
    assert_false(view()->lesson.is_told[TIP_FIRST_MOVE]);
}

static void test_no_move_is_shown_against_another_person(void **unused)
{
    open_mode("versus", "4", "7");
    start();
    pass(10);
    assert_false(shows("coach"));

    open_mode("versus", "1", "7");
    cabinet->play->viewer.run.setup.is_online = true;
    start();
    pass(10);
    assert_false(shows("coach"));
}

static void test_no_tick_is_played_while_the_lesson_waits_for_a_newcomer(void **unused)
{
    static const char *const MODES[] = {"normal", "tokoton", "time-attack", "quest", "versus"};
    for (int mode = 0; mode < COUNT_OF(MODES); mode++) {
        open_mode(MODES[mode], "1", "7");
        start();
        pass(1); /* a rival's first move is played out */
        int ticks = ticks_played();
        float seconds = zoo_seconds(view());
        pass(100);
        assert_int_equal(ticks_played(), ticks);
        assert_true(zoo_seconds(view()) > seconds + 99); /* which moves the hand */

        drag_on_board(view()->lesson.move.from, view()->lesson.move.to);
        pass(4);
        assert_true(zoo()->score > 0 && zoo_board_rests(zoo()));
        ticks = ticks_played();
        pass(5);
        assert_true(shows("coach"));
        assert_int_equal(ticks_played(), ticks);
        pass(20);
        assert_false(shows("coach"));
        assert_true(ticks_played() > ticks);
    }
}

static void test_binoculars_come_down_during_the_lesson(void **unused)
{
    open_mode("normal", NULL, "7");
    start();
    tap("KeyS");
    pass(60);
    assert_int_equal(zoo()->binoculars, USUAL_BINOCULARS - 1);
    assert_int_equal(zoo()->looking_ticks, 0);
    assert_true(zoo()->clock <= BINOCULARS_TICKS + 1);
}

static void test_the_clock_does_not_wait_for_whoever_has_played_here(void **unused)
{
    open_as_an_old_hand("normal");
    tap("KeyS");
    start();
    pass(10);
    assert_true(shows("coach-skip"));
    assert_true(zoo()->clock >= 10 * TICKS_PER_SECOND);
}

static void test_an_early_loss_points_to_zen_and_with_no_points_keeps_the_lesson(void **unused)
{
    for (int score = 0; score <= 1000; score += 1000) {
        open_mode("normal", NULL, "7");
        tap("KeyZ");
        start();
        zoo()->score = score;
        pass(33);
        wait_for_end_card();
        assert_int_equal(cabinet->records.count, 1);
        assert_int_equal(picture_says("Zen mode has no clock"), score == 0);
        open_address((LaunchWords){"zoo", .seed = "7"});
        wait(1);
        assert_int_equal(shows_practice(), score == 0);
    }
}

static void test_the_lesson_names_the_controls_that_will_be_used(void **unused)
{
    open_mode("normal", NULL, "7");
    cabinet_set_pad_make(cabinet, PAD_NINTENDO);
    start();
    cabinet->ui.device = DEVICE_PAD;
    wait(1);
    assert_mentions(label_of("coach"), "A picks it up, D-pad ");

    open_mode("versus", "4", "7");
    cabinet->ui.device = DEVICE_MOUSE;
    wait(1);
    assert_true(terminal_says("W A S D Move"));
    Scene whole = viewer_scene(&cabinet->play->viewer, &cabinet->ui);
    for (int seat = 0; seat < VERSUS_BOARDS; seat++) {
        Legend legend = zoo_legend_of(&whole, seat);
        Scene scene = zoo_scene_of(&whole, seat);
        scene.legend = &legend;
        CoachMove move = zoo_coach_move(&scene, zoo_practice_move(), (Rect){0, 0, BOARD_SIZE, BOARD_SIZE});
        assert_non_null(move.pick_key);
        assert_string_equal(move.pick_key, seat == 0 ? "F" : "Enter");
    }
}

/* ---- Double taps ---- */

static void tap_at(Point at)
{
    touch(POINTER_DOWN, at);
    touch(POINTER_UP, at);
}

static void double_tap(const char *id)
{
    Point at = centre_of(id);
    tap_at(at);
    wait(10);
    tap_at(at);
    wait(40);
}

static void test_a_double_tap_neither_undoes_show_me_nor_skip(void **unused)
{
    open_as_an_old_hand("normal");
    double_tap("lesson");
    assert_true(shows_practice());
    double_tap("skip-lesson");
    assert_false(shows_practice());
}

static void test_a_double_press_on_start_or_skip_picks_up_no_tile(void **unused)
{
    open_mode("normal", NULL, "7");
    Point at = centre_of("start");
    double_tap("start");
    assert_int_equal(zoo()->phase, PHASE_PLAYING);
    assert_int_equal(view()->picked, NO_CELL);
    double_tap("coach-skip");
    assert_int_equal(view()->picked, NO_CELL);
    tap_at(at);
    assert_int_not_equal(view()->picked, NO_CELL);

    open_mode("normal", NULL, "7");
    tap("Enter");
    wait(10);
    tap("Enter");
    assert_int_equal(view()->picked, NO_CELL);
    wait(10);
    tap("Enter");
    assert_int_equal(view()->picked, view()->cursor);

    open_mode("normal", NULL, "7");
    tap("KeyZ");
    int row = row_in_terminal("[ Start ]");
    for (int click = 0; click < 2; click++) {
        cabinet_point_at_cell(cabinet, &canvas, POINTER_DOWN, 22, row);
        cabinet_point_at_cell(cabinet, &canvas, POINTER_UP, 22, row);
        wait(10);
    }
    assert_int_equal(zoo()->phase, PHASE_PLAYING);
    assert_int_equal(view()->picked, NO_CELL);
}

int main(void)
{
    install_fonts();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_newcomer_tries_the_move_on_the_card_with_the_clock_stopped),
        cmocka_unit_test(test_the_first_move_catches_on_any_board_and_the_tips_follow),
        cmocka_unit_test(test_the_keys_that_it_names_make_the_move),
        cmocka_unit_test(test_it_is_skipped_by_touch_key_pad_and_a_terminals_mouse),
        cmocka_unit_test(test_whoever_has_played_here_is_helped_only_after_a_wait_and_only_once),
        cmocka_unit_test(test_no_move_is_shown_against_another_person),
        cmocka_unit_test(test_no_tick_is_played_while_the_lesson_waits_for_a_newcomer),
        cmocka_unit_test(test_binoculars_come_down_during_the_lesson),
        cmocka_unit_test(test_the_clock_does_not_wait_for_whoever_has_played_here),
        cmocka_unit_test(test_an_early_loss_points_to_zen_and_with_no_points_keeps_the_lesson),
        cmocka_unit_test(test_the_lesson_names_the_controls_that_will_be_used),
        cmocka_unit_test(test_a_double_tap_neither_undoes_show_me_nor_skip),
        cmocka_unit_test(test_a_double_press_on_start_or_skip_picks_up_no_tile),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
