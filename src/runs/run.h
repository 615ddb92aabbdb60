/* run.h: one game being played: its state, a tick at a time, whatever the game. */
#pragma once

#include "games/game.h"

enum { MOST_RUN_TICKS = 24 * 60 * 60 * TICKS_PER_SECOND };

typedef struct {
    const Game *game; /* NULL when there is no run */
    Setup setup;
    Buffer map; /* what the setup's map points into */
    void *state;
    int tick;      /* how many have been played */
    Events events; /* of the last one */
} Run;

/* Start a run as {0}. Starting it again frees what it held. */
void run_start(Run *run, const Game *game, Setup setup);
void run_tick(Run *run, const Actions *actions);
void run_free(Run *run);
Standing run_standing(const Run *run);

/* The state as bytes, from which the run goes on exactly as it would have. */
void run_snapshot(const Run *run, Buffer *snapshot);
/* If the bytes make no sense it returns false, and the run is back at its start. */
bool run_restore(Run *run, Span snapshot, int tick);
/* The same, for a run that has not been started. */
bool run_resume(Run *run, const Game *game, Setup setup, Span snapshot, int tick);
/* The same, for a snapshot that this very run has made. Some games do that much sooner. */
bool run_reload(Run *run, Span snapshot, int tick);
uint64_t run_hash(const Run *run);
/* The result as a JSON object; `inspect` adds what a test needs to play. */
void run_report(const Run *run, bool inspect, Buffer *json);

/* Those who are not people, seat by seat. */
typedef struct {
    Player *players[MOST_SEATS]; /* NULL for a person */
    Mind minds[MOST_SEATS];
} Seats;

/* `first` takes the first seat, and bots take the others, unless a person shares the game with another. */
Seats seats_for(const Run *run, Player *first);
void seats_play(Seats *seats, const Run *run, Actions *actions);
