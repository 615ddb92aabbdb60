/* workers.h: threads that answer requests, so that the HTTP thread never waits. */
#pragma once

#include "server/http/exchange.h"

typedef struct Job {
    struct Job *next; /* in its queue */
    double queued_at; /* in steady_seconds */
    Exchange exchange;
} Job;

/* `wake` is called when there is a finished job to fetch. */
void workers_start(const Config *config, void (*wake)(void));
/* False, with the refusal made, if too many are waiting. */
bool workers_take(Job *job);
/* NULL if none is done. */
Job *workers_finished(void);
/* Finishes with a 503 the jobs that wait for a database which is getting nowhere. */
void workers_refuse_stuck(double now);
/* Jobs that are begun are finished, and the rest are refused. */
void workers_stop(void);
