/* oraksil-lab sim GAME --player-command CMD */
#include "lab/bots/bots.h"

#include "base/utf8.h"
#include "lab/bots/match.h"

#include <stdio.h>

/* Each --player-command takes the next seat. */
static bool read_contestants(const Arguments *arguments, Launch *launch, Match *match, Problem *problem)
{
    const Mode *mode = &launch->game->modes[launch->setup.mode];
    const char *commands[MOST_SEATS];
    int count = flag_values(arguments, FLAG_PLAYER_COMMAND, commands, MOST_SEATS);
    if (arguments->flags[FLAG_PLAYER])
        return fail(problem, "--player와 --player-command는 함께 쓸 수 없습니다",
                    "--player cannot go with --player-command");
    if (count > mode->seats)
        return fail(problem, "--player-command가 %d개인데 %s 모드의 자리는 %d개입니다. arena를 써 보세요",
                    "--player-command is given %d times, but the mode %s seats only %d. Try arena", count,
                    mode->id, mode->seats);
    for (int seat = 0; seat < count; seat++) {
        if (utf8_trim(span_of(commands[seat])).size == 0)
            return fail(problem, "--player-command가 비어 있습니다", "--player-command is empty");
        match->contestants[seat].command = commands[seat];
    }
    match->contestant_count = count;
    return count == 1 || share_the_game(launch, problem);
}

static void report_fault(const Arguments *arguments, const Match *match, int seat)
{
    BotFault fault = match->results[seat].fault;
    if (match->contestant_count > 1)
        fail_at(&fault.cause, "자리 %d: ", "seat %d: ", seat);
    report_bot_fault(arguments, utf8_excerpt(span_of(match->contestants[seat].command), 80).text, fault);
}

/* The game so far shows what led to the failure. But a bot that never played must not cost a good replay. */
static int report_failed_match(const Arguments *arguments, const Match *match, Replay *replay)
{
    bool has_played = false;
    for (int seat = 0; seat < match->contestant_count; seat++) {
        if (match->results[seat].has_failed) {
            report_fault(arguments, match, seat);
            has_played = has_played || match->results[seat].answer_count > 0;
        }
    }
    const char *path = arguments->flags[FLAG_RECORD];
    if (path && has_played && record_if_asked(arguments, replay) == EXIT_OK)
        fprintf(
            stderr,
            SAY(arguments->language, "여기까지의 게임을 저장했습니다: %s\n", "The game so far is in %s\n"),
            path);
    return EXIT_FAILED;
}

static void tell_of_the_limit(const Arguments *arguments)
{
    fprintf(stderr,
            SAY(arguments->language,
                "%s: 게임 시간으로 한 시간(%d틱)이 지나 멈췄습니다. --ticks로 바꿀 수 있습니다\n",
                "%s: stopped after an hour of the game's time (%d ticks). --ticks changes that\n"),
            arguments->program, USUAL_MATCH_TICKS);
}

int simulate_with_bots(const Arguments *arguments, int usual_ticks, Run *run, Replay *replay, Buffer *program,
                       Timings *timings)
{
    Launch launch;
    int status = read_game_request(arguments, arguments->words[1], &launch, program);
    if (status != EXIT_OK)
        return status;
    Match match = {.arguments = arguments, .timings = timings};
    Problem problem;
    if (!game_takes_outside_bots(launch.game, &problem)
        || !read_match_limits(arguments, &match.limits, &problem)
        || !read_contestants(arguments, &launch, &match, &problem))
        return report_misuse(arguments, &problem);
    if (match.limits.has_usual_ticks && usual_ticks < match.limits.ticks) {
        match.limits.ticks = usual_ticks;
        match.limits.has_usual_ticks = false;
    }

    run_start(run, launch.game, launch.setup);
    match_play(&match, run, replay);
    if (match.failure_count > 0)
        return report_failed_match(arguments, &match, replay);
    if (match.limits.has_usual_ticks && run->tick == match.limits.ticks)
        tell_of_the_limit(arguments);
    return record_if_asked(arguments, replay);
}
