/* connections.h: who is connected, how many may be, and how long each may take. For the HTTP thread alone. */
#pragma once

#include "server/http/visitors.h"

#include <microhttpd.h>

enum { NO_DEADLINE = 0 };

typedef struct Connection {
    struct Connection *previous, *next;
    int socket;
    Visitor *visitor;        /* NULL once it has been cut off */
    struct Request *request; /* NULL between requests */
    bool is_from_this_machine;
    double deadline;  /* in steady_seconds */
    double idle_from; /* from when it may be closed to make room; 0 during a request */
} Connection;

void connections_prepare(const Config *config, int most_connections);
Connection *connection_admit(struct MHD_Connection *client);
void connection_forget(Connection *connection);
Connection *connection_of(struct MHD_Connection *client);
/* It is in the middle of a request, and has this long for the next step. */
void connection_allow(Connection *connection, int seconds);
/* It is between requests. */
void connection_rest(Connection *connection);
void connections_cut_off_slow(double now);

/* libmicrohttpd asks this of each new connection. */
enum MHD_Result connection_may_open(void *unused, const struct sockaddr *from, socklen_t from_size);
