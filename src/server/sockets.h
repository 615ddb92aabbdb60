/* sockets.h: between the three files that meet libwebsockets. */
#pragma once

#include "server/server.h"

#include <libwebsockets.h>

/* An allowance that fills at a steady rate. Start it as {0}, which is full. */
typedef struct {
    double spent, at;
} Allowance;

/* What one address has been doing. */
typedef struct {
    char address[48];
    int connections;
    Allowance requests, new_players;
} Visitor;

/* libwebsockets keeps one for each request, or WebSocket. */
typedef struct {
    struct lws *socket;
    Job *job;
    enum { RECEIVING, WORKING, ANSWERING } stage;
    bool has_sent_head, must_close;
    size_t sent;
    Peer *peer;
} Connection;

/* sockets.c */
double steady_seconds(void);
/* False if there is none left. */
bool spend(Allowance *allowance, double per_second, double burst);
Visitor *visitor_asking(struct lws *socket, const Config *config);

/* http.c and live.c: each returns what libwebsockets wants of a callback, which is 0 to go on. */
int http_begin(Connection *connection, const Config *config, const char *path);
int http_receive(Connection *connection, Span bytes);
int http_finish_receiving(Connection *connection);
int http_write(Connection *connection);
void http_drop(Connection *connection);
void http_collect_answers(void);

int live_open(Connection *connection, const Config *config);
int live_receive(Peer *peer, Span bytes);
int live_write(Peer *peer);
void live_close(Peer *peer);
