/* entries.h: what the rest of the server asks of events: whether a replay can be entered, and how it did. */
#pragma once

#include "base/json_writer.h"
#include "media/text.h"
#include "runs/replay.h"
#include "server/database/database.h"
#include "server/http/exchange.h"

typedef struct {
    /* If it is taken: for the columns `event` and `round` of its row in `replays`. Rounds count from 1. */
    int64_t event;
    int round;

    /* If it is not: for refuse_because. */
    HttpStatus status;
    const char *cause;
    Label why;
} Entry;

/* Call it in the transaction that stores the replay, before storing it. An entry that is taken joins its
 * player to the event; one that is not changes nothing. `code` is as it was sent. `ago` is how many seconds
 * before now the game ended, or -1 if the sender did not say. `round` is the one that the sender meant, or 0:
 * it matters only where several rounds are alike. */
bool event_takes_entry(Database *database, const char *code, int64_t player, const Replay *replay,
                       int64_t ago, int round, Entry *entry);

/* Writes the member "event": {code, round, place, points, rank}. `place` and `points` are the player's in
 * that round, and `rank` is in the whole event. It is null if `event` is 0 or has been deleted. It asks the
 * database, so the last answer is lost. */
void event_put_entry(Database *database, JsonWriter *json, int64_t event, int round, int64_t player);

/* Standings are worked out once and remembered, until this is called. So call it in every transaction that
 * judges or removes a player's replay, or renames or removes the player (before their rows in `entrants` go).
 */
void events_note_change(Database *database, int64_t player);
