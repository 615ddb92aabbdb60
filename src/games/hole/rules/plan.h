/* plan.h: the town's plan, from assets/hole/town.zones, and the kinds of thing that it calls for.
 *
 * A zone is a ring, ten of its own units wide; the unit is the hole's radius when the zone opens. The ring is
 * cut into sectors, and each row puts its lots into them in turn. Lengths are hundredths of the unit.
 *
 *     zone 광장 Plaza 10       its names, and how many sectors it has
 *     row 200 1                how far out it lies in the zone (the street is at 500), and lots a sector
 *     lot                      in a lot, x runs along the street and z toward it
 *     car|taxi 150 -60 20      a model, or a choice of them; its width; its x and z. Then any of:
 *
 *     turn DEGREES     row N DX DZ     mx (mirrored too)     on (top of the last line that stood on the
 * ground) tower N          wall N (a triangle)                   pyramid N */
#pragma once

#include "games/hole/rules/kinds.h"

enum { ZONES = 10, LEVELS_PER_ZONE = 10, TOP_LEVEL = 100, MOST_CHOICES = 4, STREET = 500 };

typedef enum { STACK_TOWER, STACK_WALL, STACK_PYRAMID } Stacking;

typedef struct {
    const Kind *choices[MOST_CHOICES];
    int choice_count;
    int x, z, turn;
    int count, step_x, step_z;
    Stacking stacking;
    int floors;
    bool is_mirrored, is_on_top;
} Placing;

typedef struct {
    const Placing *placings;
    int placing_count;
} Lot;

typedef struct {
    int offset, lots_per_sector;
    const Lot *lots;
    int lot_count;
} LotRow;

typedef struct {
    char name[LANGUAGE_COUNT][32];
    float unit, inner, outer; /* metres */
    int sectors;
    LotRow rows[4];
    int row_count;
} Zone;

/* Read on first use, and never changed. */
const Zone *zone_at(int index);
/* The last that is open at a level. */
int zone_of_level(int level);
/* In metres; the level may lie between two. */
float radius_at_level(float level);
