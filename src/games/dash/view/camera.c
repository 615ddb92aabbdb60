/* The camera: which part of the stage is in the picture. It looks ahead of the hero and down to where a fall
 * will end, and stands back when both will not fit. In a fight it frames hero, boss and floor.
 * tests/unit/test_dash_camera.c measures how well. */
#include "games/dash/view/view.h"

#include "media/motion.h"

/* The picture shows at least this many tiles. */
static const float LEAST_COLUMNS = 13.5f;
static const float LEAST_BOSS_COLUMNS = 18;
static const float LEAST_ROWS = 14.5f;
static const float PREVIEW_ZOOM = 1.4f; /* the menu's screen is small, so it stands closer */
static const float WIDEST = 1.35f;      /* times the usual, when it has stood right back */
static const float WIDEST_IN_FIGHT = 1.9f;

/* These are shares of the picture's width or height. */
static const float LOOK_AHEAD = 0.2f;      /* at a run */
static const float MOST_LOOK_AHEAD = 0.3f; /* at any speed */
static const float LOOK_UP = 0.15f;        /* the ground is this far below the middle */
static const float JUMP_ROOM = 0.25f;      /* the hero can rise this far before the camera does */
static const float HEAD_ROOM = 0.27f;      /* above the hero's feet: for the hero, and the counters */
static const float FOOT_ROOM = 0.14f;      /* below a landing */
static const float MOST_BAR_ROOM = 0.45f;
static const float TURNING_ROOM = 0.075f; /* between a running hero and a thumb */

/* It looks as far as the hero, or a boss, will go in so many ticks. */
enum { FALL_TICKS = 54, RUN_TICKS = 50, RISE_TICKS = 14, LAG_TICKS = 7, FIGHT_TICKS = 30 };

enum { DIVING_ROOM = 3 * TILE }; /* it shows this much under a swimmer in a fight */

/* The share of the way that it goes in a tick. The lead is slow, or each turn would jerk it; and it closes in
 * far more slowly than it stands back, or a row of jumps would make it pump. */
static const Point FOLLOWING = {0.24f, 0.19f};
static const float LEAD_FOLLOWING = 0.04f;
static const float STANDING_BACK = 0.06f;
static const float STANDING_BACK_IN_FIGHT = 0.14f;
static const float CLOSING_IN = 0.012f;

/* In pixels. */
static const float FORGETTING = 4;                 /* a tick */
static const Point MOST_ACCELERATION = {1.6f, 1};  /* a tick, a tick */
static const float LONGEST_STEP = 3 * TILE_PIXELS; /* farther in one tick is a door or a teleporter */
static const float AROUND_FIGHT = 1.5f * TILE_PIXELS;
static const float FIGHT_REACH = 32 * TILE_PIXELS; /* a boss that is farther off is not being fought */

static const float SHAKE_PIXELS = 2.5f;
static const float SHAKE_SECONDS = 0.3f;
static const Point SHAKES_A_SECOND = {17, 23}; /* they differ, so that it does not shake along a line */

/* ---- Where the hero is heading ---- */

/* How low the hero will get by flying on at `vx`: down to a floor, or to wind or water. A runner is taken to
 * go on over any edge. */
static float end_of_fall(const Dash *dash, int vx)
{
    enum { STEP_TICKS = 2 };
    const Hero *hero = &dash->race.hero;
    const JumpTuning *jump = &dash->tuning->jump;
    Spot at = {hero->x, hero->y};
    int vy = hero->vy;
    for (int ticks = 0; ticks < FALL_TICKS; ticks += STEP_TICKS) {
        if (!dash_is_solid(dash, at.x + vx * STEP_TICKS + sign_of(vx) * HALF_WIDTH, at.y - STEP_HEIGHT))
            at.x += vx * STEP_TICKS;
        vy = min_int(jump->fall_speed, vy + jump->gravity * STEP_TICKS);
        Floor floor = dash_floor_under(dash, at.x, at.y, max_int(0, vy) * STEP_TICKS, TAKE_STAIRS);
        CourseTile tile = course_tile_at(&dash->course, at.x, at.y - PIXEL);
        if (tile.kind == WIND || tile.water)
            break;
        if (floor.kind == AIR || vy < 0) {
            at.y += vy * STEP_TICKS;
            continue;
        }
        at.y = floor.y;
        vy = 0;
        if (!hero_is_grounded(hero) || ticks > FALL_TICKS / 2)
            break;
    }
    return (float)at.y / PIXEL;
}

/* A jump may fall short, so it allows for that too. It lets go of a low landing only slowly, or a row of
 * ledges would make it nod. */
static float landing_y(const DashCamera *camera, const Dash *dash)
{
    const Hero *hero = &dash->race.hero;
    if (hero->pose == POSE_CLIMBING)
        return (float)hero->y / PIXEL;
    float y = end_of_fall(dash, hero->vx);
    if (!hero_is_grounded(hero) && hero->vy > 0)
        y = max_float(y, end_of_fall(dash, hero->vx / 3));
    return max_float(y, camera->landing_y - FORGETTING);
}

static float wanted_lead(const Dash *dash, Point size)
{
    const Hero *hero = &dash->race.hero;
    /* Most of it comes from speed, and the rest from the way that the hero faces. */
    float pace = (float)hero->vx / (float)dash->tuning->run.speed;
    return size.x * LOOK_AHEAD * (0.7f * pace + 0.4f * (float)hero->facing);
}

/* Wide enough for the way ahead, and tall enough for the landing. */
static float wanted_width(const DashCamera *camera, const Dash *dash, float drop)
{
    float across = fabsf((float)dash->race.hero.vx) / PIXEL * RUN_TICKS / (0.5f + MOST_LOOK_AHEAD);
    float down = drop / (1 - HEAD_ROOM - FOOT_ROOM);
    float needed = max_float(across / camera->size.x, down / camera->size.y);
    return clamp_float(needed, 1, camera->may_zoom ? WIDEST : 1);
}

/* Up and down it follows the ground and not each jump, until the hero or the landing would be out of sight.
 */
static float wanted_y(DashCamera *camera, const Dash *dash, float landing, float height)
{
    const Hero *hero = &dash->race.hero;
    Point at = in_pixels(hero->x, hero->y);
    float vy = hero_is_grounded(hero) ? 0 : (float)hero->vy / PIXEL;
    bool rides_wind = course_tile_at(&dash->course, hero->x, hero->y - CHEST_HEIGHT).kind == WIND;
    if (hero->pose == POSE_CLIMBING || hero->pose == POSE_SWIMMING || rides_wind) /* it leads up or down */
        camera->ground_y = mix(camera->ground_y, at.y + vy * RUN_TICKS / 2 + height * LOOK_UP / 2, 0.1f);
    else if (hero_is_grounded(hero))
        camera->ground_y = at.y;
    else
        camera->ground_y = clamp_float(camera->ground_y, at.y, at.y + height * JUMP_ROOM);
    float y = max_float(camera->ground_y - height * LOOK_UP, landing - height * (0.5f - FOOT_ROOM));
    float hero_soon = at.y + vy * (float)(vy < 0 ? RISE_TICKS : LAG_TICKS);
    return min_float(y, hero_soon + height * (0.5f - HEAD_ROOM));
}

/* ---- Fights ---- */

static bool is_in_fight(const Dash *dash)
{
    if (!course_has_boss(&dash->course))
        return false;
    const Foe *boss = &dash->race.foes[dash->course.boss];
    return (float)max_int(abs(boss->x - dash->race.hero.x), abs(boss->y - dash->race.hero.y)) / PIXEL
           < FIGHT_REACH;
}

/* Where something that is going up at `vy` will turn. */
static int top_of_flight(const Dash *dash, int y, int vy)
{
    return y + min_int(0, vy) * abs(vy) / (2 * dash->tuning->jump.gravity);
}

static Box with_way_ahead(const Course *course, Box box, int vx)
{
    if (vx < 0)
        box.left = max_int(0, box.left + vx * FIGHT_TICKS);
    else
        box.right = min_int(course->columns * TILE, box.right + vx * FIGHT_TICKS);
    return box;
}

/* All that must be seen: the hero, the boss and the floor. The boss's home counts too, and so does a hero's
 * whole flight, so that the picture is ready for them and has less to chase. */
static Rect fight_of(const Dash *dash, float landing)
{
    const Hero *hero = &dash->race.hero;
    const Course *course = &dash->course;
    const Foe *foe = &dash->race.foes[course->boss];
    Box boss = foe_box(dash, course->boss);
    int boss_rise = foe->y - min_int(top_of_flight(dash, foe->y, foe->vy), course->foes[course->boss].home.y);
    const FoeState *state = foe_state(dash, course->boss);
    if (state->motion == SWOOP)
        boss.bottom =
            min_int(course->rows * TILE, boss.bottom + max_int(0, foe->vy) * (state->ticks - foe->age));
    if (state->motion == CHARGE || state->motion == WALK)
        boss = with_way_ahead(course, boss, foe->facing * state->speed);
    Box way = with_way_ahead(course, hero_reach(hero), hero->vx);
    int hero_top = max_int(0, top_of_flight(dash, hero->y, hero->vy) - STANDING_HEIGHT);
    int floor = min_int(course->flags[dash->race.flag].y, hero->y + (int)LEAST_ROWS * TILE);
    if (hero->pose == POSE_SWIMMING)
        floor = max_int(floor, hero->y + DIVING_ROOM);
    Point from = in_pixels(min_int(boss.left, way.left), min_int(boss.top - boss_rise, hero_top));
    Point to = in_pixels(max_int(boss.right, way.right), max_int(boss.bottom, floor));
    Rect fight = {from.x, from.y, to.x - from.x, max_float(to.y, landing) - from.y};
    return rect_inset(fight, -AROUND_FIGHT, -AROUND_FIGHT);
}

/* A camera that may not zoom stands far enough back for the whole arena from the start. */
static float width_for_fight(const DashCamera *camera, const Dash *dash, Rect fight)
{
    if (!camera->may_zoom)
        fight = rect_inset((Rect){0, 0, (float)(dash->course.columns * TILE_PIXELS),
                                  (float)(dash->course.rows * TILE_PIXELS)},
                           -AROUND_FIGHT, 0);
    float across = fight.width / (1 - camera->thumb_room) / camera->size.x;
    float down = fight.height / (1 - camera->bar_room) / camera->size.y;
    return clamp_float(max_float(across, down), 1, WIDEST_IN_FIGHT);
}

/* The fight is in the middle of what the bar leaves. If it will not all fit, the hero comes first. */
static Point middle_of_fight(const DashCamera *camera, Rect fight, Point size)
{
    Point middle = rect_centre(fight);
    float reach = size.y / 2 - AROUND_FIGHT;
    middle.y = clamp_float(middle.y - size.y * camera->bar_room / 2, camera->hero_was.y - reach,
                           camera->hero_was.y + reach - AROUND_FIGHT);
    return middle;
}

/* ---- Following ---- */

/* It stops at the stage's bottom and at the cliffs at its sides, and a narrow stage stands in its middle. But
 * it would rather look past a side than leave the hero under a thumb, and past the bottom than show nothing
 * but sky. */
static Point keep_in_stage(const DashCamera *camera, const Dash *dash, Point middle, Point size)
{
    const Course *course = &dash->course;
    float hero_soon = (float)(dash->race.hero.x + dash->race.hero.vx * LAG_TICKS) / PIXEL;
    float stage_width = (float)(course->columns * TILE_PIXELS);
    float half = min_float(size.x / 2 - TILE_PIXELS, stage_width / 2);
    float reach = size.x * (0.5f - camera->thumb_room) - TILE_PIXELS;
    middle.x = clamp_float(middle.x, half, stage_width - half);
    middle.x = clamp_float(middle.x, hero_soon - reach, hero_soon + reach);
    float lowest = (float)(course->rows * TILE_PIXELS) - size.y / 2;
    middle.y = min_float(middle.y, max_float(lowest, camera->stood_y - size.y * LOOK_UP));
    return middle;
}

/* Returns where the middle should be. The width and the lead ease toward their aims, unless this is a cut. */
static Point take_aim(DashCamera *camera, const Dash *dash, bool is_cut)
{
    const Hero *hero = &dash->race.hero;
    Point at = in_pixels(hero->x, hero->y);
    camera->hero_was = at;
    if (hero_is_grounded(hero) || is_cut)
        camera->stood_y = at.y;
    /* There is no use in looking lower than the widest picture could show. */
    float landing = min_float(landing_y(camera, dash), at.y + camera->size.y);
    camera->landing_y = landing;
    Rect fight = {0};
    float width = wanted_width(camera, dash, landing - at.y);
    float standing_back = STANDING_BACK;
    if (is_in_fight(dash)) {
        standing_back = STANDING_BACK_IN_FIGHT;
        fight = fight_of(dash, landing);
        width = width_for_fight(camera, dash, fight);
    }
    float zooming = width > camera->aim.width ? standing_back : CLOSING_IN;
    camera->aim.width = mix(camera->aim.width, width, is_cut ? 1 : zooming);

    Point size = {camera->size.x * camera->aim.width, camera->size.y * camera->aim.width};
    float most_lead = size.x * min_float(MOST_LOOK_AHEAD, 0.5f - camera->thumb_room - TURNING_ROOM);
    float lead = clamp_float(wanted_lead(dash, size), -most_lead, most_lead);
    camera->lead = mix(camera->lead, lead, is_cut ? 1 : LEAD_FOLLOWING);
    Point middle = {at.x + camera->lead + (float)hero->vx / PIXEL * LAG_TICKS,
                    wanted_y(camera, dash, landing, size.y)};
    if (fight.width > 0)
        middle = middle_of_fight(camera, fight, size);
    return keep_in_stage(camera, dash, middle, size);
}

static Point part_way(Point from, Point to, Point shares)
{
    return (Point){mix(from.x, to.x, shares.x), mix(from.y, to.y, shares.y)};
}

void dash_cut_to_hero(DashCamera *camera, const Dash *dash)
{
    camera->ground_y = (float)dash->race.hero.y / PIXEL;
    camera->landing_y = camera->ground_y;
    camera->aim.middle = take_aim(camera, dash, true);
    camera->now = camera->aim;
    /* A teleporter keeps the hero's speed, so the picture is already moving, and lagging as usual. */
    float speed = (float)dash->race.hero.vx / PIXEL;
    camera->now.middle.x -= speed * LAG_TICKS;
    camera->aim.middle.x -= speed * LAG_TICKS / 2;
    camera->last = camera->now;
    camera->last.middle.x -= speed;
}

/* The next place on one axis, after `last` and `now`. */
static float chase(float last, float now, float aim, float share, float most)
{
    float speed = now - last;
    return now + clamp_float((aim - now) * share, speed - most, speed + most);
}

/* The aim chases what is wanted, and the picture chases the aim. Easing twice over makes it gather speed
 * gently, however suddenly the hero starts or stops. */
void dash_follow_hero(DashCamera *camera, const Dash *dash)
{
    Point at = in_pixels(dash->race.hero.x, dash->race.hero.y);
    if (fabsf(at.x - camera->hero_was.x) + fabsf(at.y - camera->hero_was.y) > LONGEST_STEP) {
        dash_cut_to_hero(camera, dash);
        return;
    }
    Point before = camera->last.middle;
    camera->last = camera->now;
    Point wanted = take_aim(camera, dash, false);
    camera->aim.middle = part_way(camera->aim.middle, wanted, FOLLOWING);
    camera->now.middle.x =
        chase(before.x, camera->now.middle.x, camera->aim.middle.x, FOLLOWING.x, MOST_ACCELERATION.x);
    camera->now.middle.y =
        chase(before.y, camera->now.middle.y, camera->aim.middle.y, FOLLOWING.y, MOST_ACCELERATION.y);
    camera->now.width = mix(camera->now.width, camera->aim.width, FOLLOWING.y);
}

void dash_start_camera(DashCamera *camera, const Dash *dash)
{
    camera->size = (Point){LEAST_COLUMNS * TILE_PIXELS, LEAST_ROWS * TILE_PIXELS};
    dash_cut_to_hero(camera, dash);
}

/* ---- The picture ---- */

float dash_fit_camera(DashView *view, const Scene *scene, Rect window)
{
    const Dash *dash = scene->state;
    DashCamera *camera = &view->camera;
    float columns = course_has_boss(&dash->course) ? LEAST_BOSS_COLUMNS : LEAST_COLUMNS;
    float zoom = min_float(window.width / columns, window.height / LEAST_ROWS) / TILE_PIXELS;
    if (scene->showing == SHOW_PREVIEW)
        zoom *= PREVIEW_ZOOM;
    Point size = {window.width / zoom, window.height / zoom};
    camera->may_zoom = !scene->ui->calm && scene->showing != SHOW_PREVIEW;
    camera->thumb_room = 0;
    if (view->pad.width > 0 && view->pad.y < rect_bottom(window))
        camera->thumb_room = (rect_right(view->pad) - window.x) / window.width;
    if (scene->showing != SHOW_PREVIEW)
        camera->bar_room =
            min_float(MOST_BAR_ROOM, (dash_boss_overlay_bottom(scene) - window.y) / window.height);
    bool has_new_shape = fabsf(size.x - camera->size.x) + fabsf(size.y - camera->size.y) > TILE_PIXELS;
    camera->size = size;
    if (has_new_shape)
        dash_cut_to_hero(camera, dash);
    return zoom / mix(camera->last.width, camera->now.width, scene->blend);
}

Rect dash_part_seen(const DashView *view, const Scene *scene)
{
    const DashCamera *camera = &view->camera;
    Point middle = part_way(camera->last.middle, camera->now.middle, (Point){scene->blend, scene->blend});
    float width = mix(camera->last.width, camera->now.width, scene->blend);
    if (!scene->ui->calm) {
        float now = dash_now(view, scene);
        float shake = SHAKE_PIXELS * (1 - progress(now - view->shaken_at, SHAKE_SECONDS));
        middle.x += shake * wave(now, SHAKES_A_SECOND.x);
        middle.y += shake * wave(now, SHAKES_A_SECOND.y);
    }
    return rect_around(middle, camera->size.x * width, camera->size.y * width);
}
