/* room_list.h: all of a server's rooms, and the way into them.
 *
 * Nothing in this folder has a socket or a clock. Bytes come in through room_list_hear and go out through the
 * RoomHost, and time passes only through room_list_tick. So a test can run it, as live/rooms.c does.
 *
 *   room_list.c  passes on what guests say         room.c     tells a room's members of its game
 *   entrance.c   finds or opens a guest's room     referee.c  plays that game
 *   seating.c    who sits, and who watches         guest.c    speaks to one client
 *   readiness.c  when a game begins */
#pragma once

#include "server/rooms/room.h"

enum {
    MOST_ROOMS = 200,
    MOST_COSTLY_GAMES = 16, /* at once: one thread has to play them all, sixty times a second */
};

/* Start one with only its host. */
typedef struct {
    RoomHost host;
    Room *rooms[MOST_ROOMS];
    int room_count;
    int guest_count;
} RoomList;

/* `code` is a room's, or "new". `server_tag` is the first letter of the codes that this server makes. */
Guest *room_list_open(RoomList *list, void *connection, char server_tag, const char *code);
/* Takes one message. False if it makes no sense, and the connection should then be closed. */
bool room_list_hear(RoomList *list, Guest *guest, Span bytes);
/* The connection has closed, for whatever reason. This frees the guest. */
void room_list_close(RoomList *list, Guest *guest);
/* 1/60 s passes. False once there is no room and no guest, so that the clock may stop. */
bool room_list_tick(RoomList *list);
