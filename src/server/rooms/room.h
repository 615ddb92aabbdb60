/* room.h: one room on the server: who is in it, and what they are told of its game.
 * seating.h says who sits where, and readiness.h when a game begins. */
#pragma once

#include "server/rooms/guest.h"
#include "server/rooms/referee.h"

enum {
    MOST_WATCHERS = 24,
    MOST_MEMBERS = MOST_SEATS + MOST_WATCHERS,
    TICKS_PER_HEARTBEAT = TICKS_PER_SECOND, /* between games, so that a client can tell a dead line */

    /* How long a client's game can be wrong before it finds out. A hash takes a whole snapshot, on the server
     * and on every client, so a costly game has fewer. */
    TICKS_PER_HASH = TICKS_PER_SECOND,
    TICKS_PER_COSTLY_HASH = 5 * TICKS_PER_SECOND,
    TICKS_PER_SNAPSHOT = TICKS_PER_SECOND, /* a client that keeps asking gets them no faster */
};

typedef struct {
    bool is_taken;
    Guest *guest; /* NULL while it is away */
    uint64_t ticket;
    int wire_version, newest_rules;
    char name[NAME_BYTES];
    int away_ticks;
    bool is_ready;
    bool has_seen_a_game; /* here, so it may still be reading the result */
} Member;

/* A game at one tick: enough for a client to go on from there. */
typedef struct {
    int64_t seed;
    int tick;
    Buffer bytes;
} Snapshot;

typedef struct Room {
    char code[CODE_LENGTH + 1];
    uint64_t opening; /* see LobbyNews */
    const Game *game;
    int mode;                     /* it never changes */
    bool suits_first_wire;        /* a client that cannot be asked may be trusted to have its game */
    int rules_version;            /* of the game that is on, or was last */
    Member members[MOST_MEMBERS]; /* the seats come first */
    unsigned people;              /* a bit for each seat that was taken as the game began */
    int hurry_ticks;              /* until those who are not ready lose their seats; 0 if there is no hurry */
    int ticks_since_heartbeat;
    Referee referee;
    /* The last that was taken. Between games it is how the last game ended, which a client may yet need. */
    Snapshot snapshot;
} Room;

Room *room_create(const char *code, const Game *game, int mode, int rules_version);
void room_destroy(Room *room);

bool room_has_game_on(const Room *room);
bool room_has_had_a_game(const Room *room);
/* A bit for each. */
unsigned room_taken_seats(const Room *room);

/* Call it whenever anything about the members has changed. */
void room_tell_who_is_here(const Room *room);
void room_tell_rules(const Room *room, const Guest *guest);
void room_send_snapshot(Room *room, Guest *guest);

void room_start_game(Room *room, int64_t seed);
void room_end_game(Room *room);
/* 1/60 s passes. */
void room_advance(Room *room);
