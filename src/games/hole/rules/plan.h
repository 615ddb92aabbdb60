/* plan.h: the town's plan, from assets/hole/town.zones, and the kinds of thing that it calls for.
 *
 * A zone is a ring, ten of its own units wide; the unit is the hole's radius when the zone opens. The ring is
 * cut into sectors, and each row puts its lots into them in turn. Lengths are hundredths of the unit.
 *
 *     zone 광장 Plaza 10       its names, and how many sectors it has
 *     row 200 1                how far out it lies in the zone (the street is at 500), and lots a sector
 *     lot                      in a lot, x runs along the street and z toward it
 *     car|taxi 150 -60 20      a solid, or a choice of them; its width; its x and z. Then any of:
 *
 *     turn DEGREES
 *     row N DX DZ              N of them, each a step further
 *     mx                       mirrored too
 *     on                       on top of the last line that stood on the ground
 *     tower N, wall N (a triangle), pyramid N      stacked N high */
#pragma once

#include "base/language.h"
#include "games/hole/rules/kinds.h"

enum { ZONES = 10, LEVELS_PER_ZONE = 10, TOP_LEVEL = 100 };
enum { STREET = 500 }; /* hundredths of a zone's unit from its inner edge: halfway */
enum { MOST_CHOICES = 4, MOST_LOT_ROWS = 4, MOST_LOTS = 160, MOST_PLACINGS = 400, MOST_KINDS = 512 };

typedef enum { STACK_TOWER, STACK_WALL, STACK_PYRAMID } Stacking;

/* One line of a lot: `count` stacks in a row. A lone thing is a tower of one floor. */
typedef struct {
    const Kind *choices[MOST_CHOICES];
    int choice_count;
    int x, z, turn;
    int count, step_x, step_z;
    Stacking stacking;
    int floors;
    bool is_mirrored, is_on_top;
} Placing;

/* Things that belong together: a table with its chairs, say. */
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
    LotRow rows[MOST_LOT_ROWS];
    int row_count;
} Zone;

/* All that one version of the rules takes from its assets. Nothing changes it once it has been read, so any
 * number of games, on any threads, may share one. */
typedef struct {
    Zone zones[ZONES];
    Solids solids;

    /* What the zones point into. */
    Lot lots[MOST_LOTS];
    Placing placings[MOST_PLACINGS];
    Kind kinds[MOST_KINDS];
    int zone_count, lot_count, placing_count, kind_count;
} Plan;

/* A mistake in the assets stops the program. */
Plan *read_plan(const Asset *assets, int rules_version);
void plan_free(Plan *plan);

/* The last that is open at a level. */
int zone_of_level(int level);
/* The level at which a zone opens. */
int first_level_of_zone(int zone);
/* In metres; the level may lie between two. */
float radius_at_level(float level);

/* The market's errands are set out in the same words, and so are read with these too. */

/* What a file's placings are made of. */
typedef struct {
    const Asset *file;
    const Solids *solids;
    Kind *kinds; /* room for MOST_KINDS. Those that are lacking are added, for their owner to free */
    int *kind_count;
} Stock;

Asset rules_file(const Asset *assets, const char *name, int rules_version);
int take_number(Span *line);
/* Takes a placing's width, x and z off the line. `unit` is in metres. */
Placing take_placing(const Stock *stock, Span names, Span *line, float unit);
/* One of the words that may follow those, with its numbers. */
void take_arrangement(const Asset *file, Placing *placing, Span word, Span *line);
