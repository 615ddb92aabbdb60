/* likeness.h: whether two replays are one person's one play, judged by their inputs. */
#pragma once

#include "runs/replay.h"

/* For two of the same game, mode, level and seed. `shared_steps` is how often their scores changed, if they
 * changed alike, and otherwise 0. */
bool are_one_play(const Replay *one, const Replay *other, int shared_steps);
