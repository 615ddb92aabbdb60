/* ranking.h: how good the race in a Dash looks to the solver, and which races are alike. */
#pragma once

#include "games/dash/rules/rules.h"
#include "games/dash/solver/distances.h"

typedef struct {
    int distance;       /* still to go */
    int afterward;      /* the part of that which lies beyond the destination */
    int cost;           /* the distance, allowing for speed, breath and bones: the lower, the better */
    uint32_t place;     /* a hash of where it is: only a few races are kept in each place */
    uint32_t manner;    /* and of how it moves there too: one race of each manner is enough */
    uint16_t tile;      /* its tile_number */
    bool is_winding_up; /* it looks slow and pays later, so a crowded place does not push it out */
    bool is_fighting;   /* it has come to the boss */
} Rank;

/* `destination` is TO_SECRET until the golden bone is taken, if that is wanted. */
Rank rank_race(const Dash *dash, const Distances *distances, Destination destination);
