/* parser.h: a new event, from the JSON in which the host describes it. */
#pragma once

#include "server/events/event.h"

/* What is wrong with a description, and where. */
typedef struct {
    Problem problem;
    const char *field; /* NULL if it is not JSON at all */
    int round;         /* from 1; 0 if it is not in a round */
} Mistake;

/* Fills in all but the id and the code. Unless it says that it waits, the event starts `now`. */
bool parse_event(Span text, int64_t now, HostedEvent *event, Mistake *mistake);
