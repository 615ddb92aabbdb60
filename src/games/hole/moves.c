/* The moves that an outside bot may choose from: the eight ways that keys steer, fast or slowly. */
#include "games/hole/moves.h"

#include "base/memory.h"
#include "games/hole/bots/bots.h"
#include "games/hole/rules/survival.h"

enum {
    MOVE_TICKS = 6, /* at top speed, a little over half of the hole's radius */
    SLOW_STEER = FULL_STEER * 2 / 5,
};

static const struct {
    const char *name, *slow_name;
    int x, z;
} WAYS[] = {
    {.name = "up", .slow_name = "up slowly", .z = -1},
    {.name = "up right", .slow_name = "up right slowly", .x = 1, .z = -1},
    {.name = "right", .slow_name = "right slowly", .x = 1},
    {.name = "down right", .slow_name = "down right slowly", .x = 1, .z = 1},
    {.name = "down", .slow_name = "down slowly", .z = 1},
    {.name = "down left", .slow_name = "down left slowly", .x = -1, .z = 1},
    {.name = "left", .slow_name = "left slowly", .x = -1},
    {.name = "up left", .slow_name = "up left slowly", .x = -1, .z = -1},
};

/* A diagonal is as long as any other way, so each of its parts is 1 / √2 of that. */
static Action steer(int way, int length)
{
    bool is_diagonal = WAYS[way].x != 0 && WAYS[way].z != 0;
    if (is_diagonal)
        length = length * 707 / 1000;
    return (Action){.kind = HOLE_STEER, .a = WAYS[way].x * length, .b = WAYS[way].z * length};
}

static void list_moves(const void *state, int seat, BotMoves *moves)
{
    const HoleGame *game = state;
    if (game->is_over || game->holes[seat].away_ticks > 0)
        return;
    add_bot_move(moves, "wait", (Action){.kind = HOLE_STEER}, MOVE_TICKS);
    for (int way = 0; way < COUNT_OF(WAYS); way++)
        add_bot_move(moves, WAYS[way].name, steer(way, FULL_STEER), MOVE_TICKS);
    for (int way = 0; way < COUNT_OF(WAYS); way++)
        add_bot_move(moves, WAYS[way].slow_name, steer(way, SLOW_STEER), MOVE_TICKS);
}

/* A steer lasts until the next, so only a change is sent; and any steer, to start the clock. */
static bool carry_out(Mind *mind, const void *state, const BotMove *move, int age, Actions *actions)
{
    (void)age;
    const HoleGame *game = state;
    const Hole *hole = &game->holes[mind->seat];
    ask_to_play_on(mind, game, actions);
    if (move->action.a != hole->steer_x || move->action.b != hole->steer_z || !game->has_begun)
        add_action(actions, move->action);
    return true;
}

static int64_t score_of(const void *state, int seat)
{
    const HoleGame *game = state;
    if (game->mode == HOLE_SURVIVAL)
        return survival_score(game, seat);
    return game->holes[seat].experience / EXPERIENCE_PARTS;
}

const BotPlay HOLE_BOT_PLAY = {
    .list_moves = list_moves,
    .tell_state = hole_tell_state,
    .carry_out = carry_out,
    .score_of = score_of,
};
