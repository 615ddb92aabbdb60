/* copies.h: telling a copy of a play from another person's play that happens to be much like it.
 *
 * A play is stored with three marks, which are hashes. They find the few plays that a new one might be a copy
 * of, and likeness.h then compares the inputs themselves. */
#pragma once

#include "runs/replay.h"
#include "server/database/database.h"

enum { MOST_RELEASED_MARKS = 2 /* the versions of a mode's rules that there were while those were stored */ };

typedef struct {
    int64_t file;  /* of every byte */
    int64_t steps; /* of the setup, and each score that it passed through. Idle inputs do not change it */
    int64_t moves; /* of the setup, and each input but not its time. Other rules do not change it */

    /* Not stored: what `play` would be in a database of version 1, by each version of the rules. */
    int64_t released[MOST_RELEASED_MARKS];
    int step_count;
} Marks;

/* Works out the marks while a replay is played: begin, note the score after each tick, and finish. */
typedef struct {
    uint64_t steps[MOST_RELEASED_MARKS];
    int64_t score;
    int step_count;
} Marker;

Marker marker_begin(const Replay *replay);
void marker_note_score(Marker *marker, int64_t score);
Marks marker_finish(const Marker *marker, const Replay *replay, Span file);

/* A stored play that is the same as a new one. `replay` is 0 if there is none. */
typedef struct {
    int64_t replay;
    bool is_removed;
    bool is_own;
    /* The player's bot has played this game before, and it may stand again, in another event. */
    bool is_repeat;
} Twin;

/* A replay as the server knows it. `event` is 0 if it is entered in none. */
typedef struct {
    int64_t replay, player, event;
} Origin;

Twin find_twin(Database *database, Origin origin, const Replay *replay, const Marks *marks);
/* No two scores have the same mark of their file, so a repeat gets one of its own. The others still find it.
 */
Marks marks_of_repeat(Marks marks, int64_t replay);
