/* What battle adds to the rules: holes that swallow each other. */
#include "games/hole/rules/rules.h"

static const float CLEARLY_BIGGER = 1.18f; /* in radius: five levels */
enum { BOUNTY_LEVELS = 2 };                /* a rival is worth this many of its own levels */

bool hole_can_swallow(const Hole *hunter, const Hole *prey)
{
    return !hunter->away_ticks && !prey->away_ticks && !prey->shield_ticks
           && hole_radius(hunter) >= CLEARLY_BIGGER * hole_radius(prey);
}

Vec3 battle_start(int seat)
{
    return point_in_zone(zone_at(1), STREET, 360 * (float)seat / BATTLE_SEATS);
}

/* The starting place that is furthest from every other hole. */
static Vec3 safest_place(const HoleGame *game, int seat)
{
    int best = 0;
    float most = 0;
    for (int place = 0; place < BATTLE_SEATS; place++) {
        float room = INFINITY;
        for (int other = 0; other < game->seats; other++)
            if (other != seat)
                room = min_float(room, length3(sub3(game->holes[other].place, battle_start(place))));
        best = room > most ? place : best;
        most = max_float(room, most);
    }
    return battle_start(best);
}

static void hunt(HoleGame *game, int seat, Events *events)
{
    const Hole *hunter = &game->holes[seat];
    for (int other = 0; other < game->seats; other++) {
        Hole *prey = &game->holes[other];
        if (!hole_can_swallow(hunter, prey)
            || length3(sub3(prey->place, hunter->place)) > hole_radius(hunter) - hole_radius(prey) / 2)
            continue;
        prey->away_ticks = AWAY_TICKS;
        add_event(events, (Event){seat, HOLE_ATE_RIVAL, other});
        hole_gain(game, seat,
                  BOUNTY_LEVELS * (game->thresholds[prey->level + 1] - game->thresholds[prey->level]),
                  events);
    }
}

void battle_tick(HoleGame *game, Events *events)
{
    for (int seat = 0; seat < game->seats; seat++) {
        Hole *hole = &game->holes[seat];
        hole->shield_ticks = max_int(0, hole->shield_ticks - 1);
        if (hole->away_ticks && --hole->away_ticks == 0) {
            hole->place = safest_place(game, seat);
            hole->shield_ticks = SHIELD_TICKS;
            add_event(events, (Event){seat, HOLE_CAME_BACK});
        }
        hunt(game, seat, events);
    }
}
