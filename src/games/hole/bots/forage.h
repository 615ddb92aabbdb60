/* forage.h: how a bot in the town picks the next thing to swallow. It sees as far as a player does. */
#pragma once

#include "games/hole/bots/bots.h"

enum { MOST_GIVEN_UP = 8 };

typedef struct {
    int target; /* a thing, or NO_THING */
    int ticks_on_target;
    int given_up[MOST_GIVEN_UP]; /* things that would not go down; the newest takes the place of the oldest */
    int oldest_given_up;
    float inner_limit; /* metres from the town's centre: it passes by what is nearer */
    float ceiling;     /* and what is higher */
    bool gives_way;    /* and what a rival is nearer to, so that bots do not go about in a heap */
} Forager;

Forager new_forager(void);
/* Picks a target among the things in `bounds`. */
void forager_look_round(Forager *forager, const HoleGame *game, const Hole *hole, Circle bounds);
/* It must have a target. There is no way left to go once that has begun to fall. */
Vec3 way_to_target(const Forager *forager, const HoleGame *game, const Hole *hole);
