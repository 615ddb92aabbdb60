/* verdict.h: waiting until the server has played a replay, and telling what it found. */
#pragma once

#include "lab/send/line.h"
#include "runs/replay.h"

/* True if the replay was verified. The verdict is then the line's last answer. */
bool await_verdict(Line *line, int64_t replay_id, const Replay *replay, Problem *problem);
void print_verdict(const Json *verdict, const Replay *replay, Language language);
