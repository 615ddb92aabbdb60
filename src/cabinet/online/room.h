/* room.h: the cabinet's visit to a room, where people play together through a server (docs/wire.md).
 *
 *   room_screen.c  the screen, which is made of these two:
 *       room_lobby.c   finding or making a room, and waiting in it
 *       room_play.c    showing its game, and the end card
 *   room.c         the line to the server, and what is said on it
 *   room_game.c    keeping step with the server's game, and prediction */
#pragma once

#include "cabinet/online/room_game.h"
#include "cabinet/screen.h"

typedef struct {
    char name[NAME_BYTES]; /* empty for a guest */
    bool is_taken;
    bool is_here; /* false while its player's line is down */
} RoomSeat;

typedef enum { SNAPSHOT_NOT_NEEDED, SNAPSHOT_NEEDED, SNAPSHOT_ASKED_FOR } SnapshotNeed;

/* All zero while the player neither is in a room nor is trying to get into one. */
typedef struct RoomVisit {
    /* The line. Its times are on the interface's clock. */
    bool wants_in;
    bool is_connected;
    bool is_inside;   /* the server has let us in, on this connection */
    int wire_version; /* the newest that the server has not refused */
    float lost_at;
    float retry_at; /* 0 unless the line is down */

    /* The room, as the server last told of it. */
    const Game *game;           /* NULL until it is known */
    char code[CODE_LENGTH + 1]; /* empty until a new room has one */
    int rules_version;
    RoomSeat seats[MOST_SEATS];
    int seat; /* the player's; MOST_SEATS for a watcher */
    int watchers;
    bool is_playing;

    /* The game on screen, which stays there a while after the server's has ended. */
    RoomGame play;
    Label players[MOST_SEATS]; /* their names as it began, since some may leave before its end */
    SnapshotNeed snapshot_need;
    int times_wrong; /* that it has differed from the server's */
    int ended_ticks;
} RoomVisit;

/* room.c */
void room_make(Cabinet *cabinet, const Game *game);
void room_join(Cabinet *cabinet, Span code);
void room_ask_to_start(Cabinet *cabinet);
void room_tick(Cabinet *cabinet);
/* Back to the lobby. */
void room_put_game_away(RoomVisit *room);
void room_leave(Cabinet *cabinet);
bool room_has_game(const RoomVisit *room);
bool room_is_over(const RoomVisit *room);

/* room_lobby.c */
void draw_room_doorway(Cabinet *cabinet);
void draw_room_lobby(Cabinet *cabinet);
/* The name of a seat's player, shortened to fit. `name` is empty for a guest. */
Label room_player_name(const char *name, int seat, Language language);
/* What to call a seat as it is now: "Guest 2 (away)", "Bot". */
Label room_seat_name(const RoomVisit *room, int seat, Language language);

/* room_play.c */
void draw_room_game(Cabinet *cabinet);
bool room_shows_card(const RoomVisit *room);
void room_ask_to_leave(Cabinet *cabinet);

/* room_screen.c */
extern const Screen ROOM_SCREEN;
/* False unless the front end has a line to a server's rooms. */
bool has_rooms(const Cabinet *cabinet);
void open_rooms(Cabinet *cabinet);
/* For cabinet->room. */
struct RoomVisit *room_visit_create(void);
void room_visit_destroy(struct RoomVisit *room);
/* The player is in a room, or on the way into one. */
bool is_in_a_room(const Cabinet *cabinet);
/* 0 unless the screen shows a room's game that is over. */
int room_ticks_since_the_end(const Cabinet *cabinet);
/* For tests: members of a JSON object, each followed by a comma. None unless a room's game is on screen. */
void room_describe(const Cabinet *cabinet, Buffer *json);
/* The game that has the keys, or NULL. */
const Game *room_running_game(const Cabinet *cabinet);
