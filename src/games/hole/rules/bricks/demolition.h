/* demolition.h: which of the city's pieces have fallen, and so which buildings are down. */
#pragma once

#include "games/hole/rules/bricks/city.h"

/* A piece's weight, here, is how much it counts: the higher it was laid, the more. So a house that has lost
 * its roof and upper walls is down, whatever is left at its foot. */
enum { DOWN_PER_CENT = 75 }; /* of a building's weight */
enum { NO_BUILDING = -1 };

/* What is known of one of the town's things. */
typedef struct {
    Vec3 laid_at;
    int building; /* or NO_BUILDING, for a tree or a car */
} Piece;

typedef struct {
    Piece *pieces;
    int piece_count;
    uint64_t *fallen;                                            /* a bit for each piece, which stays set */
    int weights[MOST_BUILDINGS], fallen_weights[MOST_BUILDINGS]; /* of each building */
} Demolition;

/* The city must stand as it was built. */
void demolition_start(Demolition *demolition, const City *city, const Town *town);
void demolition_free(Demolition *demolition);
/* After each step of the physics: looks at the pieces that moved. */
void demolition_watch(Demolition *demolition, const World *world);
/* How near a building is to being down, from 0 to 1. */
float demolition_progress(const Demolition *demolition, int building);
void demolition_archive(Demolition *demolition, Archive *archive);
