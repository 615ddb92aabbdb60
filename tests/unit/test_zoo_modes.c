/* What tokoton, time attack, quest and versus add to Zoo's rules. */
#include "unit.h"

#include "base/numbers.h"
#include "games/zoo/rules/quest.h"
#include "runs/run.h"

static Run run;
static Seats seats;

static Zoo *start_mode(ZooMode mode, int level, int seed)
{
    Setup setup = usual_setup(game_named("zoo"), (int)mode, seed);
    setup.level = level;
    run_start(&run, game_named("zoo"), setup);
    seats = seats_for(&run, run.game->players[PLAYER_BOT]);
    return run.state;
}

static void bot_tick(void)
{
    Actions actions;
    actions.count = 0;
    seats_play(&seats, &run, &actions);
    run_tick(&run, &actions);
}

static Standing bot_finishes(void)
{
    for (int tick = 0; tick < 2 * 60 * 60 * TICKS_PER_SECOND && !run_standing(&run).over; tick++)
        bot_tick();
    assert_true(run_standing(&run).over);
    return run_standing(&run);
}

static void only_press_start(void)
{
    while (!run_standing(&run).over)
        run_tick(&run, &(Actions){.list = {{.kind = ZOO_START}}, .count = 1});
}

static void test_a_hundred_of_one_face_is_a_level_of_tokoton_on_the_same_board(void **unused)
{
    Zoo *zoo = start_mode(ZOO_TOKOTON, 1, 1);
    int fewest = TOKOTON_QUOTA, started_again = 0;
    Zoo before = *zoo;
    for (; zoo->level == 1; bot_tick())
        before = *zoo;
    for (int face = 0; face < FACES; face++) {
        fewest = min_int(fewest, before.quotas[face]);
        if (zoo->quotas[face] > before.quotas[face])
            started_again++;
    }
    assert_in_range(fewest, 1, 5);
    assert_int_equal(started_again, 1);
    assert_int_equal(zoo->phase, PHASE_PLAYING);
    assert_true(bot_finishes().level > 2);
}

static void test_time_attack_ends_after_six_minutes_of_the_bar(void **unused)
{
    Zoo *zoo = start_mode(ZOO_TIME_ATTACK, 1, 1);
    zoo->clock = TIME_ATTACK_TICKS - 600;
    assert_true(bot_finishes().won);
    assert_int_equal(zoo->clock, 6 * 60 * 60);

    zoo = start_mode(ZOO_TIME_ATTACK, 1, 1);
    only_press_start();
    assert_false(run_standing(&run).won);
    assert_int_equal(zoo->clock, 32 * 60);
}

static void test_every_task_can_be_passed_and_failed(void **unused)
{
    int passes[TASKS] = {0};
    for (int seed = 1; seed <= 6; seed++) {
        Zoo *zoo = start_mode(ZOO_QUEST, 1, seed);
        bool won = bot_finishes().won;
        assert_int_equal(won, quest_passes(zoo) >= 7);
        for (int task = 0; task < TASKS; task++)
            if (zoo->stars[task] > 0)
                passes[task]++;
    }
    for (int task = 0; task < TASKS; task++)
        assert_true(passes[task] > 0);

    Zoo *zoo = start_mode(ZOO_QUEST, 1, 1);
    only_press_start();
    assert_int_equal(zoo->level, TASKS);
    assert_int_equal(quest_passes(zoo), 0);
    assert_false(run_standing(&run).won);
}

static void test_a_forbidden_catch_fails_only_when_it_starts_a_chain(void **unused)
{
    const Task *upright = zoo_task(&(Zoo){.level = 3}), *no_frogs = zoo_task(&(Zoo){.level = 4});
    Cells across = 0x7, down = 0x010101;
    assert_true(quest_forbids(upright, (Catch){.cells = across, .chain = 1}));
    assert_true(quest_forbids(upright, (Catch){.cells = across | down, .chain = 1}));
    assert_false(quest_forbids(upright, (Catch){.cells = across, .chain = 2}));
    assert_false(quest_forbids(upright, (Catch){.cells = down, .chain = 1}));
    assert_int_equal(quest_progress(upright, (Catch){.cells = down, .chain = 2}), 1);
    assert_true(quest_forbids(no_frogs, (Catch){.cells = down, .chain = 1, .has_frog = true}));
    assert_false(quest_forbids(no_frogs, (Catch){.cells = down, .chain = 2, .has_frog = true}));
}

static void test_a_star_is_lost_with_each_third_of_the_time(void **unused)
{
    assert_int_equal(quest_stars(&(Zoo){.clock = 0}), 3);
    assert_int_equal(quest_stars(&(Zoo){.clock = 25 * TICKS_PER_SECOND}), 3);
    assert_int_equal(quest_stars(&(Zoo){.clock = 25 * TICKS_PER_SECOND + 1}), 2);
    assert_int_equal(quest_stars(&(Zoo){.clock = 50 * TICKS_PER_SECOND}), 2);
    assert_int_equal(quest_stars(&(Zoo){.clock = 50 * TICKS_PER_SECOND + 1}), 1);
    assert_int_equal(quest_stars(&(Zoo){.clock = 75 * TICKS_PER_SECOND}), 1);
}

static void test_versus_deals_alike_and_a_catch_drains_the_rival(void **unused)
{
    Zoo *boards = start_mode(ZOO_VERSUS, SECOND_PLAYER, 3);
    for (int cell = 0; cell < GRID_CELLS; cell++)
        assert_int_equal(boards[0].tiles[cell].kind, boards[1].tiles[cell].kind);
    Grid grid = zoo_resting_grid(boards);
    Swap swaps[MOST_SWAPS];
    find_legal_swaps(&grid, swaps);
    Action swap = {.seat = 1, .kind = ZOO_SWAP, .a = swaps[0].first, .b = swaps[0].second};
    run_tick(&run, &(Actions){.list = {{.kind = ZOO_START}, swap}, .count = 2});
    for (int tick = 0; tick < SWAP_TICKS; tick++)
        run_tick(&run, &(Actions){0});
    int full = zoo_full_bar(1);
    assert_int_equal(boards[0].score, 0);
    assert_int_equal(boards[1].score, 30);
    assert_int_equal(boards[0].bar, full - boards[0].clock * BAR_DRAIN - full / 100 * 8 * 35 / 100);
    only_press_start();
    assert_int_equal(boards[0].phase, PHASE_LOST);
    assert_int_equal(boards[1].phase, PHASE_WON);
}

static void test_each_rival_holds_out_longer_than_the_last(void **unused)
{
    int ticks[SECOND_PLAYER] = {0};
    for (int level = 1; level < SECOND_PLAYER; level++) {
        for (int seed = 1; seed <= 8; seed++) {
            start_mode(ZOO_VERSUS, level, seed);
            ticks[level] += bot_finishes().clock;
        }
        assert_true(ticks[level] > ticks[level - 1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_hundred_of_one_face_is_a_level_of_tokoton_on_the_same_board),
        cmocka_unit_test(test_time_attack_ends_after_six_minutes_of_the_bar),
        cmocka_unit_test(test_every_task_can_be_passed_and_failed),
        cmocka_unit_test(test_a_forbidden_catch_fails_only_when_it_starts_a_chain),
        cmocka_unit_test(test_a_star_is_lost_with_each_third_of_the_time),
        cmocka_unit_test(test_versus_deals_alike_and_a_catch_drains_the_rival),
        cmocka_unit_test(test_each_rival_holds_out_longer_than_the_last),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
