/* Keeps count of what each address has asked for. */
#include "server/http/visitors.h"

#include "base/archive.h"

#include <stdio.h>
#include <string.h>

enum { MOST_VISITORS = 1 << 14, PLACES_SEARCHED = 32 };

/* A hash table: an address is looked for from the place that its hash names. */
static Visitor visitors[MOST_VISITORS];

/* The table cannot grow: a new address takes the place of the one nearby that has been quiet longest. */
static Visitor *place_for(const char *address)
{
    uint64_t hash = hash_bytes(span_of(address));
    Visitor *quietest = NULL;
    for (uint64_t i = 0; i < PLACES_SEARCHED; i++) {
        Visitor *visitor = &visitors[(hash + i) % MOST_VISITORS];
        if (strcmp(visitor->address, address) == 0)
            return visitor;
        if (visitor->connections > 0)
            continue;
        if (!quietest || visitor->seen_at < quietest->seen_at)
            quietest = visitor;
    }
    if (!quietest) /* all of them are connected, so it shares a place */
        return &visitors[hash % MOST_VISITORS];
    *quietest = (Visitor){0};
    snprintf(quietest->address, sizeof quietest->address, "%s", address);
    return quietest;
}

Visitor *visitor_at(const char *address)
{
    Visitor *visitor = place_for(address);
    visitor->seen_at = steady_seconds();
    return visitor;
}

/* A proxy adds the address that it saw last; whatever stands before that is the client's own claim. */
Visitor *visitor_behind_proxy(const char *forwarded_for)
{
    const char *comma = strrchr(forwarded_for, ',');
    const char *last = comma ? comma + 1 : forwarded_for;
    while (*last == ' ')
        last++;
    char address[ADDRESS_SIZE];
    snprintf(address, sizeof address, "%.*s", ADDRESS_SIZE - 1, last);
    return visitor_at(address);
}

static bool spend_by_the_second(Exchange *exchange, Allowance *allowance, int per_second, int burst)
{
    if (spend(allowance, per_second, burst))
        return true;
    refuse(exchange, STATUS_TOO_MANY_REQUESTS, "too many requests (the limit is %d a second)", per_second);
    return false;
}

static bool spend_by_the_hour(Exchange *exchange, Allowance *allowance, int per_hour, const char *what)
{
    const double seconds_per_hour = 60 * 60;
    if (spend(allowance, per_hour / seconds_per_hour, per_hour))
        return true;
    refuse(exchange, STATUS_TOO_MANY_REQUESTS, "too many %s (the limit is %d an hour)", what, per_hour);
    return false;
}

bool visitor_may_ask(Visitor *visitor, Exchange *exchange)
{
    bool is_file = !path_is_under(exchange, "/api/") && !path_is_under(exchange, "/ws/");
    if (is_file)
        return spend_by_the_second(exchange, &visitor->files, FILES_PER_SECOND, FILE_BURST);
    if (!spend_by_the_second(exchange, &visitor->requests, REQUESTS_PER_SECOND, REQUEST_BURST))
        return false;
    if (path_is(exchange, "/api/v1/players"))
        return spend_by_the_hour(exchange, &visitor->new_players, NEW_PLAYERS_PER_HOUR, "new players");
    if (path_is(exchange, "/api/v1/tokens"))
        return spend_by_the_hour(exchange, &visitor->sign_ins, SIGN_INS_PER_HOUR, "sign-in codes");
    return true;
}
