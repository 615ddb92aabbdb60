/* playback.h: playing a replay again, to watch it or to check it. */
#pragma once

#include "runs/replay.h"

/* Start one as {0}, decode into its replay, and rewind. */
typedef struct {
    Replay replay;
    size_t next_input;

    /* Snapshots taken on the way, evenly spaced, so that seeking back is quick. */
    Buffer *keyframes;
    size_t keyframe_count, keyframe_capacity;
    size_t keyframe_bytes;
    int thinnings;  /* how often every other one has been dropped, to stay within MOST_KEYFRAME_BYTES */
    Buffer scratch; /* each is made here first */
} Playback;

enum { MOST_KEYFRAME_BYTES = 48 << 20 };

void playback_rewind(Playback *playback, Run *run);
bool playback_is_over(const Playback *playback, const Run *run);
void playback_tick(Playback *playback, Run *run);
/* The same, keeping no keyframes. */
void playback_step(Playback *playback, Run *run);
/* Loads a keyframe on the way to that tick. False if none is of use, and the rest has to be played. A heavy
 * mode goes only so far at a time. */
bool playback_leap(Playback *playback, Run *run, int tick);
/* Leaps, and then plays. It stops short once it has played `most_ticks`. */
void playback_seek(Playback *playback, Run *run, int tick, int most_ticks);
/* Plays a replay from its start until its game comes to a level. */
void play_up_to_level(const Replay *replay, int level, Run *run);
/* Once it is over: did the run end as the replay claims? */
bool playback_check(const Playback *playback, const Run *run, Problem *problem);
/* Plays from the start to the end, keeping no keyframes, and checks. */
bool playback_verify(Playback *playback, Run *run, Problem *problem);
void playback_free(Playback *playback);
