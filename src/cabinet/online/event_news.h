/* event_news.h: an event as the server last told of it (docs/events.md). */
#pragma once

#include "base/utf8.h"
#include "cabinet/online/player_rows.h"

enum {
    EVENT_CODE_DIGITS = 6,
    MOST_ROUNDS_SHOWN = 20, /* as many as a server lets a host choose */
    TOP_ENTRANTS = 10,
};

typedef enum { EVENT_IS_WAITING, EVENT_IS_OPEN, EVENT_HAS_ENDED } EventStage;

typedef struct {
    const Game *game; /* NULL if this arcade lacks the game or the mode */
    int mode, level, rules_version;
    bool has_seed; /* else each try gets a fresh one */
    int64_t seed;
    Excerpt game_id; /* what to call a game that is not here */
} RoundNews;

/* How the player has done in one round. */
typedef struct {
    int tries_used;
    int place; /* 0 with no result */
    int points;
    Standing best;
    bool by_bot; /* the best is a bot's replay that was sent in their name */
} OwnRound;

typedef struct {
    NamedPlayer player;
    int rank, points;
    bool has_result;
    bool has_bots_result; /* in any round */
} Entrant;

typedef struct {
    Label title;
    EventStage stage;
    int minutes, seconds_left;
    int tries;   /* for each round */
    int pending; /* entries that are not judged yet */
    int entrant_count;
    RoundNews rounds[MOST_ROUNDS_SHOWN];
    int round_count;
    Entrant top[TOP_ENTRANTS];
    int top_count;

    /* Of whoever was signed in when it was asked for. */
    bool has_joined;
    Entrant own;
    OwnRound own_rounds[MOST_ROUNDS_SHOWN];
} EventNews;

/* False, leaving `news` as it was, if the JSON is not an event. */
bool read_event_news(const Json *event, EventNews *news);
