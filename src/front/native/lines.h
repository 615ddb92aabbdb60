/* lines.h: playing with lines in and lines out, for pipes and screen readers. It is what --plain does. */
#pragma once

#include "front/native/arguments.h"
#include "runs/account.h"
#include "runs/launch.h"

/* A ranked result goes to the outbox too, unless its owner is nobody, and `key` is then its key there.
 * Returns the exit status. */
int play_in_lines(const Arguments *arguments, Launch launch, Owner owner, uint64_t *key);
