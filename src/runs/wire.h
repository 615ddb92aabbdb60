/* wire.h: what a room and its players say to each other (docs/wire.md). */
#pragma once

#include "runs/replay.h"

/* The versions of the protocol. These are not a game's rules versions. A later one adds kinds of message and
 * never changes one, so any two programs can read each other's first words. */
enum {
    FIRST_WIRE_VERSION = 1,   /* every game is played by FIRST_RULES_IN_ROOMS, and nothing is checked */
    CHECKED_WIRE_VERSION = 2, /* the two ends agree on a rules version, and compare hashes */
    LOBBY_WIRE_VERSION = 3,   /* players get ready and change places, and the server has a heartbeat */
    NEWEST_WIRE_VERSION = LOBBY_WIRE_VERSION,
};

enum {
    FIRST_RULES_IN_ROOMS = 1,
    READY_TICKS_ONLINE = 2 * TICKS_PER_SECOND, /* then the server presses Start. It takes no input before */
    CODE_LENGTH = 6,
    TICKET_TAB_BITS =
        21,        /* the low bits of a ticket tell tabs apart; the rest are the same for one browser */
    NO_PLACE = -1, /* in a room */
};

#define ROOM_CODE_LETTERS "ABCDEFGHJKLMNPQRSTUVWXYZ23456789" /* none is mistaken for another */

/* The numbers are sent, so a new kind goes at the end. After each: who sends it, and the fields it uses. */
typedef enum {
    WIRE_JOIN,    /* client: wire_version, ticket, game, name */
    WIRE_START,   /* client: its player is ready. Before LOBBY_WIRE_VERSION, one was enough */
    WIRE_INPUT,   /* client: tick, and the first of actions */
    WIRE_LEAVE,   /* client */
    WIRE_ROOM,    /* server: code, game, seat, watchers, is_playing, seats */
    WIRE_BEGIN,   /* server: seed, people, tick, and a snapshot in bytes */
    WIRE_TICK,    /* server: actions */
    WIRE_REFUSED, /* server: refusal */

    /* From CHECKED_WIRE_VERSION on. */
    WIRE_WHICH_RULES,   /* server: game */
    WIRE_KNOWN_RULES,   /* client: rules_version, the newest that it has of that game, or 0 for none */
    WIRE_ROOM_RULES,    /* server: rules_version, the one that the room plays */
    WIRE_HASH,          /* server: hash, of the state after the tick that it follows */
    WIRE_WANT_SNAPSHOT, /* client */

    /* From LOBBY_WIRE_VERSION on. */
    WIRE_LOBBY,      /* server: lobby. It comes just before each WIRE_ROOM */
    WIRE_HEARTBEAT,  /* server: each second in which it has no ticks to send */
    WIRE_NOT_READY,  /* client */
    WIRE_HURRY,      /* client: those who are not ready are to be waited for only a little longer */
    WIRE_SIT,        /* client: seat, the one that it was offered */
    WIRE_JUST_WATCH, /* client: it gives up its seat; or, before it is let in, wants none */
    WIRE_NAME,       /* client: name */
    WIRE_KINDS
} MessageKind;

typedef enum {
    REFUSED_VERSION, /* of the protocol */
    REFUSED_NO_ROOM,
    REFUSED_ELSEWHERE, /* the code is another server's */
    REFUSED_FULL,
    REFUSED_REPLACED, /* the same ticket came in on another connection */
    REFUSED_BUSY,     /* a game cannot start just now. The client stays in the room */

    /* From CHECKED_WIRE_VERSION on. */
    REFUSED_OLD_CLIENT, /* it lacks the room's game, or the room's rules */
    REFUSED_OLD_SERVER, /* it lacks the game that was asked for */
    WIRE_REFUSALS
} WireRefusal;

typedef struct {
    Span name;
    bool is_taken;
    bool is_here; /* false while its player's line is down */
} SeatNews;

typedef struct {
    uint64_t opening;  /* chosen as the room opens, so it differs if the room has been opened again */
    int ready;         /* a bit for each seat that the game is not waiting for */
    int hurry_seconds; /* until the rest are no longer waited for; 0 while there is no hurry */
    bool can_hurry;    /* the one who is told may send WIRE_HURRY */
    int offered_seat;  /* to the one who is told, or NO_PLACE */
} LobbyNews;

/* Any message. The spans of one that was read point into the bytes that it was read from. */
typedef struct {
    int kind; /* a MessageKind */
    int wire_version;
    int rules_version;
    int refusal;     /* a WireRefusal */
    uint64_t ticket; /* a player's secret, which gets their seat back */
    Span code, game, name, bytes;
    int seat; /* MOST_SEATS or more for a watcher */
    int watchers;
    bool is_playing;
    SeatNews seats[MOST_SEATS];
    int64_t seed;
    int people; /* a bit for each seat that a person had as the game began */
    int tick;
    Actions actions;
    uint64_t hash;
    LobbyNews lobby;
} Message;

void message_add(Message *message, Buffer *out);
/* Takes one off the front. False if it makes no sense. */
bool message_take(Span *bytes, Message *message);
/* True if a program that speaks this version of the protocol can read it. */
bool message_is_in_version(const Message *message, int wire_version);
/* True of two tabs of one browser. */
bool tickets_share_a_browser(uint64_t a, uint64_t b);

/* What a room plays, as messages name it: "hole" for the game's first online mode, "hole/survival" for
 * another. A program that lacks the mode thus takes it for a game that it lacks, and says so. */
Label online_id(const Game *game, int mode);
/* NULL if there is no such game and mode, or if it cannot be played in a room. */
const Game *online_game_named(Span id, int *mode);
int online_seat_count(const Game *game);
/* The server and every client start from this, so a room need not send a whole Setup. */
Setup online_setup(const Game *game, int mode, int rules_version, int64_t seed);

/* A player's name, trimmed, with a question mark for whatever could steer a screen. */
bool tidy_name(Span given, Buffer *name, Problem *problem);
/* The same, into a room's list of names. One that will not do is left empty, and is shown as a guest's. */
void copy_tidy_name(Span given, char name[NAME_BYTES]);
