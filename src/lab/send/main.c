/* oraksil-send: `oraksil-lab send`, apart because it alone needs libcurl (docs/bots.md).
 *
 * All that can be checked is checked before a player is made or a try is used. */
#include "base/archive.h"
#include "base/numbers.h"
#include "cabinet/online/typed_code.h"
#include "lab/lab.h"
#include "lab/send/rounds.h"
#include "lab/send/sender.h"
#include "lab/send/verdict.h"
#include "runs/records.h"

#include <inttypes.h>
#include <stdio.h>

enum { USUAL_WAIT_SECONDS = 30, LONGEST_WAIT_SECONDS = 3600 };

typedef struct {
    const Arguments *arguments;
    Line line;
    Sender sender;
    bool is_for_event;
    Contest contest;
    bool needs_rounds_shown; /* they will help to mend what went wrong */
    Buffer file;
    Replay replay;
    Problem problem;
} Job;

/* ---- Before anything is sent --------------------------------------------------------------------------- */

static bool read_request(Job *job)
{
    const char *const *flags = job->arguments->flags;
    Problem *problem = &job->problem;
    int64_t seconds = USUAL_WAIT_SECONDS;
    if (!flags[FLAG_SERVER])
        return fail(problem, "send에는 --server 주소가 필요해요", "send needs --server URL");
    if (flags[FLAG_WAIT]
        && !read_number("--wait", flags[FLAG_WAIT], 1, LONGEST_WAIT_SECONDS, &seconds, problem))
        return false;
    job->line = line_to(flags[FLAG_SERVER], (int)seconds);

    Span code = value_in_link(span_of(flags[FLAG_SERVER]), "event");
    if (flags[FLAG_EVENT])
        code = span_of(flags[FLAG_EVENT]);
    job->is_for_event = flags[FLAG_EVENT] || code.size > 0;
    if (job->is_for_event && !read_contest_code(code, &job->contest, problem))
        return false;
    bool has_file = job->arguments->word_count > 1;
    if (!has_file && !job->is_for_event)
        return fail(problem, "send에는 보낼 리플레이 파일이, 라운드를 보려면 --event 코드가 필요해요",
                    "send needs a replay file, or --event CODE to list that event's rounds");

    if (flags[FLAG_NAME] && flags[FLAG_SIGN_IN])
        return fail(problem, "--name과 --sign-in은 하나만 쓰세요", "give --name or --sign-in, not both");
    if (has_file && !flags[FLAG_NAME] && !flags[FLAG_SIGN_IN])
        return fail_for_want_of_sender(&job->line, problem);
    return !flags[FLAG_NAME] || read_sender_name(span_of(flags[FLAG_NAME]), &job->sender, problem);
}

/* Every release has this route, and it needs no token. */
static bool check_server(Job *job)
{
    if (!line_ask(&job->line, (Query){.path = "daily"}, &job->problem))
        return false;
    if (json_member(job->line.json, "seeds").size > 0)
        return true;
    return fail(&job->problem,
                "그 주소는 오락실 서버가 아니에요 (HTTP %d). oraksil serve 가 알려 주는 주소를 쓰세요",
                "that address is no Oraksil server (HTTP %d). Give the one that oraksil serve prints",
                job->line.status);
}

static bool identify(Job *job)
{
    const char *const *flags = job->arguments->flags;
    if (flags[FLAG_SIGN_IN])
        return sign_sender_in(&job->line, &job->sender, flags[FLAG_SIGN_IN], &job->problem);
    if (flags[FLAG_NAME])
        return find_sender(&job->line, &job->sender, &job->problem);
    return true;
}

static bool look_at_event(Job *job)
{
    const char *token = NULL;
    if (job->sender.kind != SENDER_UNKNOWN)
        token = job->sender.account.token.data;
    return fetch_contest(&job->line, token, &job->contest, &job->problem);
}

static bool check_ranked(Job *job)
{
    const Replay *replay = &job->replay;
    if (replay->entrant_count > 0)
        return fail(&job->problem,
                    "순위를 매기지 않는 판이에요: 상대 자리에도 직접 고른 봇이 앉았어요. "
                    "--player-command 를 하나만 주고 sim으로 다시 만드세요",
                    "a game like this one is not ranked: a rival's seat was given to a bot of your choosing. "
                    "Make it again with sim, and only one --player-command");
    if (!replay_may_be_ranked(replay))
        return fail(
            &job->problem,
            "순위를 매기지 않는 판이에요: 연습, 둘이 한 판, 규칙을 바꾼 판, 직접 만든 스테이지는 보낼 수 없어요",
            "a game like this one is not ranked: it is practice, or has two players, changed rules or a "
            "stage of its own");
    if (!job->is_for_event && !replay_sets_record(replay))
        return fail(&job->problem, "이 판은 순위표에 오르지 못해요: 이 모드는 이긴 판만 올려요",
                    "this game is not ranked: the leaderboard of its mode takes only games that were won");
    return true;
}

static bool check_event(Job *job)
{
    const Contest *contest = &job->contest;
    Problem *problem = &job->problem;
    if (contest->is_waiting)
        return fail(problem, "대회가 아직 시작되지 않았어요", "the event has not started");
    /* Someone who has sent before may be asking again for a verdict. */
    if (contest->has_ended && job->sender.kind == SENDER_UNKNOWN)
        return fail(problem, "대회가 이미 끝났어요", "the event has ended");
    if (job->replay.by_bot && !contest->takes_bots)
        return fail(
            problem,
            "이 대회는 봇이 한 판을 받지 않아요. 진행자가 '봇이 한 게임도 인정하기'를 켜고 만든 대회여야 해요",
            "this event takes no games by bots. The host must make one with 'Count games played by bots'");
    if (fits_a_round(contest, &job->replay))
        return true;
    job->needs_rounds_shown = true;
    return fail(problem, "이 리플레이(sim %s)에 맞는 라운드가 없어요. 기회는 쓰지 않았어요",
                "this replay (sim %s) fits none of the event's rounds. No try was used",
                sim_words_of(&job->replay).text);
}

/* A bot that crashed leaves a replay too, and that is seldom worth a try. */
static bool check_finished(Job *job)
{
    if (job->replay.standing.over || job->arguments->flags[FLAG_UNFINISHED])
        return true;
    return fail(
        &job->problem,
        "끝나지 않은 판이에요: 봇이 실패했거나 --ticks 때문에 %s에서 멈췄어요. 기회는 쓰지 않았어요.\n"
        "그래도 내려면 --unfinished 를 붙이세요",
        "this game is unfinished: it stops at %s, as when a bot fails or --ticks ends it. No try was used.\n"
        "To enter it all the same, add --unfinished",
        text_clock(job->replay.ticks / TICKS_PER_SECOND).text);
}

/* A server rejects for good a replay whose rules it does not know. */
static bool check_leaderboard(Job *job)
{
    const Replay *replay = &job->replay;
    const char *mode = replay->game->modes[replay->setup.mode].id;
    Label path = text_format("scores/%s/%s?limit=1", replay->game->id, mode);
    if (!line_ask(&job->line, (Query){.path = path.text}, &job->problem))
        return false;
    if (!was_granted(&job->line))
        return fail(&job->problem, "이 서버에는 %s %s 순위표가 없어요",
                    "this server has no leaderboard for %s %s", replay->game->id, mode);
    int newest = 1; /* a server of the first release does not say */
    json_integer(job->line.json, "newest_rules", 1, INT32_MAX, &newest, &job->problem);
    if (replay->setup.rules_version <= newest)
        return true;
    return fail(&job->problem, "서버가 오래되어 이 규칙을 몰라요. sim에 --rules %d 옵션을 붙여 다시 만드세요",
                "the server is too old to know these rules. Make the replay again, with sim --rules %d",
                newest);
}

/* ---- Sending ------------------------------------------------------------------------------------------- */

/* The server counts a key once, so the same file sent to the same place gets the same verdict again. */
static Label path_for_sending(const Job *job)
{
    Label path = text_format("replays?key=%016" PRIx64, hash_bytes(buffer_span(&job->file)));
    if (!job->is_for_event)
        return path;
    return text_format("%s%s&event=%s", path.text, job->contest.code.text, job->contest.code.text);
}

static bool hand_in(Job *job)
{
    Line *line = &job->line;
    Label path = path_for_sending(job);
    Query query = {.method = "POST",
                   .path = path.text,
                   .token = job->sender.account.token.data,
                   .body = buffer_span(&job->file)};
    if (!line_ask(line, query, &job->problem))
        return false;
    if (line->status == HTTP_UNAUTHORIZED)
        return fail_as_signed_out(&job->sender, &job->problem);
    if (line->status == HTTP_TOO_LARGE)
        return fail(&job->problem,
                    "리플레이가 서버에 보내기에는 너무 커요. sim에 --ticks 를 붙여 짧게 만드세요",
                    "the replay is too large for the server. Make a shorter one, with sim --ticks");
    job->needs_rounds_shown = was_refused_as(line, "no-tries") || was_refused_as(line, "not-a-round");
    if (!was_granted(line) || !json_number(line->json, "id"))
        return fail_as_refused(line, &job->problem);
    return await_verdict(line, json_number(line->json, "id"), &job->replay, &job->problem);
}

static bool send_replay(Job *job)
{
    if (!check_ranked(job) || !check_server(job) || !identify(job))
        return false;
    if (job->is_for_event && (!look_at_event(job) || !check_event(job) || !check_finished(job)))
        return false;
    if (!job->is_for_event && !check_leaderboard(job))
        return false;
    if (job->sender.kind == SENDER_UNKNOWN && !make_sender(&job->line, &job->sender, &job->problem))
        return false;
    print_sender(&job->sender, job->arguments->language);
    fflush(stdout);
    if (!hand_in(job))
        return false;
    print_verdict(job->line.json, &job->replay, job->arguments->language);
    return true;
}

static void print_rounds(const Job *job, FILE *stream)
{
    Buffer text = {0};
    add_contest(&text, &job->contest, job->arguments->all[0], job->arguments->language);
    fputs(buffer_text(&text), stream);
    buffer_free(&text);
}

static int do_job(Job *job)
{
    const Arguments *arguments = job->arguments;
    if (!read_request(job))
        return report_misuse(arguments, &job->problem);
    if (arguments->word_count == 1) {
        if (!check_server(job) || !identify(job) || !look_at_event(job))
            return report_failure(arguments, &job->problem);
        print_rounds(job, stdout);
        return EXIT_OK;
    }
    int status = read_replay_file(arguments, arguments->words[1], &job->file, &job->replay);
    if (status != EXIT_OK || send_replay(job))
        return status;
    status = report_failure(arguments, &job->problem);
    if (job->needs_rounds_shown)
        print_rounds(job, stderr);
    return status;
}

static int send_command(const Arguments *arguments)
{
    Job job = {.arguments = arguments};
    int status = do_job(&job);
    sender_leave(&job.line, &job.sender);
    line_free(&job.line);
    replay_free(&job.replay);
    buffer_free(&job.file);
    return status;
}

int main(int argc, char **argv)
{
    (void)argc;
    static const Command commands[] = {
        {.name = "send", .fewest_words = 1, .most_words = 2, .flags = SEND_FLAGS, .run = send_command},
        {0},
    };
    return run_command_line("oraksil-lab", argv, commands,
                            (Phrase){"oraksil-lab --help 를 보세요.\n", "See oraksil-lab --help.\n"});
}
