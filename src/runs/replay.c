#include "runs/replay.h"

#include "base/memory.h"
#include "runs/wire.h"

#include <stdlib.h>

enum { SLIGHT_TICKS = 3 * TICKS_PER_SECOND };

void replay_begin(Replay *replay, const Run *run, bool by_bot)
{
    replay_free(replay);
    *replay = (Replay){.game = run->game, .setup = run->setup, .by_bot = by_bot};
    replay->setup.map = buffer_keep(&replay->map, run->setup.map);
}

void replay_add_entrant(Replay *replay, const char *name)
{
    copy_tidy_name(span_of(name), replay->entrant_names[replay->entrant_count]);
    replay->entrant_count++;
}

bool replay_may_be_ranked(const Replay *replay)
{
    return replay->entrant_count == 0 && setup_is_ranked(replay->game, &replay->setup);
}

bool replay_is_heavy(const Replay *replay)
{
    return replay->game->modes[replay->setup.mode].is_heavy;
}

void replay_record_tick(Replay *replay, Run *run, const Actions *actions)
{
    for (int i = 0; i < actions->count; i++) {
        replay->inputs =
            grow(replay->inputs, &replay->input_capacity, replay->input_count + 1, sizeof(Input));
        replay->inputs[replay->input_count++] = (Input){run->tick, actions->list[i]};
    }
    run_tick(run, actions);
    replay->ticks = run->tick;
}

bool replay_is_full(const Replay *replay)
{
    return replay->ticks >= MOST_RUN_TICKS || replay->input_count + MOST_ACTIONS > MOST_INPUTS;
}

/* Time before the first move does not count. */
bool replay_is_slight(const Replay *replay, int from_tick)
{
    for (size_t i = 0; i < replay->input_count; i++)
        if (replay->inputs[i].tick >= from_tick)
            return replay->ticks - replay->inputs[i].tick < SLIGHT_TICKS;
    return true;
}

void replay_cut(Replay *replay, int tick)
{
    while (replay->input_count && replay->inputs[replay->input_count - 1].tick >= tick)
        replay->input_count--;
    replay->ticks = tick;
}

void replay_conclude(Replay *replay, const Run *run)
{
    replay->standing = run_standing(run);
    replay->hash = run_hash(run);
}

void replay_free(Replay *replay)
{
    free(replay->inputs);
    buffer_free(&replay->map);
    *replay = (Replay){0};
}
