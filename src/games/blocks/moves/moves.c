/* The moves that an outside bot may choose from, and carrying one out. */
#include "games/blocks/moves/moves.h"

#include <stdlib.h>
#include <string.h>

/* A place's action has this kind, which the rules never see. Every other move is one ordinary action. */
enum { FOLLOW_ROUTE = -1 };

static void add_button(BotMoves *moves, const char *name, BlocksAction kind)
{
    add_bot_move(moves, name, (Action){.kind = (int)kind}, MODERN_KEY_TICKS);
}

static void add_practice_buttons(const Blocks *game, BotMoves *moves)
{
    const Side *side = &game->sides[0];
    if (can_undo(&game->history, side))
        add_button(moves, "undo", BLOCKS_UNDO);
    if (can_redo(&game->history, side))
        add_button(moves, "redo", BLOCKS_REDO);
    add_button(moves, side->floats ? "gravity on" : "gravity off", BLOCKS_SWITCH_GRAVITY);
}

static void list_moves(const void *state, int seat, BotMoves *moves)
{
    const Blocks *game = state;
    if (game->phase == BLOCKS_WAITING)
        add_button(moves, "start", BLOCKS_START);
    if (game->phase != BLOCKS_PLAYING)
        return;

    Places *places = blocks_find_places(game, seat);
    for (int i = 0; i < places->count; i++)
        add_bot_move(moves, places->list[i].name, (Action){.kind = FOLLOW_ROUTE}, 0);
    free(places);

    bool is_stuck = game->mode == PRACTICE && side_is_out(&game->sides[seat]);
    if (moves->count == 0 && !is_stuck)
        return;
    if (game->mode == PRACTICE)
        add_practice_buttons(game, moves);
    if (blocks_is_endless(game))
        add_button(moves, "finish", BLOCKS_FINISH);
}

/* A move has no room for its route. But the game is as it was when the move was listed, so the same search
 * finds the same place. */
static Route route_named(const Blocks *game, int seat, const char *name)
{
    Route route = blocks_empty_route(game);
    Places *places = blocks_find_places(game, seat);
    for (int i = 0; i < places->count; i++)
        if (strcmp(places->list[i].name, name) == 0)
            route = places->list[i].route;
    free(places);
    return route;
}

static bool carry_out(Mind *mind, const void *state, const BotMove *move, int age, Actions *actions)
{
    if (move->action.kind != FOLLOW_ROUTE) {
        add_action(actions, move->action);
        return true;
    }
    Route *route = mind_memory(mind, sizeof(Route));
    if (age == 0)
        *route = route_named(state, mind->seat, move->name);
    blocks_follow_route(route, mind->seat, age, actions);
    return age + 1 >= blocks_route_ticks(route);
}

static int64_t score_of(const void *state, int seat)
{
    const Blocks *game = state;
    return game->sides[seat].score;
}

const BotPlay BLOCKS_BOT_PLAY = {
    .list_moves = list_moves,
    .tell_state = blocks_tell_bot,
    .carry_out = carry_out,
    .score_of = score_of,
};
