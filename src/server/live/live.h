/* live.h: what the kinds of live play, rooms and thin clients, have from loop.c. */
#pragma once

#include "server/server.h"

/* A peer is the far end of a WebSocket. */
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
