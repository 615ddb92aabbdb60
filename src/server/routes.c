/* The API: players, replays, scores and the daily seed; and the health and metrics pages. */
#include "server/server.h"

#include "base/json.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "base/utf8.h"
#include "runs/wire.h"
#include "server/tables.h"

#include <inttypes.h>
#include <openssl/rand.h>
#include <openssl/sha.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { PAGE_SIZE = 20, LARGEST_PAGE = 100, LAST_PAGE = 500, MOST_PENDING_PER_PLAYER = 2000 };

atomic_llong metrics[METRICS];

typedef struct {
    Exchange *exchange;
    Database *database;
    Span parts[2]; /* what stood for each * of the route */
} Call;

void refuse(Exchange *exchange, int status, const char *format, ...)
{
    char message[600];
    va_list values;
    va_start(values, format);
    vsnprintf(message, sizeof message, format, values);
    va_end(values);
    exchange->status = status;
    exchange->type = "application/json";
    buffer_set(&exchange->answer, span_of("{\"error\":"));
    buffer_add_json(&exchange->answer, message);
    buffer_printf(&exchange->answer, "}");
    metrics[COUNT_REFUSALS]++;
}

static Label in_hex(const unsigned char bytes[SHA256_DIGEST_LENGTH])
{
    Label hex;
    for (size_t i = 0; i < SHA256_DIGEST_LENGTH; i++)
        snprintf(hex.text + 2 * i, 3, "%02x", bytes[i]);
    return hex;
}

/* A token is random, so it needs no salt or stretching. */
static Label hash_of(const char *token)
{
    unsigned char digest[SHA256_DIGEST_LENGTH];
    return in_hex(SHA256((const unsigned char *)token, strlen(token), digest));
}

/* 0, with the refusal made, if the token is nobody's. */
static int64_t player_asking(Call call)
{
    Label hash = hash_of(call.exchange->token);
    database_query(call.database, "SELECT id FROM players WHERE token_hash = $1", VALUES(TEXT(hash.text)));
    if (!call.database->row_count)
        refuse(call.exchange, 401, "this needs a player's token, as Authorization: Bearer TOKEN");
    return database_number(call.database, 0, 0);
}

static void add_player(Call call)
{
    Buffer given = {0}, name = {0}, *answer = &call.exchange->answer;
    Problem problem;
    unsigned char secret[SHA256_DIGEST_LENGTH];
    Json *json = json_parse(utf8_trim(buffer_span(&call.exchange->body)), &problem);
    if (!json || !json_text(json, "name", &given, &problem)
        || !tidy_name(buffer_span(&given), &name, &problem)) {
        refuse(call.exchange, 400, "%s", problem.text[ENGLISH]);
    } else if (RAND_bytes(secret, sizeof secret) != 1) {
        refuse(call.exchange, 503, "there is no randomness to make a token from");
    } else {
        Label token = in_hex(secret), hash = hash_of(token.text);
        database_query(call.database,
                       "INSERT INTO players (name, token_hash, created_at) VALUES ($1, $2, $3) RETURNING id",
                       VALUES(TEXT(name.data), TEXT(hash.text), NUMBER(time(NULL))));
        call.exchange->status = 201;
        buffer_printf(answer,
                      "{\"id\":%" PRId64 ",\"token\":\"%s\",\"name\":", database_number(call.database, 0, 0),
                      token.text);
        buffer_add_json(answer, name.data);
        buffer_printf(answer, "}");
    }
    free(json);
    buffer_free(&given);
    buffer_free(&name);
}

static int64_t id_in(Span part)
{
    int64_t id;
    return parse_integer(part.data, part.size, &id) ? id : 0;
}

static void remove_player(Call call)
{
    int64_t player = player_asking(call);
    if (player && player != id_in(call.parts[0]) && !span_equals(call.parts[0], span_of("me")))
        refuse(call.exchange, 403, "a token can delete only its own player");
    else if (player && tables_remove_player(call.database, player))
        buffer_printf(&call.exchange->answer, "{\"deleted\":%" PRId64 "}", player);
}

static void add_replay(Call call)
{
    int64_t player = player_asking(call);
    if (!player)
        return;
    database_query(
        call.database,
        "INSERT INTO replays (player, received_at, file) SELECT CAST($1 AS BIGINT), $2, $3"
        " WHERE (SELECT COUNT(*) FROM replays WHERE status = 'pending' AND player + 0 = $1) < $4 RETURNING id",
        VALUES(NUMBER(player), NUMBER(time(NULL)), BYTES(buffer_span(&call.exchange->body)),
               NUMBER(MOST_PENDING_PER_PLAYER)));
    call.exchange->status = 202;
    buffer_printf(&call.exchange->answer, "{\"id\":%" PRId64 "}", database_number(call.database, 0, 0));
    if (!call.database->row_count)
        refuse(call.exchange, 429, "%d of this player's replays are already waiting",
               MOST_PENDING_PER_PLAYER);
    verifier_wake();
}

static void show_replay(Call call)
{
    Buffer *answer = &call.exchange->answer;
    database_query(call.database,
                   "SELECT status, score, reason FROM replays LEFT JOIN scores ON replay = id WHERE id = $1",
                   VALUES(NUMBER(id_in(call.parts[0]))));
    const Buffer *score = database_cell(call.database, 0, 1), *reason = database_cell(call.database, 0, 2);
    buffer_printf(answer, "{\"status\":\"%s\",\"score\":%s,\"reason\":%s",
                  buffer_text(database_cell(call.database, 0, 0)), score->size ? score->data : "null",
                  reason->size ? "" : "null");
    if (reason->size)
        buffer_add_json(answer, reason->data);
    buffer_printf(answer, "}");
    if (!call.database->row_count)
        refuse(call.exchange, 404, "there is no such replay");
}

static void send_replay(Call call)
{
    database_query(call.database, "SELECT file FROM replays WHERE id = $1 AND status <> 'rejected'",
                   VALUES(NUMBER(id_in(call.parts[0]))));
    call.exchange->type = "application/octet-stream";
    buffer_set(&call.exchange->answer, buffer_span(database_cell(call.database, 0, 0)));
    if (!call.database->row_count)
        refuse(call.exchange, 404, "there is no such replay, or it was rejected");
}

/* Empty if it was not given. */
static Span query_word(const Exchange *exchange, const char *name)
{
    for (Span rest = span_of(exchange->query); rest.size;) {
        Span value = span_cut(&rest, '&');
        if (span_equals(span_cut(&value, '='), span_of(name)))
            return value;
    }
    return (Span){0};
}

static bool query_number(Exchange *exchange, const char *name, int64_t lowest, int64_t highest,
                         int64_t *number)
{
    Span word = query_word(exchange, name);
    if (!word.size
        || (parse_integer(word.data, word.size, number) && *number >= lowest && *number <= highest))
        return true;
    refuse(exchange, 400, "%s must be a whole number from %" PRId64 " to %" PRId64, name, lowest, highest);
    return false;
}

static bool read_scope(Call call, Scope *scope)
{
    Span period = query_word(call.exchange, "period");
    scope->game = game_named(utf8_excerpt(call.parts[0], 24).text);
    scope->mode = scope->game ? mode_named(scope->game, utf8_excerpt(call.parts[1], 24).text) : -1;
    if (!scope->game || scope->mode < 0) {
        refuse(call.exchange, 404, "there is no such game or mode");
        return false;
    }
    scope->rules_version = scope->game->rules->version;
    while (scope->period < PERIOD_COUNT
           && !span_equals(period.size ? period : span_of("all"), span_of(PERIOD_WORDS[scope->period])))
        scope->period++;
    if (scope->period == PERIOD_COUNT)
        refuse(call.exchange, 400, "period must be day, week or all");
    return scope->period < PERIOD_COUNT
           && query_number(call.exchange, "level", 1, scope->game->modes[scope->mode].last_level,
                           &scope->level)
           && query_number(call.exchange, "seed", 0, LARGEST_EXACT_INTEGER, &scope->seed);
}

static void show_scores(Call call)
{
    Scope scope = {.level = ANY, .seed = ANY, .moment = time(NULL)};
    Buffer *answer = &call.exchange->answer;
    const Database *rows = call.database;
    int64_t page = 1, size = PAGE_SIZE;
    if (!read_scope(call, &scope) || !query_number(call.exchange, "page", 1, LAST_PAGE, &page)
        || !query_number(call.exchange, "limit", 1, LARGEST_PAGE, &size))
        return;
    tables_ask_for_page(call.database, scope, (page - 1) * size, size + 1);
    buffer_printf(answer, "{\"page\":%" PRId64 ",\"more\":%s,\"scores\":[", page,
                  json_bool(rows->row_count > size));
    for (int row = 0; row < rows->row_count && row < size; row++) {
        buffer_printf(answer, "%s{\"rank\":%" PRId64 ",\"name\":", row ? "," : "",
                      (page - 1) * size + row + 1);
        buffer_add_json(answer, buffer_text(database_cell(rows, row, 0)));
        buffer_printf(answer,
                      ",\"score\":%" PRId64 ",\"replay\":%" PRId64 ",\"won\":%s,\"clock\":%" PRId64
                      ",\"level\":%" PRId64 ",\"bot\":%s}",
                      database_number(rows, row, 1), database_number(rows, row, 2),
                      json_bool(database_number(rows, row, 3)), database_number(rows, row, 4),
                      database_number(rows, row, 5), json_bool(database_number(rows, row, 6)));
    }
    buffer_printf(answer, "]}");
}

static void show_daily(Call call)
{
    time_t now = time(NULL);
    char date[16];
    strftime(date, sizeof date, "%F", localtime_r(&now, &(struct tm){0}));
    buffer_printf(&call.exchange->answer, "{\"date\":\"%s\",\"seeds\":{", date);
    for (int i = 0; i < game_count(); i++) {
        Rng dice = {hash_bytes(span_of(text_format("%s %s", date, game_at(i)->id).text))};
        buffer_printf(&call.exchange->answer, "%s\"%s\":%d", i ? "," : "", game_at(i)->id,
                      rng_below(&dice, USUAL_SEEDS));
    }
    buffer_printf(&call.exchange->answer, "}}");
}

static bool matches(const char *route, const char *path, Span *parts)
{
    for (Span wanted = span_of(route), given = span_of(path); wanted.size || given.size;) {
        Span word = span_cut(&wanted, '/'), part = span_cut(&given, '/');
        if (span_equals(word, span_of("*")) && part.size)
            *parts++ = part;
        else if (!span_equals(word, part))
            return false;
    }
    return true;
}

void answer_request(Exchange *exchange, Database *database)
{
    static const struct {
        const char *method, *path;
        void (*answer)(Call call);
    } ROUTES[] = {
        {"POST", "/api/v1/players", add_player},        {"DELETE", "/api/v1/players/*", remove_player},
        {"POST", "/api/v1/replays", add_replay},        {"GET", "/api/v1/replays/*", show_replay},
        {"GET", "/api/v1/replays/*/file", send_replay}, {"GET", "/api/v1/scores/*/*", show_scores},
        {"GET", "/api/v1/daily", show_daily},
    };
    Call call = {exchange, database};
    int route = 0;
    while (route < COUNT_OF(ROUTES) && !matches(ROUTES[route].path, exchange->path, call.parts))
        route++;
    exchange->status = 200;
    exchange->type = "application/json";
    if (route == COUNT_OF(ROUTES))
        refuse(exchange, 404, "there is no such route");
    else if (strcmp(ROUTES[route].method, exchange->method) != 0)
        refuse(exchange, 405, "this route takes %s", ROUTES[route].method);
    else
        ROUTES[route].answer(call);
    if (database_settle(database))
        return;
    fprintf(stderr, "oraksil: %s\n",
            database->problem.text[ENGLISH]); /* the cause is the operator's to know */
    refuse(exchange, 503, "the database cannot be used just now; try again soon");
}

bool answer_at_once(Exchange *exchange)
{
    static const char *const names[METRICS] = {"requests_total",
                                               "refusals_total",
                                               "replays_verified_total",
                                               "replays_rejected_total",
                                               "ticks_total",
                                               "late_ticks_total",
                                               "live_bytes_sent_total",
                                               "connections",
                                               "thin_clients",
                                               "rooms"};
    bool is_health = strcmp(exchange->path, "/healthz") == 0;
    if (!is_health && strcmp(exchange->path, "/metrics") != 0)
        return false;
    exchange->status = 200;
    exchange->type = "text/plain; version=0.0.4";
    if (is_health)
        buffer_printf(&exchange->answer, "oraksil ok\n");
    for (Metric i = 0; i < METRICS && !is_health; i++)
        buffer_printf(&exchange->answer, "# TYPE oraksil_%s %s\noraksil_%s %lld\n", names[i],
                      i < GAUGE_CONNECTIONS ? "counter" : "gauge", names[i], (long long)metrics[i]);
    return true;
}
