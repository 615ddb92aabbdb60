/* state.h: all that there is to a game of Hole, and what a player can do and be told. */
#pragma once

#include "games/hole/rules/arena.h"
#include "games/hole/rules/town.h"
#include "games/rules.h"

typedef enum {
    HOLE_CLASSIC,
    HOLE_ZEN,
    HOLE_BATTLE,
    HOLE_BRICKS,
    HOLE_MARKET,
    HOLE_SURVIVAL,
    HOLE_MODES
} HoleMode;

enum {
    MINUTE = 60 * TICKS_PER_SECOND,
    FIRST_CLOCK = 2 * MINUTE, /* of classic and battle */
    GATE_BONUS = MINUTE,      /* in classic, for each zone that opens */
    FULL_STEER = 40,          /* the length of a steer that asks for top speed */
    BATTLE_SEATS = MOST_HOLES,
    BATTLE_ZONES = 5,
    BATTLE_FIRST_LEVEL = 10,
    AWAY_TICKS = 4 * TICKS_PER_SECOND,   /* a swallowed hole is gone this long */
    SHIELD_TICKS = 3 * TICKS_PER_SECOND, /* and is then safe this long */
};

enum { NO_THING = -1, NO_HOLE = -1 };

typedef enum {
    HOLE_STEER,    /* a and b: the way along x and z, kept until the next. The first starts the clock. */
    HOLE_PLAY_ON,  /* from a later seat that is no mere rival: survival is not to end with the first seat */
    HOLE_CALL_OFF, /* survival ends on a tick in which every hole that is still in sends this */
} HoleAction;

typedef enum {
    HOLE_BEGAN,
    HOLE_SWALLOWED, /* a: the thing */
    HOLE_GREW,      /* a: the new level */
    HOLE_OPENED,    /* a: the zone */
    HOLE_HIT_WALL,
    HOLE_ATE_RIVAL, /* a: the rival's seat */
    HOLE_CAME_BACK,
    HOLE_ENDED,
    HOLE_MODES_OWN_EVENT, /* from here on, each mode numbers its own */
} HoleEvent;

/* How a hole fares in survival. */
typedef struct {
    int ticks_outside; /* the arena, less those that it has recovered */
    int rivals_swallowed;
    int out_at;       /* ticks from the start; 0 while it is in */
    int swallowed_by; /* once it is out: a seat, or NO_HOLE if it was too long outside */
} Fate;

typedef struct {
    Vec3 place, velocity; /* on the ground; metres, and metres a second */
    int steer_x, steer_z;
    int level;
    float size; /* its level as far as it has grown into it */
    int64_t experience;
    int swallowed;  /* how many things */
    int best_thing; /* the one of those that was worth most, or NO_THING */
    int away_ticks, shield_ticks;
    float drag; /* the share of its top speed that it lacks. A mode that sets this must archive it */
    Fate fate;
} Hole;

typedef struct HoleGame HoleGame;

/* What sets one mode's rules apart. rules.c does the rest, which is the same for all. */
typedef struct {
    /* Builds the town, prices the levels, puts the holes in their places, and sets the clock. */
    void (*start)(HoleGame *game, const Setup *setup, const Plan *plan);
    /* The radius of the wall that keeps the holes in. */
    float (*wall)(const HoleGame *game);

    /* A tick, once the holes have moved. The first is before the physics' step: it sets gravity and the wall.
     */
    void (*before_step)(HoleGame *game, Events *events);
    void (*after_swallowing)(HoleGame *game, int seat, int thing, Events *events);
    /* Runs the clock, and says whether the game is over. */
    bool (*after_step)(HoleGame *game, Events *events);
    /* Is given the usual standing, and sets `won` and whatever else differs. */
    void (*finish_standing)(const HoleGame *game, Standing *standing);

    /* These may be NULL. Each sees only to what is the mode's own. Archiving comes after the physics'. */
    void (*archive)(HoleGame *game, Archive *archive);
    void (*report)(const HoleGame *game, Buffer *json);
    void (*release)(HoleGame *game);
    /* Adds the things that are due by the clock. Loading calls it too, since the physics needs every body. */
    void (*add_late_things)(HoleGame *game);

    /* These may be NULL too, for battle's: see hole_can_swallow and hole_rank. */
    bool (*can_swallow)(const HoleGame *game, const Hole *hunter, const Hole *prey);
    int (*rank)(const HoleGame *game, int seat);
} ModeRules;

struct HoleGame {
    Town town;
    int rules_version;
    HoleMode mode;
    const ModeRules *rules;
    int64_t thresholds[TOP_LEVEL + 1]; /* the experience that each level takes, in all */
    int seats;

    Hole holes[BATTLE_SEATS];
    int open_zone; /* the outermost that is open */
    int clock;     /* ticks left; in zen, ticks played */
    bool has_begun, is_over;

    /* Survival's are not behind a pointer, since a room predicts on a shallow copy of the state. */
    Arena arena;
    bool plays_on; /* after the first seat is out, because others are playing too */

    /* Each is NULL except in its own mode. */
    struct Bricks *bricks;
    struct Market *market;
};

/* Whether its zones open one by one as the hole grows. */
static inline bool hole_has_gates(const HoleGame *game)
{
    return game->mode == HOLE_CLASSIC || game->mode == HOLE_ZEN;
}

/* At rest, and with nothing swallowed yet. */
static inline Hole new_hole(Vec3 place, int level)
{
    return (Hole){.place = place, .level = level, .size = (float)level, .best_thing = NO_THING};
}

static inline const Zone *hole_zone(const HoleGame *game, int index)
{
    return &game->town.plan->zones[index];
}

/* The radius of the wall round what is open. */
static inline float hole_wall(const HoleGame *game)
{
    return game->rules->wall(game);
}
