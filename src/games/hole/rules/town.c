/* Setting out a town: each row's lots, each lot's stacks, and each stack's things. */
#include "games/hole/rules/town.h"

#include "base/exact.h"
#include "base/memory.h"

#include <stdlib.h>

static const Nature NATURE = {.gravity = 14, .friction = 0.45f, .density = 1000, .damping = 1};
static const float STACK_PITCH = 1.09f; /* of a thing's width: neighbours in a stack do not touch */
static const float TOWER_TWIST = 9;     /* degrees either way, so that a tower looks stacked by hand */

static int add_thing(Town *town, Thing thing, Vec3 centre, Quat rotation, BodyStatus status)
{
    town->things = grow(town->things, &town->capacity, (size_t)town->count + 1, sizeof thing);
    town->things[town->count++] = thing;
    return physics_add(town->world, thing.kind->shape, (Motion3){.position = centre, .rotation = rotation},
                       status);
}

int town_add_thing(Town *town, Thing thing, Vec3 centre, Quat rotation)
{
    return add_thing(town, thing, centre, rotation, BODY_ASLEEP);
}

void town_drop_thing(Town *town, Thing thing, Vec3 centre, Quat rotation)
{
    add_thing(town, thing, centre, rotation, BODY_AWAKE);
}

void town_free(Town *town)
{
    physics_free(town->world);
    free(town->things);
}

Vec3 point_in_zone(const Zone *zone, int offset, float degrees)
{
    float radius = zone->inner + (float)offset / 100 * zone->unit;
    return (Vec3){radius * exact_sine(degrees), 0, radius * exact_cosine(degrees)};
}

/* `foot` is in metres, in the lot's own directions. */
static void put_thing(Site *site, const Kind *kind, Vec3 foot, float turn)
{
    Town *town = site->town;
    Quat rotation = turn_about(UPWARD, site->facing + turn);
    Mat3 lot = mat3_of(turn_about(UPWARD, site->facing));
    Mat3 own = mat3_of(rotation);
    foot.y -= kind->bottom;
    Vec3 centre = add3(add3(site->middle, mat3_apply(&lot, foot)), mat3_apply(&own, kind->centre));
    int paint = rng_below(site->rng, max_int(1, kind->solid->paint_count));
    Thing thing = {.kind = kind, .zone = (uint8_t)site->zone, .paint = (uint8_t)paint};
    town_add_thing(town, thing, centre, rotation);
    town->zone_experience[site->zone] += kind->experience;
}

/* How far the `index`th of `count` things side by side is from their middle. */
static float offset_in_floor(int index, int count, float width)
{
    return ((float)index - (float)(count - 1) / 2) * width * STACK_PITCH;
}

/* Returns the height of its top. */
static float put_stack(Site *site, const Placing *placing, Vec3 foot)
{
    int choice = rng_below(site->rng, placing->choice_count);
    const Kind *kind = placing->choices[choice];
    for (int floor = 0; floor < placing->floors; floor++) {
        int across = placing->stacking == STACK_TOWER ? 1 : placing->floors - floor;
        int deep = placing->stacking == STACK_PYRAMID ? across : 1;
        float turn = (float)placing->turn;
        if (floor > 0 && placing->stacking == STACK_TOWER)
            turn += rng_between(site->rng, -TOWER_TWIST, TOWER_TWIST);
        for (int i = 0; i < across; i++) {
            for (int j = 0; j < deep; j++) {
                Vec3 place = foot;
                place.x += offset_in_floor(i, across, kind->size.x);
                place.z += offset_in_floor(j, deep, kind->size.z);
                put_thing(site, kind, place, turn);
            }
        }
        foot.y += kind->size.y;
    }
    return foot.y;
}

void put_row_of_stacks(Site *site, const Placing *placing)
{
    float hundredth = site->unit / 100;
    float top = 0;
    for (int i = 0; i < placing->count; i++) {
        Vec3 foot = {
            .x = (float)(placing->x + i * placing->step_x) * hundredth,
            .y = placing->is_on_top ? site->last_top : 0,
            .z = (float)(placing->z + i * placing->step_z) * hundredth,
        };
        top = put_stack(site, placing, foot);
        if (placing->is_mirrored)
            put_stack(site, placing, (Vec3){-foot.x, foot.y, foot.z});
    }
    if (!placing->is_on_top)
        site->last_top = top;
}

/* Lots come round in turn, so that no two neighbours are alike, from one that the seed picks. */
static void fill_row(Town *town, Rng *rng, int zone_index, const LotRow *row)
{
    const Zone *zone = &town->plan->zones[zone_index];
    int count = zone->sectors * row->lots_per_sector;
    int first = rng_below(rng, row->lot_count);
    for (int i = 0; i < count; i++) {
        float degrees = 360 * ((float)i + 0.5f) / (float)count;
        Site site = {
            .town = town,
            .rng = rng,
            .zone = zone_index,
            .unit = zone->unit,
            .middle = point_in_zone(zone, row->offset, degrees),
            .facing = row->offset > STREET ? degrees + 180 : degrees, /* the street, from either side */
        };
        const Lot *lot = &row->lots[(first + i) % row->lot_count];
        for (int line = 0; line < lot->placing_count; line++)
            put_row_of_stacks(&site, &lot->placings[line]);
    }
}

void build_town(Town *town, const Plan *plan, Rng *rng, int zone_count)
{
    town->plan = plan;
    town->solids = &plan->solids;
    town->world = physics_create(NATURE);
    for (int index = 0; index < ZONES; index++) {
        const Zone *zone = &plan->zones[index];
        if (index < zone_count)
            for (int row = 0; row < zone->row_count; row++)
                fill_row(town, rng, index, &zone->rows[row]);
        town->zone_ends[index] = town->count;
    }
}
