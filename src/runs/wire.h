/* wire.h: what a room and its players say to each other (docs/server.md). One function both writes and reads
 * it. */
#pragma once

#include "runs/replay.h"

enum {
    READY_TICKS_ONLINE = 2 * TICKS_PER_SECOND
}; /* the server presses Start after these, and takes no input before */
enum {
    WIRE_VERSION = 1,
    CODE_LENGTH = 6,
    LONGEST_PLAYER_NAME = 40,
    NAME_BYTES = 4 * LONGEST_PLAYER_NAME + 1
};

typedef enum {
    WIRE_JOIN, /* these four go to the server */
    WIRE_START,
    WIRE_INPUT,
    WIRE_LEAVE,
    WIRE_ROOM,
    WIRE_BEGIN,
    WIRE_TICK,
    WIRE_REFUSED,
} MessageKind;

typedef enum {
    REFUSED_VERSION,
    REFUSED_NO_ROOM,
    REFUSED_ELSEWHERE,
    REFUSED_FULL,
    REFUSED_REPLACED,
    REFUSED_BUSY,
    WIRE_REFUSALS
} WireRefusal;

typedef struct {
    Span name;
    bool is_taken, is_here;
} SeatNews;

/* Each kind uses a few of these: see archive_message. Spans point into the bytes that were read. */
typedef struct {
    int kind, version, refusal;
    uint64_t ticket; /* a player's secret, which gets their seat back */
    Span code, game, name, bytes;
    int seat, watchers; /* a seat of MOST_SEATS or more is a watcher's */
    bool is_playing;
    SeatNews seats[MOST_SEATS];
    int64_t seed;
    int people, tick;
    Actions actions;
} Message;

void message_add(Message *message, Buffer *out);
/* Takes one off the front. False if it makes no sense. */
bool message_take(Span *bytes, Message *message);

Setup online_setup(const Game *game, int64_t seed);
/* A player's name, trimmed, with a question mark for whatever could steer a screen. */
bool tidy_name(Span given, Buffer *name, Problem *problem);
