/* Reads an event's entries, ranks them, and remembers the answer for the other workers. */
#include "server/events/tally.h"

#include "runs/target.h"

#include <pthread.h>
#include <string.h>

enum { REMEMBERED_EVENTS = 32 };

typedef struct {
    int64_t id, revision;
    EventCode code; /* a database that is put back from a copy may give an id out again */
    Tally tally;
} Memory;

/* An event's place among these goes by its id, so a new one pushes out one that is much older. */
static Memory memories[REMEMBERED_EVENTS];
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER; /* whoever touches them must hold it */

enum { PLAYER, NAME, ROUND, STATUS, REPLAY, MERIT, SCORE, CLOCK, WON, BY_BOT };

static void count_entry(const Database *database, int row, const Mode *mode, RoundResult *result,
                        int *pending)
{
    result->tries++;
    if (strcmp(database_text(database, row, STATUS), "pending") == 0)
        (*pending)++;
    Attempt attempt = {
        .replay = database_number(database, row, REPLAY),
        .merit = database_number(database, row, MERIT),
        .score = database_number(database, row, SCORE),
        .clock = (int)database_number(database, row, CLOCK),
        .won = database_number(database, row, WON) != 0,
        .by_bot = database_number(database, row, BY_BOT) != 0,
    };
    attempt.falls_short = !attempt.won && mode && mode_puts_wins_first(mode);
    if (attempt.falls_short && mode->ranks_only_wins)
        attempt.merit = 0; /* its score may be highest at the first move, as Castle's is */
    if (attempt.replay)
        offer_attempt(result, attempt);
}

/* It is one query, so that it sees the database at one moment. There is a row for each entry, and one with no
 * round for an entrant who has made none. */
static Tally read_tally(Database *database, const HostedEvent *event)
{
    database_query(database,
                   "SELECT entrants.player, name, round, status, replay, merit, score, clock, won, by_bot"
                   " FROM entrants JOIN players ON players.id = entrants.player"
                   " LEFT JOIN replays ON replays.event = $1 AND replays.event <> 0"
                   "   AND replays.player = entrants.player AND status <> 'rejected'"
                   " LEFT JOIN scores ON scores.replay = replays.id"
                   " WHERE entrants.event = $1 ORDER BY entrants.player",
                   VALUES(NUMBER(event->id)));
    Tally tally = {0};
    Entrant *entrant = NULL;
    for (int row = 0; row < database->row_count; row++) {
        int64_t player = database_number(database, row, PLAYER);
        if (!entrant || entrant->player != player)
            entrant = standings_add(&tally.standings, player, database_text(database, row, NAME));
        int64_t round = database_number(database, row, ROUND) - 1;
        if (round >= 0 && round < event->round_count)
            count_entry(database, row, round_mode(&event->rounds[round]), &entrant->rounds[round],
                        &tally.pending);
    }
    standings_rank(&tally.standings, event->round_count);
    return tally;
}

static void copy_tally(Tally *to, const Tally *from)
{
    standings_copy(&to->standings, &from->standings);
    to->pending = from->pending;
}

static bool recall(const HostedEvent *event, Tally *tally)
{
    const Memory *memory = &memories[event->id % REMEMBERED_EVENTS];
    pthread_mutex_lock(&lock);
    bool is_current = memory->id == event->id && memory->revision == event->revision
                      && strcmp(memory->code.digits, event->code.digits) == 0;
    if (is_current)
        copy_tally(tally, &memory->tally);
    pthread_mutex_unlock(&lock);
    return is_current;
}

static void remember(const HostedEvent *event, const Tally *tally)
{
    Memory *memory = &memories[event->id % REMEMBERED_EVENTS];
    pthread_mutex_lock(&lock);
    memory->id = event->id;
    memory->revision = event->revision;
    memory->code = event->code;
    copy_tally(&memory->tally, tally);
    pthread_mutex_unlock(&lock);
}

Tally tally_of(Database *database, const HostedEvent *event)
{
    Tally tally = {0};
    if (recall(event, &tally))
        return tally;
    tally = read_tally(database, event);
    if (!database->has_failed)
        remember(event, &tally);
    return tally;
}
