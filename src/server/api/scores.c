/* A page of a leaderboard, and the daily seeds. */
#include "server/api/api.h"

#include "base/numbers.h"
#include "base/utf8.h"
#include "server/database/scores.h"

#include <inttypes.h>
#include <time.h>

enum {
    USUAL_PAGE_ROWS = 20,
    MOST_PAGE_ROWS = 100,
    LAST_PAGE = 500,
    LONGEST_PATH_PART = 40, /* characters: more than any id of a game or a mode has */
};

/* Each of these four returns false, with the refusal made, if the request is wrong. */

static bool read_game_and_mode(Call call, Scope *scope)
{
    Excerpt game_id = utf8_excerpt(call.parts[0], LONGEST_PATH_PART);
    Excerpt mode_id = utf8_excerpt(call.parts[1], LONGEST_PATH_PART);
    scope->game = game_named(game_id.text);
    if (scope->game)
        scope->mode = mode_named(scope->game, mode_id.text);
    if (scope->game && scope->mode >= 0)
        return true;
    refuse(call.exchange, STATUS_NOT_FOUND, "there is no such game or mode");
    return false;
}

static bool read_period(Exchange *exchange, Scope *scope)
{
    Span word = query_word(exchange, "period");
    if (word.size == 0)
        return true;
    for (Period period = 0; period < PERIOD_COUNT; period++) {
        if (span_equals(word, span_of(PERIOD_WORDS[period]))) {
            scope->period = period;
            return true;
        }
    }
    refuse(exchange, STATUS_BAD_REQUEST, "period must be day, week or all");
    return false;
}

static bool read_rules_version(Exchange *exchange, Scope *scope)
{
    int newest = newest_rules_version(scope->game, scope->mode);
    int64_t version = newest;
    if (!query_number(exchange, "rules", 1, newest, &version))
        return false;
    scope->rules_version = (int)version;
    return true;
}

static bool read_scope(Call call, Scope *scope)
{
    *scope = (Scope){.level = ANY, .seed = ANY, .period = PERIOD_EVER, .moment = time(NULL)};
    if (!read_game_and_mode(call, scope))
        return false;
    int last_level = scope->game->modes[scope->mode].last_level;
    return read_period(call.exchange, scope) && read_rules_version(call.exchange, scope)
           && query_number(call.exchange, "level", 1, last_level, &scope->level)
           && query_number(call.exchange, "seed", 0, LARGEST_EXACT_INTEGER, &scope->seed);
}

static void add_row(Buffer *answer, const Database *page, int row, int64_t rank)
{
    buffer_printf(answer, "{\"rank\":%" PRId64 ",\"name\":", rank);
    buffer_add_json(answer, buffer_text(database_cell(page, row, PAGE_NAME)));
    buffer_printf(answer, ",\"score\":%" PRId64, database_number(page, row, PAGE_SCORE));
    buffer_printf(answer, ",\"replay\":%" PRId64, database_number(page, row, PAGE_REPLAY));
    buffer_printf(answer, ",\"won\":%s", json_bool(database_number(page, row, PAGE_WON) != 0));
    buffer_printf(answer, ",\"clock\":%" PRId64, database_number(page, row, PAGE_CLOCK));
    buffer_printf(answer, ",\"level\":%" PRId64, database_number(page, row, PAGE_LEVEL_REACHED));
    buffer_printf(answer, ",\"bot\":%s}", json_bool(database_number(page, row, PAGE_BY_BOT) != 0));
}

static void show_scores(Call call)
{
    Scope scope;
    int64_t page = 1;
    int64_t rows = USUAL_PAGE_ROWS;
    if (!read_scope(call, &scope) || !query_number(call.exchange, "page", 1, LAST_PAGE, &page)
        || !query_number(call.exchange, "limit", 1, MOST_PAGE_ROWS, &rows))
        return;

    /* One row more than is shown tells whether there is another page. */
    int64_t rows_above = (page - 1) * rows;
    scores_ask_for_page(call.database, scope, rows_above, rows + 1);
    bool has_more = call.database->row_count > rows;

    Buffer *answer = &call.exchange->answer;
    buffer_printf(answer, "{\"page\":%" PRId64 ",\"more\":%s,\"scores\":[", page, json_bool(has_more));
    for (int row = 0; row < call.database->row_count && row < rows; row++) {
        if (row > 0)
            buffer_printf(answer, ",");
        add_row(answer, call.database, row, rows_above + row + 1);
    }
    buffer_printf(answer, "],\"rules\":%d,\"newest_rules\":%d}", scope.rules_version,
                  newest_rules_version(scope.game, scope.mode));
}

/* It is made of the date and the game's id alone. So every server gives the same one, whatever other games it
 * has, and none has to be stored. */
static int daily_seed(const char *date, const Game *game)
{
    Label words = text_format("%s %s", date, game->id);
    Rng rng = {hash_bytes(span_of(words.text))};
    return rng_below(&rng, USUAL_SEEDS);
}

static void show_daily(Call call)
{
    time_t now = time(NULL);
    struct tm today = {0};
    char date[16];
    localtime_r(&now, &today);
    strftime(date, sizeof date, "%F", &today);

    Buffer *answer = &call.exchange->answer;
    buffer_printf(answer, "{\"date\":\"%s\",\"seeds\":{", date);
    for (int i = 0; i < game_count(); i++) {
        if (i > 0)
            buffer_printf(answer, ",");
        buffer_printf(answer, "\"%s\":%d", game_at(i)->id, daily_seed(date, game_at(i)));
    }
    buffer_printf(answer, "}}");
}

const Route SCORE_ROUTES[] = {
    {.method = "GET", .path = "/api/v1/scores/*/*", .access = FOR_ANYONE, .answer = show_scores},
    {.method = "GET", .path = "/api/v1/daily", .access = FOR_ANYONE, .answer = show_daily},
    {0},
};
