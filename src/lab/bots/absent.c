/* What the WebAssembly workbench has in place of this folder. */
#include "lab/bots/bots.h"

static int refuse(const Arguments *arguments)
{
    Problem problem;
    fail(&problem, "바깥 봇은 네이티브 oraksil-lab만 실행할 수 있습니다",
         "only the native oraksil-lab can run outside bots");
    return report_misuse(arguments, &problem);
}

int simulate_with_bots(const Arguments *arguments, int usual_ticks, Run *run, Replay *replay, Buffer *program,
                       Timings *timings)
{
    (void)usual_ticks;
    (void)run;
    (void)replay;
    (void)program;
    (void)timings;
    return refuse(arguments);
}

int arena_command(const Arguments *arguments)
{
    return refuse(arguments);
}
