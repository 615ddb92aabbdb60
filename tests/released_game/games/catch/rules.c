#include "games/catch/rules.h"

static void drop_fruit(Catch *game)
{
    game->lane = rng_below(&game->rng, LANES);
    game->height = game->fall_ticks;
}

static void start(void *state, const Setup *setup)
{
    Catch *game = state;
    game->rng = rng_start((uint64_t)setup->seed, STREAM_RULES);
    game->fall_ticks = FALL_TICKS - setup->options[0] - setup->level;
    drop_fruit(game);
}

static Standing standing(const void *state)
{
    const Catch *game = state;
    bool won = game->caught == FRUIT_TO_WIN;
    return (Standing){won || game->missed == MISSES_ALLOWED, won, false, game->caught, 1, 0};
}

static void tick(void *state, const Actions *actions, Events *events)
{
    Catch *game = state;
    if (standing(game).over)
        return;
    for (int i = 0; i < actions->count; i++) {
        int to = game->basket + actions->list[i].a;
        if (actions->list[i].kind == CATCH_MOVE && to >= 0 && to < LANES)
            game->basket = to;
    }
    if (--game->height > 0)
        return;
    if (game->basket == game->lane) {
        game->caught++;
        add_event(events, (Event){0, CATCH_FRUIT_CAUGHT, 0, 0, 0});
    } else {
        game->missed++;
    }
    drop_fruit(game);
}

static void archive_catch(void *state, Archive *archive)
{
    Catch *game = state;
    archive_bits(archive, &game->rng.state);
    archive_int(archive, &game->basket, 0, LANES - 1);
    archive_int(archive, &game->lane, 0, LANES - 1);
    archive_int(archive, &game->height, 1, FALL_TICKS);
    archive_int(archive, &game->caught, 0, FRUIT_TO_WIN);
    archive_int(archive, &game->missed, 0, MISSES_ALLOWED);
}

static void report(const void *state, Buffer *json)
{
    buffer_printf(json, ",\"missed\":%d", ((const Catch *)state)->missed);
}

static void inspect(const void *state, Buffer *json)
{
    buffer_printf(json, ",\"lane\":%d", ((const Catch *)state)->lane);
}

const Rules CATCH_RULES = {2,      sizeof(Catch), start, tick,  archive_catch, standing,
                           report, inspect,       NULL,  false, false};

void catch_bot(Mind *mind, const void *state, Actions *actions)
{
    const Catch *game = state;
    if (++mind->notes[15] % 8 == 0 && game->basket != game->lane)
        add_action(actions, (Action){mind->seat, CATCH_MOVE, game->basket < game->lane ? 1 : -1, 0});
}

void catch_random_player(Mind *mind, const void *state, Actions *actions)
{
    (void)state;
    add_action(actions, (Action){mind->seat, CATCH_MOVE, rng_below(&mind->rng, 3) - 1, 0});
}

void catch_idle_player(Mind *mind, const void *state, Actions *actions)
{
    (void)mind;
    (void)state;
    (void)actions;
}
