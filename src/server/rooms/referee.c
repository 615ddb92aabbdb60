/* Deciding which actions each tick of a room's game takes. */
#include "server/rooms/referee.h"

#include "base/numbers.h"

#include <string.h>

enum {
    DAWDLING_TICKS = 60 * TICKS_PER_SECOND, /* after these, a bot moves for someone who sits on their turn */
    MOST_EARLY_TICKS = TICKS_PER_SECOND,    /* an input never waits longer for its tick */
    INPUTS_PER_SEAT = MOST_ACTIONS / MOST_SEATS, /* in one tick, so that no seat can crowd out another */
    LONGEST_GAME_TICKS = 60 * 60 * TICKS_PER_SECOND,
};

void referee_start(Referee *referee, const Game *game, Setup setup)
{
    run_start(&referee->run, game, setup);
    referee->bots = seats_for(&referee->run, game->players[PLAYER_BOT]);
    referee->quiet_ticks = 0;
    for (int seat = 0; seat < MOST_SEATS; seat++)
        referee_forget_inputs(referee, seat);
}

void referee_take_input(Referee *referee, int seat, Input input)
{
    InputQueue *queue = &referee->queues[seat];
    if (referee->run.tick <= READY_TICKS_ONLINE || queue->count == MOST_QUEUED_INPUTS)
        return;
    input.tick = min_int(input.tick, referee->run.tick + MOST_EARLY_TICKS);
    input.action.seat = seat; /* whatever it claimed */
    queue->list[queue->count++] = input;
}

void referee_forget_inputs(Referee *referee, int seat)
{
    referee->queues[seat].count = 0;
}

/* An input is played at the tick that it names, or at once if that has passed. */
static void take_due_inputs(InputQueue *queue, int tick, Actions *actions)
{
    int taken = 0;
    while (taken < queue->count && taken < INPUTS_PER_SEAT && queue->list[taken].tick <= tick) {
        add_action(actions, queue->list[taken].action);
        taken++;
    }
    queue->count -= taken;
    memmove(queue->list, queue->list + taken, (size_t)queue->count * sizeof(Input));
}

/* Only the game knows which action starts it, and its idle player does just that. */
static void press_start(const Run *run, Actions *actions)
{
    Mind mind = {0};
    run->game->players[PLAYER_IDLE](&mind, run->state, actions);
}

static void let_bots_play(Referee *referee, unsigned taken_seats, Actions *actions)
{
    const Run *run = &referee->run;
    bool is_held_up = run_standing(run).waiting && referee->quiet_ticks > DAWDLING_TICKS;
    for (int seat = 0; seat < online_seat_count(run->game); seat++) {
        bool is_taken = taken_seats & (1u << seat);
        if (!is_taken || is_held_up)
            referee->bots.players[seat](&referee->bots.minds[seat], run->state, actions);
    }
}

void referee_tick(Referee *referee, unsigned taken_seats, unsigned people, Actions *actions)
{
    Run *run = &referee->run;
    actions->count = 0;
    for (int seat = 0; seat < online_seat_count(run->game); seat++)
        take_due_inputs(&referee->queues[seat], run->tick, actions);
    if (actions->count > 0)
        referee->quiet_ticks = 0;
    else
        referee->quiet_ticks++;

    if (run->tick == READY_TICKS_ONLINE)
        press_start(run, actions);
    else if (run->tick > READY_TICKS_ONLINE)
        let_bots_play(referee, taken_seats, actions);
    if (run->game->online->call_off)
        run->game->online->call_off(run->state, people, actions);
    run_tick(run, actions);
}

bool referee_has_finished(const Referee *referee)
{
    return run_standing(&referee->run).over || referee->run.tick >= LONGEST_GAME_TICKS;
}
