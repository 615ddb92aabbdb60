/* server.h: what all parts of the server share (docs/server.md).
 *
 * One thread keeps the clock and runs live play, and another speaks HTTP. Neither ever waits for anything.
 * Whatever may wait, such as the database or a file, is a job for a worker, and replays are verified on
 * threads of their own.
 *
 *   main.c       the command line, with commands/
 *   serve.c      opens the port, and starts and stops the threads
 *   welcome.c    says where to play, with addresses.c and qr_code.c
 *
 *   http/        connections, requests and their answers; the files of the web folder; the workers
 *   api/         the routes under /api/
 *   events/      events: their rules, entries and standings
 *   verifier/    plays the replays that were sent
 *   database/    SQLite or PostgreSQL, and the tables of players and scores
 *
 *   live/        WebSockets, and the clock
 *   rooms/       play between people
 *   thin/        thin clients, whose games the server runs and draws */
#pragma once

#include "base/buffer.h"
#include "base/language.h"

#include <stdatomic.h>

/* What keeps one visitor from spoiling it for the rest. Sizes are in bytes. */
enum {
    MOST_CONNECTIONS = 4000,
    /* A school is one address: 300 pupils may open the page at once, each with six connections and a
     * WebSocket, and then ask for the standings every two seconds. */
    MOST_CONNECTIONS_PER_ADDRESS = 3000,
    FILES_PER_SECOND = 1000,
    FILE_BURST = 50000,
    REQUESTS_PER_SECOND = 600, /* to the API, and for WebSockets */
    REQUEST_BURST = 6000,
    NEW_PLAYERS_PER_HOUR = 1200,
    SIGN_INS_PER_HOUR = 1200, /* far too few to guess a code */
    HEADERS_LIMIT = 20 << 10,
    PATH_LIMIT = 254,
    QUERY_LIMIT = 8 << 10,
    JSON_BODY_LIMIT = 1 << 10,
    EVENT_BODY_LIMIT = 8 << 10,
    REPLAY_BODY_LIMIT = 1 << 20,
    ALL_BODIES_LIMIT = 64 << 20,
    MOST_WAITING_JOBS = 2000,
    STUCK_SECONDS = 3,         /* that a request waits its turn at a database which answers no one */
    LONGEST_WAIT_SECONDS = 20, /* and at one which is only busy */
    HEADER_SECONDS = 10,
    BODY_SECONDS = 20,   /* to send one, or to take one */
    SILENT_SECONDS = 20, /* on a WebSocket */
    MESSAGE_LIMIT = 1 << 10,
    MESSAGES_PER_SECOND = 250,
    BACKLOG_LIMIT = 2 << 20, /* what may wait for a client that does not read */
    MOST_THIN_CLIENTS = 500,
};

/* For a replay whose sender has not said how long ago its game ended. */
enum { AGO_UNKNOWN = -1 };

typedef struct Config {
    const char *host, *database, *web_folder;
    int port;
    char tag;          /* the first letter of its rooms' codes */
    bool trusts_proxy; /* to say in X-Forwarded-For who is asking */
    Language language; /* of whoever started it */
    /* Called once it is listening and has said where, if it is not NULL. The addresses end in a slash, and
     * the one for others is NULL if there is none. */
    void (*say_more)(const struct Config *config, const char *own_address, const char *address_for_others);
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

/* serve.c: runs until a signal ends it. */
bool serve(const Config *config, Problem *problem);
