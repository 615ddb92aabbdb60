/* oraksil-lab sim GAME --player-command CMD */
#include "lab/bots/bots.h"

#include "base/utf8.h"
#include "lab/bots/match.h"
#include "lab/bots/saving.h"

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

static bool check_outputs(const Arguments *arguments, Problem *problem)
{
    const char *replay = arguments->flags[FLAG_RECORD], *picture = arguments->flags[FLAG_OUT];
    if (replay && !may_replace_with_replay(replay, problem))
        return false;
    return !picture || may_replace(picture, "\x89PNG", (Phrase){"PNG", "a PNG"}, problem);
}

static void keep_game_so_far(const Arguments *arguments, Replay *replay)
{
    Buffer path = {0};
    Problem problem;
    buffer_set(&path, span_of(arguments->flags[FLAG_RECORD]));
    find_room_for_unfinished(&path);
    if (write_replay(path.data, replay, &problem))
        report_game_so_far(arguments, path.data);
    else
        report_failure(arguments, &problem);
    buffer_free(&path);
}

/* The game so far shows what led to a failure, if any move was made. */
static int report_unfinished_match(const Arguments *arguments, const Match *match, Replay *replay)
{
    bool has_played = false;
    for (int seat = 0; seat < match->contestant_count; seat++) {
        if (match->results[seat].has_failed)
            report_fault(arguments, match, seat);
        has_played = has_played || match->results[seat].answer_count > 0;
    }
    if (arguments->flags[FLAG_RECORD] && has_played && replay->ticks > 0)
        keep_game_so_far(arguments, replay);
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
    if (!check_outputs(arguments, &problem))
        return report_failure(arguments, &problem);
    if (match.limits.has_usual_ticks && usual_ticks < match.limits.ticks) {
        match.limits.ticks = usual_ticks;
        match.limits.has_usual_ticks = false;
    }

    run_start(run, launch.game, launch.setup);
    catch_interruptions();
    match_play(&match, run, replay);
    if (match.ending == MATCH_ENDED_BY_FAILURE || match.ending == MATCH_INTERRUPTED) {
        status = report_unfinished_match(arguments, &match, replay);
    } else {
        if (match.limits.has_usual_ticks && run->tick == match.limits.ticks)
            tell_of_the_limit(arguments);
        status = record_if_asked(arguments, replay);
    }
    stop_catching_interruptions();
    return status;
}
