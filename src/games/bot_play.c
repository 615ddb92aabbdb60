/* Carrying out an outside program's moves, a tick at a time. */
#include "games/bot_play.h"

#include <stdio.h>

void add_bot_move(BotMoves *moves, const char *name, Action action, int ticks)
{
    if (moves->count == MOST_BOT_MOVES)
        return;
    BotMove *move = &moves->list[moves->count++];
    snprintf(move->name, sizeof move->name, "%s", name);
    move->action = action;
    move->ticks = ticks;
}

bool bot_has_choice(const BotPlay *play, const BotHands *hands, const void *state, BotMoves *moves)
{
    moves->count = 0;
    if (!hands->is_busy)
        play->list_moves(state, hands->mind.seat, moves);
    return moves->count > 0;
}

void bot_choose(BotHands *hands, const BotMove *move)
{
    hands->move = *move;
    hands->move.action.seat = hands->mind.seat;
    hands->age = 0;
    hands->is_busy = true;
    hands->is_carried_out = false;
}

static bool carry_out(const BotPlay *play, BotHands *hands, const void *state, Actions *actions)
{
    if (play->carry_out)
        return play->carry_out(&hands->mind, state, &hands->move, hands->age, actions);
    add_action(actions, hands->move.action);
    return true;
}

void bot_act(const BotPlay *play, BotHands *hands, const void *state, Actions *actions)
{
    if (!hands->is_busy)
        return;
    if (!hands->is_carried_out)
        hands->is_carried_out = carry_out(play, hands, state, actions);
    hands->age++;
    hands->is_busy = !hands->is_carried_out || hands->age < hands->move.ticks;
}
