/* What shines and steams in the market. It all follows from which things there are, and where. */
#include "base/memory.h"
#include "games/hole/rules/market/market.h"
#include "games/hole/view/market/world.h"
#include "media/motion.h"

/* The alpha of each is its strength. */
#define LAMPLIGHT 0xffdc98d8u
#define FIRELIGHT 0xffc888d0u
#define PETAL_LIGHT 0xffc8b8b0u
#define GOBLIN_FIRE 0x90ffe0c0u
#define HOLE_LIGHT 0xfff0dc90u

static const float HOLE_LIGHT_REACH = 3; /* metres beyond its rim */
static const float FLICKER = 0.05f, FLICKER_HERTZ = 1.3f;
static const float GUTTERING_METRES = 1.5f; /* a lamp is out when the dark has gone this far past it */
static const Color HALO = 0xff9c4848u;

enum { PUFFS = 3, FIREFLIES = 60 };
static const float PUFF_SECONDS = 2.6f, PUFF_RISE = 110, PUFF_RADIUS = 26; /* centimetres of its model */
static const float LARGEST_STEAM_SCALE = 0.012f; /* or a giant pot's would be a fog */
static const Color STEAM = 0xffffff40u, FIREFLY = 0xe8ff90ffu;
static const float FIREFLY_RANGE = 1.3f; /* of the errand's radius */

/* In the model's own centimetres. What is left out, it does not have. */
typedef struct {
    const char *model;
    Color color;
    float reach; /* of its pool of light */
    float ahead; /* how far in front of it the pool's middle is */
    Vec3 halo;
    float halo_radius;
    bool has_twin_halo; /* on its other side */
    Vec3 steam;
} Source;

static const Source SOURCES[] = {
    {.model = "lantern", .color = LAMPLIGHT, .reach = 210, .halo = {8, 90, 0}, .halo_radius = 54},
    {.model = "lotus", .color = PETAL_LIGHT, .reach = 220, .halo = {0, 30, 0}, .halo_radius = 46},
    {.model = "lantern-post",
     .color = LAMPLIGHT,
     .reach = 280,
     .halo = {46, 190, 0},
     .halo_radius = 50,
     .has_twin_halo = true},
    {.model = "stone-lantern", .color = LAMPLIGHT, .reach = 250, .halo = {0, 96, 0}, .halo_radius = 52},
    {.model = "food-stall",
     .color = LAMPLIGHT,
     .reach = 280,
     .ahead = 100,
     .halo = {128, 158, 44},
     .halo_radius = 40,
     .has_twin_halo = true,
     .steam = {20, 110, 48}},
    {.model = "pojangmacha",
     .color = FIRELIGHT,
     .reach = 340,
     .ahead = 110,
     .halo = {64, 140, 112},
     .halo_radius = 40,
     .has_twin_halo = true},
    {.model = "food-cart",
     .color = FIRELIGHT,
     .reach = 230,
     .ahead = 30,
     .halo = {0, 108, 76},
     .halo_radius = 40,
     .steam = {0, 190, 54}},
    {.model = "giwajip", .color = LAMPLIGHT, .reach = 280, .ahead = 220},
    {.model = "choga", .color = LAMPLIGHT, .reach = 280, .ahead = 190},
    {.model = "pavilion", .color = LAMPLIGHT, .reach = 360, .ahead = 60},
    {.model = "hanok-gate",
     .color = LAMPLIGHT,
     .reach = 270,
     .ahead = 100,
     .halo = {112, 166, 84},
     .halo_radius = 36,
     .has_twin_halo = true},
    {.model = "gamasot", .color = FIRELIGHT, .reach = 110, .ahead = 60, .steam = {0, 80, 0}},
    {.model = "dokkaebi", .color = GOBLIN_FIRE, .reach = 160},
    {.model = "steamer", .steam = {0, 40, 0}},
    {.model = "ramyeon", .steam = {0, 30, 0}},
};

/* NULL if the thing has none, or is gone. */
static const Source *source_of(const HoleGame *game, int id)
{
    if (physics_body(game->town.world, id)->status == BODY_SWALLOWED)
        return NULL;
    for (int i = 0; i < COUNT_OF(SOURCES); i++)
        if (word_is(game->town.things[id].kind->solid->name, SOURCES[i].model))
            return &SOURCES[i];
    return NULL;
}

static Vec3 point_of(const Prop *prop, Vec3 in_model)
{
    Mat3 turn = mat3_of(prop->rotation);
    return along3(prop->origin, mat3_apply(&turn, in_model), prop->scale);
}

/* How well a flame burns there: 1, but down to 0 where the dark has closed in. */
static float flame_left(const HoleGame *game, Vec3 place)
{
    const Errand *errand = &game->market->errand;
    float distance = min_float(length2(place.x, place.z), errand->wall);
    return 1 - progress(distance - hole_wall(game), GUTTERING_METRES);
}

/* As it falls, its pool draws in to the hole and fades, and is gone by the time that it is swallowed. */
static GroundLamp lamp_of(const HoleView *view, const Scene *scene, int id, const Source *source)
{
    const HoleGame *game = scene->state;
    Prop prop = market_prop(view, scene, id);
    Vec3 centre = physics_body(game->town.world, id)->motion.position;
    float radius = hole_radius(&game->holes[0]), fallen = progress(-centre.y, swallowing_depth(radius));
    float drawn_in = ease_out(fallen), strength = flame_left(game, centre) * (1 - fallen * fallen);
    if (!scene->ui->calm)
        strength *= 1 - FLICKER * (1 + wave(hole_now(view, scene), FLICKER_HERTZ + scatter(id)));
    Vec3 place = point_of(&prop, (Vec3){0, 0, source->ahead});
    return (GroundLamp){
        .x = mix(place.x, centre.x, drawn_in),
        .z = mix(place.z, centre.z, drawn_in),
        .reach = mix(source->reach * prop.scale, 2 * radius, drawn_in),
        .color = color_faded(source->color, strength),
    };
}

/* The hole has a pale light of its own, so that what is next to it is always plain to see. */
void market_add_lamps(const HoleView *view, const Scene *scene, Diorama *diorama)
{
    const HoleGame *game = scene->state;
    DioramaLand *land = &diorama->land;
    const Pit *pit = &diorama->pits[0];
    land->lamps[land->lamp_count++] =
        (GroundLamp){.x = pit->x, .z = pit->z, .reach = pit->radius + HOLE_LIGHT_REACH, .color = HOLE_LIGHT};
    for (int id = 0; id < game->town.count && land->lamp_count < MOST_GROUND_LAMPS; id++) {
        const Source *source = source_of(game, id);
        if (!source || source->reach == 0)
            continue;
        GroundLamp lamp = lamp_of(view, scene, id, source);
        if (camera_sees(&view->camera, (Vec3){lamp.x, 0, lamp.z}, lamp.reach))
            land->lamps[land->lamp_count++] = lamp;
    }
}

/* A soft spot in the air, of that radius. It fades as it sinks into the hole. */
static void draw_haze(const HoleView *view, const Scene *scene, Vec3 place, float metres, Color color)
{
    const Camera *camera = &view->camera;
    if (place.y <= 0 || !camera_sees(camera, place, 2 * metres))
        return;
    Point centre = camera_project(camera, view->frame, place);
    float radius = camera_project(camera, view->frame, add3(place, (Vec3){metres, 0, 0})).x - centre.x;
    color = color_faded(color, progress(place.y, metres / 2));
    draw_circle(&scene->ui->draw, centre, radius, (Paint){.fill = color, .blur = radius});
}

static void draw_steam(const HoleView *view, const Scene *scene, Vec3 foot, float scale, float seconds)
{
    scale = min_float(scale, LARGEST_STEAM_SCALE);
    for (int i = 0; i < PUFFS; i++) {
        float age = fmodf(seconds / PUFF_SECONDS + (float)i / PUFFS, 1);
        Vec3 drift = {PUFF_RADIUS * age * wave(age + (float)i / PUFFS, 1), PUFF_RISE * age, 0};
        draw_haze(view, scene, along3(foot, drift, scale), PUFF_RADIUS * scale * (0.5f + age),
                  color_faded(STEAM, hump(age)));
    }
}

/* Each circles a place of its own, and glows for half of the time. */
static void draw_fireflies(const HoleView *view, const Scene *scene)
{
    const HoleGame *game = scene->state;
    float range = FIREFLY_RANGE * game->market->errand.wall;
    for (int i = 0; i < FIREFLIES; i++) {
        float seconds = hole_now(view, scene) + (float)(i * i);
        Vec3 place = {range * (2 * scatter(2 * i) - 1) + wave(seconds, 0.07f),
                      1.4f + 0.4f * wave(seconds, 0.19f),
                      range * (2 * scatter(2 * i + 1) - 1) + wave(seconds, 0.11f)};
        float glow = wave(seconds, 0.23f);
        if (glow <= 0)
            continue;
        draw_haze(view, scene, place, 0.16f, color_faded(FIREFLY, glow / 3));
        draw_haze(view, scene, place, 0.04f, color_faded(FIREFLY, glow));
    }
}

void market_draw_air(const HoleView *view, const Scene *scene)
{
    const HoleGame *game = scene->state;
    for (int id = 0; id < game->town.count; id++) {
        const Source *source = source_of(game, id);
        if (!source)
            continue;
        Prop prop = market_prop(view, scene, id);
        Vec3 halo = source->halo;
        Color color = color_faded(HALO, flame_left(game, prop.origin));
        if (source->halo_radius > 0)
            draw_haze(view, scene, point_of(&prop, halo), source->halo_radius * prop.scale, color);
        halo.x = -halo.x;
        if (source->has_twin_halo)
            draw_haze(view, scene, point_of(&prop, halo), source->halo_radius * prop.scale, color);
        if (source->steam.y > 0 && !scene->ui->calm)
            draw_steam(view, scene, point_of(&prop, source->steam), prop.scale,
                       hole_now(view, scene) + PUFF_SECONDS * scatter(id));
    }
    if (!scene->ui->calm)
        draw_fireflies(view, scene);
}
