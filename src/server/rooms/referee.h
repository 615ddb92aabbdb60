/* referee.h: the true game of a room. It puts everyone's inputs in one order, and never waits for anyone. */
#pragma once

#include "runs/wire.h"

enum { MOST_QUEUED_INPUTS = 128 }; /* from one seat */

/* Inputs that have come, and wait for their tick. The oldest is first. */
typedef struct {
    Input list[MOST_QUEUED_INPUTS];
    int count;
} InputQueue;

/* Start one as {0}. */
typedef struct {
    Run run; /* with no game between games */
    InputQueue queues[MOST_SEATS];
    Seats bots;
    int quiet_ticks; /* since a person last did anything */
} Referee;

void referee_start(Referee *referee, const Game *game, Setup setup);
void referee_take_input(Referee *referee, int seat, Input input);
void referee_forget_inputs(Referee *referee, int seat);
/* Plays a tick, and gives the actions that it took. Bots play the seats that have no bit in `taken_seats`.
 * `people` also has the seats of those whose line is down. */
void referee_tick(Referee *referee, unsigned taken_seats, unsigned people, Actions *actions);
bool referee_has_finished(const Referee *referee);
