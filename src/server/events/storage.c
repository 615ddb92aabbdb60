/* The tables `events`, `rounds` and `entrants`. An entry is a row of `replays` that names its event. */
#include "server/events/storage.h"

#include "server/secrets.h"

#include <stdio.h>

/* A spreadsheet or a number field would drop a leading zero, so there is none. */
static bool make_code(EventCode *code)
{
    Label first;
    Label rest;
    return make_secret("123456789", 1, &first) && make_secret("0123456789", EVENT_CODE_DIGITS - 1, &rest)
           && read_event_code(span_of(text_format("%s%s", first.text, rest.text).text), code);
}

/* It leaves the id 0 if the code is taken. */
static void insert_event(Database *database, HostedEvent *event, int64_t now)
{
    database_query(database,
                   "INSERT INTO events (code, title, minutes, tries, allows_bots, created_at, ends_at)"
                   " VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT (code) DO NOTHING RETURNING id",
                   VALUES(TEXT(event->code.digits), TEXT(event->title), NUMBER(event->minutes),
                          NUMBER(event->tries), TRUTH(event->allows_bots), NUMBER(now),
                          NUMBER(event->ends_at)));
    event->id = database_only_number(database);
}

bool events_add(Database *database, HostedEvent *event, int64_t now)
{
    enum { MOST_DRAWS = 20 };
    event->id = 0;
    for (int draw = 0; draw < MOST_DRAWS && !event->id && make_code(&event->code); draw++)
        insert_event(database, event, now);
    if (!event->id)
        return false;
    for (int i = 0; i < event->round_count; i++) {
        const Round *round = &event->rounds[i];
        database_query(database,
                       "INSERT INTO rounds (event, number, game, mode, rules, level, seed)"
                       " VALUES ($1, $2, $3, $4, $5, $6, $7)",
                       VALUES(NUMBER(event->id), NUMBER(i + 1), TEXT(round->game), TEXT(round->mode),
                              NUMBER(round->rules_version), NUMBER(round->level), NUMBER(round->seed)));
    }
    return true;
}

/* It gives a row for each round, with the event's own columns repeated in each. */
#define EVENT_WITH_ROUNDS                                                                                    \
    "SELECT id, code, title, minutes, tries, allows_bots, ends_at, revision, game, mode, rules, level, seed" \
    " FROM events JOIN rounds ON event = id"

static bool read_event_with_rounds(const Database *database, HostedEvent *event)
{
    enum { ID, CODE, TITLE, MINUTES, TRIES, ALLOWS_BOTS, ENDS_AT, REVISION, GAME, MODE, RULES, LEVEL, SEED };
    *event = (HostedEvent){
        .id = database_number(database, 0, ID),
        .minutes = (int)database_number(database, 0, MINUTES),
        .tries = (int)database_number(database, 0, TRIES),
        .allows_bots = database_number(database, 0, ALLOWS_BOTS) != 0,
        .ends_at = database_number(database, 0, ENDS_AT),
        .revision = database_number(database, 0, REVISION),
    };
    read_event_code(buffer_span(database_cell(database, 0, CODE)), &event->code);
    snprintf(event->title, sizeof event->title, "%s", database_text(database, 0, TITLE));

    for (int row = 0; row < database->row_count && row < MOST_ROUNDS; row++) {
        Round *round = &event->rounds[event->round_count++];
        snprintf(round->game, sizeof round->game, "%s", database_text(database, row, GAME));
        snprintf(round->mode, sizeof round->mode, "%s", database_text(database, row, MODE));
        round->rules_version = (int)database_number(database, row, RULES);
        round->level = (int)database_number(database, row, LEVEL);
        round->seed = database_number(database, row, SEED);
    }
    return database->row_count > 0;
}

bool events_find(Database *database, Span code, HostedEvent *event)
{
    EventCode wanted;
    if (!read_event_code(code, &wanted))
        return false;
    database_query(database, EVENT_WITH_ROUNDS " WHERE code = $1 ORDER BY number",
                   VALUES(TEXT(wanted.digits)));
    return read_event_with_rounds(database, event);
}

bool events_load(Database *database, int64_t id, HostedEvent *event)
{
    database_query(database, EVENT_WITH_ROUNDS " WHERE id = $1 ORDER BY number", VALUES(NUMBER(id)));
    return read_event_with_rounds(database, event);
}

int events_newest(Database *database, int64_t *ids, int most)
{
    database_query(database, "SELECT id FROM events ORDER BY id DESC LIMIT $1", VALUES(NUMBER(most)));
    for (int row = 0; row < database->row_count; row++)
        ids[row] = database_number(database, row, 0);
    return database->row_count;
}

void events_save_clock(Database *database, const HostedEvent *event)
{
    database_query(database, "UPDATE events SET minutes = $2, ends_at = $3 WHERE id = $1",
                   VALUES(NUMBER(event->id), NUMBER(event->minutes), NUMBER(event->ends_at)));
}

/* Here and elsewhere, "event <> 0" tells the database that its index of entries will do. */
void events_remove(Database *database, int64_t id)
{
    database_query(database, "UPDATE replays SET event = 0, round = 0 WHERE event = $1 AND event <> 0",
                   VALUES(NUMBER(id)));
    database_query(database, "DELETE FROM entrants WHERE event = $1", VALUES(NUMBER(id)));
    database_query(database, "DELETE FROM rounds WHERE event = $1", VALUES(NUMBER(id)));
    database_query(database, "DELETE FROM events WHERE id = $1", VALUES(NUMBER(id)));
}

bool events_has_entrant(Database *database, int64_t id, int64_t player)
{
    database_query(database, "SELECT 1 FROM entrants WHERE event = $1 AND player = $2",
                   VALUES(NUMBER(id), NUMBER(player)));
    return database->row_count > 0;
}

int64_t events_count_entrants(Database *database, int64_t id)
{
    database_query(database, "SELECT COUNT(*) FROM entrants WHERE event = $1", VALUES(NUMBER(id)));
    return database_only_number(database);
}

int64_t events_count_pending(Database *database, int64_t id)
{
    database_query(database,
                   "SELECT COUNT(*) FROM replays WHERE event = $1 AND event <> 0 AND status = 'pending'",
                   VALUES(NUMBER(id)));
    return database_only_number(database);
}

bool events_join(Database *database, int64_t id, int64_t player, int64_t now)
{
    if (events_has_entrant(database, id, player))
        return true;
    if (events_count_entrants(database, id) >= MOST_ENTRANTS)
        return false;
    /* It goes by way of `players`, in case this one has been removed a moment ago. */
    database_query(database,
                   "INSERT INTO entrants (event, player, joined_at)"
                   " SELECT CAST($1 AS BIGINT), id, CAST($3 AS BIGINT) FROM players WHERE id = $2",
                   VALUES(NUMBER(id), NUMBER(player), NUMBER(now)));
    database_query(database, "UPDATE events SET revision = revision + 1 WHERE id = $1", VALUES(NUMBER(id)));
    return true;
}
