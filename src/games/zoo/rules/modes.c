/* A whole game of Zoo: one board, or in versus two that drain each other's bars. */
#include "games/zoo/rules/rules.h"

#include "base/numbers.h"

static void start(void *state, const Setup *setup)
{
    Zoo *boards = state;
    bool is_versus = setup->mode == ZOO_VERSUS;
    for (int seat = 0; seat < (is_versus ? 2 : 1); seat++) {
        Zoo *zoo = &boards[seat];
        *zoo = (Zoo){.mode = (ZooMode)setup->mode, .seat = seat, .rival = is_versus ? setup->level : 0};
        zoo->rules_version = setup->rules_version;
        zoo->rng = rng_start((uint64_t)setup->seed, STREAM_RULES);
        zoo->binoculars = zoo->rival == SECOND_PLAYER ? 0 : setup->options[OPTION_BINOCULARS];
        zoo_set_out_level(zoo, is_versus ? 1 : setup->level);
    }
}

int zoo_board_count(const Zoo *boards)
{
    return boards->mode == ZOO_VERSUS ? 2 : 1;
}

/* Drains come after both boards have moved, so that neither seat has the first word. */
static void settle_versus(Zoo *boards, Events *events)
{
    for (int seat = 0; seat < 2; seat++) {
        boards[!seat].bar = max_int(0, boards[!seat].bar - boards[seat].attack);
        boards[seat].attack = 0;
    }
    if (boards[0].phase != PHASE_PLAYING || (boards[0].bar && boards[1].bar))
        return;
    for (int seat = 0; seat < 2; seat++)
        zoo_end(&boards[seat], boards[seat].bar > 0);
    add_event(events, (Event){.kind = ZOO_ENDED});
    add_event(events, (Event){1, ZOO_ENDED});
}

static void tick(void *state, const Actions *actions, Events *events)
{
    Zoo *boards = state;
    for (int seat = 0; seat < zoo_board_count(boards); seat++) {
        int first = events->count;
        zoo_tick_board(&boards[seat], actions, events);
        for (int i = first; i < events->count; i++)
            events->list[i].seat = seat;
    }
    if (boards->mode == ZOO_VERSUS)
        settle_versus(boards, events);
}

static Standing standing(const void *state)
{
    const Zoo *zoo = state;
    return (Standing){.over = zoo->phase == PHASE_LOST || zoo->phase == PHASE_WON,
                      .won = zoo->phase == PHASE_WON,
                      .waiting = zoo->phase == PHASE_WAITING,
                      .score = zoo->score,
                      .level = zoo->level,
                      .clock = zoo->mode == ZOO_VERSUS ? zoo->clock : 0};
}

const Rules ZOO_RULES = {
    .version = 1,
    .state_size = 2 * sizeof(Zoo),
    .start = start,
    .tick = tick,
    .archive = zoo_archive,
    .standing = standing,
    .report = zoo_report,
    .inspect = zoo_inspect,
};
