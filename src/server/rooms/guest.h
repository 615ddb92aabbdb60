/* guest.h: one client's connection to the rooms, whether or not it has got into one. */
#pragma once

#include "runs/wire.h"

/* All that rooms need from the world. The server gives them sockets and real chance; a test gives them
 * queues and a seed. */
typedef struct {
    void (*send)(void *connection, Span bytes);
    /* Closes it once what was sent has gone. It must not call back into the rooms. */
    void (*hang_up)(void *connection);
    uint64_t (*random_bits)(void); /* for codes, which must be hard to guess */
    int64_t (*seed_for_a_game)(void);
} RoomHost;

typedef enum {
    GUEST_ARRIVED, /* it has said nothing yet */
    GUEST_ASKED,   /* which rules it knows, and has yet to answer */
    GUEST_INSIDE,  /* a room */
    GUEST_GONE,    /* it has left or been turned away, and its connection is closing */
} GuestPhase;

typedef struct {
    const RoomHost *host;
    void *connection;
    GuestPhase phase;

    /* From its address. The code has space for a letter too many, so that a long one matches no room. */
    char server_tag;
    char code[CODE_LENGTH + 2];

    /* From its first message. */
    int wire_version;
    uint64_t ticket;
    char name[NAME_BYTES];
    const Game *game;    /* of the room that it wants */
    int mode;            /* of that game */
    bool has_named_game; /* as it does only for a new room, or for one that it has been in */
    bool only_watches;
    int newest_rules; /* that it can play */

    /* While it is inside. */
    struct Room *room;
    int place; /* among the room's members */
    bool wants_snapshot;
    int snapshot_wait_ticks; /* until it may have another */
} Guest;

/* A message that is too new for the guest to read is left out. */
void guest_send(const Guest *guest, Message message);
void guest_hang_up(Guest *guest);
/* Says why, and hangs up. */
void guest_turn_away(Guest *guest, WireRefusal why);
