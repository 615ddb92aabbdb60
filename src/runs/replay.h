/* replay.h: a game as its setup and its inputs, and what they are claimed to lead to (docs/formats.md). */
#pragma once

#include "base/envelope.h"
#include "runs/run.h"

enum { MOST_INPUTS = 1000000 };
enum {
    LONGEST_PLAYER_NAME = 40,                 /* characters */
    NAME_BYTES = 4 * LONGEST_PLAYER_NAME + 1, /* a character takes up to four, and a zero ends them */
};

typedef struct {
    int tick;
    Action action;
} Input;

typedef struct {
    const Game *game;
    Setup setup;
    Buffer map; /* what the setup's map points into */
    bool by_bot;
    int64_t played_at; /* seconds since 1970, or 0 */
    Input *inputs;
    size_t input_count, input_capacity;

    /* The seats, from the first on, that the workbench gave to bots of its user's choosing. It is 0 unless a
     * rival's seat was among them. Such rivals may have lost on purpose, so the game is never ranked. */
    int entrant_count;
    char entrant_names[MOST_SEATS][NAME_BYTES]; /* tidy, or empty */

    int ticks;
    Standing standing;
    uint64_t hash;
} Replay;

extern const FileFormat REPLAY_FORMAT;

/* Start a replay as {0}. Beginning or decoding into it frees what it held. */
void replay_begin(Replay *replay, const Run *run, bool by_bot);
/* Call it for each seat that the workbench gives out, if it gives out several. `name` may be empty. */
void replay_add_entrant(Replay *replay, const char *name);
/* False for what neither a leaderboard nor an event takes, however it ended. */
bool replay_may_be_ranked(const Replay *replay);
/* See Mode.is_heavy. */
bool replay_is_heavy(const Replay *replay);
/* Plays a tick and writes it down. */
void replay_record_tick(Replay *replay, Run *run, const Actions *actions);
/* True when one more tick might not fit. */
bool replay_is_full(const Replay *replay);
/* True if what was played from that tick on is at most a few seconds, and no loss to anyone. */
bool replay_is_slight(const Replay *replay, int from_tick);
/* Drops all that came from that tick on. */
void replay_cut(Replay *replay, int tick);
/* Writes down where the run stands now as the replay's claim. */
void replay_conclude(Replay *replay, const Run *run);
void replay_free(Replay *replay);

void archive_action(Archive *archive, Action *action, int seats);
void replay_encode(Replay *replay, Buffer *file);
bool replay_decode(Span file, Replay *replay, Problem *problem);
