/* How good a race looks. A unit of cost is about a pixel of running. */
#include "games/dash/solver/ranking.h"

#include "base/numbers.h"

#include <stdlib.h>

enum {
    LOOK_AHEAD_TICKS = 6,                /* speed counts as the distance that it would cover in these */
    LASTING_SPEED_WORTH = 6,             /* and speed beyond a run, as so many times that again */
    BLOW_COST = 4000,                    /* for each that a boss can still take */
    ARENA_DISTANCE = 36 * TILE_DISTANCE, /* any farther from a boss, the way there comes first */
    BELOW_BOSS_COST = 3,                 /* a tile below a boss is as bad as this many beside it */
    PLUNGE_TILES = 7,                    /* above its feet */
    SECRET_COST = NO_WAY,                /* so that a race that has the golden bone beats any that has not */
    TICKS_PER_BREATH_COST = 3,
    SWIMMING_PACE = 2, /* pixels a tick, at an easy pace */
    DROWNING_COST = 4, /* for each pixel by which the nearest air is too far */
    HIT_COST = 64,
    BOUNCER_SIGHT = 14, /* tiles: a hero who falls toward a trampoline within this will come up again */
};

/* Values that differ by less than these count as alike. */
enum { ALIKE_VX = 250, ALIKE_VY = 500, ALIKE_STROKE_TICKS = 9, ALIKE_BREATH_TICKS = 3 * TICKS_PER_SECOND };

/* How many tiles higher the hero will get with no more effort. */
static int tiles_to_rise(const Dash *dash, int column, int row)
{
    const Hero *hero = &dash->race.hero;
    if (hero->pose == POSE_SWIMMING)
        return 0;
    if (hero->vy < 0)
        return hero->vy * hero->vy / (2 * dash->tuning->jump.gravity * TILE);
    for (int below = 1; below <= BOUNCER_SIGHT && hero->fallen; below++) {
        int kind = course_tile(&dash->course, column, row + below).kind;
        if (kind == BOUNCER)
            return hero->fallen / TILE;
        if (kind == ROCK)
            break;
    }
    return 0;
}

/* Within a tile, whoever is farther on or faster is ahead: by this much, along one axis. */
static int lead(int place, int speed, int distance, int distance_before, int distance_after)
{
    int ahead = (place % TILE - TILE / 2 + LOOK_AHEAD_TICKS * speed) / PIXEL;
    if (distance_after < min_int(distance + TILE_DISTANCE, distance_before))
        return ahead;
    return distance_before < distance ? -ahead : 0;
}

/* A spin dash counts from when it is being charged, and speed beyond a run counts for more, since it lasts.
 */
static int worth_of_speed(const Dash *dash)
{
    const Hero *hero = &dash->race.hero;
    const Tuning *tuning = dash->tuning;
    int speed = hero->vx;
    if (hero->pose == POSE_CHARGING)
        speed =
            hero->facing * (tuning->roll.dash_speed + tuning->roll.dash_speed_per_tap * (hero->charge - 1));
    int beyond_a_run = speed - clamp_int(speed, -tuning->run.speed, tuning->run.speed);
    return speed + LASTING_SPEED_WORTH * beyond_a_run;
}

static int cost_on_the_way(const Dash *dash, const Distances *distances, Destination to, int column, int row)
{
    const Hero *hero = &dash->race.hero;
    int here = distance_at(distances, to, column, row);
    int cost = here;
    for (int rise = tiles_to_rise(dash, column, row); rise > 0; rise--) {
        int above = distance_at(distances, to, column, row - 1);
        if (above >= here)
            break;
        cost -= (here - above) * 3 / 4; /* getting there is better still */
        here = above;
        row--;
    }
    cost -= lead(hero->x, worth_of_speed(dash), here, distance_at(distances, to, column - 1, row),
                 distance_at(distances, to, column + 1, row));
    if (hero->pose == POSE_SWIMMING || hero->pose == POSE_CLIMBING)
        cost -= lead(hero->y - TILE / 2, hero->vy, here, distance_at(distances, to, column, row - 1),
                     distance_at(distances, to, column, row + 1));
    return cost;
}

static int cost_of_breath(const Hero *hero, int distance_to_air)
{
    if (!hero->ticks_without_air)
        return 0;
    int too_far = distance_to_air - SWIMMING_PACE * (BREATH_TICKS - hero->ticks_without_air);
    return hero->ticks_without_air / TICKS_PER_BREATH_COST + DROWNING_COST * max_int(0, too_far);
}

/* Blows count most. Between them, it pays to be near the boss and not below it. */
static int distance_to_boss(const Dash *dash, int column, int row)
{
    const Hero *hero = &dash->race.hero;
    const Foe *boss = &dash->race.foes[dash->course.boss];
    int beside = abs(boss->x - hero->x);
    int below = hero->y - boss->y;
    if (dash->course.foes[dash->course.boss].kind == YETI) /* only a long fall hurts it */
        below += (PLUNGE_TILES - tiles_to_rise(dash, column, row)) * TILE;
    return boss->health * BLOW_COST + (beside + BELOW_BOSS_COST * max_int(0, below)) / TILE;
}

/* Bones in hand do not count, but a broken wall does: it makes the same tile another place. */
static int count_changes(const Dash *dash)
{
    int changes = -dash->race.bones;
    for (int i = 0; i * ITEMS_PER_WORD < dash->course.item_count; i++)
        changes += __builtin_popcountll(dash->race.gone[i]); /* counts the bits that are set */
    return changes;
}

static uint32_t hash_with(uint32_t hash, int number)
{
    return (hash + (uint32_t)number + (hash >> 15)) * 2654435761u; /* a large prime stirs the bits */
}

static void describe(const Dash *dash, Rank *rank)
{
    const Race *race = &dash->race;
    const Hero *hero = &race->hero;
    rank->is_winding_up =
        hero->pose == POSE_CROUCHING || hero->pose == POSE_CHARGING || hero->pose == POSE_IN_DOOR;
    uint32_t hash = hash_with(1, rank->tile);
    hash = hash_with(hash, count_changes(dash));
    hash = hash_with(hash, hero->ticks_without_air / ALIKE_BREATH_TICKS);
    rank->place = hash;
    hash = hash_with(hash, hero->vx / ALIKE_VX);
    hash = hash_with(hash, hero->vy / ALIKE_VY);
    hash = hash_with(hash, hero->fallen / (2 * TILE));
    hash = hash_with(hash, hero->pose);
    hash = hash_with(hash, race->buttons & HOLD_JUMP);
    hash = hash_with(hash, race->shots[0].x / (2 * TILE));
    if (hero->pose == POSE_CHARGING)
        hash = hash_with(hash, hero->charge);
    if (hero->pose == POSE_IN_DOOR)
        hash = hash_with(hash, hero->pose_ticks);
    rank->manner = hash_with(hash, hero->stroke_ticks / ALIKE_STROKE_TICKS);
}

Rank rank_race(const Dash *dash, const Distances *distances, Destination destination)
{
    const Race *race = &dash->race;
    const Hero *hero = &race->hero;
    int column = hero->x / TILE;
    int row = clamp_int((hero->y - TILE / 2) / TILE, 0, dash->course.rows - 1);
    Rank rank = {.tile = (uint16_t)tile_number(column, row)};
    int distance = distance_at(distances, destination, column, row);
    if (destination == TO_SECRET) {
        rank.afterward = SECRET_COST;
    } else if (course_has_boss(&dash->course)) {
        rank.afterward = distance_to_boss(dash, column, row);
        rank.is_fighting = distance < ARENA_DISTANCE;
    }
    rank.distance = rank.afterward;
    rank.cost = rank.afterward;
    if (!rank.is_fighting) {
        rank.distance += distance;
        rank.cost += cost_on_the_way(dash, distances, destination, column, row);
    }
    rank.cost += cost_of_breath(hero, distance_at(distances, TO_AIR, column, row));
    rank.cost += HIT_COST * race->mishaps;
    describe(dash, &rank);
    return rank;
}
