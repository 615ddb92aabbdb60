/* Holes that swallow each other, and come back. */
#include "games/hole/rules/battle.h"

#include "games/hole/rules/growth.h"
#include "games/hole/rules/journey.h"

static const float BATTLE_GRAVITY = 26;    /* one for all, whatever their levels */
static const float CLEARLY_BIGGER = 1.18f; /* in radius: five levels */
enum { BOUNTY_LEVELS = 2 };                /* a rival is worth this many of its own levels */

bool is_clearly_bigger(const Hole *hunter, const Hole *prey)
{
    return hole_radius(hunter) >= CLEARLY_BIGGER * hole_radius(prey);
}

bool hole_can_swallow(const HoleGame *game, const Hole *hunter, const Hole *prey)
{
    if (game->rules->can_swallow)
        return game->rules->can_swallow(game, hunter, prey);
    return hunter->away_ticks == 0 && prey->away_ticks == 0 && prey->shield_ticks == 0
           && is_clearly_bigger(hunter, prey);
}

int64_t bounty_for(const HoleGame *game, const Hole *prey)
{
    return BOUNTY_LEVELS * hole_level_cost(game, prey->level);
}

Vec3 battle_starting_place(const HoleGame *game, int seat)
{
    const Zone *zone = hole_zone(game, zone_of_level(BATTLE_FIRST_LEVEL));
    return point_in_zone(zone, STREET, 360 * (float)seat / BATTLE_SEATS);
}

static float distance_to_nearest_rival(const HoleGame *game, int seat, Vec3 place)
{
    float nearest = INFINITY;
    for (int other = 0; other < game->seats; other++)
        if (other != seat)
            nearest = min_float(nearest, length3(sub3(game->holes[other].place, place)));
    return nearest;
}

/* The starting place that is furthest from every other hole. */
static Vec3 safest_place(const HoleGame *game, int seat)
{
    Vec3 safest = battle_starting_place(game, 0);
    float most_room = 0;
    for (int i = 0; i < BATTLE_SEATS; i++) {
        Vec3 place = battle_starting_place(game, i);
        float room = distance_to_nearest_rival(game, seat, place);
        if (room > most_room) {
            most_room = room;
            safest = place;
        }
    }
    return safest;
}

static void count_down_to_return(HoleGame *game, int seat, Events *events)
{
    Hole *hole = &game->holes[seat];
    hole->away_ticks--;
    if (hole->away_ticks > 0)
        return;
    hole->place = safest_place(game, seat);
    hole->shield_ticks = SHIELD_TICKS;
    add_event(events, (Event){.seat = seat, .kind = HOLE_CAME_BACK});
}

bool covers_most_of(const Hole *hunter, const Hole *prey)
{
    float distance = length3(sub3(prey->place, hunter->place));
    return distance <= hole_radius(hunter) - hole_radius(prey) / 2;
}

static void swallow_rivals(HoleGame *game, int seat, Events *events)
{
    const Hole *hunter = &game->holes[seat];
    for (int other = 0; other < game->seats; other++) {
        Hole *prey = &game->holes[other];
        if (!hole_can_swallow(game, hunter, prey) || !covers_most_of(hunter, prey))
            continue;
        prey->away_ticks = AWAY_TICKS;
        add_event(events, (Event){.seat = seat, .kind = HOLE_ATE_RIVAL, .a = other});
        hole_gain(game, seat, bounty_for(game, prey), events);
    }
}

static void before_step(HoleGame *game, Events *events)
{
    for (int seat = 0; seat < game->seats; seat++) {
        Hole *hole = &game->holes[seat];
        if (hole->shield_ticks > 0)
            hole->shield_ticks--;
        if (hole->away_ticks > 0)
            count_down_to_return(game, seat, events);
        swallow_rivals(game, seat, events);
    }
    physics_set_gravity(game->town.world, BATTLE_GRAVITY);
    physics_set_wall(game->town.world, hole_wall(game));
}

static void start(HoleGame *game, const Setup *setup, const Plan *plan)
{
    Rng rng = rng_start((uint64_t)setup->seed, STREAM_RULES);
    game->seats = BATTLE_SEATS;
    game->open_zone = BATTLE_ZONES - 1;
    game->clock = FIRST_CLOCK;
    build_town(&game->town, plan, &rng, BATTLE_ZONES);
    set_level_costs(game, BATTLE_FIRST_LEVEL);
    for (int seat = 0; seat < game->seats; seat++)
        game->holes[seat] = new_hole(battle_starting_place(game, seat), BATTLE_FIRST_LEVEL);
}

static bool after_step(HoleGame *game, Events *events)
{
    (void)events;
    game->clock--;
    return game->clock <= 0;
}

static void finish_standing(const HoleGame *game, Standing *standing)
{
    standing->won = game->is_over && game->clock == 0 && hole_rank(game, 0) == 1;
}

const ModeRules BATTLE_RULES = {
    .start = start,
    .wall = edge_of_open_zones,
    .before_step = before_step,
    .after_swallowing = hole_gain_thing,
    .after_step = after_step,
    .finish_standing = finish_standing,
};
