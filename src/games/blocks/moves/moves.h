/* moves.h: Blocks for outside bots (docs/blocks.md). A move is a place for the piece.
 *
 * Each file calls only those below it:
 *   moves.c   the list of moves, and carrying one out
 *   sight.c   what a bot is told
 *   places.c  the search for every place that the piece can reach
 *   trial.c   a copy of the game to try keys on, under either set of rules
 *   route.c   the keys that lead to a place, as actions */
#pragma once

#include "games/blocks/rules/rules.h"
#include "games/bot_play.h"

extern const BotPlay BLOCKS_BOT_PLAY;

/* A bot's board has three rows over the modern field, for a piece that locks partly out of sight. Here,
 * unlike in a Well, y grows downward from the top of that board. */
enum { BOT_BOARD_ROWS = SEEN_ROWS + CELLS_PER_PIECE - 1 };

static inline Spot spot_for_bot(Spot in_well)
{
    return (Spot){in_well.x, BOT_BOARD_ROWS - 1 - in_well.y};
}

/* ---- route.c ---- */

enum {
    MODERN_KEY_TICKS = 4, /* from one key to the next: as quick as our own bot's fingers */
    LONGEST_ROUTE = 100,  /* keys */
    NO_PRESS = PLAY_KEYS, /* in a route, a key's time with no key */
};

typedef struct {
    uint8_t keys[LONGEST_ROUTE]; /* PlayKeys */
    int count;
    int key_ticks;
    bool holds_soft_drop; /* for as long as it can, since under version 1 a tap is not worth a row */
} Route;

Route blocks_empty_route(const Blocks *game);
int blocks_route_ticks(const Route *route);
/* Adds what the route asks for, `age` ticks after it began. */
void blocks_follow_route(const Route *route, int seat, int age, Actions *actions);

/* ---- trial.c ---- */

/* One seat's part of a game. Nothing that a rival does can touch a piece before it locks. */
typedef struct {
    bool is_classic;
    union {
        Side side;
        struct {
            Classic classic;
            Keypad keypad;
        };
    };
    Route route; /* the keys that have been tried on it */
} Trial;

/* How a piece lies, in the terms of its own rules. */
typedef struct {
    Spot spot;
    int state;
    Spin spin; /* if it locked right there */
} Pose;

/* Where a piece comes to rest. */
typedef struct {
    int shape;
    int turns; /* the fewest that give it this outline */
    Spot cells[CELLS_PER_PIECE];
    Spin spin;
} Landing;

Trial trial_of(const Blocks *game, int seat);
/* Plays a key's time by the real rules. False if that was the end of the piece. */
bool trial_press(Trial *trial, int key);
Pose trial_pose(const Trial *trial);
Landing trial_landing(const Trial *trial);
/* The trial's route, and then what locks the piece at its landing. */
Route trial_route_to_lock(const Trial *trial);

/* ---- places.c ---- */

enum { MOST_PLACES = 400 }; /* far more than any field has, and fewer than MOST_BOT_MOVES */

typedef struct {
    char name[MOVE_NAME_SIZE];
    Landing landing;
    bool holds;
    Route route;
} Place;

typedef struct {
    Place list[MOST_PLACES];
    int count;
} Places;

/* It has none unless the seat's piece is ready for a key. Release the result with free(). */
Places *blocks_find_places(const Blocks *game, int seat);

/* ---- sight.c ---- */

void blocks_tell_bot(const void *state, int seat, JsonWriter *json);
