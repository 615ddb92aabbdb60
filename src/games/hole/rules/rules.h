/* rules.h: the rules of Hole. What falls in is left to the physics: nothing here asks whether a thing fits.
 */
#pragma once

#include "games/hole/rules/town.h"
#include "games/rules.h"

typedef enum { HOLE_CLASSIC, HOLE_ZEN, HOLE_BATTLE } HoleMode;

enum {
    MINUTE = 60 * TICKS_PER_SECOND,
    FULL_STEER = 40, /* the length of a steer that asks for top speed */
    BATTLE_SEATS = MOST_HOLES,
    BATTLE_ZONES = 5,
    BATTLE_FIRST_LEVEL = 10,
    AWAY_TICKS = 4 * TICKS_PER_SECOND,   /* a swallowed hole is gone this long */
    SHIELD_TICKS = 3 * TICKS_PER_SECOND, /* and is then safe this long */
};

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
    int swallowed, best_thing; /* that is -1 at first */
    int away_ticks, shield_ticks;
} Hole;

typedef struct {
    Town town;
    HoleMode mode;
    int64_t thresholds[TOP_LEVEL + 1]; /* the experience that each level takes, in all */
    int seats;

    Hole holes[BATTLE_SEATS];
    int open_zone;
    int clock; /* ticks left; in zen, ticks played */
    bool has_begun, is_over;
    unsigned people; /* only ever shown, in a room: a bit for each seat that is no bot's */
} HoleGame;

extern const Rules HOLE_RULES;

float hole_radius(const Hole *hole);
/* How far a player sees to the nearer edge of the screen, in metres. Speed goes with it. */
float hole_sight(const Hole *hole);
float hole_top_speed(const Hole *hole);
/* How full its ring is, from 0 to 1. */
float hole_ring(const HoleGame *game, const Hole *hole);
/* The radius of the wall round what is open. */
float hole_wall(const HoleGame *game);
/* 1 for the leader. */
int hole_rank(const HoleGame *game, int seat);
void hole_gain(HoleGame *game, int seat, int64_t experience, Events *events);

/* Steers and moves the holes, and leaves the town alone. */
void hole_foresee(void *state, const Actions *actions, Events *events);

/* battle.c */
bool hole_can_swallow(const Hole *hunter, const Hole *prey);
Vec3 battle_start(int seat);
void battle_tick(HoleGame *game, Events *events);
