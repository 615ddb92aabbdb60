/* The bot for the town. It sees as far as a player does, makes up its mind a few times a second, and only
 * steers. */
#include "games/hole/bots/forage.h"

enum {
    STEER_TICKS = 4,                      /* between touches of the stick */
    THINK_TICKS = 16,                     /* between looks round */
    THINK_TICKS_PER_SEAT = 8,             /* more for each later seat, so that anyone can beat a few */
    HUNGRY_TICKS = 35 * TICKS_PER_SECOND, /* with nothing swallowed: longer than any fair search takes */
};

static const float RIVAL_NOTICED = 0.7f;    /* of the sight */
static const float SLOWER_PER_SEAT = 0.05f; /* of top speed */
static const float FLEEING = -100;          /* times the way to a hunter: so far that it never slows down */
static const float STREET_LOOKAHEAD = 3;    /* in a zone's units */
static const float FAR_BEHIND = 5; /* in a zone's units, short of it: time to leave the small things */

typedef struct {
    bool is_set_up; /* see memory_of */
    int ticks_to_next_look;
    Forager forager;
    int64_t experience; /* as it last looked */
    int hungry_ticks;   /* since that last rose */
    bool keeps_up;      /* see keep_up_if_hungry */
    int rival;          /* the seat that it hunts or flees, or NO_HOLE */
} Memory;

/* The nearest that is close, and that it can swallow or be swallowed by; or NO_HOLE. */
static int choose_rival(const HoleGame *game, const Hole *hole)
{
    int nearest = NO_HOLE;
    float least_gap = RIVAL_NOTICED * hole_sight(hole);
    for (int seat = 0; seat < game->seats; seat++) {
        const Hole *other = &game->holes[seat];
        float gap = length3(way_to(hole, other->place)) - hole_radius(other);
        if (gap < least_gap && (hole_can_swallow(game, hole, other) || hole_can_swallow(game, other, hole))) {
            least_gap = gap;
            nearest = seat;
        }
    }
    return nearest;
}

static const Zone *zone_that_suits(const HoleGame *game, const Hole *hole)
{
    return hole_zone(game, min_int(zone_of_level(hole->level), game->open_zone));
}

/* Nearer the centre than this, it turns back to its own zone. */
static float far_behind(const Zone *zone)
{
    return zone->inner - FAR_BEHIND * zone->unit;
}

/* It can see things that lie past where it turns back, and may go to and fro between the two for ever. Once
 * that has left it hungry, it no longer looks at them. A battle is too short for it to matter. */
static void keep_up_if_hungry(Memory *memory, const HoleGame *game, const Hole *hole)
{
    if (hole->experience != memory->experience)
        memory->hungry_ticks = 0;
    memory->experience = hole->experience;
    if (memory->hungry_ticks > HUNGRY_TICKS && hole_has_gates(game))
        memory->keeps_up = true;
    if (memory->keeps_up)
        memory->forager.inner_limit = far_behind(zone_that_suits(game, hole));
}

static void look_round(Memory *memory, const HoleGame *game, int seat)
{
    const Hole *hole = &game->holes[seat];
    keep_up_if_hungry(memory, game, hole);
    forager_look_round(&memory->forager, game, hole, (Circle){.radius = INFINITY});
    memory->rival = choose_rival(game, hole);
    memory->ticks_to_next_look = THINK_TICKS + THINK_TICKS_PER_SEAT * seat;
}

/* Out or in to the zone's street, and along it. Odd seats go round one way and even seats the other. */
static Vec3 way_along_street(const Zone *zone, const Hole *hole, int seat)
{
    Vec3 outward = {0, 0, 1};
    if (square3(hole->place) > 0)
        outward = unit3(hole->place);
    float to_street = (zone->inner + zone->outer) / 2 - length3(hole->place);
    float ahead = seat % 2 == 1 ? STREET_LOOKAHEAD : -STREET_LOOKAHEAD;
    return along3(scale3(outward, to_street), cross3(outward, UPWARD), ahead * zone->unit);
}

/* A rival comes first, then a thing; with neither it follows the street of the zone that suits its size. */
static Vec3 choose_way(const Memory *memory, const HoleGame *game, int seat)
{
    const Hole *hole = &game->holes[seat];
    if (memory->rival != NO_HOLE) {
        const Hole *rival = &game->holes[memory->rival];
        Vec3 way = way_to(hole, rival->place);
        if (hole_can_swallow(game, rival, hole))
            return scale3(way, FLEEING);
        return way;
    }
    const Zone *zone = zone_that_suits(game, hole);
    bool is_far_behind = length3(hole->place) < far_behind(zone);
    if (memory->forager.target == NO_THING || is_far_behind)
        return way_along_street(zone, hole, seat);
    return way_to_target(&memory->forager, game, hole);
}

/* A mind's memory starts as zeros, but 0 is a thing and a seat. */
static Memory *memory_of(Mind *mind)
{
    Memory *memory = mind_memory(mind, sizeof(Memory));
    if (!memory->is_set_up)
        *memory = (Memory){.is_set_up = true, .forager = new_forager(), .rival = NO_HOLE};
    return memory;
}

void hole_town_bot(Mind *mind, const void *state, Actions *actions)
{
    const HoleGame *game = state;
    bool waits_for_first_seat = mind->seat > 0 && !game->has_begun;
    if (waits_for_first_seat || game->is_over)
        return;
    mind->wait_ticks--;
    if (mind->wait_ticks > 0)
        return;
    mind->wait_ticks = STEER_TICKS;

    Memory *memory = memory_of(mind);
    memory->forager.ticks_on_target += STEER_TICKS;
    memory->hungry_ticks += STEER_TICKS;
    memory->ticks_to_next_look -= STEER_TICKS;
    if (memory->ticks_to_next_look <= 0)
        look_round(memory, game, mind->seat);

    Vec3 way = choose_way(memory, game, mind->seat);
    steer_along(mind, game, way, 1 - SLOWER_PER_SEAT * (float)mind->seat, actions);
}
