/* verifier.h: the threads that play the replays that were sent, and rank those that are true. */
#pragma once

#include "server/server.h"

void verifier_start(const Config *config);
/* A replay has just joined the queue. */
void verifier_wake(void);
void verifier_stop(void);
