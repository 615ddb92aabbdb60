/* Setting out the city: each lot is dealt a design of its group. */
#include "games/hole/rules/bricks/city.h"

#include "base/exact.h"

#include <string.h>

static const Nature NATURE = {
    .gravity = 14, .friction = 0.6f, .density = 1000, .damping = 1, .is_masonry = true};

enum { SCHEMES = 840 }; /* any count of colours up to eight divides it */

void open_city(City *city, Town *town, int rules_version)
{
    city->designs = read_designs(rules_file(ASSETS, "hole/city.solids", rules_version),
                                 rules_file(ASSETS, "hole/city.designs", rules_version));
    city->radius = city->designs->radius;
    city->start = (Vec3){0};
    city->building_count = 0;
    town->solids = &city->designs->kit.solids;
    town->world = physics_create(NATURE);
}

static bool is_building(const Design *design)
{
    return design->name[ENGLISH][0] != '\0';
}

static void add_piece(Town *town, const Laid *laid, Pose lot, int scheme)
{
    const Kind *kind = laid->kind;
    const Material *material = laid->material;
    Pose origin = pose_within(lot, laid->pose);
    Pose centre = pose_within(origin, (Pose){.x = kind->centre.x, .z = kind->centre.z});
    Thing thing = {.kind = kind, .paint = (uint8_t)(material->first_coat + scheme % material->coat_count)};
    float height = laid->level - kind->bottom + kind->centre.y;
    town_add_thing(town, thing, (Vec3){centre.x, height, centre.z}, turn_about(UPWARD, origin.turn));
}

static void measure(Building *building, const Town *town)
{
    for (int id = building->first_piece; id < building->first_piece + building->piece_count; id++) {
        const Kind *kind = town->things[id].kind;
        Vec3 centre = sub3(physics_body(town->world, id)->motion.position, building->foot);
        building->radius = max_float(building->radius, length2(centre.x, centre.z) + kind->girth);
        building->height = max_float(building->height, centre.y - kind->centre.y + kind->size.y);
    }
}

void build_design(City *city, Town *town, const Design *design, Pose pose, int scheme)
{
    int first = town->count;
    for (int i = 0; i < design->piece_count; i++)
        add_piece(town, &city->designs->laid.list[design->first_piece + i], pose, scheme);
    if (!is_building(design))
        return;
    if (city->building_count == MOST_BUILDINGS)
        asset_mistake(&city->designs->file, design->group, "there are too many buildings");
    Building *building = &city->buildings[city->building_count++];
    *building =
        (Building){.first_piece = first, .piece_count = design->piece_count, .foot = {pose.x, 0, pose.z}};
    memcpy(building->name, design->name, sizeof building->name);
    measure(building, town);
    city->first_ornament = town->count;
}

/* As from a pack of cards: no design comes up again until the rest of its group have. So every city is worth
 * about the same. `uses` counts how often each has come up. */
static const Design *deal_design(const Designs *designs, const CityLot *lot, int uses[MOST_DESIGNS], Rng *rng)
{
    int choices[MOST_DESIGNS], count = 0;
    for (int i = 0; i < designs->count; i++) {
        if (!span_equals(designs->list[i].group, lot->group))
            continue;
        if (count > 0 && uses[i] < uses[choices[0]])
            count = 0;
        if (count == 0 || uses[i] == uses[choices[0]])
            choices[count++] = i;
    }
    if (count == 0)
        asset_mistake(&designs->file, lot->group, "no design is of this group");
    int choice = choices[rng_below(rng, count)];
    uses[choice]++;
    return &designs->list[choice];
}

static void fill_lot(City *city, Town *town, const CityLot *lot, const Design *design, Rng *rng)
{
    Pose pose = lot->pose;
    if (lot->may_turn)
        pose.turn += 180 * (float)rng_below(rng, 2);
    build_design(city, town, design, pose, rng_below(rng, SCHEMES));
}

void build_city(City *city, Town *town, Rng *rng, int rules_version)
{
    open_city(city, town, rules_version);
    const Designs *designs = city->designs;
    int lot_count = designs->lot_count;
    const Design *dealt[MOST_CITY_LOTS];
    int uses[MOST_DESIGNS] = {0};
    for (int i = 0; i < lot_count; i++) {
        dealt[i] = deal_design(designs, &designs->lots[i], uses, rng);
        if (is_building(dealt[i]))
            fill_lot(city, town, &designs->lots[i], dealt[i], rng);
    }
    for (int i = 0; i < lot_count; i++)
        if (!is_building(dealt[i]))
            fill_lot(city, town, &designs->lots[i], dealt[i], rng);
}

void city_free(City *city)
{
    designs_free(city->designs);
}
