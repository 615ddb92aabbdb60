#include "games/hole/rules/rain.h"

#include "base/exact.h"
#include "games/hole/rules/survival.h"

enum {
    FIRST_DROP_TICKS = 40 * TICKS_PER_SECOND, /* as the second circle is shown */
    TICKS_PER_DROP = 36,
    MOST_DROPS = 160, /* so it stops half way through the showdown */
};

/* Metres. Any hole can take the widest. */
static const float DROP_HEIGHT = 60, LEAST_GIRTH = 1.6f, MOST_GIRTH = 2.6f;
static const float SPREAD = 0.85f;                 /* of the circle's radius */
static const Quat TILT = {.x = 0.28f, .w = 0.96f}; /* about 33 degrees, so that it tumbles as it lands */

/* A copy of the first of the town's own things that is of the right size, counting on from one at random. */
static Thing choose_toy(const Town *town, Rng *rng)
{
    int count = town->zone_ends[ZONES - 1];
    int first = rng_below(rng, count);
    Thing toy = town->things[first];
    for (int i = 1; i < count && (toy.kind->girth < LEAST_GIRTH || toy.kind->girth > MOST_GIRTH); i++)
        toy = town->things[(first + i) % count];
    return toy;
}

/* Each drop has dice of its own, so a snapshot need keep nothing of them. */
static void drop_toy(HoleGame *game, int number)
{
    Town *town = &game->town;
    Rng rng = rng_start(game->arena.rain_seed, (unsigned)number);
    ArenaPhase phase = arena_phase_at(&game->arena, FIRST_DROP_TICKS + number * TICKS_PER_DROP);
    Circle circle = phase.stage == LAST_STAGE ? phase.safe : phase.next;
    float degrees = rng_between(&rng, 0, 360);
    float distance = SPREAD * circle.radius * sqrtf(rng_between(&rng, 0, 1)); /* evenly over its area */
    Vec3 place = along3(circle.centre, (Vec3){exact_sine(degrees), 0, exact_cosine(degrees)}, distance);
    place.y = DROP_HEIGHT;
    town_drop_thing(town, choose_toy(town, &rng), place, quat_times(turn_about(UPWARD, degrees), TILT));
}

void let_it_rain(HoleGame *game)
{
    int ticks = survival_ticks_played(game) - FIRST_DROP_TICKS;
    int due = min_int((ticks + TICKS_PER_DROP) / TICKS_PER_DROP, MOST_DROPS);
    for (int number = town_count_dropped(&game->town); number < due; number++)
        drop_toy(game, number);
}
