/* connection.h: what sockets.c hands a connection to. A request goes to http.c, and a WebSocket to live.c. */
#pragma once

#include "server/http/workers.h"
#include "server/live/live.h"

#include <libwebsockets.h>

/* libwebsockets keeps one for each request, or WebSocket. It starts as zeros. */
typedef struct {
    struct lws *socket;
    Job *job;
    enum { RECEIVING, WORKING, ANSWERING } phase; /* while it is WORKING, the job belongs to a worker */
    bool has_sent_head, must_close;
    size_t bytes_sent; /* of the answer's body */
    Peer *peer;
} Connection;

/* What libwebsockets is to do next. The numbers are its own. */
typedef enum { HANG_UP = -1, GO_ON = 0 } Next;

/* http.c */
Next http_begin(Connection *connection, const Config *config, const char *path);
Next http_receive(Connection *connection, Span bytes);
Next http_finish_receiving(Connection *connection);
Next http_write(Connection *connection);
/* Forgets the request, so that the connection can take another, or close. */
void http_drop(Connection *connection);
/* Starts to send whatever the workers have finished. */
void http_collect_answers(void);

/* live.c */
Next live_open(Connection *connection, const Config *config);
Next live_receive(Connection *connection, Span bytes);
Next live_write(Connection *connection);
void live_close(Connection *connection);
