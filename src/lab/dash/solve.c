/* `oraksil-lab solve dash`: prints a route that clears a stage unhurt, and one that takes the golden bone
 * too. The search itself is the game's: see games/dash/solver/solver.h. */
#include "lab/dash/dash_lab.h"

#include <stdio.h>
#include <string.h>

enum {
    CAREFUL_WIDTH = 96, /* what it prints sets medal times, so it looks for a quick route */
    CAREFUL_BUDGET = 40000000,
    HASTY_BUDGET = 12000000,
};

static bool find_route(const Dash *dash, SolverPlan plan, Buffer *route, Spot *farthest, Problem *problem)
{
    Solver *solver = solver_start(dash, plan);
    while (solver_work(solver, plan.budget) == SOLVER_WORKING)
        continue;
    SolverReport report = solver_report(solver);
    buffer_set(route, report.route);
    *farthest = report.farthest;
    solver_stop(solver);
    if (route->size)
        return true;
    fail(problem, "길을 찾지 못했습니다. 지도의 %d행 %d열까지 갔습니다",
         "no route was found; it got as far as row %d, column %d of the map", report.farthest.y / TILE,
         report.farthest.x / TILE + 1);
    if (plan.kind == ROUTE_SECRET)
        fail_at(problem, "황금 뼈다귀: ", "with the golden bone, ");
    return false;
}

bool find_some_route(const Dash *dash, Buffer *route, Spot *farthest, Problem *problem)
{
    return find_route(dash, (SolverPlan){.budget = HASTY_BUDGET, .allows_hits = true}, route, farthest,
                      problem);
}

/* On standard error, so that the output can go straight into a file of routes. */
static void explain(const Arguments *arguments, RouteKind kind, Span route)
{
    static const Phrase meanings[ROUTE_KINDS] = {
        [ROUTE_QUICK] = {"한 번도 맞지 않고 깨는 길", "clears the stage unhurt"},
        [ROUTE_SECRET] = {"황금 뼈다귀도 가져가는 길", "takes the golden bone too"},
    };
    Language language = arguments->language;
    int ticks = route_ticks(route);
    fflush(stdout);
    fprintf(stderr,
            SAY(language, "%s: %s 줄은 %s입니다. %.2f초(%d틱) 걸립니다\n",
                "%s: the line '%s' %s, in %.2f s (%d ticks)\n"),
            arguments->program, ROUTE_WORDS[kind], meanings[kind][language], (double)ticks / TICKS_PER_SECOND,
            ticks);
    if (kind != ROUTE_QUICK)
        return;
    fputs(
        SAY(language,
            "  스테이지 번호와 길의 이름 뒤에 누를 버튼이 이어집니다. 20RJ는 오른쪽과 점프를 20틱 동안 누르라는 뜻입니다.\n"
            "  U 위, D 아래, L 왼쪽, R 오른쪽, J 점프. --record FILE을 주면 리플레이로 저장합니다.\n",
            "  After the stage's number and the route's name come the buttons: 20RJ holds Right and Jump for 20 ticks.\n"
            "  U is Up, D Down, L Left, R Right and J Jump. --record FILE saves it as a replay.\n"),
        stderr);
}

static int record_route(const Arguments *arguments, const Run *stage, Span route)
{
    Run run = {0};
    Replay replay = {0};
    run_start(&run, stage->game, stage->setup);
    replay_begin(&replay, &run, true);
    RoutePlayer player = {.rest = route};
    Actions actions;
    while (route_next_actions(&player, run.state, &actions))
        replay_record_tick(&replay, &run, &actions);
    replay_conclude(&replay, &run);
    int status = record_if_asked(arguments, &replay);
    replay_free(&replay);
    run_free(&run);
    return status;
}

static int print_route(const Arguments *arguments, const Run *stage, RouteKind kind)
{
    const Dash *dash = stage->state;
    SolverPlan plan = {.kind = kind, .budget = CAREFUL_BUDGET, .width = CAREFUL_WIDTH};
    Buffer route = {0};
    Problem problem;
    int status = EXIT_OK;
    if (find_route(dash, plan, &route, &(Spot){0}, &problem)) {
        smooth_route(dash, kind, &route);
        printf("%d %s %s\n", dash->stage, ROUTE_WORDS[kind], buffer_text(&route));
        explain(arguments, kind, buffer_span(&route));
        if (kind == ROUTE_QUICK)
            status = record_route(arguments, stage, buffer_span(&route));
    } else {
        status = report_failure(arguments, &problem);
    }
    buffer_free(&route);
    return status;
}

int solve_command(const Arguments *arguments)
{
    const Game *game = game_named(arguments->words[1]);
    if (game && game->rules != &DASH_RULES) {
        Problem problem;
        fail(&problem, "solve는 dash와 duel에만 쓸 수 있습니다", "solve is for dash and duel only");
        return report_misuse(arguments, &problem);
    }
    Run stage = {0};
    int status = open_stage(arguments, &stage);
    const Dash *dash = stage.state;
    if (status == EXIT_OK)
        status = print_route(arguments, &stage, ROUTE_QUICK);
    if (status == EXIT_OK && course_has(&dash->course, GOLDEN_BONE))
        status = print_route(arguments, &stage, ROUTE_SECRET);
    run_free(&stage);
    return status;
}
