/* Dash's solver, on small stages. Each route that it finds is played, as a player's buttons would be. */
#include "dash_pictures.h"

#include "games/dash/solver/solver.h"

enum { BUDGET = 600000 };

static Buffer route;
static SolverReport report;
static int longest_slice; /* as the solver counts its work */

/* The picture is the whole map. */
static void lay_whole(const char *picture)
{
    Buffer map = {0};
    buffer_printf(&map, "oraksil-stage 2\nmap\n%s", picture);
    Setup setup = usual_setup(&DASH, DASH_TIME_ATTACK, 1);
    setup.map = buffer_span(&map);
    begin(setup);
    assert_true(dash->is_custom);
    buffer_free(&map);
}

static SolverState solve_in_slices(const char *picture, SolverPlan plan, int slice)
{
    lay_whole(picture);
    Solver *solver = solver_start(dash, plan);
    SolverState state = SOLVER_WORKING;
    report = solver_report(solver);
    longest_slice = 0;
    while (state == SOLVER_WORKING) {
        SolverReport before = report;
        state = solver_work(solver, slice);
        report = solver_report(solver);
        assert_in_range(report.percent, before.percent, state == SOLVER_FOUND || plan.width ? 100 : 99);
        longest_slice = max_int(longest_slice, report.spent - before.spent);
    }
    buffer_set(&route, report.route);
    solver_stop(solver);
    return state;
}

static void solve_and_play(const char *picture, SolverPlan plan)
{
    plan.budget = BUDGET;
    assert_int_equal(solve_in_slices(picture, plan, BUDGET), SOLVER_FOUND);
    RoutePlayer player = {.rest = buffer_span(&route)};
    while (route_play_tick(&player, dash, &run.events))
        continue;
    assert_true(dash->has_won);
    assert_int_equal(race->clock, report.ticks);
    assert_int_equal(route_ticks(buffer_span(&route)), report.ticks);
    assert_int_equal(race->mishaps > 0, report.is_hurt);
}

static const char HURDLES[] = "\n\n\n"
                              "*         ##\n"
                              "##        ##\n"
                              "##  P  b  ##  ^^    G\n"
                              "#################  ###\n";

static void test_the_route_is_the_same_however_the_work_is_sliced(void **unused)
{
    SolverPlan plan = {.budget = BUDGET};
    solve_and_play(HURDLES, plan);
    Label in_one_go = text_format("%s", buffer_text(&route));
    static const int slices[] = {1, 700};
    for (int i = 0; i < COUNT_OF(slices); i++) {
        assert_int_equal(solve_in_slices(HURDLES, plan, slices[i]), SOLVER_FOUND);
        assert_string_equal(buffer_text(&route), in_one_go.text);
        assert_in_range(longest_slice, 1, slices[i] + 500);
    }
}

static void test_it_fetches_the_golden_bone_only_if_asked(void **unused)
{
    solve_and_play(HURDLES, (SolverPlan){.kind = ROUTE_QUICK});
    assert_false(race->has_secret || report.is_hurt);
    solve_and_play(HURDLES, (SolverPlan){.kind = ROUTE_SECRET});
    assert_true(race->has_secret && !report.is_hurt);
}

static void test_a_wider_second_try_never_makes_the_route_slower(void **unused)
{
    solve_and_play(HURDLES, (SolverPlan){0});
    int ticks = report.ticks;
    solve_and_play(HURDLES, (SolverPlan){.width = 32});
    assert_in_range(report.ticks, 1, ticks);
}

/* The goal is just overhead and to the left, and the only way up is a ladder far to the right. */
static void test_it_goes_the_long_way_round_a_cliff(void **unused)
{
    solve_and_play("\n\n  G\n  ##################H\n                    H\n                    H\n"
                   "                    H\n                    H\n                    H\n"
                   "    P               H\n#####################\n",
                   (SolverPlan){0});
}

static void test_it_builds_height_on_a_trampoline(void **unused)
{
    solve_and_play("\n\n       G\n     ####\n     ####\n     ####\n     ####\n     ####\n     ####\n"
                   "     ####\n     ####\n     ####\nP    ####\n##TTT####\n#########\n",
                   (SolverPlan){0});
}

static void test_it_dives_under_a_wall_and_keeps_out_of_a_current_that_is_against_it(void **unused)
{
    solve_and_play(
        "      ######\n      ######\nP     ######     G\n##~~~~######~~~~###\n##~~~~######~~~~###\n"
        "##~~~~{{{{{{~~~~###\n##~~~~######~~~~###\n##~~~~~~~~~~~~~~###\n##~~~~~~~~~~~~~~###\n"
        "###################\n",
        (SolverPlan){0});
}

static const char SPIKY_TUNNEL[] = "###################\n"
                                   "\n"
                                   "Po ^^^^^^^^^^^^  G#\n"
                                   "###################\n";

static void test_a_route_with_a_hit_counts_only_where_it_is_allowed_and_needed(void **unused)
{
    enum { SMALL_BUDGET = 300000 };
    assert_int_equal(solve_in_slices(SPIKY_TUNNEL, (SolverPlan){.budget = SMALL_BUDGET}, BUDGET),
                     SOLVER_GAVE_UP);
    assert_in_range(report.spent, 1, SMALL_BUDGET + 500);
    assert_in_range(report.farthest.x / TILE, 2, 14);
    assert_int_equal(route.size, 0);

    SolverPlan plan = {.budget = SMALL_BUDGET, .allows_hits = true};
    assert_int_equal(solve_in_slices(SPIKY_TUNNEL, plan, BUDGET), SOLVER_FOUND);
    assert_true(report.is_hurt);
    solve_and_play(HURDLES, plan);
    assert_false(report.is_hurt);
}

static void test_it_says_how_far_it_came_before_a_wall(void **unused)
{
    static const char *const pictures[] = {
        "          #\n          #\nP         #         G\n#####################\n", /* to the very top */
        "\n\n          #\n          #\n          #\n          #\n          #\n          #\n          #\n"
        "P         #   G\n#####################\n", /* only too high */
    };
    for (int i = 0; i < COUNT_OF(pictures); i++) {
        assert_int_equal(solve_in_slices(pictures[i], (SolverPlan){.budget = 40000}, BUDGET), SOLVER_GAVE_UP);
        assert_int_equal(report.farthest.x / TILE, 9);
        assert_in_range(report.percent, 35, 60);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_the_route_is_the_same_however_the_work_is_sliced),
        cmocka_unit_test(test_it_fetches_the_golden_bone_only_if_asked),
        cmocka_unit_test(test_a_wider_second_try_never_makes_the_route_slower),
        cmocka_unit_test(test_it_goes_the_long_way_round_a_cliff),
        cmocka_unit_test(test_it_builds_height_on_a_trampoline),
        cmocka_unit_test(test_it_dives_under_a_wall_and_keeps_out_of_a_current_that_is_against_it),
        cmocka_unit_test(test_a_route_with_a_hit_counts_only_where_it_is_allowed_and_needed),
        cmocka_unit_test(test_it_says_how_far_it_came_before_a_wall),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
