/* town.h: the things of one game, set out by the plan and a seed. Thing i is the world's body i. */
#pragma once

#include "base/rng.h"
#include "games/hole/rules/plan.h"

enum { MOST_THINGS = 6000 };

typedef struct {
    const Kind *kind;
    uint8_t zone, paint;
} Thing;

typedef struct {
    World *world;
    Thing things[MOST_THINGS]; /* zone after zone */
    int count;
    int zone_ends[ZONES];
    int64_t zone_experience[ZONES];
} Town;

/* Everything starts asleep. */
void build_town(Town *town, Rng *rng, int zones);
/* A point of a zone, `offset` hundredths of its unit from its inner edge. */
Vec3 point_in_zone(const Zone *zone, int offset, float degrees);
