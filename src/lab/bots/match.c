#include "lab/bots/match.h"

#include "base/memory.h"
#include "base/utf8.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { NOTICE_MILLISECONDS = 30000 /* between two words that a game is still going on */ };
static const double SHORTEST_TIMEOUT = 0.01, LONGEST_TIMEOUT = 86400; /* seconds */

/* ---- What was asked for -------------------------------------------------------------------------------- */

bool game_takes_outside_bots(const Game *game, Problem *problem)
{
    if (game->bot_play)
        return true;
    return fail(problem, "%s: 바깥 봇을 받지 않는 게임입니다 (Game.bot_play가 비어 있습니다)",
                "%s offers no moves to outside bots (it has no Game.bot_play)", game->id);
}

static bool read_timeout(const char *text, double *seconds, Problem *problem)
{
    char *end;
    *seconds = strtod(text, &end);
    bool is_number = *end == '\0' && strspn(text, "0123456789.") == strlen(text);
    if (is_number && *seconds >= SHORTEST_TIMEOUT && *seconds <= LONGEST_TIMEOUT)
        return true;
    return fail(problem, "--timeout: %g부터 %g까지의 초여야 합니다 ('%s')",
                "--timeout must be from %g to %g seconds, not '%s'", SHORTEST_TIMEOUT, LONGEST_TIMEOUT,
                utf8_excerpt(span_of(text), 24).text);
}

bool read_match_limits(const Arguments *arguments, MatchLimits *limits, Problem *problem)
{
    const char *given_ticks = arguments->flags[FLAG_TICKS], *timeout = arguments->flags[FLAG_TIMEOUT];
    int64_t ticks = USUAL_MATCH_TICKS;
    if (given_ticks && !read_number("--ticks", given_ticks, 0, INT32_MAX, &ticks, problem))
        return false;
    *limits = (MatchLimits){
        .ticks = (int)ticks, .has_usual_ticks = !given_ticks, .answer_seconds = USUAL_ANSWER_SECONDS};
    return !timeout || read_timeout(timeout, &limits->answer_seconds, problem);
}

bool share_the_game(Launch *launch, Problem *problem)
{
    int level = launch->game->modes[launch->setup.mode].shared_level;
    if (!level)
        return true;
    if (launch->has_level && launch->setup.level != level)
        return fail(problem, "봇끼리는 --level %d에서 겨룹니다", "bots play each other at --level %d", level);
    launch->setup.level = level;
    return true;
}

/* ---- Playing ------------------------------------------------------------------------------------------- */

typedef struct {
    Match *match;
    Run *run;
    Seats own_players;
    Conversation conversations[MOST_SEATS];
    BotHands hands[MOST_SEATS];
    int answered_at[MOST_SEATS]; /* the tick of each one's last answer */
    BotMoves moves;              /* these two are used again for each question */
    Buffer line;
    double next_notice;
} Playing;

static bool is_outside_bot(const Playing *playing, int seat)
{
    return playing->conversations[seat].process.keeper != 0;
}

static void note_failure(Playing *playing, int seat)
{
    SeatResult *result = &playing->match->results[seat];
    fail_at(&result->fault.cause, "틱 %d: ", "tick %d: ", playing->run->tick);
    result->has_failed = true;
    playing->match->failure_count++;
    process_stop(&playing->conversations[seat].process);
}

static bool is_ended_by_failure(const Playing *playing)
{
    const Match *match = playing->match;
    int seats_left = playing->run->game->modes[playing->run->setup.mode].seats - match->failure_count;
    return match->failure_count > 0 && (!match->outlasts_failures || seats_left < 2);
}

static void take_seats(Playing *playing)
{
    Match *match = playing->match;
    const Run *run = playing->run;
    playing->own_players = seats_for(run, run->game->players[PLAYER_BOT]);
    for (int seat = 0; seat < match->contestant_count; seat++) {
        playing->own_players.players[seat] = NULL;
        if (match->contestants[seat].forfeits) {
            fail(&match->results[seat].fault.cause, "기권했습니다", "it forfeited");
            note_failure(playing, seat);
        }
    }
    for (int seat = 0; seat < match->contestant_count; seat++) {
        Contestant contestant = match->contestants[seat];
        if (contestant.forfeits)
            continue;
        if (!contestant.command) {
            playing->own_players.players[seat] = run->game->players[contestant.kind];
            playing->own_players.minds[seat].stands_in = true;
            continue;
        }
        Conversation *conversation = &playing->conversations[seat];
        conversation->answer_seconds = match->limits.answer_seconds;
        playing->answered_at[seat] = -1;
        playing->hands[seat].mind = mind_for_seat(&run->setup, seat);
        if (!process_start(&conversation->process, contestant.command, &match->results[seat].fault.cause))
            note_failure(playing, seat);
    }
}

static Span write_question(Playing *playing, int seat)
{
    const Run *run = playing->run;
    JsonWriter json = {.out = &playing->line};
    buffer_clear(json.out);
    json_open_object(&json, NULL);
    json_put_number(&json, "tick", run->tick);
    json_put_number(&json, "seat", seat);
    json_open_object(&json, "state");
    run->game->bot_play->tell_state(run->state, seat, &json);
    json_close_object(&json);
    json_open_array(&json, "moves");
    for (int i = 0; i < playing->moves.count; i++)
        json_put_text(&json, NULL, playing->moves.list[i].name);
    json_close_array(&json);
    json_close_object(&json);
    buffer_add_byte(json.out, '\n');
    return buffer_span(json.out);
}

static void play_outside_seat(Playing *playing, int seat, Actions *actions)
{
    const Run *run = playing->run;
    BotHands *hands = &playing->hands[seat];
    if (bot_has_choice(run->game->bot_play, hands, run->state, &playing->moves)) {
        int chosen;
        if (!conversation_ask(&playing->conversations[seat], write_question(playing, seat), &playing->moves,
                              &chosen, &playing->match->results[seat].fault)) {
            if (!was_interrupted()) /* which stops a bot, through no fault of its own */
                note_failure(playing, seat);
            return;
        }
        playing->answered_at[seat] = run->tick;
        bot_choose(hands, &playing->moves.list[chosen]);
    }
    bot_act(run->game->bot_play, hands, run->state, actions);
}

static void notice_a_long_game(Playing *playing)
{
    if (milliseconds_now() < playing->next_notice)
        return;
    const Arguments *arguments = playing->match->arguments;
    fprintf(stderr,
            SAY(arguments->language, "%s: 아직 하는 중입니다: 틱 %d (--ticks %d까지). Ctrl-C로 멈춥니다.\n",
                "%s: still playing, at tick %d (of --ticks %d). Ctrl-C stops it.\n"),
            arguments->program, playing->run->tick, playing->match->limits.ticks);
    playing->next_notice = milliseconds_now() + NOTICE_MILLISECONDS;
}

static bool must_stop(const Playing *playing)
{
    return is_ended_by_failure(playing) || was_interrupted();
}

static void play_tick(Playing *playing, Replay *replay)
{
    const Match *match = playing->match;
    Run *run = playing->run;
    Actions actions;
    actions.count = 0;
    for (int seat = 0; seat < match->contestant_count && !must_stop(playing); seat++)
        if (is_outside_bot(playing, seat))
            play_outside_seat(playing, seat, &actions);
    if (must_stop(playing))
        return;
    seats_play(&playing->own_players, run, &actions);

    bool is_last = run->tick + 1 == match->limits.ticks;
    if (is_last && match->limits.has_usual_ticks && run->game->modes[run->setup.mode].is_endless)
        add_action(&actions, (Action){.kind = run->game->finishing_action});
    double began = milliseconds_now();
    replay_record_tick(replay, run, &actions);
    if (match->timings && run->game->rules->is_costly)
        timings_add_tick(match->timings, run, began);
}

/* A bot whose rival has failed may be broken too, and must not win only because it was asked second. So it
 * has to answer once more. The game's bot stands in for the others until then, and none of this is recorded.
 */
static void try_survivor(Playing *playing, int survivor)
{
    const Match *match = playing->match;
    Run *run = playing->run;
    for (int seat = 0; seat < match->contestant_count; seat++) {
        if (seat != survivor) {
            playing->own_players.players[seat] = run->game->players[PLAYER_BOT];
            playing->own_players.minds[seat].stands_in = true;
        }
    }
    int failed_at = run->tick;
    while (is_outside_bot(playing, survivor) && playing->answered_at[survivor] < failed_at
           && run->tick < match->limits.ticks && !run_standing(run).over && !was_interrupted()) {
        Actions actions;
        actions.count = 0;
        play_outside_seat(playing, survivor, &actions);
        seats_play(&playing->own_players, run, &actions);
        run_tick(run, &actions);
    }
}

/* ---- The result ---------------------------------------------------------------------------------------- */

static MatchEnding ending_of(const Playing *playing)
{
    if (run_standing(playing->run).over)
        return MATCH_PLAYED_OUT;
    if (is_ended_by_failure(playing))
        return MATCH_ENDED_BY_FAILURE;
    return was_interrupted() ? MATCH_INTERRUPTED : MATCH_CUT_SHORT;
}

/* The seats' places as the game gives them. */
static void find_final_places(const Run *run, int places[MOST_SEATS])
{
    Outcome outcome = {.seat_count = 1};
    if (run->game->tell_outcome)
        run->game->tell_outcome(run->state, &run->setup, ENGLISH, &outcome);
    for (int seat = 0; seat < MOST_SEATS; seat++) {
        if (outcome.seat_count > 1)
            places[seat] = outcome.seats[seat].place;
        else /* all that is known is whether the first seat won */
            places[seat] = (seat == 0) == run_standing(run).won ? 1 : 2;
    }
}

/* By score, so all are level in a game that has none. The idle player can hold up a game of turns, and gets
 * no tie for that. */
static void find_places_so_far(const Match *match, int seats, int places[MOST_SEATS])
{
    for (int seat = 0; seat < seats; seat++) {
        places[seat] = 1;
        for (int other = 0; other < seats; other++)
            if (match->results[other].score > match->results[seat].score)
                places[seat]++;
        Contestant contestant = match->contestants[seat];
        if (!contestant.command && contestant.kind == PLAYER_IDLE)
            places[seat] = MOST_SEATS;
    }
}

static void note_scores(Match *match, const Run *run)
{
    const BotPlay *play = run->game->bot_play;
    if (!play || !play->score_of)
        return;
    for (int seat = 0; seat < run->game->modes[run->setup.mode].seats; seat++)
        match->results[seat].score = play->score_of(run->state, seat);
}

/* Those that failed come last. */
static void give_places(Match *match, const Run *run)
{
    int seats = run->game->modes[run->setup.mode].seats, places[MOST_SEATS];
    if (match->ending == MATCH_PLAYED_OUT)
        find_final_places(run, places);
    else
        find_places_so_far(match, seats, places);
    for (int seat = 0; seat < seats; seat++)
        if (match->results[seat].has_failed)
            places[seat] = MOST_SEATS + 1;
    for (int seat = 0; seat < seats; seat++) {
        int ahead = 0, level = 0;
        for (int other = 0; other < seats; other++) {
            if (places[other] < places[seat])
                ahead++;
            else if (other != seat && places[other] == places[seat])
                level++;
        }
        SeatResult *result = &match->results[seat];
        result->place = result->has_failed ? seats : ahead + 1;
        if (ahead > 0 || result->has_failed)
            result->result = RESULT_LOSS;
        else
            result->result = level > 0 ? RESULT_DRAW : RESULT_WIN;
    }
}

/* The result line speaks for the first seat, so where there are several each is told how it did itself. */
static Span write_result(Playing *playing, int seat)
{
    static const char *const words[] = {[RESULT_WIN] = "win", [RESULT_LOSS] = "loss", [RESULT_DRAW] = "draw"};
    const Run *run = playing->run;
    const SeatResult *result = &playing->match->results[seat];
    Buffer *line = &playing->line;
    buffer_set(line, span_of("{\"result\":"));
    run_report(run, false, line);
    if (run->game->modes[run->setup.mode].seats > 1)
        buffer_printf(line, ",\"seat\":%d,\"outcome\":\"%s\",\"place\":%d", seat, words[result->result],
                      result->place);
    buffer_printf(line, "}\n");
    return buffer_span(line);
}

/* A game in which only the first seat was given out is like any other. */
static void note_entrants(const Match *match, Replay *replay)
{
    if (match->contestant_count < 2)
        return;
    for (int seat = 0; seat < match->contestant_count; seat++) {
        const char *name = match->contestants[seat].name;
        replay_add_entrant(replay, name ? name : "");
    }
}

void match_play(Match *match, Run *run, Replay *replay)
{
    Playing *playing = allocate(1, sizeof(Playing));
    playing->match = match;
    playing->run = run;
    playing->next_notice = milliseconds_now() + NOTICE_MILLISECONDS;
    replay_begin(replay, run, true);
    note_entrants(match, replay);
    take_seats(playing);
    while (run->tick < match->limits.ticks && !run_standing(run).over && !replay_is_full(replay)
           && !must_stop(playing)) {
        play_tick(playing, replay);
        notice_a_long_game(playing);
    }
    replay_conclude(replay, run);
    match->ending = ending_of(playing);
    note_scores(match, run);
    if (match->ending == MATCH_ENDED_BY_FAILURE && match->outlasts_failures) {
        for (int seat = 0; seat < match->contestant_count; seat++)
            if (is_outside_bot(playing, seat))
                try_survivor(playing, seat);
        if (was_interrupted())
            match->ending = MATCH_INTERRUPTED;
    }

    give_places(match, run);
    for (int seat = 0; seat < match->contestant_count; seat++) {
        match->results[seat].answer_count = playing->conversations[seat].answer_count;
        if (was_interrupted())
            process_stop(&playing->conversations[seat].process);
        else if (is_outside_bot(playing, seat))
            conversation_end(&playing->conversations[seat], write_result(playing, seat));
    }
    buffer_free(&playing->line);
    free(playing);
}

void report_bot_fault(const Arguments *arguments, const char *bot, BotFault fault)
{
    Language language = arguments->language;
    fprintf(stderr, "%s: %s: %s\n", arguments->program, bot, fault.cause.text[language]);
    if (fault.advice.text[language][0])
        fprintf(stderr, "%s\n", fault.advice.text[language]);
}
