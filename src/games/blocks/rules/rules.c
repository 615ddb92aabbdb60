/* A whole game: waiting, getting ready, playing, and how each mode ends. */
#include "games/blocks/rules/rules.h"

#include "base/numbers.h"

enum { MOST_WAITING_GARBAGE = 999 };

static void start(void *state, const Setup *setup)
{
    Blocks *game = state;
    game->mode = (BlocksMode)setup->mode;
    game->is_online = setup->is_online;
    if (game->mode == CLASSIC) {
        classic_start(&game->classic, rng_start((uint64_t)setup->seed, STREAM_RULES), NULL);
        return;
    }
    /* The setup's level is the speed to start at in marathon, and the choice of a rival in versus. */
    int first_level = game->mode == MARATHON ? setup->level : 1;
    if (game->mode == VERSUS)
        game->rival = setup->level;
    Handling handling = {
        .das = setup->options[OPTION_DAS],
        .arr = setup->options[OPTION_ARR],
        .spawn_wait = setup->options[OPTION_SPAWN_WAIT],
        .clear_wait = setup->options[OPTION_CLEAR_WAIT],
    };
    for (int seat = 0; seat < blocks_side_count(game); seat++)
        side_start(&game->sides[seat], seat, setup->seed, first_level, handling);
}

static void enter_phase(Blocks *game, BlocksPhase phase, BlocksEvent event, Events *events)
{
    game->phase = phase;
    if (phase != BLOCKS_OVER)
        game->ticks = 0;
    add_event(events, (Event){.kind = (int)event});
}

static bool has_won(const Blocks *game)
{
    switch (game->mode) {
    case MARATHON: return game->sides[0].lines >= MARATHON_ROWS;
    case SPRINT: return game->sides[0].lines >= SPRINT_ROWS;
    case ULTRA: return game->ticks >= ULTRA_TICKS;
    case VERSUS: return side_is_out(&game->sides[1]) && !side_is_out(&game->sides[0]);
    case CLASSIC: break; /* it goes on until it is lost */
    }
    return false;
}

/* Hands a seat's attack to its rival: at once, or in a room FLIGHT_TICKS later. */
static void send_rows(Blocks *game, int seat)
{
    Side *sender = &game->sides[seat];
    Side *rival = &game->sides[other_seat(seat)];
    int slot = game->ticks % FLIGHT_TICKS;
    int arriving = game->is_online ? game->rows_in_flight[slot][seat] : sender->outgoing;
    game->rows_in_flight[slot][seat] = sender->outgoing;
    sender->outgoing = 0;
    rival->garbage = min_int(rival->garbage + arriving, MOST_WAITING_GARBAGE);
}

static void play(Blocks *game, const Actions *actions, Events *events)
{
    game->ticks++;
    if (game->mode == CLASSIC)
        keypad_tick(&game->keypad, &game->classic, actions, events);
    for (int seat = 0; seat < blocks_side_count(game); seat++)
        side_tick(&game->sides[seat], actions, events);
    if (game->mode == VERSUS) { /* after both have moved, so that neither has the first word */
        send_rows(game, 0);
        send_rows(game, 1);
    }
    game->won = has_won(game);
    if (game->won || game->classic.over || side_is_out(&game->sides[0]))
        enter_phase(game, BLOCKS_OVER, BLOCKS_ENDED, events);
}

/* An arrow that is held before Go is then ready to repeat. */
static void follow_keys_before_go(Blocks *game, const Actions *actions)
{
    for (int seat = 0; seat < blocks_side_count(game); seat++)
        side_follow_keys(&game->sides[seat], actions);
}

static bool has_start(const Actions *actions)
{
    for (int i = 0; i < actions->count; i++)
        if (actions->list[i].kind == BLOCKS_START)
            return true;
    return false;
}

static void tick(void *state, const Actions *actions, Events *events)
{
    Blocks *game = state;
    switch (game->phase) {
    case BLOCKS_WAITING:
        follow_keys_before_go(game, actions);
        if (has_start(actions))
            enter_phase(game, BLOCKS_GETTING_READY, BLOCKS_READY, events);
        break;
    case BLOCKS_GETTING_READY:
        follow_keys_before_go(game, actions);
        game->ticks++;
        if (game->ticks == READY_TICKS)
            enter_phase(game, BLOCKS_PLAYING, BLOCKS_GO, events);
        break;
    case BLOCKS_PLAYING: play(game, actions, events); break;
    case BLOCKS_OVER: break;
    }
}

static Standing standing(const void *state)
{
    const Blocks *game = state;
    bool has_begun = game->phase == BLOCKS_PLAYING || game->phase == BLOCKS_OVER;
    int64_t score = game->classic.lines;
    int level = 1;
    if (game->mode != CLASSIC) {
        score = game->sides[0].score;
        level = side_level(&game->sides[0]);
    }
    return (Standing){
        .over = game->phase == BLOCKS_OVER,
        .won = game->won,
        .waiting = game->phase == BLOCKS_WAITING,
        .score = score,
        .level = level,
        .clock = has_begun ? game->ticks : 0,
    };
}

const Rules BLOCKS_RULES = {
    .version = 1,
    .state_size = sizeof(Blocks),
    .start = start,
    .tick = tick,
    .archive = blocks_archive,
    .standing = standing,
    .report = blocks_report,
    .inspect = blocks_inspect,
};
