/* peer.h: one WebSocket, as loop.c sees it. wslay reads and writes its frames. */
#pragma once

#include "server/live/live.h"
#include "server/live/loop.h"
#include "server/pace.h"

#include <wslay/wslay.h>

/* What a peer is told of why it is closed. The numbers are the standard's. */
typedef enum {
    CLOSE_DONE = 1000,
    CLOSE_GOING_AWAY = 1001,
    CLOSE_NONSENSE = 1007,
    CLOSE_AGAINST_RULES = 1008,
    CLOSE_TRY_AGAIN_LATER = 1013,
} CloseReason;

struct Peer {
    Peer *previous, *next; /* among all of them */
    Peer *next_to_tend;
    bool needs_tending;

    int socket;
    Buffer path;
    void (*give_back)(void *loan);
    void *loan;
    bool has_asked_too_often;

    enum {
        PEER_OPEN,
        PEER_CLOSING, /* its last bytes are going out, and then it has a moment to hang up first */
        PEER_GONE,
    } phase;
    const LivePlay *play;
    void *session; /* NULL if it has none, or has none any more */
    bool is_dismissed;

    wslay_event_context_ptr frames;
    Buffer unread; /* bytes from the socket, on their way into wslay */
    Buffer outbox; /* the next message */
    Buffer unsent; /* bytes from wslay that the socket has not yet taken */
    bool waits_to_write;

    Allowance messages;
    double deadline; /* for a sign of life, or for its leaving, in steady_seconds */
    bool is_pinged;
};

Peer *peer_create(const Arrival *arrival);
void peer_free(Peer *peer);

/* Takes what has come, and passes each whole message to its session. */
void peer_read(Peer *peer);
/* Sends as much as the socket will take. */
void peer_write(Peer *peer);
/* Sends what is in its outbox, and then the reason. */
void peer_close(Peer *peer, CloseReason reason);
/* Its deadline has come. */
void peer_time_out(Peer *peer);

/* loop.c: has it written to, or removed, as soon as nothing else is under way. */
void live_tend_soon(Peer *peer);
