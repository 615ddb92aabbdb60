/* city.h: the city of `bricks`: its buildings, and the pieces that they are made of. */
#pragma once

#include "games/hole/rules/bricks/designs.h"
#include "games/hole/rules/town.h"

enum { MOST_BUILDINGS = 256 };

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
    int first_ornament; /* the things from here on are trees, lamps and cars, and belong to no building */
    Designs *designs;   /* with the kinds and the colours of its things */
    float radius;       /* of the wall round it */
    Vec3 start;         /* where the hole opens: clear of every building */
} City;

/* Gives the town a world, and fills it. Everything starts asleep. The town points into the city. */
void build_city(City *city, Town *town, Rng *rng, int rules_version);
/* After the town has been freed. */
void city_free(City *city);

/* The steps of build_city, so that a design can be tried alone. */
void open_city(City *city, Town *town, int rules_version);
/* `scheme` picks its colours: any number that is not negative. */
void build_design(City *city, Town *town, const Design *design, Pose pose, int scheme);
