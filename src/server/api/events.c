/* Events: the host makes, starts and ends them; players join them; anyone may look. */
#include "server/api/api.h"

#include "base/json.h"
#include "base/numbers.h"
#include "server/api/event_json.h"
#include "server/api/exports.h"
#include "server/api/host_key.h"
#include "server/api/players.h"
#include "server/events/parser.h"
#include "server/events/storage.h"
#include "server/events/tally.h"

#include <stdlib.h>
#include <time.h>

enum { MOST_LISTED_EVENTS = 200 };

/* False, with the refusal made, if there is none. */
static bool find_event(Call call, HostedEvent *event)
{
    if (events_find(call.database, call.parts[0], event))
        return true;
    refuse_because(call.exchange, STATUS_NOT_FOUND, "no-such-event", "there is no event with that code");
    return false;
}

static void refuse_as_ended(Call call)
{
    refuse_because(call.exchange, STATUS_CONFLICT, "event-ended", "the event has ended");
}

/* False, with the refusal made, if ?limit= is wrong. */
static bool read_limit(Call call, int64_t *limit)
{
    *limit = MOST_ENTRANTS;
    return query_number(call.exchange, "limit", 0, LARGEST_EXACT_INTEGER, limit);
}

static void answer_with_event(Call call, const HostedEvent *event, int64_t limit)
{
    Tally tally = tally_of(call.database, event);
    const Standings *standings = &tally.standings;
    EventFacts facts = {.now = time(NULL), .entrants = (int64_t)standings->count, .pending = tally.pending};
    /* Until the start, a seed would let a pupil practise. */
    facts.shows_seeds =
        event_state(event, facts.now) != EVENT_WAITING || host_key_fits(call.database, call.exchange->token);

    JsonWriter json = {.out = &call.exchange->answer};
    json_open_object(&json, NULL);
    put_event_members(&json, event, facts);
    json_open_array(&json, "standings");
    for (int64_t i = 0; i < facts.entrants && i < limit; i++)
        put_entrant(&json, NULL, &standings->entrants[i], event->round_count);
    json_close_array(&json);
    put_entrant(&json, "me", standings_find(standings, call.player), event->round_count);
    json_close_object(&json);
    standings_free(&tally.standings);
}

/* ---- For anyone, and for players ----------------------------------------------------------------------- */

static void show_event(Call call)
{
    HostedEvent event;
    int64_t limit;
    if (!read_limit(call, &limit) || !find_event(call, &event))
        return;
    if (call.exchange->token[0])
        call.player = player_asking(call);
    answer_with_event(call, &event, limit);
}

/* False, with the refusal made, if the player cannot join. */
static bool add_entrant(Call call)
{
    HostedEvent event;
    if (!find_event(call, &event))
        return false;
    int64_t now = time(NULL);
    if (event_state(&event, now) == EVENT_ENDED
        && !events_has_entrant(call.database, event.id, call.player)) {
        refuse_as_ended(call);
        return false;
    }
    if (!events_join(call.database, event.id, call.player, now)) {
        refuse_because(call.exchange, STATUS_CONFLICT, "event-full",
                       text_format("an event takes at most %d players", MOST_ENTRANTS).text);
        return false;
    }
    return true;
}

static void join_event(Call call)
{
    int64_t limit;
    if (!read_limit(call, &limit))
        return;
    database_begin(call.database);
    bool has_joined = add_entrant(call);
    database_commit(call.database);

    HostedEvent event; /* it is read again, for the revision that joining gave it */
    if (has_joined && find_event(call, &event))
        answer_with_event(call, &event, limit);
}

/* ---- For the host -------------------------------------------------------------------------------------- */

/* It says where the mistake is, so that a form can mark the field. */
static void refuse_description(Exchange *exchange, const Mistake *mistake)
{
    exchange->status = STATUS_BAD_REQUEST;
    JsonWriter json = {.out = &exchange->answer};
    json_open_object(&json, NULL);
    json_put_text(&json, "error", mistake->problem.text[ENGLISH]);
    json_put_text(&json, "cause", "bad-event");
    json_put_text_or_null(&json, "field", mistake->field);
    json_put_number_or_null(&json, "round", mistake->round, mistake->round > 0);
    json_close_object(&json);
    metrics[COUNT_REFUSALS]++;
}

static void create_event(Call call)
{
    HostedEvent event;
    Mistake mistake;
    int64_t now = time(NULL);
    if (!parse_event(buffer_span(&call.exchange->body), now, &event, &mistake)) {
        refuse_description(call.exchange, &mistake);
        return;
    }
    database_begin(call.database);
    bool is_added = events_add(call.database, &event, now);
    database_commit(call.database);
    if (!is_added) {
        refuse(call.exchange, STATUS_UNAVAILABLE, "no free code was found; delete some old events");
        return;
    }
    call.exchange->status = STATUS_CREATED;
    answer_with_event(call, &event, MOST_ENTRANTS);
}

static void put_listed_event(Database *database, JsonWriter *json, int64_t id)
{
    HostedEvent event;
    if (!events_load(database, id, &event)) /* it has just been deleted */
        return;
    EventFacts facts = {.now = time(NULL), .shows_seeds = true};
    facts.entrants = events_count_entrants(database, id);
    facts.pending = events_count_pending(database, id);
    json_open_object(json, NULL);
    put_event_members(json, &event, facts);
    json_close_object(json);
}

static void list_events(Call call)
{
    int64_t ids[MOST_LISTED_EVENTS];
    int count = events_newest(call.database, ids, MOST_LISTED_EVENTS);
    JsonWriter json = {.out = &call.exchange->answer};
    json_open_object(&json, NULL);
    json_open_array(&json, "events");
    for (int i = 0; i < count; i++)
        put_listed_event(call.database, &json, ids[i]);
    json_close_array(&json);
    json_close_object(&json);
}

/* Changes an event's clock. False, with the refusal made, if it cannot. */
typedef bool ClockChange(Call call, HostedEvent *event, int64_t now);

static bool start_clock(Call call, HostedEvent *event, int64_t now)
{
    if (event_state(event, now) == EVENT_ENDED) {
        refuse_as_ended(call);
        return false;
    }
    event_start(event, now);
    return true;
}

static bool stop_clock(Call call, HostedEvent *event, int64_t now)
{
    (void)call;
    event_end(event, now);
    return true;
}

static bool add_minutes(Call call, HostedEvent *event, int64_t now)
{
    Mistake mistake = {.field = "minutes"};
    int minutes = 0;
    Json *json = json_parse(buffer_span(&call.exchange->body), &mistake.problem);
    bool is_done = json && json_integer(json, "minutes", 1, MOST_EVENT_MINUTES, &minutes, &mistake.problem);
    free(json);
    if (is_done && !event_extend(event, minutes, now))
        is_done = fail(&mistake.problem, "\"minutes\": 남은 시간은 %d분까지입니다",
                       "\"minutes\" is too many: an event can have at most %d left", MOST_EVENT_MINUTES);
    if (!is_done)
        refuse_description(call.exchange, &mistake);
    return is_done;
}

static void change_clock(Call call, ClockChange *change)
{
    HostedEvent event;
    database_begin(call.database);
    bool is_changed = find_event(call, &event) && change(call, &event, time(NULL));
    if (is_changed)
        events_save_clock(call.database, &event);
    database_commit(call.database);
    if (is_changed)
        answer_with_event(call, &event, MOST_ENTRANTS);
}

static void start_event(Call call)
{
    change_clock(call, start_clock);
}

static void end_event(Call call)
{
    change_clock(call, stop_clock);
}

static void extend_event(Call call)
{
    change_clock(call, add_minutes);
}

static void remove_event(Call call)
{
    HostedEvent event;
    if (!find_event(call, &event))
        return;
    database_begin(call.database);
    events_remove(call.database, event.id);
    database_commit(call.database);
    answer_with_text(call, "deleted", event.code.digits);
}

static void send_results(Call call)
{
    HostedEvent event;
    if (find_event(call, &event))
        export_results(call, &event);
}

const Route EVENT_ROUTES[] = {
    {.method = "GET", .path = "/api/v1/events/*", .access = FOR_ANYONE, .answer = show_event},
    {.method = "POST", .path = "/api/v1/events/*/join", .access = FOR_PLAYERS, .answer = join_event},
    {.method = "GET", .path = "/api/v1/events", .access = FOR_HOST, .answer = list_events},
    {.method = "POST", .path = "/api/v1/events", .access = FOR_HOST, .answer = create_event},
    {.method = "POST", .path = "/api/v1/events/*/start", .access = FOR_HOST, .answer = start_event},
    {.method = "POST", .path = "/api/v1/events/*/end", .access = FOR_HOST, .answer = end_event},
    {.method = "POST", .path = "/api/v1/events/*/extend", .access = FOR_HOST, .answer = extend_event},
    {.method = "DELETE", .path = "/api/v1/events/*", .access = FOR_HOST, .answer = remove_event},
    {.method = "GET", .path = "/api/v1/events/*/results.csv", .access = FOR_HOST, .answer = send_results},
    {0},
};
