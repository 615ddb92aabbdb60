/* event_json.h: an event as the API shows it (docs/events.md). */
#pragma once

#include "base/json_writer.h"
#include "server/events/standings.h"

extern const char *const RANKING_WORDS[]; /* for each Ranking */

/* What is so at the moment of asking. */
typedef struct {
    int64_t now;
    int64_t entrants, pending;
    bool shows_seeds;
} EventFacts;

/* All the members of an event but "standings" and "me", into an object that is open. */
void put_event_members(JsonWriter *json, const HostedEvent *event, EventFacts facts);
/* One row of the standings, or null if `entrant` is NULL. */
void put_entrant(JsonWriter *json, const char *name, const Entrant *entrant, int round_count);
