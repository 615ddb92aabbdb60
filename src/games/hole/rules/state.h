/* state.h: all that there is to a game of Hole, and what a player can do and be told. */
#pragma once

#include "games/hole/rules/town.h"
#include "games/rules.h"

typedef enum { HOLE_CLASSIC, HOLE_ZEN, HOLE_BATTLE } HoleMode;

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

enum { NO_THING = -1 };

typedef enum {
    HOLE_STEER, /* a and b: the way along x and z, kept until the next. The first starts the clock. */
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
} HoleEvent;

typedef struct {
    Vec3 place, velocity; /* on the ground; metres, and metres a second */
    int steer_x, steer_z;
    int level;
    float size; /* its level as far as it has grown into it */
    int64_t experience;
    int swallowed;  /* how many things */
    int best_thing; /* the one of those that was worth most, or NO_THING */
    int away_ticks, shield_ticks;
} Hole;

typedef struct {
    Town town;
    int rules_version;
    HoleMode mode;
    int64_t thresholds[TOP_LEVEL + 1]; /* the experience that each level takes, in all */
    int seats;

    Hole holes[BATTLE_SEATS];
    int open_zone; /* the outermost that is open */
    int clock;     /* ticks left; in zen, ticks played */
    bool has_begun, is_over;
} HoleGame;

static inline const Zone *hole_zone(const HoleGame *game, int index)
{
    return &game->town.plan->zones[index];
}

/* The radius of the wall round what is open. */
static inline float hole_wall(const HoleGame *game)
{
    return hole_zone(game, game->open_zone)->outer;
}
