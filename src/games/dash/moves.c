/* The moves that an outside bot may choose from: each set of buttons that two thumbs could hold. */
#include "games/dash/moves.h"

#include "base/memory.h"
#include "games/dash/rules/rules.h"

enum { MOVE_TICKS = 5 }; /* most of a tile at a run. The stored routes show that it can clear every stage */

static const struct {
    const char *name;
    int buttons;
} MOVES[] = {
    {"wait", 0},
    {"right", HOLD_RIGHT},
    {"left", HOLD_LEFT},
    {"up", HOLD_UP},
    {"down", HOLD_DOWN},
    {"right up", HOLD_RIGHT | HOLD_UP},
    {"left up", HOLD_LEFT | HOLD_UP},
    {"right down", HOLD_RIGHT | HOLD_DOWN},
    {"left down", HOLD_LEFT | HOLD_DOWN},
    {"jump", HOLD_JUMP},
    {"right jump", HOLD_RIGHT | HOLD_JUMP},
    {"left jump", HOLD_LEFT | HOLD_JUMP},
    {"up jump", HOLD_UP | HOLD_JUMP},
    {"down jump", HOLD_DOWN | HOLD_JUMP},
    {"right up jump", HOLD_RIGHT | HOLD_UP | HOLD_JUMP},
    {"left up jump", HOLD_LEFT | HOLD_UP | HOLD_JUMP},
    {"right down jump", HOLD_RIGHT | HOLD_DOWN | HOLD_JUMP},
    {"left down jump", HOLD_LEFT | HOLD_DOWN | HOLD_JUMP},
};

const char *dash_move_name(int buttons)
{
    for (int i = 0; i < COUNT_OF(MOVES); i++)
        if (MOVES[i].buttons == buttons)
            return MOVES[i].name;
    return NULL;
}

static void list_moves(const void *state, int seat, BotMoves *moves)
{
    (void)seat;
    const Dash *dash = state;
    if (dash->race.phase == RACE_DOWN || dash->race.phase == RACE_CLEARED)
        return;
    for (int i = 0; i < COUNT_OF(MOVES); i++)
        add_bot_move(moves, MOVES[i].name, (Action){.kind = DASH_HOLD, .a = MOVES[i].buttons}, MOVE_TICKS);
}

/* Buttons stay down from one move to the next, so only a change is sent. */
static bool carry_out(Mind *mind, const void *state, const BotMove *move, int age, Actions *actions)
{
    (void)mind;
    (void)age;
    const Dash *dash = state;
    if (move->action.a != dash->race.buttons)
        add_action(actions, move->action);
    return true;
}

const BotPlay DASH_BOT_PLAY = {
    .list_moves = list_moves, .tell_state = dash_tell_state, .carry_out = carry_out};
