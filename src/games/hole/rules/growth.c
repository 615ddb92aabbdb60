/* Experience, levels and sizes. */
#include "games/hole/rules/growth.h"

#include "base/exact.h"

static const float ZONE_SHARE = 0.3f;       /* of the experience lying in a zone: what its levels cost */
static const float COST_GROWTH = 1.07f;     /* from level to level */
static const float FIRST_SIGHT = 5.6f;      /* metres */
static const float SIGHT_GROWTH = 1.0325f;  /* a little under the radius's, so that a hole is seen to grow */
static const float SIGHTS_A_SECOND = 1.05f; /* top speed */

enum {
    BATTLE_DISCOUNT = 2,       /* eight holes share the town, so levels cost half */
    PAST_ARENA_PER_CENT = 125, /* of the last level's cost: beyond a battle's zones, growth soon stops */
};

float hole_radius(const Hole *hole)
{
    return radius_at_level(hole->size);
}

float hole_sight(const Hole *hole)
{
    return FIRST_SIGHT * exact_power(SIGHT_GROWTH, hole->size - 1);
}

float hole_top_speed(const Hole *hole)
{
    return SIGHTS_A_SECOND * hole_sight(hole);
}

int64_t hole_level_cost(const HoleGame *game, int level)
{
    level = min_int(level, TOP_LEVEL - 1); /* the top has no next level, so it costs what the last did */
    return game->thresholds[level + 1] - game->thresholds[level];
}

float share_of_series(float growth, int index, int count)
{
    return exact_power(growth, (float)index) * (growth - 1) / (exact_power(growth, (float)count) - 1);
}

static int64_t usual_cost(const Town *town, int level)
{
    int zone = zone_of_level(level);
    int first = first_level_of_zone(zone);
    float share = share_of_series(COST_GROWTH, level - first, first_level_of_zone(zone + 1) - first);
    return (int64_t)(ZONE_SHARE * share * (float)town->zone_experience[zone]);
}

static int64_t cost_in_mode(const HoleGame *game, int level)
{
    if (game->seats == 1)
        return usual_cost(&game->town, level);
    if (zone_of_level(level) < BATTLE_ZONES)
        return usual_cost(&game->town, level) / BATTLE_DISCOUNT;
    return hole_level_cost(game, level - 1) * PAST_ARENA_PER_CENT / 100;
}

void set_level_costs(HoleGame *game, int first_level)
{
    for (int level = first_level; level < TOP_LEVEL; level++)
        game->thresholds[level + 1] = game->thresholds[level] + cost_in_mode(game, level);
}

float hole_ring(const HoleGame *game, const Hole *hole)
{
    if (hole->level == TOP_LEVEL)
        return 1;
    int64_t earned = hole->experience - game->thresholds[hole->level];
    return min_float(1, (float)earned / (float)hole_level_cost(game, hole->level));
}

int hole_rank(const HoleGame *game, int seat)
{
    if (game->rules->rank)
        return game->rules->rank(game, seat);
    int rank = 1;
    for (int other = 0; other < game->seats; other++)
        if (game->holes[other].experience > game->holes[seat].experience)
            rank++;
    return rank;
}

static void open_next_zone(HoleGame *game, int seat, Events *events)
{
    game->open_zone++;
    if (game->mode == HOLE_CLASSIC)
        game->clock += GATE_BONUS;
    add_event(events, (Event){.seat = seat, .kind = HOLE_OPENED, .a = game->open_zone});
}

void hole_gain(HoleGame *game, int seat, int64_t experience, Events *events)
{
    Hole *hole = &game->holes[seat];
    hole->experience += experience;
    while (hole->level < TOP_LEVEL && hole->experience >= game->thresholds[hole->level + 1]) {
        hole->level++;
        add_event(events, (Event){.seat = seat, .kind = HOLE_GREW, .a = hole->level});
        if (hole_has_gates(game) && zone_of_level(hole->level) != game->open_zone)
            open_next_zone(game, seat, events);
    }
}

void hole_gain_thing(HoleGame *game, int seat, int thing, Events *events)
{
    hole_gain(game, seat, game->town.things[thing].kind->experience, events);
}
