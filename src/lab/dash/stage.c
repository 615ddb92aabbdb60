/* The stage that a command is to work on. */
#include "lab/dash/dash_lab.h"

int open_stage(const Arguments *arguments, Run *run)
{
    Launch launch;
    Buffer map = {0};
    int status = read_game_request(arguments, arguments->words[1], &launch, &map);
    if (status == EXIT_OK && launch.game->rules != &DASH_RULES) {
        Problem problem;
        fail(&problem, "%s: dash에만 쓸 수 있습니다", "%s is for dash only", arguments->words[0]);
        status = report_misuse(arguments, &problem);
    }
    if (status == EXIT_OK) {
        launch.setup.mode = DASH_TIME_ATTACK;
        run_start(run, launch.game, launch.setup);
    }
    buffer_free(&map);
    return status;
}
