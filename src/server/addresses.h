/* addresses.h: where the server can be reached, from its own machine and from others. */
#pragma once

#include "server/server.h"

#include <ifaddrs.h>

enum { MOST_ADDRESSES = 8 };

typedef struct {
    char text[80]; /* "http://192.168.0.5:8080/" */
} WebAddress;

typedef struct {
    WebAddress list[MOST_ADDRESSES]; /* the best first */
    int count;
} WebAddresses;

WebAddress own_address(const Config *config);
/* There are none if it listens on loopback alone. A laptop changes networks, so this looks afresh. */
WebAddresses addresses_for_others(const Config *config);
/* The same, on a machine with these interfaces, whose default route leaves by the one named. */
WebAddresses choose_addresses(const Config *config, const struct ifaddrs *interfaces, const char *way_out);

bool listens_everywhere(const Config *config);
bool listens_on_loopback(const Config *config);
