#include "lab/send/rounds.h"

#include "base/utf8.h"
#include "cabinet/online/typed_code.h"
#include "games/catalog.h"
#include "runs/leaderboard.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { CODE_DIGITS = 6, LONGEST_QUOTE = 24 };

bool read_contest_code(Span typed, Contest *contest, Problem *problem)
{
    contest->code = code_as_typed(typed);
    const char *code = contest->code.text;
    if (strlen(code) == CODE_DIGITS && strspn(code, "0123456789") == CODE_DIGITS)
        return true;
    return fail(problem, "대회 코드는 숫자 여섯 자리예요 ('%s')", "an event's code is six digits, not '%s'",
                utf8_excerpt(typed, LONGEST_QUOTE).text);
}

/* 0 for one that is missing, or makes no sense. */
static int count_in(const Json *json, const char *member)
{
    int count = 0;
    json_integer(json, member, 0, INT32_MAX, &count, &(Problem){0});
    return count;
}

static Round read_round(Span described, Span own_result)
{
    Json *json = object_from(described);
    Json *result = object_from(own_result);
    Round round = {
        .game = game_named(harmless_text(json, "game").text),
        .level = count_in(json, "level"),
        .rules_version = count_in(json, "rules"),
        .seed = json_has(json, "seed") ? json_number(json, "seed") : ANY_SEED,
        .tries_used = count_in(result, "tries"),
    };
    if (round.game) {
        round.mode = mode_named(round.game, harmless_text(json, "mode").text);
        if (round.mode < 0 || round.rules_version > newest_rules_version(round.game, round.mode))
            round.game = NULL;
    }
    free(json);
    free(result);
    return round;
}

bool fetch_contest(Line *line, const char *token, Contest *contest, Problem *problem)
{
    Label path = text_format("events/%s?limit=0", contest->code.text);
    if (!line_ask(line, (Query){.path = path.text, .token = token}, problem))
        return false;
    if (was_refused_as(line, "no-such-event"))
        return fail(problem, "이 서버에는 코드가 %s 인 대회가 없어요",
                    "this server has no event with the code %s", contest->code.text);
    if (line->status == HTTP_NOT_FOUND)
        return fail(problem, "서버가 오래되어 대회가 없어요", "the server is too old to have events");
    if (!was_granted(line))
        return fail_as_refused(line, problem);

    const Json *json = line->json;
    Label state = harmless_text(json, "state");
    contest->title = harmless_text(json, "title");
    contest->is_waiting = strcmp(state.text, "waiting") == 0;
    contest->has_ended = strcmp(state.text, "ended") == 0;
    contest->takes_bots = json_is_true(json, "bots");
    contest->tries = count_in(json, "tries");
    contest->seconds_left = count_in(json, "seconds_left");
    contest->round_count = json_length(json, "rounds");
    if (contest->round_count > MOST_ROUNDS)
        contest->round_count = MOST_ROUNDS;
    Json *own_row = object_from(json_member(json, "me"));
    for (int i = 0; i < contest->round_count; i++)
        contest->rounds[i] = read_round(json_element(json, "rounds", i), json_element(own_row, "rounds", i));
    free(own_row);
    return true;
}

static Round round_of(const Replay *replay)
{
    const Setup *setup = &replay->setup;
    return (Round){.game = replay->game,
                   .mode = setup->mode,
                   .level = setup->level,
                   .rules_version = setup->rules_version,
                   .seed = setup->seed};
}

bool fits_a_round(const Contest *contest, const Replay *replay)
{
    Round played = round_of(replay);
    for (int i = 0; i < contest->round_count; i++) {
        const Round *round = &contest->rounds[i];
        if (round->game == played.game && round->mode == played.mode && round->level == played.level
            && round->rules_version == played.rules_version
            && (round->seed == ANY_SEED || round->seed == played.seed))
            return true;
    }
    return false;
}

/* ---- In words ------------------------------------------------------------------------------------------ */

/* Only our own words and numbers go into a command, never the server's text. */
static Label sim_words(const Round *round)
{
    Label words = text_format("%s --mode %s", round->game->id, round->game->modes[round->mode].id);
    if (round->level != 1)
        words = text_format("%s --level %d", words.text, round->level);
    if (round->seed != ANY_SEED)
        words = text_format("%s --seed %" PRId64, words.text, round->seed);
    if (round->rules_version != newest_rules_version(round->game, round->mode))
        words = text_format("%s --rules %d", words.text, round->rules_version);
    return words;
}

Label sim_words_of(const Replay *replay)
{
    Round round = round_of(replay);
    return sim_words(&round);
}

/* As it was called, since it need not be on the PATH; and in quotes if a shell would need them. */
static void add_workbench(Buffer *text, const char *program)
{
    const char *slash = strrchr(program, '/');
    const char *name = slash ? slash + 1 : program;
    Buffer path = {0};
    utf8_add_harmless(&path, span_between(span_of(program), 0, (size_t)(name - program)));
    utf8_add_harmless(&path, span_of(strcmp(name, "oraksil-send") == 0 ? "oraksil-lab" : name));
    if (!strpbrk(buffer_text(&path), " !\"#$&'()*;<=>?[\\]^`{|}~")) {
        buffer_add(text, buffer_span(&path));
    } else {
        buffer_add_byte(text, '\'');
        for (const char *letter = buffer_text(&path); *letter; letter++)
            buffer_add(text, *letter == '\'' ? span_of("'\\''") : (Span){letter, 1});
        buffer_add_byte(text, '\'');
    }
    buffer_free(&path);
}

/* While an event waits its seeds are hidden, so a command might not fit. */
static bool is_open_to_bots(const Contest *contest)
{
    return contest->takes_bots && !contest->is_waiting && !contest->has_ended;
}

static void add_round(Buffer *text, const Contest *contest, int index, const char *program, Language language)
{
    const Round *round = &contest->rounds[index];
    buffer_printf(text, SAY(language, "%d라운드: ", "Round %d: "), index + 1);
    if (!round->game) {
        buffer_printf(text,
                      SAY(language, "더 새로운 오락실이 있어야 해요.\n", "it needs a newer Oraksil.\n"));
        return;
    }
    Leaderboard leaderboard = newest_leaderboard(round->game, round->mode, round->level);
    buffer_printf(text, "%s", leaderboard_name(leaderboard, language).text);
    if (round->seed == ANY_SEED && !contest->is_waiting)
        buffer_printf(text, SAY(language, ", 시드는 마음대로", ", any seed"));
    if (round->tries_used > 0)
        buffer_printf(text, SAY(language, " (기회 %d/%d번 씀)", " (%d of %d tries used)"), round->tries_used,
                      contest->tries);
    buffer_printf(text, "\n");
    if (!is_open_to_bots(contest))
        return;
    buffer_printf(text, "  ");
    add_workbench(text, program);
    buffer_printf(text, " sim %s --player-command 'python3 bot.py' --record round%d.replay\n",
                  sim_words(round).text, index + 1);
}

static Label state_in_words(const Contest *contest, Language language)
{
    if (contest->is_waiting)
        return text_format(SAY(language, "아직 시작 전이에요. 시드는 시작한 뒤에 보이니 그때 다시 확인하세요",
                               "It has not started, and hides its seeds until then: ask again once it has"));
    if (contest->has_ended)
        return text_format(SAY(language, "이미 끝났어요", "It has ended"));
    return text_format(SAY(language, "남은 시간 %s", "Time left: %s"),
                       text_clock(contest->seconds_left).text);
}

void add_contest(Buffer *text, const Contest *contest, const char *program, Language language)
{
    buffer_printf(text, SAY(language, "대회 %s: %s\n", "Event %s: %s\n"), contest->code.text,
                  contest->title.text);
    buffer_printf(text,
                  SAY(language, "%s. 기회는 라운드마다 %d번이에요.\n", "%s. Tries in each round: %d.\n"),
                  state_in_words(contest, language).text, contest->tries);
    if (!contest->takes_bots)
        buffer_printf(text, SAY(language, "이 대회는 봇이 한 판을 받지 않아요. 오락실에서 직접 하세요.\n",
                                "It takes no games by bots. Play it yourself, in the arcade.\n"));
    for (int i = 0; i < contest->round_count; i++)
        add_round(text, contest, i, program, language);
}
