/* The town, as a diorama. */
#include "games/hole/view/view.h"

#include "media/motion.h"

const Color SEAT_COLORS[BATTLE_SEATS] = {0x6b5a94ffu, TOMATO, SKY, LEAF, PINK, ORANGE, GRAPE, MINT};

static const float PITCH = 52;              /* degrees */
static const float LEAST_SEEN = 1.0f / 150; /* of the sight: a smaller thing is a speck, and is left out */
static const float WAVE_SECONDS = 1.6f;

/* A frame shows a moment just before the latest tick, so things are drawn back along their way. */
static float seconds_behind(const Scene *scene)
{
    const HoleGame *game = scene->state;
    return game->is_over || !game->has_begun ? 0 : (1 - scene->blend) * PHYSICS_STEP;
}

Vec3 hole_shown_place(const Scene *scene, const Hole *hole)
{
    return along3(hole->place, hole->velocity, -seconds_behind(scene));
}

Prop hole_prop(const Model *model, int paint, Vec3 origin, float scale, Quat rotation)
{
    Color color = model->paints[paint];
    return (Prop){origin,
                  scale,
                  rotation,
                  {(uint8_t)(color >> 24), (uint8_t)(color >> 16), (uint8_t)(color >> 8)},
                  .model = model->index};
}

static void add_things(const Scene *scene, const Camera *camera, float sight)
{
    const HoleGame *game = scene->state;
    float behind = seconds_behind(scene);
    for (int id = 0; id < game->town.count; id++) {
        const Thing *thing = &game->town.things[id];
        const BodyState *body = physics_body(game->town.world, id);
        const Kind *kind = thing->kind;
        Motion3 motion = body->motion;
        float with_shadow = kind->reach + 0.7f * max_float(0, motion.position.y);
        if (kind->reach < LEAST_SEEN * sight || body->status == BODY_SWALLOWED
            || !camera_sees(camera, motion.position, with_shadow))
            continue;
        Quat rotation = quat_turned(motion.rotation, scale3(motion.spin, -behind));
        Mat3 turn = mat3_of(rotation);
        Vec3 origin =
            sub3(along3(motion.position, motion.velocity, -behind), mat3_apply(&turn, kind->centre));
        Prop prop = hole_prop(kind->model, thing->paint, origin, kind->scale, rotation);
        prop.veil = thing->zone > game->open_zone ? 255 : 0;
        draw_prop(&scene->ui->draw, prop);
    }
}

/* A swallowed hole shrinks shut, and opens again when it comes back. */
static Pit pit_for(const Scene *scene, int seat)
{
    const Hole *hole = &((const HoleGame *)scene->state)->holes[seat];
    Vec3 place = hole_shown_place(scene, hole);
    float open = hole->away_ticks ? 1 - progress((float)(AWAY_TICKS - hole->away_ticks), 14) : 1;
    Color color = hole->shield_ticks ? color_lighter(SEAT_COLORS[seat], 0.8f) : SEAT_COLORS[seat];
    return (Pit){place.x, place.z, hole_radius(hole) * open, 0, color};
}

void hole_draw_town(HoleView *view, const Scene *scene, Rect screen)
{
    const HoleGame *game = scene->state;
    float now = hole_now(view, scene);
    float sight = hole_sight(&(Hole){.size = mix(view->last_size, view->size, scene->blend)});
    Vec3 focus = along3(view->last_focus, sub3(view->focus, view->last_focus), scene->blend);
    if (!scene->ui->calm)
        focus.x += 0.02f * sight * wave(now, 14) * (1 - progress(now - view->bumped_at, 0.25f));
    view->frame = screen;
    view->camera = camera_over(focus, sight, PITCH, screen);

    const Zone *newest = zone_at(game->open_zone);
    float opening = progress(now - view->opened_at, WAVE_SECONDS);
    Diorama diorama = {view->camera, .wall = mix(newest->inner, newest->outer, ease_in_out(opening)),
                       .pit_count = game->seats, .boldness = 1};
    diorama.wave = opening < 1 && !scene->ui->calm ? diorama.wall : 0;
    for (int i = 0; i < ZONES; i++) {
        const Zone *zone = zone_at(i);
        diorama.zones[i] = (GroundZone){zone->inner, zone->outer, zone->unit, (float)zone->sectors};
    }
    for (int seat = 0; seat < game->seats; seat++)
        diorama.pits[seat] = pit_for(scene, seat);
    diorama.pits[0].ring = view->ring;
    draw_diorama(&scene->ui->draw, screen, &diorama);
    add_things(scene, &view->camera, sight);
}
