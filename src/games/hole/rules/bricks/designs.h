/* designs.h: the city's designs and its lots, read from assets/hole/city.designs.
 * docs/hole-city.md has the file's format. */
#pragma once

#include "base/language.h"
#include "games/hole/rules/bricks/mason.h"

enum { DESIGNS_FORMAT = 1, MOST_DESIGNS = 64, MOST_CITY_LOTS = 512 };

typedef struct {
    Span group;                    /* it may stand on any lot of this group */
    char name[LANGUAGE_COUNT][32]; /* empty for trees and cars, which are not buildings */
    int first_piece, piece_count;  /* among all that were laid */
} Design;

typedef struct {
    Span group;
    Pose pose;
    bool may_turn; /* to face the other way */
} CityLot;

typedef struct {
    Asset file;
    Kit kit;
    LaidList laid;
    Design list[MOST_DESIGNS];
    CityLot lots[MOST_CITY_LOTS];
    int count, lot_count;
    float radius; /* of the city, in metres */
} Designs;

/* A mistake in either file stops the program. */
Designs *read_designs(Asset solids, Asset file);
void designs_free(Designs *designs);
