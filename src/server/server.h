/* server.h: what all parts of the server share (docs/server.md).
 *
 * One thread runs the sockets and all live play, and never waits for anything. Whatever may wait, such as the
 * database or a file, is a job for a worker; replays are verified on a thread of their own.
 *
 *   main.c        the command line
 *   sockets.c     listens, and hands each connection to http.c or live.c
 *   visitors.c    how much one address may ask for
 *
 *   http.c        reads a request and writes its answer, which together are an exchange (exchange.c)
 *   metrics.c     /healthz and /metrics
 *   workers.c     the threads that answer the rest, from files.c or routes.c
 *   files.c       the web folder, and what made_files.c makes from the assets
 *   routes.c      the API: api_players.c, api_replays.c and api_scores.c
 *   verifier.c    plays the replays that were sent
 *   scores.c      the leaderboards, in the tables of schema.c
 *   database.c    SQLite or PostgreSQL
 *
 *   live.c        WebSockets, and the clock
 *   thin.c        thin clients, whose pictures frames.c sends as differences
 *   rooms.c       play between people */
#pragma once

#include "base/buffer.h"
#include "base/language.h"

#include <stdatomic.h>

/* What keeps one visitor from spoiling it for the rest. Sizes are in bytes. */
enum {
    MOST_CONNECTIONS = 2000,
    MOST_CONNECTIONS_PER_ADDRESS = 600, /* a school is one address */
    REQUESTS_PER_SECOND = 300,
    REQUEST_BURST = 3000, /* a whole class may load the page at once */
    NEW_PLAYERS_PER_HOUR = 1200,
    PATH_LIMIT = 254,
    QUERY_LIMIT = 8 << 10,
    JSON_BODY_LIMIT = 1 << 10,
    EVENT_BODY_LIMIT = 8 << 10,
    REPLAY_BODY_LIMIT = 1 << 20,
    ALL_BODIES_LIMIT = 64 << 20,
    MOST_WAITING_JOBS = 2000,
    HEADER_SECONDS = 10,
    BODY_SECONDS = 20,   /* to send one, or to take one */
    SILENT_SECONDS = 20, /* on a WebSocket */
    MESSAGE_LIMIT = 1 << 10,
    MESSAGES_PER_SECOND = 250,
    BACKLOG_LIMIT = 2 << 20, /* what may wait for a client that does not read */
    MOST_THIN_CLIENTS = 500,
    LONGEST_REPLAY_HOURS = 2,
};

typedef struct Config {
    const char *host, *database, *web_folder;
    int port;
    char tag;          /* the first letter of its rooms' codes */
    bool trusts_proxy; /* to say in X-Forwarded-For who is asking */
    Language language; /* of whoever started it */
    /* Called once it is listening and has said where, if it is not NULL. The addresses end in a slash, and the
     * one for others is NULL if there is none. */
    void (*say_more)(const struct Config *config, const char *own_address, const char *address_for_others);
    const char *new_host_key; /* for say_more to show, if one was made at this start */
} Config;

/* A count only ever rises. A gauge says how many there are at this moment. */
typedef enum {
    COUNT_REQUESTS,
    COUNT_REFUSALS,
    COUNT_VERIFIED,
    COUNT_REJECTED,
    COUNT_TICKS,
    COUNT_LATE_TICKS,
    COUNT_BYTES_SENT,
    COUNT_THIN_FRAMES,
    GAUGE_CONNECTIONS,
    GAUGE_THIN_CLIENTS,
    GAUGE_THIN_LOAD,
    GAUGE_ROOMS,
    METRICS
} Metric;
extern atomic_llong metrics[METRICS];

/* A clock that never jumps, as the time of day may. Any thread may read it. */
double steady_seconds(void);

/* sockets.c: runs until a signal ends it. */
bool serve(const Config *config, Problem *problem);
