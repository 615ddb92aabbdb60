/* rules.h: the modes of Blocks, on either set of rules.
 *   classic  the textbook game     keypad   feeds it keys
 *   modern   one player's side     well     its field and pieces
 *   scoring  points and attacks    keys     actions, events, and which keys are down
 *   steering from keys to moves    dealing  which pieces come
 *   garbage  rows that rise        figures  pace and finesse
 *   practice undo and redo         position any moment, to play on from
 *   snapshot saves and results     fumen    a position as text */
#pragma once

#include "games/blocks/rules/keypad.h"
#include "games/blocks/rules/practice.h"

typedef enum { MARATHON, SPRINT, ULTRA, VERSUS, CLASSIC, ZEN, DIG, PRACTICE } BlocksMode;

/* See Handling. */
enum { OPTION_DAS, OPTION_ARR, OPTION_SPAWN_WAIT, OPTION_CLEAR_WAIT, OPTION_SOFT_DROP };

enum {
    MARATHON_ROWS = 150,
    SPRINT_ROWS = 40,
    ULTRA_TICKS = 120 * TICKS_PER_SECOND,
    READY_TICKS = 50, /* from Start to Go */
    MOST_BLOCKS_SIDES = 2,
    SPRINT_SPLIT_ROWS = 10,
    DIG_SPLIT_ROWS = 6,
    MOST_SPLITS = SPRINT_ROWS / SPRINT_SPLIT_ROWS,
    /* In a room, rows are this long on their way: longer than anyone plays ahead, so none land in a player's
     * past. */
    FLIGHT_TICKS = LONGEST_LEAD_TICKS + 20,
};

typedef enum { BLOCKS_WAITING, BLOCKS_GETTING_READY, BLOCKS_PLAYING, BLOCKS_OVER } BlocksPhase;

typedef struct {
    BlocksMode mode;
    int rules_version;
    int rival; /* in versus, one of those in rivals.h; otherwise 0 */
    BlocksPhase phase;
    int ticks; /* in this phase; they stop at the end */
    bool won;
    /* In sprint and dig, the clock when each stretch of rows was done. It is 0 for one that is not done, and
     * for one that a snapshot of version 1 has forgotten. */
    int splits[MOST_SPLITS];
    History history; /* in practice */

    /* Only one set of rules is in play. The other's part stays zeroed. */
    Side sides[MOST_BLOCKS_SIDES];
    Classic classic;
    Keypad keypad;

    bool is_online;
    int rows_in_flight[FLIGHT_TICKS]
                      [MOST_BLOCKS_SIDES]; /* a ring buffer, by the tick and the seat that sent them */
} Blocks;

extern const Rules BLOCKS_RULES;

/* Under the modern rules, so classic has none. */
static inline int blocks_side_count(const Blocks *game)
{
    if (game->mode == CLASSIC)
        return 0;
    return game->mode == VERSUS ? 2 : 1;
}

static inline int other_seat(int seat)
{
    return 1 - seat;
}

/* These two are for either set of rules. */
static inline int blocks_lines(const Blocks *game, int seat)
{
    return game->mode == CLASSIC ? game->classic.lines : game->sides[seat].lines;
}

static inline int blocks_pieces(const Blocks *game, int seat)
{
    return game->mode == CLASSIC ? game->classic.pieces : game->sides[seat].pieces;
}

/* The rows from one split to the next; or 0, in a mode that has none. */
static inline int blocks_split_rows(const Blocks *game)
{
    if (game->mode == DIG)
        return DIG_SPLIT_ROWS;
    return game->mode == SPRINT ? SPRINT_SPLIT_ROWS : 0;
}

/* How many a whole game has. The last is its time. */
static inline int blocks_split_count(const Blocks *game)
{
    if (game->mode == DIG)
        return DIG_ROWS / DIG_SPLIT_ROWS;
    return game->mode == SPRINT ? MOST_SPLITS : 0;
}

static inline bool blocks_is_endless(const Blocks *game)
{
    return game->mode == ZEN || game->mode == PRACTICE;
}

static inline bool blocks_has_half_turn(const Blocks *game)
{
    return game->sides[0].terms.keeps_order;
}

/* False where there are no waits, whatever the options say. */
bool blocks_has_waits(const Setup *setup);
/* At this moment, in any mode. */
Figures blocks_figures(const Blocks *game, int seat);

/* position.c: the first seat's, as a fumen. */
void blocks_write_position(const void *state, Buffer *text);

/* snapshot.c */
void blocks_archive(void *state, Archive *archive);
void blocks_report(const void *state, Buffer *json);
void blocks_inspect(const void *state, Buffer *json);
