/* How Duel teaches a newcomer, in the real cabinet. */
#include "duel_driving.h"

static void test_a_terminals_briefing_names_the_tiles(void **unused)
{
    open_address((LaunchWords){.game = "duel", .mode = "campaign", .seed = "7"});
    wait(1);
    assert_mentions(terminal(), "[I] Explain");
    press("start");
    wait(2);
    assert_mentions(terminal(), "The first fight");
    assert_mentions(terminal(), "<**> mana");
    assert_mentions(terminal(), "Fight!");
}

static void test_a_newcomer_is_shown_a_move_and_then_each_rule_as_it_matters(void **unused)
{
    begin("versus", DEVICE_TOUCH);
    assert_mentions(label_of("coach"), "Line up three");
    assert_mentions(label_of("news"), "Move row");
    view()->teaching.is_told[TOPIC_GO_AGAIN] = true; /* whatever falls, until the board below is set */
    swap_by_touch(view()->teaching.move);
    assert_int_equal(duel()->phase, DUEL_SWAPPING);
    assert_false(shows("coach"));

    pass_until(DUEL_REMOVED);
    assert_true(view()->teaching.topic >= TOPIC_TILE);
    pass_until(DUEL_CHOOSING);
    duel()->fighters[0].mana = 7;
    view()->teaching.is_told[TOPIC_GO_AGAIN] = false;
    set_usual_board();
    pass(200);
    assert_mentions(label_of("coach"), "Strike is ready! Skills cost no turn.");
    press("skill-0-0");
    pass_until(DUEL_CHOOSING);
    pass(200);
    assert_mentions(label_of("coach"), "Match four, and you go again.");
    assert_int_equal(view()->teaching.move.first, cell_at(4, 2));
}

static void test_the_first_move_can_be_made_by_doing_what_the_keys_say(void **unused)
{
    static const char *const ARROWS[] = {"ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"};
    begin("versus", DEVICE_KEYBOARD);
    Swap move = view()->teaching.move;
    assert_mentions(terminal(), "********");
    for (int i = 0; i < 2 * DUEL_SIDE && view()->cursor != move.first; i++) {
        assert_mentions(terminal(), "takes you to the tile.");
        tap(ARROWS[duel_direction_of((Swap){view()->cursor, move.first})]);
    }
    assert_mentions(terminal(), "X picks it up.");
    tap("KeyX");
    assert_mentions(terminal(), "aims it.");
    tap(ARROWS[duel_direction_of(move)]);
    assert_mentions(terminal(), "X swaps them.");
    tap("KeyX");
    wait(1);
    assert_int_equal(duel()->phase, DUEL_SWAPPING);
}

static void test_every_device_can_skip_the_teaching_and_ask_for_it_again(void **unused)
{
    begin("campaign", DEVICE_TOUCH);
    tap_at(centre_of("coach-skip"));
    wait(HOLD_TICKS);
    assert_false(shows("coach"));
    tap_at(centre_of("show-me"));
    wait(1);
    assert_true(shows("coach"));

    tap("KeyZ");
    assert_false(shows("coach"));
    tap("KeyH");
    wait(2);
    assert_true(shows("coach"));

    press_pad(pad_button_in_use(&cabinet->settings, cabinet->hardware.pad, PAD_B));
    assert_false(shows("coach"));
    press_pad(PAD_R);
    wait(HOLD_TICKS);
    click_on("Skip");
    assert_false(shows("coach"));
    wait(HOLD_TICKS);
    click_on("Show me");
    wait(1);
    assert_true(shows("coach"));
}

static void test_teaching_changes_no_result_and_stops_once_there_is_a_record(void **unused)
{
    uint64_t hashes[2];
    for (int is_taught = 0; is_taught < 2; is_taught++) {
        begin("versus", DEVICE_KEYBOARD);
        if (!is_taught)
            tap("KeyZ");
        let_play(PLAYER_BOT, 3000);
        assert_int_equal(view()->teaching.is_told[TOPIC_HOLD], is_taught);
        hashes[is_taught] = run_hash(&cabinet->play->viewer.run);
    }
    assert_true(hashes[0] == hashes[1]);

    begin("practice", DEVICE_KEYBOARD);
    let_play(PLAYER_BOT, 3000);
    wait_for_end_card();
    assert_mentions(terminal(), "Practice done!");
    assert_null(strstr(terminal(), "win"));
    assert_null(strstr(terminal(), "Round"));
    open_address((LaunchWords){.game = "duel", .mode = "versus", .seed = "8"});
    wait(5);
    assert_false(shows("coach"));
    assert_true(shows("show-me"));
}

static void test_there_is_no_teaching_in_a_room_or_a_replay(void **unused)
{
    for (int is_room = 0; is_room < 2; is_room++) {
        begin("versus", DEVICE_KEYBOARD);
        Viewer *viewer = &cabinet->play->viewer;
        viewer->run.setup.is_online = is_room;
        viewer_show(viewer, &cabinet->ui, is_room ? SHOW_PLAYING : SHOW_WATCHING);
        tap("KeyH");
        wait(3);
        assert_false(shows("coach") || shows("show-me"));
    }
}

static void test_the_coachs_lines_fit_and_hide_no_tile_no_gauge_and_no_turn(void **unused)
{
    static const char *const IN_SIGHT[] = {"board", "side-0", "side-1"};
    for (int i = 0; i < COUNT_OF(SIZES) * LANGUAGE_COUNT; i++) {
        begin_on("campaign", SIZES[i / LANGUAGE_COUNT], i % 3 ? DEVICE_TOUCH : DEVICE_KEYBOARD);
        speak((Language)(i % LANGUAGE_COUNT));
        for (int topic = TOPIC_MOVE; topic < TOPICS; topic++) {
            view()->teaching.topic = topic;
            assert_all_text_fits();
            Rect strip = ui_find(&cabinet->ui, "coach")->rect;
            for (int kept = 0; kept < COUNT_OF(IN_SIGHT); kept++) {
                Rect covered = rect_overlap(strip, ui_find(&cabinet->ui, IN_SIGHT[kept])->rect);
                assert_true(covered.width < 1 || covered.height < 1);
            }
            assert_mentions(label_of("coach"), SAY(cabinet_language(cabinet), "내 차례", "Your turn"));
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_newcomer_is_shown_a_move_and_then_each_rule_as_it_matters),
        cmocka_unit_test(test_the_first_move_can_be_made_by_doing_what_the_keys_say),
        cmocka_unit_test(test_every_device_can_skip_the_teaching_and_ask_for_it_again),
        cmocka_unit_test(test_teaching_changes_no_result_and_stops_once_there_is_a_record),
        cmocka_unit_test(test_there_is_no_teaching_in_a_room_or_a_replay),
        cmocka_unit_test(test_the_coachs_lines_fit_and_hide_no_tile_no_gauge_and_no_turn),
        cmocka_unit_test_setup(test_a_terminals_briefing_names_the_tiles, start_on_the_menu),
    };
    install_fonts();
    memory = memory_store();
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    switch_off();
    memory_store_free(&memory);
    return failures;
}
