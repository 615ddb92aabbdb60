/* room_game.h: a room's game as one client plays it.
 *
 * The server's ticks make the true game, which is always a little in the past. The player plays `lead` ticks
 * ahead of it, so that each input reaches the server before its tick. Their own part of the picture is a
 * prediction: a copy of the true game, played on to that tick with the inputs that are still on their way.
 *
 *     true game           newest tick to come           the player
 *         |--- queued ticks ---|----------- lead -----------|
 *         |------------------- predicted -------------------| */
#pragma once

#include "cabinet/parts/viewer.h"
#include "runs/wire.h"

enum { MOST_UNCONFIRMED = 256 };

/* Start one as {0}. */
typedef struct {
    Run run;         /* the true game. It has no game while the player is in the lobby */
    int seat;        /* MOST_SEATS for a watcher */
    unsigned people; /* a bit for each seat that a person had as the game began */
    bool is_wrong;   /* it is not the server's game after all, and only a snapshot can mend it */

    Buffer queue; /* ticks and hashes that have come, and wait their turn */
    int queued_ticks;

    int lead;     /* it is learnt from the line, so it lasts from one game to the next */
    int own_tick; /* that the player is at */
    /* Inputs that have been sent, and have not yet come back in a tick. The oldest is first. */
    Input unconfirmed[MOST_UNCONFIRMED];
    int unconfirmed_count;
    void *prediction; /* a state */

    Viewer viewer; /* its run is only a picture: the game as it looks from this seat */
} RoomGame;

/* From a WIRE_BEGIN, with a fresh view. Put the last game away first. */
void room_game_begin(RoomGame *play, const Game *game, Setup setup, int seat, const Message *begin, Ui *ui);
void room_game_put_away(RoomGame *play);
bool room_game_has_seat(const RoomGame *play);
/* To the view, the player's own seat is always the first. So those two change places. */
int room_game_seat_as_seen(const RoomGame *play, int seat);

/* `seconds` is 0 if it has not been measured. */
void room_game_note_round_trip(RoomGame *play, float seconds);
/* Takes a WIRE_TICK or a WIRE_HASH. */
void room_game_queue(RoomGame *play, Message *message);
/* Makes an action into an input to send, and predicts with it. False if the server would not take it. */
bool room_game_make_input(RoomGame *play, Action action, Input *input);
/* Checks whatever has come since the last tick that was played. It may set is_wrong. */
void room_game_check(RoomGame *play);
/* 1/60 s passes. Check first. It too may set is_wrong. */
void room_game_advance(RoomGame *play);
