/* A visit to an event. */
#include "cabinet/online/event.h"

#include "base/memory.h"

#include <stdio.h>
#include <stdlib.h>

typedef struct EventVisit {
    char code[EVENT_CODE_SIZE];
} EventVisit;

EventVisit *event_visit_create(void)
{
    return allocate(1, sizeof(EventVisit));
}

void event_visit_destroy(EventVisit *visit)
{
    free(visit);
}

void cabinet_join_event(Cabinet *cabinet, const char *code)
{
    snprintf(cabinet->event->code, sizeof cabinet->event->code, "%s", code);
}
