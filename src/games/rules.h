/* rules.h: what a game's rules promise. A game is a pure function of its setup and its inputs:
 * rules touch no clock, file, device or global, so the same inputs give the same game everywhere. */
#pragma once

#include "base/archive.h"
#include "base/language.h"
#include "base/rng.h"
#include "games/rivals.h"

#include <assert.h>
#include <stddef.h>

enum { TICKS_PER_SECOND = 60, MOST_SEATS = 8, MOST_OPTIONS = 8, MOST_ACTIONS = 64, MOST_EVENTS = 256 };

/* Everything that is decided before the first tick. */
typedef struct {
    int rules_version; /* keep it in the state, and let each rule that has changed ask for it */
    int mode;          /* among the game's modes */
    int64_t seed;
    int level;
    int options[MOST_OPTIONS]; /* in the order of the game's options */
    bool is_online;            /* it is played in a room, and has no replay */
    Span map; /* a stage of the player's own, or empty. A run and a replay each keep a copy */
} Setup;

/* Something a player does, in the game's own terms: never a key or a pixel. It may come from a
 * stranger's replay, so rules ignore one that makes no sense. */
typedef struct {
    int seat, kind;
    int a, b;
} Action;

/* One tick's actions, in the order they happened. */
typedef struct {
    Action list[MOST_ACTIONS];
    int count;
} Actions;

/* Something that happened in a tick, for the view to show and sound. Each game says what the fields mean. */
typedef struct {
    int seat, kind;
    int a, b;
    uint64_t set;
} Event;

typedef struct {
    Event list[MOST_EVENTS];
    int count;
} Events;

static inline void add_action(Actions *actions, Action action)
{
    if (actions->count < MOST_ACTIONS)
        actions->list[actions->count++] = action;
}

static inline void add_event(Events *events, Event event)
{
    if (events->count < MOST_EVENTS)
        events->list[events->count++] = event;
}

/* How a game stands, for the first seat. */
typedef struct {
    bool over, won;
    bool waiting; /* for the player, with the clock stopped: there is nothing to pause or count down to */
    int64_t score;
    int level;
    int clock; /* ticks, in a mode that ranks by time */
} Standing;

typedef struct {
    /* 1 if left out. Raise it with a change that alters the results of every mode; for a change to some
     * modes, raise their Mode.rules_version. The rules must go on playing every earlier version. */
    int version;

    /* ---- Required ---- */
    size_t state_size;
    /* The state arrives zeroed. */
    void (*start)(void *state, const Setup *setup);
    void (*tick)(void *state, const Actions *actions, Events *events);
    /* Saves or loads every field that `start` does not fix for good. Loading follows a `start`. */
    void (*archive)(void *state, Archive *archive);
    Standing (*standing)(const void *state);

    /* ---- Optional ---- */
    /* Adds the game's own fields to a result line, each as ,"name":value */
    void (*report)(const void *state, Buffer *json);
    /* The same, with all that a test needs to play: the board, say. */
    void (*inspect)(const void *state, Buffer *json);
    /* For a state that owns memory. */
    void (*release)(void *state);
    /* A tick takes long enough to matter: a seek is spread over frames, and the workbench times it. */
    bool is_costly;
    bool ignores_seed;
    /* How many bodies its physics is moving now. The workbench prints the most that there were. */
    int (*count_awake)(const void *state);
    /* For a `start` that is slow. If this returns true, a snapshot that the same run made earlier is loaded
     * into the state as it is, with no `start` before it. So `archive` must then set all that ticks change.
     */
    bool (*prepare_to_reload)(void *state);
} Rules;

/* Players that are not people. They see only what a person would, and act only through actions. */
typedef enum {
    PLAYER_BOT,    /* plays to win, at a human pace */
    PLAYER_RANDOM, /* does anything at all */
    PLAYER_IDLE,   /* presses Start, and then nothing */
    PLAYER_KINDS,
} PlayerKind;

typedef struct {
    int seat;
    Rng rng;
    int wait_ticks;
    union {
        int notes[16];                 /* numbers, for a bot that remembers little */
        unsigned char memory[256];     /* or a struct of the bot's own: see mind_memory */
        max_align_t aligned_for_these; /* never used */
    };
    bool stands_in; /* for a person, in a later seat: it plays there as in the first, and not as a rival */
} Mind;

/* Room for whatever else a bot wants to remember. It starts as zeros.
 *     Route *route = mind_memory(mind, sizeof(Route)); */
static inline void *mind_memory(Mind *mind, size_t size)
{
    assert(size <= sizeof mind->memory);
    (void)size; /* a release build leaves the assert out */
    return mind->memory;
}

typedef void Player(Mind *mind, const void *state, Actions *actions);

static inline Mind mind_for_seat(const Setup *setup, int seat)
{
    return (Mind){.seat = seat, .rng = rng_start((uint64_t)setup->seed, STREAM_BOT + (unsigned)seat)};
}
