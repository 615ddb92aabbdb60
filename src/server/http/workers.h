/* workers.h: threads that answer requests, so that the socket thread never waits. */
#pragma once

#include "server/http/exchange.h"

typedef struct Job {
    struct Job *next; /* in its queue */
    Exchange exchange;
    size_t bytes_reserved; /* for its body */
    double began_at;
    void *asker; /* only the socket thread touches this; NULL once the connection has gone */
} Job;

/* `wake` is called on a worker when a job is done. */
void workers_start(const Config *config, void (*wake)(void));
/* False if too many are waiting. */
bool workers_take(Job *job);
/* NULL if none is done. */
Job *workers_finished(void);
void workers_stop(void);
