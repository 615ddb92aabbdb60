/* visitors.h: how much one address may ask of the server. Only the socket thread comes here. */
#pragma once

#include "server/server.h"

#include <libwebsockets.h>

/* An allowance that fills at a steady rate: a "token bucket". Start it as {0}, which is full. */
typedef struct {
    double spent;
    double counted_at; /* in steady_seconds */
} Allowance;

enum { ADDRESS_SIZE = 48 };

/* What one address has been doing. */
typedef struct {
    char address[ADDRESS_SIZE];
    int connections;
    Allowance requests, new_players;
} Visitor;

/* Spends one, of at most `burst`. False if there is none left. */
bool spend(Allowance *allowance, double per_second, double burst);

/* Counts a new connection. False if there are too many. */
bool visitor_admit(struct lws *socket, const Config *config);
void visitor_see_off(struct lws *socket);
/* The one that a request on this socket is counted against. */
Visitor *visitor_asking(struct lws *socket, const Config *config);
