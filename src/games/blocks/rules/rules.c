#include "games/blocks/rules/rules.h"

#include "base/numbers.h"

enum { MOST_WAITING_GARBAGE = 999 };

int blocks_side_count(const Blocks *game)
{
    return game->mode == CLASSIC ? 0 : game->mode == VERSUS ? 2 : 1;
}

static void start(void *state, const Setup *setup)
{
    Blocks *game = state;
    const int *options = setup->options;
    Handling handling = {options[OPTION_DAS], options[OPTION_ARR], options[OPTION_SPAWN_WAIT],
                         options[OPTION_CLEAR_WAIT]};
    game->mode = (BlocksMode)setup->mode;
    game->is_online = setup->is_online;
    game->rival = game->mode == VERSUS ? setup->level : 0;
    for (int seat = 0; seat < blocks_side_count(game); seat++)
        side_start(&game->sides[seat], seat, setup->seed, game->mode == MARATHON ? setup->level : 1,
                   handling);
    if (game->mode == CLASSIC)
        classic_start(&game->classic, rng_start((uint64_t)setup->seed, STREAM_RULES), NULL);
}

static void enter_phase(Blocks *game, BlocksPhase phase, BlocksEvent event, Events *events)
{
    game->phase = phase;
    game->ticks = phase == BLOCKS_OVER ? game->ticks : 0;
    add_event(events, (Event){.kind = (int)event});
}

static bool has_won(const Blocks *game)
{
    const Side *own = game->sides;
    switch (game->mode) {
    case MARATHON: return own->lines >= MARATHON_ROWS;
    case SPRINT: return own->lines >= SPRINT_ROWS;
    case ULTRA: return game->ticks >= ULTRA_TICKS;
    case VERSUS: return game->sides[1].ending && !own->ending;
    default: return false;
    }
}

static void play(Blocks *game, const Actions *actions, Events *events)
{
    Side *sides = game->sides;
    game->ticks++;
    if (game->mode == CLASSIC)
        keypad_tick(&game->keypad, &game->classic, actions, events);
    for (int seat = 0; seat < blocks_side_count(game); seat++)
        side_tick(&sides[seat], actions, events);
    for (int seat = 0; seat < 2; seat++) { /* afterwards, so that neither seat has the first word */
        int *flying = &game->rows_in_flight[game->ticks % FLIGHT_TICKS][seat],
            arriving = game->is_online ? *flying : sides[seat].outgoing;
        *flying = sides[seat].outgoing;
        if (game->mode == VERSUS)
            sides[!seat].garbage = min_int(sides[!seat].garbage + arriving, MOST_WAITING_GARBAGE);
        sides[seat].outgoing = 0;
    }
    game->won = has_won(game);
    if (game->won || game->classic.over || sides[0].ending)
        enter_phase(game, BLOCKS_OVER, BLOCKS_ENDED, events);
}

static void tick(void *state, const Actions *actions, Events *events)
{
    Blocks *game = state;
    if (game->phase == BLOCKS_PLAYING) {
        play(game, actions, events);
        return;
    }
    for (int seat = 0; seat < blocks_side_count(game) && game->phase != BLOCKS_OVER; seat++)
        side_follow_keys(&game->sides[seat], actions);
    if (game->phase == BLOCKS_GETTING_READY && ++game->ticks == READY_TICKS)
        enter_phase(game, BLOCKS_PLAYING, BLOCKS_GO, events);
    for (int i = 0; i < actions->count && game->phase == BLOCKS_WAITING; i++)
        if (actions->list[i].kind == BLOCKS_START)
            enter_phase(game, BLOCKS_GETTING_READY, BLOCKS_READY, events);
}

static Standing standing(const void *state)
{
    const Blocks *game = state;
    bool is_classic = game->mode == CLASSIC;
    return (Standing){game->phase == BLOCKS_OVER,
                      game->won,
                      game->phase == BLOCKS_WAITING,
                      is_classic ? game->classic.lines : game->sides[0].score,
                      is_classic ? 1 : side_level(game->sides),
                      game->phase >= BLOCKS_PLAYING ? game->ticks : 0};
}

const Rules BLOCKS_RULES = {1,        sizeof(Blocks), start,         tick, blocks_archive,
                            standing, blocks_report,  blocks_inspect};
