/* standings.h: places, points and ranks, worked out from each entrant's best results and nothing else.
 *
 * With N entrants who have a result in any round, a round's first place gives N points, its second N - 1, and
 * so on. Equal results share a place, and equal points share a rank; the next is then skipped: 1, 2, 2, 4. */
#pragma once

#include "runs/wire.h"
#include "server/events/event.h"

/* One verified game. */
typedef struct {
    int64_t replay; /* 0 stands for no game */
    int64_t merit;  /* more is better: see scores.c */
    int64_t score;
    int clock;
    bool won, by_bot;
    bool falls_short; /* it was not won, in a mode that puts wins first */
} Attempt;

typedef struct {
    Attempt best;
    int tries;
    int place, points; /* both 0 with no result */
} RoundResult;

typedef struct {
    int64_t player;
    char name[NAME_BYTES];
    RoundResult rounds[MOST_ROUNDS];
    int points, rank;
} Entrant;

/* Start one as {0}. */
typedef struct {
    Entrant *entrants;
    size_t count, capacity;
} Standings;

/* The pointer lasts until the next is added. */
Entrant *standings_add(Standings *standings, int64_t player, const char *name);
/* Keeps the attempt if it is the best so far. Of two that are equal, the earlier stands. */
void offer_attempt(RoundResult *result, Attempt attempt);
/* Gives out places, points and ranks, and sorts by rank. Of equal entrants the older player is listed first.
 */
void standings_rank(Standings *standings, int round_count);

/* NULL if the player has not joined. */
const Entrant *standings_find(const Standings *standings, int64_t player);
void standings_copy(Standings *to, const Standings *from);
void standings_free(Standings *standings);
