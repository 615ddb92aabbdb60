/* room.h: one room on the server: who is in it, and what they are told of its game. */
#pragma once

#include "server/rooms/guest.h"
#include "server/rooms/referee.h"

enum {
    MOST_WATCHERS = 24,
    MOST_MEMBERS = MOST_SEATS + MOST_WATCHERS,
    RETURN_TICKS = 30 * TICKS_PER_SECOND, /* a seat is kept this long for a player whose line has dropped */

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
    char name[NAME_BYTES];
    int away_ticks;
} Member;

/* A game at one tick: enough for a client to go on from there. */
typedef struct {
    int64_t seed;
    int tick;
    Buffer bytes;
} Snapshot;

typedef struct Room {
    char code[CODE_LENGTH + 1];
    const Game *game;
    int rules_version;            /* of every game that is played in it */
    Member members[MOST_MEMBERS]; /* the seats come first */
    unsigned people;              /* a bit for each seat that was taken as the game began */
    Referee referee;
    /* The last that was taken. Between games it is how the last game ended, which a client may yet need. */
    Snapshot snapshot;
} Room;

Room *room_create(const char *code, const Game *game, int rules_version);
void room_destroy(Room *room);

bool room_has_game_on(const Room *room);
bool room_is_empty(const Room *room);
/* Between games, with every seat taken or with bots to fill the rest. */
bool room_can_start(const Room *room);

/* False if there is no place for it. */
bool room_admit(Room *room, Guest *guest);
void room_start_game(Room *room, int64_t seed);
/* Its place is free at once. */
void room_see_off(Room *room, Guest *guest);
/* Its line has dropped. A player's seat is kept for a while. */
void room_lose_guest(Room *room, const Guest *guest);
/* 1/60 s passes. */
void room_advance(Room *room);
