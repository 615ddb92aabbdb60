/* Reads what a server says of an event. It may be newer than this arcade, and know games that are not here.
 */
#include "cabinet/online/event_news.h"

#include "base/numbers.h"

#include <stdlib.h>

enum { LARGEST_COUNT = 1000000, LONGEST_GAME_ID = 20 };

static const char ID_LETTERS[] = "abcdefghijklmnopqrstuvwxyz0123456789-";
static const char *const STAGE_WORDS[] = {
    [EVENT_IS_WAITING] = "waiting",
    [EVENT_IS_OPEN] = "open",
    [EVENT_HAS_ENDED] = "ended",
};

/* 0 for null, and for nonsense. */
static int count_in(const Json *json, const char *name)
{
    int count = 0;
    Problem ignored;
    json_integer(json, name, 0, LARGEST_COUNT, &count, &ignored);
    return count;
}

static Label word_in(const Json *json, const char *name)
{
    Span word;
    Problem ignored;
    if (!json_letters(json, name, ID_LETTERS, &word, &ignored))
        return (Label){0};
    return text_format("%.*s", (int)word.size, word.data);
}

/* NULL past the last. Release it with free(). */
static Json *parse_element(const Json *json, const char *name, int index)
{
    Problem ignored;
    return json_parse(json_element(json, name, index), &ignored);
}

static RoundNews read_round(const Json *json)
{
    Label game_id = word_in(json, "game");
    RoundNews round = {
        .level = max_int(1, count_in(json, "level")),
        .rules_version = max_int(1, count_in(json, "rules")),
        .has_seed = json_has(json, "seed"),
        .seed = json_number(json, "seed"),
        .game_id = utf8_excerpt(span_of(game_id.text), LONGEST_GAME_ID),
    };
    const Game *game = game_named(game_id.text);
    if (game)
        round.mode = mode_named(game, word_in(json, "mode").text);
    if (round.mode >= 0)
        round.game = game;
    return round;
}

static OwnRound read_own_round(const Json *json)
{
    OwnRound round = {
        .tries_used = count_in(json, "tries"),
        .place = count_in(json, "place"),
        .points = count_in(json, "points"),
        .best = {.won = json_is_true(json, "won"), .score = json_number(json, "score")},
        .by_bot = json_is_true(json, "bot"),
    };
    Problem ignored;
    json_integer(json, "clock", 0, INT32_MAX, &round.best.clock, &ignored);
    return round;
}

/* Any result at all earns a point. */
static bool read_entrant(const Json *json, Entrant *entrant)
{
    *entrant = (Entrant){.rank = count_in(json, "rank"), .points = count_in(json, "points")};
    entrant->has_result = entrant->points > 0;
    for (int i = 0; i < min_int(json_length(json, "rounds"), MOST_ROUNDS_SHOWN); i++) {
        Json *round = parse_element(json, "rounds", i);
        if (round && json_is_true(round, "bot"))
            entrant->has_bots_result = true;
        free(round);
    }
    return read_named_player(json, &entrant->player);
}

static void read_rounds_and_standings(const Json *event, EventNews *news)
{
    for (int i = 0; i < MOST_ROUNDS_SHOWN; i++) {
        Json *round = parse_element(event, "rounds", i);
        if (!round)
            break;
        news->rounds[news->round_count++] = read_round(round);
        free(round);
    }
    for (int i = 0; i < TOP_ENTRANTS; i++) {
        Json *entrant = parse_element(event, "standings", i);
        if (entrant && read_entrant(entrant, &news->top[news->top_count]))
            news->top_count++;
        free(entrant);
    }
}

static void read_own_standing(const Json *event, EventNews *news)
{
    Problem ignored;
    Json *own = json_parse(json_member(event, "me"), &ignored);
    if (!own)
        return;
    news->has_joined = read_entrant(own, &news->own);
    for (int i = 0; i < news->round_count; i++) {
        Json *round = parse_element(own, "rounds", i);
        if (round)
            news->own_rounds[i] = read_own_round(round);
        free(round);
    }
    free(own);
}

static Label read_title(const Json *event)
{
    Problem ignored;
    Buffer given = {0};
    Buffer harmless = {0};
    json_text(event, "title", &given, &ignored);
    utf8_add_harmless(&harmless, buffer_span(&given));
    Label title = text_format("%s", buffer_text(&harmless));
    buffer_free(&given);
    buffer_free(&harmless);
    return title;
}

static bool read_stage(const Json *event, EventStage *stage)
{
    for (*stage = EVENT_IS_WAITING; *stage <= EVENT_HAS_ENDED; (*stage)++)
        if (span_equals(span_of(word_in(event, "state").text), span_of(STAGE_WORDS[*stage])))
            return true;
    return false;
}

bool read_event_news(const Json *event, EventNews *news)
{
    EventStage stage;
    if (!read_stage(event, &stage))
        return false;
    *news = (EventNews){
        .title = read_title(event),
        .stage = stage,
        .minutes = count_in(event, "minutes"),
        .seconds_left = count_in(event, "seconds_left"),
        .tries = count_in(event, "tries"),
        .pending = count_in(event, "pending"),
        .entrant_count = count_in(event, "entrants"),
    };
    read_rounds_and_standings(event, news);
    read_own_standing(event, news);
    return true;
}
