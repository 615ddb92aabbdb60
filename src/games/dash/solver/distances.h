/* distances.h: how far each tile is from what the solver seeks. It is only a guess, to steer the search. */
#pragma once

#include "games/dash/rules/course.h"

typedef enum { TO_GOAL, TO_SECRET, TO_AIR, DESTINATIONS } Destination;

/* A distance is in pixels of running. */
enum { TILE_DISTANCE = TILE / PIXEL, NO_WAY = 1 << 28 };

enum { MOST_TILES = MOST_MAP_ROWS * MOST_MAP_COLUMNS };

static inline int tile_number(int column, int row)
{
    return row * MOST_MAP_COLUMNS + column;
}

/* Start one as zeros. */
typedef struct {
    int nearness[DESTINATIONS][MOST_TILES]; /* NO_WAY less the distance */
    uint8_t spring[MOST_TILES];             /* what is left there of the best jump */
    bool is_barred[MOST_TILES];             /* a search has failed to get there */
    int columns_swept;
    bool has_changed; /* in this sweep */
    bool digs;        /* there is no way round the rock, so the way leads up to it and through */
} Distances;

/* Works on one more column. False once every distance is known. */
bool distances_improve(Distances *distances, const Course *course);
int distance_at(const Distances *distances, Destination destination, int column, int row);
/* The length of the way as a person sees it, with nothing added for the steps that cannot be taken. */
int plain_distance(int distance);
/* Learns from a search that got no nearer than `nearest`, and has used each tile so many times. The distances
 * must then be improved again, and may lead another way. */
void distances_bar_unreached(Distances *distances, Destination destination, const uint16_t *uses,
                             int nearest);
