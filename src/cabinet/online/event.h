/* event.h: a visit to an event. */
#pragma once

#include "cabinet/screen.h"

struct EventVisit *event_visit_create(void);
void event_visit_destroy(struct EventVisit *visit);
