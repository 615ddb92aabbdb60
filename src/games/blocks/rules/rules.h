/* rules.h: the modes of Blocks, on either set of rules.
 *   classic  the textbook game     keypad   feeds it keys
 *   modern   one player's side     well     its field and pieces
 *   scoring  points and attacks    keys     actions, events, and which keys are down */
#pragma once

#include "games/blocks/rules/keypad.h"
#include "games/blocks/rules/modern.h"

typedef enum { MARATHON, SPRINT, ULTRA, VERSUS, CLASSIC } BlocksMode;

/* See Handling. */
enum { OPTION_DAS, OPTION_ARR, OPTION_SPAWN_WAIT, OPTION_CLEAR_WAIT };

enum {
    MARATHON_ROWS = 150,
    SPRINT_ROWS = 40,
    ULTRA_TICKS = 120 * TICKS_PER_SECOND,
    READY_TICKS = 50, /* from Start to Go */
    MOST_BLOCKS_SIDES = 2,
    /* In a room, rows are this long on their way: longer than anyone plays ahead, so none land in a player's
     * past. */
    FLIGHT_TICKS = LONGEST_LEAD_TICKS + 20,
};

typedef enum { BLOCKS_WAITING, BLOCKS_GETTING_READY, BLOCKS_PLAYING, BLOCKS_OVER } BlocksPhase;

typedef struct {
    BlocksMode mode;
    int rival; /* in versus, one of those in rivals.h; otherwise 0 */
    BlocksPhase phase;
    int ticks; /* in this phase; they stop at the end */
    bool won;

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

/* snapshot.c */
void blocks_archive(void *state, Archive *archive);
void blocks_report(const void *state, Buffer *json);
void blocks_inspect(const void *state, Buffer *json);
