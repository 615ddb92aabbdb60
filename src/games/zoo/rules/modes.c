/* A whole game of Zoo: one board, or in versus two that drain each other's bars. */
#include "games/zoo/rules/rules.h"

#include "base/numbers.h"

/* Both boards of a versus game get the same seed, and so the same deal. */
static void start_board(Zoo *zoo, int seat, const Setup *setup)
{
    *zoo = (Zoo){
        .mode = (ZooMode)setup->mode,
        .rules_version = setup->rules_version,
        .seat = seat,
        .rng = rng_start((uint64_t)setup->seed, STREAM_RULES),
        .binoculars = setup->options[OPTION_BINOCULARS],
    };
    if (zoo->mode != ZOO_VERSUS) {
        zoo_set_out_level(zoo, setup->level);
        return;
    }
    zoo->rival = setup->level; /* in versus, that is the choice of a rival */
    if (zoo->rival == SECOND_PLAYER)
        zoo->binoculars = 0;
    zoo_set_out_level(zoo, 1);
}

static void start(void *state, const Setup *setup)
{
    Zoo *boards = state;
    start_board(&boards[0], 0, setup);
    if (setup->mode == ZOO_VERSUS)
        start_board(&boards[1], 1, setup);
}

static void drain_rival(Zoo *zoo, Zoo *rival)
{
    rival->bar = max_int(0, rival->bar - zoo->attack);
    zoo->attack = 0;
}

/* Drains come after both boards have moved, so that neither seat has the first word. */
static void settle_versus(Zoo *boards, Events *events)
{
    drain_rival(&boards[0], &boards[1]);
    drain_rival(&boards[1], &boards[0]);
    bool both_have_time = boards[0].bar > 0 && boards[1].bar > 0;
    if (boards[0].phase != PHASE_PLAYING || both_have_time)
        return;
    for (int seat = 0; seat < VERSUS_BOARDS; seat++) {
        bool won = boards[seat].bar > 0; /* in a draw, neither has */
        zoo_end(&boards[seat], won);
        add_event(events, (Event){.seat = seat, .kind = ZOO_ENDED});
    }
}

static void tick(void *state, const Actions *actions, Events *events)
{
    Zoo *boards = state;
    int board_count = zoo_board_count(boards);
    for (int seat = 0; seat < board_count; seat++) {
        int first_new_event = events->count;
        zoo_tick_board(&boards[seat], actions, events);
        for (int i = first_new_event; i < events->count; i++) /* a board leaves its events unsigned */
            events->list[i].seat = seat;
    }
    if (boards->mode == ZOO_VERSUS)
        settle_versus(boards, events);
}

/* For the first board. Only versus ranks by time, so only it gives its clock. Zen is never won or
 * lost, and waits for its player all the time. */
static Standing standing(const void *state)
{
    const Zoo *zoo = state;
    bool is_zen = zoo->mode == ZOO_ZEN;
    return (Standing){.over = zoo_is_over(zoo),
                      .won = zoo->phase == PHASE_WON && !is_zen,
                      .waiting = zoo->phase == PHASE_WAITING || (is_zen && !zoo_is_over(zoo)),
                      .score = zoo->score,
                      .level = zoo->level,
                      .clock = zoo->mode == ZOO_VERSUS ? zoo->clock : 0};
}

const Rules ZOO_RULES = {
    .version = 1, /* quest alone is ahead of this: see its Mode in zoo.c */
    .state_size = VERSUS_BOARDS * sizeof(Zoo),
    .start = start,
    .tick = tick,
    .archive = zoo_archive,
    .standing = standing,
    .report = zoo_report,
    .inspect = zoo_inspect,
};
