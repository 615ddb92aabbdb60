/* town.h: the things of one game, set out by the plan and a seed. Thing i is the world's body i. */
#pragma once

#include "base/rng.h"
#include "games/hole/rules/plan.h"

typedef struct {
    const Kind *kind;
    uint8_t zone;
    uint8_t paint; /* which of its model's colours it has */
} Thing;

typedef struct {
    const Solids *solids; /* borrowed: those that its things are kinds of */
    World *world;
    Thing *things;
    int count;
    size_t capacity;

    /* Only a town of ring-shaped zones has these. Its things come zone after zone. */
    const Plan *plan;               /* borrowed */
    int zone_ends[ZONES];           /* one past each zone's last thing */
    int64_t zone_experience[ZONES]; /* of all that lay in each at the start */
} Town;

/* It starts asleep, with its centre of mass at `centre`. Returns its number. */
int town_add_thing(Town *town, Thing thing, Vec3 centre, Quat rotation);
/* The same for one that comes during a game, after the zones' own. It starts awake, to fall. */
void town_drop_thing(Town *town, Thing thing, Vec3 centre, Quat rotation);
static inline int town_count_dropped(const Town *town)
{
    return town->count - town->zone_ends[ZONES - 1];
}

void town_free(Town *town);

/* Fills the first `zone_count` zones. Everything starts asleep. */
void build_town(Town *town, const Plan *plan, Rng *rng, int zone_count);
/* A point of a zone, `offset` hundredths of its unit from its inner edge. */
Vec3 point_in_zone(const Zone *zone, int offset, float degrees);

/* The lot that is being filled. */
typedef struct {
    Town *town;
    Rng *rng;
    int zone;
    float unit; /* metres: a placing's lengths are hundredths of this */
    Vec3 middle;
    float facing;   /* degrees */
    float last_top; /* of what last stood on the ground */
} Site;

void put_row_of_stacks(Site *site, const Placing *placing);
