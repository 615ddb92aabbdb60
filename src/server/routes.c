/* Finds the function that answers a request to the API. */
#include "server/routes.h"

#include "base/memory.h"
#include "server/api.h"

#include <stdio.h>
#include <string.h>

typedef struct {
    const char *method;
    const char *path; /* a * stands for any one part */
    void (*answer)(Call call);
} Route;

static const Route ROUTES[] = {
    {.method = "POST", .path = "/api/v1/players", .answer = add_player},
    {.method = "DELETE", .path = "/api/v1/players/*", .answer = remove_player},
    {.method = "POST", .path = "/api/v1/replays", .answer = add_replay},
    {.method = "GET", .path = "/api/v1/replays/*", .answer = show_replay},
    {.method = "GET", .path = "/api/v1/replays/*/file", .answer = send_replay},
    {.method = "GET", .path = "/api/v1/scores/*/*", .answer = show_scores},
    {.method = "GET", .path = "/api/v1/daily", .answer = show_daily},
};

/* Compares them from slash to slash, and leaves in `parts` what stood for each star. */
static bool path_fits(const Route *route, const char *path, Span parts[MOST_PATH_PARTS])
{
    Span wanted = span_of(route->path);
    Span given = span_of(path);
    int part_count = 0;
    while (wanted.size > 0 || given.size > 0) {
        Span wanted_part = span_cut(&wanted, '/');
        Span given_part = span_cut(&given, '/');
        if (span_equals(wanted_part, span_of("*")) && given_part.size > 0)
            parts[part_count++] = given_part;
        else if (!span_equals(wanted_part, given_part))
            return false;
    }
    return true;
}

static const Route *find_route(const char *path, Span parts[MOST_PATH_PARTS])
{
    for (int i = 0; i < COUNT_OF(ROUTES); i++)
        if (path_fits(&ROUTES[i], path, parts))
            return &ROUTES[i];
    return NULL;
}

void answer_request(Exchange *exchange, Database *database)
{
    Call call = {.exchange = exchange, .database = database};
    const Route *route = find_route(exchange->path, call.parts);
    exchange->status = STATUS_OK;
    exchange->content_type = "application/json";
    if (!route)
        refuse(exchange, STATUS_NOT_FOUND, "there is no such route");
    else if (strcmp(route->method, exchange->method) != 0)
        refuse(exchange, STATUS_WRONG_METHOD, "this route takes %s", route->method);
    else
        route->answer(call);

    if (!database_settle(database)) {
        /* The cause is for the operator to know, and not for a stranger. */
        fprintf(stderr, "oraksil: %s\n", database->problem.text[ENGLISH]);
        refuse(exchange, STATUS_UNAVAILABLE, "the database cannot be used just now; try again soon");
    }
}
