/* town.h: the things of one game, set out by the plan and a seed. Thing i is the world's body i. */
#pragma once

#include "base/rng.h"
#include "games/hole/rules/plan.h"

enum { MOST_THINGS = 6000 };

typedef struct {
    const Kind *kind;
    uint8_t zone;
    uint8_t paint; /* which of its model's colours it has */
} Thing;

typedef struct {
    const Plan *plan; /* borrowed */
    World *world;
    Thing things[MOST_THINGS]; /* zone after zone */
    int count;
    int zone_ends[ZONES];           /* one past each zone's last thing */
    int64_t zone_experience[ZONES]; /* of all that lay in each at the start */
} Town;

/* Fills the first `zone_count` zones. Everything starts asleep. */
void build_town(Town *town, const Plan *plan, Rng *rng, int zone_count);
/* A point of a zone, `offset` hundredths of its unit from its inner edge. */
Vec3 point_in_zone(const Zone *zone, int offset, float degrees);
