/* market.h: the rules of market: errands in a night market.
 *
 * An errand wants some things and forbids others. To do it earns a star, to do it quickly earns another, and
 * to swallow its lucky pouch on the way earns a third.
 *
 *   errand.c  reading an errand, and setting its things out
 *   market.c  judging what falls in, and the clock
 *   life.c    animals and carts
 *   jam.c     spitting out what is stuck */
#pragma once

#include "base/exact.h"
#include "games/hole/rules/market/errand.h"
#include "games/hole/rules/state.h"

enum {
    MOST_STARS = 3,
    STAR_POINTS = 10000, /* more than the hundredths of a second that can be left, which are the rest */
    LONGEST_ERRAND = 99 * TICKS_PER_SECOND,
    MOST_MARKET_THINGS = 640,
    MARKET_GRAVITY = 22, /* metres a second, each second, while the hole has not grown */
    JAM_TICKS = 80,      /* for which a thing may be stuck in the hole */
    EVERY_STEP = -1,
};

typedef enum {
    MARKET_GOT = HOLE_MODES_OWN_EVENT, /* a: a wanted thing that fell in, or reached the pen */
    MARKET_GOT_POUCH,
    MARKET_STARTLED, /* a: the animal */
    MARKET_DROPPED,  /* a: what fell off a cart */
    MARKET_SPAT,
} MarketEvent;

typedef enum {
    THING_SCENERY, /* beyond the wall */
    THING_SPARE,   /* it may fall in or not */
    THING_WANTED,
    THING_FORBIDDEN,
    THING_POUCH,
} ErrandRole;

typedef enum {
    HABIT_NONE, /* it is not alive */
    HABIT_WANDERS,
    HABIT_FLEES,   /* wanders, and runs from the hole */
    HABIT_FOLLOWS, /* wanders, and runs after the hole */
    HABIT_ROUNDS,  /* goes round and round its home */
    HABIT_RIDES,   /* on its leader, until it drops off */
    HABITS
} Habit;

/* What one thing is to the errand. */
typedef struct {
    ErrandRole role; /* at the start: see market_role */
    int step;        /* where its solid comes among the wanted */
    int worth;       /* toward a sum; else 1 */

    Habit habit;
    float speed;   /* metres a second. On its rounds, a negative one goes clockwise */
    Vec3 home;     /* for a rider, its seat, from its leader's centre and in its leader's directions */
    float range;   /* how far from home it goes. With 0 it has no home, and goes anywhere */
    int leader;    /* the thing that it rides on or stays near; or NO_THING */
    int drop_tick; /* or 0, if it never drops */

    /* Only these change. */
    bool is_done; /* it has fallen in, or reached the pen */
    bool is_excited;
    Vec3 stroll; /* where it is wandering to; from its leader, if it has one */
    int stroll_ticks;
} ErrandItem;

typedef enum {
    ERRAND_UNDER_WAY,
    ERRAND_DONE,
    ERRAND_FORBIDDEN, /* a forbidden thing fell in */
    ERRAND_TOO_EARLY, /* a wanted one did, before its turn */
    ERRAND_TOO_MUCH,  /* the sum was passed */
    ERRAND_NO_CHANGE, /* what is left cannot make the sum */
    ERRAND_DARK,      /* the dark reached a wanted thing */
    ERRAND_LATE,
    ERRAND_VERDICTS
} ErrandVerdict;

typedef struct Market {
    Errand errand;
    Solids solids;
    Kind kinds[MOST_KINDS];
    int kind_count;
    ErrandItem items[MOST_MARKET_THINGS]; /* one for each thing of the town */

    Rng rng; /* for the animals' whims */
    int jam_ticks;
    ErrandVerdict verdict;
    int culprit; /* the thing that lost the errand, or NO_THING */
} Market;

/* How much has been done, of how much. */
typedef struct {
    int done, needed;
} Headway;

extern const ModeRules MARKET_RULES;

/* errand.c: fills in game->market and game->town. A mistake in the assets stops the program. */
void set_out_errand(HoleGame *game, const Asset *assets, const Setup *setup);

/* life.c: a tick of every animal and cart. */
void market_live(HoleGame *game, Events *events);

/* jam.c: a tick of watching for what is stuck. */
void market_clear_jam(HoleGame *game, Events *events);

/* market.c */
/* As things stand: what is wanted later is forbidden now, and what is done with is scenery. */
ErrandRole market_role(const HoleGame *game, int thing);
/* Of the things that are wanted at one step, or at EVERY_STEP. It counts their worth. */
Headway market_headway(const HoleGame *game, int step);
/* The first that is unfinished, or MOST_LISTED. */
int market_step(const HoleGame *game);
/* Whether some of the wanted things that are left, without `spared`, are worth exactly `sum`. */
bool market_can_pay(const HoleGame *game, int sum, int spared);
/* Advice, for the marks and the bot: it is the physics that decides. Between the two, a thing may stick. */
bool market_fits(const HoleGame *game, int thing);
bool market_is_out_of_danger(const HoleGame *game, int thing);
bool market_has_pouch(const HoleGame *game);
/* So far, no more than the errand's quick time has passed. */
bool market_is_quick(const HoleGame *game);
int market_stars(Standing standing);

static inline bool is_still_wanted(const ErrandItem *item)
{
    return item->role == THING_WANTED && !item->is_done;
}

static inline int market_ticks_played(const HoleGame *game)
{
    return game->market->errand.time_limit - game->clock;
}

/* How far the dark has closed in, from 0 to 1. In most errands it never does. */
static inline float market_dusk(const HoleGame *game)
{
    const Errand *errand = &game->market->errand;
    if (errand->last_wall == errand->wall)
        return 0;
    return (float)market_ticks_played(game) / (float)errand->time_limit;
}

/* Over the ground: 0 is toward the bottom of the screen, and 90 to the right. */
static inline Vec3 market_direction(float degrees)
{
    return (Vec3){exact_sine(degrees), 0, exact_cosine(degrees)};
}
