/* "Can it be cleared?": the solver works a little in each frame, and then the hero runs what it has found. */
#include "games/dash/maker/bench.h"

#include "base/memory.h"

enum {
    SLICE_TICKS = 4000, /* of the rules: two or three milliseconds */
    TICKS_A_DOT = 4,    /* of the trail */
};

static const float LONGEST_FRAME = 2; /* seconds: any longer, and the maker was out of sight */

void check_start(Bench *bench, const MakerScene *scene)
{
    SolverPlan plan = {.kind = ROUTE_QUICK, .budget = CHECK_BUDGET, .allows_hits = true};
    bench->check = (Check){
        .solver = solver_start(&bench->dash, plan), .worked_at = scene->real_seconds, .is_followed = true};
}

void check_stop(Bench *bench)
{
    Check *check = &bench->check;
    if (!check->solver)
        return;
    solver_stop(check->solver);
    free(check->trail);
    *check = (Check){0};
    bench->is_built = false; /* so that all go back to their places */
}

bool check_is_busy(const Check *check)
{
    return check->solver && (check->state == SOLVER_WORKING || check->is_running);
}

/* The route is played once unseen, for its trail, and is then ready to be watched. */
static void lay_trail(Bench *bench)
{
    Check *check = &bench->check;
    const Hero *hero = &bench->dash.race.hero;
    check->player = (RoutePlayer){.rest = solver_report(check->solver).route};
    RoutePlayer player = check->player;
    for (int tick = 0; route_play_tick(&player, &bench->dash, &(Events){0}); tick++) {
        if (tick % TICKS_A_DOT != 0)
            continue;
        check->trail = grow(check->trail, &check->trail_capacity, check->trail_count + 1, sizeof(Point));
        check->trail[check->trail_count++] = middle_over_feet(hero->x, hero->y);
    }
    bench_begin_race(bench);
    check->is_running = true;
}

/* Time that has gone counts as work done, so a slow device keeps some for a route with hits too. */
static void keep_to_the_clock(Check *check, double now)
{
    check->seconds += clamp_float((float)(now - check->worked_at), 0, LONGEST_FRAME);
    check->worked_at = now;
    solver_hurry(check->solver, (int)(CHECK_BUDGET * check->seconds / CHECK_SECONDS));
}

/* One slice for each picture, however many ticks a slow device has to catch up with. */
static void work(Bench *bench, const MakerScene *scene)
{
    Check *check = &bench->check;
    if (!check->is_drawn)
        return;
    check->is_drawn = false;
    keep_to_the_clock(check, scene->real_seconds);
    check->state = solver_work(check->solver, SLICE_TICKS);
    Spot farthest = solver_report(check->solver).farthest;
    if (check->is_followed && check->state != SOLVER_FOUND)
        frame_show(bench, middle_over_feet(farthest.x, farthest.y));
    if (check->state == SOLVER_FOUND) {
        lay_trail(bench);
        play_sound(scene->speaker, "dash-flag", 0);
    } else if (check->state == SOLVER_GAVE_UP) {
        play_sound(scene->speaker, "refuse", 0);
    }
}

static void run(Bench *bench, const MakerScene *maker_scene)
{
    Check *check = &bench->check;
    const Hero *hero = &bench->dash.race.hero;
    Scene scene = bench_scene(bench, maker_scene->ui);
    Events events = {0};
    scene.speaker = maker_scene->speaker;
    check->is_running = route_play_tick(&check->player, &bench->dash, &events);
    DASH_VIEW.react(&bench->view, &scene, &events);
    if (check->is_followed) {
        bench->aim.middle.x = middle_over_feet(hero->x, hero->y).x;
        frame_show(bench, middle_over_feet(hero->x, hero->y));
    }
    if (!check->is_running)
        bench_begin_race(bench);
}

void check_tick(Bench *bench, const MakerScene *scene)
{
    if (bench->check.is_running)
        run(bench, scene);
    else if (check_is_busy(&bench->check))
        work(bench, scene);
}
