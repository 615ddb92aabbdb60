/* storage.h: events in the database. A failure is left in the database, for database_settle.
 * Whoever changes an event does so inside a transaction. */
#pragma once

#include "server/database/database.h"
#include "server/events/event.h"

/* Gives it an id, and a code that no other has. False if no code could be made. */
bool events_add(Database *database, HostedEvent *event, int64_t now);
/* False if there is none. The code is read as people type it. */
bool events_find(Database *database, Span code, HostedEvent *event);
bool events_load(Database *database, int64_t id, HostedEvent *event);
/* Fills in their ids, newest first, and returns how many there are. */
int events_newest(Database *database, int64_t *ids, int most);
/* After event_start, event_end or event_extend. */
void events_save_clock(Database *database, const HostedEvent *event);
/* Its entries stay on the ordinary boards. */
void events_remove(Database *database, int64_t id);

bool events_has_entrant(Database *database, int64_t id, int64_t player);
int64_t events_count_entrants(Database *database, int64_t id);
/* How many of its entries have not been judged yet. */
int64_t events_count_pending(Database *database, int64_t id);
/* False if it is full. Joining twice does no harm. */
bool events_join(Database *database, int64_t id, int64_t player, int64_t now);
