/* likeness.h: whether two replays are one person's one play, judged by their inputs. */
#pragma once

#include "runs/replay.h"

/* For two of the same game, mode, level and seed that have a mark in common (copies.h). `step_count` is how
 * often the score of one of them changed. */
bool are_one_play(const Replay *one, const Replay *other, int step_count);
