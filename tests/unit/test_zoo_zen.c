/* Zoo's zen: no clock, no last level, and an end only when the player asks for one. */
#include "driving.h"

#define Grid TileGrid /* the cabinet has a Grid too, of buttons */

#include "games/zoo/view/view.h"

static Run run;
static Seats seats;

static void act(ZooAction kind, int a, int b)
{
    run_tick(&run, &(Actions){.list = {{.kind = kind, .a = a, .b = b}}, .count = 1});
}

static void leave_alone(int ticks)
{
    while (ticks-- > 0)
        run_tick(&run, &(Actions){0});
}

static Zoo *start_mode(ZooMode mode, int level, int seed, PlayerKind player)
{
    run_start(&run, game_named("zoo"), usual_setup(game_named("zoo"), (int)mode, seed));
    seats = seats_for(&run, run.game->players[player]);
    zoo_set_out_level(run.state, level);
    act(ZOO_START, 0, 0);
    return run.state;
}

static void player_tick(void)
{
    Actions actions;
    actions.count = 0;
    seats_play(&seats, &run, &actions);
    run_tick(&run, &actions);
}

static void test_a_board_that_is_left_alone_does_not_change_even_with_a_sparkle(void **unused)
{
    Zoo *zoo = start_mode(ZOO_ZEN, 2, 1, PLAYER_BOT);
    zoo->tiles[0].kind = TILE_SPARKLE;
    uint64_t hash = run_hash(&run);
    leave_alone(40 * TICKS_PER_SECOND); /* longer than any time bar */
    assert_int_equal(run_hash(&run), hash);
    assert_true(run_standing(&run).waiting);

    assert_int_equal(zoo_sparkle_face(zoo), FACE_PUPPY);
    act(ZOO_SWAP, cell_at(7, 0), cell_at(7, 1));
    assert_int_equal(zoo_sparkle_face(zoo), FACE_RABBIT);
}

static void test_levels_go_on_past_the_twentieth_and_pay_what_it_does(void **unused)
{
    static const int LEVELS[] = {1, LAST_LEVEL, LAST_LEVEL + 1, LAST_ZEN_LEVEL};
    Buffer snapshot = {0};
    int64_t scores[COUNT_OF(LEVELS)];
    for (int i = 0; i < COUNT_OF(LEVELS); i++) {
        Zoo *zoo = start_mode(ZOO_ZEN, LEVELS[i], 2, PLAYER_BOT);
        while (zoo->phase == PHASE_PLAYING)
            player_tick();
        assert_true(zoo_bar_share(zoo) == 1);
        scores[i] = zoo->score;
        leave_alone(CELEBRATION_TICKS);
        assert_int_equal(zoo->phase, PHASE_PLAYING); /* with no Start */
        assert_int_equal(zoo->level, LEVELS[i] == LAST_ZEN_LEVEL ? LAST_ZEN_LEVEL : LEVELS[i] + 1);
        assert_true(zoo_bar_share(zoo) == 0);
        run_snapshot(&run, &snapshot);
        assert_true(run_restore(&run, buffer_span(&snapshot), run.tick));
    }
    assert_true(scores[1] > scores[0]);
    assert_int_equal(scores[2], scores[1]);
    assert_int_equal(scores[3], scores[1]);
    buffer_free(&snapshot);
}

static void test_binoculars_never_run_out(void **unused)
{
    const Zoo *zoo = start_mode(ZOO_ZEN, 1, 1, PLAYER_BOT);
    for (int look = 0; look <= MOST_BINOCULARS; look++) {
        act(ZOO_BINOCULARS, 0, 0);
        assert_true(zoo->looking_ticks > 0);
        leave_alone(BINOCULARS_TICKS);
    }
}

static void test_only_zen_can_be_finished(void **unused)
{
    for (ZooMode mode = ZOO_NORMAL; mode <= ZOO_ZEN; mode++) {
        start_mode(mode, 1, 1, PLAYER_BOT);
        act(ZOO_FINISH, 0, 0);
        assert_int_equal(run_standing(&run).over, mode == ZOO_ZEN);
        assert_false(run_standing(&run).won);
    }
}

static void test_the_bot_plays_on_for_five_minutes_and_then_finishes(void **unused)
{
    const Zoo *zoo = start_mode(ZOO_ZEN, 1, 3, PLAYER_BOT);
    while (!run_standing(&run).over && run.tick < 6 * 60 * TICKS_PER_SECOND)
        player_tick();
    assert_int_equal(run.tick / TICKS_PER_SECOND, 5 * 60);
    assert_true(zoo->level >= 8);
    assert_true(zoo->caught >= (zoo->level - 1) * FACES * zoo_quota(1));
    assert_true(zoo->longest_chain >= 2);
}

static void open_zen(void)
{
    open_address((LaunchWords){"zoo", .mode = "zen", .seed = "7"});
    wait(1);
}

static void test_a_long_pause_costs_no_ticks_and_brings_a_hint_that_works(void **unused)
{
    open_zen();
    press("skip-lesson");
    press("start");
    Viewer *viewer = &cabinet->play->viewer;
    const ZooView *view = viewer->view;
    wait_seconds(8);
    int ticks = ticks_played();
    assert_int_equal(view->nudge.line, 0);
    wait_seconds(5);
    assert_int_equal(ticks_played(), ticks);
    assert_mentions(label_of("news"), "Move row");

    add_action(&viewer->actions, (Action){.kind = ZOO_SWAP, .a = view->nudge.from, .b = view->nudge.to});
    wait(SWAP_TICKS + 2);
    assert_true(standing().score > 0);
    assert_int_equal(view->nudge.line, 0);
}

static void test_it_is_resumed_with_no_countdown_and_finished_from_the_pause_card(void **unused)
{
    open_zen();
    let_play(PLAYER_BOT, 30);
    uint64_t hash = run_hash(play_run(cabinet));
    switch_on(NULL);
    wait(40);
    assert_int_equal(run_hash(play_run(cabinet)), hash);
    press("resume");
    assert_int_equal(cabinet->play->phase, PLAY_RUNNING);

    tap("Escape");
    wait(40);
    press("finish");
    press("yes");
    wait_for_end_card();
    assert_string_equal(label_of("title"), "Well rested");
    assert_int_equal(cabinet->records.count, 1);
    assert_int_equal(cabinet->records.list[0].standing.score, standing().score);
}

static int tidy_up(void **unused)
{
    run_free(&run);
    switch_off();
    memory_store_free(&memory);
    return 0;
}

int main(void)
{
    install_fonts();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_board_that_is_left_alone_does_not_change_even_with_a_sparkle),
        cmocka_unit_test(test_levels_go_on_past_the_twentieth_and_pay_what_it_does),
        cmocka_unit_test(test_binoculars_never_run_out),
        cmocka_unit_test(test_only_zen_can_be_finished),
        cmocka_unit_test(test_the_bot_plays_on_for_five_minutes_and_then_finishes),
        cmocka_unit_test_setup(test_a_long_pause_costs_no_ticks_and_brings_a_hint_that_works,
                               start_on_the_menu),
        cmocka_unit_test_setup(test_it_is_resumed_with_no_countdown_and_finished_from_the_pause_card,
                               start_on_the_menu),
    };
    return cmocka_run_group_tests(tests, NULL, tidy_up);
}
