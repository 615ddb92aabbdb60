/* server.h: what the parts of the server share (docs/server.md).
 *
 * One thread runs the sockets and all live play, and never waits for anything. Whatever may wait, such as the
 * database or a file, is a job for a worker; replays are verified on a thread of their own.
 *
 *   main.c      the command line        sockets.c   connections, and their limits
 *   http.c      requests and answers    live.c      WebSockets, and the clock
 *   workers.c   jobs                    routes.c    the API
 *   files.c     the web folder          verifier.c  playing replays
 *   database.c  SQLite or PostgreSQL    tables.c    the schema and the scores
 *   thin.c      thin clients            frames.c    their pictures, as differences
 *   rooms.c     play between people */
#pragma once

#include "server/database.h"

#include <stdatomic.h>

enum {
    MOST_CONNECTIONS = 2000,
    MOST_CONNECTIONS_PER_ADDRESS = 600, /* a school is one address */
    REQUESTS_PER_SECOND = 300,
    REQUEST_BURST = 3000,
    NEW_PLAYERS_PER_HOUR = 1200,
    JSON_BODY_LIMIT = 1 << 10,
    REPLAY_BODY_LIMIT = 1 << 20,
    ALL_BODIES_LIMIT = 64 << 20,
    MOST_WAITING_JOBS = 2000,
    HEADER_SECONDS = 10,
    BODY_SECONDS = 20, /* to send one, or to take one */
    SILENT_SECONDS = 20,
    MESSAGE_LIMIT = 1 << 10,
    MESSAGES_PER_SECOND = 250,
    BACKLOG_LIMIT = 2 << 20, /* what may wait for a client that does not read */
    MOST_THIN_CLIENTS = 500,
    LONGEST_REPLAY_HOURS = 2,
};

typedef struct {
    const char *host, *database, *web_folder;
    int port;
    char tag;          /* the first letter of its rooms' codes */
    bool trusts_proxy; /* to say in X-Forwarded-For who is asking */
} Config;

typedef enum {
    COUNT_REQUESTS,
    COUNT_REFUSALS,
    COUNT_VERIFIED,
    COUNT_REJECTED,
    COUNT_TICKS,
    COUNT_LATE_TICKS,
    COUNT_BYTES_SENT,
    GAUGE_CONNECTIONS,
    GAUGE_THIN_CLIENTS,
    GAUGE_ROOMS,
    METRICS
} Metric;
extern atomic_llong metrics[METRICS];

typedef struct {
    const Config *config;
    char method[8], path[256], query[256], token[96], known_version[40]; /* that is If-None-Match */
    bool takes_gzip;
    Buffer body;

    int status;
    const char *type;
    Buffer answer;
    Span lent;        /* or these bytes, which outlive it */
    char version[40]; /* the ETag, if it has one */
    bool is_gzipped;
} Exchange;

/* routes.c: on a worker */
void answer_request(Exchange *exchange, Database *database);
/* These need nothing that could wait, so they are answered however busy the workers are. False for any other.
 */
bool answer_at_once(Exchange *exchange);
void refuse(Exchange *exchange, int status, const char *format, ...) __attribute__((format(printf, 3, 4)));
/* files.c: on a worker */
void answer_with_file(Exchange *exchange);

/* sockets.c: runs until a signal ends it */
bool serve(const Config *config, Problem *problem);

/* workers.c */
typedef struct Job {
    struct Job *next;
    Exchange exchange;
    size_t room; /* that was set aside for its body */
    double began_at;
    void *asker; /* only the socket thread touches this; NULL once the connection has gone */
} Job;
/* `wake` is called on a worker when a job is done. */
void workers_start(const Config *config, void (*wake)(void));
/* False if too many are waiting. */
bool workers_take(Job *job);
/* NULL if none is done. */
Job *workers_finished(void);
void workers_stop(void);

/* verifier.c */
void verifier_start(const Config *config);
void verifier_wake(void);
void verifier_stop(void);

/* live.c. A peer is the far end of a WebSocket. */
typedef struct Peer Peer;
/* Add to this, and then call peer_flush. */
Buffer *peer_outbox(Peer *peer);
void peer_flush(Peer *peer);
/* Closes it once its outbox has gone. Its `close` is called later, never from in here. */
void peer_dismiss(Peer *peer);

/* A kind of live play. A session is whatever `open` returned; NULL refuses the peer. */
typedef struct {
    const char *path;
    void *(*open)(Peer *peer, const Config *config, const char *rest_of_path);
    /* False if the message makes no sense, which ends the connection. */
    bool (*hear)(void *session, Span message);
    void (*close)(void *session);
    /* Sixty times a second, for all of its sessions. False if it has none. */
    bool (*tick)(void);
} LivePlay;

extern const LivePlay THIN_PLAY;
