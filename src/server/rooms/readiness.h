/* readiness.h: when a room's game begins, which is once every player has said that they are ready.
 *
 * So that one player cannot hold up the rest for ever, someone who is ready may hurry them. Whoever is still
 * not ready when that time is up loses their seat, and watches. */
#pragma once

#include "server/rooms/room.h"

enum { HURRY_TICKS = 15 * TICKS_PER_SECOND };

/* A bit for each seat that the game is not waiting for. */
unsigned ready_seats(const Room *room);
bool is_ready_to_start(const Room *room);
/* It counts only for a seat, between games, once there are enough players. */
void set_ready(Room *room, int place, bool is_ready);
/* This ends any hurry too. */
void forget_who_is_ready(Room *room);

bool can_hurry_the_rest(const Room *room, int place);
void hurry_the_rest(Room *room, int place);
/* 1/60 s passes. */
void advance_hurry(Room *room);
