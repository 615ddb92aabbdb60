/* event.h: an event that a host holds, and its rules (docs/events.md). No database or clock is touched here.
 *
 *   event.c       its code, its clock, and which round a replay belongs to
 *   parser.c      a new one, from the host's JSON
 *   standings.c   places, points and ranks
 *   storage.c     events in the database
 *   tally.c       their standings from the database, remembered until they change
 *   entries.c     taking a replay as an entry
 *
 * A game's rules have an `Event` of their own, which is why this kind is a HostedEvent. */
#pragma once

#include "games/game.h"
#include "server/server.h"

enum {
    EVENT_CODE_DIGITS = 6,
    LONGEST_EVENT_TITLE = 80, /* characters */
    MOST_EVENT_MINUTES = 7 * 24 * 60,
    MOST_TRIES = 1000, /* in each round */
    MOST_ROUNDS = 20,
    MOST_ENTRANTS = 2000,

    SECONDS_PER_MINUTE = 60,
    LATE_END_SECONDS = 5,           /* a game that is stopped at time-up may end this much after it */
    LATE_ARRIVAL_SECONDS = 10 * 60, /* for a device that was offline at the end */

    ANY_SEED = -1,
    NO_ROUND = -1,
};

/* The game and the mode are kept by their ids, since the database may outlive a game. */
typedef struct {
    char game[32], mode[32];
    int rules_version, level;
    int64_t seed; /* or ANY_SEED */
} Round;

typedef struct {
    char digits[EVENT_CODE_DIGITS + 1];
} EventCode;

typedef struct {
    int64_t id;
    EventCode code;
    char title[4 * LONGEST_EVENT_TITLE + 1]; /* a character takes up to four bytes */
    int minutes, tries;
    bool allows_bots;
    int64_t ends_at;  /* 0 while it waits to be started */
    int64_t revision; /* rises whenever its standings may have changed */
    Round rounds[MOST_ROUNDS];
    int round_count;
} HostedEvent;

/* As people type it: spaces, dashes and full-width digits will do. False unless it has six digits. */
bool read_event_code(Span typed, EventCode *code);

typedef enum { EVENT_WAITING, EVENT_OPEN, EVENT_ENDED } EventState;

EventState event_state(const HostedEvent *event, int64_t now);
/* All of its length while it waits. */
int64_t event_seconds_to_go(const HostedEvent *event, int64_t now);
/* For a game that arrives `now`, and ended `ago` seconds before. */
bool event_is_in_time(const HostedEvent *event, int64_t now, int64_t ago);

/* Starting and ending change nothing the second time. */
void event_start(HostedEvent *event, int64_t now);
void event_end(HostedEvent *event, int64_t now);
/* One that has ended is open again for that long. False if more than MOST_EVENT_MINUTES would be left. */
bool event_extend(HostedEvent *event, int minutes, int64_t now);

/* NULL if this server lacks the game or the mode. */
const Mode *mode_by_ids(const char *game_id, const char *mode_id);
const Mode *round_mode(const Round *round);

/* The index of the round in which a game with this setup counts, or NO_ROUND. A round that names its seed
 * comes before one that takes any. Among rounds that are alike it is the one that was `meant`, and failing
 * that the first in which the player has used the fewest tries. */
int event_round_for(const HostedEvent *event, const Game *game, const Setup *setup, int meant,
                    const int tries_used[MOST_ROUNDS]);
