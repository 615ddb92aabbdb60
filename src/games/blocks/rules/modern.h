/* modern.h: one player's side of a game under the modern rules (docs/blocks.md). */
#pragma once

#include "games/blocks/rules/figures.h"
#include "games/blocks/rules/fumen.h"
#include "games/blocks/rules/keys.h"
#include "games/blocks/rules/scoring.h"

enum {
    PREVIEWS = 5,          /* pieces that are shown before they come */
    LOCK_TICKS = 30,       /* that a piece may rest before it locks */
    MOST_RESETS = 15,      /* of that time, by moving: so no one can put a lock off for ever */
    DROP_GUARD_TICKS = 14, /* after a piece locks by itself, a hard drop that was meant for it is ignored */
    MOST_GARBAGE_AT_ONCE = 10, /* rows */
    MICROSECONDS_PER_SECOND = 1000000,
    MOST_WAITING_MOVES = 64, /* between two pieces: more than fingers can make */
    USUAL_SOFT_DROP = 20,    /* times the speed of falling */
    INSTANT_SOFT_DROP = 41,  /* the setting after the fastest, 40: straight to the floor */
    DIG_ROWS = 18,
    DIG_ROWS_AT_ONCE = 10, /* in the field. The rest rise as these go */
};

/* What a player can adjust, in ticks. The first two have the names that players know them by. */
typedef struct {
    int das;        /* "delayed auto shift": how long an arrow is held before it repeats */
    int arr;        /* "auto repeat rate": the gap between repeats. With 0 a piece slides to the wall */
    int spawn_wait; /* before each piece */
    int clear_wait; /* more, after a clear */
    int soft_drop;  /* not in ticks: see USUAL_SOFT_DROP */
} Handling;

/* Where modes and rules versions differ. All zeros is version 1. */
typedef struct {
    bool keeps_order; /* presses act in the order made, and wait for a piece if there is none */
    bool is_steady;   /* the level never rises */
    bool is_swept;    /* topping out empties the field, and play goes on */
    bool digs;
    int goal_rows; /* at which it stops, in the middle of a tick if need be; or 0 */
} Terms;

/* The pieces of a position, which are dealt before any bag. */
typedef struct {
    uint8_t shapes[MOST_POSITION_PIECES];
    int count, dealt;
} Script;

/* Dig's garbage. */
typedef struct {
    int cleared;  /* of DIG_ROWS */
    int in_field; /* these are always its lowest rows */
    int gap;      /* of the last row to rise */
} Dig;

typedef enum {
    STILL_IN,
    BLOCKED_OUT, /* a piece had no room to appear */
    LOCKED_OUT,  /* a piece locked wholly out of sight */
    TOPPED_OUT,  /* garbage pushed a cell out at the top */
} SideEnding;

typedef struct {
    int seat, first_level;
    Handling handling;
    Terms terms;
    Well well;
    Rng deal_rng, garbage_rng;     /* two, so that garbage never changes which pieces come */
    int queue[2 * SHAPES], queued; /* the shapes that are coming */
    Script script;
    int held;      /* a shape, or NO_SHAPE */
    bool has_held; /* since the last lock */

    Piece piece;
    int wait;          /* ticks until the next piece; while it is over 0 there is none */
    int fall_progress; /* toward the next row down, in sixtieths of a microsecond */
    int last_kick;     /* if the piece's last move was a turn; otherwise NO_KICK */
    int lowest_row;    /* that it has reached */
    int lock_ticks, resets_used;
    bool has_rested; /* at this depth */
    bool floats; /* gravity is off: a piece falls only when it is dropped, and locks only by a hard drop */

    HeldKeys keys;
    int waiting_moves[MOST_WAITING_MOVES], moves_waiting; /* for the next piece, the oldest first */
    int early_turn;  /* version 1 keeps only these for it: a way to turn, or 0, */
    bool early_hold; /* and a hold */
    int guard_ticks; /* see DROP_GUARD_TICKS */

    int64_t score;
    int lines, pieces;
    int clears_in_a_row;
    bool was_difficult; /* the last clear */
    int garbage;        /* rows waiting to come in */
    int outgoing;       /* rows for the rival, if any, who is handed them at the end of the tick */
    SideEnding ending;
    Dig dig;
    int sweeps; /* how often zen has topped out */
    Tally tally;

    Piece locked; /* the last lock, for whoever hears of it in the same tick */
    Clear clear;
} Side;

static inline bool side_is_out(const Side *side)
{
    return side->ending != STILL_IN;
}

/* Toward its goal: in dig only garbage counts. */
static inline int side_rows_done(const Side *side)
{
    return side->terms.digs ? side->dig.cleared : side->lines;
}

static inline bool side_is_at_goal(const Side *side)
{
    return side->terms.goal_rows > 0 && side_rows_done(side) >= side->terms.goal_rows;
}

static inline bool side_has_piece(const Side *side)
{
    return side->wait == 0 && !side_is_out(side);
}

static inline int side_key_count(const Side *side)
{
    return side->terms.keeps_order ? PLAY_KEYS : VERSION_1_KEYS;
}

static inline void side_tell(const Side *side, Events *events, BlocksEvent kind, int a)
{
    add_event(events, (Event){.seat = side->seat, .kind = (int)kind, .a = a});
}

/* ---- modern.c: what can happen to a piece ---- */

/* Its first piece comes at its first tick. */
void side_start(Side *side, int seat, int64_t seed, int level, Handling handling, Terms terms);
int side_level(const Side *side);
int microseconds_per_row(int level);
/* A piece as it is just after it has appeared. */
Piece piece_spawned(const Well *well, int shape);
void side_spawn(Side *side, int shape, Events *events);
/* Counts a tick off the wait for the next piece, and brings that when it is due. */
void side_wait(Side *side, Events *events);

/* These need a piece. */
void side_hold(Side *side, Events *events);
void side_turn(Side *side, int way, Events *events);
/* Each of these two is true if the piece moved. */
bool side_shift(Side *side, int direction, int most_cells, Events *events);
bool side_soft_drop(Side *side, int most_rows);
void side_hard_drop(Side *side, Events *events);
/* A tick's fall, and a tick of the lock timer. */
void side_feel_gravity(Side *side, bool is_soft, Events *events);
/* Locks a piece that is at rest with no resets left. No time passes. */
void side_feel_floor(Side *side, Events *events);

/* ---- dealing.c ---- */

/* Sets up a side that has just been started. */
void side_take_position(Side *side, const Position *position);
void side_fill_queue(Side *side);
int side_take_next_shape(Side *side);
/* Its field and hold, and as many of its pieces as end with a whole bag. */
void side_position(const Side *side, Position *position);

/* ---- garbage.c ---- */

/* After a lock that clears nothing: raises the rows that a rival has sent, or more of dig's. */
void side_take_garbage(Side *side, Events *events);
/* Raises dig's rows until the field has its share, and returns how many rose. */
int side_refill_dig(Side *side);
void side_count_dug_rows(Side *side, uint64_t removed);

/* ---- steering.c: from keys to moves ---- */

/* side_tick is the three that follow it: for whoever has actions of its own to fit in between. */
void side_tick(Side *side, const Actions *actions, Events *events);
void side_begin_tick(Side *side, Events *events);
void side_act(Side *side, Action action, Events *events);
void side_end_tick(Side *side, Events *events);
/* Follows which keys are down, and nothing else: for the moments before a game starts. */
void side_follow_keys(Side *side, const Actions *actions);

/* What waits its turn is a PlayKey, or one of these: a hard drop that first slides to a wall. */
enum { DROP_AT_LEFT = PLAY_KEYS, DROP_AT_RIGHT, MOVES };
