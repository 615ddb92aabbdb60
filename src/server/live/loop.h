/* loop.h: the thread that runs all live play, as the rest of the server sees it. */
#pragma once

#include "server/server.h"

/* A connection that has just become a WebSocket. */
typedef struct {
    int socket;
    const char *path;
    Span first_bytes; /* that came along with its handshake */
    bool has_asked_too_often;
    /* The socket is only lent. This is called, with `loan`, in place of closing it. */
    void (*give_back)(void *loan);
    void *loan;
} Arrival;

bool live_open(void);
/* Returns after live_stop, once every peer has been told that the server is going away. */
void live_run(const Config *config);

/* Any thread may call this. What the arrival points to is copied. */
void live_admit(const Arrival *arrival);
/* A signal's handler may call this. */
void live_stop(void);
