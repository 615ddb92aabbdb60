/* room.h: rooms, where people play together through a server (docs/wire.md). This is what the rest of the
 * cabinet needs of them. To read how they work, start at room_visit.h. */
#pragma once

#include "cabinet/screen.h"

extern const Screen ROOM_SCREEN;

/* For cabinet->room. */
struct RoomVisit *room_visit_create(void);
void room_visit_destroy(struct RoomVisit *room);

/* False unless the front end has a line to a server's rooms. */
bool has_rooms(const Cabinet *cabinet);
void open_rooms(Cabinet *cabinet);
/* The player is in a room, or on the way into one. */
bool is_in_a_room(const Cabinet *cabinet);
/* The game that has the keys, or NULL. */
const Game *room_running_game(const Cabinet *cabinet);
/* 0 unless the screen shows a room's game that is over. */
int room_ticks_since_the_end(const Cabinet *cabinet);
/* Where friends find this arcade, if that is not where the player found it. `is_only_here` says that the
 * server lets in no other computer. */
void room_set_address(Cabinet *cabinet, const char *address, bool is_only_here);
/* For tests: members of a JSON object, each followed by a comma. None unless a room's game is on screen. */
void room_describe(const Cabinet *cabinet, Buffer *json);
