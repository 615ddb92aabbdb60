#include "games/hole/view/market/world.h"

#include "base/exact.h"
#include "base/memory.h"
#include "games/hole/rules/market/market.h"
#include "media/motion.h"

static const Color HOLE_COLOR = 0xbff0ffffu; /* the town's purple would be lost in the dark */
static const float USUAL_GLOOM = 0.14f, CLOSING_GLOOM = 0.66f;
static const float SHADOW_REACHES = 1.7f; /* a thing is drawn if its shadow may be in sight */
static const float OPENING_WIDENING = 0.55f, CLOSING_IN_SECONDS = 0.8f;

static const float FULL_STRIDE_SPEED = 0.8f; /* metres a second: slower, it sways less */
static const float PECK_DEGREES = 34, BETWEEN_PECKS = 2.7f, PECK_SECONDS = 0.45f;

typedef struct {
    const char *model;
    float hertz;
    float roll; /* degrees to each side */
    float hop;  /* in the model's centimetres */
    bool pecks;
} Gait;

static const Gait USUAL_GAIT = {.hertz = 3, .roll = 5, .hop = 6};
static const Gait GAITS[] = {
    {.model = "hen", .hertz = 3.5f, .roll = 11, .hop = 4, .pecks = true},
    {.model = "chick", .hertz = 3, .roll = 6, .hop = 12, .pecks = true},
    {.model = "white-duck", .hertz = 2.5f, .roll = 15, .hop = 2},
    {.model = "rabbit", .hertz = 1.4f, .hop = 32},
    {.model = "dokkaebi", .hertz = 1.5f, .roll = 12, .hop = 22},
    {.model = "handcart", .hertz = 2, .roll = 1.5f},
    {.model = "food-cart", .hertz = 2, .roll = 2},
};

static const char *const SURFACE_NAMES[GROUND_SURFACES] = {
    [SURFACE_EARTH] = "earth", [SURFACE_STONE] = "stone", [SURFACE_GRASS] = "grass", [SURFACE_MAT] = "mat",
    [SURFACE_WOOD] = "wood",   [SURFACE_WATER] = "water", [SURFACE_FIELD] = "field",
};

static GroundSurface surface_named(Span name)
{
    for (GroundSurface surface = 0; surface < GROUND_SURFACES; surface++)
        if (word_is(name, SURFACE_NAMES[surface]))
            return surface;
    asset_mistake(&(Asset){"hole/market.errands", asset_named(ASSETS, "hole/market.errands")}, name,
                  "no such surface");
}

static bool is_darkening(const Errand *errand)
{
    return errand->last_wall < errand->wall;
}

static void lay_ground(const Errand *errand, DioramaLand *land)
{
    _Static_assert((int)MOST_ERRAND_PATCHES <= (int)MOST_GROUND_PATCHES, "every patch is drawn");
    land->pattern = LAND_MARKET;
    land->night = 1;
    land->gloom = is_darkening(errand) ? CLOSING_GLOOM : USUAL_GLOOM;
    land->surface = surface_named(errand->surface);
    land->patch_count = errand->patch_count;
    for (int i = 0; i < errand->patch_count; i++) {
        const ErrandPatch *patch = &errand->patches[i];
        land->patches[i] = (GroundPatch){
            .x = patch->x,
            .z = patch->z,
            .half_width = patch->half_width,
            .half_depth = patch->half_depth,
            .corner_radius = patch->corner_radius,
            .degrees = patch->degrees,
            .surface = surface_named(patch->surface),
        };
    }
}

static const Gait *gait_of(const Solid *solid)
{
    for (int i = 0; i < COUNT_OF(GAITS); i++)
        if (word_is(solid->name, GAITS[i].model))
            return &GAITS[i];
    return &USUAL_GAIT;
}

/* To the physics an animal only slides. Its steps are drawn on top of that. */
static void add_gait(Prop *prop, const Gait *gait, Vec3 velocity, float seconds)
{
    float stride = progress(length2(velocity.x, velocity.z), FULL_STRIDE_SPEED);
    float sway = stride * wave(seconds, gait->hertz);
    prop->origin.y += gait->hop * prop->scale * fabsf(sway);
    prop->rotation = quat_times(prop->rotation, turn_about((Vec3){0, 0, 1}, gait->roll * sway));
    if (gait->pecks) {
        float peck = (1 - stride) * hump(progress(fmodf(seconds, BETWEEN_PECKS), PECK_SECONDS));
        prop->rotation = quat_times(prop->rotation, turn_about((Vec3){1, 0, 0}, PECK_DEGREES * peck));
    }
}

Prop market_prop(const HoleView *view, const Scene *scene, int id)
{
    const HoleGame *game = scene->state;
    const Thing *thing = &game->town.things[id];
    const Motion3 *motion = &physics_body(game->town.world, id)->motion;
    float behind = hole_seconds_behind(scene);
    Quat rotation = quat_turned(motion->rotation, scale3(motion->spin, -behind));
    Mat3 turn = mat3_of(rotation);
    Vec3 origin =
        sub3(along3(motion->position, motion->velocity, -behind), mat3_apply(&turn, thing->kind->centre));
    Prop prop = hole_prop(view->looks[thing->kind->solid->index].model, thing->paint, origin,
                          thing->kind->scale, rotation);

    Habit habit = game->market->items[id].habit;
    if (habit != HABIT_NONE && habit != HABIT_RIDES && !scene->ui->calm && !game->is_over)
        add_gait(&prop, gait_of(thing->kind->solid), motion->velocity,
                 hole_now(view, scene) + BETWEEN_PECKS * scatter(id));
    return prop;
}

static void draw_things(const HoleView *view, const Scene *scene)
{
    const HoleGame *game = scene->state;
    for (int id = 0; id < game->town.count; id++) {
        const Kind *kind = game->town.things[id].kind;
        const BodyState *body = physics_body(game->town.world, id);
        float reach = SHADOW_REACHES * kind->scale * view->looks[kind->solid->index].reach;
        if (body->status != BODY_SWALLOWED && camera_sees(&view->camera, body->motion.position, reach))
            draw_prop(&scene->ui->draw, market_prop(view, scene, id));
    }
}

/* While the card is up, the camera stands back, so that the errand can be planned. */
static Framing framing_for(const Scene *scene)
{
    const HoleGame *game = scene->state;
    if (scene->showing != SHOW_PLAYING || (game->has_begun && scene->ui->calm))
        return (Framing){0};
    float seconds =
        game->has_begun ? ((float)market_ticks_played(game) + scene->blend) / TICKS_PER_SECOND : 0;
    float left = 1 - progress(seconds, CLOSING_IN_SECONDS);
    return (Framing){.widening = OPENING_WIDENING * left * left};
}

void market_draw_world(HoleView *view, const Scene *scene, Rect screen)
{
    const HoleGame *game = scene->state;
    bool has_festoons = !is_darkening(&game->market->errand); /* there, all light is to be swallowed */
    hole_aim_camera(view, scene, screen, framing_for(scene));
    Diorama diorama = hole_diorama(view, scene);
    diorama.pits[0].color = HOLE_COLOR;
    diorama.land.seconds = scene->ui->calm ? 0 : hole_now(view, scene);
    lay_ground(&game->market->errand, &diorama.land);
    if (has_festoons)
        market_add_festoon_lamps(game, &diorama.land);
    market_add_lamps(view, scene, &diorama);
    draw_diorama(&scene->ui->draw, screen, &diorama);
    draw_things(view, scene);
    market_draw_air(view, scene);
    if (has_festoons)
        market_draw_festoons(view, scene);
}
