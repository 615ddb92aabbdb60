/* room.h: the cabinet's visit to a room, where people play together through a server. */
#pragma once

#include "cabinet/cabinet.h"
#include "cabinet/parts/viewer.h"
#include "runs/wire.h"

enum { MOST_UNHEARD = 256 };

typedef struct RoomVisit {
    const Game *game; /* NULL when not in a room */
    char code[CODE_LENGTH + 1], names[MOST_SEATS][NAME_BYTES];
    bool is_taken[MOST_SEATS], is_here[MOST_SEATS];
    int seat, watchers;
    bool wants_in, is_connected, is_playing;
    float retry_at, lost_at;

    Run run; /* as the server has played it so far; with no game in the lobby */
    unsigned people;
    Label players[MOST_SEATS]; /* their names as the game began, since some may leave before its end */
    Buffer ticks;              /* that have come, and wait to be played */
    int tick_count;
    int own_tick, lead; /* the player plays this far ahead, so that inputs arrive in time */
    Input unheard[MOST_UNHEARD];
    int unheard_count;
    void *ahead;
    Viewer viewer; /* its run is only a picture: the game as it looks from this seat */
    int ended_ticks;
} RoomVisit;

/* room.c. With a game it makes a new room, and else it joins the one with that code. */
void room_enter(Cabinet *cabinet, const Game *game, Span code);
void room_send(Cabinet *cabinet, Message message);
void room_tick(Cabinet *cabinet);
void room_put_game_away(RoomVisit *room);
void room_leave(Cabinet *cabinet);
bool room_is_over(const RoomVisit *room);
