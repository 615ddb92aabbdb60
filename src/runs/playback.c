#include "runs/playback.h"

#include "base/memory.h"
#include "base/numbers.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { KEYFRAME_TICKS = 15 * TICKS_PER_SECOND, HEAVY_KEYFRAME_TICKS = 2 * TICKS_PER_SECOND };

/* Loading into a played state takes the longer the more of it has to change. */
enum { LONGEST_HEAVY_LEAP_TICKS = 12 * TICKS_PER_SECOND };

void playback_rewind(Playback *playback, Run *run)
{
    run_start(run, playback->replay.game, playback->replay.setup);
    playback->next_input = 0;
}

bool playback_is_over(const Playback *playback, const Run *run)
{
    return run->tick >= playback->replay.ticks || run_standing(run).over;
}

void playback_step(Playback *playback, Run *run)
{
    const Replay *replay = &playback->replay;
    Actions actions;
    actions.count = 0;
    while (playback->next_input < replay->input_count
           && replay->inputs[playback->next_input].tick == run->tick) {
        add_action(&actions, replay->inputs[playback->next_input].action);
        playback->next_input++;
    }
    run_tick(run, &actions);
}

static int ticks_between_keyframes(const Playback *playback)
{
    int ticks = replay_is_heavy(&playback->replay) ? HEAVY_KEYFRAME_TICKS : KEYFRAME_TICKS;
    return ticks << playback->thinnings;
}

static void drop_every_other_keyframe(Playback *playback)
{
    for (size_t i = 0; i < playback->keyframe_count; i++) {
        if (i % 2 == 0) {
            playback->keyframes[i / 2] = playback->keyframes[i];
        } else {
            playback->keyframe_bytes -= playback->keyframes[i].size;
            buffer_free(&playback->keyframes[i]);
        }
    }
    playback->keyframe_count = (playback->keyframe_count + 1) / 2;
    playback->thinnings++;
}

/* A buffer that has grown has room to spare, so the one that is kept is a copy of just the right size. */
static void add_keyframe(Playback *playback, const Run *run)
{
    run_snapshot(run, &playback->scratch);
    size_t size = playback->scratch.size;
    Buffer keyframe = {.data = allocate(size + 1, 1), .size = size, .capacity = size + 1};
    memcpy(keyframe.data, buffer_text(&playback->scratch), size);
    playback->keyframes =
        grow(playback->keyframes, &playback->keyframe_capacity, playback->keyframe_count + 1, sizeof(Buffer));
    playback->keyframes[playback->keyframe_count++] = keyframe;
    playback->keyframe_bytes += size;
    while (playback->keyframe_bytes > MOST_KEYFRAME_BYTES && playback->keyframe_count > 1)
        drop_every_other_keyframe(playback);
}

void playback_tick(Playback *playback, Run *run)
{
    if (run->tick == (int)playback->keyframe_count * ticks_between_keyframes(playback))
        add_keyframe(playback, run);
    playback_step(playback, run);
}

bool playback_leap(Playback *playback, Run *run, int tick)
{
    const Replay *replay = &playback->replay;
    tick = clamp_int(tick, 0, replay->ticks);
    int spacing = ticks_between_keyframes(playback);
    int keyframe = min_int(tick / spacing, (int)playback->keyframe_count - 1);
    bool must_go_back = tick < run->tick;
    bool can_skip_ahead = keyframe * spacing > run->tick;
    if (keyframe < 0 || (!must_go_back && !can_skip_ahead))
        return false;
    if (replay_is_heavy(replay)) {
        int here = run->tick / spacing, reach = max_int(1, LONGEST_HEAVY_LEAP_TICKS / spacing);
        keyframe = clamp_int(keyframe, here - reach, here + reach);
    }
    run_reload(run, buffer_span(&playback->keyframes[keyframe]), keyframe * spacing);
    playback->next_input = 0;
    while (playback->next_input < replay->input_count
           && replay->inputs[playback->next_input].tick < run->tick)
        playback->next_input++;
    return true;
}

void playback_seek(Playback *playback, Run *run, int tick, int most_ticks)
{
    while (playback_leap(playback, run, tick))
        continue;
    for (int played = 0; played < most_ticks && run->tick < tick && !playback_is_over(playback, run);
         played++)
        playback_tick(playback, run);
}

void play_up_to_level(const Replay *replay, int level, Run *run)
{
    Playback playback = {.replay = *replay}; /* borrowed, so it is not freed */
    playback_rewind(&playback, run);
    while (!playback_is_over(&playback, run) && run_standing(run).level < level)
        playback_step(&playback, run);
    run->events.count = 0;
}

bool playback_check(const Playback *playback, const Run *run, Problem *problem)
{
    const Replay *claim = &playback->replay;
    Standing standing = run_standing(run);
    if (run->tick != claim->ticks)
        return fail(problem, "리플레이가 바뀌었습니다: %d틱이라고 하지만 게임은 %d틱에 끝납니다",
                    "the replay was altered: it claims %d ticks, but the game ends after %d", claim->ticks,
                    run->tick);
    if (standing.score != claim->standing.score)
        return fail(problem,
                    "리플레이가 바뀌었습니다: %" PRId64 "점이라고 하지만 다시 해 보면 %" PRId64 "점입니다",
                    "the replay was altered: it claims %" PRId64 " points, but its inputs score %" PRId64,
                    claim->standing.score, standing.score);
    if (standing.over != claim->standing.over || standing.won != claim->standing.won
        || standing.level != claim->standing.level || standing.clock != claim->standing.clock
        || run_hash(run) != claim->hash)
        return fail(problem, "리플레이가 바뀌었습니다: 입력대로 하면 적힌 것과 다르게 끝납니다",
                    "the replay was altered: its inputs do not lead to the state that it claims");
    return true;
}

bool playback_verify(Playback *playback, Run *run, Problem *problem)
{
    playback_rewind(playback, run);
    while (!playback_is_over(playback, run))
        playback_step(playback, run);
    return playback_check(playback, run, problem);
}

void playback_free(Playback *playback)
{
    for (size_t i = 0; i < playback->keyframe_count; i++)
        buffer_free(&playback->keyframes[i]);
    free(playback->keyframes);
    buffer_free(&playback->scratch);
    replay_free(&playback->replay);
    *playback = (Playback){0};
}
