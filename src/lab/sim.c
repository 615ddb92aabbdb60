#include "lab/lab.h"

#include "base/utf8.h"
#include "lab/bots/bots.h"
#include "lab/dash/dash_lab.h"

#include <string.h>

bool read_player(const char *word, PlayerKind *kind, Problem *problem)
{
    static const char *const names[PLAYER_KINDS] = {"bot", "random", "idle"};
    for (*kind = 0; *kind < PLAYER_KINDS; ++*kind)
        if (strcmp(word, names[*kind]) == 0)
            return true;
    return fail(problem, "--player: bot, random, idle 가운데 하나여야 합니다 ('%s')",
                "--player must be bot, random or idle, not '%s'", utf8_excerpt(span_of(word), 24).text);
}

static void play(PlayerKind player, int64_t ticks, Run *run, Replay *replay, Timings *timings)
{
    Seats seats = seats_for(run, run->game->players[player]);
    Actions actions;
    while (run->tick < ticks && !run_standing(run).over && !replay_is_full(replay)) {
        actions.count = 0;
        seats_play(&seats, run, &actions);
        double began = timings && run->game->rules->is_costly ? milliseconds_now() : 0;
        replay_record_tick(replay, run, &actions);
        if (began > 0)
            timings_add_tick(timings, run, began);
    }
}

int simulate(const Arguments *arguments, int usual_ticks, Run *run, Replay *replay, Buffer *program,
             Timings *timings)
{
    const char *const *flags = arguments->flags;
    if (flags[FLAG_PLAYER_COMMAND])
        return simulate_with_bots(arguments, usual_ticks, run, replay, program, timings);
    PlayerKind player = PLAYER_BOT;
    int64_t ticks = usual_ticks;
    Problem problem;
    Launch launch;
    if (flags[FLAG_TIMEOUT]) {
        fail(&problem, "--timeout은 --player-command와 함께 씁니다", "--timeout is for a --player-command");
        return report_misuse(arguments, &problem);
    }
    if ((flags[FLAG_PLAYER] && !read_player(flags[FLAG_PLAYER], &player, &problem))
        || (flags[FLAG_TICKS] && !read_number("--ticks", flags[FLAG_TICKS], 0, INT32_MAX, &ticks, &problem)))
        return report_misuse(arguments, &problem);
    int status = read_game_request(arguments, arguments->words[1], &launch, program);
    if (status != EXIT_OK)
        return status;

    run_start(run, launch.game, launch.setup);
    replay_begin(replay, run, true);
    if (launch.game->rules == &DASH_RULES)
        play_dash(arguments, player, ticks, run, replay);
    else
        play(player, ticks, run, replay, timings);
    replay_conclude(replay, run);
    return record_if_asked(arguments, replay);
}
