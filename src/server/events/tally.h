/* tally.h: an event's standings, from the database.
 *
 * A whole class asks for them every few seconds, so the latest are remembered. They are never stale: every
 * change raises the event's revision in the database, whichever server makes it, and what is remembered is
 * used only for the revision that it was made for. */
#pragma once

#include "server/database/database.h"
#include "server/events/standings.h"

typedef struct {
    Standings standings;
    int pending; /* entries that have not been judged yet */
} Tally;

/* As of the event's revision, or later. Release it with standings_free. */
Tally tally_of(Database *database, const HostedEvent *event);
