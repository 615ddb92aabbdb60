/* Keeps count of what each address has asked for. */
#include "server/http/visitors.h"

#include "base/archive.h"

#include <stdio.h>
#include <string.h>
#include <time.h>

enum { MOST_VISITORS = 1 << 13, PLACES_SEARCHED = 32 };

/* A hash table: an address is looked for from the place that its hash names. */
static Visitor visitors[MOST_VISITORS];

double steady_seconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

bool spend(Allowance *allowance, double per_second, double burst)
{
    double now = steady_seconds();
    allowance->spent -= (now - allowance->counted_at) * per_second;
    if (allowance->spent < 0)
        allowance->spent = 0;
    allowance->counted_at = now;

    if (allowance->spent + 1 > burst)
        return false;
    allowance->spent++;
    return true;
}

/* The table cannot grow: a new address takes the place of the one nearby that has been quiet longest. */
static Visitor *visitor_at(const char *address)
{
    uint64_t hash = hash_bytes(span_of(address));
    Visitor *quietest = NULL;
    for (uint64_t i = 0; i < PLACES_SEARCHED; i++) {
        Visitor *visitor = &visitors[(hash + i) % MOST_VISITORS];
        if (strcmp(visitor->address, address) == 0)
            return visitor;
        if (visitor->connections > 0)
            continue;
        if (!quietest || visitor->requests.counted_at < quietest->requests.counted_at)
            quietest = visitor;
    }
    if (!quietest) /* all of them are connected, so it shares a place */
        return &visitors[hash % MOST_VISITORS];
    *quietest = (Visitor){0};
    snprintf(quietest->address, sizeof quietest->address, "%s", address);
    return quietest;
}

bool visitor_admit(struct lws *socket, const Config *config)
{
    char address[ADDRESS_SIZE] = "";
    lws_get_peer_simple(socket, address, sizeof address);
    Visitor *visitor = visitor_at(address);
    if (metrics[GAUGE_CONNECTIONS] >= MOST_CONNECTIONS)
        return false;
    /* Behind a proxy, everyone comes from its address. */
    if (visitor->connections >= MOST_CONNECTIONS_PER_ADDRESS && !config->trusts_proxy)
        return false;
    visitor->connections++;
    metrics[GAUGE_CONNECTIONS]++;
    lws_set_opaque_user_data(socket, visitor);
    return true;
}

void visitor_see_off(struct lws *socket)
{
    Visitor *visitor = lws_get_opaque_user_data(socket);
    if (!visitor) /* it was never admitted */
        return;
    visitor->connections--;
    metrics[GAUGE_CONNECTIONS]--;
    lws_set_opaque_user_data(socket, NULL);
}

/* A proxy adds the address that it saw last; whatever stands before that is the client's own claim. */
static Visitor *visitor_last_in(const char *addresses)
{
    const char *comma = strrchr(addresses, ',');
    const char *last = comma ? comma + 1 : addresses;
    while (*last == ' ')
        last++;
    char address[ADDRESS_SIZE];
    snprintf(address, sizeof address, "%.*s", ADDRESS_SIZE - 1, last);
    return visitor_at(address);
}

Visitor *visitor_asking(struct lws *socket, const Config *config)
{
    if (config->trusts_proxy) {
        char addresses[256];
        int length = lws_hdr_copy(socket, addresses, sizeof addresses, WSI_TOKEN_X_FORWARDED_FOR);
        if (length > 0)
            return visitor_last_in(addresses);
    }
    return lws_get_opaque_user_data(socket);
}
