/* A try at a round of an event: starting it, and its clock, which is the real one and so runs through pauses,
 * hidden tabs and closed ones. */
#include "cabinet/play/rounds.h"

#include "cabinet/parts/parts.h"
#include "cabinet/parts/question.h"
#include "cabinet/play/state.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    CLOCK_SLACK = 2, /* seconds: the server's count and ours are both rounded, and its answer takes a while */
    /* A saved try may be in hand in another tab, which knows more of it and should be the one to enter it. */
    SECONDS_LEFT_TO_OTHER_TABS = 3,
};

static bool is_entered(const Cabinet *cabinet, const Occasion *occasion)
{
    return outbox_find(&cabinet->outbox, occasion->event.key) != NULL;
}

static bool can_go_on(const Cabinet *cabinet, const Save *save)
{
    return is_same_owner(&save->occasion.owner, &cabinet->player) && !is_entered(cabinet, &save->occasion)
           && save->occasion.event_ends_at > cabinet->host.clock();
}

static const Save *find_try(const Cabinet *cabinet, const char *code, int round)
{
    for (size_t i = 0; i < cabinet->rounds.count; i++) {
        const Save *save = &cabinet->rounds.list[i];
        const EventTry *event = &save->occasion.event;
        if (strcmp(event->code, code) == 0 && event->round == round && can_go_on(cabinet, save))
            return save;
    }
    return NULL;
}

bool round_can_be_continued(const Cabinet *cabinet, const char *code, int round)
{
    return find_try(cabinet, code, round) != NULL;
}

const Save *round_left_open(const Cabinet *cabinet)
{
    for (size_t i = 0; i < cabinet->rounds.count; i++)
        if (cabinet->rounds.list[i].left_open && can_go_on(cabinet, &cabinet->rounds.list[i]))
            return &cabinet->rounds.list[i];
    return NULL;
}

static bool can_start(const Cabinet *cabinet, const Round *round, Problem *problem)
{
    if (is_nobody(&cabinet->player))
        return fail(problem, "먼저 이름을 정하고 참가하세요", "Take a name first");
    if (round->seconds_left <= 0)
        return fail(problem, "대회가 끝났어요", "The event has ended");
    if (round->tries_left <= 0)
        return fail(problem, "이 라운드의 기회를 모두 썼어요", "You have used all your tries at this round");
    if (round->setup.rules_version > newest_rules_version(round->game, round->setup.mode))
        return fail(problem, "이 라운드는 더 새로운 오락실이 있어야 해요",
                    "This round needs a newer Oraksil");
    return front_end_shows(&cabinet->host, round->game, problem);
}

static Plan plan_for_try(Cabinet *cabinet, const Round *round)
{
    Occasion occasion = {
        .origin = ORIGIN_EVENT,
        .event = {.round = round->round, .key = rng_next(&cabinet->seeds)},
        .event_ends_at = cabinet->host.clock() + round->seconds_left,
        .tries_after = round->tries_left - 1,
    };
    snprintf(occasion.event.code, sizeof occasion.event.code, "%s", round->code);
    Plan plan = {.game = round->game, .setup = round->setup, .occasion = occasion};
    if (round->takes_any_seed)
        plan.setup.seed = new_seed(cabinet);
    return plan;
}

/* It is saved before its first move, or closing the tab would deal a new seed for nothing. */
void play_round(Cabinet *cabinet, Round round)
{
    Problem problem;
    saves_load_rounds(&cabinet->rounds, cabinet->host.store);
    rounds_hear_time_left(cabinet, round.code, round.seconds_left);
    const Save *save = find_try(cabinet, round.code, round.round);
    if (save) {
        play_continue(cabinet, save->bookmark.file_name);
    } else if (can_start(cabinet, &round, &problem)) {
        play_new(cabinet, plan_for_try(cabinet, &round));
        play_save(cabinet, true);
    } else {
        cabinet_complain(cabinet, &problem);
    }
}

/* ---- The clock ----------------------------------------------------------------------------------------- */

/* True if it has moved the end. */
static bool set_the_end(Cabinet *cabinet, Occasion *occasion, const char *code, int seconds_left)
{
    int64_t ends_at = cabinet->host.clock() + seconds_left;
    if (strcmp(occasion->event.code, code) != 0 || occasion->owner.server != cabinet->player.server)
        return false;
    if (seconds_left <= 0 && occasion->event_ends_at <= ends_at)
        return false;
    if (seconds_left > 0 && llabs(ends_at - occasion->event_ends_at) <= CLOCK_SLACK)
        return false;
    occasion->event_ends_at = ends_at;
    return true;
}

static bool is_in_hand(const Cabinet *cabinet, const Save *save)
{
    return round_is_in_hand(cabinet->play) && cabinet->play->occasion.event.key == save->occasion.event.key;
}

static void save_again(Store *store, FileName file_name, Occasion occasion)
{
    Save save;
    Replay replay = {0};
    Run run = {0};
    if (load_game(store, file_name, &save, &replay, &run))
        save_game(store, &save.bookmark, occasion, &replay, &run, save.left_open);
    replay_free(&replay);
    run_free(&run);
}

void rounds_hear_time_left(Cabinet *cabinet, const char *code, int seconds_left)
{
    Play *play = cabinet->play;
    int64_t old_end = play->occasion.event_ends_at;
    if (round_is_in_hand(play) && set_the_end(cabinet, &play->occasion, code, seconds_left)) {
        play->host_ended_event = seconds_left <= 0 && old_end - play->occasion.event_ends_at > CLOCK_SLACK;
        play_save(cabinet, true);
    }
    for (size_t i = 0; i < cabinet->rounds.count; i++) {
        Save *save = &cabinet->rounds.list[i];
        if (!is_in_hand(cabinet, save) && set_the_end(cabinet, &save->occasion, code, seconds_left))
            save_again(cabinet->host.store, save->bookmark.file_name, save->occasion);
    }
}

static void enter_saved_try(Cabinet *cabinet, FileName file_name)
{
    Store *store = cabinet->host.store;
    Save save;
    Replay replay = {0};
    Run run = {0};
    if (load_game(store, file_name, &save, &replay, &run)) {
        replay.played_at = save.date < save.occasion.event_ends_at ? save.date : save.occasion.event_ends_at;
        if (is_entered(cabinet, &save.occasion) || keep_result(cabinet, &replay, save.occasion).is_stored)
            store->remove(store, file_name.text);
    }
    replay_free(&replay);
    run_free(&run);
}

static int64_t seconds_until_entered(const Cabinet *cabinet, const Save *save)
{
    return save->occasion.event_ends_at + SECONDS_LEFT_TO_OTHER_TABS - cabinet->host.clock();
}

/* Each is taken off the list first, so one that cannot be stored is tried again only when that is next read.
 */
static bool enter_saved_tries(Cabinet *cabinet)
{
    Saves *rounds = &cabinet->rounds;
    for (size_t i = 0; i < rounds->count; i++) {
        if (is_in_hand(cabinet, &rounds->list[i]) || seconds_until_entered(cabinet, &rounds->list[i]) > 0)
            continue;
        FileName file_name = rounds->list[i].bookmark.file_name;
        rounds->count--;
        rounds->list[i] = rounds->list[rounds->count];
        enter_saved_try(cabinet, file_name);
        return true;
    }
    return false;
}

static void uncover_play_screen(Cabinet *cabinet)
{
    while (top_screen(cabinet) != &PLAY_SCREEN)
        close_screen(cabinet);
    withdraw_question(cabinet);
}

bool rounds_work(Cabinet *cabinet)
{
    Play *play = cabinet->play;
    if (round_is_in_hand(play) && is_entered(cabinet, &play->occasion)) {
        uncover_play_screen(cabinet);
        close_screen(cabinet);
        cabinet_tell(cabinet, "그 게임은 다른 창에서 끝났어요", "That game was ended in another window");
        return true;
    }
    if (round_is_in_hand(play) && round_seconds_left(cabinet) == 0) {
        uncover_play_screen(cabinet);
        play_finish(cabinet, play->host_ended_event ? STOP_BY_HOST : STOP_AT_TIME_UP);
        return true;
    }
    return enter_saved_tries(cabinet);
}

double rounds_next_work(const Cabinet *cabinet)
{
    double seconds = NEVER;
    if (round_is_in_hand(cabinet->play))
        seconds = round_seconds_left(cabinet);
    for (size_t i = 0; i < cabinet->rounds.count; i++)
        if (!is_in_hand(cabinet, &cabinet->rounds.list[i]))
            seconds = fmin(seconds, (double)seconds_until_entered(cabinet, &cabinet->rounds.list[i]));
    return seconds;
}
