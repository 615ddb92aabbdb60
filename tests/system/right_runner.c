/* right_runner RUNS: plays each of Dash's stages that many times, for three minutes, holding Right and
 * jumping at random. It prints a JSON list of the stages that were ever won. */
#include "games/dash/dash.h"
#include "games/dash/rules/rules.h"
#include "runs/run.h"

#include <stdio.h>
#include <stdlib.h>

static bool wins(int stage, Rng *rng)
{
    Run run = {0};
    Setup setup = usual_setup(&DASH, DASH_TIME_ATTACK, 1);
    setup.level = stage;
    run_start(&run, &DASH, setup);
    while (!run_standing(&run).won && run.tick < 180 * TICKS_PER_SECOND) {
        int buttons = rng_below(rng, 2) ? HOLD_RIGHT | HOLD_JUMP : HOLD_RIGHT;
        Actions actions = {.list = {{.kind = DASH_HOLD, .a = buttons}}, .count = 1};
        for (int ticks = 1 + rng_below(rng, 30); ticks > 0; ticks--)
            run_tick(&run, &actions);
    }
    bool has_won = run_standing(&run).won;
    run_free(&run);
    return has_won;
}

int main(int argc, char **argv)
{
    long runs = argc > 1 ? strtol(argv[1], NULL, 10) : 1;
    Rng rng = rng_start(1, 0);
    const char *comma = "";
    printf("[");
    for (int stage = 1; stage <= STAGE_COUNT; stage++) {
        bool has_won = false;
        for (long i = 0; i < runs && !has_won; i++)
            has_won = wins(stage, &rng);
        if (has_won) {
            printf("%s%d", comma, stage);
            comma = ",";
        }
    }
    printf("]\n");
    return 0;
}
