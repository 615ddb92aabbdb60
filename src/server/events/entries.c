/* Takes a replay as an entry or says why not, and tells how an entry has done. */
#include "server/events/entries.h"

#include "server/events/storage.h"
#include "server/events/tally.h"

#include <inttypes.h>
#include <time.h>

/* Returns false. */
static bool turn_down(Entry *entry, const char *cause, Label why)
{
    *entry = (Entry){.status = STATUS_CONFLICT, .cause = cause, .why = why};
    return false;
}

/* One that is still to be judged counts, or a player could send many at once. */
static void count_tries(Database *database, const HostedEvent *event, int64_t player, int used[MOST_ROUNDS])
{
    enum { ROUND, COUNT };
    database_query(database,
                   "SELECT round, COUNT(*) FROM replays"
                   " WHERE event = $1 AND event <> 0 AND player = $2 AND status <> 'rejected' GROUP BY round",
                   VALUES(NUMBER(event->id), NUMBER(player)));
    for (int row = 0; row < database->row_count; row++) {
        int64_t round = database_number(database, row, ROUND) - 1;
        if (round >= 0 && round < event->round_count)
            used[round] = (int)database_number(database, row, COUNT);
    }
}

static Label why_no_round(const Replay *replay)
{
    const Setup *setup = &replay->setup;
    return text_format("no round of this event is %s %s at level %d with seed %" PRId64
                       ", rules %d and the options that this replay has",
                       replay->game->id, replay->game->modes[setup->mode].id, setup->level, setup->seed,
                       setup->rules_version);
}

bool event_takes_entry(Database *database, const char *code, int64_t player, const Replay *replay,
                       int64_t ago, int round, Entry *entry)
{
    HostedEvent event;
    if (!events_find(database, span_of(code), &event)) {
        *entry = (Entry){.status = STATUS_NOT_FOUND,
                         .cause = "no-such-event",
                         .why = {"there is no event with that code"}};
        return false;
    }
    int64_t now = time(NULL);
    if (event_state(&event, now) == EVENT_WAITING)
        return turn_down(entry, "event-waiting", (Label){"the event has not started"});
    if (!event_is_in_time(&event, now, ago))
        return turn_down(entry, "event-ended", (Label){"the event has ended"});

    if (replay->entrant_count > 0)
        return turn_down(entry, "not-a-round", (Label){"its rivals were chosen by whoever ran it"});

    int tries_used[MOST_ROUNDS] = {0};
    count_tries(database, &event, player, tries_used);
    int index = event_round_for(&event, replay->game, &replay->setup, round - 1, tries_used);
    if (index == NO_ROUND)
        return turn_down(entry, "not-a-round", why_no_round(replay));
    if (replay->by_bot && !event.allows_bots)
        return turn_down(entry, "no-bots", (Label){"this event does not take bots' replays"});
    if (tries_used[index] >= event.tries)
        return turn_down(
            entry, "no-tries",
            text_format("no tries are left in round %d: each player has %d", index + 1, event.tries));
    if (!events_join(database, event.id, player, now))
        return turn_down(entry, "event-full",
                         text_format("an event takes at most %d players", MOST_ENTRANTS));

    events_note_change(database, player);
    *entry = (Entry){.event = event.id, .round = index + 1};
    return true;
}

void event_put_entry(Database *database, JsonWriter *json, int64_t event, int round, int64_t player)
{
    HostedEvent hosted;
    if (!event || !events_load(database, event, &hosted) || round < 1 || round > hosted.round_count) {
        json_put_null(json, "event");
        return;
    }
    Tally tally = tally_of(database, &hosted);
    const Entrant *entrant = standings_find(&tally.standings, player);
    if (entrant) {
        const RoundResult *result = &entrant->rounds[round - 1];
        json_open_object(json, "event");
        json_put_text(json, "code", hosted.code.digits);
        json_put_number(json, "round", round);
        json_put_number_or_null(json, "place", result->place, result->place > 0);
        json_put_number(json, "points", result->points);
        json_put_number(json, "rank", entrant->rank);
        json_close_object(json);
    } else {
        json_put_null(json, "event");
    }
    standings_free(&tally.standings);
}

void events_note_change(Database *database, int64_t player)
{
    database_query(database,
                   "UPDATE events SET revision = revision + 1"
                   " WHERE id IN (SELECT event FROM entrants WHERE player = $1)",
                   VALUES(NUMBER(player)));
}
