#include "lab/send/verdict.h"

#include "front/native/arcade.h"
#include "runs/outbox.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* In microseconds. Most verdicts come at once, but a whole class may be asking. */
enum { FIRST_PAUSE = 20000, LONGEST_PAUSE = 1000000 };

static bool fail_as_copy(const Line *line, Problem *problem)
{
    Label first_sender = harmless_text(line->json, "first_sender");
    if (strcmp(first_sender.text, "other") == 0)
        return fail(problem, "다른 사람이 똑같은 판을 먼저 보냈어요. 한 판은 먼저 보낸 사람의 것으로 쳐요",
                    "someone else sent this very game first. A game counts only for its first sender");
    if (strcmp(first_sender.text, "self") == 0)
        return fail(problem, "내가 이미 보낸 판이에요. 두 번 세지 않아요",
                    "you have sent this very game before, and it does not count twice");
    return fail_as_refused(line, problem); /* an older server does not say who it was */
}

static bool fail_as_rejected(const Line *line, const Replay *replay, Problem *problem)
{
    if (!was_refused_as(line, "copy"))
        return fail_as_refused(line, problem);
    fail_as_copy(line, problem);
    if (!replay->by_bot)
        return false;
    return fail_further(problem, ".\n같은 봇은 같은 시드에서 늘 같은 판을 두니, 봇을 고쳐 보세요",
                        ".\nOne bot on one seed always plays the same game, so change the bot");
}

static bool fail_without_verdict(Problem *problem)
{
    return fail_at(problem,
                   "보냈지만 결과는 아직 몰라요. 같은 명령을 다시 하면 알 수 있고, 두 번 세지 않아요: ",
                   "it was sent, but there is no verdict yet. The same command will fetch that, and will not "
                   "count twice: ");
}

bool await_verdict(Line *line, int64_t replay_id, const Replay *replay, Problem *problem)
{
    Label path = text_format("replays/%" PRId64, replay_id);
    double deadline = steady_seconds() + line->seconds;
    useconds_t pause = FIRST_PAUSE;
    while (steady_seconds() < deadline) {
        usleep(pause);
        if (!line_ask(line, (Query){.path = path.text}, problem))
            return fail_without_verdict(problem);
        Label status = harmless_text(line->json, "status");
        if (strcmp(status.text, "verified") == 0)
            return true;
        if (strcmp(status.text, "pending") != 0)
            return fail_as_rejected(line, replay, problem);
        if (pause * 2 < LONGEST_PAUSE)
            pause *= 2;
    }
    fail(problem, "서버가 %d초가 지나도록 확인하고 있어요", "the server is still checking it after %d s",
         line->seconds);
    return fail_without_verdict(problem);
}

/* ---- Telling ------------------------------------------------------------------------------------------- */

/* 0 if there is none. */
static int place_in(const Json *json, const char *member)
{
    int place = 0;
    json_integer(json, member, 1, INT32_MAX, &place, &(Problem){0});
    return place;
}

static void print_event_places(const Json *event, Language language)
{
    printf(SAY(language, "%d라운드: %s, 승점 %d점. 대회 종합 %s.\n",
               "Round %d: %s, points %d. In the event: %s.\n"),
           place_in(event, "round"), place_in_words(place_in(event, "place"), language).text,
           place_in(event, "points"), place_in_words(place_in(event, "rank"), language).text);
}

static Label places_in_words(const Json *places, Language language)
{
    Label ever = place_in_words(place_in(places, "all"), language);
    if (!place_in(places, "day"))
        return text_format(SAY(language, "역대 %s", "%s of all time"), ever.text);
    return text_format(
        SAY(language, "오늘 %s, 이번 주 %s, 역대 %s", "%s today, %s this week, %s of all time"),
        place_in_words(place_in(places, "day"), language).text,
        place_in_words(place_in(places, "week"), language).text, ever.text);
}

/* A leaderboard has one row for a player, which is their best game, whether they or their bot played it. */
static void print_leaderboard_places(const Json *places, bool is_best, const Replay *replay,
                                     Language language)
{
    if (!place_in(places, "all")) {
        bool could_be_there = replay->by_bot && replay_sets_record(replay);
        if (could_be_there)
            puts(SAY(language, "진행자가 봇을 숨겨 두어서 순위표에는 보이지 않아요.",
                     "The host hides bots, so the leaderboard does not show it."));
        return;
    }
    Label words = places_in_words(places, language);
    if (is_best)
        printf(SAY(language, "순위표: %s. 내 최고 기록이에요.\n", "Leaderboard: %s. It is your best.\n"),
               words.text);
    else
        printf(SAY(language, "순위표: %s. 역대 순위표에는 내 다른 판이 올라 있어요.\n",
                   "Leaderboard: %s. The one of all time shows another game of yours.\n"),
               words.text);
}

void print_verdict(const Json *verdict, const Replay *replay, Language language)
{
    Label result = result_name(leaderboard_of(replay->game, &replay->setup), replay->standing, language);
    if (!replay->standing.over)
        result = text_format(SAY(language, "%s (끝나지 않은 판)", "%s (unfinished)"), result.text);
    if (replay->by_bot)
        printf(SAY(language, "확인했어요 (봇의 기록). %s\n", "Verified, as a bot's game. %s\n"), result.text);
    else
        printf(SAY(language, "확인했어요. %s\n", "Verified. %s\n"), result.text);

    Json *event = object_from(json_member(verdict, "event"));
    Json *places = object_from(json_member(verdict, "place"));
    if (place_in(event, "place"))
        print_event_places(event, language);
    bool is_repeat =
        replay_sets_record(replay) && json_has(verdict, "is_ranked") && !json_is_true(verdict, "is_ranked");
    if (is_repeat)
        puts(SAY(language, "전에도 보낸 판이라 순위표는 그대로예요.",
                 "You have sent this game before, so the leaderboard stays as it is."));
    else if (json_has(verdict, "place")) /* a server of the first release gives none */
        print_leaderboard_places(places, json_is_true(verdict, "is_best"), replay, language);
    free(event);
    free(places);
}
