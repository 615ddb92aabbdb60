/* visitors.h: how much one address may ask of the server. For the HTTP thread alone. */
#pragma once

#include "server/http/exchange.h"
#include "server/pace.h"

enum { ADDRESS_SIZE = 48 };

/* What one address has been doing. */
typedef struct {
    char address[ADDRESS_SIZE];
    int connections;
    double seen_at; /* in steady_seconds */
    Allowance files, requests, new_players, sign_ins;
} Visitor;

Visitor *visitor_at(const char *address);
/* The one that an X-Forwarded-For header names. */
Visitor *visitor_behind_proxy(const char *forwarded_for);
/* Counts the request. False, with the refusal made, if the visitor has asked too often. */
bool visitor_may_ask(Visitor *visitor, Exchange *exchange);
