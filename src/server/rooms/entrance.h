/* entrance.h: what a guest says before it is in a room. Both return false for a message that makes no sense.
 */
#pragma once

#include "server/rooms/room_list.h"

/* Its first message. */
bool hear_join(RoomList *list, Guest *guest, const Message *join);
/* What follows, once it has been asked which rules it knows. */
bool hear_answer(RoomList *list, Guest *guest, const Message *message);
