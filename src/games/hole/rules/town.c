#include "games/hole/rules/town.h"

#include "base/exact.h"

static const Nature NATURE = {.gravity = 14, .friction = 0.45f, .density = 1000, .damping = 1};
static const float STACK_PITCH = 1.09f; /* of a thing's width: neighbours in a stack do not touch */
static const float TOWER_TWIST = 9;     /* degrees either way, so that a tower looks stacked by hand */

/* The lot that is being filled. */
typedef struct {
    Town *town;
    Rng *rng;
    int zone;
    Vec3 middle;
    float facing;   /* degrees */
    float last_top; /* of what last stood on the ground */
} Site;

Vec3 point_in_zone(const Zone *zone, int offset, float degrees)
{
    float radius = zone->inner + (float)offset / 100 * zone->unit;
    return (Vec3){radius * exact_sine(degrees), 0, radius * exact_cosine(degrees)};
}

/* `foot` is in metres, in the lot's own directions. */
static void put_thing(Site *site, const Kind *kind, Vec3 foot, float turn)
{
    Town *town = site->town;
    if (town->count == MOST_THINGS)
        return;
    Quat rotation = turn_about(UPWARD, site->facing + turn);
    Mat3 lot = mat3_of(turn_about(UPWARD, site->facing)), own = mat3_of(rotation);
    foot.y -= kind->bottom;
    Vec3 centre = add3(add3(site->middle, mat3_apply(&lot, foot)), mat3_apply(&own, kind->centre));
    physics_add(town->world, kind->shape, (Motion3){centre, rotation}, BODY_ASLEEP);
    int paint = rng_below(site->rng, max_int(1, kind->model->paint_count));
    town->things[town->count++] = (Thing){kind, (uint8_t)site->zone, (uint8_t)paint};
    town->zone_experience[site->zone] += kind->experience;
}

/* Returns the height of its top. */
static float put_stack(Site *site, const Placing *placing, Vec3 foot)
{
    const Kind *kind = placing->choices[rng_below(site->rng, placing->choice_count)];
    for (int floor = 0; floor < placing->floors; floor++, foot.y += kind->size.y) {
        int across = placing->stacking == STACK_TOWER ? 1 : placing->floors - floor;
        int deep = placing->stacking == STACK_PYRAMID ? across : 1;
        bool twists = floor > 0 && placing->stacking == STACK_TOWER;
        float turn = (float)placing->turn + (twists ? rng_between(site->rng, -TOWER_TWIST, TOWER_TWIST) : 0);
        for (int i = 0; i < across; i++)
            for (int j = 0; j < deep; j++)
                put_thing(site, kind,
                          (Vec3){foot.x + ((float)i - (float)(across - 1) / 2) * kind->size.x * STACK_PITCH,
                                 foot.y,
                                 foot.z + ((float)j - (float)(deep - 1) / 2) * kind->size.z * STACK_PITCH},
                          turn);
    }
    return foot.y;
}

static void fill_lot(Site *site, const Lot *lot)
{
    float hundredth = zone_at(site->zone)->unit / 100;
    for (const Placing *placing = lot->placings; placing < lot->placings + lot->placing_count; placing++) {
        float floor = placing->is_on_top ? site->last_top : 0, top = 0;
        for (int i = 0; i < placing->count; i++) {
            Vec3 foot = {(float)(placing->x + i * placing->step_x) * hundredth, floor,
                         (float)(placing->z + i * placing->step_z) * hundredth};
            top = put_stack(site, placing, foot);
            if (placing->is_mirrored)
                put_stack(site, placing, (Vec3){-foot.x, foot.y, foot.z});
        }
        if (!placing->is_on_top)
            site->last_top = top;
    }
}

/* Lots come round in turn, so that no two neighbours are alike, from one that the seed picks. */
static void fill_row(Town *town, Rng *rng, int index, const LotRow *row)
{
    const Zone *zone = zone_at(index);
    int count = zone->sectors * row->lots_per_sector, first = rng_below(rng, row->lot_count);
    for (int i = 0; i < count; i++) {
        float degrees = 360 * ((float)i + 0.5f) / (float)count;
        Site site = {town, rng, index, point_in_zone(zone, row->offset, degrees),
                     row->offset > STREET ? degrees + 180 : degrees};
        fill_lot(&site, &row->lots[(first + i) % row->lot_count]);
    }
}

void build_town(Town *town, Rng *rng, int zones)
{
    town->world = physics_create(NATURE);
    for (int zone = 0; zone < ZONES; zone++) {
        for (int row = 0; row < zone_at(zone)->row_count && zone < zones; row++)
            fill_row(town, rng, zone, &zone_at(zone)->rows[row]);
        town->zone_ends[zone] = town->count;
    }
}
