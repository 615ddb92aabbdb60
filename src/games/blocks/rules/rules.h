/* rules.h: the modes of Blocks, on either set of rules. */
#pragma once

#include "games/blocks/rules/modern.h"

typedef enum { MARATHON, SPRINT, ULTRA, VERSUS, CLASSIC } BlocksMode;

enum { OPTION_DAS, OPTION_ARR, OPTION_SPAWN_WAIT, OPTION_CLEAR_WAIT };

enum {
    MARATHON_ROWS = 150,
    SPRINT_ROWS = 40,
    ULTRA_TICKS = 120 * TICKS_PER_SECOND,
    READY_TICKS = 50,
    TICKS_PER_FRAME = 3,  /* of classic: 50 ms */
    ROW_PAUSE_TICKS = 12, /* 200 ms for each row that it removes */
    CLASSIC_QUEUE_SIZE = 6,
    FLIGHT_TICKS = LONGEST_LEAD_TICKS + 20,
};

typedef enum { BLOCKS_WAITING, BLOCKS_GETTING_READY, BLOCKS_PLAYING, BLOCKS_OVER } BlocksPhase;

/* What stands between sixty ticks a second and classic's one key a frame. */
typedef struct {
    int queue[CLASSIC_QUEUE_SIZE], queued;
    int held, held_ticks; /* the key that repeats, or NO_KEY */
    int wait;             /* ticks until the next frame */
} Keypad;

typedef struct {
    BlocksMode mode;
    int rival; /* in versus; otherwise 0 */
    BlocksPhase phase;
    int ticks; /* in this phase; they stop at the end */
    bool won;
    Side sides[2];
    Classic classic;
    Keypad keypad;
    /* In a room, rows are this long on their way: longer than anyone plays ahead, so none land in a player's
     * past. */
    bool is_online;
    int rows_in_flight[FLIGHT_TICKS][2];
} Blocks;

extern const Rules BLOCKS_RULES;

int blocks_side_count(const Blocks *game);

/* keypad.c */
void keypad_tick(Keypad *keypad, Classic *classic, const Actions *actions, Events *events);
/* snapshot.c */
void blocks_archive(void *state, Archive *archive);
void blocks_report(const void *state, Buffer *json);
void blocks_inspect(const void *state, Buffer *json);
