/* city.h: the city of `bricks`: its buildings, and the pieces that they are made of. */
#pragma once

#include "base/language.h"
#include "games/hole/rules/town.h"

enum { MOST_BUILDINGS = 160 };

/* What stands or falls together. Lengths are metres, and tell how it stood at the start. */
typedef struct {
    char name[LANGUAGE_COUNT][32];
    int first_piece, piece_count; /* among the town's things */
    Vec3 foot;                    /* the middle of its ground floor */
    float radius;                 /* all of it is this near the upright line through its foot */
    float height;
} Building;

typedef struct {
    Building buildings[MOST_BUILDINGS];
    int building_count;
    float radius; /* of the wall round it */
    Vec3 start;   /* where the hole opens: clear of every building */
} City;

/* Gives the town a world, and fills it. Everything starts asleep. The town points into the city. */
void build_city(City *city, Town *town, Rng *rng, int rules_version);
/* After the town has been freed. */
void city_free(City *city);
