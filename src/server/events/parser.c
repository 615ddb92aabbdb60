/* Reads {"title", "minutes", "tries", "bots", "waits", "rounds": [{"game", "mode", "level", "seed"}]}. All
 * but the rounds and their games may be left out, or be null. Other members are passed over. */
#include "server/events/parser.h"

#include "base/json.h"
#include "base/numbers.h"
#include "base/utf8.h"
#include "games/catalog.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define USUAL_TITLE "오락실 Oraksil"

enum { USUAL_MINUTES = 30, USUAL_TRIES = 3, LONGEST_QUOTE = 32 /* characters */ };

/* ---- Fields that may be left out. Each leaves its value alone if it is --------------------------------- */

static bool read_count(const Json *json, const char *field, int highest, int *count, Mistake *mistake)
{
    mistake->field = field;
    return !json_has(json, field) || json_integer(json, field, 1, highest, count, &mistake->problem);
}

static bool read_truth(const Json *json, const char *field, bool *truth, Mistake *mistake)
{
    mistake->field = field;
    return !json_has(json, field) || json_truth(json, field, truth, &mistake->problem);
}

static bool read_seed(const Json *json, int64_t *seed, Mistake *mistake)
{
    mistake->field = "seed";
    return !json_has(json, "seed")
           || json_big_integer(json, "seed", 0, LARGEST_EXACT_INTEGER, seed, &mistake->problem);
}

/* Without the space around it, and with nothing in it that could steer a terminal or end a C string. */
static bool read_words(const Json *json, const char *field, Buffer *words, Mistake *mistake)
{
    mistake->field = field;
    Buffer given = {0};
    bool is_read = !json_has(json, field) || json_text(json, field, &given, &mistake->problem);
    utf8_add_harmless(words, utf8_trim(buffer_span(&given)));
    buffer_free(&given);
    return is_read;
}

static bool read_title(const Json *json, HostedEvent *event, Mistake *mistake)
{
    Buffer title = {0};
    bool is_read = read_words(json, "title", &title, mistake);
    if (utf8_count(buffer_span(&title)) > LONGEST_EVENT_TITLE)
        is_read = fail(&mistake->problem, "\"title\": %d자까지입니다",
                       "\"title\" can have at most %d characters", LONGEST_EVENT_TITLE);
    else if (title.size > 0)
        snprintf(event->title, sizeof event->title, "%s", buffer_text(&title));
    buffer_free(&title);
    return is_read;
}

/* ---- A round ------------------------------------------------------------------------------------------- */

static bool fail_for_unknown(const char *field, const Buffer *given, const Buffer *known, Problem *problem)
{
    if (given->size == 0)
        return fail(problem, "\"%s\": 다음 중 하나가 필요합니다: %s",
                    "\"%s\" is needed, and must be one of %s", field, buffer_text(known));
    return fail(problem, "\"%s\": '%s'은(는) 없습니다. 있는 것: %s",
                "\"%s\" cannot be '%s': it must be one of %s", field,
                utf8_excerpt(buffer_span(given), LONGEST_QUOTE).text, buffer_text(known));
}

/* NULL if it is wrong. */
static const Game *read_game(const Json *json, Mistake *mistake)
{
    Buffer id = {0};
    Buffer known = {0};
    const Game *game = NULL;
    if (read_words(json, "game", &id, mistake)) {
        game = game_named(buffer_text(&id));
        if (!game) {
            list_games(NULL, &known);
            fail_for_unknown("game", &id, &known, &mistake->problem);
        }
    }
    buffer_free(&id);
    buffer_free(&known);
    return game;
}

static bool read_mode(const Json *json, const Game *game, int *mode, Mistake *mistake)
{
    Buffer id = {0};
    Buffer known = {0};
    bool is_read = read_words(json, "mode", &id, mistake);
    if (id.size > 0)
        *mode = mode_named(game, buffer_text(&id));
    if (*mode < 0) {
        for (int i = 0; i < game->mode_count; i++)
            buffer_printf(&known, "%s%s", i > 0 ? ", " : "", game->modes[i].id);
        is_read = fail_for_unknown("mode", &id, &known, &mistake->problem);
    }
    buffer_free(&id);
    buffer_free(&known);
    return is_read;
}

static bool read_round_fields(const Json *json, Round *round, Mistake *mistake)
{
    const Game *game = read_game(json, mistake);
    int mode = 0;
    if (!game || !read_mode(json, game, &mode, mistake))
        return false;

    if (game->modes[mode].is_unranked)
        return fail(&mistake->problem, "\"mode\": %s %s 모드는 연습이라 순위가 없습니다",
                    "\"mode\": %s %s is for practice, and is not ranked", game->id, game->modes[mode].id);

    Setup setup = usual_setup(game, mode, 0);
    if (!read_count(json, "level", game->modes[mode].last_level, &setup.level, mistake))
        return false;
    if (!setup_is_ranked(game, &setup))
        return fail(&mistake->problem, "\"level\" %d의 %s %s 모드는 두 사람이 하는 판이라 순위가 없습니다",
                    "\"level\" %d of %s %s is for two players, and is not ranked", setup.level, game->id,
                    game->modes[mode].id);

    *round = (Round){.rules_version = setup.rules_version, .level = setup.level, .seed = ANY_SEED};
    snprintf(round->game, sizeof round->game, "%s", game->id);
    snprintf(round->mode, sizeof round->mode, "%s", game->modes[mode].id);
    return read_seed(json, &round->seed, mistake);
}

static bool read_round(Span text, Round *round, Mistake *mistake)
{
    mistake->field = "rounds";
    Json *json = json_parse(text, &mistake->problem);
    if (!json)
        return fail(&mistake->problem, "\"rounds\"의 원소는 {\"game\": \"%s\"} 같은 객체여야 합니다",
                    "each of \"rounds\" must be an object, such as {\"game\": \"%s\"}", game_at(0)->id);
    bool is_read = read_round_fields(json, round, mistake);
    free(json);
    return is_read;
}

static bool read_rounds(const Json *json, HostedEvent *event, Mistake *mistake)
{
    mistake->field = "rounds";
    int count = json_length(json, "rounds");
    if (count < 1 || count > MOST_ROUNDS)
        return fail(&mistake->problem, "\"rounds\": 라운드 1개부터 %d개까지의 배열이어야 합니다",
                    "\"rounds\" must be an array of 1 to %d rounds", MOST_ROUNDS);
    for (int i = 0; i < count; i++) {
        if (!read_round(json_element(json, "rounds", i), &event->rounds[i], mistake)) {
            mistake->round = i + 1;
            return fail_at(&mistake->problem, "%d라운드: ", "round %d: ", mistake->round);
        }
    }
    event->round_count = count;
    return true;
}

bool parse_event(Span text, int64_t now, HostedEvent *event, Mistake *mistake)
{
    *event = (HostedEvent){.title = USUAL_TITLE, .minutes = USUAL_MINUTES, .tries = USUAL_TRIES};
    *mistake = (Mistake){0};
    Json *json = json_parse(text, &mistake->problem);
    if (!json)
        return false;
    bool waits = false;
    bool is_read = read_title(json, event, mistake)
                   && read_count(json, "minutes", MOST_EVENT_MINUTES, &event->minutes, mistake)
                   && read_count(json, "tries", MOST_TRIES, &event->tries, mistake)
                   && read_truth(json, "bots", &event->allows_bots, mistake)
                   && read_truth(json, "waits", &waits, mistake) && read_rounds(json, event, mistake);
    free(json);
    if (is_read && !waits)
        event_start(event, now);
    return is_read;
}
