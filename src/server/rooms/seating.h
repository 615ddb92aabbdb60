/* seating.h: who has which place in a room. The first MOST_SEATS places are seats, and the rest are
 * watchers'. */
#pragma once

#include "server/rooms/room.h"

/* How long a seat is kept for a player whose line has dropped. */
enum {
    GAME_RETURN_TICKS = 30 * TICKS_PER_SECOND,       /* the others are playing on without them */
    LOBBY_RETURN_TICKS = 10 * 60 * TICKS_PER_SECOND, /* long enough to send a link from another app */
};

enum { NOT_DESERTED = -1 };

/* It has no members, not even one who is away. */
bool room_is_empty(const Room *room);
/* Since anyone was last connected to it, or NOT_DESERTED. */
int ticks_deserted(const Room *room);

/* False if there is no place for it. */
bool admit_guest(Room *room, Guest *guest);
/* Its place is free at once. */
void see_guest_off(Room *room, Guest *guest);
/* Its line has dropped. A player's seat is kept for a while. */
void lose_guest(Room *room, const Guest *guest);
void rename_member(Room *room, int place, Span name);

/* The seat that the watcher at `place` may take, or NO_PLACE. */
int seat_offered_to(const Room *room, int place);
/* Nothing happens unless `seat` is still the one on offer. */
void take_offered_seat(Room *room, int place, int seat);
/* Between games, its player becomes a watcher, if there is space for one more. */
void give_up_seat(Room *room, int seat);
/* The same, but the seat is freed whatever becomes of its player. */
void clear_seat(Room *room, int seat);

/* 1/60 s passes. */
void advance_seating(Room *room);
