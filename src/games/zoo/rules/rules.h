/* rules.h: the rules of Zoo (docs/zoo.md). No drawing, sound, clock or files here.
 *
 * Every tile has its own little life (rest, swap, pop, fall) and the board has none. That is why
 * a player can go on swapping in one corner while a cascade runs in another.
 *
 * Each file calls only those below it:
 *   modes.c     a whole game: one board, or two in versus
 *   snapshot.c  the state as bytes, and as JSON
 *   rules.c     one board's tick: actions, the clock, and the end of a level
 *   tiles.c     swapping, popping and falling
 *   catching.c  what a catch earns
 *   quest.c     the ten tasks
 *   state.c     questions that anyone may ask of a board */
#pragma once

#include "games/rules.h"
#include "match3/match3.h"

enum { FACE_PUPPY, FACE_RABBIT, FACE_CUB, FACE_FLY, FACE_FROG, FACE_KNIGHT, FACE_SQUIRREL, FACES };
enum { TILE_WILD = FACES, TILE_SPARKLE };
#define TILE_LETTERS "ABCDEFGWS" /* how tests and the judge write them */

enum {
    LAST_LEVEL = 20,
    FIRST_SPARKLE_LEVEL = 2,
    FIRST_WILD_LEVEL = 3,
    MOST_BINOCULARS = 9,
    USUAL_BINOCULARS = 3,
    POINTS_PER_BINOCULARS = 5000,
    SWAP_TICKS = 8,          /* 0.14 s, to the nearest tick */
    POP_TICKS = 13,          /* 0.22 s */
    BINOCULARS_TICKS = 120,  /* 2 s */
    CELEBRATION_TICKS = 110, /* between clearing a level and the next board */
    CELL_HEIGHT = 60,        /* the unit of a tile's `lift`, chosen so that the speed below is whole */
    FALL_SPEED = 13,         /* of those units a tick: 13 cells a second */
    BAR_DRAIN = 100,         /* the bar counts hundredths of a tick, so that a refill in per cent is whole */
};

enum { OPTION_BINOCULARS };

typedef enum { ZOO_NORMAL, ZOO_TOKOTON, ZOO_TIME_ATTACK, ZOO_QUEST, ZOO_VERSUS, ZOO_ZEN } ZooMode;

enum {
    TOKOTON_QUOTA = 100,
    TIME_ATTACK_TICKS = 6 * 60 * TICKS_PER_SECOND,
    TASKS = 10,
    VERSUS_BOARDS = 2,
    VERSUS_LEVEL_TICKS = 15 * TICKS_PER_SECOND, /* the bars shorten this often, so that a match ends */
    LAST_ZEN_LEVEL = 9999, /* nobody gets there in a day, and whoever does plays it again and again */
};

typedef enum {
    ZOO_START,
    ZOO_SWAP,          /* cells a and b */
    ZOO_PRESS_SPARKLE, /* at cell a */
    ZOO_BINOCULARS,
    ZOO_FINISH, /* zen, which has no other end */
} ZooAction;

typedef enum {
    ZOO_STARTED,
    ZOO_SWAPPED,
    ZOO_SPRANG_BACK,
    ZOO_CAUGHT,    /* the group `set`, for a points, as chain number b */
    ZOO_SPARKLED,  /* caught `set` for a points, from cell b */
    ZOO_LANDED,    /* the tiles in `set` */
    ZOO_QUOTA_MET, /* of face a */
    ZOO_LOOKED,
    ZOO_EARNED_BINOCULARS,
    ZOO_DEALT_AGAIN,
    ZOO_CLEARED, /* for a points */
    ZOO_NEXT_LEVEL,
    ZOO_SPED_UP, /* to level a, with no break */
    ZOO_ENDED,
} ZooEvent;

typedef enum {
    MOTION_GONE, /* a gap */
    MOTION_RESTING,
    MOTION_SWAPPING,
    MOTION_RETURNING, /* from a swap that lined up nothing */
    MOTION_POPPING,
    MOTION_FALLING
} Motion;

/* A moving tile already belongs to the cell that it is heading for. */
typedef struct {
    int kind; /* a face, TILE_WILD or TILE_SPARKLE */
    Motion motion;
    int ticks_left; /* of a swap or a pop */
    int partner;    /* in a swap, the cell it came from */
    int lift;       /* in a fall, how far above its cell it still is */
} Tile;

typedef enum { PHASE_WAITING, PHASE_PLAYING, PHASE_CELEBRATING, PHASE_LOST, PHASE_WON } Phase;

/* One board. A game is two of these, of which only versus uses the second. */
typedef struct {
    ZooMode mode;
    int rules_version;
    int seat;

    Tile tiles[GRID_CELLS];
    Rng rng;
    Phase phase;
    int phase_ticks; /* since the phase began */
    int level;
    int quotas[FACES]; /* still to catch */
    int bar;           /* the time that is left: see BAR_DRAIN */
    int clock;         /* ticks for which the bar has run: in quest, of this task */
    int chain;         /* the number that the last catch had */
    int64_t score;
    int binoculars;
    int looking_ticks; /* while above 0, legal swaps are shown */

    /* Versus alone. */
    int rival;  /* from EASY_RIVAL to SECOND_PLAYER */
    int attack; /* what this tick's catches take off the rival's bar */

    /* Quest alone. */
    int goal;             /* what the task still has to count */
    bool has_failed;      /* the task */
    bool follows_sparkle; /* one was pressed, and the board has not rested since */
    int stars[TASKS];

    /* Zen alone. */
    int swaps;  /* made so far, useful or not: they turn the sparkle */
    int caught; /* tiles */
    int longest_chain;
} Zoo;

extern const Rules ZOO_RULES;

/* ---- state.c ---- */

int zoo_board_count(const Zoo *boards);
/* How many of each face a level asks for. */
int zoo_quota(int level);
int zoo_full_bar(int level);
/* The level that points are reckoned by. */
int zoo_paid_level(const Zoo *zoo);
bool zoo_is_over(const Zoo *zoo);
/* The face that a sparkle shows at this moment. */
int zoo_sparkle_face(const Zoo *zoo);
/* The cell of the sparkle, or NO_CELL. */
int zoo_find_sparkle(const Zoo *zoo);
/* Its quotas are met; or in quest its task is over, passed or not. */
bool zoo_level_is_done(const Zoo *zoo);
bool zoo_board_rests(const Zoo *zoo);
/* The resting tiles, which alone can line up or be swapped. All else is blank. */
Grid zoo_resting_grid(const Zoo *zoo);
/* True while the bar runs and the player may act. */
bool zoo_takes_moves(const Zoo *zoo);
bool zoo_can_swap(const Zoo *zoo, int a, int b);
bool zoo_can_look(const Zoo *zoo);

/* ---- catching.c ---- */

int zoo_group_points(Group group, int level, int chain);
/* Adds to the score, and gives any binoculars that this earns. */
void zoo_add_points(Zoo *zoo, int points, Events *events);
/* The next level, with no break and no new board. */
void zoo_speed_up(Zoo *zoo, Events *events);
void zoo_catch_lines(Zoo *zoo, Events *events);
void zoo_press_sparkle(Zoo *zoo, int cell, Events *events);

/* ---- tiles.c ---- */

void zoo_deal(Zoo *zoo);
/* The same, but the new board falls in from above. */
void zoo_deal_from_above(Zoo *zoo);
void zoo_begin_swap(Zoo *zoo, int a, int b);
/* A tick for every tile. True if the board has just come to rest. */
bool zoo_move_tiles(Zoo *zoo, Events *events);
/* Puts down whatever was on its way. */
void zoo_stop_tiles(Zoo *zoo);

/* ---- rules.c ---- */

void zoo_set_out_level(Zoo *zoo, int level);
void zoo_tick_board(Zoo *zoo, const Actions *actions, Events *events);
void zoo_end(Zoo *zoo, bool won);

/* ---- snapshot.c ---- */

void zoo_archive(void *state, Archive *archive);
void zoo_report(const void *state, Buffer *json);
void zoo_inspect(const void *state, Buffer *json);
