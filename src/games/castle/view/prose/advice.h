/* advice.h: what the crow would do next. It knows the castle's doors and where the keys lie. Of the monsters
 * and the gold that move from game to game it knows only what the player has seen, so a hint leads to the way
 * out and leaves the riches to be found. */
#pragma once

#include "games/castle/rules/rules.h"

typedef enum {
    ADVISE_NOTHING, /* whatever is done now, the game is lost */
    ADVISE_GEAR,
    ADVISE_FOOD,
    ADVISE_MEAL,
    ADVISE_FEAST, /* at the last door, to buy or eat all that one can */
    ADVISE_TAKING,
    ADVISE_GOLD,
    ADVISE_KEY,
    ADVISE_WAY_OUT,
    ADVISE_FIGHT,
    ADVISE_RUNNING_PAST,
    ADVISE_RETREAT, /* to eat, and come back */
    ADVICE_KINDS,
} AdviceKind;

typedef struct {
    AdviceKind kind;
    Action action; /* the rules allow it, and it leaves some strength unless a fight takes that */
    int goal;      /* the room that it is making for, */
    int steps;     /* and how far that is */
} Advice;

/* Less food than this only pays for the turn that it takes to eat it. */
enum { SMALLEST_USEFUL_MEAL = 2 };

Advice castle_advise(const Castle *castle);
/* Of those that are owned. */
Item best_weapon(const Castle *castle, Monster monster);
/* A visit to the shop takes a turn, and the food comes too late for someone who has none to spare. */
bool can_shop_and_live(const Castle *castle);
