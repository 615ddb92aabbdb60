/* The one rule that differs between versions 1 and 2 of Zoo's quest: what follows a sparkle. */
#include "unit.h"

#include "base/memory.h"
#include "games/zoo/rules/quest.h"
#include "runs/replay.h"

#include <stdio.h>

enum { UPRIGHT_TASK = 3, NO_FROGS_TASK = 4, ACROSS_TASK = 6 };

static void start_quest(Run *run, int rules_version, int seed)
{
    Setup setup = usual_setup(game_named("zoo"), ZOO_QUEST, seed);
    setup.rules_version = rules_version;
    run_start(run, game_named("zoo"), setup);
}

static void act(Run *run, ZooAction kind, int a, int b)
{
    run_tick(run, &(Actions){.list = {{.kind = kind, .a = a, .b = b}}, .count = 1});
}

static void wait_a_tick(Run *run)
{
    run_tick(run, &(Actions){0});
}

static void wait_for_rest(Run *run)
{
    while (!zoo_board_rests(run->state))
        wait_a_tick(run);
}

/* A task under way, with a sparkle in the bottom left corner that shows a puppy. */
static Zoo *start_task(Run *run, int rules_version, int seed, int task)
{
    start_quest(run, rules_version, seed);
    Zoo *zoo = run->state;
    zoo_set_out_level(zoo, task);
    act(run, ZOO_START, 0, 0);
    zoo->tiles[cell_at(7, 0)].kind = TILE_SPARKLE;
    assert_int_equal(zoo_sparkle_face(zoo), FACE_PUPPY);
    return zoo;
}

static void press_sparkle(Run *run)
{
    act(run, ZOO_PRESS_SPARKLE, zoo_find_sparkle(run->state), 0);
}

/* The same, on a board with no puppy, where swapping the last two tiles lines up three frogs across. */
static Zoo *start_task_with_frogs_to_catch(Run *run, int rules_version, int task)
{
    static const char PICTURE[] = "BCDFGBCD"
                                  "DFGBCDFG"
                                  "GBCDFGBC"
                                  "CDFGBCDF"
                                  "FGBCDFGB"
                                  "BCDFGBCD"
                                  "DFGBCDFG"
                                  "SBCDEECE";
    Zoo *zoo = start_task(run, rules_version, 1, task);
    for (int cell = 0; cell < GRID_CELLS; cell++)
        zoo->tiles[cell].kind = (int)(strchr(TILE_LETTERS, PICTURE[cell]) - TILE_LETTERS);
    return zoo;
}

static void catch_the_frogs(Run *run)
{
    act(run, ZOO_SWAP, cell_at(7, 6), cell_at(7, 7));
    for (int tick = 0; tick < SWAP_TICKS; tick++)
        wait_a_tick(run);
    const Zoo *zoo = run->state;
    assert_int_equal(zoo->tiles[cell_at(7, 6)].motion, MOTION_POPPING);
}

static void read_golden(const char *path, Replay *replay)
{
    static char bytes[1 << 16];
    FILE *file = fopen(path, "rb");
    assert_non_null(file);
    size_t size = fread(bytes, 1, sizeof bytes, file);
    fclose(file);
    Problem problem = {0};
    assert_true(replay_decode((Span){bytes, size}, replay, &problem));
}

static void play_tick_of(const Replay *replay, Run *run)
{
    Actions actions = {0};
    for (size_t i = 0; i < replay->input_count; i++)
        if (replay->inputs[i].tick == run->tick)
            add_action(&actions, replay->inputs[i].action);
    run_tick(run, &actions);
}

static void test_only_quest_has_a_second_version(void **unused)
{
    const Game *game = game_named("zoo");
    for (int mode = 0; mode < game->mode_count; mode++)
        assert_int_equal(usual_setup(game, mode, 1).rules_version, mode == ZOO_QUEST ? 2 : 1);
}

/* In the first release's replay a sparkle is pressed on a resting board, and nothing else is touched. */
static void test_the_same_inputs_fail_the_task_under_version_1_alone(void **unused)
{
    Replay replay = {0};
    Run first = {0}, second = {0};
    read_golden(GOLDEN_FOLDER "/zoo-1-quest-sparkle.replay", &replay);
    assert_int_equal(replay.setup.rules_version, 1);
    start_quest(&first, 1, (int)replay.setup.seed);
    start_quest(&second, 2, (int)replay.setup.seed);
    const Zoo *by_first = first.state, *by_second = second.state;
    while (by_first->level != ACROSS_TASK || !by_first->has_failed) {
        assert_true(first.tick < replay.ticks);
        play_tick_of(&replay, &first);
        play_tick_of(&replay, &second);
    }
    assert_int_equal(by_second->level, ACROSS_TASK);
    assert_int_equal(by_second->score, by_first->score);
    assert_true(by_second->follows_sparkle);
    wait_for_rest(&second);
    assert_false(by_second->has_failed);

    while (first.tick < replay.ticks)
        play_tick_of(&replay, &first);
    assert_int_equal(run_hash(&first), replay.hash);
    run_free(&first);
    run_free(&second);
    replay_free(&replay);
}

static void test_no_task_fails_for_what_falls_after_a_sparkle(void **unused)
{
    Run first = {0}, second = {0};
    for (int task = 1; task <= TASKS; task++) {
        int failures_by_first = 0;
        for (int seed = 1; seed <= seed_count(100); seed++) {
            const Zoo *by_first = start_task(&first, 1, seed, task);
            const Zoo *by_second = start_task(&second, 2, seed, task);
            press_sparkle(&first);
            press_sparkle(&second);
            wait_for_rest(&first);
            wait_for_rest(&second);
            assert_false(by_second->has_failed);
            if (by_first->has_failed) {
                failures_by_first++;
            } else { /* nothing else differs */
                assert_int_equal(by_second->score, by_first->score);
                assert_int_equal(by_second->goal, by_first->goal);
            }
        }
        bool forbids_something = task == UPRIGHT_TASK || task == NO_FROGS_TASK || task == ACROSS_TASK;
        assert_int_equal(failures_by_first > 0, forbids_something);
    }
    run_free(&first);
    run_free(&second);
}

static void play_until_rest(Zoo *zoo, Actions actions)
{
    static Events events;
    do {
        events.count = 0;
        zoo_tick_board(zoo, &actions, &events);
        actions.count = 0;
    } while (!zoo_board_rests(zoo));
}

/* On a copy of the board, once it has come to rest. */
static bool pressing_the_sparkle_fails(Zoo zoo, int rules_version)
{
    zoo.rules_version = rules_version;
    play_until_rest(&zoo, (Actions){0});
    if (!zoo_takes_moves(&zoo))
        return false;
    play_until_rest(
        &zoo, (Actions){.list = {{.kind = ZOO_PRESS_SPARKLE, .a = zoo_find_sparkle(&zoo)}}, .count = 1});
    return zoo.has_failed;
}

/* Bots of several tempers play, and the press is tried from every tenth tick of task 6 that has a sparkle. */
static void test_a_sparkle_alone_fails_task_6_of_seeds_1_and_4_only_under_version_1(void **unused)
{
    static const int SEEDS[] = {1, 4};
    Run run = {0};
    for (int i = 0; i < COUNT_OF(SEEDS); i++) {
        int failures_by_first = 0;
        for (int temper = 1; temper <= 8; temper++) {
            start_quest(&run, 1, SEEDS[i]);
            const Zoo *zoo = run.state;
            Mind mind = {.rng = rng_start((uint64_t)temper, STREAM_BOT)};
            while (zoo->level <= ACROSS_TASK) {
                if (zoo->level == ACROSS_TASK && zoo_find_sparkle(zoo) != NO_CELL && run.tick % 10 == 0) {
                    assert_false(pressing_the_sparkle_fails(*zoo, 2));
                    if (pressing_the_sparkle_fails(*zoo, 1))
                        failures_by_first++;
                }
                Actions actions;
                actions.count = 0;
                run.game->players[PLAYER_BOT](&mind, zoo, &actions);
                run_tick(&run, &actions);
            }
        }
        assert_true(failures_by_first > 0);
    }
    run_free(&run);
}

static void test_a_swap_is_forgiven_until_the_board_rests(void **unused)
{
    static const int TASKS_AGAINST_FROGS_ACROSS[] = {UPRIGHT_TASK, NO_FROGS_TASK};
    Run run = {0};
    for (int i = 0; i < COUNT_OF(TASKS_AGAINST_FROGS_ACROSS); i++) {
        for (int version = 1; version <= 2; version++) {
            const Zoo *zoo = start_task_with_frogs_to_catch(&run, version, TASKS_AGAINST_FROGS_ACROSS[i]);
            press_sparkle(&run);
            catch_the_frogs(&run);
            assert_int_equal(zoo->has_failed, version == 1);
        }
        const Zoo *zoo = start_task_with_frogs_to_catch(&run, 2, TASKS_AGAINST_FROGS_ACROSS[i]);
        press_sparkle(&run);
        wait_for_rest(&run);
        catch_the_frogs(&run);
        assert_true(zoo->has_failed);
    }
    run_free(&run);
}

static void test_a_sparkle_pressed_on_the_frog_fails_even_during_a_fall(void **unused)
{
    Run run = {0};
    Zoo *zoo = start_task_with_frogs_to_catch(&run, 2, NO_FROGS_TASK);
    while (zoo_sparkle_face(zoo) != FACE_KNIGHT)
        wait_a_tick(&run);
    press_sparkle(&run);
    assert_false(zoo->has_failed);

    zoo->tiles[cell_at(7, 0)].kind = FACE_KNIGHT; /* there is never more than one sparkle */
    zoo->tiles[cell_at(7, 1)].kind = TILE_SPARKLE;
    while (zoo_sparkle_face(zoo) != FACE_FROG)
        zoo->phase_ticks++;
    press_sparkle(&run);
    assert_true(zoo->has_failed);
    run_free(&run);
}

/* It is saved and loaded after every tick of the fall, beside a game that never is. */
static void test_a_game_saved_during_the_fall_keeps_its_rule(void **unused)
{
    Run kept = {0}, reloaded = {0};
    Buffer snapshot = {0};
    for (int version = 1; version <= 2; version++) {
        int failures = 0;
        for (int seed = 1; seed <= 20; seed++) {
            const Zoo *zoo = start_task(&kept, version, seed, ACROSS_TASK);
            start_task(&reloaded, version, seed, ACROSS_TASK);
            press_sparkle(&kept);
            press_sparkle(&reloaded);
            while (!zoo_board_rests(zoo)) {
                run_snapshot(&reloaded, &snapshot);
                assert_true(run_restore(&reloaded, buffer_span(&snapshot), reloaded.tick));
                wait_a_tick(&kept);
                wait_a_tick(&reloaded);
                assert_int_equal(run_hash(&reloaded), run_hash(&kept));
            }
            if (((const Zoo *)reloaded.state)->has_failed)
                failures++;
        }
        assert_int_equal(failures > 0, version == 1);
    }
    buffer_free(&snapshot);
    run_free(&kept);
    run_free(&reloaded);
}

static void test_the_bot_wins_quests_under_both_versions(void **unused)
{
    enum { SEEDS = 6 };
    Run run = {0};
    for (int version = 1; version <= 2; version++) {
        int wins = 0;
        for (int seed = 1; seed <= SEEDS; seed++) {
            start_quest(&run, version, seed);
            Seats seats = seats_for(&run, run.game->players[PLAYER_BOT]);
            while (!run_standing(&run).over) {
                Actions actions = {0};
                seats_play(&seats, &run, &actions);
                run_tick(&run, &actions);
            }
            if (run_standing(&run).won)
                wins++;
        }
        assert_true(wins > SEEDS / 2);
    }
    run_free(&run);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_only_quest_has_a_second_version),
        cmocka_unit_test(test_the_same_inputs_fail_the_task_under_version_1_alone),
        cmocka_unit_test(test_no_task_fails_for_what_falls_after_a_sparkle),
        cmocka_unit_test(test_a_sparkle_alone_fails_task_6_of_seeds_1_and_4_only_under_version_1),
        cmocka_unit_test(test_a_swap_is_forgiven_until_the_board_rests),
        cmocka_unit_test(test_a_sparkle_pressed_on_the_frog_fails_even_during_a_fall),
        cmocka_unit_test(test_a_game_saved_during_the_fall_keeps_its_rule),
        cmocka_unit_test(test_the_bot_wins_quests_under_both_versions),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
