/* seats.h: all of a server's thin clients, with no socket, thread or clock of their own.
 *
 * Two threads share them, and neither ever waits for a lock. The socket thread has the lines and the seats.
 * On a tick it collects the clients' frames, hands them their mail, and starts a lap. The clients are then
 * the other thread's until that lap is over; a tick that finds it still going leaves them alone.
 *
 *   seats.c      the socket thread's side: coming, going, coming back, and the exchange between laps
 *   lap.c        the other side: whose turn it is
 *   load.c       who is admitted
 *   client.c     one turn, with hearing.c for what a page says, and telling.c and frames.c for what it is
 * sent relay.c      a cabinet's requests, which its page makes for it
 *   thin.c       the real sockets, clocks and thread */
#pragma once

#include "server/server.h"
#include "server/thin/client.h"
#include "server/thin/load.h"

enum {
    TICKET_LENGTH = 32,
    /* Past MOST_THIN_CLIENTS, those who are away give up their seats. That takes a tick, so there are spares.
     */
    MOST_THIN_SEATS = 2 * MOST_THIN_CLIENTS,
    PULSE_TICKS = TICKS_PER_SECOND,          /* a page of version 2 is asked this often whether it is there */
    SILENT_TICKS = 5 * TICKS_PER_SECOND,     /* and its game is paused after so long with no answer */
    KEPT_TICKS = 10 * 60 * TICKS_PER_SECOND, /* a cabinet waits so long for a page whose line has dropped */
};

/* One connection. */
typedef struct Line Line;

typedef struct {
    /* The socket thread's. */
    Line *line;                     /* NULL while the page is away */
    char ticket[TICKET_LENGTH + 1]; /* by which it can come back; empty if it cannot */
    Buffer mail;                    /* what has come since the last exchange */
    bool has_lost_line;             /* since the last exchange */
    int64_t left_at;

    /* The other thread's, during a lap. */
    ThinClient client;
    Cost cost;
} Seat;

/* The clients as a lap sees them. */
typedef struct {
    Seat *seats[MOST_THIN_SEATS];
    int count;
    int next; /* whose turn it is: each lap goes on from where the last had to stop */
    int64_t tick;
    bool ran_out_of_time;
} Lap;

/* Both are in seconds. The second runs only while the calling thread does. */
typedef struct {
    double (*steady)(void);
    double (*processor)(void);
} Clocks;

/* As the functions of live.h. */
typedef struct {
    Buffer *(*outbox)(void *peer);
    void (*flush)(void *peer);
    void (*dismiss)(void *peer);
} Sockets;

/* Start one with `sockets` alone. */
typedef struct {
    Sockets sockets;
    Seat *list[MOST_THIN_SEATS];
    int count;
    int line_count;
    int64_t tick;
    int64_t frames_sent;
    Load load;
    Lap lap;
} Seating;

/* seats.c. NULL if there is no room, or the ticket is neither empty nor a ticket. */
Line *seats_open(Seating *seats, void *peer, const char *ticket);
/* False if the message makes no sense. */
bool seats_hear(Seating *seats, Line *line, Span message);
void seats_close(Seating *seats, Line *line);
/* Sixty times a second. True if a lap should now be played. */
bool seats_tick(Seating *seats, bool is_lap_going);
/* When every line has closed, and no lap is going. */
void seats_free(Seating *seats);

/* lap.c: gives a turn to each client that wants one, for as long as a tick has room. */
void play_lap(Lap *lap, Clocks clocks);
