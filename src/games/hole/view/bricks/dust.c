/* Dust, rumble and clatter. All three are read off the bodies that are moving, and change nothing. */
#include "games/hole/view/bricks/view.h"

#include "media/motion.h"

/* Metres a second, downward. */
static const float FALLING_SPEED = 1.5f, HARD_LANDING_SPEED = 4;
static const float LANDING_HEIGHT = 2.5f; /* metres: heaps are seldom higher */

static const float FULL_RUMBLE = 1200;                       /* falling pieces */
static const float RUMBLE_RISE = 0.15f, RUMBLE_FALL = 0.04f; /* the share that it catches up in a tick */
static const float SOFT_RUMBLE = 0.04f, LOUD_RUMBLE = 0.3f;
static const float SHAKE_WIDTH = 0.014f; /* sights */
enum { RUMBLE_TICKS = 15, CLATTER_TICKS = 4, CLATTER_SEMITONES = 9 };

static const float PUFF_SECONDS = 1.5f, PUFF_OPACITY = 0.5f;
static const float PUFF_RADIUS = 0.9f, PUFF_RADIUS_PER_SPEED = 0.11f; /* metres; and more for a harder blow */
static const Color DUST_TOP = 0xfff3dcffu, DUST_BOTTOM = 0xd9b79affu;
enum { MOST_PUFFS_A_TICK = 2 };

/* What is going on among the moving pieces. */
typedef struct {
    int falling, landing;
    int picked[MOST_PUFFS_A_TICK]; /* some of those that are landing, chosen by lot */
} Commotion;

static bool is_landing(const BodyState *body, const Hole *hole)
{
    Vec3 place = body->motion.position;
    bool is_over_ground = length2(place.x - hole->place.x, place.z - hole->place.z) > hole_radius(hole);
    return body->motion.velocity.y < -HARD_LANDING_SPEED && place.y > 0 && place.y < LANDING_HEIGHT
           && is_over_ground;
}

static Commotion watch_pieces(BricksView *own, const HoleGame *game)
{
    const BodyList *moving = physics_moving(game->town.world);
    Commotion commotion = {0};
    for (size_t i = 0; i < moving->count; i++) {
        const BodyState *body = physics_body(game->town.world, moving->ids[i]);
        if (body->status != BODY_AWAKE || body->motion.velocity.y > -FALLING_SPEED)
            continue;
        commotion.falling++;
        if (!is_landing(body, &game->holes[0]))
            continue;
        /* The first few fill the places. A later one may take one over, so that all have the same chance. */
        int place = commotion.landing;
        if (place >= MOST_PUFFS_A_TICK)
            place = rng_below(&own->rng, commotion.landing + 1);
        if (place < MOST_PUFFS_A_TICK)
            commotion.picked[place] = moving->ids[i];
        commotion.landing++;
    }
    return commotion;
}

/* It rolls away the way that the piece was going, and rises. */
static void raise_puff(BricksView *own, const Motion3 *motion, float now)
{
    float radius = PUFF_RADIUS - PUFF_RADIUS_PER_SPEED * motion->velocity.y;
    radius *= rng_between(&own->rng, 0.7f, 1.2f);
    Vec3 drift = scale3(motion->velocity, 0.4f);
    drift.x += rng_between(&own->rng, -radius, radius);
    drift.z += rng_between(&own->rng, -radius, radius);
    drift.y = rng_between(&own->rng, 0.5f, 1.5f) * radius;
    Vec3 place = {motion->position.x, radius / 3, motion->position.z};
    own->puffs[own->next_puff] = (Puff){.place = place, .drift = drift, .radius = radius, .born = now};
    own->next_puff = (own->next_puff + 1) % MOST_PUFFS;
}

static void sound_commotion(HoleView *view, const Scene *scene, Commotion commotion)
{
    BricksView *own = &view->bricks;
    if (commotion.landing > 0 && view->ticks % CLATTER_TICKS == 0)
        play_sound(scene->speaker, "bricks-clatter", rng_below(&own->rng, CLATTER_SEMITONES));
    if (own->rumble > SOFT_RUMBLE && view->ticks % RUMBLE_TICKS == 0)
        play_sound(scene->speaker, own->rumble > LOUD_RUMBLE ? "bricks-roar" : "bricks-rumble", 0);
}

void bricks_feel_collapse(HoleView *view, const Scene *scene)
{
    const HoleGame *game = scene->state;
    BricksView *own = &view->bricks;
    Commotion commotion = {0};
    if (!game->is_over) /* then the pieces hang where they are */
        commotion = watch_pieces(own, game);
    float rumble = min_float(1, (float)commotion.falling / FULL_RUMBLE);
    own->rumble = mix(own->rumble, rumble, rumble > own->rumble ? RUMBLE_RISE : RUMBLE_FALL);
    for (int i = 0; i < min_int(commotion.landing, MOST_PUFFS_A_TICK); i++)
        raise_puff(own, &physics_body(game->town.world, commotion.picked[i])->motion, hole_now(view, scene));
    sound_commotion(view, scene, commotion);
}

/* Two waves that do not keep time with each other, so that it never looks like a swing. */
Vec3 bricks_shake(const HoleView *view, const Scene *scene)
{
    const float across_hertz = 11, along_hertz = 17;
    if (scene->ui->calm || scene->paused)
        return (Vec3){0};
    float now = hole_now(view, scene);
    return scale3((Vec3){wave(now, across_hertz), 0, wave(now, along_hertz)},
                  SHAKE_WIDTH * view->bricks.rumble);
}

/* It swells quickly, and thins away slowly. */
static void draw_puff(const HoleView *view, DrawList *list, const Puff *puff, float life)
{
    Vec3 place = along3(puff->place, puff->drift, ease_out(life));
    float radius = puff->radius * mix(0.3f, 1, ease_out(life));
    if (!camera_sees(&view->camera, place, radius))
        return;
    Point centre = camera_project(&view->camera, view->frame, place);
    Point edge = camera_project(&view->camera, view->frame, add3(place, (Vec3){radius, 0, 0}));
    float size = edge.x - centre.x;
    float opacity = PUFF_OPACITY * progress(life, 0.08f) * (1 - life);
    draw_circle(list, centre, size,
                (Paint){.fill = color_faded(DUST_TOP, opacity),
                        .low = color_faded(DUST_BOTTOM, opacity),
                        .blur = 0.25f * size});
}

void bricks_draw_dust(const HoleView *view, const Scene *scene)
{
    float now = hole_now(view, scene);
    for (int i = 0; i < MOST_PUFFS; i++) {
        const Puff *puff = &view->bricks.puffs[i];
        float life = progress(now - puff->born, PUFF_SECONDS);
        if (puff->radius > 0 && life < 1)
            draw_puff(view, &scene->ui->draw, puff, life);
    }
}
